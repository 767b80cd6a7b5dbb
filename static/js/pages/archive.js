/** The archive: a year's months as small calendars, with the days that the player has solved. */

import { numeral, t } from "../engine/core/messages.js";
import { dayAt, daysOf } from "../engine/days.js";
import { FIRST_DAY } from "../facts.js";
import { today } from "../shared/clock.js";
import { find, findAll, html, iconButton } from "../shared/dom.js";
import { pageUrl, previewing, query } from "../shared/site.js";
import { capitalized, columnDays, columnOf, monthTitle, narrowWeekday } from "../shared/format.js";
import { progressByDay } from "../store/day_results.js";
import { announce, dependOn, render, subscribe } from "../store/store.js";
import { isLocked } from "./parts/day_lock.js";
import { dayMark } from "./parts/day_marks.js";
import { addPreviewToLinks } from "./parts/links.js";

const FIRST_YEAR = Number(FIRST_DAY.slice(0, 4));

/** @param {string} month */
const yearOf = (month) => Number(month.slice(0, 4));

/** @param {number} count @returns {number[]} */
const upTo = (count) => [...Array(count).keys()];

export function start() {
  // The page lists the published months, and a project's own template may have dressed them.
  const cards = new Map(findAll("[data-month]").map((card) => [`${card.dataset.month}`, card]));
  const lastMonth = () =>
    [today().slice(0, 7), ...(previewing ? cards.keys() : [])].sort().at(-1) ?? "";
  const asked = Number(query.get("year"));
  /** With no year, the page shows the last twelve months. */
  const chosen = { year: asked >= FIRST_YEAR && asked <= yearOf(lastMonth()) ? asked | 0 : 0 };

  const years = html("div", { class: "years" });
  find(".page-head").after(yearPicker(chosen, yearOf(lastMonth())), years);
  for (const section of findAll(".year")) section.remove();

  function months() {
    dependOn(chosen);
    return monthsToShow(chosen.year, lastMonth());
  }
  /** @param {string} month */
  const cardOf = (month) => cards.get(month) ?? monthCard(month);
  render(months, (shown) => {
    years.replaceChildren(...yearSections(shown, cardOf));
    addPreviewToLinks();
  });
  subscribe(() => {
    dependOn(chosen);
    markDays();
  });
}

/** Newest first, and none after the last. @param {number} year @param {string} last */
function monthsToShow(year, last) {
  const [endYear, endMonth] = year ? [year, 12] : last.split("-").map(Number);
  return upTo(12)
    .map((back) => dayAt(Date.UTC(endYear, endMonth - 1 - back)).slice(0, 7))
    .filter((month) => month <= last && yearOf(month) >= FIRST_YEAR);
}

/** @param {{year: number}} chosen @param {number} lastYear */
function yearPicker(chosen, lastYear) {
  const years = upTo(lastYear - FIRST_YEAR + 1).map((back) => lastYear - back);
  const list = html(
    "select",
    { "aria-label": t("Year") },
    html("option", { value: 0 }, t("The last 12 months")),
    ...years.map((year) => html("option", { value: year }, numeral(year))),
  );
  list.onchange = () => choose(Number(list.value));
  const earlier = iconButton(t("Earlier year"), () => step(-1), "left");
  const later = iconButton(t("Later year"), () => step(1), "right");

  /** @param {number} by */
  function step(by) {
    const year = (chosen.year || lastYear) + by;
    choose(year > lastYear ? 0 : year);
    // A button that has just been disabled would drop the focus.
    if ((by < 0 ? earlier : later).disabled) list.focus();
  }

  /** @param {number} year */
  function choose(year) {
    chosen.year = year;
    announce(chosen);
    show();
    // So that Back from a month returns to this year.
    const address = new URL(location.href);
    if (year) address.searchParams.set("year", `${year}`);
    else address.searchParams.delete("year");
    history.replaceState(null, "", address);
  }

  function show() {
    list.value = `${chosen.year}`;
    [earlier.disabled, later.disabled] = [chosen.year === FIRST_YEAR, !chosen.year];
  }
  show();
  return html("div", { class: "year-picker" }, earlier, list, later);
}

/** @param {string[]} months @param {(month: string) => HTMLElement} cardOf */
const yearSections = (months, cardOf) =>
  [...new Set(months.map(yearOf))].map((year) =>
    html(
      "section",
      { class: "year" },
      html("h2", {}, numeral(year)),
      html(
        "ul",
        { class: "months" },
        ...months
          .filter((month) => yearOf(month) === year)
          .map((month) => cardOf(month).closest("li") ?? html("li", {}, cardOf(month))),
      ),
    ),
  );

/** @param {string} month One that was never published. */
const monthCard = (month) =>
  html(
    "a",
    { href: pageUrl(`${month}/`), "data-month": month },
    html("span", { class: "month-name" }, capitalized(monthTitle(month))),
    html("span", { class: "mosaic" }),
  );

function markDays() {
  const progress = progressByDay();
  for (const card of findAll("[data-month]")) {
    const days = daysOf(`${card.dataset.month}`);
    const heads = columnDays(days[7]).map((day) => html("b", {}, narrowWeekday(day)));
    const marks = days.map((day) => {
      const mark = dayMark(day, progress.get(day));
      mark.classList.toggle("upcoming", isLocked(day));
      return mark;
    });
    marks[0].style.gridColumn = `${columnOf(days[0]) + 1}`;
    const mosaic = card.querySelector(".mosaic");
    mosaic?.setAttribute("aria-hidden", "true");
    mosaic?.replaceChildren(...heads, ...marks);

    const count = days.filter((day) => progress.has(day)).length;
    const played = t("{count, plural, one {# day played} other {# days played}}", { count });
    card.querySelector(".month-count")?.remove();
    if (count) card.append(html("span", { class: "month-count" }, played));
  }
}
