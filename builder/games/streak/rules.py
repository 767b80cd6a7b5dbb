"""Streak: two marks, balanced in every line, never three alike in a row, and obeying the signs."""

from functools import lru_cache

from builder.core.board import Json
from builder.core.grid import Grid, bits
from builder.games.deduction.puzzle import Puzzle, State


def sign(puzzle: "Streak", yes: int, no: int, changed: int) -> State:
    """A sign carries a mark to its other side, the same or the opposite."""
    ones = zeros = 0
    for step, _, same, differ in puzzle.axes:
        ones |= (yes & same | no & differ) << step | yes >> step & same | no >> step & differ
        zeros |= (no & same | yes & differ) << step | no >> step & same | yes >> step & differ
    return ones, zeros


def no_three(puzzle: "Streak", yes: int, no: int, changed: int) -> State:
    """A cell beside two alike, or between them, takes the other mark."""
    return puzzle.completing_three(no), puzzle.completing_three(yes)


def half_full(puzzle: "Streak", yes: int, no: int, changed: int) -> State:
    """A line that has half its cells in one mark takes the other mark in the rest."""
    ones = zeros = 0
    for line, half in puzzle.halves:
        if line & changed:
            if (excess := (line & yes).bit_count() - half) >= 0:
                zeros |= line if excess else line & ~yes
            if (excess := (line & no).bit_count() - half) >= 0:
                ones |= line if excess else line & ~no
    return ones, zeros


def twins(puzzle: "Streak", yes: int, no: int, changed: int) -> State:
    """Two cells that must be the same differ from a mark in line with them at either end."""
    ones = zeros = 0
    for step, triples, same, _ in puzzle.axes:
        leading, trailing = same & triples, same & triples << step
        ones |= no >> 2 * step & leading | no << step & trailing
        zeros |= yes >> 2 * step & leading | yes << step & trailing
    return ones, zeros


def whole_line(puzzle: "Streak", yes: int, no: int, changed: int) -> State:
    """A cell takes the mark that every legal way to complete its line gives it."""
    grid, undecided = puzzle.grid, puzzle.undecided((yes, no))
    ones = zeros = 0
    for number, line in enumerate(grid.lines):
        if line & changed and line & undecided:
            _, _, same, differ = puzzle.axes[number >= grid.rows]
            can_be = _completions(line, yes & line, no & line, same & line, differ & line)
            zeros |= line & ~can_be[1]
            ones |= line & ~can_be[0]
    return ones, zeros


# Thinning solves nearly the same board again and again, so most lines have been seen before.
@lru_cache(maxsize=4096)
def _completions(line: int, ones: int, zeros: int, same: int, differ: int) -> list[int]:
    """The cells of a line that hold 0 in some completion, and those that hold 1 in some.

    A line is runs of one or two cells, in alternate marks. Sets of counts of ones are masks.
    """
    cells = [1 << cell for cell in bits(line)]
    length = len(cells)
    # reached[mark][place]: the counts with which a run of `mark` can start at `place`.
    reached = [[1] + [0] * length, [1] + [0] * length]
    runs = []
    for start, cell in enumerate(cells):
        for mark, closed in enumerate((ones, zeros)):
            counts = reached[mark][start]
            if not counts or cell & closed:
                continue
            if not cell & same:
                reached[1 - mark][start + 1] |= counts << mark
                runs.append((mark, start, 1, cell))
            if start + 1 < length and not (cell & differ or cells[start + 1] & (closed | same)):
                reached[1 - mark][start + 2] |= counts << 2 * mark
                runs.append((mark, start, 2, cell | cells[start + 1]))
    balanced = 0 if length % 2 else 1 << length // 2
    finishing = [[0] * length + [balanced], [0] * length + [balanced]]
    can_be = [0, 0]
    for mark, start, size, run in reversed(runs):
        if counts := finishing[1 - mark][start + size] >> size * mark & reached[mark][start]:
            finishing[mark][start] |= counts
            can_be[mark] |= run
    return can_be


class Streak(Puzzle):
    """A fact is that a cell holds 1. The signs are masks of links."""

    direct = (sign, no_three, half_full)
    patterns = (twins, whole_line)
    # A mark often fills the rest of a line, and few of those moves matter to the what-if.
    foresight = 12

    def __init__(self, grid: Grid, givens: State, same: int, differ: int) -> None:
        super().__init__(grid, grid.cells, givens)
        east, size = grid.east_links, grid.size
        # Across and down: the step to the next cell, the cells that start three in a row, and
        # the cells that have each sign after them.
        self.axes = [
            (1, east & east >> 1, same & east, differ & east),
            (grid.cols, grid.cells >> 2 * grid.cols, same >> size, differ >> size),
        ]
        self.halves = [(line, line.bit_count() // 2) for line in grid.lines]

    def completing_three(self, marks: int) -> int:
        """The cells that would make three in a row with two of these."""
        found = 0
        for step, triples, _, _ in self.axes:
            first, second, third = marks & triples, marks >> step, marks >> 2 * step
            found |= second & third & triples | (first & third | (first & second) << step) << step
        return found

    def solution(self, yes: int) -> Json:
        return {"grid": self.grid.flags(yes)}
