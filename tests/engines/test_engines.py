"""Every game's solve, board parity and offline play, outside Chromium."""

import json
from datetime import date
from types import SimpleNamespace

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from builder.schedule import Schedule
from tests.support.articles import article
from tests.support.browser import card_lines, playing
from tests.support.browser.host import LoggingHost
from tests.support.games.registered import GAMES, HINTED
from tests.support.once import once_per_run
from tests.support.publishing import built
from tests.support.sites import TODAY

KEYS = {
    "ArrowUp": Keys.UP,
    "ArrowDown": Keys.DOWN,
    "ArrowLeft": Keys.LEFT,
    "ArrowRight": Keys.RIGHT,
    "Space": " ",
    "Tab": Keys.TAB,
}
# Three days running give each level.
UNBUILT = [date(2026, 3, day) for day in (1, 2, 3)]


@once_per_run
def unbuilt_boards(game):
    """The easy one is last."""
    boards = (Schedule().board(day, game) for day in UNBUILT)
    return sorted(boards, key=lambda board: board.level == "easy")


class Player:
    """As much of a visitor as entering a solution needs."""

    phone = False

    def __init__(self, browser, url):
        self.browser, self.url, self._keys = browser, url, []
        keyboard = SimpleNamespace(press=lambda key: self._keys.append(KEYS.get(key, key)))
        self.page = SimpleNamespace(keyboard=keyboard)

    def run(self, script, *arguments):
        """Keys are sent in batches, since a call to the driver takes longer than a press."""
        if self._keys:
            ActionChains(self.browser).send_keys(*self._keys).perform()
            self._keys.clear()
        return self.browser.execute_script(script, *arguments)

    def until(self, condition):
        WebDriverWait(self.browser, 60, 0.05).until(
            lambda _: self.run(f"return Boolean({condition})"), condition
        )

    def open(self, day, game):
        self.browser.get(f"{self.url}{day}/{game}/")
        self.until("document.querySelector('[data-state=playing]')")
        self.run("document.querySelector('dialog')?.close()")
        self.until("document.activeElement.closest('.stage')")
        return json.loads(self.run("return document.querySelector('#board').textContent"))

    def expect_state(self, state):
        self.until(f"document.querySelector('[data-state={state}]')")

    def button(self, name):
        find = "document.querySelector(`button[aria-label='${arguments[0]}']`)"
        return SimpleNamespace(evaluate=lambda script: self.run(f"return ({script})({find})", name))

    def cursor(self):
        cell = self.run("""return document.querySelector('[role=gridcell][tabindex="0"]')""")
        return tuple(int(cell.get_attribute(f"data-{axis}")) for axis in ("row", "col"))

    def spots(self, cells):
        selectors = [f"[data-row='{row}'][data-col='{col}']" for row, col in cells]
        return self.run("return arguments[0].map((at) => document.querySelector(at))", selectors)

    def gesture(self, spots):
        first, *rest = spots
        actions = ActionChains(self.browser, duration=0).click_and_hold(first)
        for cell in rest:
            actions.move_to_element(cell)
        actions.release().perform()


@pytest.fixture
def host(full_site):
    """On a port of its own, so that each test starts with empty storage."""
    host = LoggingHost(full_site)
    yield host
    host.stop()


def test_a_built_board_is_won_by_mouse_and_its_result_is_kept(engine, host):
    player, day = Player(engine, host.url), date.fromisoformat(TODAY)
    player.open(day, "trace")
    playing.win(player, Schedule().board(day, "trace"))
    engine.get(f"{host.url}{day}/")
    player.until("document.querySelector('.game-trace.solved')")


def test_an_unbuilt_day_plays_in_a_further_language_and_then_offline(engine):
    config = 'languages = ["en", "de"]\n[game.tally]\nslug = "summen"'
    host = LoggingHost(built((TODAY, TODAY), config, games="tally"))
    player = Player(engine, f"{host.url}de/")
    for day, title in zip(UNBUILT, ("1. März 2026", "2. März 2026"), strict=False):
        assert player.open(day, "summen") == Schedule().board(day, "tally").to_json()
        assert engine.current_url == f"{player.url}{day}/summen/"
        assert title in player.run("return document.querySelector('.facts').textContent")
        player.until("navigator.serviceWorker.controller")
        host.stop()


def test_offline_every_game_has_pythons_boards_gives_hints_and_is_won(engine, host):
    player = Player(engine, host.url)
    engine.get(host.url)
    player.until("navigator.serviceWorker.controller")
    host.stop()
    for game in GAMES:
        *others, easiest = unbuilt_boards(game)
        for board in others:
            assert player.open(board.day, game) == board.to_json()
        if game in HINTED:
            player.page.keyboard.press("h")
            player.until("document.querySelector('.target')")
        assert player.open(easiest.day, game) == easiest.to_json()
        playing.win_by_keys(player, easiest)


def test_an_embed_waits_to_be_seen_fits_and_reports_across_origins(engine, host, tmp_path):
    player, board = Player(engine, host.url), Schedule().board(UNBUILT[0], "trace")
    timer = "document.querySelector('[role=timer]').textContent"
    with article(tmp_path, host.url, f'data-dayboard="trace" data-date="{board.day}"', 3000) as url:
        engine.get(url)
        player.until("heard.some(({ type }) => type === 'resize')")
        frame = engine.find_element("css selector", "iframe")
        # The page's own clock says when the board's would have moved.
        player.run("window.since = performance.now()")
        player.until("performance.now() - since > 1500")
        assert player.run("return [document.activeElement.tagName, scrollY]") == ["INPUT", 0]
        engine.switch_to.frame(frame)
        assert player.run(f"return [{timer}, document.querySelector('dialog')]") == ["0:00", None]

        engine.switch_to.default_content()
        # WebKit scrolls back to a caret when its driver changes frames, on any page.
        player.run("document.activeElement.blur(); getSelection().removeAllRanges()")
        player.run("arguments[0].scrollIntoView()", frame)
        engine.switch_to.frame(frame)
        player.until(f"{timer} !== '0:00'")
        playing.win(player, board)
        player.until("document.querySelector('.finish h2')")
        player.until("Math.abs(document.body.offsetHeight - innerHeight) <= 1")
        engine.switch_to.default_content()
        told = player.run("return heard.filter(({ type }) => type !== 'resize')")
    assert [(each["type"], each["id"]) for each in told] == [
        (kind, board.id) for kind in ("ready", "start", "solved")
    ]


def test_a_cards_lines_break_where_the_commands_do(engine, tmp_path):
    card_lines.write_page(tmp_path)
    host = LoggingHost(tmp_path, "/")
    try:
        engine.get(host.url)
        theirs = engine.execute_script(f"return {card_lines.IN_BROWSER}")
    finally:
        host.stop()
    assert card_lines.visible(theirs) == card_lines.visible(card_lines.in_python())
