"""Warns of files in a project that do not fit this release, or slow the site."""

import posixpath
import re
import tomllib
from collections.abc import Collection, Iterator
from fnmatch import filter as matching
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from builder.config.settings import Settings
from builder.core.errors import quoted
from builder.site.assets.facts import FACTS_PATH
from builder.site.assets.script_bundles import changed_sources, game_of
from builder.site.sources import BUNDLED, Static, Templates, project_files

# Paths that release 1.1.0 left free, so a project may have its own file there. New scripts that are
# bundled need no entry, since replacing any of those has a warning already.
_NEWER_FILES = {
    "static": (
        "css/contact_sheet.css",
        "css/dialogs.css",
        "css/finish.css",
        "css/flame.svg",
        "css/header_tools.css",
        "css/home.css",
        "css/page_parts.css",
        "css/prose.css",
        "css/tap_to_play.css",
        "theme_setter.js",
    ),
    "templates": ("moved.html", "page.html"),
}


@cache
def moved_files() -> dict[str, str]:
    """From each old path under `static/` to its new one, or to "" if it has none."""
    return tomllib.loads(Path(__file__).with_name("moved.toml").read_text(encoding="utf-8"))


def override_warnings(settings: Settings, static: Static) -> Iterator[str]:
    theirs = project_files(settings, "static", [*static, *moved_files()])
    if not theirs:
        return
    for name, path in theirs.items():
        if name in moved_files():
            yield f"{quoted(path)} no longer replaces anything: {_whereabouts(name)}"
    if FACTS_PATH in theirs:
        yield f"{quoted(theirs[FACTS_PATH])} is not used: the build writes that file. Rename yours."
    for name in changed_sources(static):
        if name in theirs:
            slower = f"the pages of {game}" if (game := game_of(name)) else "all pages"
            yield (
                f"{quoted(theirs[name])} replaces a bundled script, so {slower} will open more "
                "slowly."
            )
    for name, target, export in find_broken_imports(static, theirs):
        if name in moved_files():
            continue
        if moved := next(iter(matching(moved_files(), target)), None):
            yield f"{quoted(theirs[name])} imports static/{target}, but {_whereabouts(moved)}"
        else:
            wanted = f"{quoted(export)} from " if export else ""
            yield (
                f"{quoted(theirs.get(name) or theirs[target])} does not fit this release: "
                f"static/{name} imports {wanted}static/{target}, and that is not there. Bring your "
                "file in step."
            )


def clash_warnings(settings: Settings, static: Static, templates: Templates) -> Iterator[str]:
    """Of files that replace ours by accident. One that is meant to began as a copy of ours."""
    for kind, names in _NEWER_FILES.items():
        theirs = project_files(settings, kind, names)
        for name in sorted(theirs.keys() & names):
            text = static[name] if kind == "static" else templates[name].text.encode()
            if _first_words(BUNDLED / kind / name) not in text:
                yield (
                    f"{quoted(theirs[name])} replaces a file that Dayboard has had since 1.2, and "
                    "is no copy of it: rename yours. If you mean to replace it, keep the opening "
                    f"comment of Dayboard's {kind}/{name}."
                )


def _first_words(path: Path) -> bytes:
    """The first line that has any, which in each of `_NEWER_FILES` is a comment."""
    return next(line for line in path.read_bytes().splitlines() if re.search(rb"\w", line))


def find_broken_imports(static: Static, theirs: Collection[str]) -> Iterator[tuple[str, str, str]]:
    """The imports that would fail, among those made by or from the files in `theirs`.

    Each is the importer, its target, and the export that this lacks, or "" if the file is missing.
    """
    file_names = {posixpath.basename(path).encode() for path in theirs if path.endswith(".js")}
    for importer, data in static.items():
        # Parsing is slow, and a file that never names one of theirs cannot import it.
        if importer not in theirs and not any(name in data for name in file_names):
            continue
        for url, export in dict.fromkeys(_list_imports(importer, data)):
            relative = unquote(urlsplit(url).path).replace("${}", "*")
            target = posixpath.normpath(posixpath.join(posixpath.dirname(importer), relative))
            if (importer in theirs or target in theirs) and _is_broken(static, target, export):
                yield importer, target, export


def _list_imports(path: str, data: bytes) -> list[tuple[str, str]]:
    """A file's relative imports. Each parser is loaded only for a project that needs it."""
    if path.endswith(".js"):
        from builder.site.javascript import find_imports

        return [(url, name) for url, name in find_imports(data) if url.startswith(("./", "../"))]
    if path.endswith(".css") and b"@import" in data.lower():
        from builder.site.css import find_imported_urls, is_relative_url

        return [(url, "") for url in find_imported_urls(path, data) if is_relative_url(url)]
    return []


def _is_broken(static: Static, target: str, export: str) -> bool:
    if export:
        from builder.site.javascript import may_export

        return (
            target in static and target.endswith(".js") and not may_export(static[target], export)
        )
    # The build makes `css/games.css` from the games' own sheets.
    if target in static or target.startswith("../") or target == "css/games.css":
        return False
    # A `*` stands for a part of the path that a script works out.
    return not any(path.count("/") == target.count("/") for path in matching(static, target))


def _whereabouts(name: str) -> str:
    new = moved_files()[name]
    if not new:
        return f"static/{name} is gone. A record lists a game's versions: see docs/game-record.md."
    game = game_of(new)
    source = (
        new.replace(f"js/games/{game}", f"builder/games/{game}/web") if game else f"static/{new}"
    )
    return (
        f"static/{name} has moved to static/{new}. To change that file, start from Dayboard's "
        f"{source}."
    )
