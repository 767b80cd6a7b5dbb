"""The guard on history for hosts that `publish` never sees: `build --against` reads their site."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from http import HTTPStatus
from pathlib import Path

from builder.catalogue.changes import compare_sites
from builder.catalogue.paths import DIGESTS_PATH, SITE_PATH, month_name, month_path
from builder.catalogue.reading import DamagedError, parse_month, read_site
from builder.catalogue.site import Site
from builder.check.audit import own_markup_warnings
from builder.check.readers import FolderReader, SiteReader, reader_for
from builder.config.settings import Settings
from builder.core.date_runs import describe_days
from builder.core.errors import DayboardError, InputError, quoted
from builder.incremental.folder import Folder
from builder.publish.history_guard import history_refusals, last_begun
from builder.publish.inheritance import inherit
from builder.publish.remote_state import RemoteState
from builder.publish.review.page import Review, WriteReview
from builder.publish.review.pictures import Pictures

SECONDS = 120


class Deployment:
    """A build that is to replace a live site whole."""

    def __init__(
        self,
        live: str,
        out: Path,
        settings: Settings,
        now: datetime,
        rewrite_history: bool,
        note: Callable[[str], None],
        write_review: WriteReview | None = None,
    ) -> None:
        self._reader, self._settings, self._now = reader_for(live, SECONDS), settings, now
        if isinstance(self._reader, FolderReader) and out.exists() and out.samefile(Path(live)):
            raise InputError(f"--against {quoted(out)} is also --out: build somewhere else.")
        self._out = out
        self._rewrite_history, self._note, self._write_review = rewrite_history, note, write_review
        self._today, self._warnings = settings.clock.today(now), list[str]()
        self._remote = self._read_remote()

    def prepare(self) -> Settings:
        """Guards history before any work. Returns the settings, with what they inherit."""
        site = inherit(Site.of(self._settings), self._remote, self._now)
        if site.feed_id != self._settings.feed_id:
            self._note(
                f'The feed keeps its ids. To be sure of that, put feed_id = "{site.feed_id}" in '
                "the config."
            )
        self._judge(site, None)
        return replace(
            self._settings,
            former_slugs=site.former_slugs,
            feed_id=site.feed_id,
            begun_until=site.begun_until,
        )

    def verify(self) -> None:
        """Guards history again once the boards are built, since their ids are known only then."""
        out = self._out
        site = read_site(Folder(out).read).require_whole()
        oldest = self._settings.oldest_kept(self._today)
        owed = (day for day in self._remote.days if oldest <= day <= self._today)
        if lacking := [day for day in owed if day not in site.days]:
            self._warn(
                f"{quoted(out)} lacks these live days: {describe_days(lacking)}. A host that "
                "replaces the whole site would drop them: build with --all, from an early enough "
                "first_day."
            )
        for warning in own_markup_warnings(FolderReader(out), site):
            self._warn(warning)
        self._judge(site, Folder(out))

    def _read_remote(self) -> RemoteState:
        name = self._reader.name
        try:
            remote = _read_live_site(self._reader, self._today)
        except DayboardError as error:
            if not self._rewrite_history:
                raise
            self._warn(f"going on without the live site. {error}")
            return RemoteState(name)
        if not remote.site:
            self._warn(f"{name} has no site.json yet, so there is no history to compare with.")
        return remote

    def _judge(self, site: Site, built: Folder | None) -> None:
        """Raises any refusal. The review is written on a refusal, or once the site is built."""
        remote = self._remote
        changes = compare_sites(remote, site, last_begun(remote, site.settings.clock, self._now))
        refusals = [] if self._rewrite_history else [*history_refusals(remote, changes, site.slugs)]
        if self._write_review and (refusals or built):
            # The build took its own time, so the pictures get a new allowance.
            reader = reader_for(remote.name, SECONDS)
            pictures = Pictures(
                changes,
                read_live=lambda path: reply.data if (reply := reader.fetch(path)).ok else None,
                read_new=built.read if built else lambda _: None,
                theme=self._settings.theme,
            )
            added = sorted(site.days.keys() - remote.days.keys())
            review = Review(remote.name, remote.site, pictures, refusals, self._warnings, added)
            self._write_review(review)
        if refusals:
            raise refusals[0]

    def _warn(self, warning: str) -> None:
        self._warnings.append(warning)
        self._note(f"Warning: {warning}")


def _read_live_site(reader: SiteReader, today: date) -> RemoteState:
    """An empty state if nothing is published yet. A site that cannot be read is an error."""
    first = reader.fetch(SITE_PATH)
    if first.status == HTTPStatus.NOT_FOUND:
        if not _has_month(reader, month_name(today)):
            return RemoteState(reader.name)
        raise DayboardError(
            f"Cannot compare with {reader.name}, which has days but has lost its {SITE_PATH}. If "
            "the namespace, games, pins and versions are as they were, add --rewrite-history."
        )

    def read(path: str) -> bytes | None:
        if path == DIGESTS_PATH:
            return None
        return (first if path == SITE_PATH else reader.fetch(path)).require(path)

    found = read_site(read, threads=reader.parallel)
    # The files' digests play no part in history.
    if fault := next((fault for fault in found.faults if fault.path != DIGESTS_PATH), None):
        raise DayboardError(
            f"Cannot compare with {reader.name}, where {fault}. Give --against the site's base URL "
            "or folder."
        )
    return RemoteState.of(reader.name, found)


def _has_month(reader: SiteReader, month: str) -> bool:
    with suppress(DamagedError):
        return bool(parse_month(month, reader.fetch(month_path(month)).data))
    return False
