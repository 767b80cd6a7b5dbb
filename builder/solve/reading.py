"""Boards from a file, whatever their notations and however it was saved."""

from collections.abc import Iterator
from typing import NamedTuple

from builder.core.board import Json
from builder.core.errors import InputError
from builder.games.record import Game
from builder.games.registry import game_named
from builder.solve.cursor import Cursor
from builder.solve.json_boards import json_ahead, json_documents
from builder.solve.text_boards import text_boards
from builder.solve.validation import has_nothing_to_solve, normalise_board, validate_board


class ParsedBoard(NamedTuple):
    document: Json
    # The same board before it was normalised, with the labels that its author used.
    labelled: Json
    # What its setter should know of how it was read.
    caveat: str | None = None


def read_boards(data: bytes, game: str | None = None) -> Iterator[Json]:
    """Each board as a JSON document, checked as it comes. `game` is for those that name none.

    Raises InputError with the line of the first fault, and its field or cell.
    """
    return (entry.document for entry in parse_boards(data, game))


def parse_boards(data: bytes, game: str | None = None) -> Iterator[ParsedBoard]:
    hint, cursor, count = None if game is None else game_named(game), Cursor(data), 0
    with cursor.blaming_its_line():
        while cursor.place < len(cursor.text):
            for entry in (_from_json if json_ahead(cursor) else _from_text)(cursor, hint):
                count += 1
                yield entry
    if not count:
        raise InputError(
            "The input holds no board: expected a grid, JSON, a puzz.link address or a Tatham id."
        )


def _from_json(cursor: Cursor, hint: Game | None) -> Iterator[ParsedBoard]:
    for document in json_documents(cursor):
        if hint and isinstance(document, dict):
            document.setdefault("game", hint.name)
        if not has_nothing_to_solve(document):
            validate_board(document)
        yield ParsedBoard(document, document)


def _from_text(cursor: Cursor, hint: Game | None) -> Iterator[ParsedBoard]:
    for game, (grid, clues, caveat) in text_boards(cursor, hint):
        labelled = {"game": game, "rows": grid.rows, "cols": grid.cols, "clues": clues}
        yield ParsedBoard(normalise_board(labelled), labelled, caveat)
