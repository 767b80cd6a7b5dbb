"""Queens, version 1: grow a region round each queen, and repair where a rival solution differs."""

from builder.core.board import Draft, Json
from builder.core.grid import Grid, bits, lowest
from builder.core.rng import Rng
from builder.games.deduction.setting import first_success, grade
from builder.games.queens.placements import placements_on
from builder.games.queens.rules import Queens

SIZES = {"easy": 7, "medium": 8, "hard": 9}
# How eagerly a region may grow. Uneven regions give deduction somewhere to start.
APPETITES = {"easy": (1, 1, 2, 4), "medium": (1, 2, 3, 5), "hard": (2, 3)}
# One region comes to about a third of the board, as in the published games.
LARGEST_APPETITE = 14
REPAIRS = 24
SMALLEST = 2


def generate(seed: int, level: str) -> Draft:
    return first_success(_attempt, seed, SIZES[level], level)


class _RegionMap:
    """Regions round a chosen placement, and the rival placements that they allow."""

    def __init__(self, rng: Rng, grid: Grid) -> None:
        self.grid = grid
        self.placements = placements_on(grid)
        chosen = rng.below(self.placements.count)
        self.answer = self.placements.queens(chosen)
        self.regions = [1 << queen for queen in bits(self.answer)]
        self.largest = grid.size * 2 // 5
        self._others = (1 << self.placements.count) - 1 ^ 1 << chosen
        self._met = [self.placements.meeting(region) for region in self.regions]

    def rivals(self, ignoring: int = -1) -> int:
        """The other placements that meet every region, and so have one queen in each."""
        found = self._others
        for number, met in enumerate(self._met):
            if number != ignoring:
                found &= met
        return found

    def add(self, number: int, cell: int) -> None:
        self.regions[number] |= 1 << cell
        self._met[number] |= self.placements.through[cell]

    def remove(self, number: int, cell: int) -> None:
        self.regions[number] ^= 1 << cell
        self._met[number] = self.placements.meeting(self.regions[number])

    def safest_home(self, cells: list[int]) -> tuple[int, int] | None:
        """The neighbouring region and the cell that, put together, let in fewest new rivals."""
        best, fewest = None, self.placements.count
        for cell in cells:
            for number, region in enumerate(self.regions):
                outside = self.grid.beside[cell] & region and not region >> cell & 1
                if outside and region.bit_count() < self.largest:
                    let_in = self.rivals(number) & self.placements.through[cell]
                    count = (let_in & ~self._met[number]).bit_count()
                    if count < fewest:
                        best, fewest = (number, cell), count
        return best


def _attempt(rng: Rng, grid: Grid, level: str) -> tuple[Json, Json] | None:
    board = _RegionMap(rng, grid)
    appetites = [rng.choice(APPETITES[level]) for _ in board.regions]
    appetites[rng.below(len(appetites))] = LARGEST_APPETITE
    _grow(rng, board, appetites)
    if min(map(int.bit_count, board.regions)) < SMALLEST or not _repair(rng, board):
        return None
    puzzle = Queens(grid, board.regions)
    if grade(puzzle, board.answer, level) != level:
        return None
    return {"regions": grid.numbered(board.regions)}, puzzle.solution(board.answer)


def _grow(rng: Rng, board: _RegionMap, appetites: list[int]) -> None:
    """Grow the regions for as long as they can grow without letting in a rival."""
    grid = board.grid
    free = grid.cells ^ board.answer
    refused = [0] * len(appetites)
    turn = 0
    while any(appetites):
        # Every region is fed once before appetite counts, so that none is a single cell.
        number = turn if turn < len(appetites) else rng.weighted(appetites)
        turn += 1
        region = board.regions[number]
        waiting = board.rivals(number)
        while region.bit_count() < board.largest and (
            edge := bits(grid.spread(region) & free & ~refused[number])
        ):
            # Cells that fill a nook go first, which keeps a region compact.
            cell = edge[rng.weighted([(grid.beside[c] & region).bit_count() ** 3 for c in edge])]
            if not waiting & board.placements.through[cell]:
                board.add(number, cell)
                free ^= 1 << cell
                break
            refused[number] |= 1 << cell
        else:
            appetites[number] = 0


def _repair(rng: Rng, board: _RegionMap) -> bool:
    """House the cells left over; then, while there is a rival, take one of its cells away."""
    grid = board.grid
    for _ in range(REPAIRS):
        free = grid.cells ^ sum(board.regions)
        rivals = 0 if free else board.rivals()
        if not free and not rivals:
            return True
        cells = bits(free)
        if rivals:
            differing = board.placements.queens(lowest(rivals)) & ~board.answer
            cells = [
                lowest(region & differing)
                for region in board.regions
                if region & differing
                and region.bit_count() > SMALLEST
                and grid.connected(region & ~differing)
            ]
        home = board.safest_home(rng.shuffled(cells))
        if home is None:
            break
        for number, region in enumerate(board.regions):
            if region >> home[1] & 1:
                board.remove(number, home[1])
        board.add(*home)
    return False
