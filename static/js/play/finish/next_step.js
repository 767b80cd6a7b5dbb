/**
 * The one thing to do after a win, or else the time until there is one.
 * @typedef {{title: string, href: string, game?: string, reason?: string}} Step
 */

/** @import { Board } from "../../engine/core/board.js" */
/** @import { Session } from "../session.js" */
import { t } from "../../engine/core/messages.js";
import { addDays } from "../../engine/days.js";
import { WRITTEN } from "../../facts.js";
import { catchUpOffer, catchUpText } from "../../pages/parts/catch_up.js";
import { everySecond, opening, today } from "../../shared/clock.js";
import { html, setText } from "../../shared/dom.js";
import { countdown } from "../../shared/format.js";
import { boardUrl, dailyHref } from "../../shared/game_links.js";
import { gameTitle, isEmbed } from "../../shared/site.js";
import { knownSchedule } from "../../store/day_results.js";
import { render } from "../../store/store.js";
import { gamesOfDay } from "./day_row.js";

// Drawn once, so that a view that runs again gives the same link.
const [ANOTHER_SEED] = crypto.getRandomValues(new Uint32Array(1));

/** After a written board, it is one from the generator that the site uses today. @param {Board} board @returns {Step} */
export function anotherLikeThis(board) {
  const version =
    board.version === WRITTEN
      ? (knownSchedule()?.versionOn(today(), board.game) ?? 1)
      : board.version;
  const { href } = boardUrl({ ...board, seed: ANOTHER_SEED, version, date: null }, false);
  return { title: t("Another like this"), href };
}

/** @param {string} title @param {string} day @param {string} game @returns {Step} */
const stepTo = (title, day, game) => ({ title, game, href: dailyHref(day, game) });

/** The day to wait for. A frame has one game, which may not run tomorrow, or ever again. @param {Board} board */
function nextDayToPlay({ game }) {
  const schedule = isEmbed() && knownSchedule();
  return schedule ? schedule.nearestRun(today(), game, 1) : addDays(today(), 1);
}

/**
 * What saves or keeps the streak comes first, then the rest of the board's day, then of today.
 * @param {Board} board A daily. @returns {Step | null}
 */
function stepAfter(board) {
  /** This game first, and in a frame no other. @param {string} day */
  function unsolvedOn(day) {
    const left = gamesOfDay(day, board).flatMap(({ game, isSolved }) => (isSolved ? [] : game));
    return left.includes(board.game) ? board.game : isEmbed() ? undefined : left.at(0);
  }
  const offer = catchUpOffer();
  const missed = offer && unsolvedOn(offer.day);
  if (offer && missed)
    return {
      ...stepTo(t("Play yesterday’s"), offer.day, missed),
      reason: catchUpText(offer.length),
    };

  const [ofItsDay, ofToday] = [`${board.date}`, today()].map(unsolvedOn);
  const hasPlayedToday = gamesOfDay(today(), board).some(({ isSolved }) => isSolved);
  if (ofItsDay && (hasPlayedToday || !ofToday))
    return stepTo(t("Next: {game}", { game: gameTitle(ofItsDay) }), `${board.date}`, ofItsDay);
  return ofToday ? stepTo(t("Play today’s"), today(), ofToday) : null;
}

/** @param {Session} session */
export function nextStep({ board, mode }) {
  const element = html("div", { class: "next-step" });
  const clock = html("b", { role: "timer" });
  let awaited = today();
  const tick = () => setText(clock, countdown(opening(awaited) - Date.now()));
  everySecond(tick);
  render(
    () =>
      (mode === "daily" && (stepAfter(board) ?? nextDayToPlay(board))) || anotherLikeThis(board),
    (step) => {
      if (typeof step === "string") {
        awaited = step;
        tick();
        return element.replaceChildren(
          html("p", { class: "wait" }, html("small", {}, t("Next boards")), " ", clock),
        );
      }
      const { title, href, game, reason } = step;
      // The streak may be known only in this frame, so a day's board opens here.
      const target = game && isEmbed() ? "_self" : null;
      element.replaceChildren(
        reason ? html("p", { class: "reason" }, reason) : "",
        html(
          "a",
          { class: "button primary", href, target },
          game && html("span", { class: `face game-${game}` }),
          title,
        ),
      );
    },
  );
  return element;
}
