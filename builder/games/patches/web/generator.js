/** Patches, version 1: tile the grid round symmetric clues, state them in full, then weaken them. */

/** @import { Grid } from "../../engine/core/grid.js" */
/** @import { Rng } from "../../engine/core/rng.js" */
/** @import { State } from "../../engine/games/deduction/puzzle.js" */
/** @import { Attempt } from "../../engine/games/deduction/setting.js" */
/** @import { Clue } from "./rules.js" */
import { bit, bitCount, bits, maskOf, range, union } from "../../engine/core/grid.js";
import { firstSuccess, grade } from "../../engine/games/deduction/setting.js";
import { follow, suppose } from "../../engine/games/deduction/solver.js";
import { Patches, shapeOf } from "./rules.js";

/** @type {Record<string, number>} */
const SIZES = { easy: 6, medium: 7, hard: 8 };
/** @type {Record<string, [number, number]>} */
const CLUES = { easy: [6, 10], medium: [8, 13], hard: [10, 16] };
const SYMMETRIES = ["half-turn", "left-right", "diagonal", "quarter-turn", "both-mirrors"];
// How likely a rectangle is, by its area. Nothing is 1x1.
const AREA_WEIGHTS = [0, 0, 2, 5, 8, 8, 12, 6, 12, 16, 12, 0, 12, 0, 4, 6, 10];
// How often a clue aims to keep its area only, its shape only, both and neither.
const KIND_WEIGHTS = [60, 27, 3, 10];
// Tilings tried on one scatter of clues.
const TILINGS = 4;

/** @param {number} seed @param {string} level */
export const generate = (seed, level) => firstSuccess(attempt, seed, SIZES[level], level);

/** @type {Attempt} */
function attempt(rng, grid, level) {
  const cells = bits(clueCells(rng, grid, ...CLUES[level]));
  if (!cells.length) return null;
  const puzzle = new Patches(
    grid,
    cells.map((cell) => ({ cell, area: null, shape: "any" })),
  );
  const weights = puzzle.rects.map(([, , height, width]) => AREA_WEIGHTS[height * width] ?? 0);
  const unwanted = maskOf(range(weights.length).filter((fact) => !weights[fact]));
  const opening = follow(puzzle, [0n, unwanted]);
  for (let tried = 0; tried < TILINGS; tried++) {
    const answer = tiling(rng, puzzle, opening, weights);
    const clues = answer && weakened(rng, puzzle, cells, answer, level);
    if (clues) {
      const patches = clues.map((clue) => ({ ...clue, cell: grid.place(clue.cell) }));
      return { clues: { patches }, solution: puzzle.solution(answer) };
    }
  }
  return null;
}

/**
 * A symmetric scatter of cells, or 0 if it comes out crowded or lopsided.
 * @param {Rng} rng @param {Grid} grid @param {number} fewest @param {number} most
 */
function clueCells(rng, grid, fewest, most) {
  const [symmetry, wanted] = [rng.choice(SYMMETRIES), rng.between(fewest, most)];
  let cells = 0n;
  while (bitCount(cells) < wanted) cells |= grid.orbit(rng.below(grid.size), symmetry);
  const count = bitCount(cells);
  const crowded = count > most || 2 * bitCount(grid.linksWithin(cells)) > count;
  const near = grid.spread(grid.spread(cells));
  return crowded || bitCount(grid.cells ^ near) > grid.rows >> 1 ? 0n : cells;
}

/**
 * The rectangles of a random tiling, or 0 if the random choices meet a dead end.
 * @param {Rng} rng @param {Patches} puzzle @param {State | null} state @param {number[]} weights
 */
function tiling(rng, puzzle, state, weights) {
  while (state && puzzle.undecided(state)) {
    const options = bits(puzzle.tightest(state));
    const chosen = bit(options[rng.weighted(options.map((fact) => weights[fact]))]);
    state = suppose(puzzle, state, [chosen, 0n]) ?? suppose(puzzle, state, [0n, chosen]);
  }
  return state?.[0] ?? 0n;
}

/**
 * Clues for a tiling that need the level, each weakened if deduction allows; or null.
 * @param {Rng} rng @param {Patches} puzzle @param {number[]} cells @param {bigint} answer
 * @param {string} level
 */
function weakened(rng, puzzle, cells, answer, level) {
  /** @type {Clue[]} */
  const clues = puzzle.solution(answer).rects.map(([, , height, width], number) => ({
    cell: cells[number],
    area: height * width,
    shape: shapeOf(height, width),
  }));
  puzzle.start = [0n, union(clues.map((clue, number) => puzzle.misfits(number, clue)))];
  let reached = grade(puzzle, answer, level);
  if (!reached) return null;
  for (const number of rng.shuffled(range(clues.length))) {
    const { cell, area, shape } = clues[number];
    const kind = rng.weighted(KIND_WEIGHTS);
    const weaker = {
      cell,
      area: [area, null, area, null][kind],
      shape: ["any", shape, shape, "any"][kind],
    };
    const before = puzzle.start;
    puzzle.start = [0n, (before[1] & ~puzzle.options[number]) | puzzle.misfits(number, weaker)];
    /** @type {string | null} */
    const found = puzzle.start[1] === before[1] ? reached : grade(puzzle, answer, level);
    if (found) [clues[number], reached] = [weaker, found];
    else puzzle.start = before;
  }
  return reached === level ? clues : null;
}
