"""Cards and web fonts in the site's languages."""

import re
from dataclasses import replace
from io import BytesIO

import pytest
from fontTools.ttLib import TTCollection, TTFont
from PIL import Image

from builder.config.file import read_settings
from builder.config.settings import Edition, Settings
from builder.core.errors import InputError
from builder.language import Language
from builder.render.cards import layouts
from builder.render.cards.assembly import Cards
from builder.render.text.typeface import typeface
from builder.render.theme import builtin_theme
from builder.site.assets.branding import font_styles
from builder.site.lint.theme import design_warnings
from tests.support.cards import misplaced
from tests.support.fonts import font_for, theme_for
from tests.support.languages import pseudo_language
from tests.support.logos import png
from tests.support.made_fonts import static_font
from tests.support.pictures import DAY, board_of, opened

BOARD = board_of("queens")


def every_card(cards):
    boards = [cards.board(BOARD, shape) for shape in layouts.BOARD]
    return [*boards, cards.day(DAY, [BOARD] * 2), cards.site("Ŕáđ", ["quarc"])]


def test_every_word_is_the_languages_or_the_owners_and_none_is_cut(drawn_words):
    language = replace(pseudo_language("ru"), names={"queens": "Ķöñíğíññéñŕäţšéłšáɱɱłúñğ"})
    cards = Cards("Ŕ", builtin_theme(), language=language)
    every_card(cards)
    cards.board(replace(BOARD, title="Ţ", author="Á"))
    assert {language.names["queens"], "Среда"} <= set(drawn_words)
    assert not re.findall("[A-Za-z…]", "".join(drawn_words))


def test_right_to_left_cards_mirror_and_their_boards_do_not():
    theme = theme_for("he")
    ours, theirs = (every_card(Cards("A", theme, language=Language(tag))) for tag in ("en", "he"))
    every = *layouts.BOARD.values(), layouts.DAY, layouts.SITE
    for layout, one, other in zip(every, ours, theirs, strict=True):
        left, top, width, height = layout.panel.inset(layout.inset)
        across = layout.size[0] - left - width
        board = opened(one).crop((left, top, left + width, top + height))
        assert opened(other).crop((across, top, across + width, top + height)) == board


@pytest.mark.parametrize("shape", layouts.BOARD)
def test_a_logo_moves_to_the_right_and_is_not_flipped(shape):
    logo, file = Image.open(BytesIO(png("#ff0000", (128, 64)))).convert("RGBA"), BytesIO()
    logo.paste("#0000ff", (64, 0, 128, 64))
    logo.save(file, "PNG")
    theme = replace(theme_for("he"), logo=file.getvalue())
    card = opened(Cards("חידות לכל יום", theme, language=Language("he")).board(BOARD, shape))
    box = layouts.BOARD[shape].brand.box
    row = [card.getpixel((x, box.top + box.height // 2)) for x in range(card.width)]
    assert card.width / 2 < row.index((255, 0, 0)) < row.index((0, 0, 255))


@pytest.mark.parametrize("shape", layouts.BOARD)
@pytest.mark.parametrize(
    ("tag", "words"),
    [("ar", "ألغاز جَديدة "), ("ja", "今日の謎、"), ("th", "ผู้ยิ่งใหญ่"), ("de", "Ägyp")],
)
def test_long_text_in_any_script_stays_in_the_safe_area(shape, tag, words):
    language = Language(tag, names={"queens": words * 4})
    cards = Cards(words * 9, theme_for(tag), language=language)
    for board in (BOARD, replace(BOARD, title=words * 15, author=words * 9)):
        assert (
            misplaced(cards.assemble_board(board, shape), shape, is_titled=bool(board.title)) == []
        )


@pytest.mark.parametrize(
    ("tag", "font"),
    [("ja", "JP"), ("zh-TW", "TC"), ("ko", "KR"), ("ar", "Arabic"), ("hi", "Devanagari")],
)
def test_a_language_that_no_font_covers_is_refused_with_the_mend(tag, font):
    mend = f"'{tag}' needs: '.+Noto Sans {font} .+fallback_fonts"
    with pytest.raises(InputError, match=mend):
        Cards("Daily", theme_for("he"), language=Language(tag))
    with pytest.raises(InputError, match=mend):
        design_warnings(Settings(translations=(Edition(Language(tag), "Daily", "", ()),)))


def test_a_games_name_that_no_font_covers_is_refused():
    with pytest.raises(InputError, match="数独"):
        Cards("Daily", builtin_theme(), language=Language(names={"sudoku": "数独"}))


def test_a_description_that_no_font_covers_gives_way_to_the_games(drawn_words):
    Cards("Daily", builtin_theme()).site("今日の謎", ["quarc", "zip"])
    assert drawn_words[-1] == "QUARC · Zip"


def configured(folder, *names):
    (folder / "dayboard.toml").write_text(f"[theme]\nfallback_fonts = {list(names)}\n")
    return read_settings(folder / "dayboard.toml")


@pytest.mark.parametrize("kind", ["ttc", "woff", "woff2"])
def test_a_fallback_may_be_packed_or_one_of_a_collection(tmp_path, kind):
    font = TTFont(font_for("he"))
    if kind == "ttc":
        font, first = TTCollection(), font
        font.fonts = [first, TTFont(BytesIO(static_font(400)))]
    else:
        font.flavor = kind
    font.save(tmp_path / "font")
    settings = configured(tmp_path, "font")
    assert tmp_path / "font" in settings.files
    assert typeface(settings.theme.fonts).missing("אב謎") == ["謎"]
    assert len(font_styles(settings.theme, "אב").files) == 1


def test_a_bad_fallback_is_named_by_its_place(tmp_path):
    (tmp_path / "fonts.zip").write_bytes(b"PK\3\4")
    with pytest.raises(InputError, match=r"fallback_fonts\[2\] .* is not a font"):
        configured(tmp_path, str(font_for("he")), "fonts.zip")
    with pytest.raises(InputError, match="at most 16"):
        configured(tmp_path, *["fonts.zip"] * 17)


def test_each_script_has_a_web_font_of_only_what_the_site_says():
    styles = font_styles(theme_for("ar", "th", "ja", "he"), "Cómo لعبَ، 謎の。♨")
    held = ("".join(map(chr, TTFont(BytesIO(f)).getBestCmap())) for f in styles.files.values())
    assert sorted(held) == ["،بعلَ", "♨", "。の謎"]
    assert styles.css.count("unicode-range") == 3


def test_inter_fills_the_gaps_of_a_brands_font_on_pages_too():
    styles = font_styles(replace(builtin_theme(), font=static_font(400)), "Cómo")
    held = ("".join(map(chr, TTFont(BytesIO(f)).getBestCmap())) for f in styles.files.values())
    # The font has only ASCII, so it also lacks the signs that any page may show.
    assert set("".join(held)) == set("ó·×–’“”…←→")
