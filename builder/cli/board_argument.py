"""From what was typed after `board` or `solve` to the boards that it names."""

import os
import re
import sys
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from builder.cli import options
from builder.cli.streams import say
from builder.core.errors import InputError, excerpt, quoted

if TYPE_CHECKING:
    from builder.config.settings import Settings
    from builder.core.board import Board

Game = Annotated[
    str | None,
    typer.Option("--game", metavar="GAME", help="A written board's game, if it does not say."),
]
Colours = Annotated[
    str | None,
    typer.Option(metavar="A=green,B=red", help="Colours for a written board's regions."),
]

# What ends like a file's name, and does not start like a link.
_FILE_NAME = re.compile(r"(?![a-z]+://)[^?]*\.(?!html$)[a-z]{2,5}", re.I)


class BoardFlags(NamedTuple):
    """The flags of `board` that bear on which board it is."""

    day: str | None
    seed: int | None
    level: str | None
    game: str | None
    colours: str | None
    solution: bool


def named_board(named: str, settings: "Settings", now: date, choices: BoardFlags) -> "Board":
    from builder import links
    from builder.games.registry import level_named

    day, seed, level = choices.day, choices.seed, choices.level
    schedule, slugs = settings.schedule, settings.games_by_slug
    named = slugs.get(named.strip().lower(), named)
    is_written = _is_written(named)
    if not is_written and (choices.game, choices.colours) != (None, None):
        raise InputError(
            f"--game and --colours are for a written board, and {quoted(named)} is no file."
        )
    if not is_written and (named.strip().isalpha() or not named.strip()):
        # A seed with no --date gives a board of no day.
        dated = now if seed is None else None
        if day is not None:
            dated = options.day_from(day, now)
        level = None if level is None else level_named(level)
        found = links.varied_board(schedule, named, dated, seed=seed, level=level)
        if dated and schedule.is_day_off(dated, found.game):
            say(f"Note: {found.game} does not run on {dated}, so that board is not on the site.")
        return found
    if (day, seed, level) != (None, None, None):
        raise InputError(
            f"{quoted(named)} names its board already: leave out --date, --seed and --level."
        )
    if is_written:
        return _written_board(named, choices)
    if "/" in named:
        return links.board_from_link(named, schedule, slugs)
    return links.board_from_id(named, schedule)


def contents_of(named: str) -> bytes:
    """A file's, or standard input's for `-`. A board on one line stands for itself."""
    from builder.core.files import refuse_lfs_pointer
    from builder.solve.cursor import LARGEST_FILE

    if not os.path.lexists(named) and _is_a_board_itself(named):
        return os.fsencode(named)
    try:
        with sys.stdin.buffer if named == "-" else Path(named).open("rb") as source:
            return refuse_lfs_pointer(Path(named), source.read(LARGEST_FILE + 1))
    except OSError as error:
        raise InputError(
            f"Cannot read {quoted(named)}: {error.strerror}. Check the path."
        ) from error


def _is_written(named: str) -> bool:
    from builder.games.registry import game_names

    # A file that `-o` once named after its game must not hide the game.
    if named.strip().lower() in game_names():
        return False
    is_file = named == "-" or os.path.lexists(named) or _FILE_NAME.fullmatch(named)
    return bool(is_file) or _is_a_board_itself(named)


def _is_a_board_itself(named: str) -> bool:
    """Whether it is a puzz.link address or a Tatham id, sound or not."""
    from builder.solve.one_line_formats import read_line

    try:
        return read_line(named.strip(), None) is not None
    except InputError:
        return True


def _written_board(named: str, choices: BoardFlags) -> "Board":
    from builder.solve.written_boards import examine_board

    found = examine_board(contents_of(named), choices.game, colours_from(choices.colours))
    if choices.solution and not found.board.solution:
        raise InputError(f"{' '.join(found.faults)} Draw it without --solution.")
    for note in (*found.notes, *found.faults):
        say(f"Note: {note}")
    return found.board


def colours_from(typed: str | None) -> dict[str, str]:
    pairs = [pair.rpartition("=") for pair in (typed or "").split(",") if pair.strip()]
    if not all(label.strip() and colour.strip() for label, _, colour in pairs):
        raise InputError(
            f"--colours {excerpt(typed)} is not understood: write it as A=green,B=#c0392b."
        )
    return {label.strip(): colour.strip() for label, _, colour in pairs}
