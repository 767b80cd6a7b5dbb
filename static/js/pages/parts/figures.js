/** The home page's figures, which a template marks with `data-figure`. */

import { numeral } from "../../engine/core/messages.js";
import { find, setText } from "../../shared/dom.js";

/** @param {string} name */
export const figure = (name) => find(`[data-figure="${name}"]`);

/** @param {string} name @param {string} text */
export const showFigure = (name, text) => setText(figure(name), text);

/** A count of zero is hidden, with its label. @param {string} name @param {number} count */
export function showCount(name, count) {
  showFigure(name, numeral(count));
  figure(name).closest("dl > div")?.toggleAttribute("hidden", !count);
}
