"""Trace: join each pair of dots, with paths that share no cell and cover the grid."""

from builder.core.board import Json
from builder.core.grid import Grid, mask_of
from builder.games.deduction.link_patterns import dead_end, single_door, way_through
from builder.games.deduction.links import LinkPuzzle, bad_join, full_cell, last_exits


class Trace(LinkPuzzle):
    direct = (full_cell, last_exits, bad_join)
    patterns = (way_through, dead_end, single_door)
    label_step = 0

    def __init__(self, grid: Grid, pairs: list[list[int]]) -> None:
        labels = [0] * grid.size
        for label, (first, last) in enumerate(pairs, 1):
            labels[first] = labels[last] = label
        super().__init__(grid, labels, mask_of(dot for pair in pairs for dot in pair))
        self.pairs = pairs

    def solution(self, yes: int) -> Json:
        return {"paths": [self.walk(yes, first) for first, _ in self.pairs]}
