/** Keeps a day behind a countdown until its UTC midnight. It stops spoilers; it is not secrecy. */

import { startOf } from "../engine/schedule.js";
import { everySecond, today } from "../shared/clock.js";
import { html, setText } from "../shared/dom.js";
import { ROOT, previewing } from "../shared/site.js";
import { countdown, localStart } from "../shared/words.js";

/** @param {string} day */
export const isLocked = (day) => day > today() && !previewing;

/** @param {string} day A locked one. @param {() => void} onOpen @returns {HTMLElement} */
export function lockPanel(day, onOpen) {
  const clock = html("p", { class: "countdown", role: "timer" });
  const date = new Date(startOf(day)).toLocaleDateString("en-GB", {
    day: "numeric",
    month: "long",
  });
  const panel = html(
    "div",
    { class: "lock" },
    html("h2", {}, "Not yet"),
    clock,
    html("p", { class: "aside" }, `Opens on ${date} at ${localStart(day)}, your time.`),
    html("a", { class: "button", href: ROOT.href }, "Today’s boards"),
  );
  /** @type {(() => void) | undefined} */
  let stop = undefined;
  stop = everySecond(() => {
    setText(clock, countdown(startOf(day) - Date.now()));
    if (isLocked(day) || !stop) return;
    stop();
    panel.remove();
    onOpen();
  });
  return panel;
}
