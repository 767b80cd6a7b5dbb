"""What the games' pictures for newsprint share. They have two fills, `ink` and `surface`.

Small white type fills in on newsprint and a tint takes no pencil, so clues are black on white.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from builder.core.board import Board
from builder.draw.parts import AreaRows, cells, centre, divides
from builder.draw.scene import CELL, Box, Rect, Scene, Shape, Text, disc

# Of a bold digit, in hundredths of its size.
_DIGIT_WIDTH = 64


class Pen(NamedTuple):
    """Widths in a scene's units, chosen for the size at which it will be printed."""

    # The finest line that survives the press.
    thin: int
    # For frames, walls and the borders of areas: never to be taken for a thin one.
    heavy: int

    @property
    def outline(self) -> int:
        """For the edge of a clue."""
        return max(self.thin, 3)


def grid(board: Board, pen: Pen, areas: AreaRows = (), clues: Sequence[Shape] = ()) -> Scene:
    """Thin lines, in a frame whose outer edge is the scene's, and heavy borders between areas."""
    width, height = board.cols * CELL, board.rows * CELL
    floor: list[Shape] = [
        *(vertical(col * CELL, 0, height, pen.thin) for col in range(1, board.cols)),
        *(horizontal(0, row * CELL, width, pen.thin) for row in range(1, board.rows)),
        *(vertical(x, 0, height, pen.heavy) for x in (0, width)),
        *(horizontal(0, y, width, pen.heavy) for y in (0, height)),
        *(horizontal(x, y, length, pen.heavy) for x, y, length in divides(areas)),
    ]
    columns = list(zip(*areas, strict=True))
    floor += [vertical(x, y, length, pen.heavy) for y, x, length in divides(columns)]
    edge = -(pen.heavy // 2)
    return Scene(Box(edge, edge, width + pen.heavy, height + pen.heavy), floor, list(clues))


def horizontal(x: int, y: int, length: int, width: int) -> Rect:
    """A line to the right from (x, y), with square ends so that corners close."""
    return Rect(x - width // 2, y - width // 2, length + width, width, "ink")


def vertical(x: int, y: int, length: int, width: int) -> Rect:
    return Rect(x - width // 2, y - width // 2, width, length + width, "ink")


def outlined(shape: Rect, width: int) -> list[Shape]:
    """White inside, so that it hides what it lies on."""
    x, y, across, down, _, radius = shape
    inside = Box(x, y, across, down).inset(width)
    return [shape._replace(fill="ink"), Rect(*inside, "surface", max(0, radius - width))]


def ring(x: int, y: int, radius: int, width: int) -> list[Shape]:
    return outlined(disc(x, y, radius, "ink"), width)


def label(x: int, y: int, words: object, size: int, room: int = 80, weight: int = 700) -> Text:
    """Smaller, if it has too many digits for that room."""
    text = str(words)
    return Text(x, y, text, min(size, 100 * room // (_DIGIT_WIDTH * len(text))), "ink", weight)


def numbers(board: Board, solved: bool) -> Iterable[Shape]:
    """Givens are bold, and the solution's numbers are not."""
    for row, col in cells(board):
        if given := board.clues["givens"][row][col]:
            yield label(*centre((row, col)), given, 64)
        elif solved:
            yield label(*centre((row, col)), board.solution["grid"][row][col], 64, weight=400)
