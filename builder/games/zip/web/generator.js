/** Zip, version 1: wind a path between symmetric walls, and number points along it. */

/** @import { Grid } from "../../engine/core/grid.js" */
/** @import { Rng } from "../../engine/core/rng.js" */
/** @import { ClueCounts } from "../../engine/games/deduction/setting.js" */
import { bitCount, bits, has, range, union } from "../../engine/core/grid.js";
import { ClueFitter, firstSuccess } from "../../engine/games/deduction/setting.js";
import { backbite, drawPath, linksAlong, untangle } from "../../engine/games/hamiltonian.js";
import { Zip } from "./rules.js";

/** @type {Record<string, number>} */
const SIZES = { easy: 6, medium: 7, hard: 8 };
/** @type {Record<string, ClueCounts>} */
const NUMBERS = { easy: [6, 10, 14], medium: [7, 11, 15], hard: [8, 16, 16] };
const SYMMETRIES = ["half-turn", "half-turn", "left-right", "top-bottom", "diagonal"];
// How much likelier a number is where it does not follow straight after another.
const SPACED_WEIGHT = 8;
// How long the path is untangled: a taut one needs fewer numbers, but taut 6x6 paths are few.
/** @type {Record<string, number>} */
const MOVES_A_CELL = { easy: 1, medium: 8, hard: 8 };
const MOST_WALLS = 32;
const LONGEST_STROKE = 4;

/** @param {number} seed @param {string} level */
export function generate(seed, level) {
  // Settled before the attempts, which would otherwise favour walls: they make boards easier.
  const walled = seed % 3 > 0;
  return firstSuccess((rng, grid) => attempt(rng, grid, level, walled), seed, SIZES[level], level);
}

/** @param {Rng} rng @param {Grid} grid @param {string} level @param {boolean} walled */
function attempt(rng, grid, level, walled) {
  const symmetry = rng.choice(SYMMETRIES);
  const course = walledPath(rng, grid, level, symmetry, walled);
  if (!course) return null;
  const { path, walls } = course;
  const drawn = linksAlong(grid, path);
  const orbits = range(grid.size).map((cell) => grid.orbit(cell, symmetry));

  /** @param {bigint} numbered */
  const puzzleOf = (numbered) =>
    new Zip(
      grid,
      path.filter((cell) => has(numbered, cell)),
      walls,
    );

  /** @param {bigint} undecided @param {bigint} numbered */
  const groupAmong = (undecided, numbered) => {
    // A number says most where many wrong links meet, and least right after another number.
    const nextToNumber = grid.endsOf(grid.linksTouching(numbered) & drawn);
    const doubtful = bits(grid.endsOf(undecided) & ~numbered);
    const weights = doubtful.map((cell) => {
      const wrong = bitCount(grid.linksAt[cell] & undecided & ~drawn);
      return (wrong * wrong * wrong + 1) * (orbits[cell] & nextToNumber ? 1 : SPACED_WEIGHT);
    });
    return orbits[doubtful[rng.weighted(weights)]];
  };

  const ends = orbits[path[0]] | orbits[path[grid.size - 1]];
  const kept = new ClueFitter(puzzleOf, drawn, level, NUMBERS[level]).fit(ends, groupAmong);
  if (!kept) return null;
  const clues = { numbers: grid.places(puzzleOf(kept).numbers), walls: grid.linkPairs(walls) };
  return { clues, solution: { path: grid.places(path) } };
}

/**
 * A path and the walls that it avoids; null if walls are wanted and too few survive.
 * @param {Rng} rng @param {Grid} grid @param {string} level @param {string} symmetry
 * @param {boolean} walled
 */
function walledPath(rng, grid, level, symmetry, walled) {
  let path = drawPath(rng, grid);
  if (!path) return null;
  const strokes = range(walled ? rng.between(3, grid.rows) : 0).map(() =>
    stroke(rng, grid, symmetry),
  );
  const wished = union(strokes);
  // A backbite never draws a link across a wall, so the crossings wear away.
  for (let move = 0; move < 3 * grid.size; move++) path = backbite(rng, grid, path, wished);
  path = untangle(rng, grid, path, 0, MOVES_A_CELL[level] * grid.size, wished);
  const drawn = linksAlong(grid, path);
  let walls = 0n;
  for (const links of strokes) {
    if (!(links & drawn) && bitCount(walls | links) <= MOST_WALLS) walls |= links;
  }
  return walled && bitCount(walls) < grid.rows ? null : { path, walls };
}

/**
 * A straight run of wall that stays clear of the border, with its mirror image.
 * @param {Rng} rng @param {Grid} grid @param {string} symmetry
 */
function stroke(rng, grid, symmetry) {
  const length = rng.between(1, Math.min(LONGEST_STROKE, grid.rows - 3));
  const [line, start] = [rng.below(grid.rows - 1), rng.between(1, grid.rows - 1 - length)];
  const upright = rng.below(2);
  const links = range(length).map((step) =>
    upright ? grid.index([start + step, line]) : grid.size + grid.index([line, start + step]),
  );
  return union(links.map((link) => grid.linkOrbit(link, symmetry)));
}
