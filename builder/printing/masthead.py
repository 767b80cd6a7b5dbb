"""The brand at the head of a booklet's cover and pages."""

from collections.abc import Callable
from functools import partial

from builder.draw.scene import Box, Rect, Text
from builder.printing import dimensions
from builder.printing.artwork import store_artwork
from builder.printing.inks import Inks
from builder.render.logo.marks_and_icons import MARK
from builder.render.paint.pdf import PdfDocument, PdfPage
from builder.render.print_scenes import BLACK, WHITE, convert_to_one_ink
from builder.render.text.fitting import Style, typeset_lines
from builder.render.theme import Artwork, builtin_theme


def prepare_masthead(
    document: PdfDocument, title: str, inks: Inks, room: Box, style: Style
) -> Callable[[PdfPage], None]:
    theme = inks.theme
    shapes: list[Rect | Text] = []
    gap = dimensions.LOGO_GAP
    if own := theme.logo_on(WHITE):
        most = room.width if theme.wordmark else dimensions.LOGO_WIDTH
        logo = store_artwork(document, inks, Artwork(own, theme.logo_markup), most, room.height)
        box = Box(room.left, room.top + (room.height - logo.height) // 2, logo.width, logo.height)
        if logo.backing:
            shapes.append(Rect(*box.inset(-gap // 2), logo.backing))
            gap += gap // 2
        paint_logo = partial(PdfPage.place, name=logo.name, box=box)
    else:
        box = room._replace(width=room.height)
        mark = convert_to_one_ink(MARK, builtin_theme().colours()) if inks.mono else MARK
        paint_logo = partial(PdfPage.paint_within, scene=mark, room=box)

    indent = box.width + gap
    parts = [("" if own and theme.wordmark else title, style)]
    face = document.face
    name = typeset_lines(face, parts, BLACK, room.left + indent, room.width - indent)
    shapes += name.at(room.top + (room.height - name.height) // 2)

    def paint(page: PdfPage) -> None:
        page.paint_mirrored(shapes)
        paint_logo(page)

    return paint
