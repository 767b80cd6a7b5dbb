"""From a date to its games, and to the recipe or the written board of each."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from builder.core.board import LEVELS, WRITTEN, Board, Recipe
from builder.core.seeds import fnv1a
from builder.games.first_release import DEFAULT_GAMES, ROTATION
from builder.games.registry import game_named, make_board

FIRST_DAY = date(1970, 1, 1)
LAST_DAY = date(9999, 12, 31)
LAUNCH_DAY = date(2026, 1, 1)
DEFAULT_NAMESPACE = "puzji-daily"


def day_index(day: date) -> int:
    """Whole days since 2026-01-01; negative before it."""
    return (day - LAUNCH_DAY).days


def challenge_number(day: date, first: date = LAUNCH_DAY) -> int | None:
    """The number that pages show; days before No. 1 have none."""
    return (day - first).days + 1 if day >= first else None


def days_between(first: date, last: date) -> Iterator[date]:
    """Both ends included. Counts ordinals, because the day after 9999-12-31 is no `date`."""
    return map(date.fromordinal, range(first.toordinal(), last.toordinal() + 1))


def level_on(day: date, game: str) -> str | None:
    """The level by rotation alone. A game outside the rotation takes the place after its last."""
    if not game_named(game).has_levels:
        return None
    place = ROTATION.index(game) if game in ROTATION else len(ROTATION)
    return LEVELS[(day_index(day) + place) % len(LEVELS)]


# From Monday. None leaves that weekday to the rotation.
Week = tuple[str | None, ...]
OPEN_WEEK: Week = (None,) * 7


@dataclass(frozen=True)
class Period:
    """What holds from a day until the next period starts."""

    start: date
    # In the order shown. Empty for the site's own.
    games: tuple[str, ...] = ()
    featured: Week = OPEN_WEEK
    levels: Week = OPEN_WEEK
    # From Monday, the games of the weekdays that have their own. Empty if none has.
    weekday_games: tuple[tuple[str, ...], ...] = ()
    # By game. These win over `levels`.
    game_levels: Mapping[str, Week] = field(default_factory=dict)

    def games_on(self, weekday: int) -> tuple[str, ...]:
        """Empty for the site's own."""
        return (self.weekday_games[weekday] if self.weekday_games else ()) or self.games

    def level_on(self, weekday: int, game: str) -> str | None:
        return self.game_levels.get(game, OPEN_WEEK)[weekday] or self.levels[weekday]


@dataclass(frozen=True)
class Schedule:
    """A site's choices that decide which board falls on which day."""

    namespace: str = DEFAULT_NAMESPACE
    games: tuple[str, ...] = DEFAULT_GAMES
    # game -> version -> the day it starts. Version 1 needs no entry.
    versions: Mapping[str, Mapping[int, date]] = field(default_factory=dict)
    # day -> game -> the seed that replaces the day's own.
    pins: Mapping[date, Mapping[str, int]] = field(default_factory=dict)
    # The day that is No. 1.
    numbered_from: date = LAUNCH_DAY
    # The earliest first.
    periods: tuple[Period, ...] = ()
    # day -> game -> the level, or the whole board, that replaces the day's own.
    pinned_levels: Mapping[date, Mapping[str, str]] = field(default_factory=dict)
    written: Mapping[date, Mapping[str, Board]] = field(default_factory=dict)

    @property
    def pinned_days(self) -> set[date]:
        return {*self.pins, *self.pinned_levels, *self.written}

    def period_on(self, day: date) -> Period:
        begun = bisect_right(self.periods, day, key=lambda period: period.start)
        return self.periods[begun - 1] if begun else Period(FIRST_DAY)

    def games_on(self, day: date) -> tuple[str, ...]:
        return self.period_on(day).games_on(day.weekday()) or self.games

    def games_from(self, first: date = FIRST_DAY) -> tuple[str, ...]:
        """All that run on that day or later, in the order of their first showing."""
        periods = (self.period_on(first), *(each for each in self.periods if each.start > first))
        lineups = (each.games_on(weekday) or self.games for each in periods for weekday in range(7))
        return tuple(dict.fromkeys(game for lineup in lineups for game in lineup))

    def with_only(self, games: tuple[str, ...]) -> "Schedule":
        """A period keeps those of its games that are named. If none is, it takes them all.

        Naming no game changes nothing.
        """
        if not games:
            return self

        def narrow(listed: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(game for game in listed if game in games)

        periods = (
            replace(
                period,
                games=narrow(period.games),
                weekday_games=tuple(map(narrow, period.weekday_games)),
            )
            for period in self.periods
        )
        return replace(self, games=games, periods=tuple(periods))

    def is_day_off(self, day: date, game: str) -> bool:
        """Whether the game runs on other weekdays of that day's period, but not on this one."""
        period = self.period_on(day)
        week = (period.games_on(weekday) or self.games for weekday in range(7))
        return game not in self.games_on(day) and any(game in games for games in week)

    def featured(self, day: date) -> str:
        """The period's choice; or each of its games in turn; or the rotation's next that runs."""
        period = self.period_on(day)
        if (chosen := period.featured[day.weekday()]) and chosen in self.games_on(day):
            return chosen
        if games := period.games_on(day.weekday()):
            # A weekday's own games take turns week by week.
            turn = (day - period.start).days // (1 if games == period.games else 7)
            return games[turn % len(games)]
        start = day_index(day) % len(ROTATION)
        rotation = ROTATION[start:] + ROTATION[:start]
        return next((game for game in rotation if game in self.games), self.games[0])

    def lineup(self, day: date) -> list[str]:
        """The day's games, the featured one first."""
        featured = self.featured(day)
        return [featured, *(game for game in self.games_on(day) if game != featured)]

    def previous_day(self, day: date, game: str) -> date | None:
        """When the game last ran, within a year. If it does not run on `day`, the day before."""
        is_run = game in self.games_on(day)
        days = (day - timedelta(back) for back in range(1, min((day - FIRST_DAY).days, 366) + 1))
        return next((each for each in days if not is_run or game in self.games_on(each)), None)

    def version_on(self, day: date, game: str) -> int:
        starts = self.versions.get(game, {})
        return max((version for version, start in starts.items() if start <= day), default=1)

    def key(self, day: date, game: str) -> str:
        return f"{self.namespace}:v{self.version_on(day, game)}:{day.isoformat()}:{game}"

    def seed_on(self, day: date, game: str) -> int:
        pinned = self.pins.get(day, {}).get(game)
        if pinned is not None:
            return pinned
        hashed = game_named(game).seeding == "hash"
        return fnv1a(self.key(day, game)) if hashed else (day - FIRST_DAY).days

    def level_on(self, day: date, game: str) -> str | None:
        if not game_named(game).has_levels:
            return None
        pinned = self.pinned_levels.get(day, {}).get(game)
        return pinned or self.period_on(day).level_on(day.weekday(), game) or level_on(day, game)

    def generated(self, day: date, game: str) -> Recipe:
        """The day's recipe, were no written board pinned."""
        game = game_named(game).name
        version, seed = self.version_on(day, game), self.seed_on(day, game)
        return Recipe(game, version, seed, self.level_on(day, game))

    def written_on(self, day: date, game: str) -> Board | None:
        return self.written.get(day, {}).get(game_named(game).name)

    def recipe(self, day: date, game: str) -> Recipe:
        if board := self.written_on(day, game):
            return Recipe(board.game, WRITTEN, board.seed, board.level)
        return self.generated(day, game)

    def board(self, day: date, game: str) -> Board:
        return self.written_on(day, game) or make_board(self.generated(day, game), day)

    def board_of(self, recipe: Recipe, day: date | None = None) -> Board:
        """Any recipe's board. A written one is found on whatever day it is now pinned to."""
        if recipe.version == WRITTEN:
            for each in sorted(self.written, key=lambda each: each != day):
                board = self.written_on(each, recipe.game)
                if board and board.seed == recipe.seed:
                    return replace(board, day=day or each)
        return make_board(recipe, day)
