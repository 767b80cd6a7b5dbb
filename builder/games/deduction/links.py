"""Games in which lines cover the grid, Trace and Zip: their model and their direct rules."""

from typing import ClassVar

from builder.core.grid import Grid, bits, mask_of
from builder.games.deduction.puzzle import BROKEN, EVERYTHING, NOTHING, Puzzle, State

# For each cell that ends a piece of line: the piece's other end, and the nearest label along it
# (0 for none). A cell with no link is a piece of its own. Entries for other cells are stale.
Pieces = tuple[list[int], list[int]]

_MOST_REMEMBERED = 2000


class LinkPuzzle(Puzzle):
    """A fact is a link between neighbours. A terminal has one link, and every other cell two."""

    marked_when_false = 0
    # By how much two labels differ when they follow each other on a line.
    label_step: ClassVar[int]

    def __init__(self, grid: Grid, labels: list[int], terminals: int, walls: int = 0) -> None:
        super().__init__(grid, grid.links, (0, walls))
        self.labelled = mask_of(cell for cell, label in enumerate(labels) if label)
        self.terminals = terminals
        self._unlinked: Pieces = list(range(grid.size)), labels
        self._remembered: dict[int, Pieces] = {}

    def degrees(self, links: int) -> tuple[int, int, int]:
        """The cells with at least one, two and three of these links."""
        grid = self.grid
        east, south = links & grid.cells, links >> grid.size
        west, north = east << 1, south << grid.cols
        across, down = east | west, south | north
        through, upright = east & west, south & north
        return across | down, through | upright | across & down, through & down | upright & across

    def pieces(self, yes: int, changed: int = EVERYTHING) -> Pieces | None:
        """The drawn pieces, or None if they hold a bad join. Built on those before `changed`."""
        remembered = self._remembered
        if known := remembered.get(yes):
            return known
        before = remembered.get(yes & ~changed)
        far_end, label = before or self._unlinked
        far_end, label = pieces = far_end[:], label[:]
        for link in bits(yes & changed if before else yes):
            one, other = self.grid.link_ends(link)
            if not self.may_join(pieces, one, other):
                return None
            first, last = far_end[one], far_end[other]
            far_end[first], far_end[last] = last, first
            if not label[one]:
                label[first] = label[other]
            elif not label[other]:
                label[last] = label[one]
        if len(remembered) >= _MOST_REMEMBERED:
            remembered.clear()
        remembered[yes] = pieces
        return pieces

    def may_join(self, pieces: Pieces, one: int, other: int) -> bool:
        """Whether a line may run from one end of a piece to another end."""
        far_end, label = pieces
        if one == other or far_end[one] == other:
            return False
        return not (label[one] and label[other]) or (
            abs(label[one] - label[other]) == self.label_step
        )

    def walk(self, yes: int, start: int) -> list[list[int]]:
        """The places along the line that leaves a terminal."""
        line = [start]
        while steps := [step for step in self.grid.exits[line[-1]] if step[1] & yes]:
            line.append(steps[0][0])
            yes ^= steps[0][1]
        return self.grid.places(line)


def full_cell(puzzle: LinkPuzzle, yes: int, no: int, changed: int) -> State:
    """A cell that has all its links takes no more."""
    if not yes & changed:
        return NOTHING
    one, two, three = puzzle.degrees(yes)
    if three or two & puzzle.terminals:
        return BROKEN
    return 0, puzzle.grid.links_touching(two | one & puzzle.terminals) & ~yes


def last_exits(puzzle: LinkPuzzle, yes: int, no: int, changed: int) -> State:
    """A cell with only as many exits as it needs uses them all."""
    grid, possible = puzzle.grid, puzzle.facts ^ no
    one, two, three = puzzle.degrees(possible)
    if two | one & puzzle.terminals != grid.cells:
        return BROKEN
    return grid.links_touching(grid.cells ^ (three | two & puzzle.terminals)) & possible, 0


def bad_join(puzzle: LinkPuzzle, yes: int, no: int, changed: int) -> State:
    """No link closes a loop, or joins dots or numbers that do not follow each other."""
    if changed > 0 and not yes & changed:
        return NOTHING
    pieces = puzzle.pieces(yes, changed)
    if pieces is None:
        return BROKEN
    grid = puzzle.grid
    one, two, _ = puzzle.degrees(yes)
    ends = (one | puzzle.labelled) & ~(two | one & puzzle.terminals)
    barred = 0
    for link in bits(grid.links_within(ends) & ~(yes | no)):
        if not puzzle.may_join(pieces, *grid.link_ends(link)):
            barred |= 1 << link
    return 0, barred
