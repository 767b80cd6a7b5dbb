"""Makes the files that span days. It needs only the model, so `publish` can make them again."""

from calendar import Calendar
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from itertools import islice

from builder.catalogue.days import WHOLE_DAY, BuiltDay
from builder.catalogue.digests import public_digest
from builder.catalogue.month_json import day_to_json, month_to_json
from builder.catalogue.reading import Read
from builder.catalogue.site import Site
from builder.catalogue.site_json import site_to_json
from builder.core.board import Json
from builder.games.registry import game_named
from builder.incremental.digests import json_bytes
from builder.site.files import Output, Place, SiteFile, render_files, site_files
from builder.site.pages.jinja import page_renderers
from builder.site.pages.templates_and_words import PageSources

FEED_DAYS = 30
GALLERY_DAYS = 3
SITEMAP_URLS = 50_000


class Indexes:
    def __init__(
        self,
        site: Site,
        sources: PageSources,
        today: date,
        read_card: Read = lambda _: None,
        months: Sequence[str] | None = None,
    ) -> None:
        """`read_card` gives the site's cards. `months` get calendars: by default, all with days."""
        self._site, self._today, self._read_card = site, today, read_card
        self._months = list(site.months if months is None else months)
        languages = sources.languages_of(site)
        self._pages = page_renderers(sources.templates, site.settings, languages, site)
        self._recent = list(islice(site.days_until(today), FEED_DAYS))
        self._latest = self._recent[0] if self._recent else None
        paths = list(_sitemap_paths(site, today))
        self._sitemaps = [
            paths[at : at + SITEMAP_URLS] for at in range(0, len(paths), SITEMAP_URLS)
        ]
        # A sitemap that fits in one file has no parts.
        parts = range(1, len(self._sitemaps) + 1) if len(self._sitemaps) > 1 else ()
        self._parts = list(map(str, parts))
        self._today_cards: dict[tuple[str, str], bytes] = {}

    def render(self, outputs: Iterable[Output["Indexes"]]) -> Iterator[tuple[SiteFile, bytes]]:
        files = site_files(outputs, self._site, month=self._months, part=self._parts)
        return render_files(files, self)

    def page(self, home: str, template: str, place: str, **context: object) -> bytes:
        return self._pages[home].render(template, place, today=self._today, **context)

    def site_json(self) -> bytes:
        return json_bytes(site_to_json(self._site))

    def month_json(self, month: str) -> bytes:
        return json_bytes(month_to_json(month, self._site.days_in(month)))

    def calendar(self, home: str, month: str) -> bytes:
        index = self._months.index(month)
        before = _first_of(self._months[index - 1]) if index else None
        after = _first_of(self._months[index + 1]) if month != self._months[-1] else None
        first, language = _first_of(month), self._pages[home].language
        days = [built.in_language(language.tag) for built in self._site.days_in(month)]
        weeks = _weeks(first, days, language.first_weekday)
        return self.page(
            home, "month.html", f"{month}/", month=first, weeks=weeks, before=before, after=after
        )

    def archive(self, home: str) -> bytes:
        def summary(month: str) -> Json:
            days = [(built.day, built.featured) for built in self._site.days_in(month)]
            return {"first": _first_of(month), "days": days}

        return self.page(home, "archive.html", "archive/", months=list(map(summary, self._months)))

    def gallery(self, home: str) -> bytes:
        later = self._site.schedule.versions
        themes = {
            name: game_named(name).themes([1, *later.get(name, ())]) for name in self._site.games
        }
        # Projects' copies of the first release's template read `<game>_themes`.
        apart = {f"{name}_themes": themes.get(name, {}) for name in self._site.about}
        latest = self._recent_entries(home, GALLERY_DAYS)
        return self.page(home, "gallery.html", "gallery/", latest=latest, themes=themes, **apart)

    def home_page(self, home: str) -> bytes:
        latest = next(iter(self._recent_entries(home, 1)), None)
        return self.page(home, "home.html", "", latest=latest)

    def embed(self, at: Place) -> bytes:
        return self.page(at.home, "embed.html", f"embed/{at.slug}/", game=at.game)

    def today_page(self, at: Place) -> bytes:
        """`today/<game>/`, or with no game `today/`."""
        card, latest = public_digest(self.today_card(at.home, at.game)), ""
        if built := self._latest:
            latest = built.layout.folder(at.game if at.game in built.boards else WHOLE_DAY)
        place = f"today/{at.slug}/" if at.slug else "today/"
        return self.page(at.home, "today.html", place, game=at.game, card=card, latest=latest)

    def today_card(self, home: str, game: str) -> bytes:
        """Today's card if it is built, or else the site's: another day's would show its date."""
        if (home, game) not in self._today_cards:
            built, card = self._site.days.get(self._today), None
            if built and (game, home) in built.layout.pages():
                card = self._read_card(built.layout.card_path(game, home))
            self._today_cards[home, game] = card or self._read_card(f"{home}card.png") or b""
        return self._today_cards[home, game]

    def feed(self, home: str) -> bytes:
        return self.page(home, "feed.xml", "feed.xml", latest=self._recent_entries(home, FEED_DAYS))

    def sitemap_part(self, part: str) -> bytes:
        paths = self._sitemaps[int(part) - 1]
        return self.page("", "sitemap.xml", f"sitemap-{part}.xml", paths=paths)

    def sitemap(self) -> bytes:
        if names := [f"sitemap-{part}.xml" for part in self._parts]:
            return self.page("", "sitemap-index.xml", "sitemap.xml", paths=names)
        return self.page("", "sitemap.xml", "sitemap.xml", paths=self._sitemaps[0])

    def _recent_entries(self, home: str, count: int) -> list[tuple[date, Json]]:
        tag = self._pages[home].language.tag
        return [(built.day, day_to_json(built.in_language(tag))) for built in self._recent[:count]]


def _first_of(month: str) -> date:
    return date.fromisoformat(f"{month}-01")


def _weeks(
    month: date, days: list[BuiltDay], first_weekday: int
) -> list[list[tuple[date, Json | None] | None]]:
    """A calendar's cells: None outside the month, or else a day, with its entry if it is built."""
    entries = {built.day: day_to_json(built) for built in days}

    def cell(number: int) -> tuple[date, Json | None]:
        day = month.replace(day=number)
        return day, entries.get(day)

    weeks = Calendar(first_weekday).monthdayscalendar(month.year, month.month)
    return [[cell(number) if number else None for number in week] for week in weeks]


def _sitemap_paths(site: Site, today: date) -> Iterator[str]:
    places = ["", "archive/", *(["gallery/"] if site.settings.gallery else []), *site.own.pages]
    places += (f"{month}/" for month in site.months if month <= today.isoformat())
    yield from (home + place for home in site.settings.homes for place in places)
    for built in site.days_until(today):
        yield from (built.layout.folder(*page) for page in built.layout.pages())
