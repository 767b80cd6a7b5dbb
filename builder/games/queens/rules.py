"""Queens: one in each row, column and region, and no two touching."""

from functools import lru_cache

from builder.core.board import Json
from builder.core.grid import Grid, bits
from builder.games.deduction.cover import CoverPuzzle, blocking, last_option, locked_groups, taken
from builder.games.deduction.puzzle import State


def confinement(puzzle: "Queens", yes: int, no: int, changed: int) -> State:
    """A region confined to one line clears the rest of that line, and the converse."""
    grid, undecided = puzzle.grid, puzzle.facts ^ (yes | no)
    ruled_out = 0
    for region in puzzle.regions:
        if region & changed and not region & yes and (options := region & undecided):
            row, col = divmod(options.bit_length() - 1, grid.cols)
            for line in (grid.row_masks[row], grid.col_masks[col]):
                if options & line == options:
                    ruled_out |= line ^ options
    for line in grid.lines:
        if line & changed and not line & yes and (options := line & undecided):
            region = puzzle.region_at[options.bit_length() - 1]
            if options & region == options:
                ruled_out |= region ^ options
    return 0, ruled_out & undecided


def locked_lines(puzzle: "Queens", yes: int, no: int, changed: int) -> State:
    """Two or three regions confined to as many lines clear the rest of those, and the converse."""
    undecided = puzzle.undecided((yes, no))
    ruled_out = 0
    for lines in (puzzle.grid.row_masks, puzzle.grid.col_masks):
        ruled_out |= locked_groups(puzzle.regions, lines, undecided)
        ruled_out |= locked_groups(lines, puzzle.regions, undecided)
    return 0, ruled_out


@lru_cache(maxsize=16)
def attacks(grid: Grid) -> list[int]:
    """For each cell, its row, its column and the cells that touch it."""
    masks = []
    for cell in range(grid.size):
        row, col = divmod(cell, grid.cols)
        around = grid.spread(grid.row_masks[row]) & grid.spread(grid.col_masks[col])
        masks.append(grid.row_masks[row] | grid.col_masks[col] | around)
    return masks


class Queens(CoverPuzzle):
    """A fact is a queen on a cell."""

    direct = (taken, last_option, confinement)
    patterns = (blocking, locked_lines)

    def __init__(self, grid: Grid, regions: list[int]) -> None:
        super().__init__(grid, grid.cells)
        self.regions = regions
        self.units = regions + grid.lines
        self.region_at = [0] * grid.size
        for region in regions:
            for cell in bits(region):
                self.region_at[cell] = region
        self._attacks = attacks(grid)

    def conflicts(self, fact: int) -> int:
        return (self._attacks[fact] | self.region_at[fact]) ^ 1 << fact

    def solution(self, yes: int) -> Json:
        return {"columns": [cell % self.grid.cols for cell in bits(yes)]}
