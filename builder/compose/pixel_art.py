"""Turns pixel art into a grid of colours, at whatever scale it was exported."""

from PIL import Image, ImageChops

from builder.core.errors import InputError
from builder.notation.sketch import LARGEST_SIDE
from builder.notation.table import Table
from builder.render.logo.bitmaps import MAX_SIDE, load_upright, open_image

_SIGNATURES = (b"\x89PNG", b"GIF8", b"RIFF", b"\xff\xd8\xff")
# A picture up to this wide has one pixel for each cell.
_UNSCALED = 16
# A larger picture is compared at this size, which still gives each cell many pixels.
_COMPARED = 600
# Channels this close are one colour, as a JPEG blurs it. This far apart, they plainly differ.
_SAME, _DIFFERENT = 14, 40
# The share of pixels that may differ from their cell's colour, as grid lines and soft edges do.
_MOST_STRAY = 0.2
# A finer grid must fit by this much better, since any multiple of the true one fits as well.
_CLEARLY_BETTER = 0.002


def is_picture(data: bytes) -> bool:
    # A grid's first row could be GIF8 or RIFF, but text has no zero byte.
    return data.startswith(_SIGNATURES) and b"\0" in data


def read_pixel_art(data: bytes) -> Table:
    """Each cell's colour in hex. One that is transparent is empty."""
    cells = _cells_of(_decode(data))
    raw, palette = cells.tobytes(), list[bytes]()
    symbols = []
    for pixel in (raw[start : start + 4] for start in range(0, len(raw), 4)):
        colour = next((known for known in palette if _is_same(known, pixel)), pixel)
        if colour not in palette:
            palette.append(colour)
        symbols.append(f"#{colour[:3].hex()}" if colour[3] else "")
    return Table.of([symbols[at : at + cells.width] for at in range(0, len(symbols), cells.width)])


def _is_same(one: bytes, other: bytes) -> bool:
    return all(abs(mine - theirs) <= _SAME for mine, theirs in zip(one, other, strict=True))


def _decode(data: bytes) -> Image.Image:
    """As RGBA, with each pixel either opaque or transparent black."""
    try:
        image = load_upright(data) if max(open_image(data).size) <= MAX_SIDE else None
    except Exception as error:  # Pillow has no one error for a damaged file.
        raise InputError("The picture cannot be read: save it again, as a PNG.") from error
    if image is None:
        raise InputError(f"The picture is over {MAX_SIDE:,} pixels a side: export it smaller.")
    image.thumbnail((_COMPARED, _COMPARED), Image.Resampling.NEAREST, reducing_gap=None)
    opaque = image.getchannel("A").point(lambda alpha: 255 * (alpha > 127))
    image.putalpha(255)
    return Image.composite(image, Image.new("RGBA", image.size), opaque)


def _cells_of(image: Image.Image) -> Image.Image:
    """One pixel a cell, on the coarsest grid whose cells are each of one colour."""
    longest = max(image.size)
    if longest <= _UNSCALED:
        return image
    grids = [
        image.resize(
            (
                max(1, round(image.width * count / longest)),
                max(1, round(image.height * count / longest)),
            ),
            Image.Resampling.NEAREST,
        )
        for count in range(4, min(longest, LARGEST_SIDE) + 1)
    ]
    strays = [_stray_share(image, cells) for cells in grids]
    good = min(strays) + _CLEARLY_BETTER
    best = next(cells for cells, share in zip(grids, strays, strict=True) if share <= good)
    # A blurred picture fits the finest grids best, but none of them exactly.
    most_stray = _MOST_STRAY if max(best.size) <= _UNSCALED else _CLEARLY_BETTER
    if min(strays) > most_stray:
        raise InputError(
            "The picture is not pixel art: draw square cells of flat colour, with no margin, and "
            "enlarge it without smoothing."
        )
    return best


def _stray_share(image: Image.Image, cells: Image.Image) -> float:
    gaps = ImageChops.difference(image, cells.resize(image.size, Image.Resampling.NEAREST))
    red, green, blue, alpha = gaps.split()
    widest = ImageChops.lighter(ImageChops.lighter(red, green), ImageChops.lighter(blue, alpha))
    return sum(widest.histogram()[_DIFFERENT:]) / (image.width * image.height)
