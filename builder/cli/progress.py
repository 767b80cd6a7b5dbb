"""Shows how far a build has got."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from builder.cli.streams import counted, say
from builder.site.report import Listener


class _Lines(Listener):
    """A line a month, which suits a CI log."""

    def __init__(self, total: int) -> None:
        self._total, self._done = total, 0

    def day_done(self, day: date) -> None:
        self._done += 1

    def month_done(self, month: str) -> None:
        say(f"{month} done ({self._done} of {counted(self._total, 'day')})")

    def note(self, message: str) -> None:
        say(message)


@contextmanager
def progress(total_days: int) -> Iterator[Listener]:
    """A bar on a terminal, plain lines anywhere else."""
    if not sys.stderr.isatty():
        yield _Lines(total_days)
        return

    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True, markup=False, highlight=False)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True) as bar:
        task = bar.add_task("Building", total=total_days)

        class Bar(Listener):
            def day_done(self, day: date) -> None:
                bar.update(task, advance=1, description=str(day))

            def note(self, message: str) -> None:
                console.print(message)

        yield Bar()
