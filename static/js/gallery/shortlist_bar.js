/** The bar that shows, sends and downloads the starred boards, or those of a link. */

/** @import { Catalogue } from "../shared/site.js" */
import { t } from "../engine/core/messages.js";
import { today } from "../shared/clock.js";
import { button, findAll, html, setText } from "../shared/dom.js";
import { copy } from "../shared/share.js";
import { announce, dependOn, subscribe } from "../store/store.js";
import { openArchiveDialog } from "./archive_dialog.js";
import { MOST_LISTED, addressOf, namesIn } from "./filters.js";
import { addStars, removeStars, starred } from "./stars.js";

export class ShortlistBar {
  /** The filter. As a field of the form, it is in the URL like the others. */
  #field = html("input", { type: "text", name: "shortlist", hidden: true });
  #message = html("p", { class: "aside", role: "status" });
  /** Those last cleared, so that one slip loses nothing. @type {string[]} */
  #cleared = [];

  /** Call it before the form is filled from the URL. @param {Catalogue} site @param {HTMLFormElement} form */
  constructor(site, form) {
    this.site = site;
    this.form = form;
    form.append(this.#field);
    form.addEventListener("input", () => announce(this));
    document.addEventListener("click", ({ target }) => {
      const name =
        target instanceof Element && target.closest("[data-star]")?.getAttribute("data-star");
      if (name && starred().includes(name)) removeStars([name]);
      else if (name) this.#star([name]);
    });
  }

  /** The names in the filter. */
  get shown() {
    return namesIn(this.#field.value);
  }

  /** Puts the bar in the page, and keeps it and every star up to date. @param {HTMLElement} wall */
  showBelow(wall) {
    const count = html("b");
    const own = {
      show: button(t("shortlist::Show"), () => this.#filterBy(starred())),
      send: button(t("Copy a link"), async () =>
        setText(this.#message, await copy(linkTo(starred()))),
      ),
      save: button(t("Download…"), () => openArchiveDialog(this.site, starred())),
      clear: button(t("shortlist::Clear"), () => removeStars((this.#cleared = starred()))),
    };
    const restore = button(t("Bring the stars back"), () => this.#star(this.#cleared));
    const bar = html(
      "section",
      { class: "shortlist buttons scripted", "aria-label": t("Shortlist") },
      ...[count, ...Object.values(own), restore, this.#message],
    );
    const adopt = button(t("Star them all"), () => this.#star(this.shown));
    const save = button(t("Download…"), () => openArchiveDialog(this.site, this.shown));
    const note = html(
      "div",
      { class: "shortlisted buttons scripted" },
      html("b", {}, t("Only a shortlist is shown.")),
      ...[adopt, save, button(t("Show all boards"), () => this.#filterBy([]))],
    );
    wall.before(note);
    wall.after(bar);

    subscribe(() => {
      dependOn(this);
      const [names, hadFocus] = [starred(), document.activeElement];
      for (const star of findAll("[data-star]"))
        star.setAttribute("aria-pressed", `${names.includes(star.dataset.star ?? "")}`);
      setText(
        count,
        t("{count, plural, one {# board} other {# boards}} starred", { count: names.length }),
      );
      if (names.length) this.#cleared = [];
      for (const each of Object.values(own)) each.hidden = !names.length;
      restore.hidden = !this.#cleared.length;
      bar.hidden = !names.length && restore.hidden;
      note.hidden = !this.shown.length;
      adopt.hidden = save.hidden = this.shown.every((name) => names.includes(name));
      if (hadFocus?.closest("[hidden]"))
        [...findAll("button", bar), ...findAll("select", this.form)]
          .find((each) => !each.closest("[hidden]"))
          ?.focus({ preventScroll: true });
    });
  }

  /** @param {string[]} names */
  #star(names) {
    const full = t("A shortlist holds at most {count} boards.", { count: MOST_LISTED });
    setText(this.#message, addStars(names) ? "" : full);
  }

  /** Other filters are lifted, since they would hide some of it. @param {string[]} names */
  #filterBy(names) {
    for (const field of /** @type {HTMLInputElement[]} */ (findAll("[name]", this.form))) {
      if (field.name === "preview") field.checked ||= hasDaysToCome(names);
      else if (!["view", "size"].includes(field.name)) field.value = "";
    }
    this.#field.value = names.join(".");
    this.#field.dispatchEvent(new Event("input", { bubbles: true }));
    scrollTo(0, 0);
  }
}

/** @param {string[]} names */
const hasDaysToCome = (names) => names.some((name) => name.slice(0, 10) > today());

/** @param {string[]} names */
function linkTo(names) {
  const filters = { shortlist: names.join("."), ...(hasDaysToCome(names) && { preview: "on" }) };
  return new URL(addressOf(filters, null), location.href).href;
}
