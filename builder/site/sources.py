"""Our templates and static files, overlaid file by file with a project's own."""

import os
from pathlib import Path
from typing import NamedTuple

from builder.config.settings import Settings
from builder.core.errors import InputError
from builder.core.text import decoded
from builder.site.folder import HARMLESS

_PACKAGE = Path(__file__).parents[1]
# A wheel carries them inside the package; a checkout has them at its top.
BUNDLED = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent


class Template(NamedTuple):
    text: str
    # Only for error messages: it must not reach the output.
    origin: str


Templates = dict[str, Template]


def load_templates(settings: Settings | None = None) -> Templates:
    paths = _overlaid("templates", settings)
    return {name: Template(_text(path), str(path)) for name, path in paths.items()}


def load_static(settings: Settings) -> dict[str, bytes]:
    return {
        name: _text(path).encode() if path.suffix in (".js", ".css") else path.read_bytes()
        for name, path in _overlaid("static", settings).items()
    }


def _overlaid(kind: str, settings: Settings | None) -> dict[str, Path]:
    ours = _files_under(BUNDLED / kind)
    if settings is None or settings.project is None:
        return ours
    folder = settings.project / kind
    if settings.files:
        return dict(sorted((ours | _files_under(folder)).items()))
    # With no config file this may be any folder at all, so nothing is taken that we do not name.
    return ours | {name: folder / name for name in ours if (folder / name).is_file()}


def _files_under(folder: Path) -> dict[str, Path]:
    """Follows links to folders, but never back up. Leaves out what editors and systems drop."""
    files = {}
    for parent, folders, names in os.walk(folder, followlinks=True):
        here = Path(parent)
        above = {path.resolve() for path in (here, *here.parents)}
        folders[:] = (f for f in folders if f[0] != "." and (here / f).resolve() not in above)
        for name in names:
            if name[0] != "." and name[-1] != "~" and name not in HARMLESS:
                files[(here / name).relative_to(folder).as_posix()] = here / name
    return {name: path for name, path in sorted(files.items()) if path.is_file()}


def check_apart(settings: Settings, out: Path) -> None:
    """A site inside its own sources would be fed back into itself by every build."""
    for kind in ("templates", "static") if settings.project and settings.files else ():
        if out.resolve().is_relative_to(Path(settings.project or "", kind).resolve()):
            raise InputError(
                f"'{out}' is inside the project's {kind}/, which Dayboard reads: build "
                "somewhere else, or move the config file to a folder of its own."
            )


def _text(path: Path) -> str:
    try:
        return decoded(path.read_bytes()).replace("\r\n", "\n")
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
