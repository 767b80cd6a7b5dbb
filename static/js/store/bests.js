/**
 * The best score in each of the games' other ways to play.
 * @typedef {{format: number, game: string, mode: string, score: number} & Record<string, unknown>} Best
 */

import { isCount } from "./result_format.js";
import { keys, read, update } from "./store.js";

/** @param {string} game @param {string} mode */
const keyOf = (game, mode) => `mode:${game}:${mode}:best`;

/** @param {any} value @returns {value is Best} */
export const isBest = (value) =>
  [value?.format, value?.score].every(isCount) &&
  [value.game, value.mode].every((name) => typeof name === "string" && /^[\w-]{1,40}$/.test(name));

/** @param {any} held */
const heldScore = (held) => (isCount(held?.score) ? held.score : 0);

/** @param {string} game @param {string} mode */
export const bestScore = (game, mode) => heldScore(read(keyOf(game, mode)));

/** @returns {Best[]} */
export const allBests = () =>
  keys("mode:")
    .sort()
    .flatMap((key) => {
      const [, game, mode] = key.split(":");
      return key === keyOf(game, mode) ? { ...read(key), game, mode } : [];
    })
    .filter(isBest);

/** The higher score stands. @param {Best} best */
export const saveBest = ({ game, mode, ...best }) =>
  update(keyOf(game, mode), (held) => (best.score > heldScore(held) ? best : held));
