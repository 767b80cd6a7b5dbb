/**
 * Builds a `Game` from `GridRules`, which is all that a game played on a grid of cells must supply.
 *
 * @typedef {object} Stroke A press, drag and release, by finger, mouse or keys: one move.
 * @property {(cell: Cell) => Cell | void} enter Returns the cell where the stroke stopped, if not this one.
 * @property {() => any} position As it stands mid-stroke.
 * @property {() => any} [lift] The final position, if releasing changes it.
 *
 * @typedef {(position: any) => (string | false)[][]} DescribeCells Every cell's facts, in reading order.
 *
 * @typedef {object} GridRules
 * @property {any} start
 * @property {Scene} scene
 * @property {(position: any) => boolean} accepts
 * @property {(position: any) => Review} review
 * @property {(position: any) => Shape[]} [grounds] Fills, which go under a hint's marks.
 * @property {(position: any) => Shape[]} marks The player's marks, over the fills and under the clues.
 * @property {(position: any) => {cell: Cell, shape: Shape, fact: string}[]} [aids] Help that a setting
 *   adds to the view. It is no part of the position, so no move, hint or picture has it.
 * @property {(position: any) => Shape[]} [overlay] Drawn above the clues.
 * @property {(position: any, cell: Cell) => (string | false)[]} describe Facts about a cell, for screen
 *   readers. They depend on the position alone.
 * @property {(position: any, cell: Cell) => Stroke} press
 * @property {(position: any, cell: Cell, key: string, hint: Hint | null) => any} type Undefined for
 *   a key it ignores.
 * @property {string[]} [settings] As a `Game` has them.
 * @property {boolean} [cycles] Whether taps cycle through marks, so a cell may briefly hold a wrong one.
 * @property {(position: any, now: any, hint: Hint) => any} [carry] Copies into a hint's position
 *   the parts of the current one that the hint leaves alone, such as pencil notes.
 * @property {(hint: Hint, asked: any, now: any) => boolean} [supports] Whether those parts still
 *   bear the hint out.
 * @property {(position: any, now: any) => void} [prepareFor] Called with the position that a new hint leads to.
 * @property {"path" | "box"} [pen] If set, Space holds the pen down. A path may win mid-stroke.
 * @property {(tools: HTMLElement, type: (key: string) => void) => (cursor: Cell, position: any) => void} [pad]
 * @property {(position: any, cursor: Cell, cell: Cell) => boolean} [alike] Tints cells like the cursor's.
 * @property {(cursor: Cell, cell: Cell) => boolean} [related] Shades the cursor's lines and area.
 * @property {(position: any) => Cell | undefined} [firstCell] Where the cursor starts, if not at the top left.
 */

/** @import { Puzzle, Scene, Shape } from "../../draw/scene.js" */
/** @import { Cell } from "../../engine/core/board.js" */
/** @import { Game, Hint, Review } from "../game.js" */
import { cells } from "../../draw/parts.js";
import { memoized } from "../../engine/core/memo.js";
import { hintProgress } from "./hint_progress.js";
import { GridView } from "./view.js";

/** @param {Puzzle} board @param {GridRules} rules @returns {Game & {rules: GridRules}} */
export function gridGame(board, rules) {
  const { start, accepts, scene, settings } = rules;
  // The session, the player and the view each ask about a move's position.
  const review = memoized((position) => rules.review(position), 2);
  const describeCells = memoized(
    (position) => cells(board).map((cell) => rules.describe(position, cell)),
    3,
  );
  return {
    rules,
    start,
    accepts,
    review,
    settings,
    ...hintProgress(rules, describeCells),
    still: (position) => ({
      box: scene.box,
      floor: [...scene.floor, ...(rules.grounds?.(position) ?? []), ...rules.marks(position)],
      clues: [...scene.clues, ...(rules.overlay?.(position) ?? [])],
    }),
    mount: (table) => new GridView(board, rules, table, { review, describeCells }),
  };
}
