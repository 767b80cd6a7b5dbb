"""A booklet's cover: the brand, a title, the games' icons and a table of contents."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from builder.draw.scene import Box, Rect
from builder.printing.dimensions import GUTTER, HAIRLINE, RULE, SMALLEST_TYPE, mm
from builder.printing.inks import Inks
from builder.printing.masthead import prepare_masthead
from builder.printing.page_plans import divide, share_evenly
from builder.printing.typesetter import Typesetter
from builder.render.paint.pdf import PdfPage
from builder.render.print_scenes import BLACK
from builder.render.text.fitting import Align, Style, typeset_lines
from builder.render.text.typeface import HEADLINE_WEIGHT, RUNNING_WEIGHT

_BRAND_HEIGHT = mm(13)
_BRAND = Style(220, HEADLINE_WEIGHT, height=_BRAND_HEIGHT, smallest=90)
_ENTRY = Style(85, RUNNING_WEIGHT, smallest=SMALLEST_TYPE, leading=10)
_ENTRY_HEIGHT, _NUMBER_WIDTH = mm(5.5), mm(8)
_GAME_NAME = Style(110, height=280, smallest=SMALLEST_TYPE)
_NAME_WIDTH, _NAME_HEIGHT = mm(40), mm(11)
_ICON_GUTTER, _LARGEST_ICON = mm(5), mm(90)


class ContentsEntry(NamedTuple):
    label: str
    # As the language writes it.
    page: str


@dataclass(frozen=True)
class Cover:
    site_title: str
    title: str
    days: str
    # By game, its name in the booklet's language.
    games: Mapping[str, str]
    contents: Sequence[ContentsEntry]
    # Empty if the site has none.
    address: str


def draw_cover(page: PdfPage, cover: Cover, area: Box, inks: Inks, setter: Typesetter) -> None:
    """The title runs down from the top and the contents up from the foot. Icons fill the rest."""
    brand = area._replace(height=_BRAND_HEIGHT)
    prepare_masthead(page.document, cover.site_title, inks, brand, _BRAND)(page)
    rule = Rect(area.left, area.top + _BRAND_HEIGHT + mm(5), area.width, 2 * RULE, BLACK)
    page.paint_mirrored([rule])

    size = area.width // 8
    title = Style(size, HEADLINE_WEIGHT, height=area.height // 4, smallest=size // 4)
    days = Style(size // 4, height=size, smallest=SMALLEST_TYPE)
    top = rule.y + GUTTER
    top += _write(page, cover.title, title, area.left, top, area.width) + mm(3)
    top += _write(page, cover.days, days, area.left, top, area.width) + GUTTER

    bottom = area.top + area.height
    if cover.address:
        bottom -= GUTTER
        _write(page, cover.address, replace(days, height=0), area.left, bottom + mm(2), area.width)
    bottom -= _draw_contents(page, cover.contents, area._replace(height=bottom - area.top)) + mm(3)
    _draw_games(page, cover.games, Box(area.left, top, area.width, bottom - top), setter)


def _draw_contents(page: PdfPage, entries: Sequence[ContentsEntry], room: Box) -> int:
    """Draws them in columns at the foot of `room`. Returns their height."""
    ems = max(page.document.face.layout(entry.label, _ENTRY.weight).width for entry in entries)
    fitting = (room.width + GUTTER) // (ceil(ems * _ENTRY.size) + _NUMBER_WIDTH + GUTTER)
    columns = ceil(len(entries) / ceil(len(entries) / max(1, fitting)))
    rows, width = ceil(len(entries) / columns), divide(room.width, columns, GUTTER)
    for place, entry in enumerate(entries):
        column, row = divmod(place, rows)
        left = room.left + column * (width + GUTTER)
        top = room.top + room.height - (rows - row) * _ENTRY_HEIGHT
        page.paint_mirrored([Rect(left, top, width, HAIRLINE, BLACK)])
        _write(page, entry.label, _ENTRY, left, top + mm(0.9), width - _NUMBER_WIDTH)
        _write(page, entry.page, replace(_ENTRY, weight=700), left, top + mm(0.9), width, "end")
    return rows * _ENTRY_HEIGHT


def _draw_games(page: PdfPage, games: Mapping[str, str], room: Box, setter: Typesetter) -> None:
    def side_in(rows: int) -> int:
        width = divide(room.width, ceil(len(games) / rows), _ICON_GUTTER)
        return min(width, room.height // rows - _NAME_HEIGHT, _LARGEST_ICON)

    # Large icons are best, but a row more must make them much larger to be worth its ragged edges.
    rows = max(range(1, len(games) + 1), key=lambda rows: side_in(rows) ** 2 / rows)
    side, waiting = side_in(rows), iter(games.items())
    top = room.top + (room.height - rows * (side + _NAME_HEIGHT)) // 2
    for across in reversed(share_evenly(len(games), rows)):
        # A small icon's name may be wider than it is.
        width = max(side, min(_NAME_WIDTH, divide(room.width, across, _ICON_GUTTER)))
        first = room.left + (room.width + _ICON_GUTTER - across * (width + _ICON_GUTTER)) // 2
        for place in range(across):
            (game, name), left = next(waiting), first + place * (width + _ICON_GUTTER)
            setter.draw_icon(page, game, Box(left + (width - side) // 2, top, side, side))
            _write(page, name, _GAME_NAME, left, top + side + mm(1), width, "middle")
        top += side + _NAME_HEIGHT


def _write(
    page: PdfPage, text: str, style: Style, left: int, top: int, width: int, align: Align = "start"
) -> int:
    """Returns the text's height."""
    block = typeset_lines(page.document.face, [(text, style)], BLACK, left, width, align=align)
    page.paint_mirrored(block.at(top))
    return block.height
