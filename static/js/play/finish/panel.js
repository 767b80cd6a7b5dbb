/**
 * A solved board's result: a card after the win, and one line while it is played again.
 *
 * @typedef {object} FinishActions
 * @property {(words: string) => void} say
 * @property {() => void} replay
 */

/** @import { Session } from "../session.js" */
import { t } from "../../engine/core/messages.js";
import { boardLeaderboard } from "../../friends/leaderboard.js";
import { addRivalToTable } from "../../friends/rival_entry.js";
import { compareWithRival } from "../../friends/verdict.js";
import { button, find, html, setText } from "../../shared/dom.js";
import { duration, joinWithDots } from "../../shared/format.js";
import { sayScore, scoreIn } from "../../shared/score.js";
import { modeLinks } from "../../shared/game_links.js";
import { HOME, isEmbed } from "../../shared/site.js";
import { pruneProgress } from "../../store/progress.js";
import { render, subscribe } from "../../store/store.js";
import { guardButtons, ignoreDoubleTap } from "../input/double_tap.js";
import { dayRow } from "./day_row.js";
import { playMoment } from "./moment.js";
import { anotherLikeThis, nextStep } from "./next_step.js";
import { recordRow } from "./record_row.js";
import { articleLink, describeFirstSolve } from "./share_text.js";
import { shareButton } from "./sharing.js";
import { streakRow } from "./streak_row.js";

/** Fills the element, and keeps it true to the store. @param {HTMLElement} element @param {Session} session @param {FinishActions} actions */
export function showFinish(element, session, { say, replay }) {
  const { board, mode } = session;
  const heading = html("h2", { tabindex: -1, onkeydown: preventScrollByKey });
  const [details, summary] = [html("p"), html("span")];
  const share = shareButton(session, say);
  const steps = html("div", { class: "steps" }, nextStep(session));
  const card = html(
    "div",
    { class: "result" },
    html("div", { class: "headline" }, heading, details),
    mode !== "preview" && recordRow(session),
    mode === "daily" && streakRow(session),
    // A frame shows one game, and its storage may know nothing of the others.
    mode === "daily" && !isEmbed() && dayRow(board),
    steps,
  );
  const others = otherSteps(session, replay);
  // The slot is placed once, since moving it would make a frame in it load again.
  const [top, slot] = [html("div", { class: "outcome" }), ownersSlot()];
  // An article's address carries no result, so trading such links would fill no table.
  const table = mode === "preview" || articleLink() ? "" : boardLeaderboard(session);

  // In case the later bundle failed to load when the page opened.
  addRivalToTable(session);
  pruneProgress();
  guardButtons(element);
  element.replaceChildren(top, slot, table);
  render(
    () => {
      session.sync();
      return session.solved ? "solved" : session.result && "replaying";
    },
    (state) => {
      element.hidden = !state;
      if (state !== "solved")
        return top.replaceChildren(html("p", { class: "standing" }, summary, share));
      steps.prepend(share);
      top.replaceChildren(card, others);
    },
  );
  subscribe(() => {
    session.sync();
    if (!session.solved && !session.result) return;
    const [time, effort] = describeFirstSolve(session);
    const verdict = compareWithRival(session);
    setText(heading, time);
    setText(details, joinWithDots(effort, verdict, describeReplay(session)));
    setText(summary, joinWithDots(time, effort, verdict));
  });

  return {
    celebrate() {
      ignoreDoubleTap(element);
      card.classList.add("fresh");
      heading.focus({ preventScroll: true });
      heading.scrollIntoView({ block: "nearest" });
      playMoment(find(".stage"), session);
    },
  };
}

/** @param {Session} session @param {() => void} replay */
function otherSteps(session, replay) {
  const again = button(t("Play again"), replay);
  const element = html("p", { class: "other-steps" });
  render(
    () => otherLinks(session),
    (links) =>
      element.replaceChildren(again, ...links.map(({ title, href }) => html("a", { href }, title))),
  );
  return element;
}

/** @param {Session} session @returns {{title: string, href: string}[]} */
const otherLinks = ({ board, mode }) => [
  // After any other board, it is the next step itself.
  ...(mode === "daily" ? [anotherLikeThis(board)] : []),
  ...modeLinks(board.game),
  ...(isEmbed() ? [{ title: t("More boards"), href: HOME.href }] : []),
];

/** From `templates/slots/solved.html`. Its scripts run, and its pictures load, only now. */
function ownersSlot() {
  const template = document.querySelector("template#slot-solved");
  return template instanceof HTMLTemplateElement ? document.importNode(template.content, true) : "";
}

/** Nothing, unless the board was won again with another result. @param {Session} session */
function describeReplay({ isBegun, outcome, firstSolve, game: rules, position }) {
  const { game, seconds } = outcome;
  const [time, count] = [duration(seconds), scoreIn(game, outcome)];
  const isFirst = seconds === firstSolve.seconds && count === scoreIn(game, firstSolve);
  if (isFirst || !isBegun || !rules.review(position).solved) return "";
  return count ? sayScore(game, "replayed", { time, count }) : t("Replayed in {time}", { time });
}

/** A key meant for the board may come after the win, and must not scroll the result away. @param {KeyboardEvent} event */
function preventScrollByKey(event) {
  if (event.key === " " || (event.repeat && event.key !== "Tab")) event.preventDefault();
}
