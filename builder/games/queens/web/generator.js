/** Queens, version 1: grow a region round each queen, and repair where a rival solution differs. */

/** @import { Grid } from "../../engine/core/grid.js" */
/** @import { Rng } from "../../engine/core/rng.js" */
/** @import { Attempt } from "../../engine/games/deduction/setting.js" */
import { bit, bitCount, bits, has, lowest, union } from "../../engine/core/grid.js";
import { firstSuccess, grade } from "../../engine/games/deduction/setting.js";
import { countOf, firstOf, placementsOn } from "./placements.js";
import { Queens } from "./rules.js";

/** @type {Record<string, number>} */
const SIZES = { easy: 7, medium: 8, hard: 9 };
/** @type {Record<string, number[]>} How eagerly a region may grow. */
const APPETITES = { easy: [1, 1, 2, 4], medium: [1, 2, 3, 5], hard: [2, 3] };
// One region comes to about a third of the board, as in the published games.
const LARGEST_APPETITE = 14;
const REPAIRS = 24;
const SMALLEST = 2;

/** @param {number} seed @param {string} level */
export const generate = (seed, level) => firstSuccess(attempt, seed, SIZES[level], level);

/** Regions round a chosen placement, and the rival placements that they allow. */
class RegionMap {
  #others;
  #met;

  /** @param {Rng} rng @param {Grid} grid */
  constructor(rng, grid) {
    this.grid = grid;
    this.placements = placementsOn(grid);
    const chosen = rng.below(this.placements.count);
    this.answer = this.placements.queens(chosen);
    this.regions = bits(this.answer).map(bit);
    this.largest = Math.floor((grid.size * 2) / 5);
    this.#others = ((1n << BigInt(this.placements.count)) - 1n) ^ (1n << BigInt(chosen));
    this.#met = this.regions.map((region) => this.placements.meeting(region));
  }

  /** The other placements that meet every region, and so have one queen in each. */
  rivals(ignoring = -1) {
    return this.#met.reduce(
      (found, met, number) => (number === ignoring ? found : found & met),
      this.#others,
    );
  }

  /** @param {number} number @param {number} cell */
  add(number, cell) {
    this.regions[number] |= bit(cell);
    this.#met[number] |= this.placements.through[cell];
  }

  /** @param {number} number @param {number} cell */
  remove(number, cell) {
    this.regions[number] ^= bit(cell);
    this.#met[number] = this.placements.meeting(this.regions[number]);
  }

  /**
   * The neighbouring region and the cell that, put together, let in fewest new rivals.
   * @param {number[]} cells
   */
  safestHome(cells) {
    let best = null;
    let fewest = this.placements.count;
    for (const cell of cells) {
      for (const [number, region] of this.regions.entries()) {
        const outside = this.grid.beside[cell] & region && !has(region, cell);
        if (!outside || bitCount(region) >= this.largest) continue;
        const letIn = this.rivals(number) & this.placements.through[cell];
        const count = countOf(letIn ^ (letIn & this.#met[number]), fewest);
        if (count < fewest) [best, fewest] = [{ number, cell }, count];
      }
    }
    return best;
  }
}

/** @type {Attempt} */
function attempt(rng, grid, level) {
  const board = new RegionMap(rng, grid);
  const appetites = board.regions.map(() => rng.choice(APPETITES[level]));
  appetites[rng.below(appetites.length)] = LARGEST_APPETITE;
  grow(rng, board, appetites);
  if (Math.min(...board.regions.map(bitCount)) < SMALLEST || !repair(rng, board)) return null;
  const puzzle = new Queens(grid, board.regions);
  if (grade(puzzle, board.answer, level) !== level) return null;
  return {
    clues: { regions: grid.numbered(board.regions) },
    solution: puzzle.solution(board.answer),
  };
}

/**
 * Grow the regions for as long as they can grow without letting in a rival.
 * @param {Rng} rng @param {RegionMap} board @param {number[]} appetites
 */
function grow(rng, board, appetites) {
  const { grid } = board;
  let free = grid.cells ^ board.answer;
  const refused = appetites.map(() => 0n);
  for (let turn = 0; appetites.some(Boolean); turn++) {
    // Every region is fed once before appetite counts, so that none is a single cell.
    const number = turn < appetites.length ? turn : rng.weighted(appetites);
    const region = board.regions[number];
    const waiting = board.rivals(number);
    while (appetites[number] && region === board.regions[number]) {
      const edge = bits(grid.spread(region) & free & ~refused[number]);
      if (!edge.length || bitCount(region) >= board.largest) {
        appetites[number] = 0;
        continue;
      }
      // Cells that fill a nook go first, which keeps a region compact.
      const snug = edge.map((cell) => bitCount(grid.beside[cell] & region));
      const cell = edge[rng.weighted(snug.map((sides) => sides * sides * sides))];
      if (waiting & board.placements.through[cell]) {
        refused[number] |= bit(cell);
      } else {
        board.add(number, cell);
        free ^= bit(cell);
      }
    }
  }
}

/**
 * House the cells left over; then, while there is a rival, take one of its cells away.
 * @param {Rng} rng @param {RegionMap} board
 */
function repair(rng, board) {
  const { grid, regions } = board;
  for (let tried = 0; tried < REPAIRS; tried++) {
    let cells = bits(grid.cells ^ union(regions));
    if (!cells.length) {
      const rivals = board.rivals();
      if (!rivals) return true;
      const differing = board.placements.queens(firstOf(rivals)) & ~board.answer;
      cells = regions
        .filter((region) => region & differing && bitCount(region) > SMALLEST)
        .filter((region) => grid.connected(region & ~differing))
        .map((region) => lowest(region & differing));
    }
    const home = board.safestHome(rng.shuffled(cells));
    if (!home) break;
    const giver = regions.findIndex((region) => has(region, home.cell));
    if (giver >= 0) board.remove(giver, home.cell);
    board.add(home.number, home.cell);
  }
  return false;
}
