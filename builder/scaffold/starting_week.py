"""A new site's levels: a week that climbs gently, with an easy board each day."""

from collections.abc import Sequence
from statistics import mode
from typing import NamedTuple

from builder.config.schedule import WEEKDAY_KEYS
from builder.games.registry import game_named

# From Monday, in eighths of the games that have levels. The other boards are medium.
_EASY_EIGHTHS = (8, 6, 4, 3, 2, 1, 1)
_HARD_EIGHTHS = (0, 0, 0, 0, 0, 1, 2)
# How far the easy boards move along the games each day, so that they fall to different games.
_DAILY_SHIFT = 3


class StartingWeek(NamedTuple):
    """As a `[[schedule]]` entry has it: a level for each weekday, and each game's exceptions."""

    levels: dict[str, str]
    game_levels: dict[str, dict[str, str]]


def starting_week(games: Sequence[str]) -> StartingWeek:
    graded = [game for game in games if game_named(game).has_levels]
    week = StartingWeek({}, {game: {} for game in graded})
    for place, weekday in enumerate(WEEKDAY_KEYS):
        easy = max(1, len(graded) * _EASY_EIGHTHS[place] // 8)
        hard = len(graded) * _HARD_EIGHTHS[place] // 8
        levels = ["easy"] * easy + ["medium"] * (len(graded) - easy - hard) + ["hard"] * hard
        week.levels[weekday] = mode(levels)
        for turn, level in enumerate(levels, place * _DAILY_SHIFT):
            if level != week.levels[weekday]:
                week.game_levels[graded[turn % len(graded)]][weekday] = level
    return week
