"""Two tabs take random turns. After each, both show what a fresh load would, and nothing is lost.

`make audit` sets TWO_TAB_SEEDS, for longer walks that take in every game.
"""

import os
import random
import time
from datetime import date, timedelta
from functools import cache

import pytest
from playwright.sync_api import expect

from builder.schedule import Schedule
from tests.support.browser import playing
from tests.support.browser.errands import import_file, paste, result
from tests.support.games.registered import GAMES, referee

pytestmark = pytest.mark.every_game

SEEDS = int(os.environ.get("TWO_TAB_SEEDS", "0"))
FIRST_DAY = date(2026, 10, 13)
NAMES = ("Ann", "Bo", "Zoë")

# Left out, as belonging to one sitting: the running time, Redo, the cursor and passing messages.
WHAT_IS_SHOWN = """() => {
  const all = (selector, read = (node) => node.textContent) =>
    [...document.querySelectorAll(selector)].map(read);
  return {
    heading: all("h1, .eyebrow, .facts, .rival"),
    state: all("[data-state]", (node) => node.dataset.state),
    board: [...all("[role=gridcell]", (cell) => cell.ariaLabel), ...all(".stage .panel")],
    canUndo: all("[data-state=playing] .toolbar button:first-child", (undo) => !undo.disabled),
    finish: all(".finish:not([hidden]) :is(.headline, .row, .standing, .next-step a, .reason)"),
    week: all(".week-dots span", (day) => day.className),
    time: all("[data-state=solved] .status"),
    friends: all(".leaderboard :is(caption, tr)"),
    ticks: all("a:has(.solved-mark)", (link) => link.pathname),
    tiles: all(".tile"),
    record: all("[data-figure]:not([data-figure=countdown]), .record tr"),
    days: all(".calendar :is(td, a), .day-mark", (day) => [...day.classList].sort().join(" ")),
  };
}"""


@cache
def board_on(day, game):
    return Schedule().board(day, game)


def settles(read, expected, page):
    """Other tabs, the catalogue and the later bundle all arrive in their own time."""
    deadline = time.monotonic() + 15
    # Nothing is read twice: two pages that agree may both still be drawing their thumbnails.
    while (shown := read()) != (wanted := expected()) and time.monotonic() < deadline:
        page.wait_for_timeout(50)
    assert shown == wanted


class Walk:
    def __init__(self, visit, seed, games):
        self.rng, self.games, self.today = random.Random(seed), games, FIRST_DAY
        self.user, self.fresh = (visit(phone=False, now=self.noon) for _ in range(2))
        self.user.open().evaluate(
            "(games) => games.forEach((g) => (localStorage[`dayboard:/daily/:seen:${g}`] = true))",
            games,
        )
        self.tabs = [self.user.page, self.user.new_tab()]
        self.user.open(f"{self.today}/{games[0]}/")
        # What must be stored: friends as (name, seconds), and records by their keys.
        self.friends, self.removed, self.results, self.positions = set(), set(), {}, {}
        self.chat = []
        # A fresh page goes on changing until its requests are over.
        self.loading = set()
        self.fresh.page.on("request", lambda request: self.loading.add(request.url))
        for end in ("response", "requestfailed"):
            self.fresh.page.on(end, lambda each: self.loading.discard(each.url))

    @property
    def noon(self):
        return f"{self.today}T12:00:00Z"

    def any_board(self):
        """Mostly today's, so that the tabs meet."""
        day = self.today - timedelta(self.rng.choice([0, 0, 0, 1]))
        return day, self.rng.choice(self.games)

    def new_link(self):
        (day, game), name = self.any_board(), self.rng.choice(NAMES)
        seconds = 1000 + len(self.chat)
        self.chat.append((f"{self.user.url}{day}/{game}/?t={seconds}&n={name}&h=1", name, seconds))
        return self.chat[-1]

    def playable_board(self):
        """The tab's own, if it is on one, from its start."""
        if not self.user.page.locator("[data-state=playing], [data-state=solved]").count():
            self.user.begin("{}/{}/".format(*self.any_board()))
        is_solved = self.user.page.locator("[data-state=solved]").count()
        self.user.press_button("Play again" if is_solved else "Restart")
        # A person's next click comes too late to be taken for the second half of a double click.
        expect(self.user.page.locator("button[aria-disabled]")).to_have_count(0)
        # After a paste the page may be scrolled, with the board's top under the new day's banner.
        self.user.page.evaluate("scrollTo(0, 0)")
        shown = self.user.board()
        self.positions.pop(f"daily:{shown['id']}", None)
        return board_on(date.fromisoformat(shown["date"]), shown["game"])

    def move(self):
        board = self.playable_board()
        enter = getattr(referee(board.game), "by_pointer", playing.by_pointer)
        enter(self.user, playing.steps(board)[:-1][: self.rng.randint(1, 3)])
        if self.user.button("Undo").first.is_enabled() and self.rng.random() < 0.3:
            self.user.page.keyboard.press("Control+z")

    def win(self):
        board = self.playable_board()
        playing.win(self.user, board)
        assert board.id in self.user.stored("result")

    def open_link(self):
        link, name, seconds = self.new_link()
        self.user.begin(link)
        self.removed.discard(name)
        self.friends.add((name, seconds))

    def paste_chat(self):
        self.new_link()
        if not self.user.button("Paste links").count():
            self.user.open(f"{self.today}/")
        paste(self.user, "\n".join(link for link, _, _ in self.chat))
        self.friends |= {(name, t) for _, name, t in self.chat if name not in self.removed}

    def remove_friend(self):
        if not self.user.page.locator(".leaderboard .actions button").count():
            self.user.open()
        shown = [name for name in NAMES if self.user.button(f"Remove {name}").count()]
        if shown:
            name = self.rng.choice(shown)
            self.user.button(f"Remove {name}").first.click()
            self.removed.add(name)
            self.friends = {friend for friend in self.friends if friend[0] != name}

    def import_result(self):
        day, game = self.any_board()
        board = board_on(day, game)
        self.user.open()
        import_file(self.user, [result(str(day), id=board.id, game=game)])
        assert board.id in self.user.stored("result")

    def browse(self):
        days = [f"{self.today + timedelta(ahead)}/" for ahead in (0, 1)]
        boards = [f"{day}{self.rng.choice(self.games)}/" for day in days]
        self.user.open(self.rng.choice(["", "2026-10/", "archive/", *days, *boards]))

    def reload(self):
        self.user.page.reload()
        self.user.page.locator("body[data-ready]").wait_for(state="attached")

    def midnight(self):
        self.today += timedelta(1)
        for visitor in (self.user, self.fresh):
            visitor.set_clock(self.noon)

    def check_nothing_is_lost(self):
        def friends():
            return {(each["name"], each["seconds"]) for each in self.user.stored("friend").values()}

        settles(friends, lambda: self.friends, self.user.page)
        results = self.user.stored("result")
        for key, before in self.results.items():
            # Only a solve that keeps the streak may replace one that does not.
            gains_streak = before["begun"] != before["date"] == results[key]["begun"]
            assert results[key] == before or gains_streak
        # A board that has not been begun has no moves to lose.
        progress = self.user.stored("progress").items()
        positions = {key: each["position"] for key, each in progress if each["begun"]}
        assert {key: positions.get(key) for key in self.positions} == self.positions
        self.results, self.positions = results, positions

    def check_tab(self, tab):
        """The fresh load has storage of its own, so that it cannot prompt the tab to catch up."""
        self.fresh.page.goto(f"{self.fresh.url}robots.txt")
        self.loading.clear()
        self.fresh.page.evaluate(
            "(all) => { localStorage.clear(); Object.assign(localStorage, all); }",
            self.user.page.evaluate("({ ...localStorage })"),
        )
        fresh = self.fresh.open(tab.url)
        settles(lambda: self.loading, set, fresh)
        settles(lambda: tab.evaluate(WHAT_IS_SHOWN), lambda: fresh.evaluate(WHAT_IS_SHOWN), tab)

    def take_turns(self, rounds):
        """Each round has every action once, in a random order and in random tabs."""
        actions = [self.move, self.win, self.open_link, self.paste_chat, self.remove_friend]
        actions += [self.import_result, self.browse, self.reload, self.midnight]
        for _ in range(rounds):
            for action in self.rng.sample(actions, len(actions)):
                self.user.page = self.rng.choice(self.tabs)
                print(
                    action.__name__, "in tab", self.tabs.index(self.user.page), self.user.page.url
                )
                action()
                self.check_nothing_is_lost()
                for tab in self.tabs:
                    self.check_tab(tab)


@pytest.mark.parametrize("seed", range(SEEDS or 1))
def test_each_tab_shows_what_a_fresh_load_would_and_nothing_is_lost(visit, seed):
    games = [GAMES[seed % len(GAMES)], "patches"] if SEEDS else ["patches"]
    Walk(visit, seed, games).take_turns(5 if SEEDS else 2)
