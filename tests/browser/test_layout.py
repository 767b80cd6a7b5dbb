"""Large text, long names and an owner's own markup leave a board playable on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import playing
from tests.support.browser.errands import centre
from tests.support.browser.history import add_results, result_on
from tests.support.publishing import run
from tests.support.sites import BASE_URL, TODAY
from tests.support.written_boards import GRIDS

UPRIGHT, SIDEWAYS = {"width": 360, "height": 640}, {"width": 667, "height": 375}
AUTHOR = "María de los Ángeles Fernández"
CONFIG = f"""
base_url = "{BASE_URL}"
languages = ["es", "de", "cy"]
games = ["sudoku", "queens", "quarc"]
links = [
  {{ label = "Crucigramas", url = "archive/", place = "header" }},
  {{ label = "Suscríbete hoy", url = "archive/", place = "header" }},
  {{ label = "Boletines", url = "archive/", place = "header" }},
]
game.queens.name = "Coronas del Reino"

[[pins]]
date = {TODAY}
game = "queens"
board = "queens.txt"
title = "El jardín de los senderos que se bifurcan"
author = "{AUTHOR}"
"""
BANNER = """<style>#consent { padding: 40px; background: white }</style>
<div id="consent"><button>Aceptar</button></div>
<script>
  if (localStorage.accepted) consent.parentNode.remove();
  else consent.onclick = () => { localStorage.accepted = 1; consent.parentNode.remove() };
</script>"""
# Each line of text, and each button, that lies on another or is cut off by its own box.
COLLISIONS = """(selector) => {
  const parts = [...document.querySelectorAll(selector)];
  const boxesOf = (part) => {
    const range = new Range();
    range.selectNodeContents(part);
    return [...range.getClientRects()].filter(({ width }) => width);
  };
  const meet = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > -4 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > one.height / 4;
  return parts.filter((part) =>
    part.scrollWidth > part.clientWidth + 1 ||
    parts.some((other) => other !== part &&
      boxesOf(part).some((box) => boxesOf(other).some((each) => meet(box, each)))),
  ).map((part) => part.textContent);
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = tmp_path_factory.mktemp("layout")
    files = {
        "dayboard.toml": CONFIG,
        "queens.txt": GRIDS["queens"],
        "locales/cy.po": 'msgid "Archive"\nmsgstr "Archif"\n',
        "templates/slots/above.html": BANNER,
    }
    for name, text in files.items():
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(text, encoding="utf-8")
    run("build", "--from", TODAY, "--to", TODAY, "--today", TODAY, "--jobs", 1, cwd=project)
    return project / "site"


@pytest.fixture
def regular(visit):
    """A visitor who has dealt with the banner."""
    visitor = visit(viewport=UPRIGHT)
    visitor.context.add_init_script("localStorage.accepted = 1")
    return visitor


def settled_board(visitor):
    visitor.page.evaluate("document.fonts.ready")
    for _ in range(3):
        visitor.page.evaluate("new Promise(requestAnimationFrame)")
    return visitor.page.locator(".stage").bounding_box()


def scrolls_sideways(visitor):
    width = visitor.page.viewport_size["width"]
    return visitor.page.evaluate("document.documentElement.scrollWidth") > width


@pytest.mark.parametrize("game", ["sudoku", "queens", "quarc"])
def test_the_board_keeps_its_size_at_any_text_size_and_under_any_message(regular, game):
    regular.begin(f"{TODAY}/{game}/")
    for percent in (100, 200):
        regular.set_text_size(percent)
        for screen in (UPRIGHT, SIDEWAYS):
            regular.page.set_viewport_size(screen)
            heights = set()
            for words in ("", "Unas palabras. " * 30):
                regular.message.evaluate("(line, words) => (line.textContent = words)", words)
                heights.add(settled_board(regular)["height"])
            assert len(heights) == 1
            assert min(heights) >= 240
            assert not scrolls_sideways(regular)
            rules, message = regular.page.locator(".rules"), regular.message.bounding_box()
            assert rules.bounding_box()["y"] >= message["y"] + message["height"]


@pytest.mark.parametrize("percent", [100, 200])
def test_long_names_a_credit_and_the_record_are_whole_and_apart(regular, percent):
    for path, parts in (
        (f"{TODAY}/queens/?t=66", ".player-head > :not(.status), [role=timer]"),
        ("", ".record :is(th, td, dt)"),
        ("de/", ".record :is(th, td, dt)"),
    ):
        page = regular.open(path)
        regular.set_text_size(percent)
        page.evaluate("document.fonts.ready")
        assert page.evaluate(COLLISIONS, parts) == []
        assert not scrolls_sideways(regular)
        if "queens" in path:
            expect(page.locator(".credit")).to_contain_text(AUTHOR)


@pytest.mark.parametrize("percent", [100, 200])
def test_a_countdown_stays_in_a_narrow_boards_frame_and_on_the_screen(regular, percent):
    regular.set_clock("2026-10-13T12:00:00Z")
    regular.page.set_viewport_size(SIDEWAYS)
    lock = regular.open(f"de/{TODAY}/quarc/").locator(".lock")
    regular.set_text_size(percent)
    assert settled_board(regular) == lock.bounding_box()
    for part in ("h2", ".countdown"):
        expect(lock.locator(part)).to_be_in_viewport(ratio=1)


def test_the_example_of_an_address_is_never_broken_across_lines(regular):
    example = regular.open("nowhere/").locator(".notice code")
    for width in range(320, 480, 20):
        regular.page.set_viewport_size({**UPRIGHT, "width": width})
        assert example.evaluate("(code) => code.getClientRects().length") == 1


def test_share_and_a_next_step_with_a_long_name_keep_to_one_row(regular):
    regular.open(f"{TODAY}/quarc/")
    add_results(regular.page, [result_on(TODAY, "quarc")])
    playing.solve(regular, regular.play(f"{TODAY}/sudoku/"))
    share, step = map(regular.page.locator, (".steps button", ".next-step a"))
    expect(step).to_have_text("Siguiente: Coronas del Reino")
    assert centre(share)[1] == pytest.approx(centre(step)[1], abs=1)


@pytest.mark.parametrize("screen", [UPRIGHT, SIDEWAYS])
def test_two_rows_of_links_leave_the_board_and_its_message_in_view(regular, screen):
    regular.page.set_viewport_size(screen)
    regular.begin(f"{TODAY}/quarc/")
    rows = {link.bounding_box()["y"] for link in regular.page.locator(".masthead nav a").all()}
    assert len(rows) == 2
    regular.page.evaluate("scrollTo(0, 0)")
    for part in (regular.message, regular.page.locator(".stage")):
        expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("screen", [UPRIGHT, SIDEWAYS])
def test_the_help_leaves_a_banner_uncovered_and_always_shows_its_button(visit, screen):
    visitor = visit(viewport=screen)
    page = visitor.open(f"{TODAY}/quarc/")
    banner, dialog = page.locator("#consent"), page.get_by_role("dialog")
    box = banner.bounding_box()
    assert dialog.bounding_box()["y"] >= box["y"] + box["height"]
    # A banner that is fixed to the screen lies above the help.
    banner.evaluate("(banner) => (banner.style.cssText = 'position: fixed; inset: 50% 0 auto')")
    visitor.press_button("Aceptar")
    expect(visitor.button("Jugar")).to_be_in_viewport(ratio=0.99)
    visitor.press_button("Jugar")
    # The board takes the focus when the dialog is removed, which is a task later.
    expect(page.locator("dialog")).to_have_count(0)
    page.locator(".status button").press("Enter")
    for percent in (100, 200):
        visitor.set_text_size(percent)
        expect(visitor.button("Jugar")).to_be_in_viewport(ratio=0.99)


def test_a_language_that_chromium_lacks_has_its_own_dates(regular):
    page = regular.open("cy/2026-09-30/")
    expect(page.locator("h1")).to_have_text("30 Medi 2026")
    expect(page.locator(".eyebrow")).to_contain_text("Dydd Mercher")
