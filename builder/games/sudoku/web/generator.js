/** Sudoku, version 1: fill the grid, then thin its givens symmetrically until it needs its level. */

/** @import { Rng } from "../../engine/core/rng.js" */
/** @import { Attempt } from "../../engine/games/deduction/setting.js" */
import { bitCount, maskOf, range, union } from "../../engine/core/grid.js";
import { numberTable } from "../../engine/games/deduction/cover.js";
import { rival } from "../../engine/games/deduction/search.js";
import { QUICK_SEARCH, firstSuccess } from "../../engine/games/deduction/setting.js";
import { firstRungs, thirdRung } from "../../engine/games/deduction/solver.js";
import { takingTurns } from "../../engine/games/deduction/turns.js";
import { BOX_OF, GRID, STACK } from "./geometry.js";
import { Sudoku } from "./rules.js";

/** @type {Record<string, number>} */
const MOST_GIVENS = { easy: 37, medium: 32, hard: 32 };
const SYMMETRIES = ["half-turn", "half-turn", "half-turn", "left-right", "diagonal"];
// So many groups of givens can nearly always go at once.
const FIRST_GROUPS = 14;
// When no given can go, a few come back and the others are tried again, for this many rounds.
const ROUNDS = 30;
const GROUPS_RESTORED = 3;
const MOST_STEPS = 1000;

/** @param {number} seed @param {string} level */
export function generate(seed, level) {
  if (!MOST_GIVENS[level]) throw new RangeError(`Unknown level: ${level}`);
  return firstSuccess(takingTurns(attempt), seed, GRID.rows, level);
}

/** @type {Attempt} */
function attempt(rng, _grid, level) {
  const answer = filled(rng);
  if (!answer) return null;
  const symmetry = rng.choice(SYMMETRIES);
  const orbits = new Set(range(GRID.size).map((cell) => GRID.orbit(cell, symmetry)));
  let groups = rng.shuffled([...orbits].map((orbit) => (orbit * STACK) & answer));
  const grade = grader(answer, level);
  let givens = answer;
  let trials = [union(groups.slice(0, FIRST_GROUPS)), ...groups];
  for (let round = 0; round < ROUNDS; round++) {
    for (const group of trials) {
      const reached = givens & group && grade(givens ^ group);
      if (reached) givens ^= group;
      if (reached === level && bitCount(givens) <= MOST_GIVENS[level]) {
        const clues = { givens: numberTable(GRID, givens) };
        return { clues, solution: { grid: numberTable(GRID, answer) } };
      }
    }
    groups = rng.shuffled(groups);
    const restored = groups.filter((group) => !(givens & group)).slice(0, GROUPS_RESTORED);
    trials = [...groups.filter((group) => givens & group), ...restored];
    givens |= union(restored);
  }
  return null;
}

/**
 * Grades sets of one grid's givens, and learns from each failure how to refuse others.
 * @param {bigint} answer @param {string} ceiling @returns {(givens: bigint) => string | null}
 */
function grader(answer, ceiling) {
  /** @type {bigint[]} Deduction cannot finish without a given from each of these. */
  const needed = [];
  return (givens) => {
    if (!needed.every((facts) => givens & facts)) return null;
    const puzzle = new Sudoku(givens);
    let { level, state } = firstRungs(puzzle, "easy");
    if (level || ceiling === "easy") return level;
    const other = rival(puzzle, state, answer, QUICK_SEARCH);
    if (!other) {
      puzzle.start = state;
      ({ level, state } = firstRungs(puzzle, ceiling));
      if (!level && ceiling === "hard") ({ level, state } = thirdRung(puzzle, state, answer));
    }
    if (!level) needed.push(answer & ~(other || state[0]));
    return level;
  };
}

/** @param {number} cell */
const housesOf = (cell) => [BOX_OF[cell], 9 + Math.floor(cell / 9), 18 + (cell % 9)];

/**
 * The facts of a full grid, found cell by cell with backtracking; none if that takes too long.
 * @param {Rng} rng
 */
function filled(rng) {
  // For each house, a bit for every number that it holds.
  const held = Array(27).fill(0);
  /** @type {number[]} */
  const numbers = [];
  /** @type {number[][]} */
  const untried = [];
  for (let step = 0; step < MOST_STEPS; step++) {
    let cell = numbers.length;
    if (cell === GRID.size) return maskOf(numbers.map((number, at) => number * GRID.size + at));
    if (untried.length === cell) {
      const used = housesOf(cell).reduce((all, house) => all | held[house], 0);
      untried.push(rng.shuffled(range(9).filter((number) => !((used >> number) & 1))));
    }
    let number = untried[cell].pop();
    if (number === undefined) {
      untried.pop();
      [cell, number] = [cell - 1, Number(numbers.pop())];
    } else numbers.push(number);
    for (const house of housesOf(cell)) held[house] ^= 1 << number;
  }
  return 0n;
}
