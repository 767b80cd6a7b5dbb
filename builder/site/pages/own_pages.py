"""Makes the owner's own pages, their cards, and the files that are copied."""

from functools import cache

from builder.catalogue.digests import public_digest
from builder.catalogue.public_settings import PublicSettings
from builder.config.own_content import MAX_COPY_BYTES
from builder.config.settings import Settings
from builder.core.files import read_file
from builder.language import Language
from builder.render.cards.assembly import Cards
from builder.site.pages.jinja import page_renderers
from builder.site.sources import Templates


class OwnPages:
    """Like a day's pages they depend on no day, so `publish` takes them as they were built."""

    def __init__(self, settings: Settings, templates: Templates) -> None:
        self._settings = settings
        self._editions = dict(zip(settings.homes, settings.editions, strict=True))
        languages = [edition.language for edition in settings.editions]
        self._renderers = page_renderers(templates, PublicSettings.of(settings), languages)
        self._pages = {
            path: page for page in settings.own.pages for path in (page.path, *page.former_paths)
        }
        self._copies = {copy.path: copy.source for copy in settings.own.copies}
        self.card = cache(self._draw_card)

    def page(self, home: str, path: str) -> bytes:
        text = self._pages[path].texts[home]
        return self._renderers[home].render(
            "page.html",
            path,
            page={"title": text.title, "summary": text.summary, "html": text.html},
            written_in=Language(text.tag),
            card=public_digest(self.card(home, path)),
        )

    def forwarder(self, home: str, former_path: str) -> bytes:
        page = self._pages[former_path]
        title = page.texts[home].title
        return self._renderers[home].render("moved.html", former_path, to=page.path, title=title)

    def copy(self, path: str) -> bytes:
        return read_file(self._copies[path], MAX_COPY_BYTES, "file")

    def _draw_card(self, home: str, path: str) -> bytes:
        edition = self._editions[home]
        cards = Cards(edition.title, self._settings.theme, language=edition.language)
        return cards.site(self._pages[path].texts[home].title, self._settings.games)
