/** Finds the solution of a board of paths by SAT, with the model of builder/solve/path_sat.py. */

/** @import { LinkPuzzle } from "./links.js" */
/** @import { State } from "./puzzle.js" */
import { bits, has, lowest, maskOf, range } from "../../core/grid.js";
import { Learner } from "./learning.js";

// With more, saying that a cell has just one colour takes more clauses than it saves work.
const MOST_EXCLUSIVE_COLOURS = 32;
const [U_TURN, LOOP] = [3, 4];

/** @template T @param {T[]} items @param {number} size @returns {T[][]} */
const groups = (items, size) =>
  size > 0
    ? items.flatMap((item, at) =>
        groups(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]),
      )
    : [[]];

/** @param {bigint} links Variable `link + 1` is that the link is drawn. */
const variables = (links) => bits(links).map((link) => link + 1);

/** @param {number[]} literals */
const negated = (literals) => literals.map((literal) => -literal);

/**
 * A setter's solution seldom has a U-turn, and is far quicker to find on that guess.
 * @param {LinkPuzzle} puzzle @param {State} state @returns {bigint | null} A solution's links.
 */
export const linkSolution = (puzzle, state) =>
  solved(puzzle, state, U_TURN) ?? solved(puzzle, state, LOOP);

/**
 * @param {LinkPuzzle} puzzle @param {State} state
 * @param {number} tooMany Of the four links round a corner.
 */
function solved(puzzle, state, tooMany) {
  const { grid, terminals } = puzzle;
  const solver = modelled(puzzle, state);
  for (const cell of bits(grid.eastLinks & (grid.cells >> grid.down))) {
    const ring = grid.linksWithin(maskOf([0, 1, grid.cols, grid.cols + 1].map((to) => cell + to)));
    for (const group of groups(variables(ring), tooMany)) solver.add(negated(group));
  }
  while (solver.solve()) {
    const drawn = maskOf(bits(puzzle.facts).filter((link) => solver.holds(link + 1)));
    let adrift = grid.cells ^ grid.flood(terminals, drawn);
    if (!adrift) return drawn;
    for (let loop; adrift; adrift ^= loop) {
      loop = grid.flood(adrift & -adrift, drawn);
      solver.add(variables(grid.linksTouching(loop) ^ grid.linksWithin(loop)));
    }
  }
  return null;
}

/** All of the rules but that against loops. @param {LinkPuzzle} puzzle @param {State} state */
function modelled({ grid, labels, labelStep, terminals }, [yes, no]) {
  const colours = range(Math.max(...labels) - labelStep).map((colour) => colour + 1);
  const solver = new Learner(grid.size * (2 + colours.length));
  /** @param {number} cell @param {number} colour */
  const painted = (cell, colour) => 2 * grid.size + cell * colours.length + colour;
  /** Colour k runs from label k to the next. @param {number} cell @param {number} colour */
  const meets = (cell, colour) => [colour, colour + labelStep].includes(labels[cell]);

  for (const literal of [...variables(yes), ...negated(variables(no))]) solver.add([literal]);
  for (const cell of range(grid.size)) {
    const exits = grid.exits[cell]
      .filter(({ link }) => !(link & no))
      .map(({ other, link }) => ({ other, drawn: lowest(link) + 1 }));
    const [own, needed] = [exits.map(({ drawn }) => drawn), has(terminals, cell) ? 1 : 2];
    for (const group of groups(own, needed + 1)) solver.add(negated(group));
    for (const group of groups(own, own.length - needed + 1)) solver.add(group);

    const paints = colours.map((colour) => painted(cell, colour));
    if (!labels[cell]) solver.add(paints);
    if (!labels[cell] && colours.length <= MOST_EXCLUSIVE_COLOURS)
      for (const pair of groups(paints, 2)) solver.add(negated(pair));
    for (const { other, drawn } of exits) {
      if (labels[other]) {
        if (labels[cell] && Math.abs(labels[cell] - labels[other]) !== labelStep)
          solver.add([-drawn]);
        continue;
      }
      for (const colour of colours) {
        if (!labels[cell]) solver.add([-drawn, -painted(cell, colour), painted(other, colour)]);
        else if (!meets(cell, colour)) solver.add([-drawn, -painted(other, colour)]);
      }
    }
    // A line leaves a label in another colour than it came.
    for (const colour of colours.filter((colour) => meets(cell, colour))) {
      const able = exits.filter(({ other }) => !labels[other] || meets(other, colour));
      for (const pair of groups(able, 2)) {
        solver.add(
          pair.flatMap(({ other, drawn }) =>
            labels[other] ? -drawn : [-drawn, -painted(other, colour)],
          ),
        );
      }
    }
  }
  return solver;
}
