"""Hands days to worker processes, or makes them here when there are too few to be worth it."""

import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor
from datetime import date
from functools import cached_property
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from builder.config.settings import Settings
from builder.core.board import Json
from builder.core.errors import DayboardError
from builder.site.manifest import Entry
from builder.site.sources import Templates

# Starting workers costs about as much as making this many days.
_FEW_DAYS = 3
# No batch is longer than a month, so more workers would only idle.
_MOST_WORKERS = 31


class DayJob(NamedTuple):
    day: date
    # Every path of the day, with its inputs; and those that need no making.
    plan: dict[str, str]
    current: dict[str, Entry]


class DayResult(NamedTuple):
    day: date
    files: dict[str, Entry]
    entry: Json
    boards_generated: int
    cards_drawn: int
    files_written: int


class Workshop(NamedTuple):
    """What a process needs in order to make any day."""

    root: Path
    settings: Settings
    templates: Templates
    look: str

    def maker(self) -> Callable[[DayJob], DayResult]:
        # Imported late: a build with nothing to do never loads Pillow, HarfBuzz or Jinja.
        from builder.site.day import DayMaker

        return DayMaker(*self).make


class Workers:
    def __init__(self, workshop: Workshop, count: int) -> None:
        self._workshop = workshop
        self._count = min(count, _MOST_WORKERS)
        self._pool: Executor | None = None

    def run(self, jobs: list[DayJob]) -> Iterator[DayResult]:
        if self._pool is None and self._count > 1 and len(jobs) > _FEW_DAYS:
            self._pool = self._start()
        if self._pool is None:
            yield from (self._make_here(job) for job in jobs)
            return
        try:
            yield from self._pool.map(_work, jobs)
        except BrokenExecutor as error:
            raise DayboardError(
                "A worker process died, perhaps for lack of memory. Build again to finish; "
                "a lower --jobs may help."
            ) from error

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    @cached_property
    def _make_here(self) -> Callable[[DayJob], DayResult]:
        return self._workshop.maker()

    def _start(self) -> Executor:
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        # Spawned on every system: forking is unsafe beside the progress bar's and server's threads.
        return ProcessPoolExecutor(self._count, get_context("spawn"), _settle_in, (self._workshop,))


_make: Callable[[DayJob], DayResult]


def _settle_in(workshop: Workshop) -> None:
    global _make
    # Ctrl-C reaches the whole process group; the parent alone should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_die_with_parent, daemon=True).start()
    _make = workshop.maker()


def _work(job: DayJob) -> DayResult:
    return _make(job)


def _die_with_parent() -> None:
    """A killed parent has lost the folder's lock, so its workers must stop writing."""
    from multiprocessing import parent_process

    parent = parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
