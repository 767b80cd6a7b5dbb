/** For a page that the service worker has shown from the device, because the host was slow or out of reach. */

/** @import { Board } from "../../engine/core/board.js" */
/** @import { Catalogue } from "../../shared/site.js" */
import { t } from "../../engine/core/messages.js";
import { Schedule } from "../../engine/schedule.js";
import { findIfAny } from "../../shared/dom.js";
import { query } from "../../shared/site.js";
import { loadProgress } from "../../store/progress.js";
import { showErrorBanner } from "./error_banner.js";

/** A changed pin may arrive after its page. That then reloads, unless the player has begun. @param {Catalogue} [site] */
export function reloadIfReplaced(site) {
  // On an owner's page, a heading may have this id.
  /** @type {Board | null} */
  const board = JSON.parse(findIfAny("script#board")?.textContent ?? "null");
  const isNamedByLink = query.has("s") || document.body.dataset.page === "play";
  if (!site || !board?.date || isNamedByLink || loadProgress(`daily:${board.id}`)?.begun) return;
  const { seed, version, level } = new Schedule(site).recipe(board.date, board.game);
  if (seed !== board.seed || version !== board.version || level !== board.level) location.reload();
}

/** The worker has led here from a language that the device lacks, and has marked the address. */
export function explainOtherLanguage() {
  history.replaceState(null, "", location.pathname + location.search);
  showErrorBanner(
    t("The language that you asked for needs the network the first time you open it."),
  );
}
