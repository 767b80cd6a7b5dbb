/**
 * Friends' results, from their links: one key each, so two tabs can never overwrite each other's.
 *
 * @typedef {object} Entry
 * @property {number} format
 * @property {string} game
 * @property {number} version
 * @property {number} seed
 * @property {string | null} level
 * @property {string | null} date The day whose own board it is; null for practice.
 * @property {string} added The day on which the link was read.
 * @property {boolean} [proved] Whether its moves were replayed to a win.
 *
 * @typedef {Entry & Claim} Friend
 */

/** @import { Recipe } from "../engine/core/board.js" */
/** @import { Claim } from "../shared/link_params.js" */
import { addDays, isDay } from "../engine/days.js";
import { LEVELS, MAX_SEED } from "../facts.js";
import { today } from "../shared/clock.js";
import { LONGEST_MOVES, cleanName } from "../shared/link_params.js";
import { scoreIn } from "../shared/score.js";
import { isOwnClaim, isSameScore } from "./nickname.js";
import { FORMAT, boardNamedBy, isCount } from "./result_format.js";
import { resultOf, solvedIds } from "./results.js";
import { keys, read, remove, update } from "./store.js";

const KIND = "friend:";
// Each holds the day on which a name, or one nameless result, was removed.
const [REMOVED_NAME, REMOVED_NAMELESS] = ["removed:name:", "removed:nameless:"];
export const MOST_A_BOARD = 50;
// A busy chat would otherwise fill the storage that the player's own results need.
const KEPT_DAYS = 60;

/** @param {Recipe} recipe */
export const boardKey = ({ game, version, level, seed }) =>
  `${game}-v${version}-${level ?? "any"}-${seed.toString(36)}`;

/** Two people may share a name, but hardly a time as well. @param {Friend} friend */
const keyOf = (friend) => `${KIND}${boardKey(friend)}:${friend.seconds}:${friend.name}`;

/** @param {any} value @returns {value is Friend} */
export const isFriend = (value) =>
  [
    value?.format,
    value?.version,
    value?.seed,
    value?.seconds,
    value?.hints,
    scoreIn(value?.game, value) ?? 0,
  ].every(isCount) &&
  value.seed <= MAX_SEED &&
  typeof value.game === "string" &&
  /^[a-z]{1,20}$/.test(value.game) &&
  (value.level === null || LEVELS.includes(value.level)) &&
  (value.date === null || isDay(value.date)) &&
  isDay(value.added) &&
  value.name === cleanName(value.name) &&
  typeof (value.moves ?? "") === "string" &&
  (value.moves ?? "").length <= LONGEST_MOVES;

/** @param {Recipe} recipe @param {string | null} date @param {Claim} claim @returns {Friend} */
export function friendOf({ game, version, seed, level }, date, claim) {
  return { format: FORMAT, ...claim, game, version, seed, level, date, added: today() };
}

/** @param {Recipe} [recipe] @returns {Friend[]} */
const stored = (recipe) =>
  keys(recipe ? `${KIND}${boardKey(recipe)}:` : KIND)
    .map(read)
    .filter(isFriend);

/** Whether a nameless result is a named friend's, shared before they chose their name. @param {Friend} nameless @param {Friend} named */
const isEarlierLink = (nameless, named) =>
  !nameless.name &&
  named.name !== "" &&
  isSameScore(named.game, nameless, named) &&
  boardKey(nameless) === boardKey(named);

/**
 * Leaves out the player's own links, and a solve that is there twice. It is decided on reading,
 * because the link may be stored before the result or the name that explains it.
 * @param {Friend[]} friends
 */
function distinct(friends) {
  /** @param {{game: string, version: number, seed: number}} board */
  const name = ({ game, version, seed }) => `${game} ${version} ${seed}`;
  /** Levels of one seed are different boards. @type {Record<string, string[]>} */
  const solved = {};
  for (const id of friends.length ? solvedIds() : [])
    (solved[name(boardNamedBy(id))] ??= []).push(id);
  return friends.filter(
    (friend) =>
      !solved[name(friend)]?.some((id) => isOwnClaim(friend, resultOf(id))) &&
      (friend.name || !friends.some((other) => isEarlierLink(friend, other))),
  );
}

/** @param {Recipe} [recipe] Without one, those of every board. @returns {Friend[]} */
export const friendsOn = (recipe) => distinct(stored(recipe));

/** @param {Friend} friend */
const removalKey = (friend) =>
  friend.name
    ? REMOVED_NAME + friend.name
    : `${REMOVED_NAMELESS}${boardKey(friend)}:${friend.seconds}`;

/** @param {Friend} friend */
export const isRemoved = (friend) => read(removalKey(friend)) !== null;

/** @param {Friend} friend */
export const isStored = (friend) => read(keyOf(friend)) !== null;

/** Lets a removed friend's results be added again. @param {Friend} friend */
export const readmitFriend = (friend) => remove(removalKey(friend));

/** A result that is already held can gain its proof and its day, and never loses either. @param {Friend | null} held @param {Friend} offered */
const mergeFriends = (held, offered) => ({
  ...(!held || (offered.proved && !held.proved) ? offered : held),
  date: held?.date ?? offered.date,
});

/** @param {Friend} friend @returns {"added" | "known" | "removed" | "full" | "failed"} */
export function addFriend(friend) {
  if (isRemoved(friend)) return "removed";
  const [key, table] = [keyOf(friend), stored(friend)];
  const held = table.find((each) => keyOf(each) === key) ?? null;
  const shown = distinct(held ? table : [...table, friend]);
  if (!shown.includes(held ?? friend)) return "known";
  if (!held && shown.length > MOST_A_BOARD) return "full";
  const outcome = update(key, () => mergeFriends(held, friend));
  if (outcome !== "saved") return outcome;
  const wasListedNameless = distinct(table).some((each) => isEarlierLink(each, friend));
  return wasListedNameless ? "known" : "added";
}

/**
 * A named friend is removed from every board, and a nameless one from this one. The removal is
 * remembered, since the same chat or file may be read again.
 * @param {Friend} friend @returns {() => void} Undoes it.
 */
export function removeFriend(friend) {
  const all = stored();
  const theirs = friend.name ? all.filter(({ name }) => name === friend.name) : [friend];
  const gone = [...theirs, ...all.filter((each) => theirs.some((own) => isEarlierLink(each, own)))];
  const barred = [friend, ...theirs.map((each) => ({ ...each, name: "" }))];
  for (const each of gone) remove(keyOf(each));
  for (const each of barred) update(removalKey(each), today);
  return () => {
    barred.forEach(readmitFriend);
    for (const each of gone)
      update(keyOf(each), (held) => mergeFriends(isFriend(held) ? held : null, each));
  };
}

/** @param {string} day On which a friend's result was added, or removed. */
export const isExpired = (day) => day < addDays(today(), -KEPT_DAYS);

export function pruneFriends() {
  for (const friend of stored()) if (isExpired(friend.added)) remove(keyOf(friend));
  for (const key of keys(REMOVED_NAMELESS)) if (isExpired(read(key))) remove(key);
}
