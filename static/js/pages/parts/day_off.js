/** Stands in for a game's board on a day when the game does not run, and leads on to one that does. */

/** @import { Schedule } from "../../engine/schedule.js" */
import { t } from "../../engine/core/messages.js";
import { today } from "../../shared/clock.js";
import { find, html } from "../../shared/dom.js";
import { dayTitle, weekday } from "../../shared/format.js";
import { dailyHref } from "../../shared/game_links.js";
import { boardPath, gameTitle, isEmbed, pageUrl } from "../../shared/site.js";

/** @param {Schedule} schedule @param {string} day @param {string} game */
export function showDayOff(schedule, day, game) {
  const next = schedule.nearestRun(day, game, 1);
  const comeback = next
    ? t("Its next board is on {weekday}, {date}.", { weekday: weekday(next), date: dayTitle(next) })
    : t("It has no more boards planned.");
  const links = [nearestBoard(schedule, day, game), todaysBoard(schedule, game)];
  // On the site today's board keeps a streak alive, but an article's reader came for this game.
  const [first, second] = (isEmbed() ? links : links.reverse()).filter(Boolean);
  first?.classList.add("primary");
  find("main").replaceChildren(
    html(
      "section",
      { class: `notice day-off game-${game}` },
      html("span", { class: "face" }),
      html("h1", {}, gameTitle(game)),
      html(
        "p",
        { class: "problem" },
        t("There is no {game} on {date}.", { game: gameTitle(game), date: dayTitle(day) }),
      ),
      html("p", {}, comeback),
      html("p", { class: "buttons" }, first, second?.href !== first?.href && second),
    ),
  );
}

/** A link to the nearest of the game's boards that has opened. @param {Schedule} schedule @param {string} day @param {string} game */
function nearestBoard(schedule, day, game) {
  const from = day < today() ? day : today();
  const date = [schedule.nearestRun(from, game, 1), schedule.nearestRun(from, game, -1)].find(
    (other) => other && other <= today(),
  );
  if (!date) return null;
  const label = t("Play the board of {date}", { date: dayTitle(date) });
  return html("a", { class: "button", href: dailyHref(date, game), target: "_self" }, label);
}

/** @param {Schedule} schedule @param {string} wanted If it does not run, the featured game stands in. */
function todaysBoard(schedule, wanted) {
  const game = schedule.gamesOn(today()).includes(wanted) ? wanted : schedule.featured(today());
  const href = pageUrl(boardPath(today(), game));
  return html("a", { class: "button", href }, t("Today’s {game}", { game: gameTitle(game) }));
}
