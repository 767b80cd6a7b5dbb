/** An embed: it tells the page around it how tall it is, and what the player does. */

import { t } from "../engine/core/messages.js";
import { findIfAny } from "../shared/dom.js";
import { PLAYER_EVENTS, eventDetail } from "../shared/owner_events.js";
import { gameTitle } from "../shared/site.js";
import { shareResultsWithArticle } from "../store/article_results.js";

// In pixels: what a phone's browser keeps for itself, and the bounds of the player's height.
const [BARS, SHORTEST, TALLEST] = [110, 480, 680];

/** A message tells only what happens in this frame, so any page may hear it. @param {object} message */
const post = (message) => parent !== self && parent.postMessage(message, "*");

/** @param {string} game */
export function prepareEmbed(game) {
  Object.assign(document.body.dataset, { page: "embed", embedded: game });
  // The frame's height follows its content's, so the screen decides how tall the board may be.
  const room = Math.min(Math.max(screen.height - BARS, SHORTEST), TALLEST);
  document.body.style.setProperty("--screen", `${room}px`);
  for (const type of PLAYER_EVENTS)
    document.addEventListener(`dayboard:${type}`, (event) =>
      post(/** @type {CustomEvent} */ (event).detail),
    );
  addEventListener("click", openLinkInNewTab, true);
  shareResultsWithArticle();
}

/** The site's other pages would not fit in an article's frame. @param {MouseEvent} event */
function openLinkInNewTab({ target }) {
  const link = target instanceof Element && target.closest("a");
  if (link && !link.target) link.target = "_blank";
}

/** Reports `ready`, then each change of height. Call it once the board or an error is shown. @param {string} game @param {string | null} date */
export function announceEmbed(game, date) {
  const id = findIfAny("[data-board-id]")?.getAttribute("data-board-id") || null;
  let told = 0;
  function measure() {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    if (height !== told)
      post(eventDetail("resize", { game, id, date }, { height: (told = height) }));
  }
  addEventListener("message", ({ data, ports: [port] }) => {
    if (data === "dayboard:title")
      port?.postMessage(t("Daily puzzle: {game}", { game: gameTitle(game) }));
  });
  post(eventDetail("ready", { game, id, date }));
  // Browsers hold back a frame's observers until it is scrolled to, but not its timers.
  measure();
  document.fonts.ready.then(measure);
  new ResizeObserver(measure).observe(document.body);
  setInterval(measure, 1000);
}
