"""The `check` command."""

from functools import partial
from typing import Annotated
from urllib.parse import urlsplit

import typer

from builder.cli import options
from builder.cli.streams import counted, say, show
from builder.core.errors import DayboardError, InputError

# Two months, which is what a plain `build` makes.
SAMPLE_DAYS = 62
_MOST_FINDINGS_SHOWN = 100
# How long a live check may take.
_LIVE_SECONDS, _LIVE_SECONDS_A_DAY = 120, 3


def check(
    site: Annotated[str, typer.Argument(metavar="SITE", help="A built folder, or a live URL.")],
    days_ahead: Annotated[
        int | None, typer.Option(metavar="N", help="Fail unless today and N more days are there.")
    ] = None,
    host: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="Fail near its limits: s3, folder, pages, cloudflare, cloudflare-paid or netlify.",
        ),
    ] = None,
    sample: Annotated[
        int, typer.Option(metavar="N", help="How many days to check in full.")
    ] = SAMPLE_DAYS,
    today: options.Today = None,
    _config: options.UnusedConfig = None,
) -> None:
    """Audit a built folder or a live site.

    Checks every file, links, link previews, boards, the host and its limits. Exits 1 on any fault.
    """
    from builder.check.audit import audit
    from builder.check.limits import host_named
    from builder.check.readers import reader_for

    for flag, number, least in (("--days-ahead", days_ahead, 0), ("--sample", sample, 1)):
        if number is not None and number < least:
            raise InputError(f"{flag} {number} is too few: use {least} or more.")
    seconds = _LIVE_SECONDS + _LIVE_SECONDS_A_DAY * sample
    source = reader_for(site, seconds)
    limits = None if host is None else host_named(host)
    # A bad --today is refused before any request, though only the site knows its time zone.
    options.today_from(today)
    found = audit(
        source,
        partial(options.today_from, today),
        sample=sample,
        days_ahead=days_ahead,
        host=limits,
    )
    for label, lines in (("fault", found.faults), ("warning", found.warnings)):
        for line in sorted(lines)[:_MOST_FINDINGS_SHOWN]:
            show(f"{label}: {line}")
        if len(lines) > _MOST_FINDINGS_SHOWN:
            show(f"and {counted(len(lines) - _MOST_FINDINGS_SHOWN, f'more {label}')}")
    if urlsplit(found.base_url).path != "/":
        say(
            "Crawlers read robots.txt only at a domain's root. Add this line to the one there: "
            f"Sitemap: {found.base_url}sitemap.xml"
        )
    say(
        f"Checked the catalogue of {counted(found.days, 'day')}, every index, and "
        f"{counted(found.days_sampled, 'day')} in full: {counted(found.pages, 'page')} read, "
        f"{counted(found.boards, 'board')} generated again."
    )
    if found.faults:
        raise DayboardError(f"{source.name} has {counted(len(found.faults), 'fault')}.")
