/** Trace, version 1: cut a path through every cell into segments, whose ends are the dots. */

/** @import { Grid } from "../../engine/core/grid.js" */
/** @import { Rng } from "../../engine/core/rng.js" */
/** @import { Attempt } from "../../engine/games/deduction/setting.js" */
import { bitCount, maskOf, sum, union } from "../../engine/core/grid.js";
import { firstSuccess, grade } from "../../engine/games/deduction/setting.js";
import { follow, sound } from "../../engine/games/deduction/solver.js";
import {
  backbite,
  cleanEnds,
  drawPath,
  linksAlong,
  untangle,
} from "../../engine/games/hamiltonian.js";
import { Trace } from "./rules.js";

/** @type {Record<string, number>} */
const SIZES = { easy: 6, medium: 7, hard: 8 };
/** @type {Record<string, number[]>} */
const PAIRS = { easy: [5, 6, 6], medium: [6, 7, 7], hard: [7] };
// A path with few ways to cut it would give the same few boards too often, so a cut is kept only
// in proportion to the choices it had, up to this many.
/** @type {Record<string, number>} */
const EVENNESS = { easy: 60, medium: 1, hard: 1 };
// Good small boards are so few that chance alone repeats several in ten years. These salts, each for
// its share of the seeds, were picked so that the default namespace repeats none up to 2036.
/** @type {Record<string, number[]>} */
const SALTS = { easy: [1, 5, 2, 1], medium: [1], hard: [0] };
const SHORTEST = 3;
const MOST_UNDECIDED_PERCENT = 78;
// An attempt reshapes one path, and tries to cut it after each round of moves.
const ROUNDS = 60;
const MOVES_A_ROUND = 16;

/** @param {number} seed @param {string} level */
export function generate(seed, level) {
  const salts = SALTS[level] ?? [];
  return firstSuccess(attempt, seed ^ salts[seed % salts.length], SIZES[level], level);
}

/** @type {Attempt} */
function attempt(rng, grid, level) {
  let path = drawPath(rng, grid);
  if (!path) return null;
  // Warnsdorff's rule hugs the wall, so the path is stirred before it is judged.
  for (let move = 0; move < 2 * grid.size; move++) path = backbite(rng, grid, path);
  const count = rng.choice(PAIRS[level]);
  for (let round = 0; round < ROUNDS; round++) {
    path = untangle(rng, grid, path, count, MOVES_A_ROUND);
    const segments = cut(rng, grid, path, count, EVENNESS[level]);
    if (!segments || dull(grid, segments)) continue;
    // Reading order, so that the list of pairs says nothing of the path they were cut from.
    const pairs = segments
      .map((segment) => [segment[0], segment[segment.length - 1]].sort((one, other) => one - other))
      .sort((one, other) => one[0] - other[0]);
    const puzzle = new Trace(grid, pairs);
    const answer = union(segments.map((segment) => linksAlong(grid, segment)));
    if (hasOpening(puzzle) && grade(puzzle, answer, level) === level) {
      const clues = { pairs: pairs.map((pair) => grid.places(pair)) };
      return { clues, solution: puzzle.solution(answer) };
    }
  }
  return null;
}

/**
 * So many segments of different lengths, none alongside itself; or null if this try fails.
 * @param {Rng} rng @param {Grid} grid @param {number[]} path @param {number} count
 * @param {number} evenness
 */
function cut(rng, grid, path, count, evenness) {
  const stops = [...cleanEnds(grid, path), grid.size];
  /** @type {number[][]} */
  const segments = [];
  let [start, ways] = [0, 1];
  for (let later = count - 1; later >= 0; later--) {
    const ends = [];
    for (
      let end = Math.min(stops[start], grid.size - later * SHORTEST);
      end >= start + SHORTEST;
      end--
    ) {
      let reach = end;
      for (let segment = 0; segment < later; segment++) reach = stops[reach];
      // The later segments cannot cover the rest from here, nor from any earlier end.
      if (reach < grid.size) break;
      if (segments.every((segment) => segment.length !== end - start)) ends.push(end);
    }
    if (!ends.length) return null;
    ways *= ends.length;
    const end = rng.choice(ends);
    segments.push(path.slice(start, end));
    start = end;
  }
  return rng.below(evenness) < ways ? segments : null;
}

/**
 * Whether the direct rules give the player a start. Boards without one are seldom finished.
 * @param {Trace} puzzle
 */
function hasOpening(puzzle) {
  const undecided = puzzle.undecided(sound(follow(puzzle, puzzle.start)));
  return 100 * bitCount(undecided) <= MOST_UNDECIDED_PERCENT * bitCount(puzzle.facts);
}

/**
 * Whether the paths mostly ring the wall, or hardly bend.
 * @param {Grid} grid @param {number[][]} segments
 */
function dull(grid, segments) {
  const wall = bitCount(grid.border);
  const hugging = segments.map((segment) => bitCount(maskOf(segment) & grid.border));
  const rings = sum(hugging.filter((hugs, place) => hugs === segments[place].length));
  const bends = segments.flatMap((cells) =>
    cells.slice(2).filter((cell, first) => cell + cells[first] !== 2 * cells[first + 1]),
  );
  return 3 * Math.max(...hugging, rings) > 2 * wall || 5 * bends.length < grid.size;
}
