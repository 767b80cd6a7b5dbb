/** The few placements that a figure allows, numbered afresh so that their masks are short. */

/** @import { Placements } from "./placements.js" */
import { bits, lowest, memoize } from "../../engine/core/grid.js";

/**
 * The placements with just so many queens on these cells, given those through each cell.
 * @param {bigint[]} through @param {bigint} cells @param {number} queens
 */
export function holding(through, cells, queens) {
  /** @type {bigint[]} Entry n has the placements with more than n queens on the cells so far. */
  const more = Array(queens + 1).fill(0n);
  for (const cell of bits(cells)) {
    for (let count = queens; count > 0; count--) more[count] |= more[count - 1] & through[cell];
    more[0] |= through[cell];
  }
  return more[queens - 1] ^ more[queens];
}

/** Like `bits`, which would copy a long mask for each word of it. @param {bigint} placements */
export function numbersIn(placements) {
  const digits = placements.toString(2);
  return Array.from(digits.matchAll(/1/g), ({ index }) => digits.length - 1 - index);
}

export class Shortlist {
  #placements;
  #numbers;

  /** @param {Placements} placements @param {number[]} numbers */
  constructor(placements, numbers) {
    this.#placements = placements;
    this.#numbers = numbers;
    const through = placements.throughAmong(this.#numbers);
    this.everything = (1n << BigInt(this.#numbers.length)) - 1n;
    /** The placements with exactly one queen on these cells. */
    this.alone = memoize((/** @type {bigint} */ cells) => holding(through, cells, 1));
  }

  /** @param {bigint} only @returns {bigint} The cells of the one placement in a mask. */
  queens(only) {
    return this.#placements.queens(this.#numbers[lowest(only)]);
  }
}
