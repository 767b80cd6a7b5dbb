"""Zip, version 1: wind a path between symmetric walls, and number points along it."""

from functools import reduce
from operator import or_

from builder.core.board import Draft, Json
from builder.core.grid import Grid, bits
from builder.core.rng import Rng
from builder.games.deduction.setting import ClueCounts, ClueFitter, first_success
from builder.games.hamiltonian import backbite, draw_path, links_along, untangle
from builder.games.zip.rules import Zip

SIZES = {"easy": 6, "medium": 7, "hard": 8}
NUMBERS = {
    "easy": ClueCounts(6, 10, 14),
    "medium": ClueCounts(7, 11, 15),
    "hard": ClueCounts(8, 16, 16),
}
SYMMETRIES = ("half-turn", "half-turn", "left-right", "top-bottom", "diagonal")
# How much likelier a number is where it does not follow straight after another.
SPACED_WEIGHT = 8
# How long the path is untangled: a taut one needs fewer numbers, but taut 6x6 paths are few.
MOVES_A_CELL = {"easy": 1, "medium": 8, "hard": 8}
MOST_WALLS = 32
LONGEST_STROKE = 4


def generate(seed: int, level: str) -> Draft:
    # Settled before the attempts, which would otherwise favour walls: they make boards easier.
    walled = seed % 3 > 0
    return first_success(
        lambda rng, grid, level: _attempt(rng, grid, level, walled), seed, SIZES[level], level
    )


def _attempt(rng: Rng, grid: Grid, level: str, walled: bool) -> tuple[Json, Json] | None:
    symmetry = rng.choice(SYMMETRIES)
    course = _walled_path(rng, grid, level, symmetry, walled)
    if course is None:
        return None
    path, walls = course
    drawn = links_along(grid, path)
    orbits = [grid.orbit(cell, symmetry) for cell in range(grid.size)]

    def puzzle_of(numbered: int) -> Zip:
        return Zip(grid, [cell for cell in path if numbered >> cell & 1], walls)

    def group_among(undecided: int, numbered: int) -> int:
        # A number says most where many wrong links meet, and least right after another number.
        next_to_number = grid.ends_of(grid.links_touching(numbered) & drawn)
        doubtful = bits(grid.ends_of(undecided) & ~numbered)
        weights = [
            ((grid.links_at[cell] & undecided & ~drawn).bit_count() ** 3 + 1)
            * (1 if orbits[cell] & next_to_number else SPACED_WEIGHT)
            for cell in doubtful
        ]
        return orbits[doubtful[rng.weighted(weights)]]

    ends = orbits[path[0]] | orbits[path[-1]]
    kept = ClueFitter(puzzle_of, drawn, level, NUMBERS[level]).fit(ends, group_among)
    if kept is None:
        return None
    clues = {"numbers": grid.places(puzzle_of(kept).numbers), "walls": grid.link_pairs(walls)}
    return clues, {"path": grid.places(path)}


def _walled_path(
    rng: Rng, grid: Grid, level: str, symmetry: str, walled: bool
) -> tuple[list[int], int] | None:
    """A path and the walls that it avoids; None if walls are wanted and too few survive."""
    path = draw_path(rng, grid)
    if path is None:
        return None
    count = rng.between(3, grid.rows) if walled else 0
    strokes = [_stroke(rng, grid, symmetry) for _ in range(count)]
    wished = reduce(or_, strokes, 0)
    # A backbite never draws a link across a wall, so the crossings wear away.
    for _ in range(3 * grid.size):
        path = backbite(rng, grid, path, wished)
    path = untangle(rng, grid, path, 0, MOVES_A_CELL[level] * grid.size, wished)
    drawn = links_along(grid, path)
    walls = 0
    for stroke in strokes:
        if not stroke & drawn and (walls | stroke).bit_count() <= MOST_WALLS:
            walls |= stroke
    return None if walled and walls.bit_count() < grid.rows else (path, walls)


def _stroke(rng: Rng, grid: Grid, symmetry: str) -> int:
    """A straight run of wall that stays clear of the border, with its mirror image."""
    length = rng.between(1, min(LONGEST_STROKE, grid.rows - 3))
    line, start = rng.below(grid.rows - 1), rng.between(1, grid.rows - 1 - length)
    upright = rng.below(2)
    walls = 0
    for along in range(start, start + length):
        link = grid.index((along, line)) if upright else grid.size + grid.index((line, along))
        walls |= grid.link_orbit(link, symmetry)
    return walls
