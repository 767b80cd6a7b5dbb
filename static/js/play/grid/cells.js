/** Cells and grids of values, as the grid games' positions hold them. */

/** @import { Cell } from "../../engine/core/board.js" */
/** @typedef {{rows: number, cols: number}} Size */
import { range } from "../../draw/parts.js";

/** @param {Cell} one @param {Cell} other */
export const same = (one, other) => one[0] === other[0] && one[1] === other[1];

/** @param {Cell[]} list @param {Cell} cell */
export const placeOf = (list, cell) => list.findIndex((other) => same(other, cell));

/** @param {Cell[]} list @param {Cell} cell */
export const has = (list, cell) => placeOf(list, cell) >= 0;

/** @param {Cell} one @param {Cell} other @returns {number} In steps across and down. */
export const distance = (one, other) => Math.abs(one[0] - other[0]) + Math.abs(one[1] - other[1]);

/** @param {Size} size @param {any} cell @returns {cell is Cell} */
export const isCell = ({ rows, cols }, cell) =>
  Array.isArray(cell) &&
  [rows, cols].every(
    (limit, axis) => Number.isInteger(cell[axis]) && cell[axis] >= 0 && cell[axis] < limit,
  );

/** @param {any} rows Whether it is a list of lists of whole numbers. */
export const areRows = (rows) =>
  Array.isArray(rows) && rows.every((row) => Array.isArray(row) && row.every(Number.isInteger));

/** @template T @param {T[][]} grid @param {Cell} cell @returns {T} */
export const at = (grid, cell) => grid[cell[0]][cell[1]];

/** @template T @param {T[][]} grid @param {Cell} cell @param {T} value @returns {T[][]} A copy. */
export const withValue = (grid, cell, value) =>
  grid.map((values, row) =>
    values.map((old, col) => (row === cell[0] && col === cell[1] ? value : old)),
  );

/** @template T @param {Size} size @param {T} value @returns {T[][]} */
export const gridOf = ({ rows, cols }, value) => range(rows).map(() => Array(cols).fill(value));

/** @param {Size} size @param {any} grid @param {(value: any, cell: Cell) => boolean} allowed */
export const isGrid = ({ rows, cols }, grid, allowed) =>
  Array.isArray(grid) &&
  grid.length === rows &&
  grid.every(
    (values, row) =>
      Array.isArray(values) &&
      values.length === cols &&
      values.every((value, col) => allowed(value, [row, col])),
  );

/** @param {Size} size @returns {Cell[][]} The rows, then the columns. */
export const lines = ({ rows, cols }) => [
  ...range(rows).map((row) => range(cols).map((col) => /** @type {Cell} */ ([row, col]))),
  ...range(cols).map((col) => range(rows).map((row) => /** @type {Cell} */ ([row, col]))),
];

/** @param {Cell[]} list @param {(one: Cell, other: Cell) => boolean} clash */
export const clashing = (list, clash) =>
  list.filter((one) => list.some((other) => one !== other && clash(one, other)));

/** Which way `to` lies from its neighbour. @param {Cell} from @param {Cell} to */
export const side = (from, to) =>
  to[0] < from[0] ? "above" : to[0] > from[0] ? "below" : to[1] < from[1] ? "left" : "right";

/** @param {Cell[][]} pairs @param {Cell} cell @returns {Cell[]} The cells paired with this one. */
export function partners(pairs, cell) {
  // A plain loop, since each move asks this of every cell.
  const found = [];
  for (const pair of pairs) {
    if (same(pair[0], cell)) found.push(pair[1]);
    else if (same(pair[1], cell)) found.push(pair[0]);
  }
  return found;
}
