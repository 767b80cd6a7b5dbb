/** What figures are drawn with. A shape is a mask of cells. */

/** @import { Grid } from "../../engine/core/grid.js" */
/** @import { Rng } from "../../engine/core/rng.js" */
import { bit, bits, maskOf, union } from "../../engine/core/grid.js";

/**
 * A rectangle of cells. Row `bottom` and column `right` are just outside it.
 * @param {Grid} grid @param {number} top @param {number} left @param {number} bottom
 * @param {number} right
 */
export const box = (grid, top, left, bottom, right) =>
  union(grid.rowMasks.slice(top, bottom)) & union(grid.colMasks.slice(left, right));

/**
 * The cells of each colour of a stencil.
 * @param {Grid} grid @param {string[]} rows @param {number} top @param {number} left
 */
export function stamped(grid, rows, top, left) {
  /** @type {Map<string, bigint>} */
  const colours = new Map();
  for (const [row, line] of rows.entries()) {
    for (const [col, colour] of [...line].entries()) {
      const cell = bit(grid.index([top + row, left + col]));
      if (colour !== ".") colours.set(colour, (colours.get(colour) ?? 0n) | cell);
    }
  }
  return [...colours.values()];
}

/**
 * The cells of the frame that `band(row, col)` puts in each band from 0 to `count` - 1.
 * @param {Grid} grid @param {bigint} frame @param {number} count
 * @param {(row: number, col: number) => number} band @returns {bigint[]}
 */
export function banded(grid, frame, count, band) {
  const bands = Array(count).fill(0n);
  for (const cell of bits(frame)) {
    const number = band(...grid.place(cell));
    if (number >= 0 && number < count) bands[number] |= bit(cell);
  }
  return bands;
}

/** A shape's connected parts, in reading order. @param {Grid} grid @param {bigint} shape */
export function parts(grid, shape) {
  const found = [];
  for (const links = grid.linksWithin(shape); shape; shape ^= found[found.length - 1]) {
    found.push(grid.flood(shape & -shape, links));
  }
  return found;
}

/**
 * A shape's image in one mirror.
 * @param {Grid} grid @param {bigint} shape @param {string} symmetry
 */
export const moved = (grid, shape, symmetry) =>
  maskOf(bits(shape).map((cell) => grid.images(cell, symmetry)[1]));

/**
 * Any of the eight ways to lay a figure down.
 * @param {Rng} rng @param {Grid} grid @param {bigint[]} shapes
 */
export function turned(rng, grid, shapes) {
  for (const symmetry of ["left-right", "top-bottom", "diagonal"]) {
    if (rng.below(2)) shapes = shapes.map((shape) => moved(grid, shape, symmetry));
  }
  return shapes;
}
