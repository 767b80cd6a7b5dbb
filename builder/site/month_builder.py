"""Brings a folder's days up to date, a month at a time so that memory stays flat."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, auto
from functools import lru_cache

from builder.catalogue.changes import compare_boards, compare_with_schedule, loses_board
from builder.catalogue.days import BuiltDay
from builder.catalogue.freshness import Freshness, freshness_of, is_current
from builder.catalogue.month_json import days_from_json, days_to_json, month_to_json
from builder.catalogue.paths import day_in, month_name, month_path
from builder.catalogue.reading import DamagedError, parse_month
from builder.catalogue.site import Site
from builder.incremental.digests import json_bytes
from builder.incremental.folder import PRIVATE, Folder
from builder.incremental.manifest import FileRecord, Manifest
from builder.incremental.workers import Workers
from builder.site.cache_keys import CacheKeys
from builder.site.day_jobs import DayJob, DayResult
from builder.site.integrity import find_day_faults
from builder.site.outputs import day_files
from builder.site.report import BuildReport, Listener


class Refresh(Enum):
    """Which of a folder's days outside the range a build makes again."""

    # Those that contradict the settings, unless that would take a board from a day that has begun.
    SAFE = auto()
    CONFLICTING = auto()
    # All that are out of date.
    ALL = auto()


class DaysOnDisk(Mapping[date, BuiltDay]):
    """The days that a build has left in its folder. Only the month last asked for is in memory."""

    def __init__(self, folder: Folder, days: Iterable[date]) -> None:
        self._folder, self._days = folder, dict.fromkeys(days)
        self._month = lru_cache(maxsize=1)(self._read_month)

    def __getitem__(self, day: date) -> BuiltDay:
        if day not in self._days:
            raise KeyError(day)
        return self._month(month_name(day))[day]

    def __iter__(self) -> Iterator[date]:
        return iter(self._days)

    def __len__(self) -> int:
        return len(self._days)

    def _read_month(self, month: str) -> dict[date, BuiltDay]:
        document = json.loads((self._folder.root / month_path(month)).read_bytes())
        return days_from_json(document["days"])


@dataclass
class BuiltMonths:
    """What the folder holds once its days are built. The indexes are made from this."""

    days: list[date] = field(default_factory=list)
    # Of each `month.json`, by path.
    digests: dict[str, str] = field(default_factory=dict)
    # The months that this build left with no day.
    emptied: list[str] = field(default_factory=list)


@dataclass
class _Month:
    name: str
    manifest: Manifest
    days: dict[date, BuiltDay]

    def save(self, claiming: Iterable[str] = ()) -> None:
        """`claiming` are files that are about to be written."""
        self.manifest.notes["days"] = days_to_json(self.days.values())
        self.manifest.claim(claiming)


@dataclass(frozen=True)
class MonthBuilder:
    # The site that the days are for. Its own `days` are not used.
    site: Site
    keys: CacheKeys
    folder: Folder
    workers: Workers[DayJob, DayResult]
    today: date
    refresh: Refresh
    listener: Listener
    report: BuildReport

    def build(self, days: Iterable[date], drop_before: date = date.min) -> BuiltMonths:
        """Make these days current, and mend any other that is kept and is not whole."""
        wanted, present = _by_month(days), _by_month(_days_in(self.folder))
        recorded = (path.stem for path in (self.folder.root / PRIVATE).glob("????-??.json"))
        months = BuiltMonths()
        for name in sorted({*wanted, *present, *recorded}):
            month = self._open(name)
            kept = {day for day in present[name] if day >= drop_before}
            self._run(month, self._find_jobs(month, wanted[name], kept), wanted[name])
            self._close(month, months)
            self.report.days += len(wanted[name])
            if wanted[name]:
                self.listener.month_done(name)
        return months

    @property
    def _begun(self) -> date:
        """The latest day that anyone can have played."""
        clock = self.site.settings.clock
        return clock.begun(clock.closing(self.today))

    def _open(self, name: str) -> _Month:
        manifest = Manifest(self.folder, name)
        month = _Month(name, manifest, days_from_json(manifest.notes.get("days", {})))
        if "days" not in manifest.notes:
            self._recover_manifest(month)
        return month

    def _recover_manifest(self, month: _Month) -> None:
        """Take the month's days from the public catalogue, so that none changes unnoticed."""
        if (public := self.folder.read(month_path(month.name))) is None:
            return
        with suppress(DamagedError):
            month.days = parse_month(month.name, public)
        records = month.manifest.files
        records[month_path(month.name)] = FileRecord.unverified()
        for built in month.days.values():
            # An up-to-date day is made again, since only that restores its cache keys.
            is_outdated = not is_current(built, self.site)
            stays = is_outdated and not any(find_day_faults(self.folder.read, built))
            for file in day_files(built.layout):
                data = self.folder.read(file.path) if stays else None
                records[file.path] = FileRecord.of("", data) if data else FileRecord.unverified()

    def _find_jobs(self, month: _Month, wanted: set[date], kept: set[date]) -> list[DayJob]:
        """The days that need work. Also removes the files that no day needs any more."""
        paths_by_day: dict[date | None, set[str]] = defaultdict(set)
        for path in month.manifest.files:
            paths_by_day[day_in(path)].add(path)

        jobs = []
        for day in sorted(wanted | kept):
            paths = self._drop_old_languages(month, day, paths_by_day.pop(day, set()))
            built = month.days.get(day)
            is_kept = day not in wanted and self._is_whole(month.manifest, paths)
            if is_kept and built and self._may_stay(built):
                continue
            if job := self._job_for(month, day, paths):
                jobs.append(job)
            elif day in wanted:
                self.listener.day_done(day)
        # What is left belongs to days that are too old to keep, or whose folders are gone.
        for dropped in filter(None, paths_by_day):
            self._remove(month, paths_by_day[dropped])
            month.days.pop(dropped, None)
        return jobs

    def _drop_old_languages(self, month: _Month, day: date, paths: set[str]) -> set[str]:
        """Removes the day's pages in dropped languages, whose links 404.html then plays."""
        built = month.days.get(day)
        if not built or (kept := built.with_only_homes(self.site.settings.homes)) is built:
            return paths
        month.days[day] = kept
        needed = paths & {file.path for file in day_files(kept.layout)}
        self._remove(month, paths - needed)
        return needed

    def _may_stay(self, built: BuiltDay) -> bool:
        """Whether a day outside the range is left as it is. If it is out of date, that is noted."""
        freshness = freshness_of(built, self.site, self.today)
        if freshness is Freshness.CURRENT:
            return True
        changes = compare_with_schedule(built, self.site.schedule)
        rewrites = built.day <= self._begun and loses_board(changes)
        stays = {
            Refresh.SAFE: freshness is Freshness.OUTDATED or rewrites,
            Refresh.CONFLICTING: freshness is Freshness.OUTDATED,
            Refresh.ALL: False,
        }[self.refresh]
        (self.report.outdated if stays else self.report.remade).append(built.day)
        return stays

    def _is_whole(self, manifest: Manifest, paths: set[str]) -> bool:
        """Sizes only: reading every old day would make a new day cost as much as the archive."""
        return all(self.folder.size(path) == manifest.files[path].size for path in paths)

    def _job_for(self, month: _Month, day: date, paths: set[str]) -> DayJob | None:
        """None if the day has just the files that it should, and all are current."""
        manifest, keys = month.manifest, self.keys.for_day(day)
        current = {p: manifest.files[p] for p in keys if manifest.is_current(p, keys[p])}
        self._remove(month, paths - keys.keys())
        is_done = day in month.days and paths == keys.keys() == current.keys()
        return None if is_done else DayJob(day, keys, current)

    def _run(self, month: _Month, jobs: list[DayJob], wanted: set[date]) -> None:
        if jobs:
            unmade = (path for job in jobs for path in job.keys.keys() - job.current.keys())
            month.save(claiming=[*unmade, month_path(month.name)])
        for result in self.workers.run(jobs):
            day, before = result.built.day, month.days.get(result.built.day)
            if (
                before
                and day <= self._begun
                and loses_board(compare_boards(before.boards, result.built.boards))
            ):
                self.report.rewritten.append(day)
            month.days[day] = result.built
            month.manifest.files.update(result.records)
            self.report.boards_generated += result.boards_generated
            self.report.cards_drawn += result.cards_drawn
            self.report.files_written += result.files_written
            if day in wanted:
                self.listener.day_done(day)

    def _close(self, month: _Month, months: BuiltMonths) -> None:
        if month.days:
            path = month_path(month.name)
            data = json_bytes(month_to_json(month.name, month.days.values()))
            self.report.files_written += self.folder.write(path, data)
            month.manifest.files[path] = FileRecord.of("days", data)
            months.days += sorted(month.days)
            months.digests[path] = month.manifest.files[path].digest
        elif month.manifest.files:
            self._remove(month, month.manifest.files)
            months.emptied.append(month.name)
        month.save()

    def _remove(self, month: _Month, paths: Iterable[str]) -> None:
        self.report.files_removed += month.manifest.remove(paths)


def _by_month(days: Iterable[date]) -> defaultdict[str, set[date]]:
    months = defaultdict(set)
    for day in days:
        months[month_name(day)].add(day)
    return months


def _days_in(folder: Folder) -> Iterator[date]:
    """Read from the disk, so that days outlive the loss of their manifest."""
    for path in folder.root.iterdir():
        if (day := day_in(f"{path.name}/")) and any(path.glob("*/*.*")):
            yield day
