"""The sizes of paper, and of all that is printed on it. They are in tenths of a point."""

from dataclasses import dataclass, replace

from builder.draw.scene import Box
from builder.render.paint.pdf import POINT
from builder.render.print_scenes import MM
from builder.render.text.fitting import Style
from builder.render.text.typeface import BOLD_WEIGHT, HEADLINE_WEIGHT, RUNNING_WEIGHT


def mm(length: float) -> int:
    return round(length * MM * POINT)


# Smaller type loses its shape on newsprint.
SMALLEST_TYPE = 7 * POINT
GUTTER = mm(8)
RULE, HAIRLINE = 15, 5


@dataclass(frozen=True)
class PaperLayout:
    # In points.
    size: tuple[float, float]
    margin: int
    # The default number of puzzles on a page.
    per_page: int
    # The most solutions that fit across and down a page.
    solutions: tuple[int, int]
    header_height: int = mm(9)
    footer_height: int = mm(7)

    @property
    def printable_area(self) -> Box:
        width, height = (int(side * POINT) for side in self.size)
        return Box(0, 0, width, height).inset(self.margin)

    @property
    def header(self) -> Box:
        return self.printable_area._replace(height=self.header_height)

    @property
    def body(self) -> Box:
        left, top, width, height = self.printable_area
        above = self.header_height + mm(6)
        return Box(left, top + above, width, height - above - self.footer_height - mm(3))

    @property
    def footer(self) -> Box:
        left, top, width, height = self.printable_area
        return Box(left, top + height - self.footer_height, width, self.footer_height)


PAPERS = {
    "a4": PaperLayout((210 * MM, 297 * MM), mm(14), per_page=4, solutions=(4, 5)),
    "a5": PaperLayout(
        (148 * MM, 210 * MM), mm(10), per_page=2, solutions=(3, 3), header_height=mm(8)
    ),
    "letter": PaperLayout((612, 792), mm(14), per_page=4, solutions=(4, 4)),
}

BRAND = Style(150, HEADLINE_WEIGHT, height=200, smallest=80)
LOGO_WIDTH, LOGO_GAP = mm(35), mm(2.5)
# The share of the header that the brand may take.
BRAND_SHARE = 0.55
RUNNING_HEAD = Style(115, height=210, smallest=SMALLEST_TYPE)
FOOTER = Style(75, RUNNING_WEIGHT, smallest=SMALLEST_TYPE, leading=10)
SOLUTION_NAME = Style(85, smallest=SMALLEST_TYPE)
SOLUTION_DATE = Style(SMALLEST_TYPE, RUNNING_WEIGHT, smallest=SMALLEST_TYPE, leading=10)
SOLUTION_CAPTION, SOLUTION_GUTTER = mm(8), mm(5)


@dataclass(frozen=True)
class TextStyles:
    """The text around a puzzle, for slots whose shorter side is at least `slot`."""

    slot: int
    heading: Style
    facts: Style
    rules: Style
    gap: int
    # The smallest side of a QR code.
    code: int


def _text_styles(slot: int, heading: int, small: int, code: int) -> TextStyles:
    return TextStyles(
        slot,
        # A written board's title may take several lines.
        Style(heading, HEADLINE_WEIGHT, height=2 * heading, smallest=small),
        Style(small, RUNNING_WEIGHT, height=small * 4, smallest=SMALLEST_TYPE, leading=10),
        Style(small, RUNNING_WEIGHT, height=small * 40, smallest=small, leading=10),
        gap=small * 3 // 4,
        code=code,
    )


# The largest first.
TEXT_STYLES = (
    _text_styles(mm(130), 280, 115, mm(22)),
    _text_styles(mm(70), 180, 90, mm(16)),
    _text_styles(0, 120, 70, mm(13)),
)

# For rules that have a page of their own. The largest first.
RULES_PAGE_STYLES = tuple(_text_styles(0, size * 3 // 2, size, 0) for size in (130, 110, 95, 80))
WIDEST_TEXT = mm(160)

# A phone's camera needs about this much for each square of a code.
SMALLEST_MODULE = mm(0.4)
SMALLEST_BOARD = mm(30)
# If they would leave a board smaller than this, the rules move to a page of their own.
SMALLEST_WITH_RULES = mm(50)
# The least widths of a puzzle's text, by where it stands.
NARROWEST_ABOVE, NARROWEST_BESIDE, NARROWEST_BESIDE_WITH_RULES = mm(42), mm(21), mm(38)
# A puzzle or a solution whose cells would be smaller gets a page to itself.
SMALLEST_SHARED_CELL, SMALLEST_SOLVED_CELL = mm(3), mm(2.4)
# In a column, the least widths of what stands beside the previous solution.
NARROWEST_LABEL, NARROWEST_RULES = mm(16), mm(42)


def icon_indent(style: Style) -> int:
    """How far text starts from an icon's left edge, when the icon is as tall as the type."""
    return style.size * 5 // 4


def solution_side(width: int, cells: int) -> int:
    """In a column. Only a very large board changes it, so a block is as deep from day to day."""
    return min(width, max(mm(27), width * 3 // 10, cells * SMALLEST_SOLVED_CELL))


@dataclass(frozen=True)
class CaptionStyles:
    """The text around a single board in a column."""

    # Above the board.
    heading: Style
    # A written board's, under a board that has no heading.
    title: Style
    label: Style
    text: Style
    gap: int


def caption_styles(width: int) -> CaptionStyles:
    # Up to a page's width, a wider board needs no larger text than the newspaper's around it.
    small = max(min(SMALLEST_TYPE + max(0, width - mm(46)) // 80, 100), width // 55)
    heading, title = max(120, 2 * small - 10), max(90, width // 22)
    text = Style(small, RUNNING_WEIGHT, height=100 * small, smallest=small, leading=10)
    return CaptionStyles(
        heading=Style(heading, HEADLINE_WEIGHT, height=20 * heading, smallest=small),
        title=Style(title, HEADLINE_WEIGHT, height=20 * title, smallest=small),
        label=replace(text, weight=BOLD_WEIGHT),
        text=text,
        gap=small * 2 // 3,
    )
