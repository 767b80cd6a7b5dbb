"""A solution's JSON as the engine's facts."""

from itertools import pairwise

from builder.core.grid import mask_of
from builder.games.ripple.rules import Ripple


def facts_of(puzzle, solution):
    grid = puzzle.grid
    ((key, value),) = solution.items()
    if key in ("path", "paths"):
        paths = value if key == "paths" else [value]
        return mask_of(
            grid.link(*map(grid.index, step)) for path in paths for step in pairwise(path)
        )
    if key == "rects":
        return mask_of(puzzle.rects.index(tuple(rect)) for rect in value)
    if key == "columns":
        return mask_of(map(grid.index, enumerate(value)))
    entries = list(enumerate(entry for row in value for entry in row))
    if isinstance(puzzle, Ripple):
        return mask_of((number - 1) * grid.size + cell for cell, number in entries)
    return mask_of(cell for cell, mark in entries if mark)
