"""A site to and from its `site.json` and `digests.json`, whose format docs/api.md describes.

A setting that has its default is not written. Reading puts the defaults back, and that is all it
takes to upgrade the `site.json` of a release that lacked the setting.
"""

from collections.abc import Mapping
from dataclasses import asdict
from datetime import date

from builder.catalogue.digests import DIGEST_LENGTH
from builder.catalogue.month_json import FORMAT, key_for, without_empty
from builder.catalogue.own_paths import OwnPaths
from builder.catalogue.paths import DIGESTS_PATH, is_hidden
from builder.catalogue.public_settings import PublicEdition, PublicSettings
from builder.catalogue.schedule_json import schedule_from_json, schedule_to_json
from builder.catalogue.site import GameText, Site
from builder.clock import Clock
from builder.config.settings import Settings, SiteLink
from builder.core.board import Json
from builder.core.date_runs import runs_of
from builder.schedule import days_between

# The first release wrote these, so they are written whatever their values.
_ALWAYS_WRITTEN = ("title", "description", "base_url")


def site_to_json(site: Site) -> Json:
    settings = settings_to_json(site.settings)
    return {
        "format": FORMAT,
        "generator": site.generator,
        **{key: settings[key] for key in _ALWAYS_WRITTEN},
        **schedule_to_json(site.schedule, site.games),
        "look": site.look,
        **{key_for("card", h): site.cards.get(f"{h}card.png", "") for h in site.settings.homes},
        "templates": site.templates_digest,
        "about": {game: asdict(text) for game, text in site.about.items()},
        **without_empty(digests=site.file_digests is not None and DIGESTS_PATH),
        **without_empty(feed_id=site.feed_id),
        **without_empty(begun_until=site.begun_until and str(site.begun_until)),
        **chosen_settings(site.settings),
        **without_empty(catch_up=site.catch_up),
        **without_empty(former_slugs=dict(site.former_slugs)),
        **without_empty(own=site.own.digest and asdict(site.own)),
        "months": list(site.months),
        "days": [[str(first), str(last)] for first, last in runs_of(site.days)],
    }


def site_from_json(document: Json) -> Site:
    """The site without its days and its files' digests, which are in other documents."""
    settings = _settings_from_json(_default_settings() | document)
    begun_until = document.get("begun_until")
    return Site(
        settings=settings,
        schedule=schedule_from_json(document),
        games=tuple(document["games"]),
        about={
            game: GameText(text["title"], text["colour"], text["tagline"], tuple(text["rules"]))
            for game, text in document["about"].items()
        },
        former_slugs=document.get("former_slugs", {}),
        feed_id=document.get("feed_id"),
        begun_until=date.fromisoformat(begun_until) if begun_until else None,
        catch_up=document.get("catch_up", False),
        own=_own_from_json(document["own"]) if "own" in document else OwnPaths(),
        generator=document["generator"],
        look=document["look"],
        templates_digest=document.get("templates", ""),
        cards={f"{home}card.png": document[key_for("card", home)] for home in settings.homes},
        file_digests={} if "digests" in document else None,
    )


def days_listed_in(document: Json) -> list[date]:
    return [day for run in document["days"] for day in days_between(*map(date.fromisoformat, run))]


def digests_to_json(digests: Mapping[str, str]) -> Json:
    """Hidden files are left out, since many an archive loses them."""
    files = {path: digests[path][:DIGEST_LENGTH] for path in sorted(digests) if not is_hidden(path)}
    return {"format": FORMAT, "files": files}


def settings_to_json(settings: PublicSettings) -> Json:
    """Every setting, under its key in `site.json`."""
    root, *further = settings.editions
    words = _edition_to_json(root)
    return {
        "title": root.title,
        "description": root.description,
        "base_url": settings.base_url,
        "timezone": settings.clock.zone,
        "numbered_from": str(settings.numbered_from),
        "gallery": settings.gallery,
        "links": words["links"],
        "scripts": list(settings.scripts),
        "script_attributes": {key: dict(each) for key, each in settings.script_attributes.items()},
        "csp": {directive: list(sources) for directive, sources in settings.csp.items()},
        "languages": [edition.tag for edition in settings.editions],
        "names": words["names"],
        "slugs": dict(settings.slugs),
        "editions": {edition.tag: _edition_to_json(edition) for edition in further},
    }


def chosen_settings(settings: PublicSettings) -> Json:
    """The optional settings that do not have their defaults."""
    defaults = _default_settings()
    return {
        key: value
        for key, value in settings_to_json(settings).items()
        if key not in _ALWAYS_WRITTEN and value != defaults[key]
    }


def _default_settings() -> Json:
    return settings_to_json(PublicSettings.of(Settings()))


def _own_from_json(own: Json) -> OwnPaths:
    return OwnPaths(
        tuple(own["pages"]), tuple(own["former_pages"]), tuple(own["files"]), own["digest"]
    )


def _edition_to_json(edition: PublicEdition) -> Json:
    return {
        "title": edition.title,
        "description": edition.description,
        "links": [link._asdict() for link in edition.links],
        "names": dict(edition.names),
    }


def _settings_from_json(document: Json) -> PublicSettings:
    def edition(tag: str) -> PublicEdition:
        words = document["editions"].get(tag, document)
        links = tuple(
            SiteLink(each["label"], each["url"], each["place"]) for each in words["links"]
        )
        return PublicEdition(tag, words["title"], words["description"], links, words["names"])

    return PublicSettings(
        editions=tuple(map(edition, document["languages"])),
        base_url=document["base_url"],
        clock=Clock(document["timezone"]),
        numbered_from=date.fromisoformat(document["numbered_from"]),
        gallery=document["gallery"],
        scripts=tuple(document["scripts"]),
        script_attributes=document["script_attributes"],
        csp=document["csp"],
        slugs=document["slugs"],
    )
