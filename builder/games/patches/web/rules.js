/**
 * Patches: cut the grid into rectangles that each hold one clue and fit it.
 *
 * @typedef {[top: number, left: number, height: number, width: number]} Rect
 * @typedef {{cell: number, area: number | null, shape: string}} Clue
 */

/** @import { Grid } from "../../engine/core/grid.js" */
/** @import { Rule, State } from "../../engine/games/deduction/puzzle.js" */
import { bit, bits, lowest, maskOf, range, union } from "../../engine/core/grid.js";
import { blocking, CoverPuzzle, lastOption, taken } from "../../engine/games/deduction/cover.js";
import { EVERYTHING } from "../../engine/games/deduction/puzzle.js";

/** @param {number} height @param {number} width */
export const shapeOf = (height, width) =>
  height === width ? "square" : width > height ? "wide" : "tall";

/** @type {Rule<Patches>} A cell that only one clue can reach belongs to that clue's patch. */
export function soleClaim(puzzle, yes, no, changed, found) {
  const undecided = puzzle.undecided([yes, no]);
  for (const covering of puzzle.units) {
    const options = covering & changed && covering & undecided;
    if (!options) continue;
    const own = puzzle.options[puzzle.owner[lowest(options)]];
    if ((options & own) === options) found(0n, (own ^ options) & undecided, covering);
  }
}

/** @type {Rule<Patches>} A cell inside every patch that a clue has left is closed to the others. */
export function commonGround(puzzle, yes, no, changed, found) {
  const undecided = puzzle.undecided([yes, no]);
  for (const own of puzzle.options) {
    const options = own & changed && own & undecided;
    if (!options) continue;
    /** @param {bigint[]} lines */
    const shared = (lines) => union(lines.filter((line) => (line & options) === options));
    found(0n, shared(puzzle.inRow) & shared(puzzle.inCol) & ~own & undecided, own);
  }
}

/**
 * Every rectangle that holds `cell` and none of `others`.
 * @param {Grid} grid @param {number} cell @param {number[]} others For each row, a mask of columns.
 */
function rectsAround(grid, cell, others) {
  const [row, col] = grid.place(cell);
  /** @type {Rect[]} */
  const rects = [];
  for (let top = row, above = 0; top >= 0; top--) {
    above |= others[top];
    let blocked = above;
    for (let bottom = row; bottom < grid.rows; bottom++) {
      blocked |= others[bottom];
      for (let left = col; left >= 0 && !((blocked >> left) & 1); left--) {
        for (let right = col; right < grid.cols && !((blocked >> right) & 1); right++) {
          rects.push([top, left, bottom - top + 1, right - left + 1]);
        }
      }
    }
  }
  return rects;
}

/**
 * For each row or column, the rectangles that start no later and that end no earlier.
 * @param {number} count @param {Rect[]} rects @param {0 | 1} axis
 */
function spans(count, rects, axis) {
  const [starts, ends] = [0, 1].map(() => range(count).map(() => 0n));
  rects.forEach((rect, fact) => {
    starts[rect[axis]] |= bit(fact);
    ends[rect[axis] + rect[axis + 2] - 1] |= bit(fact);
  });
  return [
    starts.map((_, line) => union(starts.slice(0, line + 1))),
    ends.map((_, line) => union(ends.slice(line))),
  ];
}

/** A fact is a rectangle round one clue; those that do not fit the clue start ruled out. */
export class Patches extends CoverPuzzle {
  direct = [taken, lastOption];
  /** @type {Rule[]} */
  patterns = [soleClaim, commonGround, blocking];
  /** @type {Record<string | number, bigint>} The rectangles of each shape and of each area. */
  #fitting = { any: EVERYTHING };

  /** @param {Grid} grid @param {Clue[]} clues */
  constructor(grid, clues) {
    const cells = maskOf(clues.map(({ cell }) => cell));
    const around = clues.map(({ cell }) => {
      const others = grid.rowMasks.map((line, row) =>
        Number(((cells ^ bit(cell)) & line) >> BigInt(row * grid.cols)),
      );
      return rectsAround(grid, cell, others);
    });
    const rects = around.flat();
    super(grid, bit(rects.length) - 1n);
    this.rects = rects;
    this.owner = around.flatMap((own, number) => own.map(() => number));
    /** For each clue, the facts of its rectangles, which are numbered consecutively. */
    this.options = around.map(
      (own, number) => (bit(own.length) - 1n) << BigInt(this.owner.indexOf(number)),
    );
    rects.forEach(([, , height, width], fact) => {
      for (const kind of [shapeOf(height, width), height * width]) {
        this.#fitting[kind] = (this.#fitting[kind] ?? 0n) | bit(fact);
      }
    });
    /** @type {State} */
    this.start = [0n, union(clues.map((clue, number) => this.misfits(number, clue)))];
    const [tops, bottoms] = spans(grid.rows, rects, 0);
    const [lefts, rights] = spans(grid.cols, rects, 1);
    this.inRow = tops.map((top, row) => top & bottoms[row]);
    this.inCol = lefts.map((left, col) => left & rights[col]);
    // A clue's own cell is covered by its options alone, so the cells are all the units.
    this.units = this.inRow.flatMap((row) => this.inCol.map((column) => row & column));
    this.conflicts = rects.map(
      ([top, left, height, width], fact) =>
        (tops[top + height - 1] & bottoms[top] & lefts[left + width - 1] & rights[left]) ^
        bit(fact),
    );
  }

  /**
   * The rectangles around a clue that have the wrong area or shape.
   * @param {number} number @param {Clue} clue
   */
  misfits(number, { area, shape }) {
    const fitting = (this.#fitting[shape] ?? 0n) & (this.#fitting[area ?? "any"] ?? 0n);
    return this.options[number] & ~fitting;
  }

  /** @param {bigint} yes */
  solution(yes) {
    return { rects: bits(yes).map((fact) => this.rects[fact]) };
  }
}
