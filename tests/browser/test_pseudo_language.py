"""Every page and state on a small phone, in a language that is long and has no ASCII letter."""

import json
from pathlib import Path

import polib
import pytest

from builder.games.registry import game_named
from tests.support.browser import playing
from tests.support.browser.errands import result
from tests.support.games.registered import GAMES
from tests.support.languages import pseudo, stretched
from tests.support.sites import BASE_URL, TODAY, succeeded

# Dates, times and lists come from ICU, whose Greek ones have no ASCII letter either.
TAG = "el"
SMALL_PHONE = {"width": 360, "height": 640}
SCRUTINY = Path(__file__).with_name("scrutiny.js").read_text(encoding="utf-8")
# Addresses, board ids, and the names of files, formats and zones are the same in every language.
UNTRANSLATED = r"https?://\S+|example\.com|[a-z]+-v\d+-\S+|dayboard\.toml|SVG|PNG|UTC"
FRIEND = "Ζωή"

SECOND_ROW = ["ArrowDown", "Home"]
# Keys that break a rule on any board, from its top left cell. A path can hardly be drawn wrong.
MISTAKES = {
    "queens": ["q", "ArrowRight", "q"],
    "streak": ["s", "ArrowRight"] * 6 + SECOND_ROW + ["s", "ArrowRight"] * 6,
    "ripple": ["1", "ArrowRight"] * 6,
    "sudoku": ["1", "ArrowRight"] * 9,
    "tally": ["k", "ArrowRight"] * 7,
    "patches": ["Space", "ArrowRight", "Space"],
    "quarc": ["Space"] * 14,
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    settings = {
        "title": stretched("Dayboard"),
        "description": stretched("A new set of puzzles every day."),
        "languages": [TAG],
        "games": list(GAMES),
        **{f"game.{name}.name": stretched(game_named(name).title) for name in GAMES},
    }
    lines = (f"{key} = {json.dumps(value)}\n" for key, value in settings.items())
    (project / "dayboard.toml").write_text("".join(lines), encoding="utf-8")
    succeeded("translate", TAG, cwd=project)
    po_file = polib.pofile(project / "locales" / f"{TAG}.po")
    for entry in po_file:
        entry.msgstr = pseudo(entry.msgid)
    po_file.save()
    days = ("--from", TODAY, "--to", TODAY, "--today", TODAY)
    succeeded("build", *days, "--base-url", BASE_URL, cwd=project)
    return project / "site"


class Walk:
    """Gathers the faults of each state, so that one run lists them all."""

    def __init__(self, visitor):
        self.visitor, self.page, self.faults = visitor, visitor.page, []

    def look(self, state, awaited="main"):
        self.page.locator(awaited).first.wait_for()
        self.page.evaluate("document.fonts.ready")
        self.faults += [f"{state}: {each}" for each in self.page.evaluate(SCRUTINY, UNTRANSLATED)]

    def open(self, path, awaited="main"):
        self.visitor.open(path)
        self.look(f"/{path}", awaited)

    def press(self, name, awaited="main"):
        self.visitor.button(name).last.press("Enter")
        self.look(f"after {name}", awaited)

    def type(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)


@pytest.fixture
def walk(visit):
    visitor = visit(viewport=SMALL_PHONE)
    named = visitor.button
    visitor.button = lambda english: named(stretched(english))
    return Walk(visitor)


def test_the_pages(walk):
    for path, awaited in {
        f"{TODAY}/": ".leaderboard",
        f"{TODAY[:7]}/": ".today",
        "archive/": ".mosaic",
        "play/": "form",
        "play/?game=none": ".problem:not(:empty)",
        "nowhere/": ".notice",
        "2026-09/": ".calendar a",
        "2026-09-30/": ".tile",
        "2026-09-30/zip/": "dialog",
        "2026-12-25/": ".lock",
        "2026-12-25/zip/": ".lock",
        f"{TODAY}/zip/?v=9": ".waiting .problem",
        f"{TODAY}/tally/?preview": ".warning",
        "embed/zip/": ".toolbar",
    }.items():
        walk.open(path, awaited)
    walk.visitor.begin(f"{TODAY}/zip/")
    walk.press("Settings", "dialog")
    walk.press("Close")
    walk.visitor.context.clock.fast_forward("13:00:00")
    walk.look("a new day", ".banner")
    assert not walk.faults, "\n".join(walk.faults)


def test_the_home_page_and_its_imports(walk):
    walk.open("", ".tile")
    scored = result(TODAY, id="quarc-v1-10x18-1-0", game="quarc", pieces=39)
    files = [None, [], [{}], [result(TODAY), scored], [result(TODAY, seconds=5)]]
    message = walk.page.locator(".keeping .message")
    for results in files:
        message.evaluate("(node) => node.replaceChildren()")
        content = json.dumps({"results": results}).encode()
        file = {"name": "r.json", "mimeType": "application/json", "buffer": content}
        walk.page.locator(".keeping input").set_input_files(file)
        walk.look(f"importing {results}", ".keeping .message:not(:empty)")
    assert not walk.faults, "\n".join(walk.faults)


def test_the_gallery(walk):
    walk.open("gallery/?from=2030-01-01", ".message:not(:empty)")
    walk.open("gallery/", ".message:not(:empty)")
    walk.open(f"gallery/?board={TODAY}_quarc", ".phases li")
    walk.open(f"gallery/?board={TODAY}_zip", ".embedding")
    walk.press("Reroll", ".candidates svg")
    walk.page.locator(".candidates button:has(svg)").first.click()
    walk.look("a candidate", ".details .problem")
    assert not walk.faults, "\n".join(walk.faults)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_from_its_help_to_its_share_text(walk, game):
    walk.open(f"{TODAY}/{game}/", "dialog")
    board = walk.visitor.play(f"{TODAY}/{game}/?t=3000&n={FRIEND}")
    walk.look("the start", ".rival")
    if game in MISTAKES:
        walk.type(*MISTAKES[game])
        walk.look("a mistake", ".message.problem")
    if walk.visitor.button("Hint").count():
        walk.press("Hint", ".hinted .outlined")
    walk.press("Restart")
    playing.solve(walk.visitor, board)
    walk.look("the finish", ".leaderboard table")
    walk.page.evaluate("navigator.share = navigator.clipboard.writeText = undefined")
    walk.press("Share", ".naming")
    walk.press("Share", "dialog textarea")
    if game == "quarc":
        link = walk.page.locator("textarea").input_value().split()[-1]
        walk.visitor.open(link.replace("&t=", f"&n={FRIEND}&t=1"))
        walk.page.locator('[data-glyph="watch"]').click()
        walk.look("a replay", ".watching")
        walk.type("Escape")
        walk.press("Play again", ".standing")
    assert not walk.faults, "\n".join(walk.faults)


def test_the_leaderboard(walk):
    walk.visitor.begin(f"{TODAY}/quarc/?t=66&p=39&n={FRIEND}")
    walk.look("an unproved rival", ".rival")
    walk.page.wait_for_function("Object.keys(localStorage).some((key) => key.includes('friend'))")
    walk.open(f"{TODAY}/", ".leaderboard table")
    walk.press("Paste links", "dialog")
    walk.page.locator("textarea").fill(f"{BASE_URL}{TODAY}/zip/?t=70")
    walk.press("Add them", ".told:not(:empty)")
    walk.press("Your nickname", "dialog")
    walk.page.locator("dialog input").fill(FRIEND)
    walk.press("Save", f".told:has-text('{FRIEND}')")
    walk.page.locator(".actions button").first.click()
    walk.look("a friend removed", ".told button")
    assert not walk.faults, "\n".join(walk.faults)


def test_classic_quarc(walk):
    walk.open("play/?game=quarc&mode=classic", ".cover button")
    walk.press("Start", "[data-state=playing]")
    walk.type("Space")
    walk.press("Pause", "[data-state=paused]")
    assert not walk.faults, "\n".join(walk.faults)


def test_each_kind_of_fault_is_found(walk):
    for damage, fault in {
        "key.append('Undo')": "“Undo” is not from the PO file",
        "key.ariaLabel = 'Undo'": "“Undo” is not from the PO file",
        "key.append('ω'.repeat(20))": "spills out of button",
        "key.style.minWidth = '400px'": "the page scrolls sideways",
        "key.style.height = '700px'": "p.message is below the screen",
    }.items():
        walk.faults.clear()
        walk.visitor.begin(f"{TODAY}/zip/")
        walk.page.locator(".toolbar button").first.evaluate(f"(key) => {{ {damage} }}")
        walk.look("damaged")
        assert fault in "\n".join(walk.faults), damage
