"""Reads the clues of anyone's Patches board."""

from functools import partial

from builder.core.grid import Grid
from builder.games.fields import Field, PuzzleMaker, distinct_cells
from builder.games.patches.rules import SHAPES, Clue, Patches

LARGEST_AREA = 900


def read_clues(grid: Grid, clues: Field) -> PuzzleMaker:
    patches = clues.get("patches").items(1, grid.size)
    cells = distinct_cells(grid, [patch.get("cell") for patch in patches])
    areas = [patch.get("area", None).integer_or_null(1, LARGEST_AREA) for patch in patches]
    shapes = [patch.get("shape", "any").one_of(SHAPES) for patch in patches]
    return partial(Patches, grid, list(map(Clue, cells, areas, shapes)))
