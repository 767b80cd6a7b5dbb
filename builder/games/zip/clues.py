"""Reads the clues of anyone's Zip board."""

from functools import partial

from builder.core.grid import Grid
from builder.games.fields import Field, PuzzleMaker, distinct_cells
from builder.games.zip.rules import Zip


def read_clues(grid: Grid, clues: Field) -> PuzzleMaker:
    numbers = distinct_cells(grid, clues.get("numbers").items(2, max(grid.size, 2)))
    return partial(Zip, grid, numbers, clues.get("walls", []).links(grid))
