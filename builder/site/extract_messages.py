"""Finds every message that a site can show, by parsing its templates, scripts and Python."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from builder.config.settings import Settings
from builder.core.board import LEVELS
from builder.games.record import Game
from builder.games.registry import game_named
from builder.language import level_key, theme_key
from builder.site.assets.script_bundles import game_of
from builder.site.javascript import find_string_arguments
from builder.site.pages.template_outline import outline_of
from builder.site.sources import Static, Templates, load_static, load_templates, mount_of

# From each message's key to the files that use it.
Messages = dict[str, list[str]]

_PACKAGE = Path(__file__).parents[1]
# The packages whose text visitors read.
_TRANSLATED_PACKAGES = ("language", "printing", "render")
# The functions of static/js/engine/core/messages.js that take a key.
_SCRIPT_FUNCTIONS = ("t", "rich", "sentence")


def site_messages(settings: Settings) -> Messages:
    """The messages of the site's games, and of our templates and scripts and the project's."""
    games = map(game_named, settings.schedule.games_from())
    return find_messages(load_static(settings), load_templates(settings), games)


def find_messages(static: Static, templates: Templates, games: Iterable[Game]) -> Messages:
    games = list(games)
    found = [(Settings.description, "dayboard.toml")]
    for name, template in templates.items():
        found += ((key, f"templates/{name}") for key in outline_of(template.text).messages)
    found += [*_find_python_messages(), *find_browser_messages(static, games)]
    for game in games:
        texts = game.tagline, *game.rules, *(game.paper.rules if game.paper else ())
        found += ((text, _game_folder(game)) for text in texts if text)
    messages: Messages = {}
    for key, place in dict.fromkeys(found):
        messages.setdefault(key, []).append(place)
    return messages


def find_browser_messages(static: Static, games: Iterable[Game]) -> Iterator[tuple[str, str]]:
    """Each key that scripts look up, with a file that uses it."""
    by_name = {game.name: game for game in games}
    yield from ((level_key(level), "static/js/shared/format.js") for level in LEVELS)
    for path, data in static.items():
        # In a script that does not import our messages, `t` may be any function.
        uses_messages = path.endswith(".js") and (b"messages.js" in data or b"/kit/" in data)
        if uses_messages and game_of(path) in (None, *by_name):
            for key in find_string_arguments(data, _SCRIPT_FUNCTIONS):
                yield key, f"static/{path}"
    for game in by_name.values():
        themes = game.themes(game.versions)
        names = (name for kind, choices in themes.items() for name in (kind, *choices))
        scoring = vars(game.score.messages).values() if game.score else ()
        keys = *(mode.title for mode in game.modes.values()), *map(theme_key, names), *scoring
        yield from ((key, _game_folder(game)) for key in keys)


def _game_folder(game: Game) -> str:
    return f"static/{mount_of(game)}/"


@cache
def _find_python_messages() -> list[tuple[str, str]]:
    """Each key that is passed to a `say()`, with its module's path."""
    paths = (path for part in _TRANSLATED_PACKAGES for path in (_PACKAGE / part).rglob("*.py"))
    return [
        (key, f"builder/{path.relative_to(_PACKAGE).as_posix()}")
        for path in sorted(paths)
        for key in _keys_in_python(path.read_bytes())
    ]


def _keys_in_python(source: bytes) -> list[str]:
    if b"say(" not in source:
        return []
    found = []
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(
                func=ast.Name(id="say") | ast.Attribute(attr="say"),
                args=[ast.Constant(value=str(key)) as first, *_],
            ):
                found.append((first.lineno, first.col_offset, key))
    return [key for *_, key in sorted(found)]
