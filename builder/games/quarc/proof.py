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
    y = 0
    while y <= rubble_rows:
        for x in range(COLS + 1):
            if landing(well, x) == y:
                curves = filling(well, x, y)
                place(well, x, y, curves)
                moves.append({"kind": "drop", "x": x, "curves": curves})
        # Only a level's last piece can fill a row.
        cleared = len(clear_rows(well))
        rubble_rows -= cleared
        y += 1 - cleared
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
