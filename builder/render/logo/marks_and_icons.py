"""The site's mark, or the theme's logo or icon in its place, and the app icons made from it."""

from functools import lru_cache

from PIL import Image, ImageOps

from builder.draw.scene import Box, Figure, Rect, Scene, Shape
from builder.render.colour import contrast
from builder.render.logo.bitmaps import load_upright
from builder.render.paint.canvas import Canvas, ColourCanvas, PaletteCanvas
from builder.render.paint.raster import Painter
from builder.render.text.typeface import typeface
from builder.render.theme import Theme

MIN_SHAPE_CONTRAST = 1.8

# A sun rising over two cells.
_SUNRISE: list[Shape] = [
    Figure(50, 48, ((-30, 0, 0), (30, 0, 30)), "piece-1"),
    Rect(20, 53, 27, 27, "piece-0", 5),
    Rect(53, 53, 27, 27, "piece-2", 5),
]
MARK = Scene(Box(0, 0, 100, 100), [Rect(0, 0, 100, 100, "night", 24)], _SUNRISE)


@lru_cache(maxsize=8)
def fit_logo(logo: bytes, width: int, height: int) -> Image.Image:
    return ImageOps.contain(load_upright(logo), (width, height), Image.Resampling.LANCZOS)


def is_visible_on(logo: bytes, ground: str) -> bool:
    pixels = fit_logo(logo, 48, 48).tobytes()
    inked = [pixels[i : i + 3] for i in range(0, len(pixels), 4) if pixels[i + 3] > 127]
    shown = sum(contrast(f"#{each.hex()}", ground) >= MIN_SHAPE_CONTRAST for each in inked)
    # A logo on its own backing may be mostly the ground's colour, and still be clear.
    return shown >= len(inked) / 20


def _is_a_tile(icon: bytes) -> bool:
    """Whether it fills a square, but for rounded corners. Then it has its own ground and margin."""
    opacity = fit_logo(icon, 48, 48).getchannel("A")
    return sum(opacity.tobytes()) >= 0.9 * 255 * 48 * 48


def icon_png(theme: Theme, size: int) -> bytes:
    """Full bleed, with the mark inside the circle that launchers may crop it to."""
    colours = theme.colours()
    canvas: Canvas
    if own := theme.icon or theme.logo_on(colours["background"]):
        # An icon drawn for dark grounds would vanish on the page's colour.
        grounds = (colours[role] for role in ("background", "night", "on-night"))
        shown = (ground for ground in grounds if not theme.icon or is_visible_on(own, ground))
        canvas = ColourCanvas((size, size), next(shown, colours["background"]))
        side = size if theme.icon and _is_a_tile(own) else size * 2 // 3
        logo = fit_logo(own, side, side)
        canvas.place(logo, (size - logo.width) // 2, (size - logo.height) // 2)
    else:
        # Every first visit fetches the icon, and a palette halves it.
        canvas = PaletteCanvas((size, size), colours["night"])
        room = Box(0, 0, size, size).inset(size // 20)
        Painter(canvas, colours, typeface()).paint_within(MARK._replace(floor=[]), room)
    return canvas.png()
