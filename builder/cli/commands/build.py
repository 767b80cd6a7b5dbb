"""The `build` command."""

import time
from contextlib import AbstractContextManager, nullcontext
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from builder.cli import options
from builder.cli.streams import counted, say
from builder.core.date_runs import describe_days
from builder.core.errors import InputError, quoted

if TYPE_CHECKING:
    from builder.config.settings import Settings
    from builder.publish.review.page import WriteReview
    from builder.site.month_builder import Refresh

All = Annotated[
    bool, typer.Option("--all", help="From first_day, or keep_days ago, through next month.")
]
Against = Annotated[
    str | None,
    typer.Option(metavar="URL|FOLDER", help="Fail if this live site's begun days would change."),
]


def build(
    first: options.From = None,
    last: options.To = None,
    month: options.Month = None,
    every_day: All = False,
    out: options.Out = Path("site"),
    base_url: options.BaseUrl = None,
    games: options.Games = None,
    jobs: options.Jobs = None,
    against: Against = None,
    page: Annotated[
        Path | None,
        typer.Option("--report", metavar="FILE.html", help="With --against: picture the changes."),
    ] = None,
    rewrite_history: options.RewriteHistory = False,
    today: options.Today = None,
    config: options.Config = None,
) -> None:
    """Build days into a static site.

    With no range: this month and the next. Days already in the folder stay.
    """
    from builder.site.month_builder import Refresh

    if rewrite_history and against is None:
        raise InputError("--rewrite-history goes with --against: a plain build only warns.")
    if page and against is None:
        raise InputError("--report compares with a live site: add --against and its URL or folder.")
    with _review_page(page) as write_review:
        settings = options.settings_from(config, base_url=base_url, games=games)
        moment = options.now_from(today, settings.clock)
        now = settings.clock.today(moment)
        oldest = settings.oldest_kept(now) if every_day else date.min
        since = max(settings.first_day, oldest) if every_day else None
        days, workers = options.range_from(first, last, month, now, since), options.jobs_from(jobs)
        if against is None:
            build_and_report(settings, days, out, now, workers, Refresh.SAFE, oldest)
        else:
            from builder.publish.against import Deployment

            deployment = Deployment(
                against, out, settings, moment, rewrite_history, say, write_review
            )
            build_and_report(deployment.prepare(), days, out, now, workers, Refresh.ALL, oldest)
            deployment.verify()
    if settings.base_url is None:
        say(
            "Built for local viewing: see it with `dayboard serve`. Link previews need a base URL, "
            "from --base-url or base_url in dayboard.toml."
        )


def _review_page(path: Path | None) -> AbstractContextManager["WriteReview | None"]:
    if path is None:
        return nullcontext()
    # It loads Jinja and Pillow, which a build with nothing to do must not.
    from builder.publish.review.page import review_page

    return review_page(path, say)


def build_and_report(
    settings: "Settings",
    days: tuple[date, date],
    out: Path,
    today: date,
    jobs: int,
    refresh: "Refresh",
    drop_before: date = date.min,
) -> None:
    from builder.cli.progress import progress
    from builder.site import build as site

    started = time.perf_counter()
    with progress((days[1] - days[0]).days + 1) as listener:
        report = site.build(
            settings,
            *days,
            out=out,
            today=today,
            jobs=jobs,
            listener=listener,
            drop_before=drop_before,
            refresh=refresh,
        )
    if report.rewritten:
        say(
            "Warning: boards changed on days that have already begun: "
            f"{describe_days(report.rewritten)}. Players may have results for the old ones."
        )
    if report.remade:
        say(f"Made again, to agree with the settings: {describe_days(report.remade)}.")
    if old := report.outdated:
        say(
            f"Warning: these days stay as other settings built them: {describe_days(old)}. "
            f"To refresh them, build with --from {old[0]} --to {old[-1]}."
        )
    removed = f", {report.files_removed:,} removed" if report.files_removed else ""
    say(
        f"Built {counted(report.days, 'day')} ({days[0]} to {days[1]}) in {quoted(out)} in "
        f"{time.perf_counter() - started:.1f} s: {counted(report.boards_generated, 'board')} "
        f"generated, {counted(report.cards_drawn, 'card')} drawn, "
        f"{counted(report.files_written, 'file')} written{removed}."
    )
