/** One board, large, with its facts, its downloads and how its link looks in a chat. */

/** @import { Board } from "../engine/core/board.js" */
/** @import { Catalogue } from "../shared/site.js" */
/** @import { Item } from "./filters.js" */
/** @import { Wall } from "./wall.js" */
import { computePhases } from "../device/compute.js";
import { sceneElement } from "../draw/paint.js";
import { LANGUAGE, say, t } from "../engine/core/messages.js";
import { load } from "../engine/games/index.js";
import { GAMES, WRITTEN } from "../facts.js";
import { button, html, iconButton, openDialog, setText } from "../shared/dom.js";
import { boardUrl } from "../shared/game_links.js";
import { aboutGame, gameTitle } from "../shared/site.js";
import { dayTitle, joinWithDots, levelName, numberTitle, themeName } from "../shared/format.js";
import { Downloads } from "./downloads.js";
import { embedSection } from "./embed_code.js";
import { cardUrl, pictureUrl } from "./filters.js";
import { rerollSection } from "./reroll.js";
import { starButton } from "./stars.js";
import { NOT_LOADED } from "./wall.js";

export class Viewer {
  #title = html("h2", { id: "viewer-title", "aria-live": "polite" });
  #star = html("span");
  #problem = html("p", { class: "problem wide", role: "alert", hidden: true }, NOT_LOADED);
  #picture = html("div", { class: "large as-printed" });
  #details = html("div", { class: "details" });
  #downloads = new Downloads();
  #phases = html("section", { class: "wide" });
  #reroll = html("section", { class: "wide" });

  /** @param {Catalogue} site @param {Wall} wall @param {Item} item @param {(item: Item) => void} onShow */
  constructor(site, wall, item, onShow) {
    this.site = site;
    this.wall = wall;
    this.item = item;
    this.onShow = onShow;
    const bar = html(
      "div",
      { class: "viewer-bar wide" },
      this.#title,
      this.#star,
      iconButton(t("Previous board"), () => this.#step(-1), "left"),
      iconButton(t("Next board"), () => this.#step(1), "right"),
      iconButton(t("Close"), () => this.dialog.close(), "close"),
    );
    const parts = [bar, this.#problem, this.#picture, this.#details, this.#reroll, this.#phases];
    this.dialog = openDialog(
      { class: "viewer", "aria-labelledby": "viewer-title", tabindex: -1 },
      ...parts,
    );
    this.dialog.addEventListener("keydown", ({ key, altKey, target }) => {
      // In a field, the arrows move the caret or the choice.
      if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) return;
      if (!altKey && (key === "ArrowLeft" || key === "ArrowRight"))
        this.#step((key === "ArrowLeft") === Boolean(LANGUAGE.isRtl) ? 1 : -1);
    });
    this.#show(item);
  }

  /** @param {number} by */
  async #step(by) {
    const { wall } = this;
    const place = () =>
      wall.items.findIndex(({ day, game }) => day === this.item.day && game === this.item.game);
    try {
      while (!wall.complete && (place() < 0 || place() + by >= wall.items.length))
        await wall.extend();
    } catch {
      this.#problem.hidden = false;
      return;
    }
    const next = wall.items[place() + by];
    if (next && this.dialog.open) this.#show(next);
  }

  /** @param {Item} item */
  #show(item) {
    const { day, game } = (this.item = item);
    const name = gameTitle(game);
    this.onShow(item);
    this.#problem.hidden = true;
    setText(this.#title, joinWithDots(name, dayTitle(day)));
    this.#star.replaceChildren(starButton(item));
    this.#picture.replaceChildren(
      html("img", { src: pictureUrl(item), alt: t("The {game} board", { game: name }) }),
    );
    this.#details.replaceChildren(
      facts(item),
      ...this.#downloads.of(this.site, item),
      this.#chatPreview(item),
      embedSection(this.site, item),
    );
    this.#showPhases(item);
    this.#reroll.replaceChildren(
      ...rerollSection(this.site, item, (board, pin) => this.#showCandidate(board, pin)),
    );
    // What had the focus may just have been replaced, and the arrow keys must go on working.
    if (!this.dialog.contains(document.activeElement)) this.dialog.focus();
  }

  /** @param {Board} board @param {HTMLElement[]} pin */
  async #showCandidate(board, pin) {
    const { picture } = await load(board, "picture");
    const tryIt = html(
      "a",
      { class: "button", href: boardUrl(board, false).href, target: "_blank" },
      t("Play it"),
    );
    const back = button(t("Back to the day’s board"), () => this.#show(this.item));
    // Only a day's own board can be starred.
    this.#star.replaceChildren();
    this.#picture.replaceChildren(sceneElement(picture(board)));
    this.#details.replaceChildren(
      facts(board),
      ...pin,
      html("p", { class: "buttons" }, tryIt, back),
    );
    this.#showPhases(board);
    this.#picture.scrollIntoView({ block: "nearest" });
    this.#details.querySelector("button")?.focus();
  }

  /** @param {Item | Board} board */
  async #showPhases(board) {
    this.#phases.hidden = !GAMES[board.game]?.versions[board.version]?.phases;
    if (this.#phases.hidden) return;
    const list = html("ol", { class: `phases game-${board.game}` });
    this.#phases.replaceChildren(html("h3", {}, t("How it was made")), list);
    const [{ picture }, phases] = await Promise.all([load(board, "picture"), computePhases(board)]);
    for (const { name, title, board: partial } of phases) {
      const scene = sceneElement(picture(partial));
      list.append(
        html("li", {}, html("span", { class: "as-printed" }, scene), title ? say([title]) : name),
      );
    }
  }

  /** @param {Item} item */
  #chatPreview(item) {
    const { tagline } = aboutGame(this.site, item.game);
    return html(
      "section",
      {},
      html("h3", {}, t("In a chat")),
      html(
        "div",
        { class: "chat" },
        html("img", {
          src: cardUrl(item),
          alt: t("The board’s social card"),
          width: 1200,
          height: 630,
        }),
        html(
          "b",
          {},
          joinWithDots(
            item.title ?? null,
            `${gameTitle(item.game)} ${numberTitle(item.day)}`.trim(),
            dayTitle(item.day),
          ),
        ),
        html("span", { class: "aside" }, tagline),
        html(
          "span",
          { class: "aside" },
          joinWithDots(this.site.title, new URL(this.site.base_url ?? location.href).host),
        ),
      ),
    );
  }
}

/** Untranslated, a value reads as the config and the filters' addresses write it. @param {string} name @param {string | null} id */
const asRecorded = (name, id) => (name.toLowerCase() === id ? id : name);

/** @param {Item | Board} board */
function facts({ id, version, seed, level, themes, title, author }) {
  const origin =
    version === WRITTEN
      ? [
          [t("Title"), title],
          [t("Author"), author],
        ]
      : [
          [t("Seed"), `${seed}`],
          [t("Attempt"), id.split("-").pop()],
        ];
  const rows = [
    [t("Id"), id],
    ...origin,
    [t("Level"), asRecorded(levelName(level), level)],
    ...Object.entries(themes ?? {}).map(([kind, choice]) => [
      themeName(kind),
      asRecorded(themeName(choice), choice),
    ]),
  ];
  const known = rows.filter(([, value]) => value);
  return html(
    "dl",
    {},
    ...known.flatMap(([name, value]) => [
      html("dt", {}, name),
      html("dd", {}, html("bdi", {}, value)),
    ]),
  );
}
