"""A brand's colours, font, logo and title, and the warnings about them."""

from dataclasses import replace
from io import BytesIO

import fontpkg_inter
import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops

from builder.config.file import read_settings
from builder.config.settings import Settings
from builder.core.errors import InputError
from builder.render.cards import layouts
from builder.render.cards.assembly import Cards
from builder.render.logo.marks_and_icons import fit_logo
from builder.render.text.typeface import Typeface
from builder.render.text.web_font import web_font
from builder.render.theme import THEME_NAMES, THEMES_FOLDER, builtin_theme
from builder.site.lint.theme import design_warnings
from tests.support.logos import png
from tests.support.made_fonts import ORDER, block_font
from tests.support.pictures import board_of, colours_in, opened
from tests.support.sites import TODAY, succeeded, tree

BOARD = board_of("quarc")


def card(title):
    return opened(Cards(title, builtin_theme()).board(BOARD))


@pytest.mark.parametrize("name", THEME_NAMES)
def test_our_own_themes_raise_no_warning(name):
    assert design_warnings(Settings(theme=builtin_theme(name))) == []


@pytest.mark.parametrize("name", THEME_NAMES)
def test_our_own_themes_use_only_keys_that_any_owner_has(tmp_path, name):
    table = (THEMES_FOLDER / f"{name}.toml").read_text("utf-8").replace("\n[", "\n[theme.")
    (tmp_path / "dayboard.toml").write_text(f"[theme]\n{table}", "utf-8")
    assert replace(read_settings(tmp_path / "dayboard.toml").theme, name=name) == builtin_theme(
        name
    )


def test_a_cards_corners_follow_the_radius_up_to_their_own():
    def panel_corner(radius):
        cards = Cards("Daily", replace(builtin_theme(), radius=radius))
        left, top, *_ = layouts.BOARD["wide"].panel
        return opened(cards.board(BOARD)).crop((left, top, left + 32, top + 32))

    assert panel_corner(0).getpixel((0, 0)) == (255, 255, 255)
    assert panel_corner(0) != panel_corner(4) != panel_corner(None) == panel_corner(48)


@pytest.mark.parametrize("typed", ["-1", "49", '"round"', "true"])
def test_a_radius_that_is_none_is_refused(tmp_path, typed):
    (tmp_path / "dayboard.toml").write_text(f"theme.radius = {typed}")
    with pytest.raises(InputError, match=r"theme\.radius"):
        read_settings(tmp_path / "dayboard.toml")


def test_poor_contrast_and_confusable_colours_are_named():
    paper = builtin_theme()
    theme = replace(
        paper,
        dark=paper.dark | {"muted": "#444444"},
        pieces=("#b8860b", "#6b9e23", *paper.pieces[2:]),
    )
    warnings = "\n".join(design_warnings(Settings(theme=theme)))
    assert "theme.dark: muted on background has poor contrast (#444444" in warnings
    assert "would confuse #b8860b and #6b9e23" in warnings


@pytest.mark.parametrize(("colour", "scheme"), [("#1a237e", "dark"), ("#fafaff", "light")])
def test_a_piece_that_vanishes_on_the_board_is_named(colour, scheme):
    pieces = list(builtin_theme().pieces)
    pieces[3] = colour
    warnings = design_warnings(Settings(theme=replace(builtin_theme(), pieces=tuple(pieces))))
    (warning,) = (each for each in warnings if "can hardly be seen" in each)
    assert f"theme.pieces[4]: {colour}" in warning
    assert f"in {scheme} mode" in warning


def test_no_font_is_suggested_for_an_emoji():
    (warning,) = design_warnings(Settings(title="Daily 🧩"))
    assert "cannot draw colour emoji" in warning
    assert "theme.font" not in warning


def test_a_missing_glyph_is_named_and_never_drawn_as_a_box():
    assert design_warnings(Settings(title="Énigmes Головоломки Γρίφοι")) == []
    (warning,) = design_warnings(Settings(title="Daily謎"))
    assert "'謎' (U+8B0E" in warning
    assert card("Daily謎") == card("Daily")
    assert card("謎") != card("Загадки") != card("Задачки")
    branded = replace(builtin_theme(), font=block_font())
    assert design_warnings(Settings(title="Daily謎", theme=branded)) == []


@pytest.mark.parametrize(
    "title", ["Very long " * 20, "W" * 200, "Головоломки на каждый день недели"]
)
def test_a_long_title_stays_in_its_corner(title):
    _, top, right, bottom = ImageChops.difference(card(title), card("i")).getbbox()
    assert (top >= 40, right <= 590, bottom <= 130) == (True, True, True)


@pytest.mark.parametrize("flavor", [None, "woff2"])
def test_right_to_left_text_is_joined_and_ordered(flavor):
    glyphs = Typeface(block_font(flavor)).layout("با 1", 700).glyphs
    assert [ORDER[glyph.number] for glyph in glyphs] == ["one", "space", "alef", "beh.init"]


def test_one_theme_reaches_styles_pictures_cards_and_icons(tmp_path):
    flags = ("--from", TODAY, "--to", TODAY, "--games", "tally")
    pieces = [*builtin_theme().pieces[:7], "#123456"]
    (tmp_path / "my brand").mkdir()
    (tmp_path / "my brand/blocks.ttf").write_bytes(block_font())
    Image.new("RGBA", (300, 100), "#fe01dc").save(tmp_path / "my brand/logo.png")
    config = tmp_path / "my brand/dayboard.toml"
    config.write_text(f'[theme]\nlogo = "logo.png"\npieces = {pieces}\n')
    succeeded("--config", config, "build", *flags, cwd=tmp_path, env={})
    before = tree(tmp_path / "site")
    config.write_text(config.read_text() + 'font = "blocks.ttf"')
    assert (
        "0 boards generated" in succeeded("build", *flags, "--config", config, cwd=tmp_path).stderr
    )
    files = tree(tmp_path / "site")

    def colours(path):
        return {"#" + bytes(colour).hex() for colour in colours_in(files[path])}

    svg, card = f"{TODAY}/tally/board.svg", f"{TODAY}/tally/card.png"
    (styles,) = (data for path, data in files.items() if path.endswith("site.css"))
    assert b"--piece-7:#123456" in styles
    assert b'url("../logo.png")' in styles
    assert b'fill="#123456"' in files[svg]
    assert {"#123456", "#fe01dc"} <= colours(card)
    assert "#fe01dc" in colours("icon.png")
    assert (files[svg] != before[svg], files[card] != before[card]) == (True, True)
    web_font = TTFont(BytesIO(files["font.woff2"]))
    assert web_font["name"].getDebugName(1) == "Blocks"


def test_a_sixteen_bit_logo_keeps_its_greys():
    file = BytesIO()
    Image.new("I;16", (8, 8), 128 * 257).save(file, "PNG")
    assert fit_logo(file.getvalue(), 8, 8).getpixel((4, 4)) == (128, 128, 128, 255)


def test_a_font_that_was_cut_short_is_named():
    inter = (fontpkg_inter.ROOT / "files/Inter[opsz,wght].ttf").read_bytes()
    with pytest.raises(InputError, match="font is damaged"):
        web_font(inter[:100_000], "")


def test_a_logo_that_vanishes_in_the_dark_is_named_and_can_be_replaced_there():
    theme = replace(builtin_theme(), logo=png("#111111", (300, 100)))
    (warning,) = design_warnings(Settings(theme=theme))
    assert "theme.logo can hardly be seen" in warning
    theme = replace(theme, logo_on_dark=png("#fefefe", (300, 100)), wordmark=True)
    assert design_warnings(Settings(theme=theme)) == []
    cards = Cards("One", theme)
    corners = map(opened, (cards.board(BOARD), cards.site("x", ["zip"])))
    assert [image.getpixel((100, 82)) for image in corners] == [(17, 17, 17), (254, 254, 254)]
    assert Cards("Two", theme).board(BOARD) == cards.board(BOARD)
