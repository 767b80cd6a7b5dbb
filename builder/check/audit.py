"""An audit: the catalogue, the shell, the indexes, a sample of days, then the host."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date
from http import HTTPStatus

from builder.catalogue.changes import compare_with_schedule, replaced_games
from builder.catalogue.days import BuiltDay
from builder.catalogue.digests import public_digest
from builder.catalogue.freshness import lacks_linked_language
from builder.catalogue.paths import MONTH_PATTERN, SITE_PATH, month_name, split_home
from builder.catalogue.reading import FoundSite, read_site
from builder.catalogue.site import Site
from builder.check import limits
from builder.check.crawl import Crawl, address
from builder.check.file_checks import FileChecks
from builder.check.findings import Findings
from builder.check.links import Links
from builder.check.markup import ParsedPage, xml_links
from builder.check.own_templates import has_own_templates
from builder.check.previews import tag_faults
from builder.check.readers import FolderReader, SiteReader
from builder.check.sampling import days_in_hand, sample_days
from builder.clock import Clock
from builder.core.board import WRITTEN, Board
from builder.core.date_runs import describe_days
from builder.core.errors import DayboardError, quoted
from builder.core.text import json_or_none
from builder.incremental.folder import PRIVATE
from builder.site import outputs
from builder.site.files import files_of, site_files
from builder.site.pages.indexes import SITEMAP_URLS
from builder.solve.written_boards import prove_board

# No site can publish this day.
_UNPUBLISHED_DAY = "1969-12-31"


def audit(
    reader: SiteReader,
    today_by: Callable[[Clock], date],
    *,
    sample: int,
    days_ahead: int | None = None,
    host: limits.HostLimits | None = None,
) -> Findings:
    """Checks the whole site. Only `sample` days have their pages parsed and their boards remade."""
    findings, documents = Findings(), dict[str, bytes]()
    crawl = Crawl(reader, findings)
    found = read_site(
        lambda path: documents.setdefault(path, crawl.require(path)), threads=reader.parallel
    )
    if not (site := found.site):
        fault = found.faults[0]
        if SITE_PATH in documents:
            raise DayboardError(f"At {reader.name}, {fault}: build and publish it again.")
        raise DayboardError(
            f"{SITE_PATH} at {reader.name} {fault.fault}: give the site's base URL."
        )
    run, today = _Audit(reader, site, crawl, findings), today_by(site.settings.clock)
    run.check_catalogue(found, documents)
    run.files.check_shell()
    run.check_own_pages()
    run.check_indexes()
    run.check_days(sample_days(site.days, today, sample))
    run.links.check()
    run.check_missing_page()
    run.check_limits(host)
    if days_ahead is not None:
        run.check_days_ahead(today, days_ahead)
    return findings


def own_markup_warnings(reader: FolderReader, site: Site) -> Iterator[str]:
    """What is amiss in an owner's pages and templates, to be said before a build goes live."""
    if not (site.own.pages or has_own_templates(site)):
        return
    findings = Findings()
    run = _Audit(reader, site, Crawl(reader, findings), findings)
    run.check_own_pages()
    run.check_indexes()
    # Every day has the same templates.
    if current := [built for built in site.days.values() if built.look == site.look]:
        run.check_day_pages(current[-1])
    yield from (f"`dayboard check` will fail, on {fault}" for fault in sorted(findings.faults))
    for page, target, _ in run.links.find_dead():
        # A day or a month may be live without being in this build, or have been dropped by now.
        if not (re.match(MONTH_PATTERN, split_home(target)[1]) or run.links.is_configured(target)):
            yield (
                f"/{page} links to {quoted(f'/{target}')}, which the site does not have. Mend the "
                "link, unless something else serves that address."
            )


class _Audit:
    def __init__(self, reader: SiteReader, site: Site, crawl: Crawl, findings: Findings) -> None:
        self.files = FileChecks(reader, site, crawl, findings)
        self.links = Links(site, crawl, findings)
        self._reader, self._site, self._crawl, self._findings = reader, site, crawl, findings
        self._base, self._fault = site.settings.address, findings.fault

    def check_catalogue(self, found: FoundSite, documents: dict[str, bytes]) -> None:
        site = self._site
        for fault in found.faults:
            self._fault("files", fault.path, fault.fault)
        months = sorted(set(map(month_name, found.listed_days)))
        declared = files_of((*outputs.MONTHS, *outputs.INDEXES), month=months)
        for file in (file for file in declared if file.path in documents):
            self.files.verify(file, documents[file.path], site)
        if odd := found.listed_days ^ site.days.keys():
            self._fault("files", SITE_PATH, f"and its months disagree on {describe_days(odd)}")
        if site.settings.base_url is None:
            text = "was built with no base URL, so its links will show no preview"
            self._findings.warn("previews", "", text)
        self._findings.days, self._findings.base_url = len(site.days), self._base

    def check_own_pages(self) -> None:
        """A copied file is the owner's to write as they like, so it is held only to its digest."""
        declared = site_files(outputs.OWN, self._site)
        files = self.files.read(declared, self._site)
        for path in (address(file.path) for file in declared if file.place.page):
            page, card = files.get(f"{path}index.html"), files.get(f"{path}card.png")
            if page and card:
                self._check_page(path, ParsedPage(page), f"{path}card.png?v={public_digest(card)}")

    def check_indexes(self) -> None:
        site = self._site
        unread = (output for output in outputs.index_outputs(site) if output.path != SITE_PATH)
        files = self.files.read(site_files(unread, site, month=list(site.months)), site)
        # The places that each index must lead to.
        owed = {f"{month}/": [f"{day}/" for day in days] for month, days in site.months.items()}
        owed["archive/"] = list(owed)
        for file in (file for file in files if file.endswith(".html")):
            path = address(file)
            home, place = split_home(path)
            # A page with a card beside it shows that one.
            card = f"{home}card.png?v={site.cards[f'{home}card.png']}"
            if own := files.get(f"{path}card.png"):
                card = f"{path}card.png?v={public_digest(own)}"
            linked = self._check_page(path, ParsedPage(files[file]), card)
            if lost := [home + to for to in owed.get(place, []) if home + to not in linked]:
                self._fault("links", path, f"does not lead to {', '.join(lost)}")
        # Only the sitemap says how many parts it has.
        in_xml = self._check_xml(files)
        parts = files_of(outputs.INDEXES, part=[str(part) for part in range(1, 100)])
        named = [file for file in parts if file.place.part and file.path in in_xml]
        self._check_xml(self.files.read(named, site))

    def check_days(self, sample: list[date]) -> None:
        days = self._site.days
        for day, built in days.items():
            for game in replaced_games(compare_with_schedule(built, self._site.schedule)):
                text = "holds another board than the site's schedule gives"
                self._fault("boards", f"{day}/{game}/", text)
        if lacking := [day for day in days if lacks_linked_language(days[day], self._site)]:
            text = f"has days that link to a language that they lack: {describe_days(lacking)}"
            self._findings.warn("links", "", f"{text}. Build them again")
        for day in sample:
            for game, copies in self.check_day_pages(days[day]).items():
                self._check_board(day, game, copies)
        self._findings.days_sampled = len(sample)
        self.files.check_the_rest(days[day] for day in days.keys() - sample)

    def check_missing_page(self) -> None:
        if isinstance(self._reader, FolderReader):
            return
        path = f"{_UNPUBLISHED_DAY}/{self._site.schedule.games[0]}/"
        reply = self._reader.fetch(path)
        if ParsedPage(reply.data).meta["og:url"] != [f"{self._base}404.html"]:
            self._fault("host", path, "is not published, and should be shown 404.html")
        elif reply.status != HTTPStatus.NOT_FOUND:
            self._fault("host", path, f"gives HTTP {reply.status}, and should give 404")

    def check_limits(self, host: limits.HostLimits | None) -> None:
        host = host or limits.host_of(self._base)
        if isinstance(self._reader, FolderReader):
            usage = limits.folder_usage(self._reader.folder)
            if host and host.uploads_hidden and (self._reader.folder.root / PRIVATE).is_dir():
                text = f"is private, and would go to {host.title}: deploy a copy without it"
                self._findings.warn("host", f"{PRIVATE}/", text)
        else:
            usage = limits.estimated_usage(self._site, self._crawl.sizes)
        # A limit binds only the sites on that host, so it fails a check only if the host is known.
        report = self._fault if host else self._findings.warn
        for each in [host] if host else limits.HOSTS.values():
            for text in limits.near_limits(usage, each):
                report("limits", "", text)

    def check_days_ahead(self, today: date, wanted: int) -> None:
        ahead = days_in_hand(self._site.days, today) - 1
        if ahead < wanted:
            text = f"has {ahead} of the {wanted} days wanted after {today}"
            text = text if ahead >= 0 else f"has no boards for today, {today}"
            self._fault("days ahead", "", f"{text}: build and publish more")

    def check_day_pages(self, built: BuiltDay) -> dict[str, dict[str, str | bytes]]:
        """Returns, by game, each copy of its board, by the path that holds it."""
        files = self.files.read(outputs.day_files(built.layout), built)
        copies: dict[str, dict[str, str | bytes]] = {game: {} for game in built.boards}
        for game, home in built.layout.pages():
            folder = built.layout.folder(game, home)
            if f"{folder}index.html" in files:
                page = ParsedPage(files[f"{folder}index.html"])
                self._check_page(
                    folder, page, f"{folder}card.png?v={built.card_digest(game, home)}"
                )
                if game:
                    copies[game][folder] = page.board_json
        for game in built.boards:
            if (document := f"{built.day}/{game}/board.json") in files:
                copies[game][document] = files[document]
        return copies

    def _check_board(self, day: date, game: str, copies: dict[str, str | bytes]) -> None:
        try:
            board = self._site.schedule.board(day, game)
            if board.version == WRITTEN:
                board = _prove_again(board)
        except DayboardError as error:
            self._fault("boards", f"{day}/{game}/", f"cannot be generated: {error}".rstrip("."))
            return
        self._findings.boards += 1
        for path, text in copies.items():
            # A further language's page has the title in that language.
            shown = board.in_language(split_home(path)[0].rstrip("/"))
            if json_or_none(text) != json_or_none(json.dumps(shown.to_json())):
                self._fault("boards", path, f"differs from {board.id} as the catalogue gives it")

    def _check_page(self, path: str, page: ParsedPage, card: str) -> set[str]:
        self._findings.pages += 1
        for text in tag_faults(page, self._base + path, self._base + card):
            self._fault("previews", path, text)
        return self.links.note(path, page.links)

    def _check_xml(self, files: dict[str, bytes]) -> set[str]:
        linked: set[str] = set()
        for path in (path for path in files if path.endswith(".xml")):
            links = xml_links(files[path])
            if links is None:
                self._fault("files", path, "is not well-formed XML")
            elif len(links) > SITEMAP_URLS:
                self._fault("limits", path, f"has more than the {SITEMAP_URLS:,} URLs allowed")
            linked |= self.links.note(path, links or [])
        return linked


def _prove_again(board: Board) -> Board:
    """Works out a written board's id and level from its clues, so that altered clues show."""
    proved = prove_board(json.dumps(board.to_json()).encode(), board.game)
    return replace(board, seed=proved.seed, level=proved.level)
