"""The clearing sequence, which proves that a landscape can be cleared."""

from builder.core.board import Json
from builder.core.errors import GenerationError
from builder.games.quarc.physics import (
    COLS,
    Well,
    clear_rows,
    fill_lemon,
    filling,
    height,
    landing,
    lemons,
    place,
    pockets,
)


def clear_landscape(well: Well) -> list[Json]:
    """Play a sound landscape away with a free choice of pieces, and return the moves."""
    moves: list[Json] = []
    rubble_rows = height(well)
    while (lowest := min((landing(well, x), x) for x in range(COLS + 1)))[0] <= rubble_rows:
        y, x = lowest
        curves = filling(well, x, y)
        place(well, x, y, curves)
        moves.append({"kind": "drop", "x": x, "curves": curves})
        rubble_rows -= len(clear_rows(well))
    # From the top down, so that a cleared row moves no hole that is still to be filled.
    for x, y in reversed(pockets(well)):
        place(well, x, y, filling(well, x, y))
        moves.append({"kind": "pocket", "x": x, "y": y})
        rubble_rows -= len(clear_rows(well))
    for x, y in reversed(lemons(well)):
        fill_lemon(well, x, y)
        moves.append({"kind": "lemon", "x": x, "y": y})
    if rubble_rows != len(clear_rows(well)):
        raise GenerationError("The QUARC landscape is not sound, so it cannot be cleared.")
    return moves
