/**
 * QUARC: a position is the list of moves made, which the frozen rules replay.
 * @typedef {{moves: Move[]}} Position
 */

/** @import { Puzzle } from "../../draw/scene.js" */
/** @import { Move, State } from "./rules.js" */
/** @import { Game } from "../../play/game.js" */
import { CELL } from "../../draw/scene.js";
import { t } from "../../engine/core/messages.js";
import { ROWS, start, tiles } from "./rules.js";
import { decodeMoves, encodeMoves } from "./moves.js";
import { tileShapes } from "./tiles.js";
import { turnAfter } from "./turns.js";
import { WellView } from "./view.js";

export const CONTROLS = {
  touch: t("Drag to aim and tap to turn, then Drop. Tap a sparkle to spend gold."),
  mouse: t("Point to aim, right-click to turn and click to drop. Click a sparkle to spend gold."),
  keys: t("left and right aim; up turns; down or Space drops; G spends gold on the lowest hole."),
};

export const EXAMPLE = {
  rows: 3,
  cols: 4,
  // Its queue starts with a circle.
  seed: 2,
  clues: {
    pieces: [
      { x: 0, y: 0, curves: "x---", shape: "circle" },
      { x: 2, y: 0, curves: "v--x", shape: "fan" },
      { x: 4, y: 0, curves: "---v", shape: "star" },
      { x: 1, y: 1, curves: "vvvv", shape: "star" },
    ],
  },
  position: { moves: [{ kind: "drop", x: 3, rotation: 0 }] },
};

/** @param {Puzzle} board @returns {Game} */
export function create(board) {
  const opening = start(board);
  /** @param {Position} position @returns {State} */
  const stateOf = ({ moves }) =>
    moves.reduce((state, move) => turnAfter(state, move).state, opening);

  return {
    start: { moves: [] },
    accepts(position) {
      try {
        return Boolean(stateOf(position));
      } catch {
        return false;
      }
    },
    review(position) {
      const { status, used, par } = stateOf(position);
      const problem = status === "lost" ? t("Topped out. Undo, or restart to try again.") : "";
      const score = { pieces: used, par };
      return { solved: status === "won", stuck: status === "lost", wrong: [], problem, score };
    },
    still: (position) => ({
      box: [0, (ROWS - board.rows) * CELL, board.cols * CELL, board.rows * CELL],
      floor: tileShapes(tiles(stateOf(position))),
      clues: [],
    }),
    replay: {
      encode: ({ moves }) => encodeMoves(moves),
      decode(text) {
        const moves = decodeMoves(text);
        return Array.from({ length: moves.length + 1 }, (_, made) => ({
          moves: moves.slice(0, made),
        }));
      },
    },
    mount: (table) => new WellView(table, stateOf),
  };
}
