"""Follows the links in a site's pages.

Only a fault of Dayboard's own markup fails a check. An owner may link to whatever they serve beside
the site, and to days that will be dropped, so a link of theirs that seems dead is a warning.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from enum import IntEnum
from typing import NamedTuple
from urllib.parse import unquote, urljoin, urlsplit

from builder.catalogue.paths import day_in, split_home
from builder.catalogue.site import Site
from builder.check.crawl import Crawl, address
from builder.check.findings import Findings
from builder.check.markup import PageLink
from builder.check.own_templates import has_own_templates
from builder.core.errors import quoted
from builder.site.outputs import day_files

# Far more than a century of calendars needs; only a runaway site has more.
MAX_OTHER_LINKS = 2000


class _PageKind(IntEnum):
    """From the least to the most that a dead link on it matters."""

    # It may link to something that the owner has since removed.
    OUTDATED = 0
    OWNERS = 1
    OURS = 2


class DeadLink(NamedTuple):
    page: str
    target: str
    fault: str


class Links:
    def __init__(self, site: Site, crawl: Crawl, findings: Findings) -> None:
        self._site, self._crawl, self._findings = site, crawl, findings
        self._has_own_templates = has_own_templates(site)
        self._own_pages = {home + page for home in site.settings.homes for page in site.own.pages}
        self._configured = _configured_urls(site)
        # Each address that is linked to, and of the pages that do so, the one that matters most.
        self._linked: dict[str, str] = {}
        # Likewise for the links that leave the base URL for the rest of its domain.
        self._outside: dict[PageLink, str] = {}

    def note(self, page: str, links: Iterable[PageLink]) -> set[str]:
        """The addresses inside the site that the page links to."""
        base, games = self._site.settings.address, self._site.slugs.games_by_slug
        # A host shows 404.html at any depth.
        seen_at = base + ("some/deep/path/" if page.endswith("404.html") else page)
        inside = set()
        for link in links:
            if not re.match(r"[^#?]", link.url.strip()):
                continue  # It names the page itself.
            try:
                parts = urlsplit(urljoin(seen_at, link.url.strip()))
            except ValueError:
                self._report(page, f"links to {quoted(link.url)}, which is no URL")
                continue
            url = unquote(f"{parts.scheme}://{parts.netloc}{parts.path}")
            if url.startswith(unquote(base)) and not re.search(r"/\.\.|[\\\0]", url):
                inside.add(url.removeprefix(unquote(base)))
            elif parts.netloc == urlsplit(base).netloc and parts.geturl() not in self._configured:
                outside = link._replace(url=parts.geturl())
                self._outside[outside] = self._graver(self._outside.get(outside, page), page)
        for target in inside:
            if not (_is_neighbour(page, target, games) or _is_in_calendar(page, target)):
                self._linked[target] = self._graver(self._linked.get(target, page), page)
        return inside

    def check(self) -> None:
        """Reports each address once, though a footer's links are on every page."""
        for link, page in self._outside.items():
            text = f"links to {quoted(link.url)}, outside the base URL"
            self._report(page, text, may_be_sound=not link.is_resource)
        for page, target, fault in self.find_dead():
            text = f"links to /{target}, which {fault}"
            self._report(page, text, may_be_sound=self.is_configured(target))

    def find_dead(self) -> Iterator[DeadLink]:
        """Requests each address that was linked to, unless it was read or a day lists it."""
        unread = sorted(target for target in self._linked if not self._crawl.has_read(target))
        others = [target for target in unread if not _is_listed(self._site, target)]
        if len(others) > MAX_OTHER_LINKS:
            text = f"has {len(others):,} links to unlisted files: {MAX_OTHER_LINKS:,} were followed"
            self._findings.warn("links", "", text)
        for target, reply in self._crawl.fetch(others[:MAX_OTHER_LINKS]).items():
            if not reply.ok:
                yield DeadLink(self._linked[target], target, reply.fault)

    def is_configured(self, target: str) -> bool:
        return any(unquote(urlsplit(url).path).endswith(f"/{target}") for url in self._configured)

    def _report(self, page: str, text: str, *, may_be_sound: bool = False) -> None:
        kind = self._kind_of(page)
        if kind is _PageKind.OURS and not may_be_sound:
            self._findings.fault("links", page, text)
        elif kind is _PageKind.OUTDATED:
            self._findings.warn("links", page, f"{text}. That day is out of date: build it again")
        else:
            self._findings.warn("links", page, text)

    def _graver(self, first: str, second: str) -> str:
        return max(first, second, key=self._kind_of)

    def _kind_of(self, page: str) -> _PageKind:
        built = self._site.days.get(day) if (day := day_in(page)) else None
        if built and built.look != self._site.look:
            return _PageKind.OUTDATED
        is_owners = self._has_own_templates or page in self._own_pages
        return _PageKind.OWNERS if is_owners else _PageKind.OURS


def _configured_urls(site: Site) -> set[str]:
    """Those of the config's links, and of its scripts that are not the project's own files."""
    settings = site.settings
    links = (link.url for edition in settings.editions for link in edition.links)
    scripts = (script for script in settings.scripts if "://" in script)
    return {urljoin(settings.address, url) for url in (*links, *scripts)}


def _is_listed(site: Site, target: str) -> bool:
    day, (home, place) = day_in(target), split_home(target)
    if not day or not (built := site.days.get(day)):
        return False
    # 404.html plays a day in a language that the site has added since it was built.
    path = target if home in built.layout.homes else place
    return path in (address(file.path) for file in day_files(built.layout))


def _is_in_calendar(page: str, target: str) -> bool:
    """A day of the calendar's own month, which 404.html plays if it is not published."""
    home, place = split_home(target)
    return place == f"{day_in(target)}/" and page == f"{home}{place[:7]}/"


def _is_neighbour(page: str, target: str, games: Mapping[str, str]) -> bool:
    """The same page of the day before or after, which 404.html plays if it is not published."""
    day, other = day_in(page), day_in(target)
    if not day or not other:
        return False
    ours, theirs = (
        [games.get(part, part) for part in split_home(path)[1].split("/")[1:]]
        for path in (page, target)
    )
    return abs((day - other).days) == 1 and ours == theirs
