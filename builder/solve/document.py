"""From a board's JSON document to its puzzle."""

from importlib import import_module

from builder.core.board import FORMAT
from builder.core.grid import grid_of
from builder.games import GAMES, GRID_GAMES
from builder.games.fields import Field, PuzzleMaker

LARGEST_SIDE = 30


def checked(document: object) -> PuzzleMaker:
    """Check every field that solving reads. Raises InputError, naming the first that is wrong."""
    board = Field(document)
    game = board.get("game").one_of(GAMES)
    if game not in GRID_GAMES:
        board.get("game").refuse(
            f"is {game}, which has no clues to deduce from: solve takes {', '.join(GRID_GAMES)}."
        )
    if board.value.get("format", FORMAT) != FORMAT:
        board.get("format").expect(f"{FORMAT}, the only one that this release reads")
    rows, cols = (board.get(side).integer(1, LARGEST_SIDE) for side in ("rows", "cols"))
    read_clues = import_module(f"builder.games.{game}.clues").read_clues
    maker: PuzzleMaker = read_clues(grid_of(rows, cols), board.get("clues"))
    return maker
