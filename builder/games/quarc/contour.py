"""Phase 1: the skyline, and solid ground beneath it."""

from itertools import accumulate

from builder.core.rng import Rng
from builder.games.quarc.physics import COLS, Well, place
from builder.games.quarc.rubble import UNDECIDED
from builder.games.quarc.shapes import CONCAVE, CONVEX

# A zigzag's number is how many columns it runs before it turns.
CONTOURS = ("flat", "diagonal", "zigzag-2", "zigzag-3", "zigzag-4", "random")

_UP, _DOWN = 1, -1
_LOWEST, _HIGHEST = 1, 11
# Arcs repeated along the skyline make scallops, cusps and waves; "" leaves each to chance.
_ARC_MOTIFS = ("x", "v", "xv", "vx", "xxvv", "", "", "")


def _zigzag(run: int, offset: int) -> list[int]:
    return [_UP if (col + offset) // run % 2 else _DOWN for col in range(COLS)]


def _steps(rng: Rng, pattern: str) -> list[int]:
    """Whether the surface rises or falls across each column."""
    if pattern == "flat":
        steps = _zigzag(1, 0)
    elif pattern == "diagonal":
        slope = rng.choice((_UP, _DOWN))
        steps = [slope] * COLS
        # A shelf at the foot or the crest keeps this from being just two skylines.
        shelf = rng.choice((0, 2, COLS - 2) if slope == _UP else (COLS - 1, 1, COLS - 3))
        steps[shelf] = -slope
    elif pattern == "random":
        steps = [rng.choice((_UP, _DOWN)) for _ in range(COLS)]
    else:
        run = int(pattern[-1])
        steps = _zigzag(run, rng.below(2 * run))
    return [_DOWN, *steps[1:-1], _UP]


def _heights(rng: Rng, steps: list[int]) -> list[int]:
    """The surface at each of the eleven points, starting odd so that it runs between sites."""
    relief = list(accumulate(steps, initial=0))
    starts = [
        start
        for start in range(_LOWEST, _HIGHEST + 1, 2)
        if start + min(relief) >= _LOWEST and start + max(relief) <= _HIGHEST
    ]
    wanted_area = rng.between(3, 7) * len(relief)
    start = min(starts, key=lambda start: abs(start * len(relief) + sum(relief) - wanted_area))
    return [start + rise for rise in relief]


def lay_contour(well: Well, rng: Rng) -> str:
    """Fill an empty well up to a skyline, and name its pattern."""
    pattern = rng.choice(CONTOURS)
    heights = _heights(rng, _steps(rng, pattern))
    for x, surface in enumerate(heights):
        for y in range(x % 2, surface, 2):
            place(well, x, y, UNDECIDED * 4)
    motif = rng.choice(_ARC_MOTIFS)
    for col in range(COLS):
        (arc,) = well[min(heights[col], heights[col + 1])][col]
        arc.curve = motif[col % len(motif)] if motif else rng.choice((CONVEX, CONCAVE))
    return pattern
