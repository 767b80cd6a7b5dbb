/** Trace, version 2: weave paths over the grid, then tug their ends toward the level. */

/** @import { Grid } from "../../engine/core/grid.js" */
/** @import { Attempt } from "../../engine/games/deduction/setting.js" */
/** @import { Weave } from "./weave.js" */
import { bit, bitCount, sum, union } from "../../engine/core/grid.js";
import { Rng } from "../../engine/core/rng.js";
import { firstSuccess } from "../../engine/games/deduction/setting.js";
import { firstRungs, thirdRung } from "../../engine/games/deduction/solver.js";
import { takingTurns } from "../../engine/games/deduction/turns.js";
import { LEVELS } from "../../facts.js";
import { Trace } from "./rules.js";
import { tugged, woven } from "./weave.js";

/** @type {Record<string, number[]>} */
const SIZES = { easy: [7], medium: [7, 8], hard: [7, 7, 7, 7, 7, 7, 7, 8] };
const FEWEST_PAIRS = 4;
/** @type {Record<string, Record<number, number[]>>} For four to seven paths, by level and size. */
const PAIR_WEIGHTS = {
  easy: { 7: [4, 4, 20, 12] },
  medium: { 7: [3, 4, 14, 6], 8: [0, 0, 1, 3] },
  hard: { 7: [0, 1, 12, 3], 8: [0, 0, 0, 1] },
};
const ROUNDS = 12;
// A round's first tugs are all kept, to get away from the board before.
const FREE_TUGS = 60;
const STEERED_TUGS = 70;
// A steered tug may lose up to this much promise.
const MOST_LOST = 4;
// What-ifs seldom finish a board with more of its links undecided than this.
const MOST_UNDECIDED_PERCENT = 76;

/** @param {number} seed @param {string} level */
export const generate = (seed, level) =>
  firstSuccess(takingTurns(attempt), seed, new Rng(seed).choice(SIZES[level] ?? []), level);

/** @type {Attempt} */
function attempt(rng, grid, level) {
  let weave = woven(rng, grid, FEWEST_PAIRS + rng.weighted(PAIR_WEIGHTS[level][grid.rows]));
  if (!weave) return null;
  for (let round = 0; round < ROUNDS; round++) {
    const candidate = steered(rng, grid, weave);
    if (!candidate) continue;
    // Reading order, so that the list of pairs says nothing of how they were woven.
    const pairs = candidate.paths
      .map((path) => [path[0], path[path.length - 1]].sort((one, other) => one - other))
      .sort((one, other) => one[0] - other[0]);
    const [puzzle, answer] = [new Trace(grid, pairs), linksOf(grid, candidate)];
    const { level: early, state } = firstRungs(puzzle, level);
    const undecided = bitCount(puzzle.undecided(state));
    if (100 * undecided > MOST_UNDECIDED_PERCENT * bitCount(puzzle.facts)) continue;
    const reached = !early && level === "hard" ? thirdRung(puzzle, state, answer).level : early;
    if (reached === level) {
      const clues = { pairs: pairs.map((pair) => grid.places(pair)) };
      return { clues, solution: puzzle.solution(answer) };
    }
    // A level lies between the one below it and the boards that just stall, so the next round
    // starts from either.
    if (!reached || LEVELS.indexOf(reached) + 1 === LEVELS.indexOf(level)) weave = candidate;
  }
  return null;
}

/**
 * The most promising weave that is fit to publish, on a short uphill walk from this one.
 * @param {Rng} rng @param {Grid} grid @param {Weave} weave @returns {Weave | null}
 */
function steered(rng, grid, weave) {
  for (let tug = 0; tug < FREE_TUGS; tug++) weave = tugged(rng, grid, weave) ?? weave;
  let promise = promiseOf(grid, weave);
  let best = null;
  for (let tug = 0, highest = 0; tug < STEERED_TUGS; tug++) {
    const moved = tugged(rng, grid, weave);
    if (!moved) continue;
    const found = promiseOf(grid, moved);
    if (found < promise - rng.between(0, MOST_LOST)) continue;
    [weave, promise] = [moved, found];
    if (promise > highest && lengthCount(weave) === weave.paths.length && !dull(grid, weave)) {
      [best, highest] = [weave, promise];
    }
  }
  return best;
}

/**
 * A quick guess at how well deduction will do, with a reward for paths of different lengths. Dots
 * far from their partners leave a path little slack, and dots that touch at a corner pinch the
 * cells between them.
 * @param {Grid} grid @param {Weave} weave
 */
function promiseOf(grid, weave) {
  let [dots, spans] = [0n, 0];
  for (const path of weave.paths) {
    const [first, last] = [path[0], path[path.length - 1]];
    const [[top, left], [bottom, right]] = grid.places([first, last]);
    dots |= bit(first) | bit(last);
    spans += Math.abs(top - bottom) + Math.abs(left - right);
  }
  const [east, west] = [(dots & grid.eastLinks) << 1n, (dots >> 1n) & grid.eastLinks];
  const pinches = bitCount((east << grid.down) & dots) + bitCount((west << grid.down) & dots);
  return spans + 2 * pinches + 3 * lengthCount(weave);
}

/** @param {Weave} weave */
const lengthCount = (weave) => new Set(weave.paths.map((path) => path.length)).size;

/** @param {Grid} grid @param {Weave} weave */
const linksOf = (grid, weave) => union(weave.masks.map((mask) => grid.linksWithin(mask)));

/**
 * Whether the paths mostly ring the wall, or hardly bend.
 * @param {Grid} grid @param {Weave} weave
 */
function dull(grid, weave) {
  const hugging = weave.masks.map((mask) => bitCount(mask & grid.border));
  const rings = sum(weave.masks.filter((mask) => !(mask & ~grid.border)).map(bitCount));
  const links = linksOf(grid, weave);
  const bends = bitCount(grid.endsOf(links & grid.cells) & grid.endsOf(links & ~grid.cells));
  return 3 * Math.max(...hugging, rings) > 2 * bitCount(grid.border) || 5 * bends < grid.size;
}
