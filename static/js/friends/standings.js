/**
 * Computes a board's table and a week's standings. It touches neither storage nor the DOM.
 * @typedef {Outcome & {name: string, own?: boolean}} Entrant
 * @typedef {Entrant & {place: number, friend?: Friend}} Row
 * @typedef {{game: string, rows: Row[], title?: string}} Table
 */

/** @import { Friend } from "../store/friends.js" */
/** @import { Result } from "../store/result_format.js" */
/** @import { Outcome } from "../store/ranking.js" */
import { addDays, weekdayIndex } from "../engine/days.js";
import { byRank } from "../store/ranking.js";
import { boardNamedBy } from "../store/result_format.js";

/**
 * The best first. Equals share a place.
 * @template {Entrant} E @param {string} game @param {E[]} entrants @returns {(E & {place: number})[]}
 */
export function rankEntrants(game, entrants) {
  const sorted = [...entrants].sort(byRank(game));
  return sorted.map((entrant) => ({
    ...entrant,
    place: sorted.findIndex((other) => !byRank(game)(entrant, other)) + 1,
  }));
}

/** @param {string} game @param {Result | null | undefined} own @param {Friend[]} friends @returns {Row[]} */
export const rowsOf = (game, own, friends) =>
  rankEntrants(game, [
    ...(own ? [{ ...own, name: "", own: true }] : []),
    ...friends.map((friend) => ({ ...friend, own: false, friend })),
  ]);

/**
 * Every daily board of these days that anyone has solved.
 * @param {Result[]} dailies @param {Friend[]} friends @param {string} first @param {string} last
 * @returns {Table[]}
 */
export function dailyTables(dailies, friends, first, last) {
  /** @param {{date: string | null}} each */
  const isWithin = ({ date }) => date !== null && first <= date && date <= last;
  /** A pin can give a day a second board. @param {{date: string | null, game: string}} each @param {number} seed */
  const keyOf = ({ date, game }, seed) => `${date} ${game} ${seed}`;
  /** @type {Map<string, {game: string, own?: Result, friends: Friend[]}>} */
  const boards = new Map();
  for (const own of dailies.filter(isWithin))
    boards.set(keyOf(own, boardNamedBy(own.id).seed), { game: own.game, own, friends: [] });
  for (const friend of friends.filter(isWithin)) {
    const key = keyOf(friend, friend.seed);
    const board = boards.get(key) ?? { game: friend.game, friends: [] };
    boards.set(key, { ...board, friends: [...board.friends, friend] });
  }
  return [...boards.values()].map(({ game, own, friends }) => ({
    game,
    rows: rowsOf(game, own, friends),
  }));
}

/**
 * The same in every language, so that friends compare the same seven days.
 * @param {string} day @returns {[string, string]} Its Monday and its Sunday.
 */
export function weekOf(day) {
  const monday = addDays(day, -weekdayIndex(day));
  return [monday, addDays(monday, 6)];
}

/**
 * A first place counts as a win only if someone else played. People without a name cannot be told apart, so they are left out.
 * @param {(Entrant & {place: number})[][]} tables
 * @returns {{name: string, own: boolean, wins: number, boards: number}[]} The most wins first, and equals by name.
 */
export function standings(tables) {
  /** @type {Map<string, {name: string, own: boolean, wins: number, boards: number}>} */
  const people = new Map();
  for (const table of tables) {
    const counted = new Set();
    for (const { name, own = false, place } of table.filter((each) => each.own || each.name)) {
      const key = own ? "" : name;
      if (counted.has(key)) continue;
      counted.add(key);
      const person = people.get(key) ?? { name, own, wins: 0, boards: 0 };
      const won = Number(place === 1 && table.length > 1);
      people.set(key, { ...person, wins: person.wins + won, boards: person.boards + 1 });
    }
  }
  return [...people.values()].sort(
    (one, other) =>
      other.wins - one.wins || other.boards - one.boards || one.name.localeCompare(other.name),
  );
}
