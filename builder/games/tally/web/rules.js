/** Tally: keep or strike each number, so that the kept ones reach every line's target. */

/** @import { Grid } from "../../engine/core/grid.js" */
/** @import { Rule, State } from "../../engine/games/deduction/puzzle.js" */
import { bit, bits, sum } from "../../engine/core/grid.js";
import { BROKEN, EVERYTHING, Puzzle } from "../../engine/games/deduction/puzzle.js";

/** A row or column. */
export class Line {
  /** @param {bigint} cells @param {number[]} values @param {number} target */
  constructor(cells, values, target) {
    this.cells = cells;
    this.entries = bits(cells).map((cell, place) => ({ cell: bit(cell), value: values[place] }));
    this.target = target;
    // Kept numbers add up to the target just as struck ones add up to what is left over.
    this.surplus = sum(values) - target;
  }

  /** @param {bigint} chosen */
  total(chosen) {
    let total = 0;
    for (const { cell, value } of this.entries) if (cell & chosen) total += value;
    return total;
  }

  /**
   * The other cells that would take the chosen ones past a limit; all facts if they are past it.
   * @param {bigint} chosen @param {number} limit
   */
  exceeding(chosen, limit) {
    const room = limit - this.total(chosen);
    let found = 0n;
    for (const { cell, value } of this.entries) if (value > room) found |= cell;
    return room < 0 ? EVERYTHING : found & ~chosen;
  }

  /**
   * These decisions, and those that every way to reach the target shares.
   * @param {bigint} kept @param {bigint} struck @returns {State}
   */
  agreed(kept, struck) {
    const decided = kept | struck;
    const free = this.entries.filter(({ cell }) => !(cell & decided));
    // Sets of sums are masks: those the earlier numbers make, and those the later ones finish.
    const made = [1n];
    free.forEach(({ value }, place) => made.push(made[place] | (made[place] << BigInt(value))));
    let finishing = bit(this.target - this.total(kept));
    if (!(made[free.length] & finishing)) return BROKEN;
    for (let place = free.length - 1; place >= 0; place--) {
      const value = BigInt(free[place].value);
      if (!(made[place] & finishing)) kept |= free[place].cell;
      else if (!((made[place] << value) & finishing)) struck |= free[place].cell;
      finishing |= finishing >> value;
    }
    return [kept, struck];
  }
}

/** @type {Rule<Tally>} A number that would take its line past the target is struck. */
export function tooBig(puzzle, yes, no, changed, found) {
  for (const line of puzzle.lines) {
    const struck = line.cells & changed && line.exceeding(yes, line.target);
    if (struck === EVERYTHING) return found(...BROKEN);
    found(0n, struck, line.cells);
  }
}

/** @type {Rule<Tally>} A number without which its line falls short of the target is kept. */
export function indispensable(puzzle, yes, no, changed, found) {
  for (const line of puzzle.lines) {
    const kept = line.cells & changed && line.exceeding(no, line.surplus);
    if (kept === EVERYTHING) return found(...BROKEN);
    found(kept, 0n, line.cells);
  }
}

/**
 * A number is kept if every way to reach its line's target uses it, and struck if none does.
 * @type {Rule<Tally>}
 */
export function everySum(puzzle, yes, no, changed, found) {
  for (const line of puzzle.lines) {
    if (line.cells & changed) found(...line.agreed(yes, no), line.cells);
  }
}

/** A fact is that a cell's number is kept. Targets are the rows' and then the columns'. */
export class Tally extends Puzzle {
  /** @type {Rule[]} */
  direct = [tooBig, indispensable];
  /** @type {Rule[]} */
  patterns = [everySum];
  // One move can settle a whole row and column, so most of what follows is beside the point.
  foresight = 12;

  /** @param {Grid} grid @param {number[]} values @param {number[]} targets */
  constructor(grid, values, targets) {
    super(grid, grid.cells);
    this.lines = grid
      .linesOf(values)
      .map((numbers, line) => new Line(grid.lines[line], numbers, targets[line]));
  }
}
