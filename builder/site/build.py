"""A build: the shell, then each month's days, then the indexes. Each step skips what is current."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from builder.config.dates import checked_range, parse_day
from builder.config.settings import Settings
from builder.core.board import Json
from builder.schedule import days_between
from builder.site import catalogue
from builder.site.digests import inputs_digest, json_bytes
from builder.site.folder import PRIVATE, Folder, check_ours, claimed
from builder.site.jobs import DayJob, DayResult, Workers, Workshop
from builder.site.manifest import SITE_PART, Entry, Manifest
from builder.site.plan import Design, plan_day
from builder.site.sources import Templates, load_static, load_templates

Files = Iterable[tuple[str, bytes]]


class Listener:
    """Hears how a build is going. This one says nothing."""

    def day_done(self, day: date) -> None:
        """Called once for each day of the range, made or found current."""

    def month_done(self, month: str) -> None:
        """Called once for each month that the range touches."""

    def note(self, message: str) -> None:
        """Something that the user should know now."""


@dataclass
class Report:
    days: int = 0
    boards_generated: int = 0
    cards_drawn: int = 0
    files_written: int = 0
    files_removed: int = 0
    # Days that had begun, and now have other boards than the folder held.
    rewritten: list[date] = field(default_factory=list)
    # Days outside the range that were left as other settings made them.
    outdated: list[date] = field(default_factory=list)


def build(
    settings: Settings,
    first: date,
    last: date,
    *,
    out: Path,
    today: date,
    jobs: int = 1,
    listener: Listener | None = None,
) -> Report:
    """Build the days from `first` to `last` into `out`. Days already there stay."""
    checked_range(parse_day(first), parse_day(last))
    check_ours(out)
    listener = listener or Listener()
    templates, static = load_templates(settings), load_static(settings)
    design = Design.of(settings, templates)
    workers = Workers(Workshop(out, settings, templates, design.page), jobs)
    with claimed(out, listener.note) as folder, closing(workers):
        run = _Run(settings, templates, design, folder, workers, today, listener)
        run.shell(static)
        wanted = _by_month(days_between(first, last))
        present = _by_month(_days_in(folder))
        recorded = (path.stem for path in (out / PRIVATE).glob("????-??.json"))
        for month in sorted({*wanted, *present, *recorded}):
            run.month(month, wanted[month], present[month])
        run.indexes()
    return run.report


class _Run:
    def __init__(
        self,
        settings: Settings,
        templates: Templates,
        design: Design,
        folder: Folder,
        workers: Workers,
        today: date,
        listener: Listener,
    ) -> None:
        self.report = Report()
        self._settings, self._templates, self._design = settings, templates, design
        self._folder, self._workers, self._today, self._listener = folder, workers, today, listener
        self._manifest = Manifest(folder, SITE_PART)
        self._published: list[str] = []
        self._month_digests: list[str] = []

    def shell(self, static: dict[str, bytes]) -> None:
        def draw() -> Files:
            from builder.site.advice import design_warnings
            from builder.site.pages import Pages
            from builder.site.shell import draw_shell

            Pages(self._templates, {"base_url": None}).check()
            self._manifest.notes["warnings"] = design_warnings(self._settings)
            return draw_shell(self._settings, static).items()

        # `publish` draws the indexes again, and must do so with the project's own templates.
        ours = load_templates()
        theirs = {n: t.text for n, t in self._templates.items() if t.text != ours.get(n, ("",))[0]}
        self._manifest.notes = {
            "templates": theirs,
            "warnings": self._manifest.notes.get("warnings"),
        }
        schemes = self._settings.theme.light, self._settings.theme.dark
        self._refresh("shell", inputs_digest(self._design.page, schemes, static), draw)
        for warning in self._manifest.notes["warnings"]:
            self._listener.note(f"Warning: {warning}")

    def month(self, month: str, wanted: set[date], present: set[date]) -> None:
        manifest = Manifest(self._folder, month)
        entries: Json = manifest.notes.setdefault("days", {})
        listed: dict[str, set[str]] = defaultdict(set)
        for path in manifest.files:
            listed[path.partition("/")[0]].add(path)

        jobs = []
        for day in sorted(wanted | present):
            paths = listed.pop(str(day), set())
            if day not in wanted and str(day) in entries and self._is_whole(manifest, paths):
                if not self._matches_settings(day, entries[str(day)]):
                    self.report.outdated.append(day)
                continue
            plan = plan_day(self._settings, self._design, day)
            current = {p: manifest.files[p] for p in plan if manifest.is_current(p, plan[p])}
            self.report.files_removed += manifest.remove(paths - plan.keys())
            if current.keys() != plan.keys() or str(day) not in entries:
                jobs.append(DayJob(day, plan, current))
            elif day in wanted:
                self._listener.day_done(day)
        # What is still listed belongs to days whose folders someone has removed.
        for gone in listed.keys() - {month}:
            manifest.remove(listed[gone])
            entries.pop(gone, None)

        if jobs:
            unmade = (path for job in jobs for path in job.plan.keys() - job.current.keys())
            manifest.claim([*unmade, catalogue.month_path(month)])
        for result in self._workers.run(jobs):
            self._record(manifest, result)
            if result.day in wanted:
                self._listener.day_done(result.day)
        self.report.days += len(wanted)
        self._close_month(month, manifest)
        if wanted:
            self._listener.month_done(month)

    def indexes(self) -> None:
        card = self._manifest.files["card.png"].digest[: catalogue.CARD_DIGEST_LENGTH]
        facts = catalogue.site_facts(self._settings, self._design.page, card)
        site = catalogue.with_days(facts, self._published)

        def read_month(month: str) -> Json:
            part: Json = json.loads((self._folder.root / catalogue.month_path(month)).read_bytes())
            return part

        def draw() -> Files:
            from builder.site.indexes import draw_indexes

            listed = catalogue.Catalogue(site, read_month)
            yield from draw_indexes(listed, self._templates, self._today)
            yield catalogue.SITE_PATH, json_bytes(site)

        self._refresh("indexes", inputs_digest(site, self._month_digests, str(self._today)), draw)

    def _refresh(self, group: str, digest: str, draw: Callable[[], Files]) -> None:
        """Bring up to date a group of files that are made together from the same inputs."""
        manifest, inputs = self._manifest, f"{group} {digest}"
        old = {path for path, entry in manifest.files.items() if entry.inputs.startswith(group)}
        if old and all(manifest.is_current(path, inputs) for path in old):
            return
        files = dict(draw())
        manifest.claim(files, group)
        for path, data in files.items():
            self.report.files_written += self._folder.write(path, data)
            manifest.files[path] = Entry.of(inputs, data)
        self.report.files_removed += manifest.remove(old - files.keys())
        manifest.save()

    def _is_whole(self, manifest: Manifest, paths: set[str]) -> bool:
        """Sizes only: reading every old day would make a new day cost as much as the archive."""
        return all(self._folder.size(path) == manifest.files[path].size for path in paths)

    def _matches_settings(self, day: date, entry: Json) -> bool:
        schedule = self._settings.schedule
        recipes = [schedule.recipe(day, game) for game in schedule.lineup(day)]
        held = [(game, each["version"], each["seed"]) for game, each in entry["boards"].items()]
        same_boards = held == [(each.game, each.version, each.seed) for each in recipes]
        return same_boards and entry["look"] == self._design.page

    def _record(self, manifest: Manifest, result: DayResult) -> None:
        entries = manifest.notes["days"]
        before = entries.get(str(result.day))
        if before and result.day <= self._today and catalogue.changed_games(before, result.entry):
            self.report.rewritten.append(result.day)
        entries[str(result.day)] = result.entry
        manifest.files.update(result.files)
        self.report.boards_generated += result.boards_generated
        self.report.cards_drawn += result.cards_drawn
        self.report.files_written += result.files_written

    def _close_month(self, month: str, manifest: Manifest) -> None:
        document = catalogue.month_document(month, manifest.notes["days"])
        manifest.notes["days"] = document["days"]
        if document["days"]:
            path, data = catalogue.month_path(month), json_bytes(document)
            self.report.files_written += self._folder.write(path, data)
            manifest.files[path] = Entry.of("days", data)
            self._published += document["days"]
            self._month_digests.append(manifest.files[path].digest)
        else:
            self.report.files_removed += manifest.remove(manifest.files)
        manifest.save()


def _by_month(days: Iterable[date]) -> defaultdict[str, set[date]]:
    months = defaultdict(set)
    for day in days:
        months[day.isoformat()[:7]].add(day)
    return months


def _days_in(folder: Folder) -> Iterable[date]:
    """Read from the disk, so that days outlive the loss of their manifest."""
    for path in folder.root.iterdir():
        if re.fullmatch(r"\d{4}-\d\d-\d\d", path.name) and any(path.glob("*/board.json")):
            with suppress(ValueError):
                yield parse_day(path.name)
