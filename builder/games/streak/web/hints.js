/** Hints for Streak. A position has `grid`: null for empty, 0 for a sun and 1 for a moon. */

/** @import { Sentence } from "../../engine/core/messages.js" */
/** @import { Guide } from "../../engine/games/deduction/guide.js" */
/** @import { State } from "../../engine/games/deduction/puzzle.js" */
import { bit, bitCount, bits, gridOf, has, maskOf, range } from "../../engine/core/grid.js";
import { sentence } from "../../engine/core/messages.js";
import { lineOf, stating, tableOf, whereIs } from "../../engine/games/deduction/guide.js";
import { Streak } from "./rules.js";

/** @param {boolean} isMoon */
const markOf = (isMoon) => ({ mark: isMoon ? "moon" : "sun" });

/** @param {boolean} holds @param {number} count How many cells are outlined. */
const put = (holds, count) =>
  sentence(
    "Put a {mark, select, sun {sun} other {moon}} in {count, plural, one {the outlined cell} other {the outlined cells}}.",
    { ...markOf(holds), count },
  );

/** @param {boolean} holds @param {bigint} because @param {Sentence} why @param {bigint} facts */
const placing = (holds, because, why, facts) => ({
  facts,
  because,
  sentences: [why, put(holds, bitCount(facts))],
});

/** @param {any} board @param {any} position @returns {Guide} */
export function guideTo({ rows, cols, clues }, position) {
  const grid = gridOf(rows, cols);
  const givens = clues.givens.flat();
  /** @param {number} value */
  const given = (value) => maskOf(range(grid.size).filter((cell) => givens[cell] === value));
  const [same, differ] = [grid.linkMask(clues.same ?? []), grid.linkMask(clues.differ ?? [])];
  const puzzle = new Streak(grid, [given(1), given(0)], same, differ);
  const table = tableOf(grid, position, "grid", (cell) => givens[cell]);
  const signs = bits(same | differ).map((link) => ({
    cells: grid.endsOf(bit(link)),
    alike: has(same, link),
  }));
  const threes = puzzle.axes.flatMap(({ step, triples }) =>
    bits(triples).map((cell) => bit(cell) | (bit(cell) << step) | (bit(cell) << (2n * step))),
  );

  /** @param {State} state @param {boolean} holds @returns {bigint} The cells with the other mark. */
  const unlike = ([moons, suns], holds) => (holds ? suns : moons);
  /** @param {bigint} cells @param {bigint} marks */
  const within = (cells, marks) => (cells & marks) === cells;

  return {
    puzzle,
    routine: [],
    marks: table.marks((entry, cell) => ({
      says: stating(cell, entry === 1),
      blame: sentence(
        "The outlined {mark, select, sun {sun} other {moon}} is a mistake.",
        markOf(entry === 1),
      ),
      fault: givens[cell] === null ? undefined : sentence("A given mark cannot be changed."),
    })),
    write: (facts, holds) => table.withValue(facts, Number(holds)),
    cellsOf: (facts) => facts,
    trouble([yes, no]) {
      for (const marks of [yes, no]) {
        /** @param {bigint} cells */
        const argsFor = (cells) => ({ ...markOf(marks === yes), ...lineOf(grid, cells) });
        const three = threes.find((cells) => within(cells, marks));
        if (three)
          return {
            outcome: sentence(
              "There would be three {mark, select, sun {suns} other {moons}} together in {line, select, row {row {n}} other {column {n}}}.",
              argsFor(three),
            ),
            cells: three,
          };
        const line = grid.lines.find((cells) => 2 * bitCount(cells & marks) > bitCount(cells));
        if (line)
          return {
            outcome: sentence(
              "There would be too many {mark, select, sun {suns} other {moons}} in {line, select, row {row {n}} other {column {n}}}.",
              argsFor(line),
            ),
            cells: line,
          };
      }
      const broken = signs.find(
        ({ cells, alike }) =>
          within(cells, yes | no) && alike === Boolean(cells & yes && cells & no),
      );
      return broken
        ? {
            outcome: sentence(
              "The sign at row {row}, column {column} would be broken.",
              whereIs(grid, broken.cells),
            ),
            cells: broken.cells,
          }
        : null;
    },
    supposing: (cell, holds) => [
      sentence(
        "Suppose that the outlined cell held a {mark, select, sun {sun} other {moon}}.",
        markOf(holds),
      ),
      put(!holds, 1),
    ],
    explain: {
      sign({ focus, holds }, [yes, no]) {
        const [{ cells, alike }] = signs.filter(
          (sign) => has(sign.cells, focus) && sign.cells & (yes | no),
        );
        const why = alike
          ? sentence(
              "The = sign makes the outlined cell match the highlighted {mark, select, sun {sun} other {moon}}.",
              markOf(holds),
            )
          : sentence(
              "The × sign makes the outlined cell differ from the highlighted {mark, select, sun {sun} other {moon}}.",
              markOf(!holds),
            );
        return placing(holds, cells ^ bit(focus), why, bit(focus));
      },
      noThree({ focus, holds }, state) {
        const [three] = threes.filter(
          (cells) => has(cells, focus) && within(cells ^ bit(focus), unlike(state, holds)),
        );
        const why = sentence(
          "Another {mark, select, sun {sun} other {moon}} would make three in a row with the highlighted two.",
          markOf(!holds),
        );
        return placing(holds, three ^ bit(focus), why, bit(focus));
      },
      halfFull({ facts, holds, about }, state) {
        const full = about & unlike(state, holds);
        const why = sentence(
          "{line, select, row {Row {n}} other {Column {n}}} already has its {mark, select, sun {{count, plural, one {# sun} other {# suns}}} other {{count, plural, one {# moon} other {# moons}}}}.",
          { ...lineOf(grid, about), ...markOf(!holds), count: bitCount(full) },
        );
        return placing(holds, full, why, facts);
      },
      twins({ focus, holds }, state) {
        const [{ pair, three }] = signs
          .filter(({ cells, alike }) => alike && has(cells, focus))
          .flatMap(({ cells: pair }) => threes.map((three) => ({ pair, three })))
          .filter(({ pair, three }) => within(pair, three) && three & unlike(state, holds));
        const why = sentence(
          "The outlined cells must match, and two {mark, select, sun {suns} other {moons}} would make three in a row with the highlighted one.",
          markOf(!holds),
        );
        return placing(holds, three ^ pair, why, pair);
      },
      wholeLine({ focus, holds, about }) {
        const args = { ...markOf(!holds), ...lineOf(grid, about), half: bitCount(about) / 2 };
        const why =
          grid.linksWithin(about) & (same | differ)
            ? sentence(
                "With a {mark, select, sun {sun} other {moon}} in the outlined cell, {line, select, row {row {n}} other {column {n}}} could not be filled with {half} of each, every sign obeyed and no three in a row.",
                args,
              )
            : sentence(
                "With a {mark, select, sun {sun} other {moon}} in the outlined cell, {line, select, row {row {n}} other {column {n}}} could not be filled with {half} of each and no three in a row.",
                args,
              );
        return placing(holds, about, why, bit(focus));
      },
    },
  };
}
