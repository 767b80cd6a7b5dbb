/** Moves plots about the ground: first toward one solution, then toward the level. */

/** @import { Rng } from "../../engine/core/rng.js" */
/** @import { Ground } from "./ground.js" */
/** @import { Shortlist } from "./shortlist.js" */
import { bitCount, union } from "../../engine/core/grid.js";
import { follow, sound, suppose, thirdRung, wave } from "../../engine/games/deduction/solver.js";
import { Queens } from "./rules.js";

/** @type {Record<string, number>} */
const LARGEST_PLOT = { easy: 8, medium: 14, hard: 10 };
const LARGEST_REGION_PERCENT = 60;
const MOST_MOVES = 60;
// A search ends when this many moves in a row bring it no nearer.
const PATIENCE = 7;
// About how many sites a plot is tried on, when it is first set down and when it moves.
const FIRST_SITES = 6;
const SITES_A_MOVE = 50;
const GRADED_A_MOVE = 2;
// After so many boards of the wrong level, a fresh start does better.
const MOST_GRADED = 9;

/** One search, from a random start. */
export class Plotter {
  /** @type {Set<string>} */
  #graded = new Set();
  // How near the search has come: by the fewest solutions, and then by the best score.
  #fewest = Infinity;
  #best = -Infinity;
  #idle = 0;

  /** @param {Rng} rng @param {Ground} ground @param {Shortlist} shortlist @param {string} level */
  constructor(rng, ground, shortlist, level) {
    this.rng = rng;
    this.ground = ground;
    this.shortlist = shortlist;
    this.level = level;
    /** For each field. A site that turns out to part its field is struck off. */
    this.sites = ground.fields.map((_, home) =>
      ground.homes.includes(home) ? ground.sites(home, LARGEST_PLOT[level], level === "hard") : [],
    );
    this.plots = ground.homes.map(() => 0n);
  }

  search() {
    const { plots } = this;
    for (let number = 1; number < plots.length; number++) {
      const [offer] = this.#offers(number, FIRST_SITES, false);
      if (!offer) return null;
      plots[number] = offer.site;
    }
    for (let move = 0; move < MOST_MOVES; move++) {
      this.#idle++;
      const board = this.#move(move % plots.length);
      const spent = this.#idle >= PATIENCE || this.#graded.size >= MOST_GRADED;
      if (board || !plots[0] || spent) return board;
    }
    return null;
  }

  /**
   * Put one plot on the best site offered. The board, if that makes one of the level.
   * @param {number} number
   */
  #move(number) {
    let graded = 0;
    for (const { site, solutions, count } of this.#offers(number, SITES_A_MOVE, true)) {
      if (count < this.#fewest) [this.#fewest, this.#idle] = [count, 0];
      if (count > 1) {
        // Even a worse site is taken, to get off a plateau; but one solution is kept.
        if (this.#fewest > 1) this.plots[number] = site;
        break;
      }
      const plots = this.plots.map((plot, other) => (other === number ? site : plot));
      if (this.#graded.has(plots.join())) continue;
      this.#graded.add(plots.join());
      const [grid, regions] = [this.ground.grid, this.ground.regions(plots)];
      const [puzzle, answer] = [new Queens(grid, regions), this.shortlist.queens(solutions)];
      const { reached, score } = scored(puzzle, answer, this.level);
      const largest = Math.max(...regions.map(bitCount));
      if (reached === this.level && 100 * largest <= LARGEST_REGION_PERCENT * grid.size) {
        return { clues: { regions: grid.numbered(regions) }, solution: puzzle.solution(answer) };
      }
      if (score > this.#best) [this.#best, this.#idle] = [score, 0];
      if (score === this.#best) this.plots[number] = site;
      if (++graded === GRADED_A_MOVE) break;
    }
    return null;
  }

  /**
   * A sample of new sites for a plot, with their solutions; if ranked, the fewest first.
   * @param {number} number @param {number} sampleSize @param {boolean} ranked
   */
  *#offers(number, sampleSize, ranked) {
    const { grid, homes, fields } = this.ground;
    const { alone, everything } = this.shortlist;
    const others = this.plots.filter((plot, other) => plot && other !== number);
    const taken = union(others);
    const allowed = others.reduce((all, plot) => all & alone(plot), everything);
    const known = this.sites[homes[number]];
    const sites = known.filter((site) => !(site & taken) && site !== this.plots[number]);
    const [start, stride] = [
      this.rng.below(sites.length || 1),
      Math.floor(sites.length / sampleSize) + 1,
    ];
    const offers = [...sites.slice(start), ...sites.slice(0, start)]
      .filter((_, place) => place % stride === 0)
      .map((site) => {
        const solutions = allowed & alone(site);
        return { site, solutions, count: bitCount(solutions) };
      })
      .filter(({ count }) => count);
    if (ranked) offers.sort((one, other) => one.count - other.count);
    for (const offer of offers) {
      const rest = fields[homes[number]] & ~(taken | offer.site);
      if (bitCount(rest) > 1 && grid.connected(offer.site) && grid.connected(rest)) yield offer;
      else known.splice(known.indexOf(offer.site), 1);
    }
  }
}

/**
 * The level that a board reaches, and a score that rises as it nears the one wanted. Toward easy,
 * that is how little the direct rules leave. Toward the others, it is how much is still open each
 * time that a pattern is needed, with the later pattern counting for more.
 * @param {Queens} puzzle @param {bigint} answer @param {string} level
 */
function scored(puzzle, answer, level) {
  let [state, effort] = [sound(follow(puzzle, puzzle.start)), 0];
  // What was undecided when each pattern last looked. At first, every open fact counts as changed.
  const seen = puzzle.patterns.map(() => 0n);
  for (let undecided; (undecided = puzzle.undecided(state));) {
    if (level === "easy") return { reached: null, score: -bitCount(undecided) };
    let [ruledOut, place] = [0n, -1];
    while (!ruledOut && ++place < seen.length) {
      const changed = seen[place] ^ undecided;
      seen[place] = undecided;
      ruledOut = wave(puzzle, state, changed, [puzzle.patterns[place]])[1] & undecided;
    }
    if (!ruledOut) {
      const reached = level === "hard" ? thirdRung(puzzle, state, answer).level : null;
      return { reached, score: effort };
    }
    effort += (1 + 2 * place) * bitCount(undecided);
    state = sound(suppose(puzzle, state, [0n, ruledOut]));
  }
  return { reached: effort ? "medium" : "easy", score: effort };
}
