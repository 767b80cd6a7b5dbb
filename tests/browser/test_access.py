"""Everyone can play: axe, greyscale, small screens, no scripts and no shifts."""

from io import BytesIO
from itertools import product

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import playing
from tests.support.browser.axe import violations, with_axe
from tests.support.browser.visitor import MOVING
from tests.support.games.registered import GAMES
from tests.support.sites import TODAY

pytestmark = pytest.mark.every_game

BOARDS = [f"{TODAY}/{game}/" for game in GAMES]
OTHERS = ["", f"{TODAY}/", "2026-10-15/", "2026-10-15/zip/", "2026-10/", "archive/", "gallery/"]
OTHERS += ["play/?game=quarc&mode=classic", "2026-01/"]
OTHERS += ["play/", "play/?game=tally", "nowhere/", "2026-01-05/", "2026-01-05/queens/"]


def test_axe_finds_nothing_in_light_or_dark(visit):
    visitor, found = with_axe(visit()), []
    for path in [*OTHERS, BOARDS[0], f"gallery/?board={TODAY}_quarc"]:
        found += violations(visitor.open(path))
    for path in BOARDS:
        board = visitor.play(f"{path}?t=66&n=Ann")
        found += violations(visitor.page)
    playing.solve(visitor, board)
    visitor.button("Remove Ann").wait_for()
    found += violations(visitor.page)
    visitor.press_button("Share")
    assert found + violations(visitor.page) == []
    visitor.press_button("Cancel")

    visitor.page.locator("h1").evaluate("(title) => (title.style.color = 'black')")
    assert [fault[1:3] for fault in violations(visitor.page)] == [("dark", "color-contrast")]


WATCH_SHIFTS = """window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (window.shift += value)))
  .observe({ type: "layout-shift", buffered: true });"""
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


@pytest.mark.parametrize("width", [320, 1280])
def test_nothing_shifts_or_overflows_when_the_script_takes_over(visit, width):
    visitor = visit(phone=False, viewport={"width": width, "height": 700}, **MOVING)
    page = visitor.page
    visitor.context.add_init_script(WATCH_SHIFTS)

    def after_first_paint(route):
        page.evaluate(TWO_FRAMES)
        route.continue_()

    page.route("**/app.js", after_first_paint)
    found = {}
    for path in [*BOARDS, *OTHERS]:
        visitor.open(path).evaluate(TWO_FRAMES)
        found[path] = page.evaluate(
            "[window.shift, document.documentElement.scrollWidth > innerWidth]"
        )
    assert {path: each for path, each in found.items() if each != [0, False]} == {}


def test_without_scripts_pages_still_show_their_boards(visit):
    visitor = visit(java_script_enabled=False)
    visitor.page.goto(f"{visitor.url}{TODAY}/queens/")
    expect(visitor.page.get_by_role("img", name="Queens board for 14 October 2026")).to_be_visible()
    for path, pictures in (("", len(GAMES)), ("gallery/", 2 * len(GAMES))):
        visitor.page.goto(visitor.url + path)
        expect(visitor.page.locator("main img:visible")).to_have_count(pictures)


@pytest.mark.parametrize(("game", "areas"), [("queens", "regions"), ("ripple", "rooms")])
def test_areas_are_told_apart_in_greyscale_by_their_borders(visit, game, areas):
    visitor = visit(device_scale_factor=2)
    board = visitor.play(f"{TODAY}/{game}/")
    grid = board.clues[areas]
    cells = list(product(range(1, board.rows), range(board.cols - 1)))
    by_lines = visitor.spots([(row + 0.3, col + 0.48) for row, col in cells])
    insides = visitor.spots([(row + 0.35, col + 0.35) for row, col in cells])
    for scheme in ("light", "dark"):
        visitor.page.emulate_media(color_scheme=scheme)
        grey = Image.open(BytesIO(visitor.page.screenshot())).convert("L")
        for (row, col), *spots in zip(cells, by_lines, insides, strict=True):
            by_line, inside = (grey.getpixel((round(2 * x), round(2 * y))) for x, y in spots)
            is_border = grid[row][col] != grid[row][col + 1]
            assert (abs(by_line - inside) > 100) == is_border, (scheme, row, col)


def test_trace_dots_carry_letters_and_the_focus_is_visible(visit):
    visitor = visit(phone=False)
    board = visitor.play(f"{TODAY}/trace/")
    letters = sorted(visitor.page.locator(".stage text").all_text_contents())
    assert letters == sorted("ABCDEFG"[: len(board.clues["pairs"])] * 2)
    visitor.page.keyboard.press("ArrowRight")
    expect(visitor.cell(0, 1)).to_be_focused()
    expect(visitor.cell(0, 1)).to_have_css("outline-style", "solid")


def test_a_move_is_announced(visitor):
    visitor.play(f"{TODAY}/queens/")
    visitor.page.keyboard.press("q")
    expect(visitor.page.locator("[aria-live]")).to_contain_text("Row 1, column 1, region")
    expect(visitor.page.locator("[aria-live]")).to_contain_text("queen")
