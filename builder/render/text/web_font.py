"""A theme's fonts, cut down to what pages use."""

from collections import defaultdict
from functools import lru_cache
from io import BytesIO
from itertools import groupby
from string import ascii_letters, digits
from typing import Any

import uharfbuzz as hb

from builder.core.errors import InputError
from builder.render.text.font_subsets import code_points
from builder.render.text.typeface import script_of, typeface
from builder.render.theme import Fonts

# What English messages say, and what a page may show in any language without a message.
PAGE_CHARACTERS = ascii_letters + digits + " .,:;'()!?-+=/·×–’“”…←→"
_VERTICAL = (b"vert", b"vrt2", b"vkrn", b"vpal", b"valt", b"vchw")
_SHARED = "Zyyy"


@lru_cache(maxsize=8)
def web_font(font: bytes | None, text: str) -> bytes:
    """The part of the font that pages use; `text` is all that the site says."""
    face = typeface(Fonts(font)).faces[0]
    subset = subset_font(face, PAGE_CHARACTERS + text, () if font else (b"calt",))
    return _pack_woff2(subset, "theme.font")


@lru_cache(maxsize=32)
def web_fallback(face: Any, characters: str) -> bytes:
    """A WOFF2 file with only these characters of a HarfBuzz face."""
    subset = subset_font(face, characters, _VERTICAL, is_hinted=False)
    return _pack_woff2(subset, "One of theme.fallback_fonts")


def group_by_script(characters: set[str]) -> dict[str, str]:
    """Marks and punctuation join each script that uses them, and kana are grouped with kanji."""
    from fontTools.unicodedata import script_extension

    present, groups = set(map(script_of, characters)), defaultdict[str, str](str)
    for char in sorted(characters):
        scripts = script_extension(char) & present or {_SHARED}
        for script in sorted({"Hani" if each in ("Hira", "Kana") else each for each in scripts}):
            groups[script] += char
    return groups


def unicode_range(characters: str) -> str:
    """A CSS `unicode-range` with one span for each block. An exact list would bloat the CSS."""
    from fontTools.unicodedata import block

    spans = (list(map(ord, each)) for _, each in groupby(sorted(characters), block))
    return ",".join(f"U+{span[0]:X}-{span[-1]:X}" for span in spans)


# Packing is slow, and most edits to a site's text leave it with the same characters.
@lru_cache(maxsize=32)
def _pack_woff2(subset: bytes | None, key: str) -> bytes:
    from fontTools.ttLib import woff2  # Slow to import.

    if subset is None:
        raise InputError(f"{key} is damaged or cut short: download it again.")
    packed = BytesIO()
    woff2.compress(BytesIO(subset), packed)
    return packed.getvalue()


def subset_font(
    face: Any, text: str, unwanted: tuple[bytes, ...] = (), *, is_hinted: bool = True
) -> bytes | None:
    """The subset for `text`, without the `unwanted` OpenType features. None for a damaged font."""
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(code_points(text))
    if not is_hinted:
        wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.DESUBROUTINIZE
    wanted.layout_feature_tag_set.update({int.from_bytes(b"tnum"), int.from_bytes(b"lnum")})
    # Fractions and contextual forms that no page uses would double the file.
    for feature in (b"frac", b"numr", b"dnom", *unwanted):
        wanted.layout_feature_tag_set.discard(int.from_bytes(feature))
    for axis in face.axis_infos:
        if axis.tag == "wght":
            wanted.set_axis_range(face, axis.tag, 400, 800, 400)
        else:
            wanted.pin_axis_to_default(face, axis.tag)
    try:
        return bytes(hb.subset(face, wanted).blob.data)
    except RuntimeError:
        return None
