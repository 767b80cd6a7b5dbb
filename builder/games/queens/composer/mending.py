"""Looks for a small change that lets a drawing have boards. Each is proved by composing one."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

from builder.core.errors import excerpt
from builder.core.grid import bits, grid_of, mask_of
from builder.core.rng import Rng
from builder.games.composing import Drawing
from builder.games.fields import pieces_of
from builder.games.queens.composer.obstacles import Obstacle, find_obstacle, patch_name
from builder.games.queens.composer.search import find_grounds
from builder.games.queens.composer.seating import patches_of
from builder.games.queens.composer.work import Work
from builder.games.writing import LARGEST_PLAYED_SIDE
from builder.notation.sketch import where

# Steps for the whole search, and for composing on one changed drawing.
MENDING_STEPS = 300_000
TRIAL_STEPS = 25_000
MOST_CHANGES = 3
# A blank patch up to this size is a hole in the picture, and painting it over is a small change.
LARGEST_HOLE = 4

# What to do, in the imperative, and the drawing afterwards.
Change = tuple[str, Drawing]


class Mend(NamedTuple):
    steps: tuple[str, ...]
    drawing: Drawing


def find_mend(drawing: Drawing, level: str | None, obstacle: Obstacle) -> Mend | None:
    """Breadth first. A change is built on only if it moves the trouble somewhere else."""
    work, pending = Work(MENDING_STEPS), [(Mend((), drawing), obstacle)]
    troubles = {obstacle.cells}
    for so_far, trouble in pending:
        for step, changed in _changes(so_far.drawing, trouble.cells):
            if work.left <= 0:
                return None
            mend = Mend((*so_far.steps, step), changed)
            if remaining := find_obstacle(changed, work):
                is_elsewhere = trouble.cells & ~remaining.cells and remaining.cells not in troubles
                if is_elsewhere and len(mend.steps) < MOST_CHANGES:
                    troubles.add(remaining.cells)
                    pending.append((mend, remaining))
            elif any(find_grounds(changed, level, Rng(0), Work(TRIAL_STEPS, work))):
                return mend
    return None


def _changes(drawing: Drawing, blamed: int) -> Iterator[Change]:
    """Those that alter the picture least come first. With nothing to blame, more room is best."""
    if blamed:
        yield from _filled_holes(drawing, blamed)
        yield from _single_cells(drawing, blamed)
    yield from _margins(drawing)
    yield from _mergers(drawing, blamed or drawing.grid.cells)


def _filled_holes(drawing: Drawing, blamed: int) -> Iterator[Change]:
    grid = drawing.grid
    for patch in patches_of(drawing):
        for label, area in drawing.areas.items():
            if patch & blamed and patch.bit_count() <= LARGEST_HOLE and area & grid.spread(patch):
                step = f"paint {patch_name(grid, patch)} as {excerpt(label)}"
                yield step, _painted(drawing, patch, label)


def _single_cells(drawing: Drawing, blamed: int) -> Iterator[Change]:
    """In turn: a blamed region takes a blank cell, a cell is cleared, or it takes another's."""
    grid, blank = drawing.grid, drawing.blank
    edges = {
        label: grid.spread(area) ^ area for label, area in drawing.areas.items() if area & blamed
    }
    erasable = (blamed | grid.spread(blamed & blank)) & grid.spread(blank) & ~blank
    offers: list[tuple[str | None, int]] = [(label, edge & blank) for label, edge in edges.items()]
    offers += [(None, erasable), *((label, edge & ~blank) for label, edge in edges.items())]
    for paint, cells in offers:
        for cell in bits(cells):
            changed, place = _painted(drawing, 1 << cell, paint), where(grid, cell)
            if _keeps_its_pieces(drawing, changed):
                step = f"paint {place} as {excerpt(paint)}" if paint else f"leave {place} blank"
                yield step, changed


def _mergers(drawing: Drawing, blamed: int) -> Iterator[Change]:
    areas = drawing.areas
    labels = sorted(areas, key=lambda label: areas[label].bit_count())
    for smaller, larger in combinations(labels, 2):
        if areas[smaller] & blamed:
            step = f"paint all of {excerpt(smaller)} as {excerpt(larger)}"
            yield step, _painted(drawing, areas[smaller], larger)


def _painted(drawing: Drawing, cells: int, paint: str | None) -> Drawing:
    areas = {
        label: area | cells if label == paint else area & ~cells
        for label, area in drawing.areas.items()
    }
    return replace(drawing, areas={label: area for label, area in areas.items() if area})


def _keeps_its_pieces(drawing: Drawing, changed: Drawing) -> bool:
    """Whether no region has vanished, or been cut in two."""

    def count(area: int) -> int:
        pieces = pieces_of(drawing.grid, drawing.grid.links_within(area))
        return sum(bool(piece & area) for piece in pieces)

    return all(
        0 < count(changed.areas.get(label, 0)) <= count(area)
        for label, area in drawing.areas.items()
        if changed.areas.get(label) != area
    )


def _margins(drawing: Drawing) -> Iterator[Change]:
    side = drawing.grid.rows
    for step, before, added in (
        ("add a blank row at the bottom and a blank column on the right", 0, 1),
        ("add a blank row at the top and a blank column on the left", 1, 1),
        ("add a border of blank cells", 1, 2),
    ):
        if side + added <= LARGEST_PLAYED_SIDE:
            grid = grid_of(side + added, side + added)
            areas = {
                label: mask_of(
                    grid.index((row + before, col + before))
                    for row, col in drawing.grid.places(bits(area))
                )
                for label, area in drawing.areas.items()
            }
            yield step, replace(drawing, grid=grid, areas=areas)
