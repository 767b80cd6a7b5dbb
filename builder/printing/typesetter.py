"""Sets one puzzle, one solution or one game's rules in its place on a booklet's page."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from builder.core.board import Board
from builder.draw.scene import CELL, Box, Rect, Text
from builder.games.registry import game_named
from builder.language import Language
from builder.printing import dimensions
from builder.printing.artwork import prepare_icon
from builder.printing.dimensions import RULE, TextStyles
from builder.printing.inks import Inks
from builder.printing.page_plans import Slot, code_clearance, head_height
from builder.printing.qr_codes import qr_code
from builder.printing.wording import heading_of, pencil_rules
from builder.render.paint.pdf import PdfPage
from builder.render.print_scenes import BLACK
from builder.render.text.fitting import Style, TextBlock, typeset_lines
from builder.render.text.typeface import typeface


class PlacedRules(NamedTuple):
    game: str
    icon: Box
    lines: list[Text]


class Typesetter:
    def __init__(self, inks: Inks, numbered_from: date, language: Language) -> None:
        self._inks, self._numbered_from, self._language = inks, numbered_from, language
        self._face = typeface(inks.theme.fonts, language.tag)
        self.rules = cache(self._rules)
        self._icon = cache(
            lambda document, game, side: prepare_icon(document, inks, game_named(game), side)
        )

    def is_cramped(self, board: Board, slot: Slot) -> bool:
        """Whether a written board has too many cells, or too long a title, for the slot."""
        styles, clear = slot.styles, code_clearance(slot.styles, slot.code)
        spare = slot.box.height - RULE - 2 * clear - self._heading(board, slot, 0).height
        if slot.has_rules:
            spare -= styles.gap + self.rules(board.game, styles, 0, slot.text_width).height
        if spare < (slot.code if slot.is_beside else dimensions.SMALLEST_BOARD):
            return True
        side = slot.side if slot.is_beside else min(slot.side, spare)
        return side < dimensions.SMALLEST_SHARED_CELL * max(board.rows, board.cols)

    def draw_puzzle(self, page: PdfPage, board: Board, slot: Slot, url: str) -> float:
        """Draws a board with its heading, rules and QR code. Returns the size of its cells."""
        box, styles, code, width = slot.box, slot.styles, slot.code, slot.text_width
        left, clear = box.left + box.width - width, code_clearance(styles, code)
        bottom, start = box.top + box.height, box.top + RULE + clear
        page.paint_mirrored([Rect(left, box.top, width, RULE, self._inks.accent(board))])
        heading = self._heading(board, slot, left)
        page.paint_mirrored(heading.at(start))
        self.draw_icon(page, board.game, Box(left, start, *[styles.heading.size] * 2))
        rules = self.rules(board.game, styles, left, width) if slot.has_rules else TextBlock([], 0)

        if slot.is_beside:
            _, cell = self._draw_board(page, board, box._replace(width=slot.side), solution=False)
            rules_top = start + heading.height + styles.gap
            after = rules_top + rules.height + clear
            code_box = Box(left, max(after, box.top + slot.side - code), code, code)
        else:
            # A long title takes its room from the board.
            top = max(box.top + head_height(styles, code), start + heading.height + clear)
            most = bottom - top - (styles.gap + rules.height if rules.lines else 0)
            room = Box(left + (width - slot.side) // 2, top, slot.side, most)
            height, cell = self._draw_board(page, board, room, solution=False)
            rules_top = top + height + styles.gap
            code_box = Box(left + width - code, start, code, code)
        page.paint_mirrored(rules.at(rules_top))
        if url:
            page.paint_within(qr_code(url), code_box)
            page.link(code_box, url)
        return cell

    def draw_solution(self, page: PdfPage, board: Board, box: Box) -> None:
        left, top, side, _ = box
        day = self._language.day_title(board.day) if board.day else ""
        style = dimensions.SOLUTION_NAME
        name = self._beside_icon(self._name(board.game), style, left, side)
        dated = self._lines([(day, dimensions.SOLUTION_DATE)], left, side)
        page.paint_mirrored(name.above(dated).at(top))
        self.draw_icon(page, board.game, Box(left, top, style.size, style.size))
        room = Box(left, top + dimensions.SOLUTION_CAPTION, side, side)
        self._draw_board(page, board, room, solution=True)

    def draw_icon(self, page: PdfPage, game: str, box: Box) -> None:
        self._icon(page.document, game, box.width)(page, box.left, box.top)

    def rules_pages(self, games: Sequence[str], body: Box) -> list[list[PlacedRules]]:
        """Sets every game's rules, as large as will keep them to one page if any size does."""
        tries = (self._set_rules(games, body, each) for each in dimensions.RULES_PAGE_STYLES)
        return min(tries, key=len)

    def _set_rules(
        self, games: Sequence[str], body: Box, styles: TextStyles
    ) -> list[list[PlacedRules]]:
        icon = 2 * styles.heading.size
        left = body.left + icon + 2 * styles.gap
        width = min(body.left + body.width - left, dimensions.WIDEST_TEXT)
        pages: list[list[PlacedRules]] = [[]]
        top = body.top
        for game in games:
            name = self._lines([(self._name(game), styles.heading)], left, width)
            text = name.above(self.rules(game, styles, left, width))
            height = max(icon, text.height)
            if pages[-1] and top + height > body.top + body.height:
                top = body.top
                pages.append([])
            pages[-1].append(PlacedRules(game, Box(body.left, top, icon, icon), text.at(top)))
            top += height + 3 * styles.gap
        return pages

    def _rules(self, game: str, styles: TextStyles, left: int, width: int) -> TextBlock:
        rules = pencil_rules(game_named(game), self._language)
        return self._lines([(rules, styles.rules)], left, width)

    def _heading(self, board: Board, slot: Slot, left: int) -> TextBlock:
        styles, width = slot.styles, slot.text_width
        if slot.code and not slot.is_beside:
            width -= slot.code + code_clearance(styles, slot.code)
        heading = heading_of(board, self._numbered_from, self._language, self._face)
        day = self._language.day_title(board.day) if board.day else ""
        name = self._beside_icon(heading.name, styles.heading, left, width)
        parts = [(line, styles.facts) for line in (heading.byline, day, heading.facts)]
        return name.above(self._lines(parts, left, width))

    def _beside_icon(self, text: str, style: Style, left: int, width: int) -> TextBlock:
        """Leaves room for an icon as tall as the type."""
        indent = dimensions.icon_indent(style)
        lines, height = self._lines([(text, style)], left + indent, width - indent)
        return TextBlock(lines, max(height, style.size))

    def _name(self, game: str) -> str:
        return self._language.name_of(game_named(game))

    def _lines(self, parts: Sequence[tuple[str, Style]], left: int, width: int) -> TextBlock:
        return typeset_lines(self._face, parts, BLACK, left, width)

    def _draw_board(
        self, page: PdfPage, board: Board, room: Box, *, solution: bool
    ) -> tuple[int, float]:
        """Draws the board at the top of `room`. Returns its height, and the size of its cells."""
        scene = self._inks.picture(board, room, solution=solution)
        scale = min(room.width / scene.box.width, room.height / scene.box.height)
        height = round(scene.box.height * scale)
        page.paint_within(scene, room._replace(height=height))
        return height, CELL * scale
