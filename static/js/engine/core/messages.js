/**
 * Says a message in the page's language. It mirrors builder/language/messages.py.
 *
 * A key is the English text, after `<context>::` if that alone is ambiguous. Keys are found by
 * reading the source, so each must be one string literal, written inside the call.
 *
 * @typedef {object} Language Its `app.js` sets it before any module runs: builder/site/assets/language_pack.py.
 * @property {string} tag
 * @property {string} locale For `Intl`.
 * @property {string} home Its folder under the site's root: empty, or ending in a slash.
 * @property {boolean} [isRtl]
 * @property {number} firstWeekday Monday is 0.
 * @property {string[]} [digits] Its own, from 0 to 9.
 * @property {Record<string, string[]>} [dates] How it writes a date in each month, and its weekdays.
 * @property {Record<string, string>} words The translations, by key.
 * @property {Record<string, string>} names The owner's, by game.
 * @property {object} [site] Translations that replace `site.json`'s title and descriptions.
 *
 * @typedef {Record<string, unknown>} Args A number follows the locale, and an array becomes a list.
 * @typedef {{key: string, args: Args}} Sentence
 */

import { memoized } from "./memo.js";

/** @type {Language} */
export const ENGLISH = {
  tag: "en",
  locale: "en-GB",
  home: "",
  firstWeekday: 0,
  words: {},
  names: {},
};

/** @type {Language} */
export const LANGUAGE = /** @type {any} */ (globalThis).DAYBOARD_LANGUAGE ?? ENGLISH;

/** Gives plain text at even indexes, and the contents of outermost braces at odd ones. @param {string} text */
function splitAtBraces(text) {
  const parts = [""];
  let depth = 0;
  for (const each of text) {
    if (each === "{" ? !depth++ : each === "}" && !--depth) parts.push("");
    else parts[parts.length - 1] += each;
  }
  return parts;
}

/** @param {string} text @returns {string} With 0 to 9 in the language's own digits. */
export const inOwnDigits = (text, { digits } = LANGUAGE) =>
  digits ? text.replace(/\d/g, (digit) => digits[Number(digit)]) : text;

/** Years and other four-figure numbers read best without a comma. @param {number} value */
export const numeral = (value, language = LANGUAGE) =>
  inOwnDigits(value > 9999 ? value.toLocaleString(language.locale) : `${value}`, language);

/**
 * A browser that lacks the language would join a list with its own word for "and".
 * @param {Intl.ListFormatOptions} options @returns {{format: (items: string[]) => string}}
 */
export const listFormat = (options, { locale } = LANGUAGE) =>
  Intl.ListFormat.supportedLocalesOf(locale).length
    ? new Intl.ListFormat(locale, options)
    : { format: (items) => items.join(", ") };

const andList = memoized((/** @type {Language} */ language) => listFormat({}, language), 1);

/** @param {unknown} value @param {Language} language @returns {any} */
function formatArgument(value, language) {
  if (typeof value === "number") return numeral(value, language);
  if (Array.isArray(value))
    return andList(language).format(value.map((each) => formatArgument(each, language)));
  // Unicode isolates keep a left-to-right argument from reordering the words around it.
  return language.isRtl && value && typeof value === "string" ? `\u2068${value}\u2069` : value;
}

/** @typedef {{name: string, kind?: string, cases: Map<string, string>}} Placeholder */

/** @param {string} inside What is between its braces. @returns {Placeholder} */
function parsePlaceholder(inside) {
  const [, name, kind, rest = ""] = /(\w+)\s*(?:,\s*(\w+)\s*,(.*))?/s.exec(inside) ?? [];
  const [parts, cases] = [splitAtBraces(rest), new Map()];
  for (let place = 1; place < parts.length; place += 2) {
    const label = parts[place - 1].trim();
    if (!cases.has(label)) cases.set(label, parts[place]);
  }
  return { name, kind, cases };
}

// Each move describes every cell again, so whatever does not depend on the arguments is done once.
const MESSAGES_KEPT = 1000;
const parseMessage = memoized(
  (/** @type {string} */ text) =>
    splitAtBraces(text).map((part, place) =>
      place % 2 ? parsePlaceholder(part) : part.replaceAll("''", "'"),
    ),
  MESSAGES_KEPT,
);
const englishOf = memoized((/** @type {string} */ key) => key.replace(/^.*::/, ""), MESSAGES_KEPT);
const pluralRules = memoized((/** @type {string} */ locale) => new Intl.PluralRules(locale), 1);

/** @param {string} text @param {Args} args @param {Language} language @param {number} [count] @returns {any[]} */
function fillMessage(text, args, language, count) {
  const filled = [];
  for (const part of parseMessage(text)) {
    if (typeof part === "string") {
      filled.push(count === undefined ? part : part.replaceAll("#", numeral(count, language)));
    } else if (part.kind) {
      const [{ cases }, value] = [part, args[part.name]];
      const isCount = part.kind === "plural" && typeof value === "number";
      const own = isCount
        ? (cases.get(`=${value}`) ?? cases.get(pluralRules(language.locale).select(value)))
        : cases.get(`${value}`);
      const chosen = own ?? cases.get("other") ?? [...cases.values()][0];
      filled.push(...fillMessage(chosen, args, language, isCount ? value : count));
    } else filled.push(formatArgument(args[part.name], language));
  }
  return filled;
}

/**
 * A message as children for an element, where some arguments are nodes.
 * @param {string} key @param {Args} [args] @returns {any[]}
 */
export const rich = (key, args = {}, language = LANGUAGE) =>
  fillMessage(language.words[key] ?? englishOf(key), args, language);

/** @param {string} key @param {Args} [args] */
export const t = (key, args, language = LANGUAGE) => rich(key, args, language).join("");

/** A message to be said later, or in another thread. @param {string} key @param {Args} [args] @returns {Sentence} */
export const sentence = (key, args = {}) => ({ key, args });

/** Whole sentences, run together. A full-width stop brings its own space. @param {(string | false | null | undefined)[]} texts */
export const paragraph = (...texts) =>
  texts
    .filter(Boolean)
    .join(" ")
    .replace(/([\u3002\uff01\uff1f]) /g, "$1");

/**
 * A hint's sentences. They name numbers on the board, which has 0 to 9 in every language.
 * @param {Sentence[]} sentences
 */
export const say = (sentences, language = LANGUAGE) =>
  paragraph(...sentences.map(({ key, args }) => t(key, args, { ...language, digits: undefined })));
