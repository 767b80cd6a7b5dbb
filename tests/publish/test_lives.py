"""Sites go through random lives, and every publish or deploy that succeeds is held to one rule.

The site passes `check`, every address of a date gives one board, and no board of a day that has
begun changes without `--rewrite-history`. `make audit` sets LIVES, to run many more.
"""

import json
import os
import shutil
from datetime import UTC, date, datetime, time, timedelta
from random import Random
from unittest.mock import patch
from zoneinfo import ZoneInfo

import pytest

from builder.catalogue.reading import read_site
from builder.config.file import read_settings
from builder.incremental.folder import Folder
from tests.support.editing import OTHER, STAIRS, stop_clock, written_pin
from tests.support.hosts import static_host
from tests.support.publishing import paste_command, public, run
from tests.support.sites import BASE_URL, Page

FIRST = date(2026, 10, 29)
# It starts before any day that is built, since devices play those too.
WINDOW = [FIRST + timedelta(days) for days in range(-8, 24)]
GAMES = ["queens", "tally"]
ZONES = ["UTC", "America/Chicago", "Pacific/Pago_Pago", "Asia/Tokyo", "local"]
EDITS = ["pin", "zone", "key"] * 2 + ["schedule", "written", "unpin", "slug", "link"]
STEPS = 8


class Life:
    def __init__(self, project, seed, monkeypatch):
        self.project, self.live, self.random = project, project / "live", Random(seed)
        self.keys, self.tables = {"games": GAMES, "first_day": FIRST}, {}
        self.monkeypatch, self.now = monkeypatch, datetime.combine(FIRST, time(1), UTC)
        # The latest day that the live site has ever let anyone play.
        self.opened = date.min

    @property
    def zone(self):
        return self.keys.get("timezone", "UTC")

    @property
    def today(self):
        return self.now.astimezone(ZoneInfo("UTC" if self.zone == "local" else self.zone)).date()

    def wait(self, hours):
        """Between runs, the config is the live site's."""
        self.now += timedelta(hours=hours)
        stop_clock(self.monkeypatch, self.now.isoformat())
        self.opened = self.begun()

    def begun(self):
        return max(self.opened, self.latest_in_zone())

    def latest_in_zone(self):
        zone = ZoneInfo("Pacific/Kiritimati" if self.zone == "local" else self.zone)
        return self.now.astimezone(zone).date()

    def edit(self, day=None, kind=None):
        choose = self.random.choice
        day = day or self.opened + timedelta(choose([-5, -1, 0, 0, 1, 1, 2, 3]))
        game, level = choose(GAMES), choose(["easy", "medium"])
        pin = f'[[pins]]\ndate = {day}\ngame = "{game}"\n'
        title = f'title = "{choose("AB")}"\n'
        kind = kind or choose(EDITS)
        if kind == "pin":
            self.tables[day, game] = pin + choose(
                [f"seed = {choose([7, 8])}\n", f'level = "{level}"\n']
            )
        elif kind == "written":
            self.tables[day, "queens"] = written_pin(
                self.project, day, choose([STAIRS, OTHER]), title
            )
        elif kind == "schedule":
            games, levels = choose(["games", "games.sun"]), choose(["levels", "game_levels.tally"])
            rule = choose(
                [f'{games} = ["{game}"]', f'{levels} = "{level}"', f'featured = "{game}"']
            )
            self.tables[day] = f"[[schedule]]\nfrom = {day}\n{rule}\n"
        elif kind == "slug":
            self.tables["slug"] = f'[game.queens]\nslug = "{choose(["crowns", "reinas"])}"\n'
        elif kind == "zone":
            self.keys["timezone"] = choose(ZONES)
        elif kind == "link":
            self.write_links(["gone/", "2026-10/", f"{FIRST}/{game}/", f"es/{day}/"])
        elif kind == "unpin" and self.tables:
            del self.tables[choose(list(self.tables))]
        else:
            languages = ["en"] if len(self.keys.get("languages", ())) > 1 else ["en", "es"]
            self.keys |= choose([{"languages": languages}] * 2 + [{"keep_days": 1}])

    def write_links(self, targets):
        if self.random.random() < 0.5:
            (self.project / "about.md").write_text(" ".join(f"[A](../{to})" for to in targets))
            self.tables["page"] = '[[pages]]\npath = "about/"\nfile = "about.md"\n'
        else:
            slot = self.project / "templates/slots/footer.html"
            slot.parent.mkdir(parents=True, exist_ok=True)
            slot.write_text("".join(f'<a href="{{{{ root }}}}{to}">A</a>' for to in targets))

    def save_config(self):
        keys = {"base_url": BASE_URL} | self.keys
        lines = [f"{k} = {v if isinstance(v, date) else json.dumps(v)}\n" for k, v in keys.items()]
        (self.project / "dayboard.toml").write_text("".join([*lines, *self.tables.values()]))

    def dayboard(self, *arguments):
        return run(*arguments, cwd=self.project, expect=None)

    def build(self, *flags):
        """A few days about today, on a fresh runner or in the folder of the last run."""
        if self.random.random() < 0.5:
            shutil.rmtree(self.project / "site", ignore_errors=True)
        first = self.today + timedelta(self.random.choice([0, 0, 2, 3]))
        last = self.today + timedelta(3)
        # Only `--all` drops the days that are older than keep_days. Its own range is too long.
        with patch("builder.cli.options.range_from", return_value=(first, last)):
            return self.dayboard("build", "--all", "--jobs", 1, *flags)

    def publish(self, *flags):
        done = self.build()
        done = done if done.status else self.dayboard("publish", "site", "live", *flags)
        if "To mend it" in done.err:
            return paste_command(done.err, *flags, cwd=self.project, expect=None)
        return done

    def deploy(self, *flags):
        with static_host(self.live) as host:
            done = self.build("--against", host.url, *flags)
        if not done.status:
            shutil.rmtree(self.live, ignore_errors=True)
            shutil.copytree(self.project / "site", self.live)
        return done

    def live_site(self):
        return read_site(Folder(self.live).read).require_whole()

    def would_take_a_board(self):
        """Whether the config takes one from a day that has begun, be it computed or on a page."""
        site, last = self.live_site(), self.begun()
        wanted = read_settings(self.project / "dayboard.toml").schedule
        # A game that was dropped with --rewrite-history keeps its old pages, which are history too.
        on_pages = {
            (day, game): board.recipe
            for day, built in site.days.items()
            for game, board in built.boards.items()
            if day <= last
        }
        played = recipes_until(site.schedule, last) | on_pages
        return not played.items() <= recipes_until(wanted, last).items()

    def hold_to_the_rule(self, played):
        site = self.live_site()
        assert played.items() <= recipes_until(site.schedule, WINDOW[-1]).items()
        run("check", self.live)
        for home in site.settings.homes:
            for page in self.live.glob(f"{home}????-??-??/*/index.html"):
                for script in Page(page).find("script", id="board"):
                    board = json.loads(script["text"])
                    day = date.fromisoformat(board["date"])
                    given = site.schedule.board(day, board["game"]).to_json()
                    assert board == json.loads(json.dumps(given)), page
                    assert day < self.today or board["game"] in site.schedule.games_on(day), page


def recipes_until(schedule, last):
    days = (day for day in WINDOW if day <= last)
    return {
        (day, game): schedule.recipe(day, game) for day in days for game in schedule.lineup(day)
    }


@pytest.mark.parametrize("seed", range(int(os.environ.get("LIVES", "1"))))
@pytest.mark.parametrize("go_live", [Life.publish, Life.deploy])
def test_a_site_keeps_one_board_a_day_through_a_random_life(tmp_path, monkeypatch, go_live, seed):
    life = Life(tmp_path, f"{go_live.__name__} {seed}", monkeypatch)
    life.wait(0)
    life.save_config()
    assert go_live(life).status == 0
    for _ in range(STEPS):
        # A move westward closes a day again, but for so few hours that chance would miss them.
        is_tempted = life.opened > life.latest_in_zone() and life.random.random() < 0.7
        life.wait(1 if is_tempted else life.random.choice([0, 3, 11, 24, 24, 48]))
        played = recipes_until(life.live_site().schedule, life.opened)
        before, config = public(life.live), (dict(life.keys), dict(life.tables))
        boards = {path: path.read_bytes() for path in tmp_path.glob("boards/*")}
        life.edit()
        life.edit(*(life.opened, "pin") if is_tempted else ())
        life.save_config()
        done, flags = go_live(life), []
        if done.status:
            assert public(life.live) == before
            if "have begun" in done.err:
                assert life.would_take_a_board(), done.err
                flags = ["--rewrite-history"] * life.random.choice([0, 1])
            else:
                assert "does not run on" in done.err, done.err
            if not flags:
                life.keys, life.tables = config
                for path, data in boards.items():
                    path.write_bytes(data)
                life.save_config()
            done = go_live(life, *flags)
        assert done.status == 0, done.err
        life.hold_to_the_rule({} if flags else played)
