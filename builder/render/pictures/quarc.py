"""QUARC: pieces of quarter arcs in a well, parted by hairline seams."""

from builder.core.board import Board
from builder.render.scene import CELL, Box, Corner, Figure, Scene, Shape

SHAPE_FILLS = {
    "circle": "piece-0",
    "leaf": "piece-1",
    "fan": "piece-2",
    "axe": "piece-3",
    "kite": "piece-4",
    "star": "piece-5",
}

_SEAM = 4
# Where each quarter ends, going clockwise from north: NE, SE, SW, NW.
_TIPS = ((CELL, 0), (0, CELL), (-CELL, 0), (0, -CELL))


def piece(x: int, y: int, curves: str, fill: str) -> Figure:
    """A piece centred on (x, y). The outline cuts through its centre past a missing quarter."""
    outline: list[Corner] = []
    for quarter, curve in enumerate(curves):
        if curve != "-":
            outline.append((*_TIPS[quarter], CELL if curve == "x" else -CELL))
            continue
        if curves[quarter - 1] != "-":
            outline.append((0, 0, 0))
        if curves[(quarter + 1) % 4] != "-":
            outline.append((*_TIPS[quarter], 0))
    return Figure(x, y, tuple(outline), fill, _SEAM)


def picture(board: Board) -> Scene:
    rubble: list[Shape] = [
        piece(p["x"] * CELL, (board.rows - p["y"]) * CELL, p["curves"], SHAPE_FILLS[p["shape"]])
        for p in board.clues["pieces"]
    ]
    return Scene(Box(0, 0, board.cols * CELL, board.rows * CELL), [], rubble)


def marks(board: Board) -> list[Shape]:
    """None: the solution is a sequence of moves on a shifting board, which no still can show."""
    return []
