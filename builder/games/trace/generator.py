"""Trace, version 1: cut a path through every cell into segments, whose ends are the dots."""

from itertools import pairwise

from builder.core.board import Draft, Json
from builder.core.grid import Grid, mask_of
from builder.core.rng import Rng
from builder.games.deduction.setting import first_success, grade
from builder.games.hamiltonian import backbite, clean_ends, draw_path, links_along, untangle
from builder.games.trace.rules import Trace

SIZES = {"easy": 6, "medium": 7, "hard": 8}
PAIRS = {"easy": (5, 6, 6), "medium": (6, 7, 7), "hard": (7,)}
SHORTEST = 3
ROUNDS = 40
MOVES_A_ROUND = 30


def generate(seed: int, level: str) -> Draft:
    return first_success(_attempt, seed, SIZES[level], level)


def _attempt(rng: Rng, grid: Grid, level: str) -> tuple[Json, Json] | None:
    path = draw_path(rng, grid)
    if path is None:
        return None
    # Warnsdorff's rule hugs the wall, so the path is stirred before it is judged.
    for _ in range(2 * grid.size):
        path = backbite(rng, grid, path)
    count = rng.choice(PAIRS[level])
    for _ in range(ROUNDS):
        path = untangle(rng, grid, path, count, MOVES_A_ROUND)
        lengths = _lengths(rng, clean_ends(grid, path), count, [])
        if not lengths:
            continue
        segments = [path[sum(lengths[:place]) :][:length] for place, length in enumerate(lengths)]
        if _dull(grid, segments):
            continue
        # Reading order, so that the list of pairs says nothing of the path they were cut from.
        pairs = sorted(sorted((segment[0], segment[-1])) for segment in segments)
        puzzle = Trace(grid, pairs)
        answer = sum(links_along(grid, segment) for segment in segments)
        if grade(puzzle, answer, level) == level:
            return {"pairs": [grid.places(pair) for pair in pairs]}, puzzle.solution(answer)
    return None


def _lengths(rng: Rng, stops: list[int], count: int, chosen: list[int]) -> list[int] | None:
    """Extend `chosen` to `count` different lengths that cut the path into clean segments."""
    start = reach = sum(chosen)
    for _ in range(count - len(chosen)):
        reach = stops[reach] if reach < len(stops) else reach
    if reach < len(stops):
        return None
    if len(chosen) == count:
        return chosen
    if start == len(stops):
        return None
    for length in rng.shuffled(range(SHORTEST, stops[start] - start + 1)):
        if length not in chosen and (found := _lengths(rng, stops, count, [*chosen, length])):
            return found
    return None


def _dull(grid: Grid, segments: list[list[int]]) -> bool:
    """Whether one path is a ring along the wall, or the paths hardly bend."""
    hugging = max((mask_of(segment) & grid.border).bit_count() for segment in segments)
    bends = sum(
        before != after
        for segment in segments
        for before, after in pairwise(cell - other for cell, other in pairwise(segment))
    )
    return 5 * hugging > 3 * grid.border.bit_count() or 5 * bends < grid.size
