"""Reads `dayboard.toml`, and the files that it names, into settings."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from builder.clock import DEFAULT_ZONE, Clock
from builder.config.games import names_in, read_slugs
from builder.config.languages import check_tags, pick_translation, read_language
from builder.config.pages import link_in_language, read_pages
from builder.config.pins import pin_files, with_pins
from builder.config.schedule import read_periods, read_versions
from builder.config.schema import ConfigFile, validate_config
from builder.config.scripts import read_scripts
from builder.config.settings import Edition, Settings, SiteLink
from builder.config.theme import read_theme, theme_files
from builder.config.toml import parse_toml
from builder.core.errors import errors_in, excerpt
from builder.core.files import read_file
from builder.core.text import decode_text
from builder.schedule import Schedule

MAX_CONFIG_BYTES = 1_000_000


def read_settings(path: Path, cache: Path | None = None) -> Settings:
    """Every fault is an `InputError` that names the file and the key or line.

    The proofs of written boards are kept in the folder `cache`, if one is given.
    """
    data = read_file(path, MAX_CONFIG_BYTES, "config file")
    project = path.parent
    with errors_in(excerpt(path)):
        config = validate_config(parse_toml(decode_text(data)))
        check_tags(_texts_by_language(config), config.languages, project)
        schedule = with_pins(
            unpinned_schedule(config), config.pins, config.languages, project, cache
        )
        slugs, former_slugs = read_slugs(config.game)
        first, *others = (_read_edition(config, tag, schedule, project) for tag in config.languages)
        scripts = read_scripts(config.scripts, project)
        own = read_pages(config.pages, config.languages, project)
        theme = read_theme(config.theme, config.game, config.languages, project)
    named = *theme_files(config.theme, config.game, project), *pin_files(config.pins, project)
    return Settings(
        **first._asdict(),
        **_keys_set(config, "base_url", "first_day", "keep_days", "feed_id", "gallery", "catch_up"),
        translations=tuple(others),
        slugs=slugs,
        former_slugs=former_slugs,
        clock=Clock(config.timezone or DEFAULT_ZONE),
        schedule=schedule,
        theme=theme,
        scripts=tuple(scripts),
        script_attributes={script: each for script, each in scripts.items() if each},
        own=own,
        csp=config.csp,
        project=project,
        files=(path, *named, *own.sources),
    )


def unpinned_schedule(config: ConfigFile) -> Schedule:
    plain = Schedule(**_keys_set(config, "namespace", "games", "numbered_from"))
    periods, versions = read_periods(config.schedule, plain.games), read_versions(config.versions)
    return replace(plain, periods=periods, versions=versions)


def _keys_set(config: ConfigFile, *keys: str) -> dict[str, Any]:
    """The keys that the file sets, so that the others keep their defaults."""
    return {key: getattr(config, key) for key in keys if getattr(config, key) is not None}


def _texts_by_language(config: ConfigFile) -> dict[str, dict[str, str]]:
    """Every value that may be given by language, under the key that an error would name."""
    found = {"title": config.title, "description": config.description}
    found |= {f"game.{game}.name": table.name for game, table in config.game.items()}
    found |= {"theme.logo": config.theme.logo, "theme.logo_on_dark": config.theme.logo_on_dark}
    found |= {f"pins[{number}].title": pin.title for number, pin in enumerate(config.pins, 1)}
    for number, link in enumerate(config.links, 1):
        found |= {f"links[{number}].label": link.label, f"links[{number}].url": link.url}
    return found | {f"pages[{n}].file": page.file for n, page in enumerate(config.pages, 1)}


def _read_edition(config: ConfigFile, tag: str, schedule: Schedule, project: Path) -> Edition:
    language = read_language(tag, schedule.games_from(), names_in(tag, config.game), project)
    title = pick_translation(config.title or {"": Settings.title}, tag)
    # `init` writes out the default description, which has translations.
    description = language.prose(
        pick_translation(config.description or {"": Settings.description}, tag)
    )
    home = "" if tag == config.languages[0] else f"{tag}/"
    links = (
        SiteLink(
            pick_translation(link.label, tag),
            link_in_language(pick_translation(link.url, tag), config.pages, home),
            link.place,
        )
        for link in config.links
    )
    return Edition(language, title, description, tuple(links))
