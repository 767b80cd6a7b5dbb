/** Says at the top of a page that a part of it could not be loaded. */

import { find, findIfAny, html } from "../../shared/dom.js";

/** @param {string} words */
export function showErrorBanner(words) {
  findIfAny(".trouble")?.remove();
  find("main").prepend(html("p", { class: "problem trouble", role: "alert" }, words));
}
