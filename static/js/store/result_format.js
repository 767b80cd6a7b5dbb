/**
 * The stored form of a result, and how two merge. It touches neither storage nor the DOM.
 *
 * A later format may add fields but never changes these, so any release can read any record.
 * A game with a score of its own adds a field of that name: see shared/score.js.
 *
 * @typedef {object} Result
 * @property {number} format
 * @property {string} id The board's.
 * @property {string} game
 * @property {string | null} date The board's; practice from a bare seed has none.
 * @property {"daily" | "practice"} mode
 * @property {string} begun The day on which play began.
 * @property {string} [zone] The time zone of that day, unless it is UTC.
 * @property {string} [level] Of a practice board. The schedule knows a daily's.
 * @property {number} seconds
 * @property {number} hints
 * @property {string} [moves] In a game whose results are proved by replay.
 */

import { addDays, isDay } from "../engine/days.js";
import { CATCH_UP } from "../facts.js";
import { scoreIn, scoreOf } from "../shared/score.js";

export const FORMAT = 1;

/** @param {unknown} value @returns {value is number} */
export const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @param {any} value @returns {value is Result} */
export const isResult = (value) =>
  isCount(value?.format) &&
  typeof value.id === "string" &&
  /^([a-z]{1,20})-v\d{1,4}-\d\d?x\d\d?-[0-9a-z]{1,7}-\d{1,9}$/.exec(value.id)?.[1] ===
    (value.game ?? 0) &&
  (value.mode === "practice"
    ? value.date === null || isDay(value.date)
    : value.mode === "daily" && isDay(value.date)) &&
  isDay(value.begun) &&
  /^[\w/+:-]{0,60}$/.test(value.zone ?? "") &&
  [value.seconds, value.hints, scoreIn(value.game, value) ?? 0].every(isCount);

/** What a board's id says of its recipe. @param {string} id */
export function boardNamedBy(id) {
  const [game, version = "", , seed] = id.split("-");
  return { game, version: Number(version.slice(1)), seed: parseInt(seed, 36) };
}

/** @param {Pick<Result, "mode" | "date" | "begun">} result */
export const keepsStreak = ({ mode, date, begun }) => mode === "daily" && begun === date;

/** Such a solve may make up a missed day. @param {Pick<Result, "mode" | "date" | "begun">} result */
export const isDayLate = ({ mode, date, begun }) => mode === "daily" && addDays(begun, -1) === date;

/** @param {Result} result */
const precedence = (result) =>
  keepsStreak(result) ? 3 : CATCH_UP && isDayLate(result) ? 2 : Number(result.mode === "daily");

/**
 * A board has one result. The first is kept, unless the second is a daily and the first was practice,
 * or the second does more for a streak. Fields that only one of them has are kept either way.
 * @param {Result | null} held @param {Result} offered
 * @returns {Result}
 */
export function mergeResults(held, offered) {
  const [kept, other] =
    held && precedence(held) >= precedence(offered) ? [held, offered] : [offered, held];
  /** @type {Result & Record<string, unknown>} */
  const all = { ...held, ...other, ...kept };
  // These belong to one solve, so they never pass to another.
  for (const field of ["moves", "zone", scoreOf(kept.game)?.name])
    if (field && !(field in kept)) delete all[field];
  return all;
}

/** Of an even count, halfway between the middle two. @param {number[]} sorted At least one. */
export const median = (sorted) =>
  Math.round((sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2);
