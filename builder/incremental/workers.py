"""Hands jobs to worker processes, or does them here when there are too few to be worth it."""

import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor
from functools import cached_property
from threading import Thread
from typing import Any, Generic, TypeVar

from builder.core.errors import DayboardError

Job = TypeVar("Job")
Result = TypeVar("Result")

# Starting workers costs about as much as this many jobs.
_FEW_JOBS = 3


class Workers(Generic[Job, Result]):
    def __init__(self, prepare: Callable[[], Callable[[Job], Result]], count: int) -> None:
        """`prepare` is sent to each process, and gives it the function that does a job."""
        self._prepare = prepare
        self._count = count
        self._pool: Executor | None = None

    def run(self, jobs: list[Job]) -> Iterator[Result]:
        if self._pool is None and self._count > 1 and len(jobs) > _FEW_JOBS:
            self._pool = self._start()
        if self._pool is None:
            yield from (self._do_here(job) for job in jobs)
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
    def _do_here(self) -> Callable[[Job], Result]:
        return self._prepare()

    def _start(self) -> Executor:
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        # Spawned on every system: forking is unsafe beside the progress bar's and server's threads.
        return ProcessPoolExecutor(
            self._count, get_context("spawn"), _start_worker, (self._prepare,)
        )


# In a worker process, the function that does a job.
_do: Callable[[Any], Any]


def _start_worker(prepare: Callable[[], Callable[[Any], Any]]) -> None:
    global _do
    # Ctrl-C reaches the whole process group; the parent alone should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_die_with_parent, daemon=True).start()
    _do = prepare()


def _work(job: Any) -> Any:
    return _do(job)


def _die_with_parent() -> None:
    """A killed parent has lost the folder's lock, so its workers must stop writing."""
    from multiprocessing import parent_process

    parent = parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
