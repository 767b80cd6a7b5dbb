"""One board on a page of exactly its width, to be placed in a column."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil

from builder.core.board import Board
from builder.core.errors import InputError
from builder.draw.scene import CELL, Box, Rect, Scene, Text
from builder.games.registry import game_named
from builder.language import ENGLISH, Language
from builder.printing import dimensions
from builder.printing.artwork import prepare_icon
from builder.printing.dimensions import HAIRLINE, RULE
from builder.printing.inks import Inks
from builder.printing.result import PrintResult
from builder.printing.width_units import MAX_POINTS
from builder.printing.wording import heading_of, pencil_rules
from builder.render.board_export import board_label
from builder.render.paint.pdf import POINT, PdfDocument
from builder.render.print_scenes import BLACK, MM, SMALLEST_CELL
from builder.render.text.fitting import Style, typeset_lines
from builder.render.text.font_coverage import check_fonts, note_missing_characters
from builder.render.text.typeface import typeface
from builder.render.theme import Theme
from builder.schedule import LAUNCH_DAY


@dataclass(frozen=True)
class Caption:
    """What a whole block needs to know besides its own board."""

    numbered_from: date = LAUNCH_DAY
    # The board whose solution goes at the foot.
    previous: Board | None = None


def board_pdf(
    board: Board,
    theme: Theme,
    width: float,
    *,
    mono: bool = False,
    solution: bool = False,
    language: Language = ENGLISH,
    caption: Caption | None = None,
) -> PrintResult:
    """`width` is in points. With no `caption`, the only text is a title and an author, if any."""
    check_fonts(theme, language)
    game, inks = game_named(board.game), Inks(theme, mono)
    column = _Column(inks, language, width)
    if caption:
        column.add_heading(board, caption.numbered_from, solution=solution)
    cell = column.add_board(board, solution=solution)
    if not caption:
        column.add_credit(board)
    elif not solution:
        column.add_foot(pencil_rules(game, language), board, caption)
    if column.height > MAX_POINTS * POINT:
        raise InputError("At that width the board is taller than a PDF can be: use a smaller one.")

    notes = note_missing_characters(column.face, board.title, board.author)
    if not game.is_printable:
        notes.append(f"{game.title} cannot be played on paper, so this is only a picture of it.")
    elif cell < SMALLEST_CELL and not solution:
        enough = ceil(width / MM * SMALLEST_CELL / cell)
        notes.append(f"Cells of {cell / MM:.1f} mm are small for a pencil: {enough}mm gives room.")
    return PrintResult(column.to_pdf(board), notes)


class _Column:
    """Stacks things from the top. They are painted last, once the page's height is known."""

    def __init__(self, inks: Inks, language: Language, points: float) -> None:
        self._inks, self._language, self._points = inks, language, points
        self.face = typeface(inks.theme.fonts, language.tag)
        self._width = int(points * POINT)
        self._styles = dimensions.caption_styles(self._width)
        self.height = 0.0
        self._shapes: list[Rect | Text] = []
        self._icon: Box | None = None
        # The board spans the page exactly, so its top and scale are not whole numbers.
        self._board: tuple[Scene, float, float] | None = None
        self._answer: tuple[Scene, Box] | None = None

    def add_heading(self, board: Board, numbered_from: date, *, solution: bool) -> None:
        styles, gap = self._styles, self._styles.gap
        heading = heading_of(board, numbered_from, self._language, self.face)
        self._shapes.append(Rect(0, 0, self._width, RULE, self._inks.accent(board)))
        top, indent = RULE + gap, dimensions.icon_indent(styles.heading)
        self._icon = Box(0, top, styles.heading.size, styles.heading.size)
        name = self._write([(heading.name, styles.heading)], indent, top)
        top += max(name, self._icon.height) + gap // 4
        label = self._language.say("Solution") if solution else ""
        parts = [(heading.byline, styles.text), (heading.facts, styles.text), (label, styles.label)]
        self.height = top + self._write(parts, 0, top) + gap

    def add_board(self, board: Board, *, solution: bool) -> float:
        """Returns the size of its cells, in points."""
        room = Box(0, 0, self._width, MAX_POINTS * POINT)
        scene = self._inks.picture(board, room, solution=solution)
        scale = self._points * POINT / scene.box.width
        self._board = scene, self.height, scale
        self.height += scene.box.height * scale
        return CELL * scale / POINT

    def add_credit(self, board: Board) -> None:
        styles, top = self._styles, self._next_top()
        byline = heading_of(board, LAUNCH_DAY, self._language, self.face).byline
        parts = [(self.face.if_legible(board.title), styles.title), (byline, styles.text)]
        if height := self._write(parts, 0, top):
            self.height = top + height

    def add_foot(self, rules: str, board: Board, caption: Caption) -> None:
        """The rules, and the previous solution: beside them if there is room, or else below."""
        styles, gap, top = self._styles, self._styles.gap, self._next_top()
        if not (previous := caption.previous):
            self.height = top + self._write([(rules, styles.text)], 0, top)
            return
        side = dimensions.solution_side(self._width, max(previous.rows, previous.cols))
        label = self._answer_label(board, previous, caption.numbered_from)
        left = self._width - side
        if (beside := left - 2 * gap) >= dimensions.NARROWEST_RULES:
            rules_end = top + self._write([(rules, styles.text)], 0, top, beside)
            block = typeset_lines(self.face, label, BLACK, 0, left - gap, align="end")
            text_end = max(top + side, rules_end + gap + block.height)
            self._shapes += block.at(text_end - block.height)
        else:
            top += self._write([(rules, styles.text)], 0, top) + gap
            self._shapes.append(Rect(0, top, self._width, HAIRLINE, BLACK))
            top += HAIRLINE + gap
            if left - gap >= dimensions.NARROWEST_LABEL:
                text_end = top + self._write(label, 0, top, left - gap)
            else:
                text_end = top = top + self._write(label, 0, top) + gap // 2
                left = 0
        scene = self._inks.picture(previous, Box(0, 0, side, side), solution=True)
        height = min(side, ceil(side * scene.box.height / scene.box.width))
        self._answer = scene, Box(left, top, side, height)
        self.height = max(text_end, top + height)

    def to_pdf(self, board: Board) -> bytes:
        document = PdfDocument(board.title or board_label(board, self._language), self.face)
        colours = self._inks.colours([board.game])
        page = document.add_page(self._points, self.height / POINT, colours)
        if self._icon:
            paint = prepare_icon(document, self._inks, game_named(board.game), self._icon.width)
            paint(page, self._icon.left, self._icon.top)
        if self._board:
            scene, top, scale = self._board
            page.paint(scene.shapes, -scene.box.left * scale, top - scene.box.top * scale, scale)
        page.paint_mirrored(self._shapes)
        if self._answer:
            page.paint_within(*self._answer)
        return document.to_bytes()

    def _answer_label(
        self, board: Board, previous: Board, numbered_from: date
    ) -> list[tuple[str, Style]]:
        language, styles = self._language, self._styles
        which = language.number_title(previous.day, numbered_from)
        if board.day and previous.day == board.day - timedelta(days=1):
            return [(language.say("Yesterday’s solution"), styles.label), (which, styles.text)]
        day = language.day_title(previous.day) if previous.day else ""
        return [(language.say("Previous solution"), styles.label), (which or day, styles.text)]

    def _next_top(self) -> int:
        return int(self.height) + self._styles.gap

    def _write(
        self, parts: Sequence[tuple[str, Style]], left: int, top: int, width: int = 0
    ) -> int:
        """Returns their height. By default they may reach the column's far edge."""
        block = typeset_lines(self.face, parts, BLACK, left, width or self._width - left)
        self._shapes += block.at(top)
        return block.height
