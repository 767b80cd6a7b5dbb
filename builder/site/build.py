"""A build: the shell, own pages, the days, then the indexes. Each step skips what is current."""

from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path

from builder.catalogue.paths import SITE_PATH
from builder.catalogue.reading import DamagedError, parse_site
from builder.catalogue.site import Site
from builder.catalogue.slugs import Slugs
from builder.config.dates import checked_range, parse_day
from builder.config.settings import Settings
from builder.games.plugins import name_clashes
from builder.games.registry import BUILT_IN
from builder.incremental.folder import Folder, lock_folder
from builder.incremental.manifest import SITE_PART, Manifest
from builder.incremental.workers import Workers
from builder.schedule import days_between
from builder.site.cache_keys import CacheKeys
from builder.site.day_jobs import DayMaker
from builder.site.lint.overrides import clash_warnings, override_warnings
from builder.site.lint.own_pages import check_own_paths, own_page_warnings
from builder.site.lint.schedule import schedule_warnings
from builder.site.lint.templates import page_warnings
from builder.site.lint.translations import check_po_files_exist, unread_po_warnings
from builder.site.month_builder import MonthBuilder, Refresh
from builder.site.pages.templates_and_words import PageSources
from builder.site.report import BuildReport, Listener
from builder.site.shared_files import SharedFiles
from builder.site.sources import Static, Templates, check_apart, load_static

# No batch is longer than a month, so more workers would only idle.
_MOST_WORKERS = 31


def build(
    settings: Settings,
    first: date,
    last: date,
    *,
    out: Path | str,
    today: date,
    jobs: int = 1,
    listener: Listener | None = None,
    drop_before: date = date.min,
    refresh: Refresh = Refresh.SAFE,
) -> BuildReport:
    """Build the days from `first` to `last` into `out`. Others stay, unless too old or wrong."""
    checked_range(parse_day(first), parse_day(last))
    out = Path(out)
    check_apart(settings, out)
    check_po_files_exist(settings)
    check_own_paths(Site.of(settings))
    listener, report = listener or Listener(), BuildReport()
    sources, static = PageSources.of(settings), load_static(settings)
    keys = CacheKeys.of(settings, sources)
    workers = Workers(partial(DayMaker, Folder(out), keys, sources), min(jobs, _MOST_WORKERS))

    with lock_folder(out, listener.note) as folder, closing(workers):
        earlier_slugs = _slugs_in(folder)
        site = replace(Site.of(settings, keys.look), templates_digest=sources.digest)
        site = site.with_former_slugs(earlier_slugs)
        shared = SharedFiles(site, keys, sources, folder, Manifest(folder, SITE_PART), report)

        warnings = list(_lint(settings, static, sources.templates))
        warnings += filter(None, [site.slugs.describe_reassigned(earlier_slugs)])
        warnings += shared.refresh_shell(static, first)
        for warning in warnings:
            listener.note(f"Warning: {warning}")
        shared.refresh_own_pages()

        days = days_between(first, last)
        builder = MonthBuilder(site, keys, folder, workers, today, refresh, listener, report)
        months = builder.build(days, drop_before)
        shared.refresh_indexes(months, today)
        shared.refresh_digests(months)
    return report


def _lint(settings: Settings, static: Static, templates: Templates) -> Iterator[str]:
    yield from name_clashes(BUILT_IN)
    yield from override_warnings(settings, static)
    yield from clash_warnings(settings, static, templates)
    yield from schedule_warnings(settings.schedule)
    yield from page_warnings(settings, templates)
    yield from own_page_warnings(settings, templates)
    yield from unread_po_warnings(settings)


def _slugs_in(folder: Folder) -> Slugs:
    """The slugs of the folder's last build. Parsing is slow, so a site with none is not parsed."""
    data = folder.read(SITE_PATH) or b""
    with suppress(DamagedError):
        if b'slugs"' in data:
            return parse_site(data)[0].slugs
    return Slugs()
