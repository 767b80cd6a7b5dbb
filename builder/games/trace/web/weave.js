/**
 * Paths that share out the grid, none alongside itself, and the one move that reshapes them.
 *
 * @typedef {object} Weave Never changed in place, so that a bad move is simply dropped.
 * @property {number[][]} paths
 * @property {bigint[]} masks The cells of each path.
 */

/** @import { Grid } from "../../engine/core/grid.js" */
/** @import { Rng } from "../../engine/core/rng.js" */
import { bit, has, maskOf, range } from "../../engine/core/grid.js";

const SHORTEST = 3;
const MOST_TUGS = 2000;

/**
 * Start with a path on every cell, and tug until `count` are left; null if they jam.
 * @param {Rng} rng @param {Grid} grid @param {number} count @returns {Weave | null}
 */
export function woven(rng, grid, count) {
  const cells = range(grid.size);
  let weave = { paths: cells.map((cell) => [cell]), masks: cells.map(bit) };
  for (let tug = 0; tug < MOST_TUGS; tug++) {
    const { paths } = weave;
    if (paths.length === count && paths.every((path) => path.length >= SHORTEST)) return weave;
    weave = tugged(rng, grid, weave, paths.length > count ? 0 : 1) ?? weave;
  }
  return null;
}

/**
 * A path's end takes a neighbouring cell, and that cell's path from there to one of its ends.
 * Null if the taker would run alongside itself, or the giver keep fewer than `spared` cells.
 * @param {Rng} rng @param {Grid} grid @param {Weave} weave @returns {Weave | null}
 */
export function tugged(rng, grid, { paths, masks }, spared = SHORTEST) {
  // One draw makes every choice: bit 0 the taker's end, bit 1 the giver's, the rest the path and cell.
  const draw = rng.next32();
  const taker = (draw >>> 2) % paths.length;
  const end = paths[taker][draw & 1 ? paths[taker].length - 1 : 0];
  const neighbours = grid.neighbours[end];
  const cell = neighbours[(draw >>> 16) % neighbours.length];
  if (has(masks[taker], cell) || (grid.beside[cell] & masks[taker]) !== bit(end)) return null;
  const giver = masks.findIndex((mask) => has(mask, cell));
  const given = draw & 2 ? paths[giver] : [...paths[giver]].reverse();
  const cut = given.indexOf(cell);
  if (cut < spared) return null;
  if (given.slice(cut + 1).some((later) => grid.beside[later] & masks[taker])) return null;
  const taken = given.slice(cut);
  [paths, masks] = [[...paths], [...masks]];
  paths[taker] = [...(draw & 1 ? paths[taker] : [...paths[taker]].reverse()), ...taken];
  paths[giver] = given.slice(0, cut);
  masks[taker] |= maskOf(taken);
  masks[giver] &= ~masks[taker];
  return { paths: paths.filter((path) => path.length), masks: masks.filter(Boolean) };
}
