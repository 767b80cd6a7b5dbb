"""How many files and bytes a site has, and how near that is to its host's limits."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from builder.catalogue.site import Site
from builder.core.errors import known_name
from builder.incremental.folder import Folder
from builder.site.outputs import day_files

NEAR = 0.9
# `build --all` reaches through next month.
_MOST_DAYS_AHEAD = 62
# Assets, indexes and two files a month, with room for a project's own.
_SHARED_FILES = 500


class Usage(NamedTuple):
    files: int
    bytes: int
    largest: int
    header_rules: int


class HostLimits(NamedTuple):
    title: str
    # By the name of a field of `Usage`.
    limits: dict[str, int]
    domain: str | None = None
    # Whether its deploy tool takes a build's hidden folder along.
    uploads_hidden: bool = False


_CLOUDFLARE = {"largest": 25 * 2**20, "header_rules": 100}
HOSTS = {
    "s3": HostLimits("S3", {}),
    "folder": HostLimits("your own server", {}),
    "pages": HostLimits("GitHub Pages", {"bytes": 10**9}, ".github.io"),
    "cloudflare": HostLimits(
        "Cloudflare Pages (free)",
        _CLOUDFLARE | {"files": 20_000},
        ".pages.dev",
        uploads_hidden=True,
    ),
    "cloudflare-paid": HostLimits(
        "Cloudflare Pages (paid)", _CLOUDFLARE | {"files": 100_000}, uploads_hidden=True
    ),
    "netlify": HostLimits("Netlify", {}, ".netlify.app"),
}
_MEASURES = {
    "files": "files",
    "bytes": "bytes",
    "largest": "bytes in one file",
    "header_rules": "rules in _headers",
}


def host_named(typed: str) -> HostLimits:
    return HOSTS[known_name(typed, HOSTS, "host")]


def host_of(base_url: str) -> HostLimits | None:
    """The host, if the site is on one of that host's own domains, such as `github.io`."""
    name = urlsplit(base_url).netloc
    return next((h for h in HOSTS.values() if h.domain and name.endswith(h.domain)), None)


def days_kept(host: HostLimits, files_a_day: int) -> int:
    """A `keep_days` that stays clear of the host's limit on files."""
    return (int(host.limits["files"] * NEAR) - _SHARED_FILES) // files_a_day - _MOST_DAYS_AHEAD


def near_limits(usage: Usage, host: HostLimits) -> Iterator[str]:
    for measure, limit in host.limits.items():
        used = getattr(usage, measure)
        if used >= limit * NEAR:
            mend = ": set a lower keep_days" if measure in ("files", "bytes") else ""
            yield f"has {used:,} {_MEASURES[measure]}, and {host.title} takes {limit:,}{mend}"


def folder_usage(folder: Folder) -> Usage:
    sizes = _sizes_under(folder.root)
    rules = re.findall(rb"^[^\s#]", folder.read("_headers") or b"", re.M)
    return Usage(len(sizes), sum(sizes), max(sizes), len(rules))


def estimated_usage(site: Site, sizes: Mapping[str, int]) -> Usage:
    """A host lists no files, so the days that were not read are taken to be like the others."""
    of_days = [file.path for built in site.days.values() for file in day_files(built.layout)]
    read = [sizes[path] for path in of_days if path in sizes]
    unread = len(of_days) - len(read)
    total = sum(sizes.values()) + unread * sum(read) // max(len(read), 1)
    return Usage(len(sizes) + unread, total, max(sizes.values(), default=0), 0)


def _sizes_under(root: Path) -> list[int]:
    sizes: list[int] = []
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = (name for name in subfolders if not name.startswith("."))
        sizes += (os.lstat(f"{folder}/{name}").st_size for name in names)
    return sizes
