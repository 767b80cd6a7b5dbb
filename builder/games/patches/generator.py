"""Patches, version 1: tile the grid round symmetric clues, state them in full, then weaken them."""

from builder.core.board import Draft, Json
from builder.core.grid import Grid, bits, mask_of
from builder.core.rng import Rng
from builder.games.deduction.puzzle import State
from builder.games.deduction.setting import first_success, grade
from builder.games.deduction.solver import follow, suppose
from builder.games.patches.rules import Clue, Patches, shape_of

SIZES = {"easy": 6, "medium": 7, "hard": 8}
CLUES = {"easy": (6, 10), "medium": (8, 13), "hard": (10, 16)}
SYMMETRIES = ("half-turn", "left-right", "diagonal", "quarter-turn", "both-mirrors")
# How likely a rectangle is, by its area. Nothing is 1x1.
AREA_WEIGHTS = (0, 0, 2, 5, 8, 8, 12, 6, 12, 16, 12, 0, 12, 0, 4, 6, 10)
# How often a clue aims to keep its area only, its shape only, both and neither.
KIND_WEIGHTS = (60, 27, 3, 10)
# Tilings tried on one scatter of clues.
TILINGS = 4


def generate(seed: int, level: str) -> Draft:
    return first_success(_attempt, seed, SIZES[level], level)


def _attempt(rng: Rng, grid: Grid, level: str) -> tuple[Json, Json] | None:
    cells = _clue_cells(rng, grid, *CLUES[level])
    if not cells:
        return None
    puzzle = Patches(grid, [Clue(cell, None, "any") for cell in bits(cells)])
    areas = [height * width for _, _, height, width in puzzle.rects]
    weights = [AREA_WEIGHTS[area] if area < len(AREA_WEIGHTS) else 0 for area in areas]
    unwanted = mask_of(fact for fact, weight in enumerate(weights) if not weight)
    opening = follow(puzzle, (0, unwanted))
    for _ in range(TILINGS):
        answer = _tiling(rng, puzzle, opening, weights)
        if answer and (clues := _weakened(rng, puzzle, bits(cells), answer, level)):
            patches = [{**clue._asdict(), "cell": grid.place(clue.cell)} for clue in clues]
            return {"patches": patches}, puzzle.solution(answer)
    return None


def _clue_cells(rng: Rng, grid: Grid, fewest: int, most: int) -> int:
    """A symmetric scatter of cells, or 0 if it comes out crowded or lopsided."""
    symmetry = rng.choice(SYMMETRIES)
    wanted, cells = rng.between(fewest, most), 0
    while cells.bit_count() < wanted:
        cells |= grid.orbit(rng.below(grid.size), symmetry)
    count = cells.bit_count()
    crowded = count > most or 2 * grid.links_within(cells).bit_count() > count
    near = grid.spread(grid.spread(cells))
    return 0 if crowded or (grid.cells ^ near).bit_count() > grid.rows // 2 else cells


def _tiling(rng: Rng, puzzle: Patches, state: State | None, weights: list[int]) -> int:
    """The rectangles of a random tiling, or 0 if the random choices meet a dead end."""
    while state and puzzle.undecided(state):
        options = bits(puzzle.tightest(state))
        chosen = 1 << options[rng.weighted([weights[fact] for fact in options])]
        state = suppose(puzzle, state, (chosen, 0)) or suppose(puzzle, state, (0, chosen))
    return state[0] if state else 0


def _weakened(rng: Rng, puzzle: Patches, cells: list[int], answer: int, level: str) -> list[Clue]:
    """Clues for a tiling that need `level`, each weakened if deduction allows; or none."""
    sizes = [puzzle.rects[fact][2:] for fact in bits(answer)]
    clues = [
        Clue(cell, height * width, shape_of(height, width))
        for cell, (height, width) in zip(cells, sizes, strict=True)
    ]
    puzzle.start = 0, sum(puzzle.misfits(number, clue) for number, clue in enumerate(clues))
    reached = grade(puzzle, answer, level)
    if not reached:
        return []
    for number in rng.shuffled(range(len(clues))):
        cell, area, shape = clues[number]
        kind = rng.weighted(KIND_WEIGHTS)
        weaker = Clue(cell, area if kind in (0, 2) else None, shape if kind in (1, 2) else "any")
        before = puzzle.start
        puzzle.start = 0, before[1] & ~puzzle.options[number] | puzzle.misfits(number, weaker)
        if found := reached if puzzle.start == before else grade(puzzle, answer, level):
            clues[number], reached = weaker, found
        else:
            puzzle.start = before
    return clues if reached == level else []
