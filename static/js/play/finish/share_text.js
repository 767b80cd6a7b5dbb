/** A result as a few lines for a chat. They tell how it went, and nothing about the board. */

/** @import { Session } from "../session.js" */
import { LANGUAGE, t } from "../../engine/core/messages.js";
import { GAMES } from "../../facts.js";
import { dayTitle, duration, joinWithDots, levelName, numberTitle } from "../../shared/format.js";
import { withClaim } from "../../shared/link_params.js";
import { sayScore, scoreIn } from "../../shared/score.js";
import { boardUrl } from "../../shared/game_links.js";
import { gameTitle, isEmbed, query } from "../../shared/site.js";
import { formatMeasure } from "../../store/ranking.js";
import { dayScoreText, gamesOfDay } from "./day_row.js";
import { comparisonOf } from "./record_row.js";
import { playersStreak, streakText } from "./streak_row.js";

/** As "Solved in 1:06" and "2 hints". @param {Session} session @returns {[time: string, effort: string]} */
export function describeFirstSolve({ firstSolve, game: rules, position }) {
  const { game, seconds, hints } = firstSolve;
  const count = scoreIn(game, firstSolve);
  const effort = count
    ? sayScore(game, "with_par", { count, par: rules.review(position).score?.par })
    : hints
      ? formatMeasure(game, "hints", hints)
      : t("No hints");
  return [t("Solved in {time}", { time: duration(seconds) }), effort];
}

/** The address from an embed's `data-share`, which is shared in place of the board's. */
export function articleLink() {
  const address = (isEmbed() && query.get("share")) || "";
  return /^https?:\/\/\S{1,2000}$/i.test(address) ? address : null;
}

/** @param {Session} session */
function titleLine({ board, mode }) {
  const [game, number] = [gameTitle(board.game), numberTitle(board.date)];
  const date = board.date && dayTitle(board.date);
  const name =
    mode === "practice"
      ? joinWithDots(t("{game} practice", { game }), date)
      : number
        ? `${game} ${number}`
        : joinWithDots(game, date);
  return `${GAMES[board.game].emoji} ${joinWithDots(name, levelName(board.level))}`;
}

/** A daily's streak and day, once there is more to them than this board. @param {Session} session */
function habitLines({ board }) {
  const [day, { run }] = [`${board.date}`, playersStreak()];
  const games = isEmbed() ? [] : gamesOfDay(day, board);
  const solved = games.filter(({ isSolved }) => isSolved).length;
  const squares = "🟩".repeat(solved) + "⬜".repeat(games.length - solved);
  return [
    run.length > 1 && run.includes(day) && `🔥 ${streakText(run.length)}`,
    solved > 1 && `${squares} ${dayScoreText(games)}`,
  ];
}

/** All but the link. @param {Session} session */
export function shareLines(session) {
  const mark = session.mode !== "preview" && comparisonOf(session)?.isBest ? "🏅" : "✅";
  const lines = [
    titleLine(session),
    `${mark} ${joinWithDots(...describeFirstSolve(session))}`,
    ...(session.mode === "daily" ? habitLines(session) : []),
  ];
  // A chat takes a line's direction from its first letter, and a game's name may be in Latin ones.
  return lines.flatMap((line) => (line ? (LANGUAGE.isRtl ? "\u200f" : "") + line : []));
}

/** The link has the last line to itself, where every chat finds it. @param {Session} session @param {string} name */
export function shareText(session, name) {
  const { board, mode, firstSolve } = session;
  const link = withClaim(boardUrl(board, mode !== "practice"), board.game, { ...firstSolve, name });
  if (mode !== "practice" && board.level) link.searchParams.set("l", board.level[0]);
  return [...shareLines(session), articleLink() ?? link].join("\n");
}
