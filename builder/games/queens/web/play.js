/**
 * Queens: tap once for a cross and again for a queen.
 * @typedef {{marks: number[][]}} Position
 */

/** @import { Puzzle } from "../../draw/scene.js" */
/** @import { Cell } from "../../engine/core/board.js" */
import { cells, centre, crossAt } from "../../draw/parts.js";
import { line } from "../../draw/scene.js";
import { t } from "../../engine/core/messages.js";
import { crown, inkOf, picture } from "./picture.js";
import { at, clashing, gridOf, lines } from "../../play/grid/cells.js";
import { cycling } from "../../play/grid/mark_entry.js";
import { reviewed } from "../../play/game.js";
import { gridGame } from "../../play/grid/grid_game.js";

const [EMPTY, CROSS, QUEEN] = [0, 1, 2];

export const CONTROLS = {
  touch: t("Tap once for a cross and again for a queen. Drag to cross out many."),
  mouse: t("Click once for a cross and again for a queen. Drag to cross out many."),
  keys: t("arrows move; Space cycles; Q is a queen, X a cross; Shift with arrows crosses out."),
};

export const SETTINGS = {
  autoCross: {
    label: t("Automatic crosses"),
    note: t("Each queen crosses out the cells that it rules out."),
  },
};

// prettier-ignore
export const EXAMPLE = {
  rows: 4, cols: 4,
  clues: { regions: [[0, 0, 1, 1], [2, 0, 1, 1], [2, 2, 3, 1], [2, 3, 3, 3]] },
  position: { marks: [[1, 2, 1, 1], [1, 1, 1, 2], [2, 1, 0, 0], [0, 1, 2, 0]] },
};

/** @param {Puzzle} board @param {{autoCross?: boolean}} [settings] */
export function create(board, settings = {}) {
  /** @type {number[][]} */
  const regions = board.clues.regions;
  /** @param {Position} position @param {number} mark */
  const holding = ({ marks }, mark) => cells(board).filter((cell) => at(marks, cell) === mark);
  /** @param {Cell} one @param {Cell} other */
  const touch = (one, other) => Math.abs(one[0] - other[0]) < 2 && Math.abs(one[1] - other[1]) < 2;

  /** @param {Cell} queen @param {Cell} cell */
  const rulesOut = (queen, cell) =>
    queen[0] === cell[0] ||
    queen[1] === cell[1] ||
    at(regions, queen) === at(regions, cell) ||
    touch(queen, cell);

  const areas = [...new Set(regions.flat())].map((area) =>
    cells(board).filter((cell) => at(regions, cell) === area),
  );
  const units = [...lines(board), ...areas];

  return gridGame(board, {
    ...cycling(board, "marks", gridOf(board, EMPTY), [EMPTY, CROSS, QUEEN], { x: CROSS, q: QUEEN }),
    scene: picture(board),

    review(position) {
      const queens = holding(position, QUEEN);
      const crossedOut = units.filter((unit) =>
        unit.every((cell) => at(position.marks, cell) === CROSS),
      );
      return reviewed(queens.length === board.rows, [
        [
          t("A row may hold only one queen."),
          clashing(queens, (one, other) => one[0] === other[0]),
        ],
        [
          t("A column may hold only one queen."),
          clashing(queens, (one, other) => one[1] === other[1]),
        ],
        [
          t("A region may hold only one queen."),
          clashing(queens, (one, other) => at(regions, one) === at(regions, other)),
        ],
        [t("Queens may not touch, even at a corner."), clashing(queens, touch)],
        [t("Every row, column and region needs a queen."), crossedOut.flat()],
      ]);
    },

    marks: (position) => [
      ...holding(position, CROSS).map((cell) => line(crossAt(centre(cell), 10), 6, inkOf(board))),
      ...holding(position, QUEEN).flatMap((cell) => crown(cell, inkOf(board))),
    ],

    aids(position) {
      const queens = settings.autoCross ? holding(position, QUEEN) : [];
      const fact = t("cell::ruled out by a queen");
      return holding(position, EMPTY)
        .filter((cell) => queens.some((queen) => rulesOut(queen, cell)))
        .map((cell) => ({ cell, shape: line(crossAt(centre(cell), 8), 5, inkOf(board)), fact }));
    },

    describe: (/** @type {Position} */ { marks }, cell) => [
      t("region {number}", { number: at(regions, cell) + 1 }),
      [t("cell::empty"), t("cell::crossed out"), t("cell::queen")][at(marks, cell)],
    ],
  });
}
