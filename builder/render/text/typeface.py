"""Text as placed glyphs. HarfBuzz shapes and draws it, so no system font or library matters."""

import unicodedata
from collections import defaultdict
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import fontpkg_inter
import uharfbuzz as hb

from builder.draw.scene import Text
from builder.language import Language
from builder.language.tags import SOURCE
from builder.render.text.directions import CONTROLS, embedding_levels, runs_rtl, visual_order
from builder.render.text.line_breaks import split_graphemes
from builder.render.theme import Fonts

INTER = fontpkg_inter.ROOT / "files" / "Inter[opsz,wght].ttf"
# It must accompany every copy of the font, and every site has subsets of it.
INTER_LICENCE = fontpkg_inter.ROOT / "LICENSE"
RUNNING_WEIGHT = 400
# From this weight up, text takes the bold font, as it does in a browser.
BOLD_WEIGHT = 600
# From this weight up, text is a headline: it takes the heading font, or a font's display cut.
HEADLINE_WEIGHT = 800
# Unicode's categories of spaces, controls and marks.
_MAY_BE_BLANK = ("Zs", "Zl", "Zp", "Cc", "Cf", "Mn")
_UNSEEN = ("Cf", "Cc", "Zl", "Zp")
_TRIAL_PIXELS = 32
# In ems, how much a fallback font with no bold is thickened, so as not to look faint beside Latin.
THICKENING = 0.03


class Glyph(NamedTuple):
    font: Any
    number: int
    # In ems from the start of the baseline, y up.
    x: float
    y: float
    # The characters that it stands for. Where several glyphs share them, one letter has them.
    text: str


class Run(NamedTuple):
    glyphs: tuple[Glyph, ...]
    # In ems.
    width: float
    cap_height: float


class _Piece(NamedTuple):
    """A stretch of a line that is shaped in one go."""

    level: int
    face: int
    start: int
    end: int


class Typeface:
    """A theme's fonts for one language. Inter, and then the fallbacks, fill in what they lack."""

    def __init__(
        self,
        text: bytes | None,
        bold: bytes | None = None,
        heading: bytes | None = None,
        fallbacks: tuple[bytes, ...] = (),
        tag: str = SOURCE,
    ) -> None:
        self.tag, self.is_rtl = tag, Language(tag).is_rtl
        files = {"text": text, "bold": bold, "heading": heading}
        blobs = {role: unpack_woff(file) for role, file in files.items() if file}
        blobs["inter"] = hb.Blob.from_file_path(INTER)
        self._roles = list(blobs)
        self.faces = [hb.Face(blob) for blob in (*blobs.values(), *map(unpack_woff, fallbacks))]
        # The fallbacks' places in `faces`. A regular and its bold are one family.
        self.families = _group_families(self.faces, len(blobs))
        # If the theme's only font is bold, running text is set in Inter.
        self.is_only_bold = (
            bool(text and not bold) and weight_range(self.faces[0])[0] >= BOLD_WEIGHT
        )
        self._preferred = cache(self._preferred_at)
        self._fonts = cache(self._fonts_at)
        self._face_for = cache(self._choose_face)
        self.can_draw = cache(self._can_draw)
        self.layout = lru_cache(maxsize=512)(self._layout)

    def missing(self, text: str) -> list[str]:
        """The characters that no font here can draw. They are left out of pictures."""
        visible = (char for char in text if unicodedata.category(char) not in (*_UNSEEN, "Mn"))
        return [char for char in dict.fromkeys(visible) if self._face_with(char) is None]

    def if_legible(self, text: str | None) -> str:
        """The text, or nothing if it needs a script that no font here has."""
        letters = "".join(filter(str.isalnum, text or ""))
        is_lost = 2 * len(self.missing(letters)) > len(set(letters))
        glyphs = self.layout(text or "", BOLD_WEIGHT).glyphs
        return text if text and not is_lost and any(each.text.strip() for each in glyphs) else ""

    def width_of(self, text: Text) -> float:
        return self.layout(text.text, text.weight).width * text.size

    def split_by_font(self, text: str, weight: int) -> list[tuple[Any, str]]:
        """Each HarfBuzz font that the text needs, the preferred first, with its characters."""
        owners = {char: self._face_with(char, weight) for char in sorted(set(text))}
        return [
            (self._fonts(weight)[face], share)
            for face in self._preferred(weight)
            if (share := "".join(char for char, owner in owners.items() if owner == face))
        ]

    def _preferred_at(self, weight: int) -> list[int]:
        roles = ["bold", "text", "inter"] if weight >= BOLD_WEIGHT else ["text", "bold", "inter"]
        if self.is_only_bold and weight <= RUNNING_WEIGHT:
            roles = ["inter", "text"]
        roles = ["heading", *roles] if weight >= HEADLINE_WEIGHT else [*roles, "heading"]
        own = [self._roles.index(role) for role in roles if role in self._roles]

        def distance(face: int) -> int:
            lightest, heaviest = weight_range(self.faces[face])
            return max(lightest - weight, weight - heaviest, 0)

        return own + [face for family in self.families for face in sorted(family, key=distance)]

    def _can_draw(self, face: int, char: str) -> bool:
        """Whether the face paints the character. A colour, bitmap or damaged font may not."""
        font = self._fonts(RUNNING_WEIGHT)[face]
        number = font.get_nominal_glyph(ord(char))
        if not number or unicodedata.category(char) in _MAY_BE_BLANK:
            return bool(number)
        raster = hb.RasterDraw()
        raster.transform = (scale := _TRIAL_PIXELS / font.face.upem, 0, 0, scale, 0, 0)
        raster.draw_glyph(font, number)
        drawn = raster.render()
        return drawn is not None and any(drawn.buffer)

    def _fonts_at(self, weight: int) -> list[Any]:
        fonts = [hb.Font(face) for face in self.faces]
        for font in fonts:
            font.set_variations({"wght": weight, "opsz": 32 if weight >= HEADLINE_WEIGHT else 14})
        for font in fonts[len(self._roles) :]:
            if weight_range(font.face)[1] < BOLD_WEIGHT <= weight:
                font.synthetic_bold = THICKENING, THICKENING, True
        return fonts

    def _face_with(self, char: str, weight: int = RUNNING_WEIGHT) -> int | None:
        return next((face for face in self._preferred(weight) if self.can_draw(face, char)), None)

    def _choose_face(self, grapheme: str, weight: int) -> int:
        """Chooses one face for a letter and its marks, since two fonts would misplace the marks."""
        seen = [char for char in grapheme if unicodedata.category(char) not in _UNSEEN]
        for spelling in (unicodedata.normalize("NFC", "".join(seen)), seen, seen[:1]):
            for face in self._preferred(weight):
                if all(self.can_draw(face, char) for char in spelling):
                    return face
        return 0

    def _layout(self, marked: str, weight: int) -> Run:
        levels = embedding_levels(marked, runs_rtl(marked, self.is_rtl))
        levels = [level for char, level in zip(marked, levels, strict=True) if char not in CONTROLS]
        text = "".join(char for char in marked if char not in CONTROLS)
        fonts, pieces = self._fonts(weight), self._split_pieces(text, levels, weight)
        glyphs: list[Glyph] = []
        pen = 0.0
        for place in visual_order([piece.level for piece in pieces]):
            piece = pieces[place]
            font, em = fonts[piece.face], self.faces[piece.face].upem
            buffer = self._shape(text, piece, font)
            starts = sorted({info.cluster for info in buffer.glyph_infos})
            texts = {start: text[start:end] for start, end in pairwise([*starts, piece.end])}
            placed = list(zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True))
            advancing = {info.cluster for info, at in placed if at.x_advance}
            for info, at in placed:
                if info.codepoint:
                    x, y = pen + at.x_offset / em, at.y_offset / em
                    is_mark = not at.x_advance and info.cluster in advancing
                    said = "" if is_mark else texts.pop(info.cluster, "")
                    glyphs.append(Glyph(font, info.codepoint, x, y, said))
                    pen += at.x_advance / em
        capitals = fonts[self._face_with("H", weight) or 0]
        height = capitals.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
        return Run(tuple(glyphs), pen, height / capitals.face.upem)

    def _split_pieces(self, text: str, levels: list[int], weight: int) -> list[_Piece]:
        """Splits a line into pieces that each have one direction, one font and one script."""
        traits: list[tuple[int, int, str]] = []
        script = next(filter(None, map(script_of, text)), "")
        for each in split_graphemes(text):
            script = script_of(each[0]) or script
            traits += [(levels[len(traits)], self._face_for(each, weight), script)] * len(each)
        pieces, start = [], 0
        for (level, face, _), alike in groupby(traits):
            pieces.append(_Piece(level, face, start, start := start + len(list(alike))))
        return pieces

    def _shape(self, text: str, piece: _Piece, font: Any) -> Any:
        buffer = hb.Buffer()
        # With the rest of the line around it, Arabic joins across a change of font.
        buffer.add_codepoints(list(map(ord, text)), piece.start, piece.end - piece.start)
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.language = self.tag
        buffer.direction = "rtl" if piece.level % 2 else "ltr"
        buffer.guess_segment_properties()
        # Old-style figures suit a sentence. On a board they stand unevenly, and 11 may read as II.
        hb.shape(font, buffer, {} if any(map(str.isalpha, text)) else {"lnum": True})
        return buffer


def is_thickened(font: Any) -> bool:
    return bool(font.synthetic_bold[0])


def script_of(char: str) -> str:
    """The ISO 15924 code of a character's script, or "" if several scripts share it."""
    if char.isascii():
        return "Latn" if char.isalpha() else ""
    from fontTools.unicodedata import script

    found = str(script(char))
    return "" if found in ("Zyyy", "Zinh", "Zzzz") else found


def family_name(face: Any) -> str:
    names = hb.OTNameIdPredefined
    return face.get_name(names.TYPOGRAPHIC_FAMILY) or face.get_name(names.FONT_FAMILY) or ""


def _group_families(faces: list[Any], first: int) -> list[list[int]]:
    families = defaultdict(list)
    for place, face in enumerate(faces[first:], first):
        families[family_name(face) or place].append(place)
    return list(families.values())


@lru_cache(maxsize=32)
def unpack_woff(font: bytes) -> bytes:
    """The font as plain OpenType, which is all that HarfBuzz reads."""
    if font[:4] not in (b"wOFF", b"wOF2"):
        return font
    from fontTools.ttLib import TTFont  # Slow to import, and rarely needed.

    packed, plain = TTFont(BytesIO(font), recalcTimestamp=False), BytesIO()
    packed.flavor = None
    packed.save(plain)
    return plain.getvalue()


def weight_range(face: Any) -> tuple[int, int]:
    """The lightest and heaviest weights of a HarfBuzz face. For a static font they are equal."""
    for axis in face.axis_infos:
        if axis.tag == "wght":
            return round(axis.min_value), round(axis.max_value)
    weight = round(hb.Font(face).get_style_value(hb.StyleTag.WEIGHT))
    # Some bold fonts keep the default weight, and say that they are bold only in `macStyle`.
    is_bold = int.from_bytes(face.reference_table("head").data[44:46]) & 1
    return (max(weight, 700),) * 2 if is_bold else (weight, weight)


@lru_cache(maxsize=32)
def typeface(fonts: Fonts | None = None, tag: str = SOURCE) -> Typeface:
    return Typeface(*(fonts or Fonts()), tag)
