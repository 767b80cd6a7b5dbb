"""Text in any script: its order, its shapes, and where its lines break."""

from dataclasses import replace

import pytest

from builder.render.paint.masks import text_mask
from builder.render.text.fitting import Style, fit_lines, typeset_lines
from builder.render.text.font_subsets import static_subset
from builder.render.text.line_breaks import split_graphemes, split_phrases
from builder.render.text.typeface import Typeface, typeface
from tests.support.fonts import theme_for

THEME = theme_for("ar", "he", "ja", "th")
JAPANESE = "今日のパズルは八つ、どれも「ちょっと」だけ難しい。"
THAI = "ปริศนาใหม่ทุกวันสำหรับทุกคนที่ชอบคิด"


def face_for(tag="en"):
    return typeface(THEME.fonts, tag)


def seen(line, tag="en"):
    """Its characters as they stand, from the left."""
    return "".join(glyph.text for glyph in face_for(tag).layout(line, 700).glyphs)


def lines_of(text, ems, tag="en"):
    style = Style(100, 400, height=10_000, smallest=100)
    return typeset_lines(face_for(tag), [(text, style)], "ink", 0, round(100 * ems)).lines


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("אב Zip (Pro) גד", "דג Zip (Pro) בא"),
        ("אב 3-4 גד", "דג 3-4 בא"),
        ("אב 50% גד", "דג 50% בא"),
        ("Go אב 12 גד!", "Go דג 12 בא!"),
        ("אב \u2068Yes!\u2069 גד", "דג Yes! בא"),
        ("\u2068אב\u2069 7 more", "בא 7 more"),
    ],
)
def test_mixed_directions_stand_in_unicodes_order(typed, shown):
    assert seen(typed) == shown


def test_a_bracket_that_runs_right_to_left_is_mirrored():
    def numbers(text):
        return [glyph.number for glyph in face_for().layout(text, 700).glyphs]

    opening, closing = numbers("()")
    assert numbers("(א)")[::2] == [opening, closing]
    assert seen("(א)") == ")א("


def test_a_latin_name_may_open_a_hebrew_sites_sentence():
    assert (seen("Zip אב", "he"), seen("Zip אב"), seen("Zip!", "he")) == (
        "בא Zip",
        "Zip בא",
        "Zip!",
    )


def test_each_line_runs_the_way_of_its_paragraph_and_starts_at_its_side():
    lines = lines_of("אבגדהוזחט Zip אב!", 5.5)
    assert [seen(line.text) for line in lines] == ["טחזוהדגבא", "!בא Zip"]
    assert [line.x + face_for().width_of(line) for line in lines] == pytest.approx([550] * 2, abs=1)


def test_an_isolated_name_keeps_its_direction_over_a_break():
    lines = lines_of("אב \u2068Anna Lee (Jr.)\u2069", 4.5, "he")
    assert [seen(line.text, "he") for line in lines] == ["Anna בא", "Lee (Jr.)"]


def test_isolates_are_neither_drawn_nor_missed():
    face = typeface()
    assert face.layout("a\u2068b\u2069\u200f", 700) == face.layout("ab", 700)
    assert face.missing("\u2068\u2069") == []
    assert face.if_legible("\u2068\u2069") == ""


def test_arabic_joins_across_a_change_of_font():
    whole = face_for("ar").layout("عم", 400).glyphs
    only_one = Typeface(
        static_subset(whole[0].font, characters="ع"), fallbacks=THEME.fallback_fonts
    )
    mixed = only_one.layout("عم", 400).glyphs
    assert mixed[0].font is not mixed[1].font
    assert mixed[0].number == whole[0].number != face_for("ar").layout("م", 400).glyphs[0].number


def test_a_script_is_shaped_though_latin_in_the_same_font_comes_first():
    face = Typeface(THEME.fallback_fonts[3])
    alone, after = (
        [glyph.number for glyph in face.layout(text, 400).glyphs] for text in ("ปี่", "aปี่")
    )
    assert after[1:] == alone


def test_a_character_takes_the_form_of_the_language():
    japanese, chinese = (face_for(tag).layout("直", 400).glyphs[0] for tag in ("ja", "zh-Hans"))
    assert japanese.number != chinese.number


def test_a_fallback_with_no_bold_is_thickened():
    regular, bold = (
        sum(text_mask(face_for().layout("謎", weight), 100, False).coverage.tobytes())
        for weight in (400, 700)
    )
    assert bold > 1.2 * regular


def test_of_a_family_of_fallbacks_the_nearest_weight_is_taken():
    files = [
        static_subset(face_for().layout("א", w).glyphs[0].font, characters="א") for w in (700, 400)
    ]
    face = Typeface(None, fallbacks=tuple(files))
    used = [face.layout("א", weight).glyphs[0].font.face for weight in (800, 400)]
    assert used == face.faces[1:]


@pytest.mark.parametrize("ems", range(4, 14))
def test_japanese_lines_neither_start_with_a_stop_nor_end_with_an_opening(ems):
    lines = [line.text for line in lines_of(JAPANESE, ems, "ja")]
    assert "".join(lines) == JAPANESE
    assert not [line for line in lines if line[0] in "、。」ょっ" or line[-1] == "「"]


@pytest.mark.parametrize("ems", range(4, 12))
def test_thai_breaks_between_words(ems):
    words = ["ปริศนา", "ใหม่", "ทุก", "วัน", "สำหรับ", "ทุก", "คน", "ที่", "ชอบ", "คิด"]
    lines = [line.text for line in lines_of(THAI, ems, "th")]
    assert len(lines) > 1
    assert [word for line in lines for word in split_phrases(line, "th")] == words


@pytest.mark.parametrize("height", [0, 10_000])
@pytest.mark.parametrize("grapheme", ["e\u0301\u0323", "ที่", "👨‍👩‍👧", "🇯🇵"])
def test_no_break_or_cut_splits_a_grapheme(grapheme, height):
    lines, _ = fit_lines(grapheme * 40, len, 1100, Style(100, 400, height, 100))
    assert {each for line in lines for each in split_graphemes(line.rstrip("…"))} == {grapheme}


def test_a_soft_hyphen_shows_only_where_it_breaks():
    lines = lines_of("Kreuz\xadwort\xadrätsel", 6, "de")
    assert [seen(line.text).replace("\xad", "") for line in lines] == [
        "Kreuzwort-",
        "rätsel",
    ]


def test_a_headline_does_not_end_on_one_short_word():
    style, text = Style(10, 800, 100, 10), "one two three four five"
    assert fit_lines(text, len, 200, style)[0] == ["one two three", "four five"]
    assert fit_lines(text, len, 200, replace(style, weight=400))[0][1] == "five"


@pytest.mark.parametrize("text", ["a\ud800 אב", "אב\u2029גד\x00", "\u2069\u202e" * 200 + "a"])
def test_broken_text_is_still_set(text):
    assert "".join(seen(line.text) for line in lines_of(text, 1))
