"""The registry of games. Each is a package here whose `GENERATORS` maps versions to functions."""

from collections.abc import Callable
from datetime import date
from importlib import import_module

from builder.core.board import LEVELS, Board, Draft, Recipe
from builder.core.errors import InputError, suggest
from builder.core.seeds import MAX_SEED

# A game's place in this list fixes its featured days and its levels, for ever.
GRID_GAMES = ("trace", "zip", "patches", "queens", "tally", "streak", "ripple")
GAMES = (*GRID_GAMES, "quarc")

# Called with a seed and a level, or with a seed alone for a game without levels.
Generator = Callable[..., Draft]


def game_named(typed: str) -> str:
    """The registry's name for a game typed in any case."""
    name = typed.strip().lower()
    if name not in GAMES:
        raise InputError(f"Unknown game '{typed}': {suggest(name, GAMES)}")
    return name


def level_named(typed: str) -> str:
    """The name of a level typed in any case."""
    name = typed.strip().lower()
    if name not in LEVELS:
        raise InputError(f"Unknown level '{typed}': {suggest(name, LEVELS)}")
    return name


def generators(game: str) -> dict[int, Generator]:
    """Every version of a game. Imported on demand, so one board loads one game."""
    versions: dict[int, Generator] = import_module(f"{__name__}.{game_named(game)}").GENERATORS
    return versions


def generator(game: str, version: int) -> Generator:
    known = generators(game)
    if version not in known:
        raise InputError(
            f"{game} has no generator version {version}: use {', '.join(map(str, known))}, "
            "or upgrade Dayboard."
        )
    return known[version]


def make_board(recipe: Recipe, day: date | None = None) -> Board:
    """Run a recipe's generator. `day` only labels the board."""
    game = game_named(recipe.game)
    generate = generator(game, recipe.version)
    if not 0 <= recipe.seed <= MAX_SEED:
        raise InputError(f"Seed {recipe.seed} is out of range: use 0 to {MAX_SEED}.")
    level = level_named(recipe.level or "") if game in GRID_GAMES else None
    draft = generate(recipe.seed, level) if level else generate(recipe.seed)
    return Board(game, recipe.version, recipe.seed, level, day, **vars(draft))
