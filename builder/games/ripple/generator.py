"""Ripple, version 1: grow rooms and their numbers together, then choose symmetric givens."""

from builder.core.board import Draft, Json
from builder.core.grid import Grid, bits, mask_of
from builder.core.rng import Rng
from builder.games.deduction.cover import number_table
from builder.games.deduction.setting import ClueCounts, ClueFitter, first_success
from builder.games.ripple.rules import Ripple, ripple_of

SIZES = {"easy": 6, "medium": 7, "hard": 8}
GIVENS = {
    "easy": ClueCounts(4, 8, 14),
    "medium": ClueCounts(4, 10, 18),
    "hard": ClueCounts(4, 16, 22),
}
SYMMETRIES = ("half-turn", "half-turn", "left-right", "diagonal")
# How likely a room is, by its size.
ROOM_WEIGHTS = (0, 1, 2, 6, 10, 10, 4)
# After this many shapes in a row take no numbers, the last few rooms are undone.
SHAPES_A_ROOM = 6
MOST_UNDONE = 4
TRIES_A_CELL = 5
# Rooms cost as much to lay as givens do to fit, so each layout gets several sets of givens.
FITTINGS = 3


def generate(seed: int, level: str) -> Draft:
    return first_success(_attempt, seed, SIZES[level], level)


def _attempt(rng: Rng, grid: Grid, level: str) -> tuple[Json, Json] | None:
    numbers = [0] * grid.size
    rooms = _rooms(rng, grid, numbers)
    singles = sum(room for room in rooms if room.bit_count() == 1)
    if not rooms or singles.bit_count() > grid.rows - 2:
        return None
    symmetry = rng.choice(SYMMETRIES)
    puzzle = Ripple(grid, rooms)

    def facts_of(cells: int) -> int:
        return mask_of((numbers[cell] - 1) * grid.size + cell for cell in bits(cells))

    def puzzle_of(givens: int) -> Ripple:
        puzzle.start = givens, 0
        return puzzle

    answer = facts_of(grid.cells)

    def group_among(undecided: int, givens: int) -> int:
        orbits = [grid.orbit(fact % grid.size, symmetry) for fact in bits(undecided & answer)]
        # A given in a room of one says nothing.
        return facts_of(rng.choice([orbit for orbit in orbits if not orbit & singles] or orbits))

    fitter = ClueFitter(puzzle_of, answer, level, GIVENS[level])
    for _ in range(FITTINGS):
        if givens := fitter.fit(0, group_among):
            clues = {"rooms": grid.numbered(rooms), "givens": number_table(grid, givens)}
            return clues, puzzle.solution(answer)
    return None


def _rooms(rng: Rng, grid: Grid, numbers: list[int]) -> list[int]:
    """Rooms that cover the grid, with their numbers written into `numbers`; none if stuck."""
    rooms: list[int] = []
    # Before each room and after the last: for each number, the cells too near one already placed.
    closed = [[0] * len(ROOM_WEIGHTS)]
    free = grid.cells
    failures = 0
    for _ in range(TRIES_A_CELL * grid.size):
        room, trial = _grow_room(rng, grid, free), closed[-1][:]
        if _write_numbers(rng, grid, room, room.bit_count(), trial, numbers):
            rooms.append(room)
            closed.append(trial)
            free ^= room
            failures = 0
            if not free:
                return rooms
        elif (failures := failures + 1) == SHAPES_A_ROOM:
            failures = 0
            for _ in range(min(rng.between(1, MOST_UNDONE), len(rooms))):
                free |= rooms.pop()
                closed.pop()
    return []


def _grow_room(rng: Rng, grid: Grid, free: int) -> int:
    """A compact room on the first free cell."""
    room = free & -free
    for _ in range(rng.weighted(ROOM_WEIGHTS) - 1):
        edge = bits(grid.spread(room) & free & ~room)
        if not edge:
            break
        # Hemmed-in cells go first, or they would be left as rooms of one.
        hemmed = [(5 - (grid.beside[cell] & free & ~room).bit_count()) ** 3 for cell in edge]
        room |= 1 << edge[rng.weighted(hemmed)]
    return room


def _write_numbers(
    rng: Rng, grid: Grid, cells: int, largest: int, closed: list[int], numbers: list[int]
) -> bool:
    """Write 1 to `largest` into these cells, none where `closed` forbids it."""
    if not cells:
        return True
    for cell in rng.shuffled(bits(cells & ~closed[largest])):
        if _write_numbers(rng, grid, cells ^ 1 << cell, largest - 1, closed, numbers):
            numbers[cell] = largest
            closed[largest] |= ripple_of(grid, cell, largest)
            return True
    return False
