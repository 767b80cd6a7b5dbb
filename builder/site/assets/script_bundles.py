"""Runs the site from three bundles, in place of a hundred modules that each cost a round trip.

The bundles are made ahead, so that a build needs no Node.js. They serve only where their sources
are still the site's: a game that differs runs from its modules, and if shared code does, all do.
"""

import json
import posixpath
import re
from collections.abc import Collection
from pathlib import Path

from builder.core.board import Json
from builder.incremental.digests import content_digest
from builder.site.assets.facts import FACTS_PATH
from builder.site.sources import Static

# What a board needs, what pages may need later, and the engine.
PAGE, LATER, WORKER = "js/main.js", "js/later.js", "js/device/worker.js"
SOURCES = Path(__file__).with_name("bundles") / "sources.json"
# docs/hints.md promises this module in every site, so it is published with all that it can load.
HINTS = "js/engine/hints.js"
HINT_MODULES = SOURCES.with_name("hint_modules.json")

_KIT = "js/kit/"
_IN_A_GAME = re.compile(r"js/games/(\w+)/")


def bundle_path(entry: str) -> Path:
    return SOURCES.with_name(posixpath.basename(entry))


def game_of(path: str) -> str | None:
    found = _IN_A_GAME.match(path)
    return found[1] if found else None


def changed_sources(static: Static) -> list[str]:
    digests = _source_digests()
    return [path for path in digests if content_digest(static.get(path, b"")) != digests[path]]


class Bundles:
    def __init__(self, static: Static, facts: Json, page_scripts: Collection[str]) -> None:
        """`page_scripts` are the owner's, which pages load from outside the assets."""
        sources, changed = _source_digests(), changed_sources(static)
        # False if a script that belongs to no game has changed.
        self.are_used = all(map(game_of, changed))
        games = set(map(game_of, sources)) - set(map(game_of, changed))
        self._site = {"facts": facts, "bundled": sorted(filter(None, games))}
        others = {path for path in static if path.endswith(".js")}
        others -= {*sources, FACTS_PATH, *page_scripts}
        kit = {path for path in others if path.startswith(_KIT)}
        # A plugin's or a project's script may import any of ours, even by a path that it computes.
        self._cover_all = not changed and others == kit
        reachable = {PAGE, LATER, WORKER, *json.loads(HINT_MODULES.read_bytes())}
        # The modules that nothing can import, and that the site therefore leaves out.
        self.unreachable = {*sources, *kit} - reachable if self._cover_all else set()

    def script(self, entry: str, assets: str) -> bytes:
        """`assets` leads from where the script is published to the folder of assets."""
        site = json.dumps(self._site, separators=(",", ":"))
        head = (
            f'self.DAYBOARD={{...{site},lent:{{}},assets:new URL("{assets}",import.meta.url)}};\n'
        )
        # The later bundle runs in a page that has set it.
        head = "" if entry == LATER else head
        return (head + bundle_path(entry).read_text(encoding="utf-8")).encode()

    def in_place(self) -> Static:
        """Each bundle, at the path of the module that it starts from."""
        entries = (PAGE, LATER, WORKER) if self.are_used else ()
        return {entry: self.script(entry, "../" * entry.count("/")) for entry in entries}

    def no_page_loads(self, path: str) -> bool:
        """Whether the bundles stand in for this asset, so that offline play can do without it."""
        return self._cover_all and path.endswith(".js") and path not in (PAGE, LATER, WORKER)


def _source_digests() -> dict[str, str]:
    digests: dict[str, str] = json.loads(SOURCES.read_bytes())
    return digests
