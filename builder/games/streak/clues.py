"""Reads the clues of anyone's Streak board."""

from functools import partial

from builder.core.grid import Grid, mask_of
from builder.games.fields import Field, PuzzleMaker
from builder.games.streak.rules import Streak


def read_clues(grid: Grid, clues: Field) -> PuzzleMaker:
    marks = [entry.integer_or_null(0, 1) for entry in clues.get("givens").table(grid)]
    ones = mask_of(cell for cell, mark in enumerate(marks) if mark == 1)
    zeros = mask_of(cell for cell, mark in enumerate(marks) if mark == 0)
    same, differ = clues.get("same", []).links(grid), clues.get("differ", []).links(grid)
    return partial(Streak, grid, (ones, zeros), same, differ)
