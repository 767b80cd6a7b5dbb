/**
 * The rules of play, frozen with version 1. Every function is pure, and a state is plain JSON.
 *
 * Drop pieces from the queue to fill rows, and clear every row that began with rubble. A bulge
 * that lands on a bulge shatters. A snug landing earns a golden piece, and so does each row
 * cleared; one fills any buried hole. A piece that comes to rest above the board loses.
 *
 * Points are (x, y) with y up from the floor; cell (col, row) has that point at its lower left.
 *
 * @typedef {object} State
 * @property {"playing" | "won" | "lost"} status
 * @property {number} rubbleRows Rows still to clear. They are always the lowest ones.
 * @property {number} golden Golden pieces in hand.
 * @property {number} used The score: pieces dropped, shattered ones too, and golden ones spent.
 * @property {number} par No win uses fewer pieces: one for each empty site and lemon in the rubble.
 * @property {number} dealt How far the queue has moved.
 * @property {number} seed
 * @property {Well} well
 *
 * @typedef {object} Tile One thing to draw inside one cell.
 * @property {number} col
 * @property {number} row
 * @property {number} x With `y`, the corner of the cell on which its piece is centred.
 * @property {number} y
 * @property {string} curve "x": the quarter disc about that corner. "v": the cell less the quarter
 *   disc about the far corner. "o": the lens where those two discs overlap.
 * @property {string} color A shape's name, or "golden".
 * @property {number} piece The same for all of a piece, wherever cleared rows have moved it.
 *
 * @typedef {"snug" | "lemon" | "overhang" | "collision" | "top-out"} Outcome How a drop ends: with
 *   no new hole; closing a lemon; roofing an open site; destroyed; or above the board.
 *
 * @typedef {object} Ghost A drop before it is made.
 * @property {number} x
 * @property {number} y
 * @property {string} shape
 * @property {string} curves As rotated.
 * @property {Tile[]} tiles Those between the walls. A top-out has some above the board.
 * @property {Outcome} outcome
 *
 * @typedef {{kind: "pocket" | "lemon", x: number, y: number}} Golden A point, or a cell.
 * @typedef {Golden & {tiles: Tile[]}} Hole With the golden piece that would fill it.
 * @typedef {{kind: "drop", x: number, rotation: number} | Golden} Move
 *
 * @typedef {object} Turn What a move did. Tiles and rows are as they were before rows cleared.
 * @property {State} state
 * @property {Outcome | "golden"} outcome
 * @property {Tile[]} tiles The piece played, even if it was destroyed.
 * @property {number[]} cleared Lowest first.
 * @property {number} earned Golden pieces.
 */

/** @import { CellPart, Well } from "./physics.js" */
import {
  COLS,
  LEMON,
  OFFSETS,
  ROWS,
  cellsAround,
  clearRows,
  collides,
  emptyWell,
  fillLemon,
  filling,
  height,
  landing,
  lemons,
  place,
  pockets,
} from "./physics.js";
import { queuedShape } from "./queue.js";
import { SHAPES, turned } from "./shapes.js";

export { COLS, ROWS };

/** How many pieces a player may see after the current one. */
const PREVIEW = 3;
const GOLDEN = "golden";

/**
 * @param {{seed?: number, clues: any}} board One written by hand gets the queue of seed 0.
 * @returns {State}
 */
export function start({ seed = 0, clues }) {
  const well = emptyWell();
  // Rubble counts down from -1, which leaves `used` free to number the pieces played.
  let piece = 0;
  for (const { x, y, curves, shape } of clues.pieces) {
    place(well, x, y, curves, { color: shape, piece: --piece });
  }
  const rubbleRows = height(well);
  // Every other point is a site, from the floor to the top edge of the rubble.
  const sites = Math.ceil(((COLS + 1) * (rubbleRows + 1)) / 2);
  const par = sites - clues.pieces.length + lemons(well).length;
  return { status: "playing", rubbleRows, golden: 0, used: 0, par, dealt: 0, seed, well };
}

/** @param {number} col @param {number} row @param {CellPart} part @returns {Tile} */
function tile(col, row, { quadrant, curve, color = GOLDEN, piece = 0 }) {
  const [right, up] = OFFSETS[quadrant];
  return { col, row, x: col - right, y: row - up, curve, color, piece };
}

/**
 * A whole piece centred on (x, y), less what a wall or the floor cuts off.
 * @param {number} x @param {number} y @param {string} curves @param {string} color
 * @param {number} [piece]
 * @returns {Tile[]}
 */
export const pieceTiles = (x, y, curves, color, piece) =>
  OFFSETS.map(([right, up], quadrant) =>
    tile(x + right, y + up, { quadrant, curve: curves[quadrant], color, piece }),
  ).filter(({ col, row }) => col >= 0 && col < COLS && row >= 0);

/** @param {State} state @returns {Tile[]} Everything on the board. */
export const tiles = ({ well }) =>
  well.flatMap((cells, row) =>
    cells.flatMap((cell, col) => cell.map((part) => tile(col, row, part))),
  );

/**
 * @param {State} state
 * @returns {{shape: string, curves: string}[]} The current piece, then the next three, unrotated.
 */
export const upcoming = ({ seed, dealt }) =>
  Array.from({ length: 1 + PREVIEW }, (_, ahead) => {
    const shape = queuedShape(seed, dealt + ahead);
    return { shape, curves: SHAPES[shape] };
  });

/** @param {Well} well @param {number} x @param {number} y @param {string} curves @returns {Outcome} */
function outcomeOf(well, x, y, curves) {
  if (collides(well, x, y, curves)) return "collision";
  if (y >= ROWS) return "top-out";
  // Only new holes count: closing a pocket that no drop could reach anyway is no fault.
  const roofs = [x - 1, x + 1].some((side) => side >= 0 && side <= COLS && landing(well, side) < y);
  if (roofs) return "overhang";
  const pinches = cellsAround(well, x, y).some(
    ([quadrant, cell]) => cell[0]?.curve === curves[quadrant],
  );
  return pinches ? "lemon" : "snug";
}

/**
 * Where and how the current piece would land.
 * @param {State} state
 * @param {number} x 0 to `COLS`; on a wall, half of the piece is cut off.
 * @param {number} rotation Quarter turns clockwise; any whole number.
 * @returns {Ghost}
 */
export function ghost({ well, seed, dealt, used }, x, rotation) {
  if (!Number.isInteger(x) || x < 0 || x > COLS || !Number.isInteger(rotation)) {
    throw new RangeError(`No drop at x ${x} with rotation ${rotation}`);
  }
  const shape = queuedShape(seed, dealt);
  const curves = turned(SHAPES[shape], rotation);
  const y = landing(well, x);
  const outcome = outcomeOf(well, x, y, curves);
  return { x, y, shape, curves, outcome, tiles: pieceTiles(x, y, curves, shape, used) };
}

/**
 * The holes that a golden piece can fill now, so none without one in hand: pockets, then lemons,
 * lowest first. A larger hole is mended a site at a time, from the bottom. No two share a cell.
 * @param {State} state
 * @returns {Hole[]}
 */
export function holes({ well, status, golden, used: piece }) {
  if (status !== "playing" || !golden) return [];
  /** @type {Hole[]} */
  const found = [];
  for (const [x, y] of pockets(well)) {
    found.push({
      kind: "pocket",
      x,
      y,
      tiles: pieceTiles(x, y, filling(well, x, y), GOLDEN, piece),
    });
  }
  for (const [x, y] of lemons(well)) {
    const { quadrant } = well[y][x][0];
    found.push({ kind: "lemon", x, y, tiles: [tile(x, y, { quadrant, curve: LEMON, piece })] });
  }
  return found;
}

/**
 * A copy to play one more piece on. Parts never change, so the copy shares them.
 * @param {State} state
 * @returns {State}
 */
function advanced(state) {
  if (state.status !== "playing") throw new RangeError("The game is over");
  const well = state.well.map((cells) => cells.map((cell) => [...cell]));
  return { ...state, well, used: state.used + 1 };
}

/**
 * Clear rows, pay for the move and judge the game.
 * @param {State} state A copy that holds the piece just played.
 * @param {Turn["outcome"]} outcome @param {Tile[]} played
 * @returns {Turn}
 */
function settle(state, outcome, played) {
  const cleared = clearRows(state.well);
  const earned = cleared.length + (outcome === "snug" ? 1 : 0);
  state.golden += earned;
  state.rubbleRows -= cleared.filter((row) => row < state.rubbleRows).length;
  if (outcome === "top-out") state.status = "lost";
  else if (!state.rubbleRows) state.status = "won";
  return { state, outcome, tiles: played, cleared, earned };
}

/**
 * Drop the current piece, as `ghost` foretold.
 * @param {State} state @param {number} x @param {number} rotation
 * @returns {Turn}
 * @throws {RangeError} If the game is over, or x is off the board.
 */
export function drop(state, x, rotation) {
  const { y, shape, curves, outcome, tiles: played } = ghost(state, x, rotation);
  const next = advanced(state);
  next.dealt++;
  if (outcome !== "collision" && outcome !== "top-out") {
    place(next.well, x, y, curves, { color: shape, piece: state.used });
  }
  return settle(next, outcome, played);
}

/**
 * Spend a golden piece. The queue stays where it is.
 * @param {State} state @param {Golden} hole
 * @returns {Turn}
 * @throws {RangeError} If it is not one of `holes(state)`.
 */
export function golden(state, { kind, x, y }) {
  const hole = holes(state).find((open) => open.kind === kind && open.x === x && open.y === y);
  if (!hole) throw new RangeError(`No golden piece fills a ${kind} at ${x}, ${y}`);
  const next = advanced(state);
  next.golden--;
  const label = { color: GOLDEN, piece: state.used };
  if (kind === "lemon") fillLemon(next.well, x, y, label);
  else place(next.well, x, y, filling(next.well, x, y), label);
  return settle(next, "golden", hole.tiles);
}

/**
 * Make a move given as data. A game is its board and a list of these.
 * @param {State} state @param {Move} move
 * @returns {Turn}
 */
export const play = (state, move) =>
  move.kind === "drop" ? drop(state, move.x, move.rotation) : golden(state, move);
