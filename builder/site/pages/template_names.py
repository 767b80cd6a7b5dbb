"""The variables and filters that every template can use.

Projects' own templates rely on these names, and on `site` and each day's `entry` having the keys
that they have in `site.json` and `month.json`. So templates get those documents, not the model.
"""

from collections.abc import Callable
from dataclasses import asdict
from datetime import date, timedelta
from functools import cache, partial
from html import escape
from pathlib import Path
from typing import Any
from uuid import UUID, uuid5

from markupsafe import Markup

from builder.catalogue.month_json import key_for
from builder.catalogue.paths import homes_for
from builder.catalogue.public_settings import PublicSettings
from builder.catalogue.site import GameText, Site
from builder.catalogue.site_json import settings_to_json, site_to_json
from builder.core.board import LEVELS, Json
from builder.core.errors import InputError
from builder.games.registry import game_named, game_names
from builder.language import Language, headed, paragraph
from builder.language.formats import A_MONDAY
from builder.schedule import FIRST_DAY, LAST_DAY
from builder.site.javascript import without_comments
from builder.site.pages.csp import content_security_policy


class TemplateNames:
    """The names for one language. With no `site`, as for a day, `site` has only the settings."""

    def __init__(
        self, settings: PublicSettings, site: Site | None, languages: dict[str, Language], home: str
    ) -> None:
        self._settings, self._site, self._languages = settings, site, languages
        self.home, self.language, self.base = home, languages[home], settings.address
        feed_id = (site and site.feed_base) or settings.address
        # Each language's feed is another feed.
        self._feed_id = _id_under(feed_id, home, home) if home else feed_id

    def filters(self) -> dict[str, Callable[..., Any]]:
        language, settings = self.language, self._settings
        return {
            "day_title": language.day_title,
            "month_title": language.month_title,
            "number_title": partial(language.number_title, first=settings.numbered_from),
            "weekday": language.weekday,
            "short_weekday": language.short_weekday,
            "numeral": language.number,
            "level_name": language.level_name,
            "theme_name": language.theme_name,
            "headed": headed,
            "opening": lambda day: settings.clock.opening(day).isoformat().replace("+00:00", "Z"),
            "slug": lambda game: settings.slugs.get(game, game),
            "shifted": _shift_day,
            "under": _link_under,
            "entry_id": lambda day: _id_under(self._feed_id, str(day), f"{day}/"),
            # Projects' copies of the first release's template use this.
            "preview_title": lambda heading, title: heading or title,
        }

    def variables(self) -> dict[str, Any]:
        language, site = self.language, self._site_document()
        week = [A_MONDAY + timedelta(language.first_weekday + days) for days in range(7)]
        return {
            "_": lambda key, /, **arguments: Markup().join(language.parts(key, arguments)),
            "paragraph": _paragraph,
            "site": site,
            "language": language,
            "languages": _language_links(self._languages),
            "folder": self.home,
            "base": self.base,
            "feed_id": self._feed_id,
            "about": _GameTexts(site.get("about", {}), language),
            "levels": LEVELS,
            "days_of_week": week,
            "weekdays": list(map(language.weekday, week)),
            "board_folder": _board_folder,
            "day_homes": lambda entry: homes_for(entry.get("languages", ())),
            "key_for": key_for,
            "chooser": _language_chooser,
            "policy": self._policy,
            "script_attributes": self._script_attributes,
        }

    def _site_document(self) -> Json:
        """With every default spelt out, and with this language's words in place of the root's."""
        document = settings_to_json(self._settings)
        document |= site_to_json(self._site) if self._site else {}
        if not self.home:
            return document
        card = document.get(key_for("card", self.home), "")
        return {**document, **document["editions"][self.language.tag], "about": {}, "card": card}

    def _script_attributes(self, script: str) -> Markup:
        """By default a script waits until the page is read, as a module does by itself."""
        own = self._settings.script_attributes.get(script, {})
        attributes: dict[str, str | bool] = {"type": "module"} if script.endswith(".mjs") else {}
        attributes |= own
        if attributes.get("type") != "module":
            attributes = {"defer": True, **attributes}
        return Markup(" ").join(
            name if value is True else Markup('{}="{}"').format(name, value)
            for name, value in attributes.items()
            if value is not False
        )

    def _policy(self, *slots: str) -> Markup:
        policy = content_security_policy(self._settings, *slots)
        return Markup(escape(policy).replace("&#x27;", "'"))


class _GameTexts(dict[str, Json]):
    """Each game's words. Old days may have a game that was dropped, and whose package is gone."""

    def __init__(self, listed: Json, language: Language) -> None:
        super().__init__(listed)
        self._language = language

    def __contains__(self, name: object) -> bool:
        return name in game_names()

    def __missing__(self, name: str) -> Json:
        try:
            text = GameText.of(game_named(name), self._language)
        except InputError:
            text = GameText(name.capitalize(), None, "", ())
        return self.setdefault(name, asdict(text))


def _board_folder(day: date, entry: Json, game: str) -> str:
    return f"{day}/{entry['boards'][game].get('slug', game)}/" if game else f"{day}/"


def _paragraph(*sentences: str | None) -> Markup:
    return Markup(paragraph(map(Markup.escape, filter(None, sentences))))


def _language_links(languages: dict[str, Language]) -> list[Json]:
    """Regions of one language share its name, so their tags are added to tell them apart."""
    names = [language.own_name for language in languages.values()]
    return [
        {"tag": each.tag, "folder": home}
        | {"name": name if names.count(name) == 1 else f"{name} ({each.tag})"}
        for (home, each), name in zip(languages.items(), names, strict=True)
    ]


@cache
def _language_chooser() -> Markup:
    source = Path(__file__).with_name("language_chooser.js").read_bytes()
    return Markup(" ".join(without_comments(source).split()))


def _link_under(url: str, folder: str) -> str:
    """A link that names no scheme, and does not start at the domain, starts at that folder."""
    return url if url.startswith(("/", "http://", "https://", "mailto:")) else folder + url


def _shift_day(day: date, days: int) -> date | None:
    """None past either end of the calendar."""
    inside = FIRST_DAY.toordinal() <= day.toordinal() + days <= LAST_DAY.toordinal()
    return day + timedelta(days) if inside else None


def _id_under(feed_id: str, name: str, path: str) -> str:
    """An address under the site's first base URL, or a UUID under the site's own."""
    return uuid5(UUID(feed_id), name).urn if feed_id.startswith("urn:uuid:") else feed_id + path
