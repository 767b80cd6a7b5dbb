"""Our templates and static files and the games' own, overlaid file by file with a project's own."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from builder.config.settings import Settings
from builder.core.errors import InputError, errors_in, quoted
from builder.core.files import refuse_lfs_pointer
from builder.core.paths import resolve_links
from builder.core.text import decode_text
from builder.games.record import Game
from builder.games.registry import BUILT_IN, game_named, in_order
from builder.incremental.folder import HARMLESS
from builder.site.assets.facts import FACTS_PATH, facts_script

_PACKAGE = Path(__file__).parents[1]
# A wheel carries them inside the package; a checkout has them at its top.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
# Their files are known to be UTF-8, so a rebuild need not spend time on finding that out.
_OUR_FOLDERS = tuple(f"{p}{os.sep}" for p in (_PACKAGE, BUNDLED / "static", BUNDLED / "templates"))

# Where a site has the project's files that pages name, which need a path that never changes.
STATIC_FOLDER = "static/"


class Template(NamedTuple):
    text: str
    # Only for error messages: it must not reach the output.
    origin: str


Templates = dict[str, Template]
# By their paths in the folder of assets.
Static = dict[str, bytes]


def load_templates(settings: Settings | None = None) -> Templates:
    ours = _files_under(BUNDLED / "templates")
    paths = ours | (project_files(settings, "templates", ours) if settings else {})
    return {name: Template(_text(path), str(path)) for name, path in sorted(paths.items())}


def shipped_games(settings: Settings) -> list[Game]:
    """All of ours, so that the old pages of a game that the site has dropped still play."""
    return [game_named(name) for name in in_order({*BUILT_IN, *settings.schedule.games_from()})]


def mount_of(game: Game) -> str:
    """Where its `web/` folder stands among the static files."""
    return f"js/games/{game.name}"


def our_static(settings: Settings) -> dict[str, Path]:
    paths = _files_under(BUNDLED / "static")
    for game in shipped_games(settings):
        paths |= {f"{mount_of(game)}/{name}": path for name, path in _files_under(game.web).items()}
    return paths


def load_static(settings: Settings) -> Static:
    ours = our_static(settings)
    theirs = project_files(settings, "static", ours)
    files = {name: _content(path, name in theirs) for name, path in sorted((ours | theirs).items())}
    return files | {FACTS_PATH: facts_script(shipped_games(settings), settings)}


def is_named_in(templates: Templates, path: str) -> bool:
    """Whether a template links to the project's file at this path under `static/`."""
    return any(STATIC_FOLDER + path in template.text for template in templates.values())


def project_files(settings: Settings, kind: str, known: Iterable[str]) -> dict[str, Path]:
    """Those in the project's `templates/` or `static/`."""
    if settings.project is None:
        return {}
    folder = settings.project / kind
    if settings.files:
        return _files_under(folder)
    # With no config file this may be any folder at all, so nothing is taken that we do not name.
    return {name: folder / name for name in known if (folder / name).is_file()}


def _files_under(folder: Path) -> dict[str, Path]:
    """Follows links to folders, but never back up. Leaves out what editors and systems drop."""
    files = {}
    for parent, folders, names in os.walk(folder, followlinks=True):
        here = Path(parent)
        inside = here.relative_to(folder)
        above = {path.resolve() for path in (here, *here.parents) if folders}
        folders[:] = (f for f in folders if f[0] != "." and (here / f).resolve() not in above)
        for name in names:
            if name[0] != "." and name[-1] != "~" and name not in HARMLESS:
                files[(inside / name).as_posix()] = here / name
    return {name: path for name, path in sorted(files.items()) if path.is_file()}


def check_apart(settings: Settings, out: Path) -> None:
    """A site inside its own sources would be fed back into itself by every build."""
    if not (settings.project and settings.files):
        return
    for kind in ("templates", "static"):
        if resolve_links(out).is_relative_to(resolve_links(settings.project / kind)):
            raise InputError(
                f"{quoted(out)} is inside the project's {kind}/, which Dayboard reads: build "
                "somewhere else, or move the config file to a folder of its own."
            )


def _content(path: Path, is_theirs: bool) -> bytes:
    """A project's script is published to the byte, unless a browser could not read it so."""
    if path.suffix not in (".js", ".css"):
        return refuse_lfs_pointer(path, path.read_bytes())
    text = _text(path)
    # Zero bytes mean UTF-16 or UTF-32, and browsers read modules only as UTF-8.
    if is_theirs and path.suffix == ".js" and b"\0" not in (data := path.read_bytes()):
        return data
    return text.encode()


def _text(path: Path) -> str:
    if str(path).startswith(_OUR_FOLDERS):
        return path.read_text(encoding="utf-8")
    data = refuse_lfs_pointer(path, path.read_bytes())
    with errors_in(str(path)):
        return decode_text(data)
