/**
 * How pieces fall, share cells, fill holes and clear rows.
 *
 * It works on cells, because a cleared row cuts pieces in two. A point is (x, y) with y up from the
 * floor, and `well[row][col]` is the cell that has point (col, row) at its lower left.
 *
 * @typedef {{color?: string, piece?: number}} Label Carried by a part, and ignored by the physics.
 * @typedef {{quadrant: number, curve: string} & Label} CellPart A quarter, or the lens in a lemon.
 * @typedef {CellPart[]} Cell
 * @typedef {Cell[][]} Well
 * @typedef {[number, number]} Point
 */

import { CONCAVE, CONVEX } from "./shapes.js";

export const COLS = 10;
export const ROWS = 18;

// A quarter's quadrant says which of its piece's four cells it lies in.
export const [NE, SE, SW, NW] = [0, 1, 2, 3];

/** From a piece's centre to the cell of each quadrant. */
export const OFFSETS = [
  [0, 0],
  [0, -1],
  [-1, -1],
  [-1, 0],
];

/** The curve of the golden lens that fills a lemon. It is the third part in its cell. */
export const LEMON = "o";

/** @returns {Cell[]} */
const emptyRow = () => Array.from({ length: COLS }, () => []);

/** @returns {Well} */
export const emptyWell = () => Array.from({ length: ROWS }, emptyRow);

/**
 * The quadrant and cell of each on-board quarter of a piece centred on (x, y).
 * @param {Well} well @param {number} x @param {number} y
 * @returns {[number, Cell][]}
 */
export function cellsAround(well, x, y) {
  /** @type {[number, Cell][]} */
  const around = [];
  OFFSETS.forEach(([right, up], quadrant) => {
    const cell = well[y + up]?.[x + right];
    if (cell) around.push([quadrant, cell]);
  });
  return around;
}

/**
 * Whether the cell holds just the quarter diagonally opposite one in that quadrant.
 * @param {Cell} cell @param {number} quadrant
 */
const faces = (cell, quadrant) => cell.length === 1 && cell[0].quadrant === (quadrant ^ 2);

/** @param {number} quadrant */
export const isUpper = (quadrant) => quadrant === NE || quadrant === NW;

/** @param {Cell} cell */
export const isLemon = (cell) => cell.length === 2 && cell.every((part) => part.curve === CONCAVE);

/** @param {Cell} cell */
export const isFull = (cell) => cell.length >= 2 && !isLemon(cell);

/**
 * The y at which a piece dropped at x stops, whatever its shape.
 *
 * Its lower quarters lead the way. One can enter a cell that faces it, but the upper quarter
 * behind it never can, so only the highest occupied row of the two columns matters.
 * @param {Well} well @param {number} x
 * @returns {number}
 */
export function landing(well, x) {
  for (let row = ROWS - 1; row >= 0; row--) {
    const left = x > 0 ? well[row][x - 1] : [];
    const right = x < COLS ? well[row][x] : [];
    if (left.length || right.length) {
      const enters = (!left.length || faces(left, SW)) && (!right.length || faces(right, SE));
      return row + (enters ? 1 : 2);
    }
  }
  return 0;
}

/**
 * Whether a piece at its landing point would put two convex quarters in one cell.
 * @param {Well} well @param {number} x @param {number} y @param {string} curves
 */
export const collides = (well, x, y, curves) =>
  cellsAround(well, x, y).some(
    ([quadrant, cell]) => cell[0]?.curve === CONVEX && curves[quadrant] === CONVEX,
  );

/**
 * @param {Well} well @param {number} x @param {number} y @param {string} curves
 * @param {Label} [label]
 */
export function place(well, x, y, curves, label) {
  for (const [quadrant, cell] of cellsAround(well, x, y)) {
    cell.push({ quadrant, curve: curves[quadrant], ...label });
  }
}

/**
 * The curves that complete every cell begun around an empty site; concave where free.
 * @param {Well} well @param {number} x @param {number} y
 * @returns {string}
 */
export function filling(well, x, y) {
  const curves = OFFSETS.map(() => CONCAVE);
  for (const [quadrant, cell] of cellsAround(well, x, y)) {
    if (cell[0]?.curve === CONCAVE) curves[quadrant] = CONVEX;
  }
  return curves.join("");
}

/**
 * The empty sites that no drop reaches and that have rubble on both sides below, lowest first.
 * These are the true pockets, and the next sites to mend in any larger hole or roofed wall.
 * @param {Well} well
 * @returns {Point[]}
 */
export function pockets(well) {
  /** @type {Point[]} */
  const found = [];
  for (let x = 0; x <= COLS; x++) {
    const reach = Math.min(landing(well, x), ROWS);
    for (let y = 1; y < reach; y++) {
      const seated = cellsAround(well, x, y).every(
        ([quadrant, cell]) => faces(cell, quadrant) || (!cell.length && isUpper(quadrant)),
      );
      if (seated) found.push([x, y]);
    }
  }
  return found.sort((one, other) => one[1] - other[1] || one[0] - other[0]);
}

/** @param {Well} well @returns {Point[]} The column and row of every lemon, lowest first. */
export function lemons(well) {
  /** @type {Point[]} */
  const found = [];
  well.forEach((cells, row) =>
    cells.forEach((cell, col) => {
      if (isLemon(cell)) found.push([col, row]);
    }),
  );
  return found;
}

/** @param {Well} well @param {number} col @param {number} row @param {Label} [label] */
export function fillLemon(well, col, row, label) {
  const cell = well[row][col];
  cell.push({ quadrant: cell[0].quadrant, curve: LEMON, ...label });
}

/**
 * Remove the full rows, letting those above move down.
 * @param {Well} well
 * @returns {number[]} The rows they were, lowest first.
 */
export function clearRows(well) {
  const full = [...well.keys()].filter((row) => well[row].every(isFull));
  full.forEach((row, gone) => {
    well.splice(row - gone, 1);
    well.push(emptyRow());
  });
  return full;
}

/**
 * How many rows hold anything. Pieces rest on each other, so these are the lowest rows.
 * @param {Well} well
 */
export const height = (well) => well.filter((row) => row.some((cell) => cell.length)).length;
