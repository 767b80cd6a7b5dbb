"""Tally, version 1: choose what is kept, then change numbers until only that choice adds up."""

from builder.core.board import Draft, Json
from builder.core.grid import Grid, bits, mask_of
from builder.core.rng import Rng
from builder.games.deduction.search import rival
from builder.games.deduction.setting import first_success
from builder.games.deduction.solver import with_what_ifs, without_what_ifs
from builder.games.tally.rules import Tally

SIZES = {"easy": 5, "medium": 6, "hard": 7}
LARGEST_VALUE = 9
REPAIRS = 12
MOST_SPLITS = 200


def generate(seed: int, level: str) -> Draft:
    return first_success(_attempt, seed, SIZES[level], level)


def _attempt(rng: Rng, grid: Grid, level: str) -> tuple[Json, Json] | None:
    kept = mask_of(
        cell
        for row in grid.row_masks
        for cell in rng.shuffled(bits(row))[: rng.between(grid.cols // 2, grid.cols - 2)]
    )
    # A column kept whole, or nearly struck whole, can be read off without thought.
    if not all(2 <= (column & kept).bit_count() < grid.rows for column in grid.col_masks):
        return None
    values = [rng.between(1, LARGEST_VALUE) for _ in range(grid.size)]
    for _ in range(REPAIRS):
        targets = [sum(values[cell] for cell in bits(line & kept)) for line in grid.lines]
        puzzle = Tally(grid, values, targets)
        found = without_what_ifs(puzzle, level)
        if not found.level:
            if other := rival(puzzle, found.state, kept, MOST_SPLITS):
                values[rng.choice(bits(other ^ kept))] = rng.between(1, LARGEST_VALUE)
                continue
            if level == "hard":
                found = with_what_ifs(puzzle, found.state, kept)
        if found.level != level:
            return None
        sums = {"row_sums": targets[: grid.rows], "col_sums": targets[grid.rows :]}
        return {"values": grid.table(values), **sums}, puzzle.solution(kept)
    return None
