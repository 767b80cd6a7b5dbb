"""Phase 3: lemons and pockets are taken out of the rubble, until no row is full."""

from builder.core.rng import Rng
from builder.games.quarc.physics import COLS, Cell, Point, Well, cells_around, height, is_full
from builder.games.quarc.rubble import UNDECIDED, sites
from builder.games.quarc.shapes import CONCAVE, CONVEX, SHAPES, turned

GAP_PATTERNS = ("scatter", "rows", "columns", "slash")

# A pattern's sites to carve where the rules allow, then its cells to leave with a gap.
_Plan = tuple[list[Point], list[Cell]]


def _is_undecided(cell: Cell) -> bool:
    """Such a cell lies between two pieces of the ground, so a gap in it spoils no dropped piece."""
    return bool(cell) and cell[0].curve == UNDECIDED


def _punch_lemon(cell: Cell) -> None:
    for part in cell:
        part.curve = CONCAVE


def _carve_pocket(well: Well, x: int, y: int, outline: str) -> None:
    """Remove a piece if it is walled in. Its undecided seams take the outline's curves."""
    around = cells_around(well, x, y)
    if len(around) < 4 or not all(is_full(cell) for _, cell in around):
        return
    for quadrant, cell in around:
        cell[:] = [part for part in cell if part.quadrant != quadrant]
        if _is_undecided(cell):
            cell[0].curve = CONCAVE if outline[quadrant] == CONVEX else CONVEX


def _scatter(well: Well, rng: Rng) -> _Plan:
    buried = [
        (x, y)
        for x, y in sites(well)
        if sum(_is_undecided(cell) for _, cell in cells_around(well, x, y)) == 4
    ]
    ground = [cell for row in well for cell in row if _is_undecided(cell)]
    return rng.shuffled(buried)[: rng.between(1, 2)], rng.shuffled(ground)[: rng.between(2, 4)]


def _rows(well: Well, rng: Rng) -> _Plan:
    solid = [row for row in range(height(well)) if all(map(is_full, well[row]))]
    first = rng.choice(solid)
    # A second row keeps its distance, so that the two read as stripes.
    apart = [row for row in solid if abs(row - first) > 2]
    rows = [first, rng.choice(apart)] if apart and rng.below(2) else [first]
    carved = [row for row in rows if rng.below(2)]
    return (
        [(x, y) for x, y in sites(well) if y in carved],
        [cell for row in rows for cell in well[row]],
    )


def _columns(well: Well, rng: Rng) -> _Plan:
    # Side by side they make a chain of stars or of pockets; mirrored, two wavy cracks.
    side_by_side = rng.below(3) > 0
    left = rng.below(COLS - 1) if side_by_side else rng.between(1, 3)
    right = left + 1 if side_by_side else COLS - 1 - left
    carved = [(x, y) for x, y in sites(well) if x == right] if side_by_side and rng.below(2) else []
    return carved, [row[col] for row in well for col in (left, right)]


def _slash(well: Well, rng: Rng) -> _Plan:
    lean = rng.choice((1, -1))
    foot = rng.between(0, 4) if lean == 1 else rng.between(COLS - 5, COLS - 1)
    line = [(foot + lean * row, row) for row in range(height(well))]
    return [], [well[row][col] for col, row in line if 0 <= col < COLS]


_PLANS = {"scatter": _scatter, "rows": _rows, "columns": _columns, "slash": _slash}


def cut_gaps(well: Well, rng: Rng, pattern: str) -> int:
    """Cut a pattern, then open every row still full. Counts the cells the pattern opened."""
    carved, cells = _PLANS[pattern](well, rng)
    full_before = sum(is_full(cell) for row in well for cell in row)
    outline = turned(rng.choice(tuple(SHAPES.values())), rng.below(4))
    for x, y in carved:
        _carve_pocket(well, x, y, outline)
    for cell in filter(is_full, cells):
        _punch_lemon(cell)
    opened = full_before - sum(is_full(cell) for row in well for cell in row)
    for row in well:
        if all(map(is_full, row)):
            _punch_lemon(rng.choice([cell for cell in row if _is_undecided(cell)] or row))
    return opened
