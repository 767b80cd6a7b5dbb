/** The home page: today by the visitor's clock, whatever day the site was built on. */

/** @import { Lineup } from "./parts/day_tiles.js" */
import { t } from "../engine/core/messages.js";
import { addDays } from "../engine/days.js";
import { Schedule } from "../engine/schedule.js";
import { FIRST_DAY, LAST_DAY } from "../facts.js";
import { dayLeaderboard } from "../friends/leaderboard.js";
import { everySecond, opening, today } from "../shared/clock.js";
import { find, findAll, findIfAny, html } from "../shared/dom.js";
import { modeLinks } from "../shared/game_links.js";
import { UNREACHABLE, catalogue } from "../shared/site.js";
import { countdown, localStart } from "../shared/format.js";
import { allBests } from "../store/bests.js";
import { friendsOn } from "../store/friends.js";
import { solvedIds } from "../store/results.js";
import { announce, dependOn, render, subscribe } from "../store/store.js";
import { offerBackup } from "./parts/backup.js";
import { catchUpNotice } from "./parts/catch_up.js";
import {
  ensureThumbnails,
  showDayTiles,
  showResults,
  sortByWhatIsLeft,
} from "./parts/day_tiles.js";
import { showErrorBanner } from "./parts/error_banner.js";
import { showFigure } from "./parts/figures.js";
import { showDayScore, showGameStreaks, showHabit } from "./parts/home_streaks.js";
import { showRecord } from "./parts/record.js";

// How long the tiles wait for the catalogue.
const TIMEOUT_MS = 2000;

export async function start() {
  // A project's own template may have no row of extras.
  const extras = findIfAny(".extras") ?? find(".day");
  find(".lineup").before(catchUpNotice());
  const friends = dayLeaderboard(today);
  extras.after(friends);
  offerBackup();
  showHabit();
  subscribe(() => {
    const isNew = !solvedIds().length && !friendsOn().length && !allBests().length;
    find("main").classList.toggle("newcomer", isNew);
    friends.hidden = isNew;
  });
  subscribe(showRecord);
  everySecond(() => showFigure("countdown", countdown(opening(addDays(today(), 1)) - Date.now())));

  // Without the catalogue the page's own games will do, and any day may be published.
  const games = findAll(".record [data-game]").map(({ dataset }) => dataset.game ?? "");
  extras.append(
    ...games
      .flatMap(modeLinks)
      .map(({ title, href }) => html("a", { class: "button", href }, title)),
  );
  /** @type {{site: Lineup}} */
  const known = { site: { games, about: {}, days: [[FIRST_DAY, LAST_DAY]] } };
  const loading = catalogue().then(
    (site) => {
      known.site = site;
      announce(known);
    },
    () => showErrorBanner(UNREACHABLE),
  );
  await Promise.race([loading, new Promise((go) => setTimeout(go, TIMEOUT_MS))]);
  render(
    () => {
      dependOn(known);
      return { day: today(), namespace: known.site.namespace };
    },
    ({ day }) => {
      showDayTiles(known.site, day);
      ensureThumbnails(day);
      showFigure("next-at", t("Next boards at {time}", { time: localStart(addDays(day, 1)) }));
    },
  );
  // After the tiles' own view, since that replaces them.
  subscribe(() => {
    dependOn(known);
    showResults(today());
    showGameStreaks();
    sortByWhatIsLeft(new Schedule(known.site).lineup(today()));
    showDayScore();
  });
}
