/** A board's page outside the board's own day: a lock before it, and a banner after it. */

/** @import { Recipe } from "../../engine/core/board.js" */
import { t } from "../../engine/core/messages.js";
import { today } from "../../shared/clock.js";
import { find, findIfAny, html, iconButton } from "../../shared/dom.js";
import { dailyHref } from "../../shared/game_links.js";
import { catalogue } from "../../shared/site.js";
import { isLocked, lockPanel } from "./day_lock.js";

/** @param {string} day @param {() => unknown} onOpen @returns {boolean} Whether the board was locked. */
export function lockUntil(day, onOpen) {
  if (!isLocked(day)) return false;
  find(".player").dataset.state = "locked";
  find(".stage").replaceChildren(lockPanel(day, onOpen));
  return true;
}

/** A link can name a written board by its seed, under any date or none. @param {Recipe} recipe */
export async function firstDayOf({ game, seed }) {
  const { written = {} } = await catalogue();
  const days = Object.keys(written).sort();
  return days.find((day) => written[day][game]?.seed === seed) ?? today();
}

/** Links to today's board, and leaves the older one in play. @param {string} game */
export function offerTodaysBoard(game) {
  findIfAny(".banner.new-day")?.remove();
  const href = dailyHref(today(), game);
  /** @type {HTMLElement} */
  const banner = html(
    "div",
    { class: "banner new-day", role: "status" },
    t("A new day!"),
    html("a", { class: "button", href, target: "_self" }, t("Play today’s")),
    iconButton(t("Dismiss"), () => banner.remove(), "close"),
  );
  find("main").append(banner);
}
