"""Zip: one path through every cell, meeting the numbers in order and crossing no wall."""

from builder.core.board import Json
from builder.core.grid import Grid
from builder.games.deduction.link_patterns import dead_end, single_door, way_through
from builder.games.deduction.links import LinkPuzzle, bad_join, full_cell, last_exits
from builder.games.deduction.puzzle import BROKEN, NOTHING, State


def early_finish(puzzle: "Zip", yes: int, no: int, changed: int) -> State:
    """The line from 1 does not meet the line to the last number while cells are left over."""
    grid = puzzle.grid
    if changed > 0 and not yes & changed:
        return NOTHING
    if yes.bit_count() < grid.size - 2 and (pieces := puzzle.pieces(yes, changed)):
        head, tail = pieces[0][puzzle.numbers[0]], pieces[0][puzzle.numbers[-1]]
        if head == puzzle.numbers[-1]:
            return BROKEN
        if grid.beside[head] >> tail & 1:
            return 0, 1 << grid.link(head, tail)
    return NOTHING


class Zip(LinkPuzzle):
    direct = (full_cell, last_exits, bad_join, early_finish)
    patterns = (way_through, dead_end, single_door)
    label_step = 1

    def __init__(self, grid: Grid, numbers: list[int], walls: int) -> None:
        labels = [0] * grid.size
        for label, cell in enumerate(numbers, 1):
            labels[cell] = label
        super().__init__(grid, labels, 1 << numbers[0] | 1 << numbers[-1], walls)
        self.numbers = numbers

    def solution(self, yes: int) -> Json:
        return {"path": self.walk(yes, self.numbers[0])}
