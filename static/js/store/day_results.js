/**
 * Which days' boards are solved. A daily result may be for a board that this site does not have on
 * that day: it came in another site's export, or the board has been replaced. Those tick no tile.
 */

/** @import { Result } from "./result_format.js" */
import { Schedule } from "../engine/schedule.js";
import { GAMES } from "../facts.js";
import { catalogue } from "../shared/site.js";
import { dailyProgress } from "./progress.js";
import { boardNamedBy } from "./result_format.js";
import { allResults, dailyResults } from "./results.js";
import { announce, dependOn } from "./store.js";

/** Until `site.json` has come, and if it never does, every result is believed. @type {{asked?: true, schedule?: Schedule}} */
const site = {};

/** @param {Schedule} schedule @param {string} day @param {{game: string, version: number, seed: number}} board */
export function isScheduled(schedule, day, { game, version, seed }) {
  const own = Object.hasOwn(GAMES, game) ? schedule.recipe(day, game) : null;
  return own?.seed === seed && own.version === version;
}

async function loadSchedule() {
  site.asked = true;
  site.schedule = new Schedule(await catalogue());
  announce(site);
}

/** The site's schedule, if it has come. A view that asks runs again when it does. */
export function knownSchedule() {
  dependOn(site);
  if (!site.asked) loadSchedule().catch(() => null);
  return site.schedule;
}

/** For a streak that passes over the days on which a game does not run. @param {string} game */
export function daysOffOf(game) {
  const schedule = knownSchedule();
  return (/** @type {string} */ day) => schedule?.gamesOn(day).includes(game) === false;
}

/** @param {Pick<Result, "id" | "date">} result A daily. */
function isOfThisSite({ id, date }) {
  const schedule = knownSchedule();
  return !schedule || isScheduled(schedule, `${date}`, boardNamedBy(id));
}

/**
 * The same, or it is for the generated board that a pin has replaced. A former pin's board is not
 * known: the catalogue has forgotten it, and its result looks like one from another site.
 * @param {Result} result A daily.
 */
function wasOfThisSite(result) {
  if (isOfThisSite(result)) return true;
  const { game, seed } = boardNamedBy(result.id);
  return (
    Object.hasOwn(GAMES, game) && knownSchedule()?.unpinnedSeed(`${result.date}`, game) === seed
  );
}

/** @param {string} day @returns {Result[]} */
export const resultsOn = (day) =>
  dailyResults().filter((result) => result.date === day && isOfThisSite(result));

/** @param {string} day @returns {string[]} The games whose boards have moves, but are not yet won. */
export const gamesBegunOn = (day) =>
  dailyProgress()
    .filter(({ begun, solved }) => begun && !solved)
    .filter(({ id, begun }) => (knownSchedule() ? isOfThisSite({ id, date: day }) : begun === day))
    .map(({ id }) => boardNamedBy(id).game);

/** @typedef {{solved: number, total: number}} DayProgress Of the games in that day's lineup. */

/** @returns {Map<string, DayProgress>} For each day with a solved board. */
export function progressByDay() {
  /** @type {Map<string, string[]>} */
  const games = new Map();
  for (const { date, game } of dailyResults().filter(wasOfThisSite))
    games.set(`${date}`, [...(games.get(`${date}`) ?? []), game]);
  const progress = new Map();
  for (const [day, won] of games) {
    const lineup = knownSchedule()?.gamesOn(day) ?? won;
    const solved = lineup.filter((game) => won.includes(game)).length;
    if (solved) progress.set(day, { solved, total: lineup.length });
  }
  return progress;
}

/**
 * Practice from 1.0 and 1.1 has no known level, and is left out.
 * @param {string} game @param {string | null} level @returns {Result[] | null} Null without the schedule.
 */
export function resultsAtLevel(game, level) {
  const schedule = knownSchedule();
  if (!schedule) return null;
  /** @param {Result} result */
  const levelOf = (result) =>
    result.mode === "daily" && isOfThisSite(result)
      ? schedule.recipe(`${result.date}`, game).level
      : (result.level ?? null);
  return allResults().filter((result) => result.game === game && levelOf(result) === level);
}
