"""Writes the bundles from the scripts' sources: `make bundle`. It needs Node.js."""

import json
import subprocess
from pathlib import Path

from builder.config.settings import Settings
from builder.incremental.digests import content_digest
from builder.site.assets.script_bundles import (
    HINT_MODULES,
    HINTS,
    LATER,
    PAGE,
    SOURCES,
    WORKER,
    bundle_path,
)
from builder.site.javascript import find_imports
from builder.site.sources import load_static, shipped_games

# The parts of a game that each entry can load.
PARTS = {
    PAGE: ("picture", "play"),
    WORKER: ("generator", "hints", "phases"),
    HINTS: ("hints",),
}


def _game_scripts() -> dict[str, list[str]]:
    """By entry, the games' scripts that its bundle holds, each as `<game>/<script>`."""
    games = shipped_games(Settings())
    versions = [(game.name, each.scripts) for game in games for each in game.versions.values()]
    tables = {}
    for entry, parts in PARTS.items():
        named = ((game, getattr(scripts, part)) for game, scripts in versions for part in parts)
        tables[entry] = sorted({f"{game}/{script}" for game, script in named if script})
    modes = [f"{game.name}/{mode.script}" for game in games for mode in game.modes.values()]
    moments = [f"{game.name}/{game.moment}" for game in games if game.moment]
    return tables | {LATER: modes + moments}


def bundle_files() -> dict[Path, bytes]:
    static = load_static(Settings())
    scripts = {path: data for path, data in static.items() if path.endswith(".js")}
    request = {
        "scripts": {path: data.decode() for path, data in scripts.items()},
        "imports": {path: find_imports(data) for path, data in scripts.items()},
        "tables": _game_scripts(),
        "entries": {"page": PAGE, "later": LATER, "worker": WORKER, "hints": HINTS},
    }
    command = ["node", str(Path(__file__).with_suffix(".js"))]
    done = subprocess.run(
        command, input=json.dumps(request).encode(), stdout=subprocess.PIPE, check=True
    )
    bundles = json.loads(done.stdout)
    hint_modules = json.dumps(bundles.pop(HINTS)["sources"], indent=0)
    sources = sorted({path for bundle in bundles.values() for path in bundle["sources"]})
    digests = json.dumps({path: content_digest(static[path]) for path in sources}, indent=0)
    files = {bundle_path(entry): each["code"].encode() for entry, each in bundles.items()}
    lists = {SOURCES: digests, HINT_MODULES: hint_modules}
    return files | {path: f"{text}\n".encode() for path, text in lists.items()}


if __name__ == "__main__":
    for path, data in bundle_files().items():
        path.write_bytes(data)
