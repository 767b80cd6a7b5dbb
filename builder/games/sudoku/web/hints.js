/** Hints for Sudoku, each of which names its technique. A position has `grid`: null, or a number. */

/** @import { Sentence } from "../../engine/core/messages.js" */
/** @import { Guide, Wording } from "../../engine/games/deduction/guide.js" */
/** @import { Step } from "../../engine/games/deduction/planning.js" */
/** @import { State } from "../../engine/games/deduction/puzzle.js" */
import { bit, bitCount, bits, maskOf, range, union } from "../../engine/core/grid.js";
import { sentence } from "../../engine/core/messages.js";
import { numberFacts } from "../../engine/games/deduction/cover.js";
import { lineOf, linesMet, whereIs } from "../../engine/games/deduction/guide.js";
import { numberGuide, ruleOut, writeIn } from "../../engine/games/deduction/number_hints.js";
import { BOXES, GRID, HOUSES, STACK } from "./geometry.js";
import { Sudoku } from "./rules.js";

// prettier-ignore
const BOX_LABELS = [
  "topLeft", "topMiddle", "topRight",
  "middleLeft", "centre", "middleRight",
  "bottomLeft", "bottomMiddle", "bottomRight",
];

/** @param {bigint} cells @returns {bigint} The first house that holds them all, if any does. */
const houseOf = (cells) => HOUSES.find((house) => (house & cells) === cells) ?? 0n;

/** The house that holds these cells, as a sentence's arguments. @param {bigint} cells */
function houseArgs(cells) {
  const box = BOXES.indexOf(houseOf(cells));
  if (box >= 0) return { house: BOX_LABELS[box], n: box + 1 };
  const { line, n } = lineOf(GRID, cells);
  return { house: line, n };
}

/** @param {bigint} lines Whole rows, or whole columns. */
const areRows = (lines) => GRID.rowMasks.some((row) => (row & lines) === row);

/** @param {any} board @param {any} position @returns {Guide} */
export function guideTo({ clues }, position) {
  const givens = clues.givens.flat();
  const puzzle = new Sudoku(numberFacts(GRID, givens));
  const { numbersOf, clashingWith, ...shared } = numberGuide(puzzle, givens, position, {
    tooLarge: () => sentence("A cell holds only 1 to 9."),
    clash: (cells, number) =>
      sentence(
        "There would be two {number}s in {house, select, row {row {n}} column {column {n}} topLeft {the top left box} topMiddle {the top middle box} topRight {the top right box} middleLeft {the middle left box} centre {the centre box} middleRight {the middle right box} bottomLeft {the bottom left box} bottomMiddle {the bottom middle box} other {the bottom right box}}.",
        { ...houseArgs(cells), number },
      ),
    noPlace: (cells, number) =>
      sentence(
        "There would be no place for the {number} of {house, select, row {row {n}} column {column {n}} topLeft {the top left box} topMiddle {the top middle box} topRight {the top right box} middleLeft {the middle left box} centre {the centre box} middleRight {the middle right box} bottomLeft {the bottom left box} bottomMiddle {the bottom middle box} other {the bottom right box}}.",
        { ...houseArgs(cells), number },
      ),
  });
  const entries = position.grid.flat();
  const filled = maskOf(range(GRID.size).filter((cell) => entries[cell]));
  const { cellsOf } = shared;

  /** @param {bigint} facts Of one number. @param {bigint} because @param {Sentence} why */
  const rulingOut = (facts, because, why) => ({
    facts,
    because,
    sentences: [why, ruleOut(numbersOf(facts)[0], bitCount(facts))],
  });

  /**
   * Numbers on the board that between them rule these facts out, the most telling first.
   * @param {bigint} facts @param {bigint} yes
   */
  function blockers(facts, yes) {
    let [chosen, left] = [0n, facts & clashingWith(yes)];
    const struck = facts ^ left;
    while (left) {
      const reach = (/** @type {number} */ fact) => bitCount(puzzle.conflicts[fact] & left);
      const [best] = bits(yes).sort((one, other) => reach(other) - reach(one));
      chosen |= bit(best);
      left &= ~puzzle.conflicts[best];
    }
    return { cells: cellsOf(chosen), cause: !struck ? "numbers" : chosen ? "both" : "steps" };
  }

  /** @param {"pair" | "triple"} size @returns {(step: Step, state: State) => Wording} */
  const naked =
    (size) =>
    ({ facts, about }, [, no]) => ({
      facts,
      because: cellsOf(about),
      sentences: [
        sentence(
          "{size, select, pair {Naked pair} other {Naked triple}}: the highlighted cells can hold only {numbers}, which uses those numbers up in {house, select, row {row {n}} column {column {n}} topLeft {the top left box} topMiddle {the top middle box} topRight {the top right box} middleLeft {the middle left box} centre {the centre box} middleRight {the middle right box} bottomLeft {the bottom left box} bottomMiddle {the bottom middle box} other {the bottom right box}}.",
          { size, numbers: numbersOf(about & ~no), ...houseArgs(cellsOf(about | facts)) },
        ),
        sentence(
          "Rule out {numbers} in {count, plural, one {the outlined cell} other {the outlined cells}}.",
          { numbers: numbersOf(facts), count: bitCount(cellsOf(facts)) },
        ),
      ],
    });

  /** @param {"pair" | "triple"} size @returns {(step: Step, state: State) => Wording} */
  const hidden =
    (size) =>
    ({ facts, about }, [, no]) => ({
      facts,
      because: cellsOf(about),
      targets: cellsOf(about & ~no),
      sentences: [
        sentence(
          "{size, select, pair {Hidden pair} other {Hidden triple}}: in {house, select, row {row {n}} column {column {n}} topLeft {the top left box} topMiddle {the top middle box} topRight {the top right box} middleLeft {the middle left box} centre {the centre box} middleRight {the middle right box} bottomLeft {the bottom left box} bottomMiddle {the bottom middle box} other {the bottom right box}}, {numbers} fit only in the outlined cells. Rule out every other number there.",
          { size, numbers: numbersOf(about), ...houseArgs(cellsOf(about)) },
        ),
      ],
    });

  /** The lines in which one number has few places. @param {bigint} about @param {bigint} places */
  const spanOf = (about, places) => ({
    number: numbersOf(about)[0],
    lines: areRows(cellsOf(about)) ? "rows" : "columns",
    rows: linesMet(places, GRID.rowMasks),
    columns: linesMet(places, GRID.colMasks),
  });

  /** @param {"xWing" | "swordfish"} kind @returns {(step: Step, state: State) => Wording} */
  const fish =
    (kind) =>
    ({ facts, about }, [, no]) => {
      const places = cellsOf(about & ~no);
      const why = sentence(
        "{kind, select, xWing {X-Wing} other {Swordfish}}: the {number}s of {lines, select, rows {rows {rows}} other {columns {columns}}} have to go in the highlighted cells, which uses up the {number}s of {lines, select, rows {columns {columns}} other {rows {rows}}}.",
        { kind, ...spanOf(about, places) },
      );
      return rulingOut(facts, places, why);
    };

  /** @param {number} size How many candidates the pivot has. @returns {(step: Step, state: State) => Wording} */
  const wing =
    (size) =>
    ({ facts, about }, [, no]) => {
      const [cells, [number]] = [cellsOf(about), numbersOf(facts)];
      /** @param {number} cell */
      const optionsIn = (cell) => numbersOf((STACK << BigInt(cell)) & ~no);
      const [pivot] = bits(cells).filter((cell) =>
        size === 2 ? !optionsIn(cell).includes(number) : optionsIn(cell).length === size,
      );
      const [[first, second, third], where] = [optionsIn(pivot), whereIs(GRID, bit(pivot))];
      const choice =
        size === 2
          ? sentence("XY-Wing: row {row}, column {column} is {first} or {second}.", {
              ...where,
              first,
              second,
            })
          : sentence("XYZ-Wing: row {row}, column {column} is {first}, {second} or {third}.", {
              ...where,
              first,
              second,
              third,
            });
      const cases = bits(cells ^ bit(pivot)).map((cell) => {
        const [option] = optionsIn(cell).filter((each) => each !== number);
        return sentence("Writing {option} there puts {number} at row {row}, column {column}.", {
          option,
          ...whereIs(GRID, bit(cell)),
          number,
        });
      });
      const conclusion = sentence(
        "Rule out {number} in {count, plural, one {the outlined cell, which sees} other {the outlined cells, which see}} that {number} wherever it is.",
        { number, count: bitCount(facts) },
      );
      return { facts, because: cells, sentences: [choice, ...cases, conclusion] };
    };

  return {
    ...shared,
    // A box is easier to scan than a line, and a house with few gaps than one with many.
    effort: ({ about, holds }) =>
      holds
        ? bitCount(cellsOf(about) & ~filled) - (BOXES.includes(cellsOf(about)) ? 3 : 0)
        : bitCount(about),
    explain: {
      hiddenSingle({ focus, about }, [yes]) {
        const [house, [number]] = [cellsOf(about), numbersOf(about)];
        const args = { ...houseArgs(house), number };
        const others = (about ^ bit(focus)) & ~(cellsOf(yes) * STACK);
        if (!others) {
          const why = sentence(
            "Full house: {house, select, row {row {n}} column {column {n}} topLeft {the top left box} topMiddle {the top middle box} topRight {the top right box} middleLeft {the middle left box} centre {the centre box} middleRight {the middle right box} bottomLeft {the bottom left box} bottomMiddle {the bottom middle box} other {the bottom right box}} lacks only its {number}.",
            args,
          );
          return { because: house, sentences: [why, writeIn(number)] };
        }
        const { cells, cause } = blockers(others, yes);
        const why = sentence(
          "Hidden single: because of {cause, select, numbers {the highlighted {count, plural, one {{number}} other {{number}s}}} steps {earlier steps} other {the highlighted {count, plural, one {{number}} other {{number}s}} and earlier steps}}, {house, select, row {row {n}} column {column {n}} topLeft {the top left box} topMiddle {the top middle box} topRight {the top right box} middleLeft {the middle left box} centre {the centre box} middleRight {the middle right box} bottomLeft {the bottom left box} bottomMiddle {the bottom middle box} other {the bottom right box}} has only one place for its {number}.",
          { ...args, cause, count: bitCount(cells) },
        );
        return { because: cells | house, sentences: [why, writeIn(number)] };
      },
      nakedSingle({ focus, about }, [yes]) {
        const { cells, cause } = blockers(about ^ bit(focus), yes);
        const why = sentence(
          "Naked single: {cause, select, numbers {the highlighted numbers} steps {earlier steps} other {the highlighted numbers and earlier steps}} rule out everything but {number} in the outlined cell. Write {number} there.",
          { cause, number: numbersOf(bit(focus))[0] },
        );
        return { because: cells, sentences: [why] };
      },
      pointing({ facts, about }, [, no]) {
        const places = cellsOf(about & ~no);
        const why = sentence(
          "Pointing: the {number} of the {box, select, topLeft {top left} topMiddle {top middle} topRight {top right} middleLeft {middle left} centre {centre} middleRight {middle right} bottomLeft {bottom left} bottomMiddle {bottom middle} other {bottom right}} box has to go in a highlighted cell, which also makes it the {number} of {line, select, row {row {n}} other {column {n}}}.",
          {
            number: numbersOf(about)[0],
            box: houseArgs(cellsOf(about)).house,
            ...lineOf(GRID, places | cellsOf(facts)),
          },
        );
        return rulingOut(facts, places, why);
      },
      claiming({ facts, about }, [, no]) {
        const places = cellsOf(about & ~no);
        const why = sentence(
          "Claiming: the {number} of {line, select, row {row {n}} other {column {n}}} has to go in a highlighted cell, which also makes it the {number} of the {box, select, topLeft {top left} topMiddle {top middle} topRight {top right} middleLeft {middle left} centre {centre} middleRight {middle right} bottomLeft {bottom left} bottomMiddle {bottom middle} other {bottom right}} box.",
          {
            number: numbersOf(about)[0],
            box: houseArgs(places | cellsOf(facts)).house,
            ...lineOf(GRID, cellsOf(about)),
          },
        );
        return rulingOut(facts, places, why);
      },
      nakedPair: naked("pair"),
      hiddenPair: hidden("pair"),
      nakedTriple: naked("triple"),
      hiddenTriple: hidden("triple"),
      xWing: fish("xWing"),
      swordfish: fish("swordfish"),
      skyscraper({ facts, about }, [, no]) {
        const places = cellsOf(about & ~no);
        const span = spanOf(about, places);
        const sharedLines = (span.lines === "rows" ? GRID.colMasks : GRID.rowMasks).filter(
          (line) => bitCount(line & places) > 1,
        );
        const why = sentence(
          "Skyscraper: the {number}s of {lines, select, rows {rows {rows}} other {columns {columns}}} have to go in highlighted cells and cannot both be in {line, select, row {row {n}} other {column {n}}}, so one of the other two cells is {number}. Rule out {number} in {count, plural, one {the outlined cell, which sees} other {the outlined cells, which see}} them both.",
          { ...span, ...lineOf(GRID, union(sharedLines)), count: bitCount(facts) },
        );
        return { facts, because: places, sentences: [why] };
      },
      xyWing: wing(2),
      xyzWing: wing(3),
    },
  };
}
