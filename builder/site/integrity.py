"""Tells from a site's public files alone whether any of them is cut, emptied or swapped.

A day's digests are in its `month.json`, so that they merge as the day does. Those of all other
files are in `digests.json`, which no player fetches. Both come from the lists of outputs, so a new
output is covered as soon as it is declared.
"""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePosixPath

from builder.catalogue.days import BuiltDay
from builder.catalogue.reading import Read
from builder.catalogue.site import Site
from builder.site.files import SiteFile
from builder.site.outputs import SHELL, assets_named_in, day_files
from builder.site.sources import STATIC_FOLDER

ALTERED = "is not as a finished build left it"

_ENDINGS = {".html": b"</html>", ".svg": b"</svg>", ".png": b"IEND", ".webmanifest": b"}\n"}


def expected_files(files: Iterable[SiteFile], site: Site) -> list[SiteFile]:
    """These files, less the optional ones that the release which built the site did not make."""
    listed = site.file_digests or ()
    return [file for file in files if not file.is_optional or file.path in listed]


def find_fault(file: SiteFile, data: bytes, described_by: Site | BuiltDay) -> str | None:
    """What is wrong with the file, if anything. `described_by` is its day, or else the site."""
    matches = described_by.digests.match(file.path, data)
    if matches:
        return None
    if file.output.is_card:
        return "is not the card that was drawn"
    return _find_plain_fault(file, data, described_by) or (None if matches is None else ALTERED)


def _find_plain_fault(file: SiteFile, data: bytes, described_by: Site | BuiltDay) -> str | None:
    """What shows without a digest, which is all there is to go by in the first release's sites."""
    suffix = PurePosixPath(file.path).suffix
    if file.place.asset or file.place.static:
        # A project's own assets may hold anything, or nothing.
        return "is empty" if suffix == ".js" and not data else None
    if not data:
        return "is empty"
    if _ENDINGS.get(suffix, b"") not in data:
        return "is cut short"
    boards = described_by.boards if isinstance(described_by, BuiltDay) else {}
    check = file.output.find_fault
    return check(data, boards.get(file.place.game)) if check else None


def find_day_faults(read: Read, built: BuiltDay) -> Iterator[tuple[str, str]]:
    """The path and the fault of each of the day's files that is not as it was built."""
    for file in day_files(built.layout):
        data = read(file.path)
        if fault := "is missing" if data is None else find_fault(file, data, built):
            yield file.path, fault


def is_asset(path: str) -> bool:
    return path.startswith("assets/")


def lasting_digests(digests: Mapping[str, str]) -> dict[str, str]:
    """The digests of the files that stay live even if the next build lacks them."""
    optional = {output.path for output in SHELL if output.is_optional}
    return {path: digest for path, digest in digests.items() if is_asset(path) or path in optional}


def static_files_among(paths: Iterable[str]) -> list[str]:
    """The project's files that pages name, by their paths under `static/`."""
    return sorted(p.removeprefix(STATIC_FOLDER) for p in paths if p.startswith(STATIC_FOLDER))


def assets_in_use(entry_points: Iterable[bytes], paths: Iterable[str]) -> list[str]:
    """The assets that the entry points name, and any of `paths` that share a folder with those."""
    named = assets_named_in(entry_points)
    folders = tuple(f"assets/{asset.partition('/')[0]}/" for asset in named)
    return sorted({*named, *(p.removeprefix("assets/") for p in paths if p.startswith(folders))})
