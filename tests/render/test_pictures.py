"""Boards as SVG, PNG and cards."""

from dataclasses import replace
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

from builder.games.registry import game_named
from builder.render.board_export import board_png, board_svg
from builder.render.board_scenes import board_scene
from builder.render.cards.assembly import Cards
from builder.render.colour import rgb
from builder.render.paint.canvas import ColourCanvas, PaletteCanvas, PaletteFullError
from builder.render.paint.svg import svg_markup
from builder.render.theme import PAGE_ROLES, THEME_NAMES, builtin_theme
from tests.support.games.registered import GAMES, SOLVABLE
from tests.support.node import run_js
from tests.support.pictures import DAY, board_of, colours_in, opened


@pytest.mark.parametrize("game", GAMES)
def test_no_picture_depends_on_the_solution(game):
    board, drawer = board_of(game), Cards("Dayboard", builtin_theme())
    blind = replace(board, solution={})
    for draw in (board_svg, drawer.board, lambda each: drawer.day(DAY, [each])):
        assert draw(blind) == draw(board)


@pytest.mark.parametrize("game", SOLVABLE)
def test_artwork_comes_at_any_size_with_or_without_the_solution(game):
    board = board_of(game)
    plain, solved = (board_png(board, width=333, solution=each) for each in (False, True))
    assert (opened(plain).size, plain != solved) == ((333, 333), True)
    document = ElementTree.fromstring(board_svg(board, width=77, solution=True))
    assert (document.get("width"), document.findall(".//{*}text")) == ("77", [])


@pytest.mark.parametrize("name", THEME_NAMES)
@pytest.mark.parametrize("game", GAMES)
def test_a_card_has_exact_flat_colours_and_edges_like_a_true_blend(game, name, monkeypatch):
    theme, board = builtin_theme(name), board_of(game)
    card, colours = Cards("Dayboard", theme).board(board), theme.colours(games=[game_named(game)])
    assert (Image.open(BytesIO(card)).mode, len(card) < 100_000) == ("P", True)
    assert opened(card).getpixel((0, 0)) == rgb(colours[game_named(game).fill])
    assert {rgb(colours[shape.fill]) for shape in board_scene(board).shapes} <= colours_in(card)

    monkeypatch.setattr("builder.render.cards.png.PaletteCanvas", ColourCanvas)
    blended = Cards("Dayboard", theme).board(board)
    errors = ImageChops.difference(opened(card), opened(blended)).convert("L").histogram()
    assert sum(errors[24:]) < 1200 * 630 / 2000


@pytest.mark.parametrize("game", GAMES)
def test_published_pictures_use_no_page_colour(game):
    board, paper = board_of(game), builtin_theme()
    odd = replace(paper, light=paper.light | dict.fromkeys(PAGE_ROLES, "#00ff00"))
    before, after = (
        (board_svg(board, theme), Cards("", theme).board(board), Cards("", theme).day(DAY, [board]))
        for theme in (paper, odd)
    )
    assert before == after


def test_a_card_with_too_many_colours_is_drawn_in_full_colour(monkeypatch):
    canvas = PaletteCanvas((1, 1), "#000000")
    for blue in range(256):
        canvas.fill((0, 0, 1, 1), f"#0000{blue:02x}")
    with pytest.raises(PaletteFullError):
        canvas.fill((0, 0, 1, 1), "#ffffff")

    monkeypatch.setattr(PaletteCanvas, "stamp", full_palette)
    card = Cards("Dayboard", builtin_theme()).board(board_of("queens"))
    assert Image.open(BytesIO(card)).mode == "RGB"


def full_palette(*_):
    raise PaletteFullError


def test_the_browser_draws_the_same_shapes():
    boards = [board_of(game, DAY.replace(day=day)) for game in GAMES for day in (13, 14, 15)]
    theirs = run_js(
        """
        const games = await load("engine/games/index.js");
        return Promise.all(data.map(async (board) => {
          const { box, floor, clues } = (await games.load(board, "picture")).picture(board);
          return [box.join(" "), [...floor, ...clues].map(({ tag, attributes, text }) => [tag,
            Object.fromEntries(Object.entries(attributes).map(([k, v]) => [k, `${v}`])), text])];
        }));
        """,
        [board.to_json() for board in boards],
    )
    ours = [ElementTree.fromstring(svg_markup(board_scene(board), "")) for board in boards]
    assert theirs == [
        [svg.get("viewBox"), [[e.tag, e.attrib, e.text] for e in svg]] for svg in ours
    ]
