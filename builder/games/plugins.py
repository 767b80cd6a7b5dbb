"""Games from other packages. None is imported until something asks for it by name."""

import json
import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from builder.core.errors import InputError, quoted
from builder.draw.icons import ICON_ROLES
from builder.draw.scene import PIECE_COLOURS, Scene
from builder.games.record import COMMON_MEASURES, NAME_PATTERN, Game, Score, Version

GROUP = "dayboard.games"
_HEX_COLOUR = "#[0-9a-fA-F]{6}"
# A score is kept beside these fields of results and friends, and said beside these arguments.
_TAKEN_NAMES = """added begun count date format friend game hints id level mode moves name own par
    place proved seconds seed time version zone""".split()  # noqa: SIM905


@cache
def offered() -> dict[str, list[EntryPoint]]:
    """The entry points that claim each name."""
    claims: dict[str, list[EntryPoint]] = {}
    for entry in entry_points(group=GROUP):
        claims.setdefault(entry.name.lower(), []).append(entry)
    return claims


def load(name: str, default_score: Score | None) -> Game:
    entry, *rivals = offered()[name]
    if rivals:
        raise InputError(_contested(name))
    blame = f"The game {quoted(name)} from the package {_package(entry)}"
    try:
        game = entry.load()
        if isinstance(game, Game) and not game.score:
            game = replace(game, score=default_score)
        fault = next(_faults(name, game), None)
    except (Exception, SystemExit) as error:  # Another package's code can fail in any way.
        raise InputError(
            f"{blame} failed to load: {type(error).__name__}: {error}. Mend or upgrade that "
            "package, or leave the game out."
        ) from error
    if fault:
        raise InputError(f"{blame} cannot be used: {fault}.")
    assert isinstance(game, Game)
    return game


def name_clashes(built_in: Collection[str]) -> Iterator[str]:
    """Only warnings, since a clash harms no site that does not use the game."""
    for name, entries in sorted(offered().items()):
        if name in built_in:
            for entry in entries:
                yield (
                    f"The package {_package(entry)} offers a game named {quoted(name)}, which "
                    "Dayboard already has, so that game is not used. The package must rename it."
                )
        elif len(entries) > 1:
            yield _contested(name)


def _contested(name: str) -> str:
    packages = " and ".join(sorted(map(_package, offered()[name])))
    return f"The packages {packages} each offer a game named {quoted(name)}: uninstall all but one."


def _package(entry: EntryPoint) -> str:
    return entry.dist.name if entry.dist else entry.module


def _faults(name: str, game: object) -> Iterator[str]:
    if not isinstance(game, Game):
        yield f"its entry point must give a builder.kit.Game, not {type(game).__name__}"
        return
    if game.name != name:
        yield f"its record is named {quoted(game.name)}, and must have the name of its entry point"
    if not re.fullmatch(NAME_PATTERN, name):
        yield "a game's name must be 1 to 20 letters from a to z"
    if not _is_colour(game.colour):
        yield f"its colour must be 0 to {PIECE_COLOURS - 1}, or a table of #rrggbb by theme"
    if game.icon is not None and not _is_icon(game.icon):
        yield f"its icon must be a builder.kit.Scene, filled with #rrggbb, {', '.join(ICON_ROLES)}"
    if 1 not in game.versions or not all(isinstance(v, Version) for v in game.versions.values()):
        yield "its versions must map 1, and any later numbers, to a builder.kit.Version"
    if game.writing and not game.version(1).read_clues:
        yield "it has a `writing`, so its first version must have `read_clues`"
    if game.composer and not game.writing:
        yield "it has a `composer`, so it must have a `writing`"
    scores = [game.score.name] if game.score else []
    if any(each in _TAKEN_NAMES or not re.fullmatch(NAME_PATTERN, each) for each in scores):
        yield f"its score's name must be 1 to 20 letters, and none of {', '.join(_TAKEN_NAMES)}"
    if not game.ranking or not set(game.ranking) <= {*scores, *COMMON_MEASURES}:
        yield f"its ranking must list some of {', '.join([*scores, *COMMON_MEASURES])}"
    scripts = [script for each in game.versions.values() for script in vars(each.scripts).values()]
    scripts += [game.moment, *(mode.script for mode in game.modes.values())]
    for script in filter(None, scripts):
        if not (game.web / script).is_file():
            yield f"it has no {game.web / script}"
    # This raises, with the reason, if the browser could not be given them.
    json.dumps(game.constants)


def _is_icon(icon: object) -> bool:
    if not isinstance(icon, Scene) or min(icon.box.width, icon.box.height) <= 0:
        return False
    fills = {shape.fill for shape in icon.shapes}.difference(ICON_ROLES)
    return all(re.fullmatch(_HEX_COLOUR, fill) for fill in fills)


def _is_colour(colour: object) -> bool:
    if isinstance(colour, dict) and colour:
        return all(re.fullmatch(_HEX_COLOUR, str(each)) for each in colour.values())
    return isinstance(colour, int) and 0 <= colour < PIECE_COLOURS
