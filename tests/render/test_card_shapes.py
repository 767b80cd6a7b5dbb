"""Cards of every shape, with and without a written board's title."""

from dataclasses import replace
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image

from builder.config.brand_files import read_picture
from builder.config.settings import Settings
from builder.games.registry import game_named
from builder.render.cards import assembly, layouts
from builder.render.cards.assembly import Cards
from builder.render.cards.gallery_kit import card_kit
from builder.render.cards.png import card_png
from builder.render.cards.svg import card_svg
from builder.render.logo import bitmaps
from builder.render.paint.raster import Painter
from builder.render.text.fitting import Style, fit_lines
from builder.render.theme import Artwork, builtin_theme
from builder.schedule import Schedule
from builder.site.lint.theme import design_warnings
from tests.support.cards import misplaced, unlike
from tests.support.games.registered import GAMES
from tests.support.logos import png, svg
from tests.support.pictures import LONG, board_of, colours_in, opened

SIZES = {
    "wide": (1200, 630),
    "square": (1080, 1080),
    "portrait": (1080, 1350),
    "story": (1080, 1920),
}
HOME = "https://example.com/d%C3%ADa/es/"


@pytest.mark.parametrize("shape", SIZES)
@pytest.mark.parametrize("words", [None, "Be mine", LONG, "W" * 200], ids=lambda w: str(w)[:7])
def test_everything_stays_in_the_safe_area_and_nothing_overlaps(shape, words):
    theme = replace(builtin_theme(), logo=png("#000000", (900, 100)))
    board = replace(board_of("tally"), title=words, author=words)
    cards = Cards(words or "Daily", theme, home_url=f"https://example.com/{words}/")
    assert misplaced(cards.assemble_board(board, shape), shape, is_titled=bool(words)) == []
    assert opened(cards.board(board, shape)).size == SIZES[shape]


@pytest.mark.parametrize("shape", ["square", "portrait", "story"])
def test_a_card_to_post_invites_and_gives_the_address(shape, drawn_words):
    Cards("Daily", builtin_theme(), home_url=HOME).board(board_of("zip"), shape)
    assert {"Can you solve it?", "Play at example.com/día/es"} <= set(drawn_words)
    drawn_words.clear()
    Cards("Daily", builtin_theme()).board(board_of("zip"), shape)
    assert [line for line in drawn_words if "Play at" in line] == []


@pytest.mark.parametrize(("game", "shape"), [("queens", "portrait"), ("quarc", "wide")])
def test_vectors_and_other_sizes_show_the_same_card(game, shape):
    theme = replace(builtin_theme(), logo=png("#113355", (300, 100)))
    board = replace(board_of(game), title="<b>&</b> ]]>")
    card = Cards("Daily", theme, home_url=HOME).assemble_board(board, shape)
    file = ElementTree.fromstring(card_svg(card, 500))
    assert (file.get("width"), file.findtext("{*}title")) == ("500", board.title)
    assert file.findall(".//{*}text") == []
    doubled = opened(card_png(card, 2 * SIZES[shape][0])).reduce(2)
    assert unlike(doubled, opened(card_png(card))) == 0
    # No sliver is left clear where the height is rounded.
    assert Image.open(BytesIO(card_png(card, 333))).convert("RGBA").getextrema()[3] == (255, 255)


def branded(folder, star):
    shapes = f'<path d="M5 25L25 5L45 25L25 45Z" fill="{star}"/><path d="M50 5H95V45H50Z"/>'
    (folder / "logo.svg").write_text(svg(shapes))
    logo = read_picture(folder / "logo.svg", "logo")
    own = {"logo": logo.pixels, "logo_markup": logo.markup, "games": {"zip": "#e03a2f"}}
    return replace(builtin_theme(), **own)


@pytest.mark.parametrize(("star", "has_plate"), [("#d8232a", True), ("#ffd700", False)])
def test_a_logo_gets_a_plate_where_part_of_it_would_vanish(tmp_path, star, has_plate):
    theme = branded(tmp_path, star)
    card = Cards("Daily", theme).assemble_board(board_of("zip"))
    left, top, _, height = layouts.BOARD["wide"].brand.box
    corner = opened(card_png(card)).getpixel((left + 2, top + height // 2))
    assert corner == ((255, 255, 255) if has_plate else (0xE0, 0x3A, 0x2F))
    vectors = card_svg(card).decode()
    assert (f'fill="{star}"' in vectors, "<image" in vectors) == (True, False)
    assert unlike(opened(card_png(card, 2400)).reduce(2), opened(card_png(card))) == 0


@pytest.mark.parametrize(("mode", "is_warned"), [(None, True), ("dark", True), ("light", False)])
def test_a_black_word_beside_a_bright_mark_is_warned_of_on_a_dark_page(mode, is_warned):
    logo, file = Image.new("RGBA", (300, 100)), BytesIO()
    logo.paste("#2c8cf5", (0, 10, 80, 90))
    logo.paste("#111111", (100, 30, 300, 70))
    logo.save(file, "PNG")
    theme = replace(builtin_theme(), logo=file.getvalue(), mode=mode)
    warnings = design_warnings(Settings(theme=theme, schedule=Schedule(games=("zip",))))
    assert ("theme.logo can hardly be seen on #13141f" in "".join(warnings)) == is_warned


def test_a_logo_that_no_plate_can_show_is_warned_of():
    logo, file = Image.new("RGBA", (300, 100)), BytesIO()
    for place, colour in enumerate(("#e03a2f", "#ffffff", "#111111")):
        logo.paste(colour, (100 * place, 20, 100 * place + 60, 80))
    logo.save(file, "PNG")
    theme = replace(builtin_theme(), logo=file.getvalue(), games={"zip": "#e03a2f"})
    settings = Settings(theme=theme, schedule=Schedule(games=("zip",)))
    assert "vanishes on the cards of zip (#e03a2f)" in "".join(design_warnings(settings))


def test_the_gallerys_cards_decode_a_logo_a_few_times_however_many_games_there_are(monkeypatch):
    decoded, open_image = [], bitmaps.open_image
    monkeypatch.setattr(bitmaps, "open_image", lambda data: decoded.append(1) or open_image(data))
    theme = replace(builtin_theme(), logo=png("#123457", (30, 10)))
    card_kit(theme, [game_named(name) for name in GAMES], "", {"": ""})
    assert 0 < len(decoded) < len(GAMES)


def test_an_owners_icon_is_on_every_card():
    theme = replace(builtin_theme(), game_icons={"zip": Artwork(png("#0099ff"))})
    cards = Cards("Daily", theme)
    for shape in SIZES:
        assert (0, 0x99, 0xFF) in colours_in(cards.board(board_of("zip"), shape))


@pytest.mark.parametrize("shape", SIZES)
def test_a_title_is_shown_whole_with_its_game_and_author(shape, drawn_words):
    board = replace(board_of("queens"), title=LONG, author="<Ann> {0}")
    Cards("Daily", builtin_theme()).board(board, shape)
    assert f"Queens {LONG.strip()} By <Ann> {{0}}" in " ".join(drawn_words)
    assert "14 October 2026 No. 287 Medium" in " ".join(drawn_words).replace(" · ", " ")


def test_a_title_that_no_font_can_draw_leaves_the_plain_card():
    drawer, board = Cards("Daily", builtin_theme()), board_of("queens")
    assert drawer.board(replace(board, title="今日の謎 2", author="🧩")) == drawer.board(board)


@pytest.mark.parametrize("game", GAMES)
def test_the_sites_card_shows_a_game_that_the_site_has(game, monkeypatch):
    shown, paint = [], Painter.paint_within
    monkeypatch.setattr(Painter, "paint_within", lambda *all: shown.append(all[1]) or paint(*all))
    made, make = [], assembly.make_board
    monkeypatch.setattr(
        assembly, "make_board", lambda recipe: made.append(make(recipe)) or made[-1]
    )
    card = Cards("Daily", builtin_theme()).site("Puzzles.", [game])
    emblem = game_named(game).emblem
    assert [board.game for board in made] == ([] if emblem else [game])
    assert shown[-1] == (emblem() if emblem else assembly.card_scene(made[0]))
    assert Image.open(BytesIO(card)).size == SIZES["wide"]


def test_a_title_that_may_take_two_lines_breaks_between_its_words():
    style = Style(100, 800, 200, 24)
    lines, _ = fit_lines("Congratulations everyone", lambda line: len(line) / 2, 516, style)
    assert lines == ["Congratulations", "everyone"]
