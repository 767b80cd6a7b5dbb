/** A day's tiles: pointing them at another day, and showing which are done, begun and left. */

/** @import { Catalogue } from "../../shared/site.js" */
/** @typedef {Pick<Catalogue, "games" | "about" | "days"> & Partial<Catalogue>} Lineup */
import { rich, t } from "../../engine/core/messages.js";
import { Schedule } from "../../engine/schedule.js";
import { LEVELS } from "../../facts.js";
import { find, findAll, html, icon, setText } from "../../shared/dom.js";
import { aboutGame, boardPath, gameTitle, pageUrl } from "../../shared/site.js";
import {
  capitalized,
  credit,
  dayTitle,
  joinWithDots,
  levelName,
  numberTitle,
  weekday,
} from "../../shared/format.js";
import { scoreText } from "../../store/ranking.js";
import { gamesBegunOn, resultsOn } from "../../store/day_results.js";
import { ensureThumbnail, publishedPicture } from "./thumbnails.js";

// With no more games than this, lineup.css gives each an equal poster.
const MOST_POSTERS = 3;

/** Fill the page's heading and tiles with a day, published or not. @param {Lineup} site @param {string} day */
export function showDayTiles(site, day) {
  setText(find(".day .eyebrow"), joinWithDots(capitalized(weekday(day)), numberTitle(day)));
  setText(find(".day h1"), dayTitle(day));
  const [pattern] = findAll(".tile");
  const schedule = new Schedule(site);
  const tiles = schedule.lineup(day).map((game, place) => {
    const written = schedule.written[day]?.[game];
    const tile = /** @type {HTMLElement} */ (pattern.cloneNode(true));
    tile.className = `tile game-${game}`;
    tile.dataset.game = game;
    // Without the catalogue, no level is known.
    const level = site.namespace ? (written?.level ?? schedule.levelOn(day, game)) : null;
    tile.dataset.badge = levelName(level);
    if (place) tile.querySelector(".tile-flag")?.remove();
    else setFlag(tile, t("Featured"));
    find("a", tile).setAttribute("href", pageUrl(boardPath(day, game)));
    setText(find(".tile-name", tile), gameTitle(game));
    setText(find(".tile-line", tile), credit(written ?? {}) || aboutGame(site, game).tagline);
    find(".thumb", tile).replaceChildren(publishedPicture(site, day, game));
    return tile;
  });
  find(".lineup").replaceChildren(...tiles);
}

/** @param {string} day */
export function ensureThumbnails(day) {
  for (const tile of findAll(".tile"))
    ensureThumbnail(find(".thumb", tile), day, tile.dataset.game ?? "");
}

/** Shows a tick and the score. The rest of the sentence is only for screen readers. @param {string} score */
function solvedBadge(score) {
  const parts = rich("Solved in {score}", { score: html("bdi", {}, score) }).filter(Boolean);
  return [
    icon("check"),
    ...parts.map((part) => (part instanceof Node ? part : html("span", { class: "unseen" }, part))),
  ];
}

/** A part of a tile that pages of earlier releases lack. @param {HTMLElement} tile @param {string} name */
export const partOf = (tile, name) =>
  tile.querySelector(`.${name}`) ??
  find(".tile-text", tile).appendChild(html("span", { class: name }));

/** @param {HTMLElement} tile @param {string} words */
function setFlag(tile, words) {
  const flag = partOf(tile, "tile-flag");
  setText(flag, words);
  flag.parentElement?.prepend(flag);
}

/** @param {string} day */
export function showResults(day) {
  const [results, begun] = [resultsOn(day), gamesBegunOn(day)];
  for (const tile of findAll(".tile")) {
    const [game, badge] = [tile.dataset.game ?? "", find(".tile-badge", tile)];
    const result = results.find((each) => each.game === game);
    const isBegun = !result && begun.includes(game);
    // Earlier releases' pages say "Play" where a board has no level.
    tile.dataset.badge ??= LEVELS.map(levelName).find((name) => name === badge.textContent) ?? "";
    tile.classList.toggle("solved", Boolean(result));
    tile.classList.toggle("begun", isBegun);
    badge.replaceChildren(
      ...(result ? solvedBadge(scoreText(game, result)) : [tile.dataset.badge]),
    );
    setText(partOf(tile, "tile-action"), isBegun ? t("Continue") : t("Play"));
  }
}

/**
 * Where one tile leads the rest, puts begun boards first and solved ones last.
 * @param {string[]} lineup The day's own order.
 */
export function sortByWhatIsLeft(lineup) {
  const tiles = findAll(".tile");
  if (tiles.length <= MOST_POSTERS) return;
  /** @param {HTMLElement} tile */
  const rank = ({ classList, dataset }) =>
    (Number(classList.contains("solved")) - Number(classList.contains("begun"))) * lineup.length +
    lineup.indexOf(`${dataset.game}`);
  const sorted = [...tiles].sort((one, other) => rank(one) - rank(other));
  // Moving a tile would take the focus from it.
  if (sorted.some((tile, place) => tile !== tiles[place])) find(".lineup").append(...sorted);
  const [lead, ...rest] = sorted;
  for (const tile of rest) tile.querySelector(".tile-flag")?.remove();
  setFlag(lead, lead.dataset.game === lineup[0] ? t("Featured") : t("Up next"));
}
