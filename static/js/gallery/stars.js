/** The boards that a designer has starred. A star belongs to a day and a game, whatever their board becomes. */

/** @import { Item } from "./filters.js" */
import { t } from "../engine/core/messages.js";
import { html, svg } from "../shared/dom.js";
import { dayTitle } from "../shared/format.js";
import { gameTitle } from "../shared/site.js";
import { read, update } from "../store/store.js";
import { MOST_LISTED, nameOf, namesIn } from "./filters.js";

const KEY = "stars";
const STAR = "m12 3 2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.1-5.6 3.1 1.2-6.4L3 9.7l6.2-.8z";

/** @param {unknown} held */
const namesHeld = (held) => (Array.isArray(held) ? namesIn(held.join(".")) : []);

/** @returns {string[]} As `<day>_<game>`, oldest first. */
export const starred = () => namesHeld(read(KEY));

/** @param {string[]} names @returns {boolean} False, with none added, if they would not all fit. */
export function addStars(names) {
  const all = new Set([...starred(), ...names]);
  if (all.size <= MOST_LISTED) update(KEY, () => [...all].sort());
  return all.size <= MOST_LISTED;
}

/** @param {string[]} names */
export const removeStars = (names) =>
  update(KEY, (held) => namesHeld(held).filter((name) => !names.includes(name)));

/** The page's `ShortlistBar` takes its clicks and keeps it up to date, since a wall may have thousands. @param {Item} item */
export function starButton(item) {
  const label = t("Star {game} for {date}", {
    game: gameTitle(item.game),
    date: dayTitle(item.day),
  });
  return html(
    "button",
    {
      type: "button",
      class: "star scripted",
      "data-star": nameOf(item),
      "aria-label": label,
      "aria-pressed": `${starred().includes(nameOf(item))}`,
      title: label,
    },
    svg(
      "svg",
      { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
      svg("path", { d: STAR }),
    ),
  );
}
