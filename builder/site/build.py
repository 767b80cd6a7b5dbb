"""A build: the shell, then the days, then the indexes. Each step skips what is current."""

import json
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from builder.config.dates import checked_range, parse_day
from builder.config.settings import Settings
from builder.core.board import Json
from builder.schedule import days_between
from builder.site import catalogue
from builder.site.contents import ENTRY_POINTS, assets_named
from builder.site.digests import inputs_digest, json_bytes
from builder.site.folder import Folder, claimed
from builder.site.jobs import Workers, Workshop
from builder.site.manifest import SITE_PART, Entry, Manifest
from builder.site.months import Months
from builder.site.plan import Design
from builder.site.report import Listener, Report
from builder.site.sources import Templates, check_apart, load_static, load_templates

Files = Iterable[tuple[str, bytes]]


def build(
    settings: Settings,
    first: date,
    last: date,
    *,
    out: Path | str,
    today: date,
    jobs: int = 1,
    listener: Listener | None = None,
) -> Report:
    """Build the days from `first` to `last` into `out`. Days already there stay."""
    checked_range(parse_day(first), parse_day(last))
    out = Path(out)
    check_apart(settings, out)
    listener, report = listener or Listener(), Report()
    templates, static = load_templates(settings), load_static(settings)
    design = Design.of(settings, templates)
    workers = Workers(Workshop(out, settings, templates, design.page), jobs)
    with claimed(out, listener.note) as folder, closing(workers):
        shared = _SharedFiles(
            settings, templates, design, folder, Manifest(folder, SITE_PART), report
        )
        for warning in shared.refresh_shell(static, first):
            listener.note(f"Warning: {warning}")
        months = Months(settings, design, folder, workers, today, listener, report)
        months.refresh(days_between(first, last))
        shared.refresh_indexes(months, today)
    return report


@dataclass
class _SharedFiles:
    """The files that belong to no day."""

    settings: Settings
    templates: Templates
    design: Design
    folder: Folder
    manifest: Manifest
    report: Report

    def refresh_shell(self, static: dict[str, bytes], sample: date) -> list[str]:
        """Returns the design's warnings, which are kept so that every build can repeat them."""

        def draw() -> Files:
            from builder.site.advice import design_warnings
            from builder.site.shell import draw_shell
            from builder.site.trial import try_templates

            # `publish` draws the indexes again, and must do so with the project's own templates.
            ours = {(name, template.text) for name, template in load_templates().items()}
            theirs = {n: t.text for n, t in self.templates.items() if (n, t.text) not in ours}
            if theirs and theirs != self.manifest.notes.get("templates"):
                try_templates(self.settings, self.templates, self.design, sample)
            self.manifest.notes = {"templates": theirs, "warnings": design_warnings(self.settings)}
            return draw_shell(self.settings, static).items()

        schemes = self.settings.theme.light, self.settings.theme.dark
        if not self.manifest.files:
            # With the manifest lost, the entry points still say which assets are ours.
            named = assets_named(filter(None, map(self.folder.read, ENTRY_POINTS)))
            self.manifest.files = dict.fromkeys(named, Entry.claimed("shell"))
        templates = catalogue.templates_digest(self.templates)
        self._refresh("shell", inputs_digest(self.design.page, templates, schemes, static), draw)
        return list(self.manifest.notes["warnings"])

    def refresh_indexes(self, months: Months, today: date) -> None:
        card = self.manifest.files["card.png"].digest[: catalogue.CARD_DIGEST_LENGTH]
        facts = catalogue.site_facts(self.settings, self.templates, self.design.page, card)
        site = catalogue.with_days(facts, months.days)

        def read_month(month: str) -> Json:
            part: Json = json.loads((self.folder.root / catalogue.month_path(month)).read_bytes())
            return part

        def draw() -> Files:
            from builder.site.indexes import draw_indexes

            yield from draw_indexes(catalogue.Catalogue(site, read_month), self.templates, today)
            yield catalogue.SITE_PATH, json_bytes(site)

        self._refresh("indexes", inputs_digest(site, months.digests, str(today)), draw)

    def _refresh(self, group: str, digest: str, draw: Callable[[], Files]) -> None:
        """Bring up to date a group of files that are made together from the same inputs."""
        manifest, inputs = self.manifest, f"{group} {digest}"
        old = {path for path, entry in manifest.files.items() if entry.inputs.startswith(group)}
        if old and all(manifest.is_current(path, inputs) for path in old):
            return
        files = dict(draw())
        manifest.claim(files, group)
        for path, data in files.items():
            self.report.files_written += self.folder.write(path, data)
            manifest.files[path] = Entry.of(inputs, data)
        self.report.files_removed += manifest.remove(old - files.keys())
        manifest.save()
