"""The config's `[[schedule]]` and `[[versions]]`: which games, levels and generators run when."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Annotated, TypeVar

from pydantic import BeforeValidator, Field, PlainValidator

from builder.config.dates import WEEKDAYS, find_name
from builder.config.field_types import ConfigDate, ConfigTable, GameName, Number
from builder.config.values import parse_games_in_order
from builder.core.errors import InputError, quoted, suggest
from builder.games.registry import game_named, game_names, level_named
from builder.schedule import OPEN_WEEK, Period, Week

WEEKDAY_KEYS = [name[:3].lower() for name in WEEKDAYS]

Value = TypeVar("Value")


def _parse_weekday(typed: str) -> int:
    """A weekday's number, counting Monday as 0. The name may be cut to three letters or more."""
    word = typed.strip().lower()
    if place := find_name(WEEKDAYS, word):
        return place - 1
    mend = suggest(word, WEEKDAY_KEYS)
    if word in game_names():
        mend = "a game's own levels go in game_levels."
    elif word.startswith("week"):
        mend = "give each day a key of its own, such as sat and sun."
    raise InputError(f"{quoted(typed)} is not a weekday: {mend}")


def _by_weekday(table: Mapping[str, Value]) -> list[Value | None]:
    week: dict[int, Value] = {}
    for key, value in table.items():
        if (weekday := _parse_weekday(key)) in week:
            raise InputError(f"{WEEKDAYS[weekday]} is given twice: remove one.")
        week[weekday] = value
    return list(map(week.get, range(len(WEEKDAYS))))


def _week_validator(parse_name: Callable[[str], str], example: str) -> PlainValidator:
    """Accepts one name for the whole week, or a table of names by weekday."""

    def read(typed: object) -> Week:
        table = dict.fromkeys(WEEKDAY_KEYS, typed) if isinstance(typed, str) else typed
        if not isinstance(table, dict) or not all(isinstance(v, str) for v in table.values()):
            raise InputError(
                f'write one name in quotes, or a table such as {{ mon = "{example}" }}.'
            )
        return tuple(_by_weekday({key: parse_name(name) for key, name in table.items()}))

    return PlainValidator(read)


def _parse_lineup(typed: object) -> tuple[str, ...]:
    if isinstance(typed, str | list) and all(isinstance(name, str) for name in typed):
        return parse_games_in_order(typed)
    raise InputError("list the games' names, each in quotes.")


def _parse_lineups(typed: object) -> tuple[tuple[str, ...], ...]:
    """One list for the whole week, or a table of lists by weekday."""
    table = typed if isinstance(typed, dict) else dict.fromkeys(WEEKDAY_KEYS, typed)
    lineups = _by_weekday({key: _parse_lineup(games) for key, games in table.items()})
    return tuple(games or () for games in lineups)


_Featured = Annotated[Week, _week_validator(lambda typed: game_named(typed).name, "<game>")]
_Levels = Annotated[Week, _week_validator(level_named, "easy")]


def _check_game_levels(typed: object) -> object:
    if not isinstance(typed, dict):
        raise InputError('write a table by game, such as { <game> = "easy" }.')
    by_game = {}
    for name, levels in typed.items():
        game = game_named(name)
        if not game.has_levels:
            raise InputError(f"{game.name} has no levels. Remove it.")
        if game.name in by_game:
            raise InputError(f"{game.name} is given twice: remove one.")
        by_game[game.name] = levels
    return by_game


class PeriodTable(ConfigTable):
    start: ConfigDate = Field(alias="from")
    games: Annotated[tuple[tuple[str, ...], ...], PlainValidator(_parse_lineups)] = ((),)
    featured: _Featured = OPEN_WEEK
    levels: _Levels = OPEN_WEEK
    game_levels: Annotated[dict[str, _Levels], BeforeValidator(_check_game_levels)] = {}

    def to_period(self) -> Period:
        is_one_list = len(set(self.games)) == 1
        games, by_weekday = (self.games[0], ()) if is_one_list else ((), self.games)
        game_levels = dict(sorted(self.game_levels.items()))
        return Period(self.start, games, self.featured, self.levels, by_weekday, game_levels)


class VersionTable(ConfigTable):
    date: ConfigDate
    game: GameName
    version: Number = Field(ge=2)


def read_periods(tables: Sequence[PeriodTable], games: Sequence[str]) -> tuple[Period, ...]:
    periods: dict[date, Period] = {}
    for number, table in enumerate(tables, 1):
        if table.start in periods:
            raise InputError(
                f"schedule[{number}].from: another entry also starts on {table.start}. "
                "Join the two, or change one's date."
            )
        periods[table.start] = table.to_period()
        _check_featured(periods[table.start], games, f"schedule[{number}].featured")
    return tuple(periods[start] for start in sorted(periods))


def _check_featured(period: Period, site_games: Sequence[str], key: str) -> None:
    """One name for the whole week means the days on which that game runs."""
    running = [period.games_on(weekday) or site_games for weekday in range(len(WEEKDAYS))]
    absent = [day for day, game in enumerate(period.featured) if game not in (None, *running[day])]
    if absent and (len(set(period.featured)) > 1 or len(absent) == len(WEEKDAYS)):
        day = absent[0]
        when = f"on {WEEKDAYS[day]}s " if period.weekday_games else ""
        raise InputError(
            f"{key}: {period.featured[day]} does not run {when}from {period.start}. "
            f"Add it to that entry's games, or feature one of {', '.join(running[day])}."
        )


def read_versions(tables: Sequence[VersionTable]) -> dict[str, dict[int, date]]:
    versions: dict[str, dict[int, date]] = {}
    for start in sorted(tables, key=lambda start: (start.game, start.version)):
        game_named(start.game).version(start.version)
        earlier = versions.setdefault(start.game, {})
        if start.version in earlier or any(day >= start.date for day in earlier.values()):
            raise InputError(
                f"{start.game} version {start.version} cannot start on {start.date}: "
                "list each version once, and start it after the one before."
            )
        earlier[start.version] = start.date
    return versions
