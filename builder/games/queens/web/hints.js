/** Hints for Queens. A position has `marks`: 0 for nothing, 1 for a cross and 2 for a queen. */

/** @import { Sentence } from "../../engine/core/messages.js" */
/** @import { Guide } from "../../engine/games/deduction/guide.js" */
import { areasOf, bitCount, bits, gridOf, lowest, union } from "../../engine/core/grid.js";
import { sentence } from "../../engine/core/messages.js";
import { taken } from "../../engine/games/deduction/cover.js";
import { lineOf, linesMet, stating, tableOf, whereIs } from "../../engine/games/deduction/guide.js";
import { Queens } from "./rules.js";

const [CROSS, QUEEN] = [1, 2];

/** @param {number} count */
const crossOut = (count) =>
  sentence("Cross out {count, plural, one {the outlined cell} other {the outlined cells}}.", {
    count,
  });

/** @param {bigint} facts @param {bigint} because @param {Sentence} why */
const crossing = (facts, because, why) => ({
  facts,
  because,
  sentences: [why, crossOut(bitCount(facts))],
});

/** @param {any} board @param {any} position @returns {Guide} */
export function guideTo({ rows, cols, clues }, position) {
  const grid = gridOf(rows, cols);
  const puzzle = new Queens(grid, areasOf(clues.regions.flat()));
  const { regions, units } = puzzle;
  const table = tableOf(grid, position, "marks", () => 0);

  return {
    puzzle,
    routine: [taken],
    marks: table.marks((entry, cell) => ({
      says: stating(cell, entry === QUEEN),
      blame:
        entry === QUEEN
          ? sentence("The outlined queen is a mistake.")
          : sentence("The outlined cross is a mistake."),
    })),
    write: (facts, holds) => table.withValue(facts, holds ? QUEEN : CROSS),
    cellsOf: (facts) => facts,
    trouble([yes, no]) {
      const crowded = units.find((unit) => bitCount(unit & yes) > 1);
      if (crowded) {
        const outcome = regions.includes(crowded)
          ? sentence(
              "There would be two queens in the region at row {row}, column {column}.",
              whereIs(grid, crowded),
            )
          : sentence(
              "There would be two queens in {line, select, row {row {n}} other {column {n}}}.",
              lineOf(grid, crowded),
            );
        return { outcome, cells: crowded };
      }
      const touching = union(bits(yes).map((cell) => puzzle.conflicts[cell])) & yes;
      if (touching) return { outcome: sentence("Two queens would touch."), cells: touching };
      const empty = units.find((unit) => !(unit & (yes | ~no)));
      if (!empty) return null;
      const outcome = regions.includes(empty)
        ? sentence(
            "The region at row {row}, column {column} would be left with no place for a queen.",
            whereIs(grid, empty),
          )
        : sentence(
            "{line, select, row {Row {n}} other {Column {n}}} would be left with no place for a queen.",
            lineOf(grid, empty),
          );
      return { outcome, cells: empty };
    },
    supposing: (cell, holds) =>
      holds
        ? [sentence("Suppose that the outlined cell held a queen."), crossOut(1)]
        : [
            sentence("Suppose that the outlined cell held no queen."),
            sentence("Put a queen in the outlined cell."),
          ],
    explain: {
      lastOption({ about }) {
        const why = regions.includes(about)
          ? sentence(
              "The highlighted region needs a queen, and its other cells are crossed out or ruled out by a queen. Put it in the outlined cell.",
            )
          : sentence(
              "{line, select, row {Row {n}} other {Column {n}}} needs a queen, and its other cells are crossed out or ruled out by a queen. Put it in the outlined cell.",
              lineOf(grid, about),
            );
        return { because: about, sentences: [why] };
      },
      confinement({ facts, about }, [, no]) {
        const options = about & ~no;
        if (regions.includes(about) && !(facts & puzzle.regionAt[lowest(options)])) {
          const why = sentence(
            "The highlighted region's queen has to go in {line, select, row {row {n}} other {column {n}}}, so no other queen can.",
            lineOf(grid, options | facts),
          );
          return crossing(facts, about, why);
        }
        const why = sentence(
          "The queen of {line, select, row {row {n}} other {column {n}}} has to go in a highlighted cell, and that uses up their region.",
          lineOf(grid, about),
        );
        return crossing(facts, options, why);
      },
      blocking({ facts, about }, [, no]) {
        const count = bitCount(facts);
        const why = regions.includes(about)
          ? sentence(
              "The highlighted cells are all that is left of their region, and a queen in {count, plural, =1 {the outlined cell} other {any outlined cell}} would rule them all out.",
              { count },
            )
          : sentence(
              "The highlighted cells are all that is left of {line, select, row {row {n}} other {column {n}}}, and a queen in {count, plural, =1 {the outlined cell} other {any outlined cell}} would rule them all out.",
              { ...lineOf(grid, about), count },
            );
        return crossing(facts, about & ~no, why);
      },
      lockedLines({ facts, about }, [, no]) {
        const options = about & ~no;
        const count = regions.filter((region) => region & options).length;
        const ofRegions = regions.every((region) => !(region & options && region & facts));
        const rows = linesMet(ofRegions ? options | facts : about, grid.rowMasks);
        const args =
          rows.length === count
            ? { count, lines: "rows", numbers: rows }
            : { count, lines: "columns", numbers: linesMet(options, grid.colMasks) };
        const why = ofRegions
          ? sentence(
              "The {count, plural, other {# highlighted regions}} have room only in {lines, select, rows {rows {numbers}} other {columns {numbers}}}, so their queens use those up.",
              args,
            )
          : sentence(
              "The queens of {lines, select, rows {rows {numbers}} other {columns {numbers}}} have to go in the highlighted cells, and that uses up those {count, plural, other {# regions}}.",
              args,
            );
        return crossing(facts, ofRegions ? about : options, why);
      },
    },
  };
}
