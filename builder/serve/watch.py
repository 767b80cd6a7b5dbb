"""Rebuilds when the project changes, and keeps the last good site when it cannot."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn
from urllib.parse import urlsplit

from builder.config.settings import Settings
from builder.core.errors import DayboardError
from builder.serve.live import LiveHost

# Polling, because change events do not cross the container mounts and shares that designers use.
_POLL_SECONDS = 0.1
# Each try at a broken config may prove a board or draw a logo.
_RETRY_SECONDS = 0.5


class Watcher:
    def __init__(
        self,
        host: LiveHost,
        config: Path,
        load: Callable[[], Settings],
        build: Callable[[Settings], None],
    ) -> None:
        """Makes the first build, whose faults are the caller's: there is no site to keep yet."""
        self._host, self._config, self._load, self._build = host, config, load, build
        self._settings = load()
        self._config_is_broken = False
        self._seen = self._snapshot()
        self._show(self._settings)

    def run(self, report: Callable[[str], None]) -> NoReturn:
        while True:
            time.sleep(_RETRY_SECONDS if self._config_is_broken else _POLL_SECONDS)
            # A config that failed to load gave no list of files to watch, so it is tried again.
            if self._snapshot() == self._seen and not self._config_is_broken:
                continue
            try:
                self._rebuild()
            except (DayboardError, OSError) as error:
                if str(error) != self._host.status.error:
                    report(f"Error: {error}\nStill serving the last site that built.")
                self._host.announce_error(str(error))

    def _rebuild(self) -> None:
        # An editor saves in several steps.
        while (snapshot := self._snapshot()) != self._seen:
            self._seen = snapshot
            self._host.announce_building()
            time.sleep(_POLL_SECONDS / 4)
        self._config_is_broken = True
        self._settings = self._load()
        self._config_is_broken = False
        # The config may now name other files. One that changed while it loaded must still differ.
        self._seen = {path: self._seen.get(path, now) for path, now in self._snapshot().items()}
        self._show(self._settings)

    def _show(self, settings: Settings) -> None:
        self._host.announce_building()
        self._build(settings)
        self._host.announce_site(urlsplit(settings.base_url or "/").path)

    def _snapshot(self) -> dict[Path, tuple[int, int]]:
        folders = (self._config.parent / name for name in ("templates", "static", "locales"))
        paths = [self._config, *self._settings.files, *(p for f in folders for p in f.rglob("*"))]
        stamps = {}
        for path in paths:
            with suppress(OSError):
                status = path.stat()
                stamps[path] = status.st_mtime_ns, status.st_size
        return stamps
