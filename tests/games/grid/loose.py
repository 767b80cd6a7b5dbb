"""Small random boards, square or not, with any number of solutions."""

from itertools import pairwise, product
from random import Random

from tests.games.grid.oracle import sat_solutions


def loose_board(game, seed):
    rng = Random(f"{game} {seed}")
    rows, cols = rng.choice(SHAPES.get(game, [(1, 5), (5, 2), (3, 6), (4, 4), (5, 4), (5, 5)]))
    cells = [list(cell) for cell in product(range(rows), range(cols))]
    return {"game": game, "rows": rows, "cols": cols, "clues": CLUES[game](rng, rows, cols, cells)}


def solvable_boards(game, count, most=6):
    """Loose boards that have a solution, each with some of its solutions."""
    boards = (loose_board(game, seed) for seed in range(count * 40))
    solved = ((board, found) for board in boards if (found := sat_solutions(board, most)))
    return [next(solved) for _ in range(count)]


def table(rows, cols, entry):
    return [[entry() for _ in range(cols)] for _ in range(rows)]


def some_neighbours(rng, cells, count):
    pairs = [
        [[r, c], other] for r, c in cells for other in ([r + 1, c], [r, c + 1]) if other in cells
    ]
    return rng.sample(pairs, count)


def blobs(rng, rows, cols, cells, count):
    """Areas round random centres, with ragged edges."""
    centres = rng.sample(cells, count)

    def nearest(row, col):
        distances = [abs(row - r) + abs(col - c) for r, c in centres]
        return min(range(count), key=lambda area: distances[area] + rng.random() * 0.9)

    return [[nearest(row, col) for col in range(cols)] for row in range(rows)]


def trace(rng, rows, cols, cells):
    dots = rng.sample(cells, 2 * rng.randint(1, min(4, len(cells) // 4)))
    return {"pairs": [list(pair) for pair in pairwise(dots)][::2]}


def zip_(rng, rows, cols, cells):
    walls = some_neighbours(rng, cells, rng.randint(0, 2))
    return {"numbers": rng.sample(cells, rng.randint(2, 5)), "walls": walls}


def patches(rng, rows, cols, cells):
    areas, shapes = [None] * 8 + [1, 2, 3, 4, 6], ["any"] * 4 + ["square", "wide", "tall"]
    return {
        "patches": [
            {"cell": cell, "area": rng.choice(areas), "shape": rng.choice(shapes)}
            for cell in rng.sample(cells, rng.randint(2, 5))
        ]
    }


def queens(rng, rows, cols, cells):
    return {"regions": blobs(rng, rows, cols, cells, rows)}


def tally(rng, rows, cols, cells):
    values = table(rows, cols, lambda: rng.randint(1, 4))
    kept = [[value * rng.randint(0, 1) for value in row] for row in values]
    col_sums = [sum(column) for column in zip(*kept, strict=True)]
    if rng.random() < 0.3:
        rng.shuffle(col_sums)
    return {"values": values, "row_sums": [sum(row) for row in kept], "col_sums": col_sums}


def streak(rng, rows, cols, cells):
    return {
        "givens": table(rows, cols, lambda: rng.choice([None] * 12 + [0, 1])),
        "same": some_neighbours(rng, cells, rng.randint(0, 3)),
        "differ": some_neighbours(rng, cells, rng.randint(0, 4)),
    }


def ripple(rng, rows, cols, cells):
    return {
        "rooms": blobs(rng, rows, cols, cells, max(2, len(cells) // rng.randint(4, 5))),
        "givens": table(rows, cols, lambda: rng.choice([None] * 40 + [1, 2, 3, 4])),
    }


SHAPES = {
    "queens": [(4, 5), (5, 5), (6, 6), (7, 7), (8, 8)],
    "streak": [(3, 4), (2, 6), (4, 4), (6, 4), (6, 6), (4, 8)],
}
CLUES = {
    "trace": trace,
    "zip": zip_,
    "patches": patches,
    "queens": queens,
    "tally": tally,
    "streak": streak,
    "ripple": ripple,
}
