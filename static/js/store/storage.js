/**
 * Local storage that cannot throw. What it fails to keep still lasts until the page closes.
 * Records are read and written through store.js, which tells the page's views.
 */

import { t } from "../engine/core/messages.js";
import { ROOT } from "../shared/site.js";

// Two sites may share an origin, and so its storage.
const PREFIX = `dayboard:${ROOT.pathname}:`;

/** @type {Map<string, string>} */
const unsaved = new Map();
/** Records that only this page may see, and that are never saved: see article_results.js. @type {Map<string, unknown>} */
const borrowed = new Map();

/** From now on the key is read and written in memory alone. @param {string} key @param {unknown} [value] */
export const borrow = (key, value = read(key)) => borrowed.set(key, value);

/** The key is the stored record's again. @param {string} key */
export const giveBack = (key) => borrowed.delete(key);

/** @param {string} key */
export const isBorrowed = (key) => borrowed.has(key);

/** @param {string} key @returns {any} Null if it is missing or broken. */
export function read(key) {
  if (borrowed.has(key)) return borrowed.get(key);
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value @returns {boolean} Whether it will outlast the page. */
export function write(key, value) {
  const text = JSON.stringify(value);
  if (borrowed.has(key)) return Boolean(borrow(key, JSON.parse(text)));
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    return false;
  }
}

/** @param {string} key */
export function remove(key) {
  if (borrowed.has(key)) return void borrow(key, null);
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Storage is blocked, so it holds nothing to remove.
  }
}

/** @param {string} start @returns {string[]} The keys that begin with it, sorted: a browser's own order differs between tabs. */
export function keys(start) {
  const all = new Set([...unsaved.keys(), ...borrowed.keys()]);
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX)) all.add(key.slice(PREFIX.length));
    }
  } catch {
    // Storage is blocked, so the unsaved keys are all there are.
  }
  return [...all].filter((key) => key.startsWith(start)).sort();
}

let hadRoom = false;

/** Whether storage is allowed, and has room for a game. Once it has had, only a failed write says otherwise. */
export function canSave() {
  if (!hadRoom) {
    hadRoom = write("probe", " ".repeat(2000));
    remove("probe");
  }
  return hadRoom && !unsaved.size;
}

export const CANNOT_SAVE = t("This browser cannot save: progress will be lost when you leave.");

/** @param {(key: string | null) => void} listener Given what another tab wrote, or null if anything may have changed. */
export function onOutsideChange(listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX)) listener(key && key.slice(PREFIX.length));
  });
  // A page that Back has restored heard nothing while it was away.
  addEventListener("pageshow", ({ persisted }) => persisted && listener(null));
}
