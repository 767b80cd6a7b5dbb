/** Results as a document, for a backup or a new phone. */

/** @import { Friend } from "./friends.js" */
/** @import { Result } from "./result_format.js" */
import { paragraph, t } from "../engine/core/messages.js";
import { Schedule } from "../engine/schedule.js";
import { NAMESPACE } from "../facts.js";
import { REMOVED_LEFT_OUT, verifyAndAddFriends } from "../friends/bulk_add.js";
import { today } from "../shared/clock.js";
import { cleanName } from "../shared/link_params.js";
import { scoreIn } from "../shared/score.js";
import { UNREACHABLE, catalogue } from "../shared/site.js";
import { allBests, isBest, saveBest } from "./bests.js";
import { isScheduled } from "./day_results.js";
import { friendsOn, isExpired, isFriend } from "./friends.js";
import { addNamesUsed, namesUsed, nickname, setNickname } from "./nickname.js";
import { FORMAT, boardNamedBy, isResult } from "./result_format.js";
import { resultOf, saveImportedResult, storedResults } from "./results.js";

const MAX_BYTES = 10_000_000;
const TOO_LARGE = t("That file is over 10 MB, too large to be a results file.");

/** Its message is for the visitor. Nothing was changed. */
export class ImportError extends Error {}

export const exportDocument = () => ({
  kind: "dayboard-results",
  format: FORMAT,
  namespace: NAMESPACE,
  results: storedResults().sort((one, other) => (one.id < other.id ? -1 : 1)),
  friends: friendsOn(),
  bests: allBests(),
  nickname: nickname(),
  nicknames: namesUsed(),
});

export const exportResults = () => JSON.stringify(exportDocument());

/** @param {Blob} file @returns {Promise<string>} What happened, for the visitor. */
export async function importResults(file) {
  if (file.size > MAX_BYTES) return TOO_LARGE;
  const held = await file
    .text()
    .then(JSON.parse)
    .catch(() => null);
  try {
    return await importDocument(held);
  } catch (error) {
    if (error instanceof ImportError) return error.message;
    throw error;
  }
}

/** For a script's document, which is read as if it had been saved to a file. @param {unknown} held */
export async function importObject(held) {
  const text = JSON.stringify(held) ?? "null";
  if (text.length > MAX_BYTES) throw new ImportError(TOO_LARGE);
  return importDocument(JSON.parse(text), { isSync: true });
}

/** @param {any} held @returns {string | undefined} */
function faultIn(held) {
  const { results, friends = [], bests = [] } = held ?? {};
  if (![results, friends, bests].every(Array.isArray))
    return t("That is not a results file. Choose one made by Export results.");
  const damaged = [...results.map(isResult), ...bests.map(isBest)].indexOf(false);
  if (damaged >= 0)
    return t("Result {number} in that file is damaged, so nothing was imported.", {
      number: damaged + 1,
    });
  if (!friends.every(isFriend))
    return t("A friend’s result in that file is damaged, so nothing was imported.");
  return undefined;
}

/**
 * Another site's dailies are practice here, unless this site has the same board on the same day.
 * @param {Result[]} results @param {Friend[]} friends @returns {Promise<[Result[], Friend[]]>}
 */
async function fromAnotherSite(results, friends) {
  const site = await catalogue().catch(() => null);
  if (!site) throw new ImportError(UNREACHABLE);
  const schedule = new Schedule(site);
  return [
    results.map((result) =>
      result.date && isScheduled(schedule, result.date, boardNamedBy(result.id))
        ? result
        : { ...result, mode: "practice" },
    ),
    friends.map((friend) =>
      friend.date && isScheduled(schedule, friend.date, friend)
        ? friend
        : { ...friend, date: null },
    ),
  ];
}

/** They tell the player's own links from friends'. @param {{nickname?: unknown, nicknames?: unknown}} held */
function importNames(held) {
  const names = [held.nicknames, held.nickname].flat().filter((name) => typeof name === "string");
  if (names.length) addNamesUsed(names.map(cleanName));
  if (typeof held.nickname === "string" && nickname() === null) setNickname(held.nickname);
}

/**
 * Merges a document's results with this device's.
 * @param {any} held
 * @param {{isSync?: boolean}} [options] A file renews its friends' results. A script may import on
 *   every visit, so it does not, or they would never expire and would fill the storage.
 * @returns {Promise<string>} What happened, for the visitor.
 * @throws {ImportError} If the document has any fault.
 */
export async function importDocument(held, { isSync = false } = {}) {
  const fault = faultIn(held);
  if (fault) throw new ImportError(fault);
  // That is no fault: a script may well sync a device that has yet to solve anything.
  if (![held.results, held.friends, held.bests].some((list) => list?.length))
    return t("That file holds no results.");
  /** @type {[Result[], Friend[]]} */
  const offered = [held.results, held.friends ?? []];
  const isOurs = (held.namespace ?? NAMESPACE) === NAMESPACE;
  const [results, friends] = isOurs ? offered : await fromAnotherSite(...offered);

  importNames(held);
  const outcomes = results.map(saveImportedResult);
  /** @type {string[]} */
  const bests = (held.bests ?? []).map(saveBest);
  const met = await verifyAndAddFriends(
    isSync
      ? friends.filter(({ added }) => !isExpired(added))
      : friends.map((friend) => ({ ...friend, added: today() })),
  );
  const added = met.filter((outcome) => outcome === "added").length;
  if ([...outcomes, ...bests, ...met].includes("failed"))
    return t("This browser cannot save them all. Keep the file.");
  const stands = results.map((result) => isSameSolve(result, resultOf(result.id)));
  const saved = [...outcomes.filter((_, place) => stands[place]), ...bests].filter(
    (outcome) => outcome === "saved",
  ).length;
  const overruled = stands.filter((each) => !each).length;
  const said = paragraph(
    saved > 0 && t("Imported {count, plural, one {# result} other {# results}}.", { count: saved }),
    added > 0 &&
      t("Added {count, plural, one {# result} other {# results}} to friends’ tables.", {
        count: added,
      }),
    overruled > 0 &&
      t(
        "This device has a different result for {count, plural, one {# board} other {# boards}}, and keeps its own.",
        { count: overruled },
      ),
    met.includes("removed") && REMOVED_LEFT_OUT,
  );
  return said || t("This device already has those results.");
}

/** @param {Result} one @param {Result | null} other */
const isSameSolve = (one, other) =>
  /** @type {const} */ (["mode", "begun", "seconds", "hints"]).every(
    (field) => one[field] === other?.[field],
  ) && scoreIn(one.game, one) === scoreIn(one.game, other);
