"""The game ids of Simon Tatham's Portable Puzzle Collection."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import groupby
from string import ascii_lowercase
from typing import NamedTuple
from urllib.parse import unquote

from builder.core.board import Board
from builder.core.errors import InputError
from builder.core.grid import Grid
from builder.notation.sketch import Sketch

DAMAGED = "the id does not describe a board of its size: copy it again, whole."

# The web version's address names the puzzle, and so does the Android version's prefix.
_ID = re.compile(
    r"(?:https?://[\w.~%/-]*/([a-z]+)\.html#|([A-Za-z]+):)?"
    r"(\d{1,4})(?:x(\d{1,4})|(?=j))(?!\d)([a-z0-9.]*)([:#]|%3[Aa]|%23)(\S*)",
    re.ASCII,
)
_NUMBER = re.compile(r"([a-z])|(\d{1,4})(?!\d)|_", re.ASCII)


class GameId(NamedTuple):
    # Empty unless the id came with its puzzle's name.
    puzzle: str
    width: int
    height: int
    # The parameters after the size, such as a variant's letter.
    options: str
    description: str


@dataclass(frozen=True, kw_only=True)
class Tatham:
    """A game as the collection has it."""

    # The puzzle's names there, in lower case.
    puzzles: tuple[str, ...]
    # Whether an id is plainly this puzzle's. Several puzzles write theirs alike.
    suits: Callable[[GameId], bool]
    read: Callable[[GameId], Sketch]
    write: Callable[[Board], str]


def id_in(text: str) -> GameId | None:
    found = _ID.fullmatch(text)
    if not found:
        return None
    page, prefix, width, height, options, divider, description = found.groups()
    if unquote(divider) == "#":
        raise InputError(
            "that is a random seed, which only its own program can turn into a board: copy the "
            "game id, from Game > Specific."
        )
    puzzle = (page or prefix or "").lower()
    return GameId(puzzle, int(width), int(height or 1), options, unquote(description))


def numbers_in(description: str, size: int) -> dict[int, int] | None:
    """By cell, where a to z skip 1 to 26 cells. None unless they fill a grid of this size."""
    numbers, cell, place = {}, 0, 0
    while cell <= size and (found := _NUMBER.match(description, place)):
        place = found.end()
        if found[1]:
            cell += ascii_lowercase.index(found[1]) + 1
        elif found[2]:
            numbers[cell] = int(found[2])
            cell += 1
    return numbers if (cell, place) == (size, len(description)) else None


def write_numbers(grid: Grid, numbers: Mapping[int, int]) -> str:
    parts = []
    for filled, run in groupby(range(grid.size), numbers.__contains__):
        if filled:
            parts.append("_".join(str(numbers[cell]) for cell in run))
        else:
            whole, rest = divmod(len(list(run)), len(ascii_lowercase))
            parts.append("z" * whole + (ascii_lowercase[rest - 1] if rest else ""))
    return "".join(parts)
