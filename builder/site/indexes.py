"""The pages that span days. They come from the catalogue alone, so `publish` can redraw them."""

from calendar import Calendar
from collections.abc import Iterator
from datetime import date
from itertools import chain, islice

from builder.core.board import Json
from builder.games.quarc.contour import CONTOURS
from builder.games.quarc.drops import DROP_THEMES
from builder.games.quarc.gaps import GAP_PATTERNS
from builder.site.catalogue import Catalogue
from builder.site.pages import Pages
from builder.site.sources import Templates

FEED_DAYS = 30
GALLERY_DAYS = 3
SITEMAP_URLS = 50_000

_QUARC_THEMES = {"contour": CONTOURS, "drops": DROP_THEMES, "gaps": GAP_PATTERNS}

File = tuple[str, bytes]


def draw_indexes(catalogue: Catalogue, templates: Templates, today: date) -> Iterator[File]:
    """Each path with its content. A page comes after the pages that it links to, where it can."""
    pages = Pages(templates, catalogue.site)
    latest = list(islice(catalogue.days_until(today), FEED_DAYS))

    def page(template: str, path: str, **context: object) -> File:
        file = f"{path}index.html" if path.endswith("/") or not path else path
        return file, pages.render(template, path, today=today, **context)

    months = [date.fromisoformat(f"{month}-01") for month in catalogue.site["months"]]
    summaries = []
    for before, month, after in zip([None, *months], months, [*months[1:], None], strict=False):
        days = catalogue.days_in(f"{month:%Y-%m}")
        summaries.append({"first": month, "days": [(day, e["featured"]) for day, e in days]})
        context = {"month": month, "weeks": _weeks(month, days), "before": before, "after": after}
        yield page("month.html", f"{month:%Y-%m}/", **context)
    yield page("archive.html", "archive/", months=summaries)
    yield page("gallery.html", "gallery/", latest=latest[:GALLERY_DAYS], quarc_themes=_QUARC_THEMES)
    yield page("play.html", "play/")
    yield page("404.html", "404.html")
    yield page("home.html", "", latest=latest[0] if latest else None)
    yield page("feed.xml", "feed.xml", latest=latest)

    paths = _public_paths(catalogue, today)
    parts = iter(lambda: list(islice(paths, SITEMAP_URLS)), [])
    first, second = next(parts), next(parts, None)
    if second is None:
        yield page("sitemap.xml", "sitemap.xml", paths=first)
        return
    names = []
    for number, part in enumerate(chain((first, second), parts), 1):
        names.append(f"sitemap-{number}.xml")
        yield page("sitemap.xml", names[-1], paths=part)
    yield page("sitemap-index.xml", "sitemap.xml", paths=names)


def _weeks(
    month: date, days: list[tuple[date, Json]]
) -> list[list[tuple[date, Json | None] | None]]:
    """Monday to Sunday: None outside the month, and a day with its entry if it is published."""
    entries = dict(days)

    def cell(number: int) -> tuple[date, Json | None]:
        day = month.replace(day=number)
        return day, entries.get(day)

    weeks = Calendar().monthdayscalendar(month.year, month.month)
    return [[cell(number) if number else None for number in week] for week in weeks]


def _public_paths(catalogue: Catalogue, today: date) -> Iterator[str]:
    yield from ("", "archive/", "gallery/")
    yield from (f"{month}/" for month in catalogue.site["months"] if month <= today.isoformat())
    for day, entry in catalogue.days_until(today):
        yield f"{day}/"
        yield from (f"{day}/{game}/" for game in entry["boards"])
