/**
 * Tally: tap once to strike a number and again to keep it.
 * @typedef {{keep: (number | null)[][]}} Position
 */

/** @import { Puzzle } from "../../draw/scene.js" */
/** @import { Cell } from "../../engine/core/board.js" */
import { cells, centre } from "../../draw/parts.js";
import { disc, styled, text } from "../../draw/scene.js";
import { t } from "../../engine/core/messages.js";
import { picture, targets, verdict } from "./picture.js";
import { at, gridOf, lines } from "../../play/grid/cells.js";
import { cycling } from "../../play/grid/mark_entry.js";
import { reviewed } from "../../play/game.js";
import { gridGame } from "../../play/grid/grid_game.js";

const [STRUCK, KEPT] = [0, 1];

export const CONTROLS = {
  touch: t("Tap once to strike a number and again to keep it. Drag to strike many."),
  mouse: t("Click once to strike a number and again to keep it. Drag to strike many."),
  keys: t("arrows move; Space cycles; X strikes, K keeps."),
};

// prettier-ignore
export const EXAMPLE = {
  rows: 2, cols: 2,
  clues: { values: [[3, 5], [4, 2]], row_sums: [3, 6], col_sums: [7, 2] },
  position: { keep: [[1, 0], [1, 1]] },
};

/** @param {Puzzle} board */
export function create(board) {
  /** @type {number[][]} */
  const values = board.clues.values;
  const [goals, allLines] = [targets(board), lines(board)];

  /** Each line's target, the sums kept and not struck, and whether either meets the target. @param {Position} position */
  function sums({ keep }) {
    /** @param {Cell[]} line @param {(number | null)[]} marks */
    const sum = (line, ...marks) =>
      line.reduce(
        (total, cell) => total + (marks.includes(at(keep, cell)) ? at(values, cell) : 0),
        0,
      );
    return allLines.map((line, index) => {
      const { cell, total } = goals[index];
      const [kept, unstruck] = [sum(line, KEPT), sum(line, KEPT, null)];
      // Some players only strike, some only keep, and some do each in different lines.
      return { cell, total, line, kept, unstruck, isMet: kept === total || unstruck === total };
    });
  }

  return gridGame(board, {
    ...cycling(
      board,
      "keep",
      gridOf(board, /** @type {number | null} */ (null)),
      [null, STRUCK, KEPT],
      { x: STRUCK, k: KEPT },
    ),
    scene: picture(board),

    review(/** @type {Position} */ position) {
      const all = sums(position);
      /** @param {typeof all} broken @param {number} mark */
      const blamed = (broken, mark) =>
        broken.flatMap(({ line }) => line).filter((cell) => at(position.keep, cell) === mark);
      const met = all.every(({ isMet }) => isMet);
      // An undecided number counts as struck in a line that its kept numbers meet, else as kept.
      const disputed = cells(board).filter(([row, col]) => {
        const [across, down] = [all[row], all[board.rows + col]].map(
          ({ kept, total }) => kept === total,
        );
        return met && position.keep[row][col] === null && across !== down;
      });
      return reviewed(met, [
        [
          t(
            "A row and a column disagree about the striped numbers: one needs what the other cannot take.",
          ),
          disputed,
        ],
        [
          t("The kept numbers add up to more than the target."),
          blamed(
            all.filter(({ kept, total }) => kept > total),
            KEPT,
          ),
        ],
        [
          t("Too much is struck to reach the target."),
          blamed(
            all.filter(({ unstruck, total }) => unstruck < total),
            STRUCK,
          ),
        ],
      ]);
    },

    marks: () => [],
    grounds: (/** @type {Position} */ { keep }) =>
      cells(board).flatMap((cell) =>
        at(keep, cell) === null ? [] : verdict(cell, at(keep, cell) === KEPT),
      ),

    // Struck numbers fade, and a target that is met is hollowed out.
    overlay: (/** @type {Position} */ position) => [
      ...cells(board)
        .filter((cell) => at(position.keep, cell) === STRUCK)
        .map((cell) => styled("veil", disc(...centre(cell), 27, "surface"))),
      ...sums(position)
        .filter(({ isMet }) => isMet)
        .flatMap(({ cell, total }) => [
          disc(...centre(cell), 36, "surface"),
          text(...centre(cell), total, 38, "muted"),
        ]),
    ],

    describe(/** @type {Position} */ { keep }, [row, col]) {
      const mark = keep[row][col];
      const state =
        mark === null ? t("cell::undecided") : mark === KEPT ? t("cell::kept") : t("cell::struck");
      return [
        `${values[row][col]}`,
        state,
        t("row target {target}", { target: goals[row].total }),
        t("column target {target}", { target: goals[board.rows + col].total }),
      ];
    },
  });
}
