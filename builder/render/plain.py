"""A board as plain text, for terminals and bug reports."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise, product
from string import ascii_lowercase, ascii_uppercase

from builder.core.board import Board
from builder.render.about import ABOUT

Cell = Sequence[int]

_WIDTH = 4


class _Sheet:
    """Cells with a slot on every side that two of them share, for walls, signs and paths."""

    def __init__(self, rows: int, cols: int) -> None:
        self._slots = [[""] * (2 * cols - 1) for _ in range(2 * rows - 1)]
        self.cells = list(product(range(rows), range(cols)))
        for cell in self.cells:
            self.put(cell, ".")

    def put(self, cell: Cell, text: object) -> None:
        self._slots[2 * cell[0]][2 * cell[1]] = str(text)

    def between(self, pairs: Iterable[Sequence[Cell]], beside: str, above: str) -> None:
        for (row, col), (other_row, other_col) in pairs:
            self._slots[row + other_row][col + other_col] = beside if row == other_row else above

    def borders(self, areas: Sequence[Sequence[int]]) -> None:
        pairs = [((r, c), (r + d, c + 1 - d)) for r, c in self.cells for d in (0, 1)]
        inside = ((a, b) for a, b in pairs if b in self.cells)
        self.between(
            ((a, b) for a, b in inside if areas[a[0]][a[1]] != areas[b[0]][b[1]]), "|", "---"
        )

    def __str__(self) -> str:
        lines = (
            "".join(slot.center(1 if place % 2 else _WIDTH - 1) for place, slot in enumerate(row))
            for row in self._slots
        )
        return "\n".join(line.rstrip() for line in lines)


def _trace(board: Board, solved: bool) -> _Sheet:
    sheet = _Sheet(board.rows, board.cols)
    for index, path in enumerate(board.solution["paths"] if solved else []):
        sheet.between(pairwise(path), "-", "|")
        for cell in path:
            sheet.put(cell, ascii_lowercase[index])
    for index, pair in enumerate(board.clues["pairs"]):
        for cell in pair:
            sheet.put(cell, ascii_uppercase[index])
    return sheet


def _zip(board: Board, solved: bool) -> _Sheet:
    sheet = _Sheet(board.rows, board.cols)
    sheet.between(board.clues["walls"], "#", "###")
    sheet.between(pairwise(board.solution["path"] if solved else []), "-", "|")
    for number, cell in enumerate(board.clues["numbers"], 1):
        sheet.put(cell, number)
    return sheet


def _patches(board: Board, solved: bool) -> _Sheet:
    sheet = _Sheet(board.rows, board.cols)
    for clue in board.clues["patches"]:
        shape = "" if clue["shape"] == "any" else clue["shape"][0].upper()
        sheet.put(clue["cell"], f"{clue['area'] or ''}{shape}" or "?")
    owners = [[0] * board.cols for _ in range(board.rows)]
    for index, (top, left, height, width) in enumerate(board.solution["rects"] if solved else []):
        for row in range(top, top + height):
            owners[row][left : left + width] = [index] * width
    sheet.borders(owners)
    return sheet


def _queens(board: Board, solved: bool) -> _Sheet:
    sheet, regions = _Sheet(board.rows, board.cols), board.clues["regions"]
    sheet.borders(regions)
    for row, col in sheet.cells:
        crowned = solved and board.solution["columns"][row] == col
        sheet.put((row, col), "[Q]" if crowned else ascii_lowercase[regions[row][col]])
    return sheet


def _tally(board: Board, solved: bool) -> _Sheet:
    sheet = _Sheet(board.rows + 1, board.cols + 1)
    for row, col in product(range(board.rows), range(board.cols)):
        value = board.clues["values"][row][col]
        sheet.put((row, col), "." if solved and not board.solution["keep"][row][col] else value)
        sheet.put((row, board.cols), f"={board.clues['row_sums'][row]}")
        sheet.put((board.rows, col), f"={board.clues['col_sums'][col]}")
    sheet.put((board.rows, board.cols), "")
    return sheet


def _filled(board: Board, solved: bool, symbol: Callable[[int], object]) -> _Sheet:
    sheet = _Sheet(board.rows, board.cols)
    grid = board.solution["grid"] if solved else board.clues["givens"]
    for row, col in sheet.cells:
        if grid[row][col] is not None:
            sheet.put((row, col), symbol(grid[row][col]))
    return sheet


def _streak(board: Board, solved: bool) -> _Sheet:
    sheet = _filled(board, solved, "SM".__getitem__)
    sheet.between(board.clues["same"], "=", "=")
    sheet.between(board.clues["differ"], "x", "x")
    return sheet


def _ripple(board: Board, solved: bool) -> _Sheet:
    sheet = _filled(board, solved, str)
    sheet.borders(board.clues["rooms"])
    return sheet


def _quarc(board: Board, solved: bool) -> str:
    """Each piece's four curves, at its centre."""
    curves = {(piece["x"], piece["y"]): piece["curves"] for piece in board.clues["pieces"]}
    lines = [
        f"{y:2} " + "".join(curves.get((x, y), "    ") for x in range(board.cols + 1)).rstrip()
        for y in range(max(y for _, y in curves), -1, -1)
    ]
    moves = board.solution["moves"] if solved else []
    return "\n".join(lines + [" ".join(map(str, move.values())) for move in moves])


_SHEETS: dict[str, Callable[[Board, bool], object]] = {
    "trace": _trace,
    "zip": _zip,
    "patches": _patches,
    "queens": _queens,
    "tally": _tally,
    "streak": _streak,
    "ripple": _ripple,
    "quarc": _quarc,
}


def board_text(board: Board, *, solution: bool = False) -> str:
    facts = (ABOUT[board.game].title, board.day, board.level, board.id)
    heading = "  ".join(str(fact) for fact in facts if fact)
    return f"{heading}\n\n{_SHEETS[board.game](board, solution)}\n"
