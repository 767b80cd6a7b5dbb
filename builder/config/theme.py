"""The config's `[theme]`: a built-in theme, with the owner's colours, fonts and logos."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from builder.config.brand_files import Picture, read_font, read_picture
from builder.config.field_types import (
    Colour,
    ConfigTable,
    GameName,
    Number,
    by_language,
    one_of,
    project_path,
)
from builder.config.games import GameTables
from builder.core.errors import InputError, quoted
from builder.draw.scene import PIECE_COLOURS, REGION_COLOURS
from builder.language.tags import nearest_tag
from builder.render.theme import SCHEMES, THEME_NAMES, Artwork, Logo, Theme, builtin_theme

MAX_FALLBACK_FONTS = 16
MAX_RADIUS = 48

FileByLanguage = Annotated[dict[str, str], by_language(str)]


def _parse_mode(typed: str) -> str:
    mode = typed.strip().lower()
    if mode not in SCHEMES:
        raise InputError(
            f'Unknown mode {quoted(typed)}: use "light" or "dark", or leave it out for the '
            "visitor's own."
        )
    return mode


def _colour_count(count: int) -> AfterValidator:
    def check(colours: list[str]) -> list[str]:
        if len(colours) != count:
            raise InputError(f"it has {len(colours)} colours: list exactly {count}.")
        return colours

    return AfterValidator(check)


def _limit_fallback_fonts(fonts: list[str]) -> list[str]:
    if len(fonts) > MAX_FALLBACK_FONTS:
        raise InputError(f"it has {len(fonts)} files: list at most {MAX_FALLBACK_FONTS}.")
    return fonts


class SchemeTable(ConfigTable):
    background: Colour | None = None
    surface: Colour | None = None
    ink: Colour | None = None
    muted: Colour | None = None
    line: Colour | None = None
    accent: Colour | None = None
    error: Colour | None = None
    gold: Colour | None = None


class ThemeTable(ConfigTable):
    name: Annotated[str, one_of(THEME_NAMES, "theme")] = THEME_NAMES[0]
    mode: Annotated[str, AfterValidator(_parse_mode)] | None = None
    font: str | None = None
    bold_font: str | None = None
    heading_font: str | None = None
    fallback_fonts: Annotated[list[str], AfterValidator(_limit_fallback_fonts)] = []
    logo: FileByLanguage = {}
    logo_on_dark: FileByLanguage = {}
    icon: str | None = None
    wordmark: bool = False
    radius: Number | None = Field(default=None, ge=0, le=MAX_RADIUS)
    pieces: Annotated[list[Colour], _colour_count(PIECE_COLOURS)] | None = None
    regions: Annotated[list[Colour], _colour_count(REGION_COLOURS)] | None = None
    games: dict[GameName, Colour] = {}
    light: SchemeTable = SchemeTable()
    dark: SchemeTable = SchemeTable()


def theme_files(table: ThemeTable, games: GameTables, project: Path) -> list[Path]:
    fonts = table.font, table.bold_font, table.heading_font, *table.fallback_fonts
    logos = *table.logo.values(), *table.logo_on_dark.values()
    icons = table.icon, *(game.icon for game in games.values())
    return [project_path(project, name) for name in (*fonts, *logos, *icons) if name]


def read_theme(
    table: ThemeTable, games: GameTables, languages: Sequence[str], project: Path
) -> Theme:
    if (any(table.logo_on_dark.values()) or table.wordmark) and not any(table.logo.values()):
        raise InputError("theme.logo is missing: logo_on_dark and wordmark need it.")
    if table.bold_font and not table.font:
        raise InputError("theme.font is missing: bold_font needs it, for the regular weight.")

    def font(name: str | None, key: str) -> bytes | None:
        return read_font(project_path(project, name), f"theme.{key}") if name else None

    plain, on_dark = (_read_logos(table, key, project) for key in ("logo", "logo_on_dark"))
    logos = {tag: _choose_logo(plain, on_dark, tag) for tag in languages}
    first = logos[languages[0]]
    icon = read_picture(project_path(project, table.icon), "theme.icon") if table.icon else None
    icons = {
        name: read_picture(project_path(project, game.icon), f"game.{name}.icon")
        for name, game in games.items()
        if game.icon
    }
    pictures = *plain.values(), *on_dark.values(), icon, *icons.values()
    base = builtin_theme(table.name)
    return replace(
        base,
        light=base.light | table.light.model_dump(exclude_none=True),
        dark=base.dark | table.dark.model_dump(exclude_none=True),
        pieces=tuple(table.pieces or base.pieces),
        regions=tuple(table.regions or base.regions),
        mode=table.mode,
        wordmark=table.wordmark,
        games=table.games,
        font=font(table.font, "font"),
        bold_font=font(table.bold_font, "bold_font"),
        heading_font=font(table.heading_font, "heading_font"),
        fallback_fonts=tuple(
            read_font(project_path(project, name), f"theme.fallback_fonts[{place}]")
            for place, name in enumerate(table.fallback_fonts, 1)
        ),
        icon=icon.pixels if icon else None,
        logos={tag: logo for tag, logo in logos.items() if logo != first},
        radius=base.radius if table.radius is None else table.radius,
        game_icons={game: Artwork(each.pixels, each.markup) for game, each in icons.items()},
        warnings=tuple(warning for each in pictures if each for warning in each.warnings),
        **first._asdict(),
    )


def _read_logos(table: ThemeTable, key: str, project: Path) -> dict[str, Picture]:
    """By tag, or under "" if one file serves every language."""
    return {
        tag: read_picture(project_path(project, name), f"theme.{key}.{tag}".rstrip("."))
        for tag, name in getattr(table, key).items()
        if name
    }


def _choose_logo(plain: dict[str, Picture], on_dark: dict[str, Picture], tag: str) -> Logo:
    """A logo is never paired with another language's for dark grounds, which has other words."""
    if not plain:
        return Logo(None, None, None)
    chosen = nearest_tag(tag, plain) or next(iter(plain))
    dark = on_dark.get(nearest_tag(chosen or tag, on_dark) or "")
    return Logo(plain[chosen].pixels, dark.pixels if dark else None, plain[chosen].markup)
