"""Reads the clues of anyone's Queens board."""

from functools import partial

from builder.core.grid import Grid
from builder.games.fields import Field, PuzzleMaker
from builder.games.queens.rules import Queens


def read_clues(grid: Grid, clues: Field) -> PuzzleMaker:
    return partial(Queens, grid, clues.get("regions").areas(grid))
