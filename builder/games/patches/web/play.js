/**
 * Patches: drag a rectangle from corner to corner.
 *
 * @typedef {object} Position
 * @property {number[][]} rects Each is top, left, height and width.
 * @property {number[][]} [claims] From hints: a cell's row and column, and the clue that owns it.
 * @property {number[][]} [ruledOut] From hints: rectangles that cannot be.
 */

/** @import { Clue } from "./picture.js" */
/** @import { Puzzle } from "../../draw/scene.js" */
/** @import { Cell } from "../../engine/core/board.js" */
import { cells, centre } from "../../draw/parts.js";
import { disc, styled } from "../../draw/scene.js";
import { t } from "../../engine/core/messages.js";
import { WRITTEN } from "../../facts.js";
import { colourOf, patchShapes, picture } from "./picture.js";
import { areRows, has, isCell, same } from "../../play/grid/cells.js";
import { reviewed } from "../../play/game.js";
import { gridGame } from "../../play/grid/grid_game.js";

export const CONTROLS = {
  touch: t("Drag from corner to corner to draw a rectangle. Tap one to remove it."),
  mouse: t("Drag from corner to corner to draw a rectangle. Click one to remove it."),
  keys: t("arrows move; Space starts and finishes a rectangle; Delete removes one."),
};

// prettier-ignore
export const EXAMPLE = {
  rows: 3, cols: 3,
  clues: { patches: [
    { cell: [0, 0], area: null, shape: "square" },
    { cell: [1, 2], area: 3, shape: "any" },
    { cell: [2, 1], area: 2, shape: "wide" },
  ] },
  position: { rects: [[0, 0, 2, 2], [0, 2, 3, 1], [2, 0, 1, 2]] },
};

/** @param {number[]} one @param {number[]} other */
const overlap = (one, other) =>
  [0, 1].every(
    (axis) => one[axis] < other[axis] + other[axis + 2] && other[axis] < one[axis] + one[axis + 2],
  );

/** @param {number[]} patch @param {Cell} cell */
const covers = (patch, cell) => overlap(patch, [...cell, 1, 1]);

/** @param {Position} position @param {number[]} area @returns {Position} */
const cleared = (position, area) => ({
  ...position,
  rects: position.rects.filter((patch) => !overlap(patch, area)),
});

/** @param {number[]} patch */
const farCorner = ([top, left, height, width]) => [top + height - 1, left + width - 1];

/** The smallest rectangle that holds these cells. @param {number[][]} corners */
function around(corners) {
  const axes = [0, 1].map((axis) => corners.map((corner) => corner[axis]));
  const starts = axes.map((values) => Math.min(...values));
  return [...starts, ...axes.map((values, axis) => Math.max(...values) - starts[axis] + 1)];
}

/** As in rules.js, which would bring the solver into a first load. @param {number[]} patch */
const shapeOf = ([, , height, width]) =>
  height === width ? "square" : height < width ? "wide" : "tall";

/** @param {Clue} clue */
const clueLabels = ({ area, shape }) => [
  t("clue: {area, plural, =0 {any size} one {# cell} other {# cells}}", { area: area ?? 0 }),
  t("{shape, select, square {square} wide {wide} tall {tall} other {any shape}}", { shape }),
];

/** @param {Puzzle & {version?: number}} board */
export function create(board) {
  /** @type {Clue[]} */
  const clues = board.clues.patches;
  /** @param {number[]} patch */
  const cluesIn = (patch) => clues.filter(({ cell }) => covers(patch, cell));
  /** Only a written board can have a patch of one cell. @param {Clue} clue */
  const mayBeAlone = ({ area, shape }) =>
    board.version === WRITTEN && (area ?? 1) === 1 && shape !== "wide" && shape !== "tall";

  return gridGame(board, {
    start: { rects: [] },
    scene: picture(board),
    pen: "box",

    accepts: (position) =>
      [position?.rects, position?.claims ?? [], position?.ruledOut ?? []].every(areRows) &&
      position.rects.every(
        (/** @type {any} */ patch) => isCell(board, patch) && isCell(board, farCorner(patch)),
      ),

    review(/** @type {Position} */ { rects }) {
      /** @param {(patch: number[], held: Clue[]) => unknown} isWrong */
      const where = (isWrong) => {
        const wrong = rects.filter((patch) => isWrong(patch, cluesIn(patch)));
        return cells(board).filter((cell) => wrong.some((patch) => covers(patch, cell)));
      };
      const tiled = cells(board).every(
        (cell) => rects.filter((patch) => covers(patch, cell)).length === 1,
      );
      const bare = cells(board).filter((cell) => !rects.some((patch) => covers(patch, cell)));
      const allPlaced = clues.every(({ cell }) => !has(bare, cell));
      return reviewed(tiled, [
        [t("A rectangle must hold exactly one clue."), where((_, held) => held.length !== 1)],
        [
          t("A rectangle must have as many cells as its number."),
          where((patch, [clue]) => clue?.area && clue.area !== patch[2] * patch[3]),
        ],
        [
          t("A rectangle must have the shape of its clue."),
          where((patch, [clue]) => clue && clue.shape !== "any" && clue.shape !== shapeOf(patch)),
        ],
        [t("Every clue has its rectangle, but they must cover every cell."), allPlaced ? bare : []],
      ]);
    },

    grounds: (/** @type {Position} */ { rects }) =>
      rects.flatMap((patch) => {
        const held = cluesIn(patch);
        return patchShapes(patch, held.length === 1 ? clues.indexOf(held[0]) : -1);
      }),

    // A reminder has done its work once a patch lies on it.
    marks: (/** @type {Position} */ { rects, claims = [], ruledOut = [] }) => [
      ...ruledOut
        .filter((area) => !rects.some((patch) => overlap(patch, area)))
        .map((area) => styled("ruled-out", patchShapes(area, -1)[1])),
      ...claims
        .filter(([row, col]) => !rects.some((patch) => covers(patch, [row, col])))
        .map(([row, col, clue]) => disc(...centre([row, col]), 12, `piece-${colourOf(clue)}`)),
    ],

    describe(/** @type {Position} */ { rects, claims = [], ruledOut = [] }, cell) {
      const clue = clues.find((each) => same(each.cell, cell));
      const patch = rects.find((each) => covers(each, cell));
      return [
        ...(clue ? clueLabels(clue) : []),
        patch
          ? t("in a rectangle {width} wide and {height} tall", {
              width: patch[3],
              height: patch[2],
            })
          : t("cell::uncovered"),
        ...(patch ? [] : claims)
          .filter(([row, col, owner]) => same([row, col], cell) && clues[owner])
          .map(([, , owner]) => {
            const [row, column] = clues[owner].cell.map((at) => at + 1);
            return t("belongs to the clue at {row}, {column}", { row, column });
          }),
        ...(patch ? [] : ruledOut)
          .filter(([top, left]) => same([top, left], cell))
          .map(([, , height, width]) =>
            t("not the corner of a rectangle {width} wide and {height} tall", { width, height }),
          ),
      ];
    },

    press(/** @type {Position} */ before, first) {
      let patch = [...first, 1, 1];
      let moved = false;
      const isOneCell = () => patch[2] * patch[3] === 1;
      const drawn = () => ({ ...before, rects: [...cleared(before, patch).rects, patch] });
      return {
        enter(cell) {
          patch = around([first, cell]);
          // A drag out of a patch that would lose its clue is meant to stretch it.
          const from = before.rects.find((each) => covers(each, first));
          if (from && !isOneCell() && !cluesIn(patch).length)
            patch = around([from, farCorner(from), cell]);
          moved = true;
        },
        position: drawn,
        // A drag back to its start is a change of mind, and a tap removes whatever it lands on.
        lift() {
          if (!isOneCell()) return drawn();
          if (moved) return before;
          const isBare = !before.rects.some((each) => covers(each, first));
          return isBare && cluesIn(patch).some(mayBeAlone) ? drawn() : cleared(before, patch);
        },
      };
    },

    type: (position, cell, key) =>
      key === "erase" ? cleared(position, [...cell, 1, 1]) : undefined,
  });
}
