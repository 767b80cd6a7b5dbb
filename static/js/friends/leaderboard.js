/** The Friends section, on a finished board and on a day's page: its tables, and what changes them. */

/** @import { Session } from "../play/session.js" */
/** @import { Friend } from "../store/friends.js" */
/** @import { Table } from "./standings.js" */
import { paragraph, rich, t } from "../engine/core/messages.js";
import { GAMES } from "../facts.js";
import { guardButtons } from "../play/input/double_tap.js";
import { button, html, setText } from "../shared/dom.js";
import { sayScore } from "../shared/score.js";
import { gameTitle } from "../shared/site.js";
import { askForText } from "../shared/text_prompt.js";
import { friendsOn, pruneFriends, removeFriend } from "../store/friends.js";
import { nickname, setNickname } from "../store/nickname.js";
import { ranksByScore } from "../store/ranking.js";
import { dailyResults } from "../store/results.js";
import { render } from "../store/store.js";
import { addFromChat } from "./bulk_add.js";
import { showReplay } from "./replay_dialog.js";
import { dailyTables, rowsOf, standings, weekOf } from "./standings.js";
import { boardTable, nameOf, weekTable } from "./tables.js";

const INVITATION = t(
  "Trade Share links in a group chat. Each one that you open or paste here joins that board’s table.",
);
const TRUST = t("Times and hints are taken on trust.");

/** @param {{own?: boolean}[]} people */
const hasFriends = (people) => people.some(({ own }) => !own);

/** @param {string} first @param {string} last */
const tablesBetween = (first, last) => dailyTables(dailyResults(), friendsOn(), first, last);

/** @param {string} day */
function weekAround(day) {
  const [monday, sunday] = weekOf(day);
  const people = standings(tablesBetween(monday, sunday).map(({ rows }) => rows));
  return hasFriends(people) ? { monday, people } : null;
}

/**
 * @param {() => {tables: Table[], day: string | null}} select The day is for the week's standings.
 * @param {(friend: Friend) => void} [onWatch]
 */
function createLeaderboard(select, onWatch) {
  const heading = html("h2", { tabindex: -1 }, t("Friends"));
  const [body, note] = [html("div", { class: "tables" }), html("p", { class: "aside" })];
  const told = html("p", { class: "aside told", role: "status" });
  /** The latest last. @type {{friend: Friend, undo: () => void}[]} */
  const removals = [];

  function offerUndo() {
    const last = removals.at(-1);
    if (!last) {
      told.replaceChildren();
      return heading.focus();
    }
    const undo = button(t("Undo"), () => {
      removals.pop()?.undo();
      offerUndo();
    });
    const name = html("bdi", {}, nameOf(last.friend));
    told.replaceChildren(...rich("Removed {name}.", { name }), " ", undo);
    undo.focus();
  }
  /** @param {Friend} friend */
  function onRemove(friend) {
    removals.push({ friend, undo: removeFriend(friend) });
    offerUndo();
  }
  async function paste() {
    const chat = await askForText(t("Paste links from a chat"), t("Add them"));
    if (chat) told.replaceChildren(await addFromChat(chat));
  }
  async function rename() {
    const typed = await askForText(t("Your nickname"), t("Save"), nickname() ?? "");
    if (typed === null) return;
    setNickname(typed);
    told.replaceChildren(
      nickname()
        ? t("Your links will say {name}.", { name: nickname() })
        : t("Your links will carry no name."),
    );
  }

  pruneFriends();
  render(
    () => {
      const { tables, day } = select();
      return {
        tables: tables.filter(({ rows }) => hasFriends(rows)),
        week: day && weekAround(day),
      };
    },
    ({ tables, week }) => {
      body.replaceChildren(
        ...tables.map((table) => boardTable(table, onRemove, onWatch)),
        ...(week ? [weekTable(week.monday, week.people)] : []),
      );
      const scored = tables.map(({ game }) => game).filter(ranksByScore);
      const proofs = new Set(scored.map((game) => sayScore(game, "trust")));
      setText(note, body.firstChild ? paragraph(TRUST, ...proofs) : INVITATION);
    },
  );
  const buttons = html(
    "p",
    { class: "buttons" },
    button(t("Paste links"), paste),
    button(t("Your nickname"), rename),
  );
  return html("section", { class: "leaderboard" }, heading, body, note, buttons, told);
}

/** @param {Session} session It has been solved, so a friend's replay spoils nothing. */
export function boardLeaderboard(session) {
  const { board, game, mode } = session;
  function select() {
    // The stored result is all that this depends on, if there is one, and so no move redraws it.
    if (!session.result) session.sync();
    const rows = rowsOf(board.game, session.firstSolve, friendsOn(board));
    return { tables: [{ game: board.game, rows }], day: mode === "daily" ? board.date : null };
  }
  return createLeaderboard(select, (friend) =>
    showReplay(game, friend.moves ?? "", nameOf(friend)),
  );
}

/** @param {() => string} day */
export function dayLeaderboard(day) {
  const order = Object.keys(GAMES);
  const section = createLeaderboard(() => ({
    day: day(),
    tables: tablesBetween(day(), day())
      .sort((one, other) => order.indexOf(one.game) - order.indexOf(other.game))
      .map((table) => ({ ...table, title: gameTitle(table.game) })),
  }));
  section.classList.add("of-the-day");
  guardButtons(section);
  return section;
}
