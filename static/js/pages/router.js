/** `/play/`, `/today/`, `/embed/` and `404.html`: pages that hold no board, and find the one that their address names. */

/** @import { Recipe } from "../engine/core/board.js" */
/** @import { Catalogue } from "../shared/site.js" */
import { LANGUAGE, t } from "../engine/core/messages.js";
import { loadScript } from "../engine/games/index.js";
import { addDays, isDay } from "../engine/days.js";
import { Schedule } from "../engine/schedule.js";
import { GAMES } from "../facts.js";
import { onNewDay, today } from "../shared/clock.js";
import { find, findAll, findIfAny, html, setText } from "../shared/dom.js";
import { gameAt, linkedGame, withoutLanguage } from "../shared/slugs.js";
import { LinkError, dailyRecipe, practiceRecipe } from "../shared/link_params.js";
import {
  HOME,
  ROOT,
  UNREACHABLE,
  boardPath,
  catalogue,
  gameTitle,
  pageUrl,
  previewing,
  query,
  slugOf,
} from "../shared/site.js";
import {
  capitalized,
  dayTitle,
  joinWithDots,
  levelName,
  monthTitle,
  numberTitle,
} from "../shared/format.js";
import { render } from "../store/store.js";
import { showBoardError, openBoard, openDaily } from "./board.js";
import { blankCalendar, start as startCalendar } from "./calendar.js";
import { start as startDay } from "./day.js";
import { announceEmbed, prepareEmbed } from "./embed.js";
import { showDayOff } from "./parts/day_off.js";
import { showDayTiles } from "./parts/day_tiles.js";
import { neighbourLink } from "./parts/links.js";
import { dayToOpen, fetchPublishedBoard } from "./undated.js";

const DAY_PATH = /^(\d{4}-\d\d-\d\d)(?:\/([a-z0-9-]+))?\/?(?:index\.html)?$/;
const MONTH_PATH = /^(\d{4}-\d\d)\/?(?:index\.html)?$/;
const INDEX_PATH = /^(archive|gallery|play)\/?$/;
const UNDATED_PATH = /^(today|embed)(?:\/([a-z0-9-]+))?\/?(?:index\.html)?$/;
const PROBE_MS = 3000;

const typed = location.pathname.slice(ROOT.pathname.length).toLowerCase();
const path = withoutLanguage(typed);

export async function start() {
  const [, kind, slug = ""] = UNDATED_PATH.exec(path) ?? [];
  if (!kind)
    return openOrShowError(document.body.dataset.page === "play" ? openPractice : openMissingPage);
  const game =
    slug && (gameAt({}, slug) ?? gameAt(await catalogue().catch(() => ({})), slug) ?? slug);
  if (kind === "today") {
    // A day's tiles hold no game in progress, so they follow the clock.
    if (!game) onNewDay(() => location.reload());
    return openOrShowError(() =>
      openDay(game ? dayToOpen(game) : today(), game, { isUndated: true }),
    );
  }

  const named = query.get("date")?.replace("today", "");
  const day = named || dayToOpen(game);
  prepareEmbed(game);
  await openOrShowError(() => openDay(day, game || "none", { isUndated: !named }));
  announceEmbed(game, isDay(day) ? day : null);
}

/** @param {() => Promise<unknown>} open */
async function openOrShowError(open) {
  const notice = find(".problem");
  try {
    await open();
  } catch (error) {
    setText(notice, error instanceof LinkError ? error.message : UNREACHABLE);
    if (!(error instanceof LinkError)) sayUnreachable();
  }
}

/** Replaces "not found" with "no connection", since the address may well be right. */
function sayUnreachable() {
  if (document.body.dataset.page === "play" || !findIfAny(".notice")) return;
  for (const eyebrow of findAll(".eyebrow")) setText(eyebrow, t("Out of reach"));
  setText(find("h1"), t("No connection"));
  for (const advice of findAll(".notice > p:not([class])")) advice.hidden = true;
  for (const link of /** @type {HTMLAnchorElement[]} */ (findAll(".notice a")))
    if (link.pathname === location.pathname) link.remove();
}

/** The service worker shows this page for any that it cannot get, so ask the host itself. */
async function handleMissingIndex() {
  // Its case may be wrong, or its language's folder may be gone.
  const isIndex = INDEX_PATH.test(path) || typed === `${LANGUAGE.tag}/`.toLowerCase();
  // A host that lowercases addresses, as Netlify does, sends the correction back here.
  const isBack = document.referrer === location.href;
  if (isIndex && HOME.pathname + path !== location.pathname && !isBack)
    return location.replace(new URL(path + location.search, HOME));
  const signal = AbortSignal.timeout(PROBE_MS);
  const reply = await fetch(location.href, { cache: "no-store", signal }).catch(() => null);
  if (reply && !reply.ok && reply.status < 500) return;
  // `publish` cannot delete a page, so it puts this one in its place, which the host calls found.
  if (reply?.ok && (await reply.text()).includes('data-page="missing"')) return;
  sayUnreachable();
  throw new LinkError(t("This page needs the network, but every board still plays without it."));
}

async function openMissingPage() {
  const [, day, slug] = DAY_PATH.exec(path) ?? [];
  const [, month] = MONTH_PATH.exec(path) ?? [];
  if (!day && !month) return handleMissingIndex();
  if (month) {
    checkDay(`${month}-01`);
    document.title = joinWithDots(capitalized(monthTitle(month)), (await catalogue()).title);
    find("main").replaceChildren(...blankCalendar(month));
    return startCalendar();
  }
  checkDay(day);
  return openDay(day, slug && linkedGame(await catalogue(), slug, day, query), {
    mayBeBuilt: false,
  });
}

/** @param {string} day @param {string | undefined} game */
async function openDay(day, game, { mayBeBuilt = true, isUndated = false }) {
  checkDay(day);
  const site = await catalogue();
  if (!game) {
    showTemplate("day-frame", site, dayTitle(day));
    showDayTiles(site, day);
    showNeighbours((by) => addDays(day, by), "");
    return startDay(day);
  }
  const schedule = new Schedule(site);
  if (Object.hasOwn(site.about, game) && !schedule.gamesOn(day).includes(game)) {
    // The game may have been taken off this day after the link was shared.
    if (query.has("s"))
      return openAsPractice(site, dailyRecipe(schedule.recipe(day, game), day, query), day);
    document.title = joinWithDots(gameTitle(game), site.title);
    onNewDay(() => location.reload());
    return showDayOff(schedule, day, game);
  }
  checkGame(schedule.gamesOn(day), game);
  const recipe = schedule.recipe(day, game);
  const built = mayBeBuilt ? await fetchPublishedBoard(site, recipe, day) : undefined;
  showBoardTemplate(site, game, day);
  showNeighbours((by) => schedule.nearestRun(day, game, by), `${slugOf(game)}/`);
  setText(find(".facts"), joinWithDots(dayTitle(day), numberTitle(day), levelName(recipe.level)));
  await openDaily(recipe, day, built, isUndated);
}

function prepareForm() {
  const [game, date, level] = ["game", "date", "level"].map(
    (name) => /** @type {HTMLInputElement} */ (find(`[name="${name}"]`)),
  );
  render(today, (day) => {
    if (!date.value || date.value === date.max) date.value = day;
    if (!previewing) date.max = day;
  });
  function offerLevels() {
    level.disabled = !GAMES[gameAt({}, game.value) ?? ""]?.hasLevels;
    /** @type {HTMLElement} */ (level.parentElement).hidden = level.disabled;
  }
  game.addEventListener("change", offerLevels);
  addEventListener("pageshow", offerLevels);
  offerLevels();
}

async function openPractice() {
  prepareForm();
  if (!["game", "date", "s"].some((key) => query.get(key))) return;
  const site = await catalogue();
  const schedule = new Schedule(site);
  const day = query.get("date") || (query.has("s") ? null : today());
  if (day) checkDay(day);
  const slug = query.get("game")?.toLowerCase();
  const game = slug ? linkedGame(site, slug, day, query) : day ? schedule.featured(day) : "";
  checkGame([...new Set([...site.games, ...schedule.gamesOn(day ?? today())])], game);

  if (query.has("mode")) return openMode(site, game, query.get("mode")?.toLowerCase() ?? "");
  await openAsPractice(site, practiceRecipe(schedule, game, day, query), day);
}

/** @param {Catalogue} site @param {Recipe} recipe @param {string | null} day */
async function openAsPractice(site, recipe, day) {
  showBoardTemplate(site, recipe.game, null);
  await openBoard(recipe, day, "practice").catch((error) =>
    showBoardError(
      error,
      html("a", { class: "button", href: pageUrl("play/") }, t("Choose another board")),
    ),
  );
}

/** @param {Catalogue} site @param {string} game @param {string} name */
async function openMode(site, game, name) {
  const { modes } = GAMES[game];
  if (!Object.hasOwn(modes, name)) throw new LinkError(t("This game has no such way to play."));
  const module = await loadScript(game, modes[name].script);
  showBoardTemplate(site, game, null);
  const title = t(modes[name].title, { game: gameTitle(game) });
  setText(find(".player h1"), title);
  document.title = joinWithDots(title, site.title);
  document.body.dataset.ready = "";
  module.start(find(".player"));
}

/** @param {string} day */
function checkDay(day) {
  if (!isDay(day))
    throw new LinkError(t("That date is not in the calendar. Boards run from 1970 to 9999."));
}

/** @param {string[]} games @param {string} game */
function checkGame(games, game) {
  if (games.includes(game)) return;
  throw new LinkError(
    t("That is not a game here. Try {games}.", { games: games.map(gameTitle).join(", ") }),
  );
}

/** @param {string} frame A template's id. @param {Catalogue} site @param {string} heading */
function showTemplate(frame, site, heading) {
  find("main").replaceChildren(/** @type {HTMLTemplateElement} */ (find(`#${frame}`)).content);
  document.title = joinWithDots(heading, site.title);
}

/** @param {Catalogue} site @param {string} game @param {string | null} day Null for practice. */
function showBoardTemplate(site, game, day) {
  const { title, rules } = site.about[game];
  showTemplate("board-frame", site, joinWithDots(title, day ? dayTitle(day) : t("Practice")));
  find(".player").classList.add(`game-${game}`);
  setText(find(".player h1"), title);
  find(".rules ul").append(...rules.map((rule) => html("li", {}, rule)));
  if (day) find(".more h2 a").setAttribute("href", pageUrl(`${day}/`));
  const others = new Schedule(site).lineup(day ?? today()).filter((other) => other !== game);
  find(".chips").append(
    ...others.map((other) => {
      const link = {
        class: `game-${other}`,
        "data-game": other,
        href: pageUrl(boardPath(day ?? today(), other)),
      };
      return html("li", {}, html("a", link, site.about[other].title));
    }),
  );
  find(".neighbours").hidden = !day;
}

/** @param {(direction: 1 | -1) => string | undefined} nearest @param {string} suffix */
function showNeighbours(nearest, suffix) {
  /** @param {"prev" | "next"} rel @param {string} [day] */
  const link = (rel, day) =>
    isDay(day) ? neighbourLink(rel, `${day}/${suffix}`, dayTitle(day)) : "";
  find(".neighbours").append(link("prev", nearest(-1)), link("next", nearest(1)));
}
