/**
 * Which figures each theme of version 2 is drawn with, at what size, and how often.
 *
 * @typedef {ReturnType<typeof formWith>} Form
 */

import { Rng } from "../../engine/core/rng.js";
import { LEVELS } from "../../facts.js";
import * as figures from "./figures.js";

/**
 * @param {string} theme @param {figures.Draw} draw @param {number} size
 * @param {number[]} weights How likely it is at each level.
 * @param {number} searches How many searches for plots one drawing gets.
 */
function formWith(theme, draw, size, weights, searches = 1) {
  return { theme, draw, size, weights, searches };
}

const FORMS = [
  formWith("mirror", figures.emblem, 9, [6, 5, 0], 8),
  formWith("mirror", figures.crest, 8, [1, 1, 2]),
  formWith("half-turn", figures.swirl, 8, [0, 0, 4]),
  formWith("half-turn", figures.swirl, 9, [3, 3, 0]),
  formWith("rings", figures.squares, 8, [0, 0, 1]),
  formWith("rings", figures.squares, 9, [3, 3, 0]),
  formWith("rings", figures.diamonds, 9, [0, 1, 1]),
  formWith("stripes", figures.bars, 8, [3, 3, 3]),
  formWith("stairs", figures.flights, 8, [3, 1, 4]),
  formWith("stairs", figures.flights, 9, [0, 1, 2]),
  formWith("letters", figures.word, 9, [3, 3, 0], 8),
];

/**
 * Settled before the first attempt, so that a theme which is slow to yield is no rarer.
 * @param {number} seed @param {string} level
 */
export function formOf(seed, level) {
  if (!LEVELS.includes(level)) throw new RangeError(`Unknown level: ${level}`);
  return FORMS[new Rng(seed).weighted(FORMS.map(({ weights }) => weights[LEVELS.indexOf(level)]))];
}
