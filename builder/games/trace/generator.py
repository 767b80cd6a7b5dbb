"""Trace, version 1: cut a path through every cell into segments, whose ends are the dots."""

from itertools import pairwise

from builder.core.board import Draft, Json
from builder.core.grid import Grid, mask_of
from builder.core.rng import Rng
from builder.games.deduction.setting import first_success, grade
from builder.games.deduction.solver import follow
from builder.games.hamiltonian import backbite, clean_ends, draw_path, links_along, untangle
from builder.games.trace.rules import Trace

SIZES = {"easy": 6, "medium": 7, "hard": 8}
PAIRS = {"easy": (5, 6, 6), "medium": (6, 7, 7), "hard": (7,)}
# A path with few ways to cut it would give the same few boards too often, so a cut is kept only
# in proportion to the choices it had, up to this many. Only the 6x6 boards are few enough to care.
EVENNESS = {"easy": 60, "medium": 1, "hard": 1}
# Good small boards are so few that chance alone repeats several in ten years. These salts, each for
# its share of the seeds, were picked so that the default namespace repeats none up to 2036.
SALTS = {"easy": (1, 5, 2, 1), "medium": (1,), "hard": (0,)}

SHORTEST = 3
MOST_UNDECIDED_PERCENT = 78
# An attempt reshapes one path, and tries to cut it after each round of moves.
ROUNDS = 60
MOVES_A_ROUND = 16


def generate(seed: int, level: str) -> Draft:
    salts = SALTS[level]
    return first_success(_attempt, seed ^ salts[seed % len(salts)], SIZES[level], level)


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
        segments = _cut(rng, grid, path, count, EVENNESS[level])
        if not segments or _dull(grid, segments):
            continue
        # Reading order, so that the list of pairs says nothing of the path they were cut from.
        pairs = sorted(sorted((segment[0], segment[-1])) for segment in segments)
        puzzle = Trace(grid, pairs)
        answer = sum(links_along(grid, segment) for segment in segments)
        if _has_opening(puzzle) and grade(puzzle, answer, level) == level:
            return {"pairs": [grid.places(pair) for pair in pairs]}, puzzle.solution(answer)
    return None


def _cut(rng: Rng, grid: Grid, path: list[int], count: int, evenness: int) -> list[list[int]]:
    """`count` segments of different lengths, none alongside itself; or none if this try fails."""
    stops = [*clean_ends(grid, path), grid.size]
    segments: list[list[int]] = []
    start, ways = 0, 1
    for later in range(count - 1, -1, -1):
        ends = []
        for end in range(min(stops[start], grid.size - later * SHORTEST), start + SHORTEST - 1, -1):
            reach = end
            for _ in range(later):
                reach = stops[reach]
            # The later segments cannot cover the rest from here, nor from any earlier end.
            if reach < grid.size:
                break
            if all(len(segment) != end - start for segment in segments):
                ends.append(end)
        if not ends:
            return []
        ways *= len(ends)
        segments.append(path[start : rng.choice(ends)])
        start += len(segments[-1])
    return segments if rng.below(evenness) < ways else []


def _has_opening(puzzle: Trace) -> bool:
    """Whether the direct rules give the player a start. Boards without one are seldom finished."""
    state = follow(puzzle, puzzle.start)
    assert state
    return (
        100 * puzzle.undecided(state).bit_count()
        <= MOST_UNDECIDED_PERCENT * puzzle.facts.bit_count()
    )


def _dull(grid: Grid, segments: list[list[int]]) -> bool:
    """Whether the paths mostly ring the wall, or hardly bend."""
    wall = grid.border.bit_count()
    hugging = [(mask_of(segment) & grid.border).bit_count() for segment in segments]
    rings = sum(len(s) for s, hugs in zip(segments, hugging, strict=True) if hugs == len(s))
    bends = sum(
        before != after
        for segment in segments
        for before, after in pairwise(cell - other for cell, other in pairwise(segment))
    )
    return 3 * max(*hugging, rings) > 2 * wall or 5 * bends < grid.size
