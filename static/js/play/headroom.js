/** Tells the styles how tall the masthead and the player's head have turned out to be. */

import { find, findIfAny } from "../shared/dom.js";

/**
 * An owner's links, a long name or a credit may wrap, and the board then has less room. Styles
 * cannot count lines, so until this has run they assume that nothing wraps.
 * @param {HTMLElement} player
 */
export function measureHeadroom(player) {
  const parts = [findIfAny(".masthead"), find(".player-head", player)];
  function measure() {
    const [masthead, head] = parts.map((part) => part?.getBoundingClientRect().height ?? 0);
    player.style.setProperty("--above", `${masthead}px`);
    player.style.setProperty("--heading", `${head}px`);
  }
  measure();
  // A change made inside the observer's own turn would be reported as an error.
  const observer = new ResizeObserver(() => requestAnimationFrame(measure));
  for (const part of parts) if (part) observer.observe(part);
}
