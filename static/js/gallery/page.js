/** The gallery: joins the filters, the wall and the large view. */

/** @import { Item } from "./filters.js" */
import { paragraph, t } from "../engine/core/messages.js";
import { today } from "../shared/clock.js";
import { find, html, setText } from "../shared/dom.js";
import { catalogue, query } from "../shared/site.js";
import { capitalized, monthTitle } from "../shared/format.js";
import { missingNote } from "./archive_dialog.js";
import { loadSheet, noteWhereSheetEnds } from "./contact_sheet.js";
import {
  THEME_KINDS,
  addressOf,
  fillForm,
  itemNamed,
  itemsNamed,
  matchesAhead,
  readForm,
} from "./filters.js";
import { ShortlistBar } from "./shortlist_bar.js";
import { Viewer } from "./viewer.js";
import { NOT_LOADED, Wall } from "./wall.js";

export async function start() {
  const site = await catalogue();
  const form = /** @type {HTMLFormElement} */ (find(".filters"));
  const [frame, message] = [find(".wall"), find(".message")];
  const monthField = /** @type {HTMLSelectElement} */ (find('[name="month"]'));
  monthField.append(
    ...[...site.months]
      .reverse()
      .map((month) => html("option", { value: month }, capitalized(monthTitle(month)))),
  );
  const shortlist = new ShortlistBar(site, form);
  let refused = fillForm(form, query);
  if (query.has("shortlist") && !shortlist.shown.length) refused.push("shortlist");
  shortlist.showBelow(frame);
  if (["from", "to", ...THEME_KINDS].some((name) => query.has(name))) {
    find("details", form).setAttribute("open", "");
  }

  /** The link's board, while it waits for “Days to come”. @type {Item | null} */
  let awaited = null;
  /** @type {Wall} */
  let wall;
  /** @type {Viewer | null} */
  let viewer = null;

  /** @param {Item | null} item The board in the large view. */
  function remember(item) {
    const state = item && history.state && { item };
    history.replaceState(state, "", addressOf(readForm(form), item ?? awaited));
  }

  /** @param {Item} item */
  function open(item) {
    viewer = new Viewer(site, wall, item, remember);
    viewer.dialog.addEventListener("close", () => {
      viewer = null;
      if (history.state) history.back();
      else remember(null);
    });
  }

  /** The large view gets an entry in the history, so that Back closes it. Only that entry has a state. @param {Item} item */
  function openFromWall(item) {
    history.pushState({ item }, "");
    open(item);
  }

  addEventListener("popstate", ({ state }) => {
    if (viewer) viewer.dialog.close();
    else if (state) open(state.item);
    else remember(null);
  });

  async function fill() {
    try {
      await wall.fill();
      const [filled, words] = [wall, await summary()];
      if (filled === wall) setText(message, words);
    } catch {
      setText(message, NOT_LOADED);
    }
  }

  async function summary() {
    const { items, complete, filters } = wall;
    const helps =
      !items.length && complete && !filters.preview && (await matchesAhead(site, filters));
    const count = items.length;
    const listed = complete ? shortlist.shown : [];
    const missing = listed.length - (await itemsNamed(site, listed)).length;
    const found = complete
      ? t("{count, plural, one {# board} other {# boards}}.", { count })
      : t("{count, plural, one {# board} other {# boards}} so far.", { count });
    return paragraph(
      count ? found : t("No board matches."),
      helps && t("Tick “Days to come” to look ahead."),
      missing > 0 && missingNote(missing),
      refused.length > 0 &&
        t("The link’s {parameters} could not be used.", { parameters: refused }),
      awaited && t("The link’s board is on a day to come. Tick “Days to come” to see it."),
    );
  }

  function resize() {
    frame.dataset.size = readForm(form).size ?? "3";
  }

  function restart() {
    wall = new Wall(site, readForm(form), openFromWall);
    frame.classList.toggle("cards", wall.filters.view === "cards");
    frame.replaceChildren(wall.element);
    resize();
    return fill();
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", async ({ target }) => {
    refused = [];
    if (target instanceof HTMLInputElement && target.type === "range") {
      resize();
      remember(null);
      return fill();
    }
    const [item, unlocked] = [awaited, readForm(form).preview];
    if (unlocked) awaited = null;
    remember(null);
    await restart();
    if (item && unlocked) open(item);
  });
  for (const type of ["scroll", "resize"]) addEventListener(type, fill, { passive: true });

  let isLoadingSheet = false;
  find('[data-action="print"]').onclick = async () => {
    if (isLoadingSheet) return;
    isLoadingSheet = true;
    const sheet = wall;
    setText(message, t("Preparing the sheet…"));
    try {
      await loadSheet(sheet);
      // The filters have changed since.
      if (sheet !== wall) return;
      setText(message, await summary());
      noteWhereSheetEnds(wall);
      print();
    } catch {
      if (sheet === wall) setText(message, NOT_LOADED);
    } finally {
      isLoadingSheet = false;
    }
  };
  // The browser's own Print takes the wall as far as it has been scrolled.
  addEventListener("beforeprint", () => noteWhereSheetEnds(wall));

  // A link's board opens whatever the filters hide, but a future day only once “Days to come” is ticked.
  const linked = query.has("board") ? await itemNamed(site, query.get("board") ?? "") : null;
  if (query.has("board") && !linked) refused.push("board");
  if (linked && linked.day > today() && !readForm(form).preview) awaited = linked;
  remember(linked ?? null);
  await restart();
  if (linked && !awaited) open(linked);
}
