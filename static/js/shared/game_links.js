/** Links to a game's boards and modes. They are apart from site.js, all of which is in a first load. */

/** @import { Recipe } from "../engine/core/board.js" */
import { t } from "../engine/core/messages.js";
import { GAMES } from "../facts.js";
import { HOME, boardPath, gameTitle, isEmbed, pageUrl, query, slugOf } from "./site.js";

/** A day's board. In an embed it is the frame's own address, with another date. @param {string} date @param {string} game */
export const dailyHref = (date, game) =>
  isEmbed()
    ? `?${new URLSearchParams({ ...Object.fromEntries(query), date })}`
    : pageUrl(boardPath(date, game));

/**
 * The link that gives this very board to anyone, on any day.
 * @param {Recipe & {date: string | null}} board
 * @param {boolean} daily Whether it is its date's own board.
 */
export function boardUrl({ game, date, seed, version, level }, daily) {
  const url = new URL(daily ? boardPath(`${date}`, game) : "play/", HOME);
  const practice = daily ? {} : { game: slugOf(game), date, level };
  for (const [key, value] of Object.entries({ ...practice, s: seed.toString(36), v: version })) {
    if (value !== null) url.searchParams.set(key, `${value}`);
  }
  return url;
}

/** @param {string} game @returns {{title: string, href: string}[]} Its other ways to play. */
export const modeLinks = (game) =>
  Object.entries(GAMES[game]?.modes ?? {}).map(([mode, { title }]) => ({
    title: t(title, { game: gameTitle(game) }),
    href: new URL(`play/?${new URLSearchParams({ game: slugOf(game), mode })}`, HOME).href,
  }));
