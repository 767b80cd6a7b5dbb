/** Hints for Patches. A position has `rects`, in any order. */

/** @import { Guide, Mark } from "../../engine/games/deduction/guide.js" */
/** @import { Clue, Rect } from "./rules.js" */
import { bit, bitCount, bits, gridOf, has, maskOf, union } from "../../engine/core/grid.js";
import { sentence } from "../../engine/core/messages.js";
import { taken } from "../../engine/games/deduction/cover.js";
import { stating, whereIs } from "../../engine/games/deduction/guide.js";
import { Patches } from "./rules.js";

const RULE_OUT = sentence("Rule that patch out.");

/** @param {any} board @param {any} position @returns {Guide} */
export function guideTo({ rows, cols, clues }, position) {
  const grid = gridOf(rows, cols);
  /** @type {Clue[]} */
  const patches = clues.patches.map((/** @type {any} */ clue) => ({
    ...clue,
    cell: grid.index(clue.cell),
  }));
  const puzzle = new Patches(grid, patches);
  const { units, options } = puzzle;
  /** @type {Rect[]} */
  const rects = position.rects;
  if (!Array.isArray(rects)) throw new RangeError("The position needs a list of rects.");

  /** @param {Rect} rect */
  const cellsIn = ([top, left, height, width]) =>
    union(grid.rowMasks.slice(top, top + height)) & union(grid.colMasks.slice(left, left + width));

  /** @param {number} fact */
  const areaOf = (fact) => cellsIn(puzzle.rects[fact]);

  /** @param {number} fact */
  const clueOf = (fact) => bit(patches[puzzle.owner[fact]].cell);

  /** @param {bigint} unit @returns {bigint} The cell that the unit's patches all cover. */
  const cellOf = (unit) => bit(patches[options.indexOf(unit)]?.cell ?? units.indexOf(unit));

  /** @param {Rect} rect @param {number} place @returns {Mark} */
  const markOf = (rect, place) => {
    const fact = puzzle.rects.findIndex((option) => `${option}` === `${rect}`);
    const cells = cellsIn(rect);
    const held = bitCount(cells & maskOf(patches.map(({ cell }) => cell)));
    let fault;
    if (fact < 0)
      fault =
        held === 1
          ? sentence("The patch leaves the board.")
          : sentence(
              "The patch holds {count, plural, =0 {no clue} one {# clue} other {# clues}}.",
              { count: held },
            );
    else if (has(puzzle.start[1], fact))
      fault = sentence("The patch's area or shape does not fit its clue.");
    else if (rects.findIndex((other) => `${other}` === `${rect}`) < place)
      fault = sentence("The patch is there twice.");
    return {
      says: fault ? null : stating(fact, true),
      cells,
      blame: sentence("The outlined patch is a mistake."),
      fault,
      erased: () => ({ ...position, rects: rects.filter((_, other) => other !== place) }),
    };
  };

  /** @param {bigint} cells @param {number} clue */
  const claiming = (cells, clue) => ({
    claims: [
      ...(position.claims ?? []),
      ...grid.places(bits(cells)).map((cell) => [...cell, clue]),
    ],
  });
  /** @param {number} fact */
  const rulingOut = (fact) => ({ ruledOut: [...(position.ruledOut ?? []), puzzle.rects[fact]] });

  const struck = new Set((position.ruledOut ?? []).map(String));
  /** @type {number[][]} */
  const claims = position.claims ?? [];
  /** A claimed cell lies in its clue's patch, and in no other. @param {number} fact */
  const isRuledOut = (fact) =>
    struck.has(`${puzzle.rects[fact]}`) ||
    claims.some(
      ([row, col, clue]) =>
        Boolean(areaOf(fact) & cellsIn([row, col, 1, 1])) !== (puzzle.owner[fact] === clue),
    );

  return {
    puzzle,
    routine: [taken],
    marks: rects.map(markOf),
    ruledOut: maskOf(bits(puzzle.facts).filter(isRuledOut)),
    write: (facts, holds) => ({
      ...position,
      rects: [...rects, ...(holds ? puzzle.solution(facts).rects : [])],
      ...(!holds && bitCount(facts) === 1 && rulingOut(bits(facts)[0])),
    }),
    cellsOf: (facts) => union(bits(facts).map(areaOf)),
    // A clue with one patch left is easier to see than a bare cell with one.
    effort: ({ about }) => (options.includes(about) ? 0 : bitCount(about)),
    trouble([yes, no]) {
      const shared = units.find((unit) => bitCount(unit & yes) > 1);
      const unit = shared ?? units.find((unit) => !(unit & (yes | ~no)));
      if (!unit) return null;
      const cells = cellOf(unit);
      const where = whereIs(grid, cells);
      const outcome = shared
        ? sentence("The cell at row {row}, column {column} would be covered twice.", where)
        : sentence(
            "The cell at row {row}, column {column} would be left with no patch to cover it.",
            where,
          );
      return { outcome, cells };
    },
    supposing: (fact, holds) =>
      holds
        ? [sentence("Suppose that the outlined cells were one patch."), RULE_OUT]
        : [
            sentence("Suppose that the outlined cells were not one patch."),
            sentence("Draw that patch."),
          ],
    explain: {
      lastOption({ about, focus }) {
        const why = options.includes(about)
          ? sentence(
              "Only one patch still fits the highlighted clue. Draw it over the outlined cells.",
            )
          : sentence(
              "Only one patch can still cover the highlighted cell, and it belongs to the clue at row {row}, column {column}. Draw it over the outlined cells.",
              whereIs(grid, clueOf(focus)),
            );
        return { because: cellOf(about), sentences: [why] };
      },
      soleClaim: ({ facts, about, focus }) => ({
        facts,
        because: cellOf(about),
        targets: clueOf(focus),
        reminders: claiming(cellOf(about), puzzle.owner[focus]),
        sentences: [
          sentence(
            "Only the outlined clue can reach the highlighted cell. Make sure that its patch covers that cell.",
          ),
        ],
      }),
      commonGround({ facts, about }, [, no]) {
        const common = bits(about & ~no).reduce((cells, fact) => cells & areaOf(fact), grid.cells);
        return {
          facts,
          because: common,
          targets: cellOf(about),
          reminders: claiming(common, options.indexOf(about)),
          sentences: [
            sentence(
              "Every patch that still fits the outlined clue covers the highlighted cells. Keep other patches out of them.",
            ),
          ],
        };
      },
      blocking: ({ about }) => ({
        because: cellOf(about),
        sentences: [
          options.includes(about)
            ? sentence(
                "A patch on the outlined cells would leave no patch that fits the highlighted clue.",
              )
            : sentence(
                "A patch on the outlined cells would leave no patch that can cover the highlighted cell.",
              ),
          RULE_OUT,
        ],
      }),
    },
  };
}
