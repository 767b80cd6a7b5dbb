"""The `print` command."""

from pathlib import Path
from typing import Annotated

import typer

from builder.cli import options
from builder.cli.output_file import check_output, deliver
from builder.cli.streams import say
from builder.core.errors import InputError, quoted


def print_booklet(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE.pdf", help="The booklet.")
    ],
    day: Annotated[
        str | None, typer.Option("--date", metavar="DAY", help="One day. Default: today.")
    ] = None,
    first: options.From = None,
    last: options.To = None,
    month: options.Month = None,
    games: options.Games = None,
    paper: Annotated[str, typer.Option(metavar="a4|a5|letter", help="Its size.")] = "a4",
    per_page: Annotated[
        int | None, typer.Option(metavar="N", help="The most a page. Default: 4, or 2 on a5.")
    ] = None,
    title: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Add a cover with this title.")
    ] = None,
    mono: options.Mono = False,
    solutions: Annotated[bool, typer.Option(help="Print them at the back.")] = True,
    language: options.LanguageTag = None,
    base_url: options.BaseUrl = None,
    today: options.Today = None,
    config: options.Config = None,
) -> None:
    """Make a PDF booklet of puzzles to solve with a pencil."""
    from builder.printing.booklet import BookletOptions, booklet_pdf

    settings = options.settings_from(config, base_url=base_url)
    now = options.today_from(today, settings.clock)
    if (first, last, month) == (None, None, None):
        first = last = "today" if day is None else day
    elif day is not None:
        raise InputError("Choose the days in one way only: --date, --from with --to, or --month.")
    if output.suffix.lower() not in (".pdf", ""):
        raise InputError(
            f"A booklet is a PDF, and {quoted(output)} would not open as one: end it in .pdf."
        )
    check_output(output, "pdf")
    days = options.range_from(first, last, month, now)
    edition = options.edition_from(language, settings)
    cover, only = options.title_from(title), options.games_from(games, settings)
    choices = BookletOptions(paper, per_page, mono, solutions, edition, cover, only)
    printed = booklet_pdf(settings, *days, choices)
    deliver(output, printed.pdf)
    for note in (*settings.theme.warnings, *printed.notes):
        say(f"Note: {note}")
