/** The visitor's clock, read in UTC. */

import { dayAt } from "../engine/schedule.js";

// A timer that fires just once a second drifts, and now and then skips a digit.
const TICK_MS = 250;

export const today = () => dayAt(Date.now());

/**
 * Call now, as each second turns, and the moment a sleeping tab is looked at again.
 * @param {() => void} tick
 * @returns {() => void} Stops it.
 */
export function everySecond(tick) {
  const timer = setInterval(tick, TICK_MS);
  document.addEventListener("visibilitychange", tick);
  tick();
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", tick);
  };
}

/** @param {(day: string) => void} listener Called each time that the UTC day changes. */
export function onNewDay(listener) {
  let seen = today();
  everySecond(() => {
    if (seen !== today()) listener((seen = today()));
  });
}
