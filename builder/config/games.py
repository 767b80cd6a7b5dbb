"""The config's `[game.<name>]`: an owner's own name, icon and slugs for a game."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator

from builder.config.field_types import ConfigTable, GameName, TextByLanguage, wrap_in_list
from builder.config.languages import pick_translation
from builder.core.errors import InputError, quoted
from builder.games.record import SLUG_PATTERN
from builder.games.registry import game_named, game_names


def _parse_slug(typed: str) -> str:
    slug = typed.strip().strip("/").lower()
    if not re.fullmatch(SLUG_PATTERN, slug):
        raise InputError(
            f"{quoted(typed)} cannot be part of an address: use up to 40 of a to z, digits and "
            "hyphens, with no hyphen at either end."
        )
    return slug


Slug = Annotated[str, AfterValidator(_parse_slug)]


class GameTable(ConfigTable):
    name: TextByLanguage = {}
    icon: str | None = None
    slug: Slug | None = None
    former_slugs: Annotated[list[Slug], BeforeValidator(wrap_in_list)] = []


GameTables = dict[GameName, GameTable]


def names_in(tag: str, tables: GameTables) -> dict[str, str]:
    """What that language calls each game that the owner has renamed."""
    return {
        game: pick_translation(table.name, tag, game_named(game).title)
        for game, table in sorted(tables.items())
        if table.name
    }


def read_slugs(tables: GameTables) -> tuple[dict[str, str], dict[str, str]]:
    """Two mappings: from each game to its slug, and from each former slug to its game."""
    owners = {name: name for name in game_names()}
    for game, table in tables.items():
        for slug in filter(None, (table.slug, *table.former_slugs)):
            if owners.setdefault(slug, game) != game:
                raise InputError(
                    f"game.{game}: links with {quoted(slug)} lead to {owners[slug]}: choose "
                    "another slug."
                )
    slugs = {game: t.slug for game, t in sorted(tables.items()) if t.slug and t.slug != game}
    current = {*slugs.values(), *game_names()}
    return slugs, {slug: game for slug, game in sorted(owners.items()) if slug not in current}
