/** Draws a board's table and a week's standings. */

/** @import { Friend } from "../store/friends.js" */
/** @import { Table, standings } from "./standings.js" */
import { numeral, t } from "../engine/core/messages.js";
import { html, iconButton } from "../shared/dom.js";
import { dayTitle } from "../shared/format.js";
import { isUnproved, scoreText } from "../store/ranking.js";

/** @param {{name: string, own?: boolean}} entrant */
export const nameOf = ({ name, own }) => (own ? t("You") : name || t("A friend"));

/** @param {string} caption @param {string[]} heads @param {HTMLElement[]} rows */
const tableOf = (caption, heads, rows, { hidesHeads = false } = {}) =>
  html(
    "table",
    {},
    html("caption", {}, caption),
    html(
      "thead",
      { class: hidesHeads && "unseen" },
      html("tr", {}, ...heads.map((head) => html("th", { scope: "col" }, head))),
    ),
    html("tbody", {}, ...rows),
  );

/** @param {Table} table @param {(friend: Friend) => void} onRemove @param {(friend: Friend) => void} [onWatch] */
export function boardTable({ game, rows, title = t("This board") }, onRemove, onWatch) {
  const lines = rows.map(({ friend, ...row }) =>
    html(
      "tr",
      { class: row.own ? "own" : null },
      html("td", { class: "place" }, numeral(row.place)),
      html("th", { scope: "row" }, html("bdi", {}, nameOf(row))),
      html(
        "td",
        {},
        scoreText(game, row),
        isUnproved(game, row) && html("small", {}, " ", t("score::unproved")),
      ),
      html(
        "td",
        { class: "actions" },
        friend?.proved &&
          onWatch &&
          iconButton(t("Watch {name}", { name: nameOf(row) }), () => onWatch(friend), "watch"),
        friend &&
          iconButton(t("Remove {name}", { name: nameOf(row) }), () => onRemove(friend), "close"),
      ),
    ),
  );
  const heads = [t("ranking::Place"), t("Player"), t("Result"), t("Actions")];
  return tableOf(title, heads, lines, { hidesHeads: true });
}

/** @param {string} monday @param {ReturnType<typeof standings>} people */
export function weekTable(monday, people) {
  const lines = people.map((person) =>
    html(
      "tr",
      { class: person.own ? "own" : null },
      html("th", { scope: "row" }, html("bdi", {}, nameOf(person))),
      html("td", {}, numeral(person.wins)),
      html("td", {}, numeral(person.boards)),
    ),
  );
  const caption = t("The week from {date}", { date: dayTitle(monday) });
  return tableOf(caption, [t("Player"), t("Wins"), t("Boards")], lines);
}
