/** Sudoku: boxes inside heavy borders, every other one tinted. */

/** @import { Puzzle, Scene } from "../../draw/scene.js" */
import { borders, boxAround, cells, givenNumbers, range, ruled } from "../../draw/parts.js";
import { CELL, rect } from "../../draw/scene.js";
import { GAMES } from "../../facts.js";

/** @type {number} */
export const NUMBER_SIZE = GAMES.sudoku.constants.numberSize;

/** The side is not always 3: the how-to's example is 4x4. @param {Puzzle} board @returns {number[][]} Each cell's box. */
export function boxesOf({ rows, cols }) {
  const side = Math.sqrt(rows);
  return range(rows).map((row) =>
    range(cols).map((col) => row - (row % side) + Math.floor(col / side)),
  );
}

/** @param {Puzzle} board @returns {Scene} */
export function picture(board) {
  const side = Math.sqrt(board.rows);
  const span = side * CELL;
  const fills = cells({ rows: side, cols: side })
    .filter(([down, across]) => (across + down) % 2 === 0)
    .map(([down, across]) => rect(across * span, down * span, span, span, "soft-game-sudoku"));
  const floor = [...ruled(board, "ink", "rule", fills), ...borders(boxesOf(board), "ink")];
  return { box: boxAround(board.rows, board.cols), floor, clues: givenNumbers(board, NUMBER_SIZE) };
}
