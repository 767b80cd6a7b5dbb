/** What a regular sees first on the home page: streaks, the last seven days, and how today stands. */

import { numeral, t } from "../../engine/core/messages.js";
import { addDays, isDay } from "../../engine/days.js";
import { today, zoneNow } from "../../shared/clock.js";
import { findAll, html, setText } from "../../shared/dom.js";
import { dayTitle, joinWithCommas, narrowWeekday } from "../../shared/format.js";
import { pageUrl } from "../../shared/site.js";
import { daysOffOf, progressByDay } from "../../store/day_results.js";
import { allResults } from "../../store/results.js";
import { render, subscribe } from "../../store/store.js";
import { streaks } from "../../store/streaks.js";
import { dayMark, progressText } from "./day_marks.js";
import { partOf } from "./day_tiles.js";
import { figure, showCount } from "./figures.js";

/** Builds the card round the streak and the countdown, which every release's template has. */
export function showHabit() {
  const figures = figure("countdown").closest("dl");
  const week = html("nav", { class: "recent-days", "aria-label": t("The last seven days") });
  const card = html("div", { class: "habit" }, week, html("p", { class: "day-score" }));
  figures?.replaceWith(card);
  if (figures) card.prepend(figures);

  subscribe(() => {
    const results = allResults();
    const { current, best } = streaks(results, Date.now(), zoneNow());
    showCount("streak", current);
    showCount("best-streak", best);
    card.hidden = !results.length;
  });
  render(recentDays, (days) => week.replaceChildren(...days.map(dayLink)));
}

function recentDays() {
  const progress = progressByDay();
  const days = [-6, -5, -4, -3, -2, -1, 0].map((away) => addDays(today(), away)).filter(isDay);
  return days.map((day) => ({ day, progress: progress.get(day) }));
}

/** @param {ReturnType<typeof recentDays>[number]} recent */
function dayLink({ day, progress }) {
  const label = joinWithCommas([dayTitle(day), progress ? progressText(progress) : false]);
  return html(
    "a",
    { href: pageUrl(`${day}/`) },
    html("span", { class: "unseen" }, label),
    html(
      "span",
      { "aria-hidden": true },
      html("b", {}, narrowWeekday(day)),
      dayMark(day, progress),
    ),
  );
}

/** Sums up the tiles, so call it once they show their results. */
export function showDayScore() {
  const [solved, total] = [".tile.solved", ".tile"].map((tiles) => findAll(tiles).length);
  const words =
    solved === total
      ? t("All done!")
      : solved
        ? progressText({ solved, total })
        : t("{count, plural, one {# board to play} other {# boards to play}}", { count: total });
  for (const line of findAll(".day-score")) setText(line, words);
}

/** Gives each tile its game's own streak, which passes over the days when that game does not run. */
export function showGameStreaks() {
  const results = allResults();
  for (const tile of findAll(".tile")) {
    const game = `${tile.dataset.game}`;
    const own = results.filter((result) => result.game === game);
    const count = streaks(own, Date.now(), zoneNow(), { isOff: daysOffOf(game) }).current;
    const label = t("{count, plural, one {# in a row} other {# in a row}}", { count });
    const mark = html("span", { role: "img", "aria-label": label, title: label }, numeral(count));
    partOf(tile, "tile-run").replaceChildren(count > 1 ? mark : "");
  }
}
