/** Tells a player who missed yesterday that their streak can still be saved, while it can. */

import { t } from "../../engine/core/messages.js";
import { zoneNow } from "../../shared/clock.js";
import { find, findIfAny, html, iconButton } from "../../shared/dom.js";
import { boardPath, isInForeignFrame, pageUrl, previewing } from "../../shared/site.js";
import { daysOffOf, knownSchedule } from "../../store/day_results.js";
import { dailyResults } from "../../store/results.js";
import { render } from "../../store/store.js";
import { streakAtStake } from "../../store/streaks.js";

/** An embed on another site has its own results and one game, whose days off cannot be missed. */
export function streakRules() {
  const game = document.body.dataset.embedded;
  return game && isInForeignFrame() ? { isOff: daysOffOf(game) } : {};
}

/** Yesterday, and the length of the streak that one of its boards would save. */
export const catchUpOffer = () =>
  previewing ? null : streakAtStake(dailyResults(), Date.now(), zoneNow(), streakRules());

/** @param {number} count */
export const catchUpText = (count) =>
  t(
    "Solve one of yesterday’s boards today to keep your {count, plural, one {#-day} other {#-day}} streak.",
    { count },
  );

/** Of a day's games, the one that the player has solved most. Unknown without the schedule. @param {string} day */
function favouriteGameOn(day) {
  const solved = dailyResults().map(({ game }) => game);
  /** @param {string} game */
  const count = (game) => solved.filter((each) => each === game).length;
  const lineup = knownSchedule()?.lineup(day) ?? [];
  return lineup.sort((one, other) => count(other) - count(one)).at(0);
}

/** An element for any page, which is hidden unless a streak is at stake. */
export function catchUpNotice() {
  const notice = html("p", { class: "catch-up" });
  render(
    () => {
      const offer = catchUpOffer();
      return offer && { ...offer, game: favouriteGameOn(offer.day) };
    },
    (offer) => {
      notice.hidden = !offer;
      if (!offer) return notice.replaceChildren();
      const href = pageUrl(offer.game ? boardPath(offer.day, offer.game) : `${offer.day}/`);
      notice.replaceChildren(
        html("span", {}, catchUpText(offer.length)),
        html("a", { class: "button primary", href }, t("Play yesterday’s")),
      );
    },
  );
  return notice;
}

/** On a day's own board. A banner lies over the page, so it moves no board that is in play. @param {string} day */
export function showCatchUpBanner(day) {
  findIfAny(".banner.mending")?.remove();
  const words = html("span");
  /** @type {HTMLElement} */
  const banner = html(
    "div",
    { class: "banner mending", role: "status" },
    words,
    iconButton(t("Dismiss"), () => banner.remove(), "close"),
  );
  render(catchUpOffer, (offer) => {
    banner.hidden = offer?.day !== day;
    words.textContent =
      offer?.day === day
        ? t("Solve this today to keep your {count, plural, one {#-day} other {#-day}} streak.", {
            count: offer.length,
          })
        : "";
  });
  // It lies over the header, and in an embed over the timer, so it leaves with the first move.
  document.addEventListener("dayboard:start", () => banner.remove(), { once: true });
  // First, so that the banner of a new day lies over it.
  find("main").prepend(banner);
}
