/** The player's streak, and the week that it runs through. */

/** @import { Session } from "../session.js" */
import { t } from "../../engine/core/messages.js";
import { addDays } from "../../engine/days.js";
import { catchUpOffer, streakRules } from "../../pages/parts/catch_up.js";
import { today, zoneNow } from "../../shared/clock.js";
import { html } from "../../shared/dom.js";
import { narrowWeekday } from "../../shared/format.js";
import { dailyResults } from "../../store/results.js";
import { streakDays } from "../../store/streaks.js";
import { createRow } from "./row.js";

const WEEK = [0, 1, 2, 3, 4, 5, 6];

export const playersStreak = () => streakDays(dailyResults(), Date.now(), zoneNow(), streakRules());

/** @param {number} count */
export const streakText = (count) =>
  t("{count, plural, one {#-day} other {#-day}} streak", { count });

/** @param {Session} session */
export function streakRow({ board }) {
  function select() {
    const { run, best, counted, mended } = playersStreak();
    if (!run.length) return null;
    const offer = catchUpOffer();
    // The last seven days; but a newcomer's week starts on their first, and shows what is ahead.
    const first = [addDays(today(), -6), counted[0]].sort()[1];
    const week = WEEK.map((place) => addDays(first, place)).map((day) => ({
      day,
      state: counted.includes(day) ? "kept" : day === offer?.day ? "at-stake" : "open",
      isToday: day === today(),
    }));
    const wasSaved = run.includes(`${board.date}`) && mended.includes(`${board.date}`);
    return { count: run.length, best, week, wasSaved };
  }
  return createRow("days-running", select, ({ count, best, week, wasSaved }) => ({
    fact: html("span", { "data-streak": count }, streakText(count)),
    aside: wasSaved ? t("You saved it!") : encouragement(count, best),
    picture: weekPicture(week),
  }));
}

/** @param {number} count @param {number} best */
function encouragement(count, best) {
  if (best > count) return t("Your longest is {count}", { count: best });
  return count > 1 ? t("Your longest yet") : t("Off to a good start");
}

/** @param {{day: string, state: string, isToday: boolean}[]} week */
function weekPicture(week) {
  const count = week.filter(({ state }) => state === "kept").length;
  const label = t("{count, plural, one {# day} other {# days}} of the last seven", { count });
  const days = week.map(({ day, state, isToday }) =>
    html("span", { class: isToday ? `${state} now` : state }, narrowWeekday(day)),
  );
  return html("div", { class: "week-dots", role: "img", "aria-label": label }, ...days);
}
