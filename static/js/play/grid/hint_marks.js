/** How a hint, and a broken rule, look on a grid. They lie under its lines and clues, and hide none. */

/** @import { Shape } from "../../draw/scene.js" */
/** @import { Cell } from "../../engine/core/board.js" */
import { centre, tile } from "../../draw/parts.js";
import { HALF, joined, line, rect, styled, text } from "../../draw/scene.js";
import { has } from "./cells.js";

// prettier-ignore
const SIDES = [[-1, 0], [0, 1], [1, 0], [0, -1]];
// From a cell's centre: how far its stripes reach, and where each one meets that edge.
const STRIPE_EDGE = 43;
const STRIPE_ENDS = [7, 26];

/**
 * The edge of an area, drawn just inside it, so that nothing is drawn between its own cells.
 * @param {Cell[]} area @param {number} inset @returns {number[][][]} Each is a line's two ends.
 */
function edges(area, inset) {
  return area.flatMap(([row, col]) =>
    SIDES.filter(([down, across]) => !has(area, [row + down, col + across])).map(
      ([down, across]) => {
        const [x, y] = centre([row, col]);
        return [-1, 1].map((way) => {
          /** @type {Cell} */
          const next = [row + way * across, col + way * down];
          const turnsIn = has(area, [next[0] + down, next[1] + across]);
          const reach = way * (HALF + (has(area, next) ? (turnsIn ? inset : 0) : -inset));
          const out = HALF - inset;
          return [x + across * out + down * reach, y + down * out + across * reach];
        });
      },
    ),
  );
}

/** A contrasting outline makes a line show on any colour. @param {number[][][]} lines @param {number} width @param {string} fill */
const outlinedLines = (lines, width, fill, casing = "surface") =>
  joined(lines.flatMap((ends) => [line(ends, width + 4, casing), line(ends, width, fill)]));

/** @param {{because: Cell[], targets: Cell[]}} hint @param {boolean} hasNotes Notes fill a cell, so the outline moves to its edge. @returns {Shape[]} */
export const hintMarks = ({ because, targets }, hasNotes) => [
  ...because.map((cell) => styled("highlight", tile(cell, "gold"))),
  ...outlinedLines(edges(because, 3), 6, "gold", "night"),
  ...outlinedLines(edges(targets, hasNotes ? 2 : 13), 7, "accent"),
];

/**
 * Stripes, so that an error shows without relying on colour. They cross two corners, and leave
 * whatever is in the middle of the cell readable.
 * @param {Cell[]} wrong @returns {Shape[]}
 */
export const errorMarks = (wrong) =>
  wrong.flatMap((cell) => {
    const [x, y] = centre(cell);
    const stripes = [-1, 1].flatMap((way) =>
      STRIPE_ENDS.map((end) => [
        [x + way * STRIPE_EDGE, y + way * end],
        [x + way * end, y + way * STRIPE_EDGE],
      ]),
    );
    return [styled("blush", tile(cell, "error")), ...outlinedLines(stripes, 5, "error")];
  });

/** The number of each forced move: at its cell's corner, or between its cells. @param {{cells: Cell[]}[]} chain @returns {Shape[]} */
export const chainNumbers = (chain) =>
  chain.flatMap(({ cells }, index) => {
    const [first, last] = [centre(cells[0]), centre(cells[cells.length - 1])];
    const shift = cells.length > 1 ? 0 : 29;
    const [x, y] = [0, 1].map((axis) => (first[axis] + last[axis]) / 2 - shift);
    // Square, since several games have clues that are numbers on discs.
    const badge = [
      rect(x - 22, y - 22, 44, 44, "surface", 10),
      rect(x - 19, y - 19, 38, 38, "accent", 8),
    ];
    return [...badge, text(x, y, index + 1, 32, "on-accent")];
  });
