/** A board's own page. It holds its board, so it needs the engine only if the link asks for another. */

/** @import { Board, Recipe } from "../engine/core/board.js" */
/** @import { Mode } from "../play/session.js" */
import { computeBoard } from "../device/compute.js";
import { UnknownVersionError } from "../engine/core/errors.js";
import { t } from "../engine/core/messages.js";
import { CATCH_UP, WRITTEN } from "../facts.js";
import { measureHeadroom } from "../play/headroom.js";
import { startPlayer } from "../play/player.js";
import { today } from "../shared/clock.js";
import { find, findIfAny, html, setText } from "../shared/dom.js";
import { LinkError, dailyRecipe } from "../shared/link_params.js";
import { boardPath, loadLaterBundle, pageUrl, previewing, query } from "../shared/site.js";
import { credit, dayTitle, joinWithDots, levelName, numberTitle } from "../shared/format.js";
import { dailyResults } from "../store/results.js";
import { render } from "../store/store.js";
import { addPreviewToLinks } from "./parts/links.js";

export function start() {
  /** @type {Board} */
  const own = JSON.parse(find("#board").textContent ?? "");
  return openDaily(own, String(own.date), own);
}

/**
 * Play a day's board, or as practice the other one that the link names.
 * @param {Recipe} recipe The day's own. @param {string} day @param {Board} [built]
 * @param {boolean} [isUndated] Whether the address asked for today's, whichever day this is.
 */
export async function openDaily(recipe, day, built, isUndated = false) {
  const player = find(".player");
  addPreviewToLinks();
  showLater(
    () => dailyResults().some(({ date }) => date === day),
    ({ solvedTicks }) => solvedTicks.markSolvedChips(day),
  );
  if (day <= today() || previewing) return open();

  find(".stage").replaceChildren();
  measureHeadroom(player);
  if (!(await loadLaterBundle()).boardDays.lockUntil(day, open)) return open();
  player.dataset.boardId = (built ?? (await computeBoard(recipe, day).catch(() => null)))?.id ?? "";

  async function open() {
    if (isUndated || day === today())
      showLater(
        () => today() > day && today(),
        ({ boardDays }) => boardDays.offerTodaysBoard(recipe.game),
      );
    try {
      const wanted = dailyRecipe(recipe, day, query);
      const isOwn = wanted === recipe;
      if (CATCH_UP && isOwn)
        showLater(
          () => day < today() && dailyResults().length > 0,
          ({ catchUp }) => catchUp.showCatchUpBanner(day),
        );
      await openBoard(wanted, day, isOwn ? "daily" : "practice", isOwn ? built : undefined);
    } catch (error) {
      showBoardError(
        error,
        html(
          "a",
          { class: "button", href: pageUrl(boardPath(day, recipe.game)) },
          t("Play this day’s own board"),
        ),
      );
    }
  }
}

/**
 * @param {Recipe} recipe @param {string | null} day @param {Mode} mode
 * @param {Board} [built] The published board, if there is one. Otherwise the device computes it.
 */
export async function openBoard(recipe, day, mode, built) {
  const player = find(".player");
  const kind = mode === "practice" ? t("Practice") : numberTitle(day);
  setText(find(".facts"), joinWithDots(day && dayTitle(day), kind, levelName(recipe.level)));
  if (!built) {
    replaceBoardWithNotice(html("p", {}, t("Making your board…")));
    document.body.dataset.ready = "";
  }
  const board = built ?? (await computeBoard(recipe, day));
  player.dataset.boardId = board.id;
  if (!built && recipe.version === WRITTEN) {
    const { firstDayOf, lockUntil } = (await loadLaterBundle()).boardDays;
    if (lockUntil(await firstDayOf(recipe), () => openBoard(recipe, day, mode))) return;
  }
  if (!findIfAny("#board"))
    player.append(html("script", { type: "application/json", id: "board" }, JSON.stringify(board)));
  showCredit(credit(board));
  measureHeadroom(player);
  await startPlayer(player, board, previewing ? "preview" : mode);
}

/** Says why the board cannot be shown. Another board is never substituted for it. @param {unknown} error @param {HTMLElement} wayOut */
export function showBoardError(error, wayOut) {
  const reason =
    error instanceof LinkError
      ? error.message
      : error instanceof UnknownVersionError
        ? t("This link is for a version of the game that this site does not have.")
        : t("The board could not be loaded. Check the connection and reload.");
  replaceBoardWithNotice(html("p", { class: "problem", role: "alert" }, reason), wayOut);
}

/** @param {string} words */
function showCredit(words) {
  findIfAny(".credit")?.remove();
  if (words) find(".facts").after(html("p", { class: "credit" }, words));
}

/** @param {HTMLElement[]} notice */
function replaceBoardWithNotice(...notice) {
  const player = find(".player");
  findIfAny("#board")?.remove();
  showCredit("");
  delete player.dataset.boardId;
  delete player.dataset.state;
  find(".stage").replaceChildren(html("div", { class: "waiting" }, ...notice));
}

/**
 * Runs a view from the later bundle, which is not fetched until there is something to show.
 * @param {() => unknown} isNeeded @param {(later: typeof import("../later.js")) => void} show
 */
function showLater(isNeeded, show) {
  render(isNeeded, (needed) => needed && loadLaterBundle().then(show, () => null));
}
