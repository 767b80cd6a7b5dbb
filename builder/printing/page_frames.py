"""What surrounds the body of a booklet's pages: the brand, a running head and a footer."""

from collections.abc import Sequence

from builder.draw.scene import Box, Rect
from builder.language import Language
from builder.printing import dimensions
from builder.printing.dimensions import FOOTER, PaperLayout
from builder.printing.inks import Inks
from builder.printing.masthead import prepare_masthead
from builder.render.paint.pdf import PdfDocument, PdfPage
from builder.render.print_scenes import BLACK
from builder.render.text.fitting import Align, Style, typeset_lines
from builder.render.theme import Colours


class PageFrames:
    def __init__(
        self,
        document: PdfDocument,
        paper: PaperLayout,
        inks: Inks,
        colours: Colours,
        site_title: str,
        language: Language,
        pages: int,
    ) -> None:
        self._document, self._paper, self._colours = document, paper, colours
        self._language, self._pages = language, pages
        brand = paper.header._replace(width=int(paper.header.width * dimensions.BRAND_SHARE))
        self._paint_brand = prepare_masthead(document, site_title, inks, brand, dimensions.BRAND)
        indent = brand.width + dimensions.LOGO_GAP
        self._head = brand._replace(left=brand.left + indent, width=paper.header.width - indent)

    def add_page(self, head: str, foot: Sequence[str] = ()) -> PdfPage:
        page, footer = self._document.add_page(*self._paper.size, self._colours), self._paper.footer
        self._paint_brand(page)
        _write(page, self._head, [head], dimensions.RUNNING_HEAD, "end")
        page.paint_mirrored([Rect(*footer._replace(height=dimensions.HAIRLINE), BLACK)])
        lines = footer._replace(top=footer.top + FOOTER.size // 2)
        _write(page, lines._replace(width=lines.width * 4 // 5), foot, FOOTER, "start")
        number = self._language.say(
            "Page {page} of {pages}", page=self._document.page_count, pages=self._pages
        )
        _write(page, lines, [number], FOOTER, "end")
        return page


def _write(page: PdfPage, box: Box, texts: Sequence[str], style: Style, align: Align) -> None:
    parts = [(text, style) for text in texts]
    block = typeset_lines(page.document.face, parts, BLACK, box.left, box.width, align=align)
    page.paint_mirrored(block.at(box.top + (box.height - block.height) // 2))
