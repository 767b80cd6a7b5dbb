/** Queens, version 2: draw the day's figure, then move plots of the ground toward the level. */

/** @import { Attempt } from "../../engine/games/deduction/setting.js" */
/** @import { Form } from "./grammar.js" */
import { firstSuccess } from "../../engine/games/deduction/setting.js";
import { takingTurns } from "../../engine/games/deduction/turns.js";
import { formOf } from "./grammar.js";
import { Ground } from "./ground.js";
import { Plotter } from "./plotting.js";

// Many drawings leave no room for a queen in each region, which takes little time to find out.
const MOST_DRAWINGS = 20;
// With fewer, a figure would have too few boards.
const FEWEST_PLOTS = 2;

/** @param {number} seed @param {string} level */
export function generate(seed, level) {
  const form = formOf(seed, level);
  const draft = firstSuccess(takingTurns(attemptAt(form)), seed, form.size, level);
  return { ...draft, themes: { figure: form.theme } };
}

/** @param {Form} form @returns {Attempt} */
const attemptAt = (form) => (rng, grid, level) => {
  for (let drawing = 0; drawing < MOST_DRAWINGS; drawing++) {
    const ground = new Ground(grid, form.draw(rng, grid));
    const roomy = ground.figure.length && ground.homes.length >= FEWEST_PLOTS;
    const shortlist = roomy && ground.shortlist();
    if (!shortlist) continue;
    for (let search = 0; search < form.searches; search++) {
      const board = new Plotter(rng, ground, shortlist, level).search();
      if (board) return board;
    }
    break;
  }
  return null;
};
