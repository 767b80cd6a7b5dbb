/** The wall of boards. It fetches a month only when the visitor has nearly scrolled to it. */

/** @import { Catalogue } from "../shared/site.js" */
/** @import { Filters, Item } from "./filters.js" */
import { t } from "../engine/core/messages.js";
import { html } from "../shared/dom.js";
import { gameTitle } from "../shared/site.js";
import { capitalized, levelName, monthTitle, shortDay } from "../shared/format.js";
import { cardUrl, itemsIn, monthsFor, pictureUrl, playUrl } from "./filters.js";
import { starButton } from "./stars.js";

export const NOT_LOADED = t("Some boards could not be loaded. Check the connection and reload.");

// In pixels below the screen.
const LOOK_AHEAD = 600;
const FEWEST_ACROSS = 6;

export class Wall {
  /** @type {Item[]} */
  items = [];
  element = html("div");
  /** @type {Promise<void> | null} */
  #loading = null;
  #months;

  /** @param {Catalogue} site @param {Filters} filters @param {(item: Item) => void} onOpen */
  constructor(site, filters, onOpen) {
    this.site = site;
    this.filters = filters;
    this.onOpen = onOpen;
    this.#months = monthsFor(site, filters);
  }

  get complete() {
    return !this.#months.length;
  }

  /** The first that is still to be added. */
  get nextMonth() {
    return this.#months[0];
  }

  /** Add months until the screen is full. */
  async fill() {
    const endsNearby = () => this.element.getBoundingClientRect().bottom < innerHeight + LOOK_AHEAD;
    while (!this.complete && this.element.isConnected && endsNearby()) await this.extend();
  }

  /** Add the next month. */
  extend() {
    return (this.#loading ??= this.#addMonth().finally(() => (this.#loading = null)));
  }

  async #addMonth() {
    const month = this.nextMonth;
    if (!month) return;
    const items = await itemsIn(month, this.filters);
    this.#months.shift();
    this.items.push(...items);
    if (!items.length) return;
    const list = html("ul", {}, ...items.map((item) => this.#tile(item)));
    // On paper each day is a row, unless no day has two boards.
    const days = [...new Set(items.map(({ day }) => day))];
    const most = Math.max(...days.map((day) => items.filter((item) => item.day === day).length));
    list.style.setProperty("--across", `${Math.max(most, FEWEST_ACROSS)}`);
    for (const day of most > 1 ? days : []) {
      list.children[items.findIndex((item) => item.day === day)].className = "first-of-day";
    }
    this.element.append(html("section", {}, html("h2", {}, capitalized(monthTitle(month))), list));
  }

  /** @param {Item} item */
  #tile(item) {
    const asCard = this.filters.view === "cards";
    const image = html("img", {
      loading: "lazy",
      alt: "",
      src: asCard ? cardUrl(item) : pictureUrl(item),
    });
    const caption = html(
      "span",
      { class: "caption" },
      html("b", { dir: "auto" }, gameTitle(item.game)),
      " ",
      html("span", {}, shortDay(item.day)),
      " ",
      html("span", { class: "level" }, levelName(item.level)),
    );
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      this.onOpen(item);
    };
    const picture = html("span", { class: asCard ? "card" : "thumb as-printed" }, image);
    return html(
      "li",
      {},
      html("a", { class: `game-${item.game}`, href: playUrl(item), onclick }, picture, caption),
      starButton(item),
    );
  }
}
