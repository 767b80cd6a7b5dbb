"""What a destination should hold once a build is merged in, and the order of getting there.

A publish and its review page read the same plan. A plan that must not be carried out is still
made whole, with its refusals, so that the review can show why.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime

from builder.catalogue.changes import SiteChanges, compare_sites
from builder.catalogue.freshness import is_current
from builder.catalogue.paths import day_in
from builder.catalogue.site import Site
from builder.core.errors import DayboardError
from builder.publish import guards, history_guard, indexes, retired_addresses
from builder.publish.conflicts import find_conflicting_days
from builder.publish.inheritance import inherit
from builder.publish.local_build import LocalBuild
from builder.publish.remote_state import RemoteState, with_played_boards
from builder.publish.store import Reason, Store, read_from
from builder.publish.upload_order import (
    PAGE_STAGES,
    DayUploads,
    FileChange,
    StagedFile,
    order_in_phases,
)
from builder.site.files import Stage


@dataclass(frozen=True)
class PublishOptions:
    now: datetime
    rewrite_history: bool = False
    new_base_url: bool = False


@dataclass(frozen=True)
class PublishPlan:
    # The destination as it is. Where its pages and its catalogue differ, the pages count.
    before: RemoteState
    # The destination as it would be.
    site: Site
    changes: SiteChanges
    # The days that are uploaded, and those of them that the destination does not list yet.
    taken: Mapping[date, DayUploads]
    added: list[date]
    indexes: list[StagedFile]
    # Each phase is completed before the next starts.
    phases: list[list[FileChange]]
    # Of all the files that it compared, changed or not.
    paths: frozenset[str]
    refusals: list[DayboardError]
    # Live days that are not in the build, and must be made again since they would contradict it.
    conflicting: list[date]


def make_plan(
    build: LocalBuild,
    store: Store,
    remote: RemoteState,
    options: PublishOptions,
    last: PublishPlan | None = None,
) -> PublishPlan:
    """Plans the merge, and makes again any live day that would contradict the build.

    `last` is the plan of the round before, whose indexes are reused if no day has changed.
    """
    return _Planner(build, store, remote, options).plan(last)


def read_planned_file(
    build: LocalBuild, store: Store, taken: Mapping[date, DayUploads], path: str
) -> bytes | None:
    """A file of a day or of the shell, as the destination would hold it."""
    if (day := day_in(path)) is None:
        return build.read(path)
    return taken[day].read(path) if day in taken else read_from(store, path)


def _choose_days(build: LocalBuild, remote: RemoteState) -> dict[date, DayUploads]:
    """The days to upload. One left from older settings is taken only if it is not live yet."""
    return {
        day: uploads
        for day, uploads in build.days.items()
        if day not in remote.days or is_current(uploads.built, build.site)
    }


@dataclass(frozen=True)
class _Planner:
    build: LocalBuild
    store: Store
    remote: RemoteState
    options: PublishOptions

    @property
    def today(self) -> date:
        return self.build.site.settings.clock.today(self.options.now)

    @property
    def begun(self) -> date:
        clock = self.build.site.settings.clock
        return history_guard.last_begun(self.remote, clock, self.options.now)

    def plan(self, last: PublishPlan | None) -> PublishPlan:
        taken = _choose_days(self.build, self.remote)
        site = self._merge(taken)
        doubtful = self._doubtful_days(site, taken)
        before = with_played_boards(self.store, self.remote, doubtful)
        conflicting = find_conflicting_days(self.store, before, site, taken, self.today)
        remake_refusals = []
        if conflicting and not self.build.project.has_design_of_build:
            remake_refusals = [guards.cannot_remake(self.store.name, conflicting)]
        # Making days takes time, which a publish that is refused anyway need not spend.
        elif conflicting and not self._refusals(taken, compare_sites(before, site, self.begun)):
            taken |= self.build.project.remake(conflicting)
            site = self._merge(taken)

        index_files = last.indexes if last and last.site == site else self._indexes(site, taken)
        wanted = self._list_wanted_files(site, taken, index_files)
        uploads = self._find_uploads(wanted, self._list_retired_pages(site, taken, index_files))
        overwritten = self._begun_days_changed_by(uploads)
        before = with_played_boards(self.store, before, overwritten - doubtful)
        changes = compare_sites(before, site, self.begun)
        return PublishPlan(
            before=before,
            site=site,
            changes=changes,
            taken=taken,
            added=sorted(taken.keys() - self.remote.days.keys()),
            indexes=index_files,
            phases=order_in_phases(uploads + self._list_blank_indexes(site, uploads)),
            paths=frozenset(file.path for _, file in wanted),
            refusals=[*self._refusals(taken, changes), *remake_refusals],
            conflicting=conflicting,
        )

    def _merge(self, taken: Mapping[date, DayUploads]) -> Site:
        """The build's settings, with the destination's other days and all that its links need."""
        ours, remote = self.build.site, self.remote
        days = {day: each.with_only_homes(ours.settings.homes) for day, each in remote.days.items()}
        days |= {day: uploads.built for day, uploads in taken.items()}
        # Whatever release built the folder, this one publishes digests.
        return inherit(replace(ours, file_digests={}).with_days(days), remote, self.options.now)

    def _indexes(self, site: Site, taken: Mapping[date, DayUploads]) -> list[StagedFile]:
        def read_card(path: str) -> bytes | None:
            return read_planned_file(self.build, self.store, taken, path)

        return indexes.render_indexes(self.build, site, self.today, read_card)

    def _list_wanted_files(
        self, site: Site, taken: Mapping[date, DayUploads], index_files: list[StagedFile]
    ) -> list[StagedFile]:
        # Earlier releases' assets stay live, and so stay listed.
        digests = {**self.remote.lasting_digests, **self.build.digests}
        return [
            *self.build.shell,
            *(file for uploads in taken.values() for file in uploads.files),
            *index_files,
            *indexes.render_digests(digests, index_files),
            *retired_addresses.forward_dropped_languages(self.remote.site, site),
        ]

    def _list_retired_pages(
        self, site: Site, taken: Mapping[date, DayUploads], index_files: list[StagedFile]
    ) -> list[StagedFile]:
        """Replacements for the pages at addresses that the site no longer uses."""
        not_found = retired_addresses.not_found_pages(site, index_files)
        pages = list(retired_addresses.withdraw_switched_off_pages(site, not_found))
        pages += retired_addresses.withdraw_own_files(self.remote.site, site, not_found)
        for day in sorted(taken.keys() & self.remote.days.keys()):
            pages += retired_addresses.copy_to_former_slugs(site, taken[day])
            pages += retired_addresses.withdraw_dropped_games(
                site, self.remote.days[day], not_found
            )
        return pages

    def _find_uploads(
        self, wanted: list[StagedFile], if_live: list[StagedFile]
    ) -> list[FileChange]:
        """`if_live` are uploaded only over a file that is there already."""
        reasons = self.store.differences([file for _, file in wanted + if_live])
        replacing = [each for each in if_live if reasons.get(each.file.path) is not Reason.NEW]
        return [
            FileChange(stage, file, reasons[file.path])
            for stage, file in wanted + replacing
            if file.path in reasons
        ]

    def _doubtful_days(self, site: Site, taken: Mapping[date, DayUploads]) -> frozenset[date]:
        """The days whose pages must be read, to learn which boards players really get.

        Pages go up before the catalogue, so after a publish that was cut off the two can differ.
        A day is doubtful if it has begun and would change, or if the catalogue lacks it.
        """
        remote = self.remote
        rewritten = compare_sites(remote, site, self.begun).rewritten
        unlisted = remote.day_folders - remote.days.keys() - taken.keys()
        return unlisted | remote.day_folders.intersection(rewritten)

    def _begun_days_changed_by(self, uploads: list[FileChange]) -> set[date]:
        """Their live pages too may hold other boards than the catalogue says."""
        pages = (c for c in uploads if c.reason is Reason.CONTENT and c.stage in PAGE_STAGES)
        days = {day_in(page.file.path) for page in pages}
        return {day for day in days if day and day <= self.begun}

    def _list_blank_indexes(self, site: Site, uploads: list[FileChange]) -> list[FileChange]:
        """New pages link to the indexes, which must therefore exist first."""
        if not any(change.stage in PAGE_STAGES for change in uploads):
            return []
        new_paths = {change.file.path for change in uploads if change.reason is Reason.NEW}
        blanks = indexes.render_blank_indexes(self.build, site, new_paths, self.today)
        return [FileChange(Stage.BLANK_INDEXES, file, Reason.NEW) for file in blanks]

    def _refusals(
        self, taken: Mapping[date, DayUploads], changes: SiteChanges
    ) -> list[DayboardError]:
        build, remote, options = self.build, self.remote, self.options
        refusals = [*guards.stray_days(build, taken, self.today), *guards.lost_days(remote, taken)]
        if not options.new_base_url:
            refusals += guards.new_base_url(remote, build.site.settings.base_url)
        if not options.rewrite_history:
            refusals += history_guard.history_refusals(remote, changes, build.site.slugs)
        return refusals
