"""The config's `[[pins]]`: a seed, a level or a written board in place of a day's own."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from builder.config.field_types import (
    ConfigDate,
    ConfigTable,
    GameName,
    Number,
    OneLineText,
    TextByLanguage,
    project_path,
)
from builder.config.languages import pick_translation
from builder.config.proofs import proved_board
from builder.core.board import Board
from builder.core.errors import InputError, errors_in, quoted
from builder.core.files import read_file
from builder.core.seeds import MAX_SEED
from builder.games.registry import game_named, level_named
from builder.schedule import Schedule

MAX_BOARD_BYTES = 1_000_000


class PinTable(ConfigTable):
    date: ConfigDate
    game: GameName
    seed: Number | None = Field(default=None, ge=0, le=MAX_SEED)
    level: Annotated[str, AfterValidator(level_named)] | None = None
    board: str | None = None
    title: TextByLanguage = {}
    author: OneLineText | None = None
    colours: dict[str, str] | None = None


def pin_files(pins: Sequence[PinTable], project: Path) -> list[Path]:
    return [project_path(project, pin.board) for pin in pins if pin.board]


def with_pins(
    schedule: Schedule,
    pins: Sequence[PinTable],
    languages: Sequence[str],
    project: Path,
    cache: Path | None,
) -> Schedule:
    seeds: dict[date, dict[str, int]] = {}
    levels: dict[date, dict[str, str]] = {}
    written: dict[date, dict[str, Board]] = {}
    taken: dict[tuple[date, str], PinTable] = {}
    for number, pin in sorted(enumerate(pins, 1), key=lambda each: (each[1].date, each[1].game)):
        key = f"pins[{number}]"
        if taken.setdefault((pin.date, pin.game), pin) != pin:
            raise InputError(
                f"{key}: {pin.game} is pinned twice on {pin.date}: remove one of the pins."
            )
        check_pin(pin, key, schedule)
        if pin.seed is not None:
            seeds.setdefault(pin.date, {})[pin.game] = pin.seed
        if pin.level:
            levels.setdefault(pin.date, {})[pin.game] = pin.level
        if pin.board:
            board = _read_written_board(pin, key, project_path(project, pin.board), cache)
            written.setdefault(pin.date, {})[pin.game] = _with_titles(board, pin, languages)
    return replace(schedule, pins=seeds, pinned_levels=levels, written=written)


def check_pin(pin: PinTable, key: str, schedule: Schedule) -> None:
    if pin.level and not game_named(pin.game).has_levels:
        raise InputError(f"{key}.level: {pin.game} has no levels. Remove it.")
    if not pin.board:
        if pin.seed is None and not pin.level:
            raise InputError(f"{key}.seed is missing: add it, or a level, or a board's file.")
        for name in ("title", "author", "colours"):
            if getattr(pin, name):
                raise InputError(f'{key}.{name} goes with a written board: add board = "<file>".')
        return
    if pin.seed is not None:
        raise InputError(f"{key} has both a seed and a board: remove one.")
    if pin.level:
        raise InputError(f"{key}.level: a written board is graded by the build. Remove it.")
    if pin.game not in schedule.games_on(pin.date):
        raise InputError(
            f"{key}.game: {pin.game} does not run on {pin.date}, so no one would see that board. "
            "Choose another date, or add the game to that day's games."
        )


def _read_written_board(pin: PinTable, key: str, path: Path, cache: Path | None) -> Board:
    try:
        data = read_file(path, MAX_BOARD_BYTES, "board")
    except InputError as error:
        raise InputError(
            f"{key}.board: {error} If the file is lost and its day is published, save "
            f"{pin.date}/{pin.game}/board.json from the live site and pin that. "
            "It is the same board."
        ) from error
    with errors_in(f"{key}.board: {quoted(path)}"):
        board = proved_board(data, pin.game, pin.colours, cache)
    return replace(board, day=pin.date, author=pin.author)


def _with_titles(board: Board, pin: PinTable, languages: Sequence[str]) -> Board:
    titles = {tag: pick_translation(pin.title, tag) for tag in languages if pin.title}
    first = titles.get(languages[0])
    others = {tag: title for tag, title in titles.items() if title != first}
    return replace(board, title=first, titles=others or None)
