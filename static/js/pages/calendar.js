/** A month's calendar. Every day that is due plays, whether or not it was published. */

/** @import { Lineup } from "./parts/day_tiles.js" */
/** @import { DayProgress } from "../store/day_results.js" */
import { numeral, t } from "../engine/core/messages.js";
import { addDays, daysOf } from "../engine/days.js";
import { Schedule } from "../engine/schedule.js";
import { FIRST_DAY, LAST_DAY } from "../facts.js";
import { today } from "../shared/clock.js";
import { find, findAll, html } from "../shared/dom.js";
import { HOME, ROOT, catalogue, gameTitle, isPublished, pageUrl } from "../shared/site.js";
import {
  capitalized,
  columnDays,
  columnOf,
  monthTitle,
  shortWeekday,
  weekday,
} from "../shared/format.js";
import { progressByDay } from "../store/day_results.js";
import { render, subscribe } from "../store/store.js";
import { isLocked } from "./parts/day_lock.js";
import { progressText, showProgress } from "./parts/day_marks.js";
import { addPreviewToLinks, markSolved, neighbourLink } from "./parts/links.js";
import { ensureThumbnail, publishedPicture } from "./parts/thumbnails.js";

export async function start() {
  const month = /\d{4}-\d\d/.exec(location.pathname.slice(ROOT.pathname.length))?.[0] ?? "";
  const days = daysOf(month);
  /** @type {Set<HTMLElement>} */
  const pictured = new Set();
  /** @type {Lineup | undefined} */
  let site = undefined;

  function show() {
    const progress = progressByDay();
    for (const [place, blank] of findAll(".calendar .blank").entries()) {
      const [day, cell] = [days[place], /** @type {HTMLElement} */ (blank.parentElement)];
      // A future day is listed only if it was published, even in a preview.
      if (!cell.dataset.day && site && (day <= today() || isPublished(site, day)))
        addDay(cell, site, day);
      if (!cell.dataset.day) continue;
      const link = find("a", cell);
      cell.classList.toggle("upcoming", isLocked(day));
      cell.classList.toggle("today", day === today());
      markDay(link, progress.get(day));
      if (isLocked(day) || pictured.has(cell)) continue;
      pictured.add(cell);
      ensureThumbnail(find(".thumb", cell), day, /game-(\w+)/.exec(link.className)?.[1] ?? "");
    }
  }

  addPreviewToLinks();
  subscribe(show);
  render(today, () => showNeighbours(month, days));
  if (findAll(".calendar [data-day]").length < days.length) site = await catalogue();
  show();
}

/** @param {HTMLElement} link @param {DayProgress} [progress] */
function markDay(link, progress) {
  showProgress(link, progress);
  markSolved(link, Boolean(progress), progress && progressText(progress));
}

/** What a built calendar holds before any day is filled in. @param {string} month */
export function blankCalendar(month) {
  const days = daysOf(month);
  const cells = [
    ...Array.from({ length: columnOf(days[0]) }, () => html("td")),
    ...days.map((_, place) => html("td", {}, html("span", { class: "blank" }, numeral(place + 1)))),
  ];
  const heads = columnDays(days[7]).map((day) =>
    html("th", { scope: "col", abbr: weekday(day) }, shortWeekday(day)),
  );
  const weeks = cells.flatMap((_, place) =>
    place % 7 ? [] : html("tr", {}, ...cells.slice(place, place + 7)),
  );
  const title = [
    html("p", { class: "eyebrow" }, t("Calendar")),
    html("h1", {}, capitalized(monthTitle(month))),
  ];
  const year = Number(month.slice(0, 4));
  const wholeYear = html(
    "a",
    { class: "button", href: new URL(`archive/?year=${year}`, HOME).href },
    t("All of {year}", { year }),
  );
  return [
    html("div", { class: "page-head" }, html("div", { class: "page-title" }, ...title), wholeYear),
    html(
      "table",
      { class: "calendar" },
      html("thead", {}, html("tr", {}, ...heads)),
      html("tbody", {}, ...weeks),
    ),
    html("nav", { class: "neighbours", "aria-label": t("Other months") }),
  ];
}

/** @param {HTMLElement} cell @param {Lineup} site @param {string} day */
function addDay(cell, site, day) {
  const game = new Schedule(site).featured(day);
  cell.dataset.day = day;
  cell.append(
    html(
      "a",
      { class: `game-${game}`, href: pageUrl(`${day}/`) },
      html("span", { class: "number" }, numeral(Number(day.slice(8)))),
      " ",
      html("span", { class: "name" }, gameTitle(game)),
      html("span", { class: "thumb as-printed" }, publishedPicture(site, day, game)),
    ),
  );
}

/** The page links to the nearest published months, but those between them play too. @param {string} month @param {string[]} days */
function showNeighbours(month, days) {
  /** @param {"prev" | "next"} rel @param {string} day */
  const link = (rel, day) => neighbourLink(rel, `${day.slice(0, 7)}/`, monthTitle(day.slice(0, 7)));
  const nav = find(".neighbours");
  const hasNext = month < today().slice(0, 7) && month < LAST_DAY.slice(0, 7);
  nav.replaceChildren(
    days[0] > FIRST_DAY ? link("prev", addDays(days[0], -1)) : "",
    hasNext
      ? link("next", addDays(days[0], days.length))
      : (nav.querySelector('[rel="next"]') ?? ""),
  );
}
