/** Reads and writes a link's parameters. Anyone can write a link, so nothing in one is trusted. */

/** @import { Recipe } from "../engine/core/board.js" */
/** @import { Schedule } from "../engine/schedule.js" */
/** @typedef {import("../store/ranking.js").Outcome & {name: string, moves?: string}} Claim */
import { LinkError } from "../engine/core/errors.js";
import { t } from "../engine/core/messages.js";
import { levelOn } from "../engine/days.js";
import { DEFAULT_LEVEL, FIRST_DAY, LEVELS, MAX_SEED, WRITTEN } from "../facts.js";
import { scoreField, scoreIn } from "./score.js";

export { LinkError };

/**
 * The recipe, with whatever the link says of its seed and version.
 * @param {Recipe} recipe @param {URLSearchParams} query
 * @returns {Recipe}
 * @throws {LinkError}
 */
function linkedRecipe({ game, seed, version, level }, query) {
  const [s, v] = [query.get("s"), query.get("v")];
  if (s !== null && !(/^[0-9a-z]{1,7}$/i.test(s) && parseInt(s, 36) <= MAX_SEED)) {
    throw new LinkError(t("This link’s seed is damaged. Ask for the link again."));
  }
  if (v !== null && !/^\d{1,4}$/.test(v)) {
    throw new LinkError(t("This link’s version is damaged. Ask for the link again."));
  }
  return { game, level, seed: s ? parseInt(s, 36) : seed, version: v ? Number(v) : version };
}

/**
 * The board that a link to a day's page names: the day's own recipe itself, or another.
 * @param {Recipe} own @param {string} day @param {URLSearchParams} query @returns {Recipe}
 */
export function dailyRecipe(own, day, query) {
  const linked = linkedRecipe(own, query);
  const isSame = linked.seed === own.seed && linked.version === own.version;
  // A share link has its level's first letter. One without is from when levels only rotated.
  const stated = own.level && LEVELS.find((level) => level[0] === query.get("l"));
  const level = stated ?? (isSame ? own.level : levelOn(day, own.game));
  return isSame && (level === own.level || own.version === WRITTEN) ? own : { ...linked, level };
}

/** @param {URLSearchParams} query @returns {string | null} @throws {LinkError} */
function linkedLevel(query) {
  const level = query.get("level")?.toLowerCase() || null;
  if (level && !LEVELS.includes(level)) {
    throw new LinkError(t("This link’s level is not one of easy, medium and hard."));
  }
  return level;
}

export const LONGEST_NAME = 24;
export const LONGEST_MOVES = 2000;

/** Cuts a name to one short line, without invisible characters or bidirectional controls. @param {unknown} typed */
export function cleanName(typed) {
  const line = `${typed ?? ""}`
    .slice(0, 200)
    .replace(/[\s\p{Cc}\p{Cs}\p{Bidi_C}\u200b\ufeff]+/gu, " ");
  return [...line.trim().normalize()].slice(0, LONGEST_NAME).join("").trim();
}

/**
 * The result that a share link claims. A damaged part is left out; a link with no time gives null.
 * @param {string} game @param {URLSearchParams} query @returns {Claim | null}
 */
export function linkedClaim(game, query) {
  /** @param {string} key */
  const count = (key) => (/^\d{1,6}$/.test(query.get(key) ?? "") ? Number(query.get(key)) : 0);
  const [seconds, score, moves] = [count("t"), count("p"), query.get("m") ?? ""];
  if (!seconds) return null;
  return {
    name: cleanName(query.get("n")),
    seconds,
    hints: count("h"),
    ...scoreField(game, score || undefined),
    ...(moves.length <= LONGEST_MOVES && /^\w+$/.test(moves) && { moves }),
  };
}

/** Writes a claim into a link, for `linkedClaim` to read. @param {URL} link @param {string} game @param {Claim} claim */
export function withClaim(link, game, claim) {
  const { name, seconds, hints, moves = "" } = claim;
  // The name is never last, or a chat app would cut its closing punctuation off the link.
  const fields = {
    t: seconds,
    n: name,
    h: `${hints}`,
    p: scoreIn(game, claim),
    m: moves.length <= LONGEST_MOVES && moves,
  };
  for (const [key, value] of Object.entries(fields))
    if (value) link.searchParams.set(key, `${value}`);
  return link;
}

/** @param {string} address */
export function withoutClaim(address) {
  const link = new URL(address);
  for (const key of ["t", "n", "h", "p", "m"]) link.searchParams.delete(key);
  return link;
}

/**
 * The board that a link to `/play/` names.
 * @param {Schedule} schedule @param {string} game @param {string | null} day @param {URLSearchParams} query
 */
export function practiceRecipe(schedule, game, day, query) {
  if (day && !["s", "v", "level"].some((key) => query.get(key)))
    return linkedRecipe(schedule.recipe(day, game), query);
  // A bare seed must give the same board on any day, so it takes nothing from today's schedule.
  const own = schedule.generated(day ?? FIRST_DAY, game);
  const level = own.level && (linkedLevel(query) ?? (day ? own.level : DEFAULT_LEVEL));
  return linkedRecipe({ ...own, level, version: day ? own.version : 1 }, query);
}
