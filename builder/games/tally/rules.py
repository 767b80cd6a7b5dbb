"""Tally: keep or strike each number, so that the kept ones reach every line's target."""

from builder.core.board import Json
from builder.core.grid import Grid, bits
from builder.games.deduction.puzzle import BROKEN, Puzzle, State


def too_big(puzzle: "Tally", yes: int, no: int, changed: int) -> State:
    """A number that would take its line past the target is struck."""
    struck = puzzle.exceeding(puzzle.targets, yes, no, changed)
    return BROKEN if struck is None else (0, struck)


def indispensable(puzzle: "Tally", yes: int, no: int, changed: int) -> State:
    """A number without which its line falls short of the target is kept."""
    kept = puzzle.exceeding(puzzle.surpluses, no, yes, changed)
    return BROKEN if kept is None else (kept, 0)


def every_sum(puzzle: "Tally", yes: int, no: int, changed: int) -> State:
    """A number is kept if every way to reach its line's target uses it, and struck if none does."""
    kept = struck = 0
    for (line, entries), target in zip(puzzle.lines, puzzle.targets, strict=True):
        if not line & changed or not line & ~(yes | no):
            continue
        lacking = target - sum([value for bit, value in entries if bit & yes])
        free = [entry for entry in entries if not entry[0] & (yes | no)]
        # Sets of sums are masks: those the earlier numbers make, and those the later ones finish.
        made = [1]
        for _, value in free:
            made.append(made[-1] | made[-1] << value)
        if not made.pop() >> lacking & 1:
            return BROKEN
        finishing = 1 << lacking
        for bit, value in reversed(free):
            earlier = made.pop()
            if not earlier & finishing:
                kept |= bit
            elif not earlier << value & finishing:
                struck |= bit
            finishing |= finishing >> value
    return kept, struck


class Tally(Puzzle):
    """A fact is that a cell's number is kept. Targets are the rows' and then the columns'."""

    direct = (too_big, indispensable)
    patterns = (every_sum,)
    # One move can settle a whole row and column, so most of what follows is beside the point.
    foresight = 20

    def __init__(self, grid: Grid, values: list[int], targets: list[int]) -> None:
        super().__init__(grid, grid.cells)
        self.lines = [
            (line, [(1 << cell, values[cell]) for cell in bits(line)]) for line in grid.lines
        ]
        self.targets = targets
        self.surpluses = [
            sum(value for _, value in entries) - target
            for (_, entries), target in zip(self.lines, targets, strict=True)
        ]

    def exceeding(self, totals: list[int], chosen: int, others: int, changed: int) -> int | None:
        """The free numbers that would take the chosen ones past a line's total; None if past it.

        Kept numbers add up to the target just as struck ones add up to the surplus, so both
        direct rules are this one.
        """
        fresh = chosen & changed if changed > 0 else changed
        found = 0
        for (line, entries), room in zip(self.lines, totals, strict=True):
            if line & fresh:
                for bit, value in entries:
                    if bit & chosen:
                        room -= value
                if room < 0:
                    return None
                for bit, value in entries:
                    if value > room:
                        found |= bit
        return found & ~(chosen | others)

    def solution(self, yes: int) -> Json:
        return {"keep": self.grid.flags(yes)}
