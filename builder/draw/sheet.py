"""A board as plain text, for terminals and bug reports."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from string import ascii_uppercase

from builder.core.board import Board
from builder.draw.parts import Cell

# The characters from one cell to the next, unless a cell needs more.
PITCH = 4


class Sheet:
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
        inside = ((a, b) for a, b in pairs if b[0] < len(areas) and b[1] < len(areas[0]))
        self.between(
            ((a, b) for a, b in inside if areas[a[0]][a[1]] != areas[b[0]][b[1]]), "|", "---"
        )

    def __str__(self) -> str:
        width = max(PITCH - 1, *(len(slot) for row in self._slots for slot in row))
        lines = (
            "".join(slot.center(1 if place % 2 else width) for place, slot in enumerate(row))
            for row in self._slots
        )
        return "\n".join(line.rstrip() for line in lines)


def letters(index: int) -> str:
    """A written board may have more parts than there are letters: Z is followed by AA."""
    rounds, place = divmod(index, len(ascii_uppercase))
    return (letters(rounds - 1) if rounds else "") + ascii_uppercase[place]


def filled(board: Board, solved: bool, symbol: Callable[[int], object]) -> Sheet:
    """For a game whose clues have `givens`, and whose solution is a `grid`."""
    sheet = Sheet(board.rows, board.cols)
    grid = board.solution["grid"] if solved else board.clues["givens"]
    for row, col in sheet.cells:
        if grid[row][col] is not None:
            sheet.put((row, col), symbol(grid[row][col]))
    return sheet
