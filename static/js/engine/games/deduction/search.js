/** Complete search, for what deduction cannot decide. */

/** @import { Puzzle, State } from "./puzzle.js" */
import { suppose } from "./solver.js";

/**
 * Count solutions as far as two: the first that is not `answer`, or 0 if none is found.
 * @param {Puzzle} puzzle @param {State} state @param {bigint} answer @param {number} mostSplits
 * @returns {bigint}
 */
export function rival(puzzle, state, answer, mostSplits) {
  let splits = 0;
  /** @param {State | null} current @returns {bigint} */
  const search = (current) => {
    if (!current) return 0n;
    if (!puzzle.undecided(current)) return current[0] === answer ? 0n : current[0];
    if (++splits > mostSplits) return 0n;
    const fact = puzzle.branch(current);
    return (
      search(suppose(puzzle, current, [fact, 0n])) || search(suppose(puzzle, current, [0n, fact]))
    );
  };
  return search(state);
}
