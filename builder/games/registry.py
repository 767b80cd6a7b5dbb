"""Finds a game's record by its name: one of our folders, or another package's entry point."""

from collections.abc import Iterable
from datetime import date
from functools import cache
from importlib import import_module

from builder.core.board import LEVELS, WRITTEN, Board, Recipe
from builder.core.errors import InputError, known_name, quoted, suggest
from builder.core.seeds import MAX_SEED
from builder.games import plugins
from builder.games.first_release import DEFAULT_GAMES
from builder.games.record import Game, Version

# Each is a package here with a `GAME`. Sites show their games in this order.
BUILT_IN = (*DEFAULT_GAMES, "sudoku")


def game_names() -> tuple[str, ...]:
    """Every game that is installed, whether or not it will load."""
    return in_order({*BUILT_IN, *plugins.offered()})


def in_order(names: Iterable[str]) -> tuple[str, ...]:
    """Ours, then the others by name, so that no order depends on what else is installed."""
    chosen = set(names)
    return (*(name for name in BUILT_IN if name in chosen), *sorted(chosen - set(BUILT_IN)))


@cache
def game_named(typed: str) -> Game:
    """In any case. Imported on demand, so that a site runs no game's code but its own."""
    name = typed.strip().lower()
    if name in BUILT_IN:
        game: Game = import_module(f"builder.games.{name}").GAME
        return game
    if name in plugins.offered():
        # In release 1.1.0 a game declared no score, and any that it gave was QUARC's.
        return plugins.load(name, default_score=game_named("quarc").score)
    raise InputError(
        f"Unknown game {quoted(typed)}: {suggest(name, game_names())} "
        "A game from another package must be installed first."
    )


def version_of(board: Board) -> Version:
    return game_named(board.game).version(board.version)


def level_named(typed: str) -> str:
    """The name of a level typed in any case."""
    return known_name(typed, LEVELS, "level")


def make_board(recipe: Recipe, day: date | None = None) -> Board:
    """Run a recipe's generator. `day` only labels the board."""
    game = game_named(recipe.game)
    if recipe.version == WRITTEN:
        raise InputError("That was a written board, and no pin in the config has it any more.")
    generate = game.version(recipe.version).generate
    if not 0 <= recipe.seed <= MAX_SEED:
        raise InputError(f"Seed {recipe.seed} is out of range: use 0 to {MAX_SEED}.")
    level = level_named(recipe.level or "") if game.has_levels else None
    draft = generate(recipe.seed, level)
    return Board(game.name, recipe.version, recipe.seed, level, day, **vars(draft))
