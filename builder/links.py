"""From what a player can send in, a board id or a share link, back to the board they saw."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from urllib.parse import parse_qsl, urlsplit

from builder.config.dates import parse_day
from builder.config.values import MAX_URL, strip_within_limit
from builder.core.board import LEVELS, WRITTEN, Board, Recipe
from builder.core.errors import InputError, excerpt, quoted
from builder.games.registry import game_named, game_names
from builder.schedule import Schedule, level_on

DEFAULT_LEVEL = "medium"

_ID = re.compile(r"([a-z]+)-v(\d{1,4})-(\d{1,2}x\d{1,2})-([0-9a-z]{1,7})-(\d{1,9})")
_BOARD_PATH = re.compile(r"(?:^|/)(\d{4}-\d\d-\d\d)(?:/([A-Za-z0-9-]+))?/?(?:index\.html)?$")


def varied_board(
    schedule: Schedule,
    game: str,
    day: date | None,
    *,
    seed: int | None = None,
    level: str | None = None,
    version: int | None = None,
) -> Board:
    """The day's board with any part of its recipe replaced. Without a day, a seed is needed."""
    if day is None and seed is None:
        raise InputError("That names no board: give a date or a seed.")
    recipe = schedule.recipe(day, game) if day else Recipe(game, 1, 0, DEFAULT_LEVEL)
    # A written board has no other seed or level, so those vary what the day would have had.
    if day and version != WRITTEN and (seed, level, version) != (None, None, None):
        recipe = schedule.generated(day, game)
    return schedule.board_of(_varied(recipe, seed, level, version), day)


def _varied(recipe: Recipe, seed: int | None, level: str | None, version: int | None) -> Recipe:
    return Recipe(
        recipe.game,
        recipe.version if version is None else version,
        recipe.seed if seed is None else seed,
        recipe.level if level is None else level,
    )


def board_from_id(typed: str, schedule: Schedule | None = None) -> Board:
    """An id does not name its level, but no two levels give one seed the same id.

    A written board is found only in the schedule that pins it.
    """
    find = (schedule or Schedule()).board_of
    wanted = typed.strip().lower()
    found = _ID.fullmatch(wanted)
    if not found:
        raise InputError(
            f"{quoted(typed)} is not a board id: one looks like <game>-v1-8x8-1vpmlch-4."
        )
    game, version, size, seed, _ = found.groups()
    same_size = []
    for level in LEVELS if game_named(game).has_levels else (None,):
        board = find(Recipe(game, int(version), int(seed, 36), level))
        if board.id == wanted:
            return board
        if size == f"{board.rows}x{board.cols}":
            same_size.append(quoted(board.id))
    if same_size:
        raise InputError(
            f"No board has the id {quoted(typed)}: did you mean {' or '.join(same_size)}?"
        )
    raise InputError(
        f"No board has the id {quoted(typed)}: {game} is never {excerpt(size)}. Check the id."
    )


def board_from_link(link: str, schedule: Schedule, slugs: Mapping[str, str] | None = None) -> Board:
    """A day's own link gives its featured board. `slugs` maps each slug to its game."""
    link = strip_within_limit(link, MAX_URL, "a link")
    try:
        url = urlsplit(link)
    except ValueError as error:
        raise InputError(f"{quoted(link)} is not a link: copy it again, whole.") from error
    query = dict(parse_qsl(url.query.replace("&amp;", "&")))
    in_path = _BOARD_PATH.search(url.path)
    typed_day = in_path[1] if in_path else query.get("date")
    day = parse_day(typed_day) if typed_day else None
    game = (in_path[2] or schedule.featured(day)) if in_path and day else query.get("game")
    if not game:
        raise InputError(f"{quoted(link)} names no board: use a link like .../2026-10-14/<game>/")
    seed = _number(query, "s", r"[0-9a-zA-Z]{1,7}", 36)
    version = _number(query, "v", r"[0-9]{1,4}", 10)
    game = (slugs or {}).get(game.lower(), game)
    if day and game.lower() not in game_names():
        # The config no longer has that slug, but the seed may show which game it was.
        game = next(
            (g for g in schedule.games_on(day) if schedule.recipe(day, g).seed == seed), game
        )
    if not (in_path and day):
        return varied_board(
            schedule, game, day, seed=seed, level=query.get("level"), version=version
        )
    own = schedule.recipe(day, game)
    linked = _varied(own, seed, None, version)
    # A share link has its level's first letter. One without is from when levels only rotated.
    level = next((level for level in LEVELS if level[0] == query.get("l")), None)
    level = level or (own.level if linked == own else level_on(day, game))
    return schedule.board_of(replace(linked, level=level), day)


def _number(query: dict[str, str], key: str, pattern: str, base: int) -> int | None:
    if key not in query:
        return None
    if not re.fullmatch(pattern, query[key]):
        raise InputError(
            f"The link's {key}={excerpt(query[key])} is damaged: copy the link again, whole."
        )
    return int(query[key], base)
