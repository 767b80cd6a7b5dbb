/**
 * The player's state, and the one way in which a page learns that it has changed.
 *
 * A record's kind is its key up to the first colon, as in `result:<board>`. A view is a function
 * that reads the store and draws. It runs again whenever a kind that it read changes, whether by
 * this page's own action, an import or another tab, and at midnight.
 */

import { onNewDay } from "../shared/clock.js";
import * as storage from "./storage.js";

/** @typedef {string | object} Topic A kind of record, or an object that holds state in memory. */

/** Every view depends on this, since any may ask the clock what day it is. */
const EVERYTHING = "*";

/** Each view, and the topics that it read when it last ran. @type {Map<() => void, Set<Topic>>} */
const views = new Map();
/** Those of the view that is running. @type {Set<Topic> | undefined} */
let topicsRead;
/** @type {Set<Topic>} */
let changed = new Set();
let isHeld = false;

/** @param {string} key */
const kindOf = (key) => key.split(":")[0];

/** Makes the running view depend on a topic. @param {Topic} topic */
export const dependOn = (topic) => void topicsRead?.add(topic);

/** Views run once the current action is over, so a thousand imported results draw once. @param {Topic} topic */
export function announce(topic) {
  if (!changed.size) queueMicrotask(runViews);
  changed.add(topic);
}

/** Puts off every view, though not the saving, so that something more urgent is drawn first. @param {Promise<unknown>} moment */
export async function holdViewsUntil(moment) {
  isHeld = true;
  await moment;
  isHeld = false;
  runViews();
}

function runViews() {
  if (isHeld) return;
  const news = [...changed];
  changed = new Set();
  for (const [view, topics] of views) {
    try {
      if (news.some((topic) => topics.has(topic))) subscribe(view);
    } catch (error) {
      // One broken view must not leave the others stale.
      reportError(error);
    }
  }
  if (news.includes("result")) document.dispatchEvent(new CustomEvent("dayboard:results"));
}

/** Runs a view now, and whenever what it read may have changed. @param {() => void} view */
export function subscribe(view) {
  const outer = topicsRead;
  views.set(view, (topicsRead = new Set([EVERYTHING])));
  try {
    view();
  } finally {
    topicsRead = outer;
  }
}

/**
 * A view that replaces elements, and so the focus and any selection, only if its state differs.
 * @template State @param {() => State} select Gives plain JSON. @param {(state: State) => void} draw
 */
export function render(select, draw) {
  /** @type {string | undefined} */
  let drawn;
  subscribe(() => {
    const state = select();
    if (drawn !== (drawn = JSON.stringify([state]))) draw(state);
  });
}

/** @param {string} key @returns {any} Null if it is missing or broken. */
export function read(key) {
  dependOn(kindOf(key));
  return storage.read(key);
}

/** @param {string} start A kind and its colon, at least. @returns {string[]} */
export function keys(start) {
  dependOn(kindOf(start));
  return storage.keys(start);
}

/**
 * The only way to write, so that no record is replaced unseen.
 * @param {string} key @param {(held: any) => unknown} merge Gives the new record, or null for none.
 * @returns {"saved" | "known" | "failed"} What fails still lasts until the page closes.
 */
export function update(key, merge) {
  const held = storage.read(key);
  const next = merge(held);
  if (JSON.stringify(next) === JSON.stringify(held)) return "known";
  announce(kindOf(key));
  if (next !== null) return storage.write(key, next) ? "saved" : "failed";
  storage.remove(key);
  return "saved";
}

/** @param {string} key */
export const remove = (key) => update(key, () => null);

/** Lets in the changes that this page does not make: other tabs' and the clock's. */
export function connectStore() {
  onNewDay(() => announce(EVERYTHING));
  storage.onOutsideChange((key) => {
    for (const topic of key ? [kindOf(key)] : [EVERYTHING, "result"]) announce(topic);
  });
}
