/** Ticks the solved ones among a board's links to the day's other boards. */

import { findAll } from "../../shared/dom.js";
import { resultsOn } from "../../store/day_results.js";
import { render } from "../../store/store.js";
import { markSolved } from "./links.js";

/** @param {string} day */
export function markSolvedChips(day) {
  render(
    () => resultsOn(day).map(({ game }) => game),
    (solved) => {
      for (const chip of findAll(".chips a"))
        markSolved(chip, solved.includes(`${chip.dataset.game}`));
    },
  );
}
