/** Where a board's result goes. What fills it comes later, with its styles, and may be slow or fail. */

/** @import { FinishActions } from "../finish/panel.js" */
/** @import { Session } from "../session.js" */
import { t } from "../../engine/core/messages.js";
import { html } from "../../shared/dom.js";
import { catalogue, loadLaterBundle } from "../../shared/site.js";
import { loadStyles } from "../../shared/styles.js";

const NO_FINISH = t("To share your result, check the connection and reload.");

/** Fetches all that the finish needs. It gives nothing if the code or the styles cannot be had. */
export async function loadFinish() {
  catalogue().catch(() => null);
  const sheets = ["finish.css", "friends.css"].map(loadStyles);
  const [later] = await Promise.all([loadLaterBundle(), ...sheets]).catch(() => []);
  return later?.finish;
}

/** @param {Session} session @param {FinishActions} actions */
export function createResultArea(session, actions) {
  const element = html("div", { class: "finish" });
  /** @type {{celebrate: () => void} | undefined} */
  let panel;

  /** @param {boolean} isFresh Whether the board was won just now. */
  async function show(isFresh) {
    if (!panel) {
      element.replaceChildren(...(session.solved ? [html("p", {}, t("Solved!"))] : []));
      if (!session.solved && !session.result) return;
    }
    const finish = await loadFinish();
    if (!finish) return void (session.solved && actions.say(NO_FINISH));
    panel ??= finish.showFinish(element, session, actions);
    if (isFresh && session.solved) panel.celebrate();
  }
  return { element, show };
}
