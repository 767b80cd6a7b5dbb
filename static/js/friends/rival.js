/** The rival is whoever sent the share link that opened this page. Reads and shows their result. */

/** @import { Claim } from "../shared/link_params.js" */
/** @import { Game } from "../play/game.js" */
/** @import { Session } from "../play/session.js" */
import { rich } from "../engine/core/messages.js";
import { find, findIfAny, html } from "../shared/dom.js";
import { linkedClaim } from "../shared/link_params.js";
import { scoreField, scoreIn } from "../shared/score.js";
import { loadLaterBundle, query } from "../shared/site.js";
import { duration } from "../shared/format.js";
import { isOwnClaim } from "../store/nickname.js";
import { isUnproved, scoreText } from "../store/ranking.js";
import { resultOf } from "../store/results.js";
import { announce, dependOn, render } from "../store/store.js";

/** @type {{claim: Claim | null, isRemoved: boolean}} */
const link = { claim: null, isRemoved: false };

/** What the page's link claims, whoever sent it. */
export const linkedRival = () => link.claim;

/** @param {boolean} isRemoved Whether the player has removed them from their friends. */
export function setRivalRemoved(isRemoved) {
  link.isRemoved = isRemoved;
  announce(link);
}

/** Null if the link is the player's own, or a removed friend's. @param {Session} session */
export function currentRival({ board }) {
  dependOn(link);
  const { claim, isRemoved } = link;
  return claim && !isRemoved && !isOwnClaim(claim, resultOf(board.id)) ? claim : null;
}

/**
 * Replays a claim's moves. If they win the board, their score replaces the one that was claimed.
 * @template {Claim} C @param {C} claim @param {string} gameName @param {Game} game @returns {C & {proved?: boolean}}
 */
export function verifyClaim(claim, gameName, game) {
  const last = claim.moves && game.replay?.decode(claim.moves).at(-1);
  const { solved, score } = last && game.accepts(last) ? game.review(last) : { solved: false };
  return solved
    ? { ...claim, ...scoreField(gameName, scoreIn(gameName, score)), proved: true }
    : { ...claim, moves: undefined, proved: false };
}

/** Reads the link, shows its result above the board, and puts its sender in the table. @param {HTMLElement} player @param {Session} session */
export function showRival(player, session) {
  const { game } = session.board;
  const claim = linkedClaim(game, query);
  if (!claim) return;
  link.claim = verifyClaim(claim, game, session.game);
  render(
    () => currentRival(session),
    (rival) => {
      findIfAny(".rival", player)?.remove();
      if (rival) find(".player-head", player).append(rivalLine(game, rival));
    },
  );
  // If the bundle fails to load, the board still plays, without the friends' table.
  loadLaterBundle().then(
    ({ rivalEntry }) => rivalEntry.addRivalToTable(session),
    () => null,
  );
}

/** @param {string} game @param {Claim} rival */
function rivalLine(game, rival) {
  const score = scoreText(game, rival);
  const shown = { score: html("b", {}, score) };
  const target =
    isUnproved(game, rival) && scoreIn(game, rival)
      ? rich("To beat: {score} (unproved)", shown)
      : score === duration(rival.seconds)
        ? rich("Time to beat: {score}", shown)
        : rich("To beat: {score}", shown);
  return html("p", { class: "rival" }, ...target, rival.name && " · ", html("bdi", {}, rival.name));
}
