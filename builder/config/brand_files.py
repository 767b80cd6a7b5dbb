"""Reads the fonts and pictures that `[theme]` names, and refuses any that cannot be drawn."""

import struct
from pathlib import Path
from string import ascii_letters, digits
from typing import NamedTuple

from builder.core.errors import InputError, quoted
from builder.core.files import read_file

MAX_FONT_BYTES = 50_000_000
MAX_LOGO_BYTES = 10_000_000


def read_font(path: Path, key: str) -> bytes:
    """A font file's bytes. It is checked here, so that every command refuses the same fonts."""
    from builder.render.text.typeface import Typeface, unpack_woff
    from builder.render.text.web_font import PAGE_CHARACTERS, subset_font

    data = read_file(path, MAX_FONT_BYTES, key)
    try:
        plain = unpack_woff(data)
    except Exception:  # A damaged WOFF fails in whatever way its decompressor likes.
        plain = b""
    face = Typeface(plain)
    if not plain or not face.faces[0].unicodes:
        raise InputError(
            f"{key} {quoted(path)} is not a font: use a TTF, OTF, TTC, WOFF or WOFF2 file."
        )
    if _is_cut_short(plain) or subset_font(face.faces[0], PAGE_CHARACTERS) is None:
        raise InputError(f"{key} {quoted(path)} is damaged or cut short: download it again.")
    # A card would draw an empty glyph in Inter, but a page would show a blank.
    mapped = sorted(map(chr, face.faces[0].unicodes))
    hollow = [
        char for char in mapped if char in digits + ascii_letters and not face.can_draw(0, char)
    ]
    if hollow or not any(face.can_draw(0, char) for char in mapped if not char.isspace()):
        named = f" for {quoted(''.join(hollow))}" if hollow else ""
        raise InputError(
            f"{key} {quoted(path)} has no outlines{named}, so boards would lose their clues. It is "
            "damaged, or is a colour or bitmap font such as one of emoji: use a font for text."
        )
    return data


def _is_cut_short(font: bytes) -> bool:
    """Whether one of the font's tables runs past the file's end, which HarfBuzz does not report."""
    start = int.from_bytes(font[12:16]) if font.startswith(b"ttcf") else 0
    size = 16 * int.from_bytes(font[start + 4 : start + 6])
    tables = font[start + 12 : start + 12 + size]
    return len(tables) < size or any(
        offset + length > len(font) for offset, length in struct.iter_unpack(">8xII", tables)
    )


class Picture(NamedTuple):
    pixels: bytes
    # Only an SVG has these: its cleaned markup, and warnings of parts that cannot be drawn.
    markup: str | None
    warnings: list[str]


def read_picture(path: Path, key: str) -> Picture:
    """A logo or an icon. An SVG is drawn here, so that every command refuses the same ones."""
    from builder.render.logo import bitmaps, svg_cleaning

    data, markup, warnings = read_file(path, MAX_LOGO_BYTES, key), None, []
    if svg_cleaning.is_svg(data):
        from builder.render.logo.svg_to_png import rasterise_svg

        try:
            drawing = svg_cleaning.clean_svg(data)
            data = rasterise_svg(markup := drawing.markup)
        except InputError as error:
            raise InputError(f"{key} {quoted(path)} {error}") from error
        if drawing.had_links:
            warnings.append(
                f"{key} links to other files, which are left out. Embed them, and export again."
            )
        if drawing.has_text:
            warnings.append(
                f"{key} has live text, which cannot have its own font. Convert it to outlines."
            )
    try:
        size = bitmaps.open_image(data).size
        usable = max(size) <= min(bitmaps.MAX_SIDE, 20 * min(size)) and bool(
            bitmaps.load_upright(data)
        )
    except Exception:  # Each of Pillow's decoders has its own errors.
        usable = False
    if not usable:
        raise InputError(
            f"{key} {quoted(path)} is not a usable picture: use an SVG, or a PNG, JPEG or WebP of "
            f"at most {bitmaps.MAX_SIDE} pixels a side, no more than 20 times as long as it is "
            "high."
        )
    return Picture(data, markup, warnings)
