"""Zip on paper: ringed numbers, the first of them heavily."""

from builder.core.board import Board
from builder.draw import pencil
from builder.draw.parts import between, centre
from builder.draw.scene import CELL, HALF, Line, Scene, Shape
from builder.games.record import Paper


def mono(board: Board, pen: pencil.Pen, solved: bool) -> Scene:
    clues: list[Shape] = []
    for first, second in board.clues["walls"]:
        x, y = between(first, second)
        if first[0] == second[0]:
            clues.append(pencil.vertical(x, y - HALF, CELL, pen.heavy + pen.thin))
        else:
            clues.append(pencil.horizontal(x - HALF, y, CELL, pen.heavy + pen.thin))
    if solved:
        clues.append(Line(tuple(map(centre, board.solution["path"])), 22, "ink"))
    for index, (x, y) in enumerate(map(centre, board.clues["numbers"])):
        clues += pencil.ring(x, y, 39, pen.outline * (1 if index else 2))
        clues.append(pencil.label(x, y, index + 1, 52, room=58))
    return pencil.grid(board, pen, clues=clues)


PAPER = Paper(
    rules=(
        "Draw one line from 1 to the last number, meeting the numbers in order.",
        "Go across and down, through every cell once, and never through a wall.",
    ),
    mono=mono,
)
