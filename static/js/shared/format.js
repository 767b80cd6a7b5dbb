/** Formats dates, times and labels in the page's language, as the built pages do. */

import { ENGLISH, LANGUAGE, inOwnDigits, listFormat, t } from "../engine/core/messages.js";
import { addDays, challengeNumber, startOf, weekdayIndex } from "../engine/days.js";
import { opening } from "./clock.js";

/**
 * Browsers lack many languages' dates, so every language but plain English brings the build's own.
 * @param {string} day @param {string} table The name of one of the language's `dates`.
 * @param {Intl.DateTimeFormatOptions} parts The same form, for plain English.
 */
function formatDay(day, table, parts) {
  const patterns = LANGUAGE.dates?.[table];
  if (!patterns)
    return new Date(startOf(day)).toLocaleDateString(LANGUAGE.locale, {
      ...parts,
      timeZone: "UTC",
    });
  const [y, month, dd] = day.split("-");
  /** @type {Record<string, string>} */
  const numbers = { y, dd, d: `${Number(dd)}` };
  const pattern = patterns[parts.weekday ? weekdayIndex(day) : Number(month) - 1];
  return pattern.replace(/\{(\w+)\}/g, (_, name) => inOwnDigits(numbers[name]));
}

/** @param {string} day */
export const dayTitle = (day) =>
  formatDay(day, "day", { day: "numeric", month: "long", year: "numeric" });

/** @param {string} month YYYY-MM */
export const monthTitle = (month) =>
  formatDay(`${month}-01`, "month", { month: "long", year: "numeric" });

/** @param {string} day */
export const weekday = (day) => formatDay(day, "weekday", { weekday: "long" });

/** @param {string} day */
export const shortWeekday = (day) => formatDay(day, "shortWeekday", { weekday: "short" });

/** @param {string} day */
export const narrowWeekday = (day) => formatDay(day, "narrowWeekday", { weekday: "narrow" });

/** British English gives one month four letters, which a narrow caption has no room for. @param {string} day */
export const shortDay = (day) =>
  formatDay(day, "short", { day: "numeric", month: "short" }).replace(/Sept$/, "Sep");

/** From 0 for the language's first day of the week. @param {string} day */
export const columnOf = (day) => (weekdayIndex(day) + 7 - LANGUAGE.firstWeekday) % 7;

/** A calendar's columns, each as a day that falls in it. @param {string} day Any. */
export const columnDays = (day) =>
  Array.from({ length: 7 }, (_, column) => addDays(day, column - columnOf(day)));

/** @param {string | null} day */
export const numberTitle = (day) =>
  day && challengeNumber(day) ? t("No. {number}", { number: challengeNumber(day) }) : "";

/** For a weekday or a month that starts a heading. @param {string | null} word */
export const capitalized = (word) => (word ? word[0].toUpperCase() + word.slice(1) : "");

/** @param {string | null} level */
export const levelName = (level) => (level ? t(`level::${capitalized(level)}`) : "");

/** A kind of theme that boards record, or one of its choices. @param {string} name */
export const themeName = (name) => t(`theme::${capitalized(name)}`);

/** @param {(string | false | null)[]} facts */
export function joinWithDots(...facts) {
  const line = facts.filter(Boolean).join(" · ");
  // Without the mark, the "31" of an Arabic date would join a Latin name, on its far side.
  return LANGUAGE.isRtl ? line.replace(/(?<=\p{Cased} · )(?=\p{Nd})/gu, "\u200f") : line;
}

const COMMAS = listFormat({ type: "unit", style: "short" });

/** @param {(string | false)[]} facts */
export const joinWithCommas = (facts) => COMMAS.format(facts.flatMap((fact) => fact || []));

/** @param {number} value */
const twoDigits = (value) => String(Math.floor(value)).padStart(2, "0");

/** 1:05, or 1:01:05. @param {number} seconds */
export function duration(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return inOwnDigits(
    `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`,
  );
}

/** 07:01:05, after the days if there are any. @param {number} milliseconds */
export function countdown(milliseconds) {
  const seconds = Math.max(0, Math.ceil(milliseconds / 1000));
  const days = Math.floor((seconds - 1) / 86_400);
  const rest = seconds - Math.max(0, days) * 86_400;
  const clock = inOwnDigits([rest / 3600, (rest / 60) % 60, rest % 60].map(twoDigits).join(":"));
  return days > 0
    ? t("countdown::{days, plural, one {#d} other {#d}} {clock}", { days, clock })
    : clock;
}

// Plain English names no country, so the visitor's own way of telling the time is the best guess.
// For a language that the browser lacks, British times have no words in them.
const TIME_LOCALES = LANGUAGE.tag === ENGLISH.tag ? [] : [LANGUAGE.locale, ENGLISH.locale];

/** When a day begins on the visitor's own clock. @param {string} day */
export const localStart = (day) =>
  inOwnDigits(
    new Date(opening(day)).toLocaleTimeString(TIME_LOCALES, { hour: "numeric", minute: "2-digit" }),
  );

/** The visitor's own date at that moment, with no year. @param {string} day */
export function localStartDate(day) {
  const start = new Date(opening(day));
  const date = [start.getFullYear(), twoDigits(start.getMonth() + 1), twoDigits(start.getDate())];
  return formatDay(date.join("-"), "dayOfYear", { day: "numeric", month: "long" });
}

/** @typedef {{title?: string, titles?: Record<string, string>, author?: string}} Credits */

/** A written board's title in the page's language. @param {Credits} board */
export const boardTitle = ({ title, titles }) => titles?.[LANGUAGE.tag] ?? title;

/** A written board's title and author. @param {Credits} board */
export function credit(board) {
  const [title, author] = [boardTitle(board), board.author];
  // Unicode isolates keep a right-to-left name from reordering the words around it.
  const [what, who] = [title, author].map((text) => `\u2068${text}\u2069`);
  if (title && author) return t("“{title}” by {author}", { title: what, author: who });
  return title ? t("“{title}”", { title: what }) : author ? t("By {author}", { author: who }) : "";
}
