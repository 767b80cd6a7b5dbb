"""A built folder, read for publishing. Nothing leaves one that is damaged or half built."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from builder.check.sites import FolderSite
from builder.core.board import Json
from builder.core.errors import DayboardError, InputError
from builder.publish.store import File, md5_of
from builder.site import catalogue, contents
from builder.site.digests import content_digest
from builder.site.documents import DamagedError, parse_month, parse_site
from builder.site.folder import PRIVATE, Folder, claimed
from builder.site.manifest import SITE_PART, Manifest
from builder.site.pages import LOCAL_URL
from builder.site.sources import Template, Templates, load_templates


@contextmanager
def opened_build(
    root: Path, project_templates: Callable[[], Templates], note: Callable[[str], None]
) -> Iterator["Build"]:
    # A folder that lost its hidden files, or is read-only, is a copy that no build is writing.
    with claimed(root, note) if os.access(root / PRIVATE, os.W_OK) else nullcontext():
        try:
            build = Build(FolderSite(root).folder, project_templates)
        except DamagedError as error:
            raise InputError(
                f"'{root}' is damaged or half built: {error}. Build those days again first."
            ) from error
        yield build


class Build:
    """All but the indexes, which are drawn afresh. Only Dayboard's own files are taken."""

    def __init__(self, folder: Folder, project_templates: Callable[[], Templates]) -> None:
        self._folder = folder
        self._files: dict[str, File] = {}
        self.facts = parse_site(self._required(catalogue.SITE_PATH))
        self.entries = self._read_entries()
        manifest = Manifest(folder, SITE_PART)
        self.templates = self._find_templates(manifest, project_templates)

        self.shared = self._take_shared()
        self.days = {day: self._take_day(day, entry) for day, entry in self.entries.items()}
        for part in (folder.root / PRIVATE).glob("*.json"):
            self._compare(Manifest(folder, part.stem))

    def is_addressed_here(self, day: str) -> bool:
        """Whether the day's page gives the site's base URL as its own address."""
        address = f"{self.facts['base_url'] or LOCAL_URL}{day}/"
        return address.encode() in self._required(f"{day}/index.html")

    def _read_entries(self) -> Json:
        entries: Json = {}
        for month in self.facts["months"]:
            entries |= parse_month(month, self._required(catalogue.month_path(month)))
        recorded = {path.stem for path in (self._folder.root / PRIVATE).glob("????-??.json")}
        unlisted = recorded - set(self.facts["months"])
        if unlisted or sorted(entries) != catalogue.days_of(self.facts):
            raise DamagedError(f"{catalogue.SITE_PATH} does not list the days that it holds")
        return entries

    def _find_templates(self, manifest: Manifest, of_project: Callable[[], Templates]) -> Templates:
        kept = manifest.notes.get("templates", {})
        templates = load_templates() | {name: Template(text, name) for name, text in kept.items()}
        for candidate in (lambda: templates, of_project):
            if catalogue.templates_digest(found := candidate()) == self.facts.get("templates"):
                return found
        raise InputError(
            f"'{self._folder.root}' was built with templates that are not here. Publish with the "
            f"Dayboard that built it ({self.facts['generator']}), and either keep its hidden "
            f"{PRIVATE} folder or publish from the project's folder."
        )

    def _take_shared(self) -> list[File]:
        named = contents.assets_named(map(self._required, contents.ENTRY_POINTS))
        for entry_point in ("app.js", "app.css"):
            if not contents.assets_named([self._required(entry_point)]):
                raise DamagedError(f"{entry_point} leads to no asset")
        if contents.card_digest(self._required("card.png")) != self.facts["card"]:
            raise DamagedError("card.png is not the card that was drawn")
        root = self._folder.root
        folders = {root.joinpath(*path.split("/")[:2]) for path in named}
        present = (path for folder in folders for path in folder.rglob("[!.]*") if path.is_file())
        assets = sorted({*named, *(path.relative_to(root).as_posix() for path in present)})
        paths = (*assets, *contents.SHARED_FILES, "_headers")
        taken = [self._take(path, self._required(path)) for path in paths]
        # Always empty, and lost with the other hidden files by many an archive.
        return [*taken, File.of(".nojekyll", b"")]

    def _take_day(self, day: str, entry: Json) -> list[File]:
        held = {path: self._required(path) for path in contents.day_files(day, entry)}
        for path, fault in contents.day_damage(held.get, day, entry):
            raise DamagedError(f"{path} {fault}")
        return [self._take(path, data) for path, data in held.items()]

    def _compare(self, manifest: Manifest) -> None:
        for path, entry in manifest.files.items():
            if path != ".nojekyll" and content_digest(self._required(path)) != entry.digest:
                raise DamagedError(f"{path} is not as a finished build left it")

    def _take(self, path: str, data: bytes) -> File:
        self._files[path] = File.of(path, data, self._read_again)
        return self._files[path]

    def _read_again(self, path: str) -> bytes:
        data = self._folder.read(path)
        if data is None or md5_of(data) != self._files[path].md5:
            raise DayboardError(f"{path} changed while it was being published: publish again.")
        return data

    def _required(self, path: str) -> bytes:
        data = self._folder.read(path)
        if data is None:
            raise DamagedError(f"{path} is missing")
        return data
