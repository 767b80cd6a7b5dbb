/** Phase 1: the skyline, and solid ground beneath it. */

/** @import { Rng } from "../../engine/core/rng.js" */
/** @import { Well } from "./physics.js" */
import { COLS, place } from "./physics.js";
import { UNDECIDED } from "./rubble.js";
import { CONCAVE, CONVEX } from "./shapes.js";

// A zigzag's number is how many columns it runs before it turns.
export const CONTOURS = ["flat", "diagonal", "zigzag-2", "zigzag-3", "zigzag-4", "random"];

const [UP, DOWN] = [1, -1];
const [LOWEST, HIGHEST] = [1, 11];
// Arcs repeated along the skyline make scallops, cusps and waves; "" leaves each to chance.
const ARC_MOTIFS = ["x", "v", "xv", "vx", "xxvv", "", "", ""];

/** @param {number} run @param {number} offset */
const zigzag = (run, offset) =>
  Array.from({ length: COLS }, (_, col) => (Math.floor((col + offset) / run) % 2 ? UP : DOWN));

/**
 * Whether the surface rises or falls across each column.
 * @param {Rng} rng @param {string} pattern
 * @returns {number[]}
 */
function stepsOf(rng, pattern) {
  let steps;
  if (pattern === "flat") {
    steps = zigzag(1, 0);
  } else if (pattern === "diagonal") {
    const slope = rng.choice([UP, DOWN]);
    steps = Array(COLS).fill(slope);
    // A shelf at the foot or the crest keeps this from being just two skylines.
    const shelf = rng.choice(slope === UP ? [0, 2, COLS - 2] : [COLS - 1, 1, COLS - 3]);
    steps[shelf] = -slope;
  } else if (pattern === "random") {
    steps = Array.from({ length: COLS }, () => rng.choice([UP, DOWN]));
  } else {
    const run = Number(pattern.at(-1));
    steps = zigzag(run, rng.below(2 * run));
  }
  return [DOWN, ...steps.slice(1, -1), UP];
}

/**
 * The surface at each of the eleven points, starting odd so that it runs between sites.
 * @param {Rng} rng @param {number[]} steps
 * @returns {number[]}
 */
function heightsOf(rng, steps) {
  const relief = [0];
  steps.forEach((step, col) => relief.push(relief[col] + step));
  const starts = [];
  for (let start = LOWEST; start <= HIGHEST; start += 2) {
    if (relief.every((rise) => start + rise >= LOWEST && start + rise <= HIGHEST)) {
      starts.push(start);
    }
  }
  const wantedArea = rng.between(3, 7) * relief.length;
  /** @param {number} start */
  const miss = (start) => Math.abs(relief.reduce((area, rise) => area + start + rise, -wantedArea));
  const start = starts.reduce((best, next) => (miss(next) < miss(best) ? next : best));
  return relief.map((rise) => start + rise);
}

/**
 * Fill an empty well up to a skyline.
 * @param {Well} well @param {Rng} rng
 * @returns {string} The name of its pattern.
 */
export function layContour(well, rng) {
  const pattern = rng.choice(CONTOURS);
  const heights = heightsOf(rng, stepsOf(rng, pattern));
  heights.forEach((surface, x) => {
    for (let y = x % 2; y < surface; y += 2) place(well, x, y, UNDECIDED.repeat(4));
  });
  const motif = rng.choice(ARC_MOTIFS);
  for (let col = 0; col < COLS; col++) {
    const [arc] = well[Math.min(heights[col], heights[col + 1])][col];
    arc.curve = motif ? motif[col % motif.length] : rng.choice([CONVEX, CONCAVE]);
  }
  return pattern;
}
