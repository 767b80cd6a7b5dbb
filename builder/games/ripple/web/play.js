/** Ripple: choose a cell, then a number from the pad. */

/** @import { Puzzle } from "../../draw/scene.js" */
/** @import { Cell } from "../../engine/core/board.js" */
/** @import { NumberPosition } from "../../play/grid/number_entry.js" */
import { cells } from "../../draw/parts.js";
import { t } from "../../engine/core/messages.js";
import { at, clashing, distance, gridOf } from "../../play/grid/cells.js";
import { reviewed } from "../../play/game.js";
import { gridGame } from "../../play/grid/grid_game.js";
import { NUMBER_SETTINGS, numberEntry } from "../../play/grid/number_entry.js";
import { NUMBER_SIZE, picture, roomSizes } from "./picture.js";

export const SETTINGS = NUMBER_SETTINGS;

export const CONTROLS = {
  touch: t("Tap a cell, then a number. The pencil switches to notes."),
  mouse: t("Click a cell, then type or click a number. The pencil switches to notes."),
  keys: t("arrows move; digits fill; N switches to notes; Delete clears."),
};

const _ = null;
// prettier-ignore
export const EXAMPLE = {
  rows: 3, cols: 3,
  clues: { rooms: [[0, 0, 0], [1, 1, 2], [1, 1, 2]], givens: [[_, _, 3], [4, _, _], [_, 3, _]] },
  position: { grid: [[2, 1, 3], [4, 2, 1], [1, 3, 2]], notes: gridOf({ rows: 3, cols: 3 }, 0) },
};

/** @param {Puzzle} board @param {Record<string, boolean>} [settings] */
export function create(board, settings) {
  /** @type {number[][]} */
  const rooms = board.clues.rooms;
  const sizes = roomSizes(rooms);

  return gridGame(board, {
    ...numberEntry(
      board,
      {
        largest: sizes,
        areas: rooms,
        size: NUMBER_SIZE,
        place: (cell) =>
          t("room {number} of size {size}", { number: at(rooms, cell) + 1, size: at(sizes, cell) }),
      },
      settings,
    ),
    scene: picture(board),

    review(/** @type {NumberPosition} */ { grid }) {
      const filled = cells(board).filter((cell) => at(grid, cell));
      /** @param {(one: Cell, other: Cell) => boolean} meet */
      const twins = (meet) =>
        clashing(filled, (one, other) => at(grid, one) === at(grid, other) && meet(one, other));
      /** @param {Cell} one @param {Cell} other */
      const tooClose = (one, other) =>
        (one[0] === other[0] || one[1] === other[1]) &&
        distance(one, other) <= Number(at(grid, one));
      return reviewed(filled.length === board.rows * board.cols, [
        [
          t("No number may be larger than its room."),
          filled.filter((cell) => Number(at(grid, cell)) > at(sizes, cell)),
        ],
        [
          t("A room holds each number only once."),
          twins((one, other) => at(rooms, one) === at(rooms, other)),
        ],
        [t("Equal numbers need that many cells between them."), twins(tooClose)],
      ]);
    },
  });
}
