/** Adds friends in bulk: from a chat's worth of links, or from a file of results. */

/** @import { Recipe } from "../engine/core/board.js" */
/** @import { Catalogue } from "../shared/site.js" */
/** @import { Friend } from "../store/friends.js" */
import { computeBoard } from "../device/compute.js";
import { paragraph, t } from "../engine/core/messages.js";
import { load } from "../engine/games/index.js";
import { isDay } from "../engine/days.js";
import { Schedule } from "../engine/schedule.js";
import { GAMES, WRITTEN } from "../facts.js";
import { verifyClaim } from "./rival.js";
import { today } from "../shared/clock.js";
import { LinkError, dailyRecipe, linkedClaim, practiceRecipe } from "../shared/link_params.js";
import { ROOT, UNREACHABLE, catalogue } from "../shared/site.js";
import { linkedGame, withoutLanguage } from "../shared/slugs.js";
import { MOST_A_BOARD, addFriend, boardKey, friendOf } from "../store/friends.js";
import { linksIn } from "./chat_links.js";

const LONGEST_CHAT = 1_000_000;
const MOST_LINKS = 500;

export const REMOVED_LEFT_OUT = t(
  "Friends that you removed were left out. To bring one back, open their link.",
);

/** Replays each claim's moves, since a file's own `proved` flag cannot be trusted. @param {Friend[]} sent */
export async function verifyAndAddFriends(sent) {
  /** @type {Map<string, Promise<any>>} */
  const games = new Map();
  /** @param {Recipe} recipe */
  const gameOf = async (recipe) =>
    (await load(recipe, "play")).create(await computeBoard(recipe, null), {});
  const outcomes = [];
  for (const friend of sent) {
    const { game, version, seed, level, moves } = friend;
    const key = boardKey(friend);
    if (moves && !games.has(key))
      games.set(
        key,
        gameOf({ game, version, seed, level }).catch(() => null),
      );
    const rules = moves && (await games.get(key));
    const verified = rules ? verifyClaim(friend, game, rules) : { ...friend, proved: false };
    outcomes.push(addFriend(verified));
  }
  return outcomes;
}

/** @param {Catalogue} site @param {string} text @returns {Friend | null} Null unless it is a result on this site. */
function readLink(site, text) {
  const homes = [ROOT, new URL(site.base_url ?? ROOT)].map(({ href }) => href.replace(/^\w+:/, ""));
  const address = text.replace(/^\w+:/, "");
  const home = homes.find((each) => address.startsWith(each));
  const [, path, search] =
    /^([^?]*)\?([^#]*)/.exec(withoutLanguage(address.slice(home?.length))) ?? [];
  const query = new URLSearchParams(search);
  const [, pathDay, pathSlug] = /^(\d{4}-\d\d-\d\d)\/([^/]+)\/?(?:index\.html)?$/.exec(path) ?? [];
  const [day, slug] = pathDay ? [pathDay, pathSlug] : [query.get("date"), query.get("game") ?? ""];
  const game = linkedGame(site, slug.toLowerCase(), day, query);
  const [claim, schedule] = [linkedClaim(game, query), new Schedule(site)];
  const isBoard = pathDay ? pathDay <= today() : /^play\/?$/.test(path) && (day || query.has("s"));
  if (!home || !claim || !isBoard || (day && !isDay(day))) return null;
  if (![...site.games, ...schedule.gamesOn(day ?? "")].includes(game)) return null;
  try {
    const own = pathDay ? schedule.recipe(pathDay, game) : null;
    const recipe = own
      ? dailyRecipe(own, pathDay, query)
      : practiceRecipe(schedule, game, day, query);
    const date = own === recipe ? pathDay : null;
    const isKnown = recipe.version === WRITTEN || GAMES[game].versions[recipe.version];
    return isKnown ? friendOf(recipe, date, claim) : null;
  } catch (error) {
    if (error instanceof LinkError) return null;
    throw error;
  }
}

/** @param {string} chat @returns {Promise<string>} What happened, for the visitor. */
export async function addFromChat(chat) {
  if (chat.length > LONGEST_CHAT) return t("That is too long. Paste a shorter part of the chat.");
  const site = await catalogue().catch(() => null);
  if (!site) return UNREACHABLE;
  const sent = linksIn(chat).flatMap((link) => readLink(site, link) ?? []);
  if (!sent.length) return t("There are no results from this site in that text.");
  if (sent.length > MOST_LINKS)
    return t(
      "That has over {count, plural, one {# result} other {# results}}. Paste a shorter part of the chat.",
      { count: MOST_LINKS },
    );
  const outcomes = await verifyAndAddFriends(sent);
  const added = outcomes.filter((outcome) => outcome === "added").length;
  if (outcomes.includes("failed")) return t("This browser cannot save them all.");
  const total = t("Added {count, plural, one {# result} other {# results}}.", { count: added });
  const omissions = paragraph(
    outcomes.includes("full") &&
      t(
        "A table holds {count, plural, one {# friend} other {# friends}}, and the rest were left out.",
        { count: MOST_A_BOARD },
      ),
    outcomes.includes("removed") && REMOVED_LEFT_OUT,
  );
  return added || omissions
    ? paragraph(total, omissions)
    : t("The tables already have those results.");
}
