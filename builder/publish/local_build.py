"""A built folder, read for publishing. Nothing leaves one that is damaged or half built."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from datetime import date
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from builder.catalogue.days import BuiltDay
from builder.catalogue.digests import public_digest
from builder.catalogue.paths import SITE_PATH, is_hidden
from builder.catalogue.reading import DamagedError, read_site
from builder.catalogue.site import Site
from builder.check.audit import own_markup_warnings
from builder.check.own_templates import has_own_templates
from builder.check.readers import FolderReader
from builder.config.settings import Settings
from builder.core.errors import DayboardError, InputError, quoted
from builder.incremental.digests import content_digest
from builder.incremental.folder import PRIVATE, Folder, lock_folder
from builder.incremental.manifest import SITE_PART, Manifest
from builder.publish.earlier_releases import earlier_templates
from builder.publish.source_project import SourceProject
from builder.publish.store import Upload, md5_of
from builder.publish.upload_order import DayUploads, StagedFile
from builder.site import integrity, outputs
from builder.site.files import SiteFile, site_files
from builder.site.pages.templates_and_words import PageSources


@contextmanager
def open_build(
    root: Path, load_project: Callable[[], Settings], note: Callable[[str], None], jobs: int = 1
) -> Iterator["LocalBuild"]:
    """`jobs` is how many processes may make live days again."""
    # A folder that lost its hidden files, or is read-only, is a copy that no build is writing.
    lock = lock_folder(root, note) if os.access(root / PRIVATE, os.W_OK) else nullcontext()
    with lock, TemporaryDirectory(prefix="dayboard-") as scratch:
        try:
            build = LocalBuild(FolderReader(root).folder, load_project, Folder(Path(scratch)), jobs)
        except DamagedError as error:
            raise InputError(
                f"{quoted(root)} is damaged or half built: {error}. Build those days again first."
            ) from error
        yield build


class LocalBuild:
    """The verified files to upload. The indexes are not among them: a plan makes those afresh."""

    def __init__(
        self, folder: Folder, load_project: Callable[[], Settings], scratch: Folder, jobs: int
    ) -> None:
        self._folder = folder
        self._taken: dict[str, Upload] = {}
        self.site = self._read_site()
        # Of the shell's files and the owner's pages, by path.
        self.digests: dict[str, str] = {}
        self.shell = self._take_shell()
        self.days = {
            day: DayUploads(built, self._take(outputs.day_files(built.layout), built))
            for day, built in self.site.days.items()
        }
        self._verify_indexes()
        for part in (folder.root / PRIVATE).glob("*.json"):
            self._verify_manifest(Manifest(folder, part.stem))
        self.sources = self._find_sources(load_project)
        self.project = SourceProject(load_project, self.site, scratch, jobs)

    @cached_property
    def warnings(self) -> list[str]:
        root, found = self._folder.root, []
        if self.site.settings.base_url is None:
            found.append(
                f"{quoted(root)} was built with no base URL, so its link previews, feed and "
                "sitemap point to localhost. Set base_url or --base-url, and build again."
            )
        if self.project.is_newer_than_build():
            found.append(
                f"The config is newer than the build in {quoted(root)}, or Dayboard is. What "
                "has changed since is left out: build again to include it."
            )
        return [*found, *own_markup_warnings(FolderReader(root), self.site)]

    def has_site_address(self, day: date) -> bool:
        return self.site.settings.is_address_in(self._require(f"{day}/index.html"), day)

    def read(self, path: str) -> bytes | None:
        return self._folder.read(path)

    def _read_site(self) -> Site:
        found = read_site(self._folder.read)
        site = found.require_whole()
        recorded = {path.stem for path in (self._folder.root / PRIVATE).glob("????-??.json")}
        if recorded - site.months.keys() or site.days.keys() != found.listed_days:
            raise DamagedError(SITE_PATH, "does not list the days that it holds")
        return site

    def _find_sources(self, load_project: Callable[[], Settings]) -> PageSources:
        """The templates and words that the folder was built with, to make the indexes again."""
        notes, wanted = Manifest(self._folder, SITE_PART).notes, self.site.templates_digest
        overrides = notes.get("templates", {})
        if (kept := PageSources.from_overrides(overrides)).digest == wanted:
            return kept
        if "templates" in notes or not has_own_templates(self.site):
            own = {name: kept.templates[name] for name in overrides.keys() & kept.templates.keys()}
            return replace(kept, templates=kept.templates | earlier_templates(self.site) | own)
        if (of_project := PageSources.of(load_project())).digest == wanted:
            return of_project
        raise InputError(
            f"{quoted(self._folder.root)} was built with templates that are not here. Publish "
            f"with the Dayboard that built it ({self.site.generator}), and either keep its hidden "
            f"{PRIVATE} folder or publish from the project's folder."
        )

    def _take_shell(self) -> list[StagedFile]:
        site, root = self.site, self._folder.root
        present = (path for path in root.glob("assets/*/**/[!.]*") if path.is_file())
        paths = site.file_digests or (path.relative_to(root).as_posix() for path in present)
        entry_points = integrity.expected_files(site_files(outputs.SHELL, site), site)
        # These are verified first, since a damaged one would name the wrong assets.
        self._take(entry_points, site)
        assets = integrity.assets_in_use(map(self._content_of, entry_points), paths)
        static = integrity.static_files_among(site.file_digests or ())
        files = site_files((*outputs.SHELL, *outputs.OWN), site, asset=assets, static=static)
        return self._take(integrity.expected_files(files, site), site)

    def _take(self, files: list[SiteFile], owner: Site | BuiltDay) -> list[StagedFile]:
        for file in files:
            data = self._content_of(file)
            if not is_hidden(file.path) and (fault := integrity.find_fault(file, data, owner)):
                raise DamagedError(file.path, fault)
            self._taken[file.path] = Upload.of(file.path, data, self._read_again if data else None)
            if not file.place.day:
                self.digests[file.path] = public_digest(data)
        return [StagedFile(file.output.stage, self._taken[file.path]) for file in files]

    def _verify_indexes(self) -> None:
        """Indexes are not uploaded, but damage to one casts doubt on the whole folder."""
        for path in sorted((self.site.file_digests or {}).keys() - self._taken.keys()):
            if integrity.is_asset(path):
                continue
            if not self.site.digests.match(path, self._require(path)):
                raise DamagedError(path, integrity.ALTERED)

    def _verify_manifest(self, manifest: Manifest) -> None:
        for path, record in manifest.files.items():
            if not is_hidden(path) and content_digest(self._require(path)) != record.digest:
                raise DamagedError(path, integrity.ALTERED)

    def _content_of(self, file: SiteFile) -> bytes:
        return b"" if is_hidden(file.path) else self._require(file.path)

    def _read_again(self, path: str) -> bytes:
        data = self._folder.read(path)
        if data is None or md5_of(data) != self._taken[path].md5:
            raise DayboardError(f"{path} changed while it was being published: publish again.")
        return data

    def _require(self, path: str) -> bytes:
        data = self._folder.read(path)
        if data is None:
            raise DamagedError(path, "is missing")
        return data
