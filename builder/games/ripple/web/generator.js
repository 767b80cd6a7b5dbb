/** Ripple, version 1: grow rooms and their numbers together, then choose symmetric givens. */

/** @import { Grid } from "../../engine/core/grid.js" */
/** @import { Rng } from "../../engine/core/rng.js" */
/** @import { Attempt, ClueCounts } from "../../engine/games/deduction/setting.js" */
import { bit, bitCount, bits, maskOf, range, union } from "../../engine/core/grid.js";
import { numberTable } from "../../engine/games/deduction/cover.js";
import { ClueFitter, firstSuccess } from "../../engine/games/deduction/setting.js";
import { Ripple, rippleOf } from "./rules.js";

/** @type {Record<string, number>} */
const SIZES = { easy: 6, medium: 7, hard: 8 };
/** @type {Record<string, ClueCounts>} */
const GIVENS = { easy: [4, 8, 14], medium: [4, 10, 18], hard: [4, 16, 22] };
const SYMMETRIES = ["half-turn", "half-turn", "left-right", "diagonal"];
// How likely a room is, by its size.
const ROOM_WEIGHTS = [0, 1, 2, 6, 10, 10, 4];
// After this many shapes in a row take no numbers, the last few rooms are undone.
const SHAPES_A_ROOM = 6;
const MOST_UNDONE = 4;
// Rooms cost as much to lay as givens do to fit, so each layout gets several sets of givens.
const FITTINGS = 3;
const TRIES_A_CELL = 5;

/** @param {number} seed @param {string} level */
export const generate = (seed, level) => firstSuccess(attempt, seed, SIZES[level], level);

/** @type {Attempt} */
function attempt(rng, grid, level) {
  const numbers = range(grid.size);
  const rooms = layRooms(rng, grid, numbers);
  const singles = union(rooms.filter((room) => bitCount(room) === 1));
  if (!rooms.length || bitCount(singles) > grid.rows - 2) return null;
  const symmetry = rng.choice(SYMMETRIES);
  const puzzle = new Ripple(grid, rooms);

  /** @param {bigint} cells */
  const factsOf = (cells) =>
    maskOf(bits(cells).map((cell) => (numbers[cell] - 1) * grid.size + cell));
  const answer = factsOf(grid.cells);

  /** @param {bigint} givens */
  const puzzleOf = (givens) => {
    puzzle.start = [givens, 0n];
    return puzzle;
  };

  /** @param {bigint} undecided */
  const groupAmong = (undecided) => {
    const orbits = bits(undecided & answer).map((fact) => grid.orbit(fact % grid.size, symmetry));
    // A given in a room of one says nothing.
    const telling = orbits.filter((orbit) => !(orbit & singles));
    return factsOf(rng.choice(telling.length ? telling : orbits));
  };

  const fitter = new ClueFitter(puzzleOf, answer, level, GIVENS[level]);
  for (let tried = 0; tried < FITTINGS; tried++) {
    const givens = fitter.fit(0n, groupAmong);
    if (givens) {
      const clues = { rooms: grid.numbered(rooms), givens: numberTable(grid, givens) };
      return { clues, solution: { grid: grid.table(numbers) } };
    }
  }
  return null;
}

/**
 * Rooms that cover the grid, with their numbers written into the list; none if stuck.
 * @param {Rng} rng @param {Grid} grid @param {number[]} numbers @returns {bigint[]}
 */
function layRooms(rng, grid, numbers) {
  const rooms = [];
  // Before each room and after the last: for each number, the cells too near one already placed.
  const closed = [ROOM_WEIGHTS.map(() => 0n)];
  let [free, failures] = [grid.cells, 0];
  for (let tried = 0; tried < TRIES_A_CELL * grid.size; tried++) {
    const room = growRoom(rng, grid, free);
    const trial = closed[rooms.length].slice();
    if (writeNumbers(rng, grid, room, bitCount(room), trial, numbers)) {
      rooms.push(room);
      closed[rooms.length] = trial;
      free ^= room;
      failures = 0;
      if (!free) return rooms;
    } else if (++failures === SHAPES_A_ROOM) {
      failures = 0;
      free |= union(rooms.splice(-rng.between(1, MOST_UNDONE)));
    }
  }
  return [];
}

/**
 * A compact room on the first free cell.
 * @param {Rng} rng @param {Grid} grid @param {bigint} free
 */
function growRoom(rng, grid, free) {
  let room = free & -free;
  for (let more = rng.weighted(ROOM_WEIGHTS) - 1; more; more--) {
    const rest = free ^ room;
    const edge = bits(grid.spread(room) & rest);
    if (!edge.length) break;
    // Hemmed-in cells go first, or they would be left as rooms of one.
    const hemmed = edge.map((cell) => 5 - bitCount(grid.beside[cell] & rest));
    room |= bit(edge[rng.weighted(hemmed.map((sides) => sides * sides * sides))]);
  }
  return room;
}

/**
 * Write 1 to the largest number into these cells, none where it is closed.
 * @param {Rng} rng @param {Grid} grid @param {bigint} cells @param {number} largest
 * @param {bigint[]} closed @param {number[]} numbers @returns {boolean}
 */
function writeNumbers(rng, grid, cells, largest, closed, numbers) {
  if (!cells) return true;
  for (const cell of rng.shuffled(bits(cells & ~closed[largest]))) {
    if (writeNumbers(rng, grid, cells ^ bit(cell), largest - 1, closed, numbers)) {
      numbers[cell] = largest;
      closed[largest] |= rippleOf(grid, cell, largest);
      return true;
    }
  }
  return false;
}
