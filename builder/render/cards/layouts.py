"""Where everything stands on each shape of card, in pixels and before any mirroring.

The gallery's script gets the same layouts as JSON, so their field names are part of its input.
"""

from dataclasses import dataclass, replace

from builder.draw.scene import Box
from builder.render.text.fitting import Align, Style
from builder.render.text.typeface import HEADLINE_WEIGHT

# Each is the name of one of a card's texts, such as "title", and how it is set.
Styles = tuple[tuple[str, Style], ...]


@dataclass(frozen=True)
class Brand:
    """The logo, and the site's title beside it."""

    box: Box
    # The greatest width of a logo that is not a wordmark.
    logo_width: int
    gap: int
    style: Style


@dataclass(frozen=True)
class Column:
    """A stack of a card's texts, centred on `y`."""

    left: int
    y: int
    width: int
    styles: Styles
    gap: int = 0
    align: Align = "start"
    # Whether it stands on the frame, and not on the card's ground.
    on_frame: bool = False


@dataclass(frozen=True)
class Pills:
    """A row of rounded labels, one for each named text. They shrink together to fit the box."""

    box: Box
    names: tuple[str, ...]
    size: int
    padding: int
    gap: int = 12
    weight: int = 700


@dataclass(frozen=True)
class Layout:
    size: tuple[int, int]
    # The area that no app crops or covers. All but the wallpaper stays inside it.
    safe: Box
    brand: Brand
    columns: tuple[Column, ...]
    # The board is drawn on the panel, `inset` pixels inside its edge.
    panel: Box
    inset: int
    radius: int = 32
    icon: Box | None = None
    pills: Pills | None = None
    # Behind the panel, and wider than it by `RIM` at each side.
    frame: Box | None = None
    # Where the game's icon is repeated, faintly.
    wallpaper: tuple[Box, ...] = ()


RIM = 12


def _heading(size: int) -> tuple[str, Style]:
    """A style that can shrink a long way, since a game's name or a weekday may be long."""
    return "heading", Style(size, HEADLINE_WEIGHT, height=size * 9 // 8, smallest=size // 4)


def _title_and_byline(size: int, height: int) -> Styles:
    """With room for 200 letters of title."""
    title = Style(size, HEADLINE_WEIGHT, height, smallest=20)
    return ("title", title), ("byline", Style(32, 500, 46, 20))


_TAGLINE = Column(64, 366, 516, (("tagline", Style(36, 500, 72)),))
_DATE = Column(64, 470, 516, (("date", Style(50)),))
_WIDE = Layout(
    size=(1200, 630),
    safe=Box(50, 40, 1100, 550),
    brand=Brand(Box(64, 50, 516, 64), logo_width=200, gap=18, style=Style(44, height=78)),
    icon=Box(64, 220, 80, 80),
    columns=(Column(162, 260, 418, (_heading(100),)), _TAGLINE, _DATE),
    pills=Pills(Box(64, 520, 516, 60), ("number", "level"), size=34, padding=22),
    panel=Box(620, 50, 530, 530),
    inset=24,
)
_WIDE_TITLED = replace(
    _WIDE,
    icon=Box(64, 144, 48, 48),
    columns=(
        Column(126, 168, 454, (("game", Style(34)),)),
        Column(64, 318, 516, _title_and_byline(120, 172), gap=8),
        _DATE,
    ),
)

# A poster's bars above and below its board, and the repeat of its wallpaper.
_TOP_BAR, _FOOT, _GAP = 64, 136, 28
_PITCH, _MOTIF = 135, 108
_POSTER_WIDTH = 1080
_FACTS = Style(28, smallest=14)


@dataclass(frozen=True)
class _Poster:
    """The measures of one shape of card to post."""

    height: int
    safe: Box
    # The part of the safe area that is used.
    room: Box
    # The side of the game's icon, which the brand and the heading are sized by.
    icon: int
    # If not 0, the date, number and level take this width beside the brand, and not a bar above
    # the board, which can then be larger.
    facts_width: int = 0


def _poster_layout(poster: _Poster, *, is_titled: bool) -> Layout:
    """From the top: the brand, the game, and the board in a frame that bears an invitation."""
    (left, top, width, _), icon = poster.room, poster.icon
    bottom = top + poster.room.height
    brand = Box(left, top, width - poster.facts_width, icon // 2)
    head = Box(left, top + brand.height + _GAP, width, icon + 100 if is_titled else icon)
    frame_top = head.top + head.height + _GAP
    frame = Box(left, frame_top, width, bottom - frame_top)
    top_bar = RIM if poster.facts_width else _TOP_BAR
    panel = Box(left + RIM, frame_top + top_bar, width - 2 * RIM, frame.height - top_bar - _FOOT)

    if is_titled:
        words: Styles = (("game", Style(32)), *_title_and_byline(icon * 13 // 16, icon + 10))
    else:
        words = _heading(icon * 2 // 3), ("tagline", Style(icon // 4 + 2, 500, smallest=16))
    invitation = Style(44, HEADLINE_WEIGHT, smallest=20)
    foot: Styles = ("invitation", invitation), ("address", Style(34, 500, 50, 14))
    indent, middle = icon + 24, head.top + head.height // 2
    bar = Column(left + 40, 0, width - 80, (), gap=6, align="middle", on_frame=True)
    if poster.facts_width:
        lines = ("date", _FACTS), ("number_and_level", replace(_FACTS, weight=500))
        start, y = left + brand.width + _GAP, top + brand.height // 2
        facts = Column(start, y, poster.facts_width - _GAP, lines, align="end")
    else:
        facts = replace(bar, y=frame_top + _TOP_BAR // 2, styles=(("facts", _FACTS),))
    columns = (
        Column(left + indent, middle, width - indent, words, gap=4),
        facts,
        replace(bar, y=bottom - _FOOT // 2 - 2, styles=foot),
    )
    return Layout(
        size=(_POSTER_WIDTH, poster.height),
        safe=poster.safe,
        brand=Brand(
            brand,
            logo_width=min(280, brand.width // 2),
            gap=16,
            style=Style(icon // 3, height=brand.height + 8),
        ),
        icon=Box(left, middle - icon // 2, icon, icon),
        columns=columns,
        panel=panel,
        inset=24,
        frame=frame,
        wallpaper=_wallpaper(poster.height, clear=poster.room.inset(-_GAP // 2)),
    )


def _wallpaper(height: int, clear: Box) -> tuple[Box, ...]:
    """A grid that runs off every edge of a poster, without the places that touch `clear`."""
    first_top = (clear.top + _PITCH - _MOTIF) % _PITCH - _PITCH - 20
    return tuple(
        Box(x, y, _MOTIF, _MOTIF)
        for y in range(first_top, height, _PITCH)
        for x in range(-_MOTIF // 2, _POSTER_WIDTH, _PITCH)
        if -_MOTIF * 3 // 4 < y < height - _MOTIF // 4
        and not (-_MOTIF < x - clear.left < clear.width and -_MOTIF < y - clear.top < clear.height)
    )


_POSTERS = {
    # A profile's grid crops a post to three wide by four high.
    "square": _Poster(1080, Box(135, 24, 810, 1032), room=Box(204, 36, 672, 1008), icon=96),
    "portrait": _Poster(1350, Box(34, 32, 1012, 1286), room=Box(132, 46, 816, 1258), icon=128),
    # The app's own controls cover the top 14% and the bottom 20%, and tall phones crop the sides.
    "story": _Poster(
        1920, Box(65, 270, 950, 1266), room=Box(96, 278, 888, 1258), icon=128, facts_width=340
    ),
}

# The layout of a board's card, by shape; and the same for a board with a title or an author.
BOARD = {"wide": _WIDE} | {
    shape: _poster_layout(poster, is_titled=False) for shape, poster in _POSTERS.items()
}
TITLED = {"wide": _WIDE_TITLED} | {
    shape: _poster_layout(poster, is_titled=True) for shape, poster in _POSTERS.items()
}

_NO_GAME = replace(_WIDE, icon=None)
DAY = replace(
    _NO_GAME,
    columns=(Column(64, 256, 516, (_heading(148),)), replace(_TAGLINE, y=378), _DATE),
    frame=_WIDE.panel,
    panel=_WIDE.panel.inset(RIM),
    inset=20,
    radius=_WIDE.radius - RIM,
)
SITE = replace(
    _NO_GAME,
    columns=(Column(64, 350, 516, (("description", Style(76, HEADLINE_WEIGHT, 330, 26)),)),),
    pills=None,
    inset=32,
)
