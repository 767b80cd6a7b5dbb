"""Streak, version 1: fill the grid, reveal symmetric givens and signs, and thin them."""

from builder.core.board import Draft, Json
from builder.core.grid import Grid, bits
from builder.core.rng import Rng
from builder.games.deduction.puzzle import State
from builder.games.deduction.setting import ClueCounts, ClueFitter, first_success
from builder.games.deduction.solver import suppose
from builder.games.streak.rules import Streak

SIZES = {"easy": 6, "medium": 8, "hard": 10}
# Givens and signs together.
CLUES = {
    "easy": ClueCounts(10, 14, 20),
    "medium": ClueCounts(16, 22, 34),
    "hard": ClueCounts(25, 40, 52),
}
SYMMETRIES = ("half-turn", "left-right", "quarter-turn", "both-mirrors")


def generate(seed: int, level: str) -> Draft:
    return first_success(_attempt, seed, SIZES[level], level)


def _attempt(rng: Rng, grid: Grid, level: str) -> tuple[Json, Json] | None:
    ones = _filling(rng, grid)
    if not ones:
        return None
    alike = grid.links_within(ones) | grid.links_within(grid.cells ^ ones)

    # A mask of clues holds the given cells, and above them the links that show a sign.
    def puzzle_of(clues: int) -> Streak:
        givens, signs = clues & grid.cells, clues >> grid.size
        return Streak(grid, (givens & ones, givens & ~ones), signs & alike, signs & ~alike)

    symmetry = rng.choice(SYMMETRIES)

    def group_among(undecided: int, clues: int) -> int:
        # A sign on a given is only one more given, so the two keep apart where they can.
        givens, signs = clues & grid.cells, clues >> grid.size
        cells = undecided & ~grid.ends_of(signs)
        links = grid.links_touching(undecided) & ~grid.links_touching(givens) & ~signs
        if links and (rng.below(5) < 2 or not cells):
            return grid.link_orbit(rng.choice(bits(links)), symmetry) << grid.size
        return grid.orbit(rng.choice(bits(cells or undecided)), symmetry)

    kept = ClueFitter(puzzle_of, ones, level, CLUES[level]).fit(0, group_among)
    if kept is None:
        return None
    givens, signs = kept & grid.cells, kept >> grid.size
    if not givens or not signs or signs & grid.links_within(givens):
        return None
    marks = [ones >> cell & 1 if givens >> cell & 1 else None for cell in range(grid.size)]
    shown = {"same": grid.link_pairs(signs & alike), "differ": grid.link_pairs(signs & ~alike)}
    return {"givens": grid.table(marks), **shown}, {"grid": grid.flags(ones)}


def _filling(rng: Rng, grid: Grid) -> int:
    """The ones of a random legal grid, or 0 if the random choices meet a dead end."""
    puzzle = Streak(grid, (0, 0), 0, 0)
    state: State | None = puzzle.start
    while state and puzzle.undecided(state):
        cell = puzzle.branch(state)
        guess = (cell, 0) if rng.below(2) else (0, cell)
        state = suppose(puzzle, state, guess) or suppose(puzzle, state, (guess[1], guess[0]))
    return state[0] if state else 0
