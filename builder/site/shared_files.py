"""Brings up to date the files that belong to no day: the shell, own pages, indexes and digests.

Each group is made as a whole, and only if a digest of its inputs has changed. The modules that
make them are slow to import, so they are imported only then.
"""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from builder.catalogue.digests import DIGEST_LENGTH
from builder.catalogue.paths import DIGESTS_PATH, SITE_PATH, split_home
from builder.catalogue.reading import DamagedError, parse_digests, parse_site
from builder.catalogue.site import Site
from builder.catalogue.site_json import site_to_json
from builder.incremental.digests import inputs_digest
from builder.incremental.folder import Folder
from builder.incremental.manifest import FileRecord, Manifest
from builder.site import outputs
from builder.site.cache_keys import CacheKeys
from builder.site.day_jobs import DayJob, DayMaker
from builder.site.files import SiteFile, Stage, files_of, render_files, site_files
from builder.site.integrity import assets_in_use, static_files_among
from builder.site.lint.translations import translation_warnings
from builder.site.month_builder import BuiltMonths, DaysOnDisk
from builder.site.pages.templates_and_words import PageSources
from builder.site.report import BuildReport
from builder.site.sources import Static

_Rendered = Iterable[tuple[SiteFile, bytes]]


@dataclass(frozen=True)
class SharedFiles:
    # As the settings describe it, with no days and no digests yet.
    site: Site
    keys: CacheKeys
    sources: PageSources
    folder: Folder
    manifest: Manifest
    report: BuildReport

    def refresh_shell(self, static: Static, sample_day: date) -> list[str]:
        """Returns the warnings that are slow to find. They are kept, for every build to repeat."""
        settings, theme = self.keys.settings, self.keys.settings.theme

        def render() -> _Rendered:
            from builder.site.assets.shell import Shell
            from builder.site.lint.theme import design_warnings

            # `publish` makes the indexes again, and must do so with the project's own templates.
            overrides = self.sources.overrides()
            if overrides and overrides != self.manifest.notes.get("templates"):
                self._try_templates(sample_day)
            warnings = [*translation_warnings(settings, static, self.sources.templates)]
            warnings += design_warnings(settings)
            self.manifest.notes = {"templates": overrides, "warnings": warnings}
            shell = Shell(settings, static, self.sources.templates)
            assets, named = list(shell.assets.published), list(shell.static)
            files = files_of(outputs.SHELL, asset=assets, static=named, home=settings.homes)
            return render_files(files, shell)

        if not self.manifest.files:
            self._recover_manifest()
        # The fonts are cut down to the site's text, which these are part of.
        written = (board for day in settings.schedule.written.values() for board in day.values())
        credits = [board.credits for board in written]
        brand = theme.light, theme.dark, theme.icon, theme.warnings
        inputs = self.keys.look, self.sources.digest, settings.games, static, brand, credits
        own = settings.own.characters, self.site.own.pages, self.site.own.files
        self._refresh_group("shell", inputs_digest(inputs, own), render)
        return list(self.manifest.notes["warnings"])

    def refresh_own_pages(self) -> None:
        files = site_files(outputs.OWN, self.site)
        # Files that are no longer wanted go first, since one may stand where a page needs a folder.
        made = {
            path for path, record in self.manifest.files.items() if record.inputs.startswith("own")
        }
        if unwanted := made - {file.path for file in files}:
            self.report.files_removed += self.manifest.remove(unwanted)
            self.manifest.save()
        if files:
            inputs = self.keys.look, self.sources.digest, self.site.games, self.site.own.digest
            self._refresh_group("own", inputs_digest(inputs), partial(self._render_own, files))

    def refresh_indexes(self, months: BuiltMonths, today: date) -> None:
        cards = {
            file.path: self.manifest.files[file.path].digest[:DIGEST_LENGTH]
            for file in site_files(outputs.SHELL, self.site)
            if file.output.is_card
        }
        site = replace(self.site, cards=cards, days=DaysOnDisk(self.folder, months.days))
        # An emptied month's calendars must go too, even if the manifest that listed them is lost.
        for file in site_files(outputs.INDEXES, site, month=months.emptied):
            if file.place.month:
                self.manifest.files.setdefault(file.path, FileRecord.unverified("indexes"))
        inputs = inputs_digest(site_to_json(site), months.digests, str(today))
        self._refresh_group("indexes", inputs, partial(self._render_indexes, site, today))

    def refresh_digests(self, months: BuiltMonths) -> None:
        digests = months.digests | {path: each.digest for path, each in self.manifest.files.items()}
        digests.pop(DIGESTS_PATH, None)
        render = partial(render_files, files_of(outputs.DIGESTS), digests)
        self._refresh_group("digests", inputs_digest(sorted(digests.items())), render)

    def _recover_manifest(self) -> None:
        """With the manifest lost, the entry points and digests still say which files are ours."""
        listed: Collection[str] = ()
        if public := self.folder.read(DIGESTS_PATH):
            with suppress(DamagedError):
                listed = parse_digests(public)
        entry_points = (self.folder.read(file.path) for file in files_of(outputs.SHELL))
        assets = assets_in_use(filter(None, entry_points), listed)
        # An owner's page, such as `faq/`, may look like a language's folder, but it has no app.
        homes = sorted({"", *(home for home, rest in map(split_home, listed) if rest == "app.js")})
        static = static_files_among(listed)
        for file in files_of(outputs.SHELL, asset=assets, static=static, home=homes):
            if any(file.place):
                self.manifest.files[file.path] = FileRecord.unverified("shell")
        folders = sorted({part for path in listed for part in path.split("/")[1:-1]})
        months = sorted({path.partition("/")[0] for path in listed})
        for file in files_of(outputs.INDEXES, game=folders, month=months, home=homes):
            if file.path in listed:
                self.manifest.files[file.path] = FileRecord.unverified("indexes")
        with suppress(DamagedError):
            earlier, _ = parse_site(self.folder.read(SITE_PATH) or b"")
            for file in site_files(outputs.OWN, earlier):
                self.manifest.files[file.path] = FileRecord.unverified("own")

    def _try_templates(self, day: date) -> None:
        """Render a site of one day aside, so that a faulty template is found before any change."""
        with TemporaryDirectory() as scratch:
            make_day = DayMaker(Folder(Path(scratch)), self.keys, self.sources)
            built = make_day(DayJob(day, self.keys.for_day(day), {})).built
        list(self._render_indexes(self.site.with_days({day: built}), day))
        pages = (output for output in outputs.OWN if output.stage is Stage.OWN_PAGES)
        list(self._render_own(site_files(pages, self.site)))

    def _render_own(self, files: list[SiteFile]) -> _Rendered:
        from builder.site.pages.own_pages import OwnPages

        return render_files(files, OwnPages(self.keys.settings, self.sources.templates))

    def _render_indexes(self, site: Site, today: date) -> _Rendered:
        from builder.site.pages.indexes import Indexes

        indexes = Indexes(site, self.sources, today, self.folder.read)
        return indexes.render(outputs.index_outputs(site))

    def _refresh_group(self, group: str, inputs: str, render: Callable[[], _Rendered]) -> None:
        written, removed = self.manifest.refresh_group(
            group, inputs, lambda: ((file.path, data) for file, data in render())
        )
        self.report.files_written += written
        self.report.files_removed += removed
