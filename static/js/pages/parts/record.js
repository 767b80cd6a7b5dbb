/** The home page's record of all that the player has solved. It shows no row of zeros. */

/** @import { Outcome } from "../../store/ranking.js" */
import { numeral } from "../../engine/core/messages.js";
import { findAll, html, setText } from "../../shared/dom.js";
import { byRank, rankingOf, scoreParts } from "../../store/ranking.js";
import { median } from "../../store/result_format.js";
import { allResults } from "../../store/results.js";
import { showCount } from "./figures.js";

export function showRecord() {
  const results = allResults();
  const dailies = results.filter(({ mode }) => mode === "daily");
  showCount("solved", dailies.length);
  showCount("days", new Set(dailies.map(({ begun }) => begun)).size);
  showCount("practice", results.length - dailies.length);
  for (const part of findAll(".record :is(h2, .figures)")) part.hidden = !results.length;
  for (const table of findAll(".record table")) table.hidden = !dailies.length;
  for (const row of findAll(".record tbody tr")) {
    const game = row.dataset.game ?? "";
    const solves = dailies.filter((result) => result.game === game).sort(byRank(game));
    const [count, leading, typical] = findAll("td", row);
    row.hidden = !solves.length;
    setText(count, numeral(solves.length));
    leading.replaceChildren(...(solves.length ? scoreLines(game, solves[0]) : []));
    typical.replaceChildren(...(solves.length ? scoreLines(game, medianOf(game, solves)) : []));
  }
}

/** A line for each measure, so that a phone's narrow column parts no count from its word. @param {string} game @param {Outcome} outcome */
const scoreLines = (game, outcome) =>
  scoreParts(game, outcome).map((part) => html("div", {}, part));

/** The median of each measure. @param {string} game @param {Outcome[]} outcomes At least one. @returns {Outcome} */
function medianOf(game, outcomes) {
  /** @param {string} measure */
  const middle = (measure) =>
    median(outcomes.map((outcome) => outcome[measure] ?? 0).sort((one, other) => one - other));
  return /** @type {Outcome} */ (
    Object.fromEntries(rankingOf(game).map((measure) => [measure, middle(measure)]))
  );
}
