"""Written boards of shapes and sizes that no generator makes are played on a small phone."""

import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from builder.core.seeds import base36
from builder.solve.written_boards import prove_board
from tests.support.browser import playing
from tests.support.publishing import run
from tests.support.sites import BASE_URL, TODAY
from tests.support.written_boards import COLOURED, GRIDS, NEEDS_SEARCH

SMALL_PHONE = {"width": 360, "height": 640}
BOX = ("x", "y", "width", "height")
BOARDS = {
    "trace": NEEDS_SEARCH,
    "patches": GRIDS["patches"],
    "queens": COLOURED,
    "zip": "1 6\n. .\n. 5\n. .\n2 .\n3 4",
}


@pytest.fixture(scope="module")
def pinned(tmp_path_factory):
    project = tmp_path_factory.mktemp("written")
    config = f'base_url = "{BASE_URL}"\ngames = {list(BOARDS)}\n'
    config += '[[versions]]\ndate = 1970-01-01\ngame = "queens"\nversion = 2\n'
    for game, text in BOARDS.items():
        (project / f"{game}.txt").write_text(text, encoding="utf-8")
        config += f'[[pins]]\ndate = {TODAY}\ngame = "{game}"\nboard = "{game}.txt"\n'
    (project / "dayboard.toml").write_text(config, encoding="utf-8")
    run("build", "--from", TODAY, "--to", TODAY, "--today", TODAY, "--jobs", 1, cwd=project)
    return project / "site"


@pytest.fixture
def host(serve, pinned):
    return serve(pinned)


@pytest.mark.parametrize("game", ["trace", "patches", "zip"])
def test_an_oblong_board_is_won_by_touching_what_is_drawn(visit, game):
    visitor, board = visit(viewport=SMALL_PHONE), prove_board(BOARDS[game].encode(), game)
    visitor.begin(f"{TODAY}/{game}/")
    drawn = visitor.page.locator(".surface .scene").evaluate(
        """(scene, { rows, cols }) => [[0, 0], [cols, rows]].flatMap(([x, y]) => {
          const point = new DOMPoint(100 * x, 100 * y).matrixTransform(scene.getScreenCTM());
          return [point.x, point.y];
        })""",
        {"rows": board.rows, "cols": board.cols},
    )
    x, y, width, height = map(visitor.page.get_by_role("grid").bounding_box().get, BOX)
    assert drawn == pytest.approx([x, y, x + width, y + height], abs=1)
    playing.win(visitor, board)


def test_a_coloured_board_keeps_its_colours_and_its_regions_names(visitor):
    board = prove_board(COLOURED.encode(), "queens")
    visitor.begin(f"{TODAY}/queens/")
    for scheme in ("light", "dark"):
        visitor.page.emulate_media(color_scheme=scheme)
        screen = Image.open(BytesIO(visitor.page.screenshot())).convert("RGB")
        for row, col in [(0, 4), (6, 2), (8, 4)]:
            (spot,), region = visitor.spots([(row, col)]), board.clues["regions"][row][col]
            colour = "#" + bytes(screen.getpixel(spot)).hex()
            assert colour == board.clues["colours"][region], scheme
            assert f"region {region + 1}, empty" in visitor.labels()[9 * row + col]
    playing.win(visitor, board)
    another = visitor.page.get_by_role("link", name="Another like this")
    expect(another).to_have_attribute("href", re.compile("&v=2$"))


def test_no_address_plays_a_written_board_before_its_day(visit):
    visitor = visit(now="2026-10-13T23:00:00Z")
    seed = base36(prove_board(BOARDS["zip"].encode(), "zip").seed)
    expect(visitor.open("play/").get_by_label("Date")).to_have_attribute("max", "2026-10-13")
    visitor.begin(f"play/?game=patches&date={TODAY}&level=easy")
    visitor.begin(f"play/?game=patches&date={TODAY}&preview")
    for path in (
        f"play/?game=zip&date={TODAY}",
        f"2026-10-12/zip/?s={seed}&v=0",
        f"play/?game=zip&s={seed}&v=0",
    ):
        page = visitor.open(path)
        visitor.expect_state("locked")
        assert page.locator(".stage svg, #board").count() == 0
    visitor.context.clock.fast_forward("01:00:00")
    visitor.expect_state("playing")
