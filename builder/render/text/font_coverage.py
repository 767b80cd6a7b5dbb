"""What the theme's fonts cannot write: a language is refused, and a few characters get a note."""

import unicodedata
from datetime import date

from builder.core.errors import InputError, quoted
from builder.language import Language
from builder.render.text.typeface import Typeface, script_of, typeface
from builder.render.theme import Theme

_MOST_NAMED = 8
_CJK_FONTS = {"ja": "JP", "ko": "KR", "zh-Hant": "TC", "zh-TW": "TC", "zh-HK": "HK"}


def check_fonts(theme: Theme, language: Language, text: str = "") -> None:
    """Raises InputError if no font has a letter or digit that the language needs.

    `text` is the owner's, such as a title. Only its characters in the language's scripts count.
    """
    spoken = _letters(_calendar_text(language), *language.words.values(), *language.names.values())
    scripts = set(map(script_of, spoken)) - {"Latn", ""}
    needed = spoken + "".join(char for char in _letters(text) if script_of(char) in scripts)
    if lost := typeface(theme.fonts, language.tag).missing(needed):
        font = _suggest_noto_font(lost[0], language.tag)
        raise InputError(
            f"No font has the characters that the language {quoted(language.tag)} needs: "
            f"{_listed(lost)}. Download one that has them, such as "
            f"{font} from https://fonts.google.com/noto, and list it under [theme] in the config: "
            f'fallback_fonts = ["{font.replace(" ", "")}.ttf"]'
        )


def note_missing_characters(face: Typeface, *texts: str | None) -> list[str]:
    """One note if any of the texts has characters that a picture will leave out."""
    if not (lost := face.missing("".join(filter(None, texts)))):
        return []
    mend = "Add a text font that has them to theme.fallback_fonts."
    return [f"No font has the characters {_listed(lost)}, so they are left out. {mend}"]


def _listed(characters: list[str]) -> str:
    more = len(characters) - _MOST_NAMED
    return quoted("".join(characters[:_MOST_NAMED])) + (f" and {more} more" if more > 0 else "")


def _calendar_text(language: Language) -> str:
    """Every weekday, month and digit, which even an untranslated language has of its own."""
    months = (language.day_title(date(2024, month, 1)) for month in range(1, 13))
    weekdays = (language.weekday(date(2024, 1, day)) for day in range(1, 8))
    return "".join((*weekdays, *months, language.number(1234567890)))


def _letters(*texts: str) -> str:
    distinct = dict.fromkeys("".join(texts))
    return "".join(char for char in distinct if unicodedata.category(char)[0] in "LN")


def _suggest_noto_font(char: str, tag: str) -> str:
    from fontTools.unicodedata import script_name

    script = script_of(char)
    if script == "Hani":
        cut = (name for start, name in _CJK_FONTS.items() if tag.startswith(start))
        return f"Noto Sans {next(cut, 'SC')}"
    known = {"Hira": "JP", "Kana": "JP", "Hang": "KR", "Latn": "", "Cyrl": "", "Grek": "", "": ""}
    return f"Noto Sans {known[script] if script in known else script_name(script)}".strip()
