/** The win: the numbers flip like counters, and then the targets ring up. */

/** @import { Puzzle } from "../../draw/scene.js" */
import { cells, centre } from "../../draw/parts.js";
import { burst, moveCell, rays, through } from "../../play/finish/beats.js";
import { targets } from "./picture.js";

/** @param {Puzzle} board */
export const moment = (board) => [
  ...cells(board).map((cell) => {
    const turn = (0.7 * Math.max(...cell)) / Math.max(board.rows, board.cols);
    return moveCell(cell, turn, through("scaleY(0)"));
  }),
  ...targets(board).flatMap(({ cell }) => [
    moveCell(cell, 0.9, through("scale(1.35)")),
    burst(centre(cell), 1, rays(centre(cell), 70, "gold")),
  ]),
];
