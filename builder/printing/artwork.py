"""An owner's logo or icon in a PDF, in colour or in one ink, and a game's icon."""

from collections.abc import Callable
from typing import NamedTuple

from PIL import Image

from builder.draw.scene import Box, Rect
from builder.games.record import Game
from builder.printing.inks import Inks
from builder.render.game_icons import icon_scene, one_ink_icon_scene
from builder.render.logo.backing import backing_for
from builder.render.logo.marks_and_icons import fit_logo, is_visible_on
from builder.render.logo.svg_outlines import extract_outlines
from builder.render.paint.pdf import POINT, PdfDocument, PdfPage
from builder.render.print_scenes import BLACK, WHITE
from builder.render.theme import Artwork, Theme, is_dark

# One ink needs more dots, since it has no greys to smooth edges.
_DOTS_AN_INCH, _MONO_DOTS_AN_INCH = 600, 1200
# The darkest grey level, out of 255, that counts as paper.
_PAPER = 235
# The least difference in grey level between a mark and its backing.
_DISTINCT = 40
# A logo that covers this much of its box has a backing of its own.
_BACKED = 0.7


class StoredArtwork(NamedTuple):
    # For `PdfPage.place`.
    name: str
    width: int
    height: int
    # The colour that it needs behind it, if it would vanish on paper.
    backing: str | None


def store_artwork(
    document: PdfDocument, inks: Inks, artwork: Artwork, width: int, height: int
) -> StoredArtwork:
    """Fits the picture to that size, without its clear margin."""
    dots = (_MONO_DOTS_AN_INCH if inks.mono else _DOTS_AN_INCH) / 72 / POINT
    image = fit_logo(artwork.pixels, round(width * dots), round(height * dots))
    image = image.crop(image.getchannel("A").getbbox())
    ground = _choose_ground(artwork.pixels, inks.theme)
    return StoredArtwork(
        _store(document, inks, artwork, image, ground),
        round(image.width / dots),
        round(image.height / dots),
        None if ground == WHITE or inks.mono else ground,
    )


def prepare_icon(
    document: PdfDocument, inks: Inks, game: Game, side: int
) -> Callable[[PdfPage, int, int], None]:
    """Returns a function that paints the game's icon on a page, given its left and top."""
    if game.name not in inks.theme.game_icons:
        scene = one_ink_icon_scene(game) if inks.mono else icon_scene(game, inks.theme)
        return lambda page, left, top: page.paint_within(scene, Box(left, top, side, side))
    own = store_artwork(document, inks, inks.theme.game_icons[game.name], side, side)
    scale = 3 / 4 if own.backing else 1
    width, height = round(own.width * scale), round(own.height * scale)

    def paint(page: PdfPage, left: int, top: int) -> None:
        if own.backing:
            page.paint_mirrored([Rect(left, top, side, side, own.backing, side // 5)])
        box = Box(left + (side - width) // 2, top + (side - height) // 2, width, height)
        page.place(own.name, box)

    return paint


def _choose_ground(pixels: bytes, theme: Theme) -> str:
    """White, unless the picture is white itself, or is a dark site's and partly white.

    On a light site a white edge is meant to merge with the page, as it will with paper.
    """
    night = theme.colours()["night"]
    is_dark_site = is_dark(theme.colours(theme.mode or "light")["background"])
    is_partly_lost = is_dark_site and backing_for(pixels, [WHITE], theme) == night
    return night if is_partly_lost or not is_visible_on(pixels, WHITE) else WHITE


def _store(
    document: PdfDocument, inks: Inks, artwork: Artwork, logo: Image.Image, ground: str
) -> str:
    """Stores the picture as outlines if possible. It is opaque, since presses mishandle alpha."""
    drawing = artwork.markup and extract_outlines(artwork.markup, artwork.pixels)
    flat = Image.alpha_composite(Image.new("RGBA", logo.size, ground), logo).convert("RGB")
    if not inks.mono:
        return document.store_drawing(drawing) if drawing else document.store_picture(flat)
    is_inked = _choose_ink_test(flat.convert("L"), logo.getchannel("A"), ground)
    if not drawing:
        stencil = flat.convert("L").point(lambda level: 0 if is_inked(level) else 255, "1")
        return document.store_picture(stencil)
    outlines = [
        each._replace(fill=BLACK if is_inked(_grey_level(each.fill)) else WHITE)
        for each in drawing.outlines
    ]
    return document.store_drawing(drawing._replace(outlines=outlines))


def _choose_ink_test(grey: Image.Image, opacity: Image.Image, ground: str) -> Callable[[int], bool]:
    """Returns a test of whether a grey level of the logo prints black in one ink.

    Normally every colour that shows on `ground` does. But where the logo has a backing of its
    own, marks on a dark one are left white, and a pale one is dropped.
    """
    if ground != WHITE:
        darkest = _grey_level(ground) + _DISTINCT
        return lambda level: level > darkest
    counts = grey.histogram(opacity.point(lambda level: 255 * (level > 127)))
    has_backing = sum(counts) >= _BACKED * grey.width * grey.height
    backing = counts.index(max(counts))
    if has_backing and 127 < backing < _PAPER and any(counts[: backing - _DISTINCT]):
        return lambda level: level < backing - _DISTINCT
    cut = min(_PAPER, backing + _DISTINCT) if has_backing else _PAPER
    return lambda level: level < cut


def _grey_level(colour: str) -> int:
    return Image.new("RGB", (1, 1), colour).convert("L").tobytes()[0]
