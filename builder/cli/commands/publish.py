"""The `publish` command."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from builder.cli import options
from builder.cli.streams import counted, say, show
from builder.core.date_runs import describe_days
from builder.core.errors import InputError

if TYPE_CHECKING:
    from builder.publish.refresh_advice import Advice
    from builder.publish.report import PublishReport


def publish(
    site: Annotated[Path, typer.Argument(metavar="SITE", help="A folder that `build` wrote.")],
    dest: Annotated[
        str,
        typer.Argument(
            metavar="DEST", help="A folder or s3://bucket/prefix. A dry run takes a URL too."
        ),
    ],
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="List each change and why, and make none.")
    ] = False,
    page: Annotated[
        Path | None,
        typer.Option("--report", metavar="FILE.html", help="With --dry-run: show it in pictures."),
    ] = None,
    rewrite_history: options.RewriteHistory = False,
    new_base_url: Annotated[
        bool, typer.Option("--new-base-url", help="Allow another base URL than the live site's.")
    ] = False,
    today: options.Today = None,
    config: options.Config = None,
) -> None:
    """Merge a built site into a live one.

    Uploads only differences and deletes nothing. For S3, the usual AWS_* variables apply.
    """
    from builder.publish.dry_run import dry_run as run_dry
    from builder.publish.guards import NeedsBuildError
    from builder.publish.local_build import open_build
    from builder.publish.plan import PublishOptions
    from builder.publish.publish import publish as run
    from builder.publish.refresh_advice import Advice
    from builder.publish.review.page import review_page
    from builder.publish.stores.destination import is_url, open_store

    if page and not dry_run:
        raise InputError("--report shows what would change: add --dry-run.")
    load_project = partial(options.settings_from, config)
    with review_page(page, say) as write_review:
        # Judged before anything is opened.
        options.today_from(today)
        with (
            open_build(site, load_project, say, options.jobs_from(None)) as build,
            open_store(dest, site, say, writing=not dry_run) as store,
        ):
            now = options.now_from(today, build.site.settings.clock)
            chosen = PublishOptions(now, rewrite_history, new_base_url)
            target = None if is_url(dest) else store.name
            advice = Advice(build, site, target, config, today, new_base_url)
            for warning in build.warnings:
                say(f"Warning: {warning}")
            try:
                if dry_run:
                    report = run_dry(build, store, chosen, say, advice, write_review)
                else:
                    report = run(build, store, chosen, say)
            except NeedsBuildError as refusal:
                raise advice.with_mend(refusal) from refusal
    for change in report.changes if dry_run else ():
        show(f"{change.file.path}\t{change.reason}")
    _warn(report, advice)
    _sum_up(report, store.name, dry_run)


def _warn(report: "PublishReport", advice: "Advice") -> None:
    if report.rewritten:
        say(f"Warning: boards change on days that have begun: {report.rewritten}.")
    if report.refreshing_rewrites:
        say("Warning: refreshing changes days that have begun, so it needs --rewrite-history.")
    if old := report.outdated:
        say(
            "Warning: these live days are out of date, since other settings or another release "
            f"made them: {describe_days(old)}. To refresh them, with the config that built this "
            f"site:\n  {advice.refresh_command(old)}"
        )


def _sum_up(report: "PublishReport", dest: str, dry_run: bool) -> None:
    size = sum(change.file.size for change in report.changes) / 10**6
    added = f" Days added: {describe_days(report.days_added)}." if report.days_added else ""
    remade = f" Days made again: {describe_days(report.days_remade)}." if report.days_remade else ""
    say(
        f"{'Would upload' if dry_run else 'Uploaded'} {counted(len(report.changes), 'file')} "
        f"({size:,.1f} MB) to {dest}; {report.unchanged:,} unchanged.{added}"
        f"{remade} "
        f"The site {'would have' if dry_run else 'has'} {counted(report.days_live, 'day')}."
    )
