"""A theme: the colours, fonts and logo that pages, SVGs, cards, icons and PDFs all draw with."""

import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from builder.games.record import Game
from builder.render.colour import contrast, mix

THEMES_FOLDER = Path(__file__).with_name("themes")
THEME_NAMES = ("paper", "harbour", "arcade")
SCHEMES = ("light", "dark")
# Used by pages, play and solutions, but by no published picture: changing one redraws nothing.
PAGE_ROLES = ("background", "muted", "accent", "on-accent", "error", "gold")

_SOFT_PERCENT = 28

# role -> #rrggbb
Colours = dict[str, str]


def resolve_fill(colours: Colours, fill: str) -> str:
    return fill if fill.startswith("#") else colours[fill]


def is_dark(ground: str) -> bool:
    return contrast(ground, "#ffffff") > contrast(ground, "#000000")


class Fonts(NamedTuple):
    """A theme's font files. With none, text is set in Inter."""

    text: bytes | None = None
    bold: bytes | None = None
    heading: bytes | None = None
    fallbacks: tuple[bytes, ...] = ()


class Artwork(NamedTuple):
    """An owner's picture."""

    pixels: bytes
    # An SVG's cleaned markup, from which print and vector cards take outlines.
    markup: str | None = None


class Logo(NamedTuple):
    """One language's. These replace the fields of a `Theme` that have the same names."""

    logo: bytes | None
    logo_on_dark: bytes | None
    logo_markup: str | None


@dataclass(frozen=True)
class Theme:
    light: Colours
    dark: Colours
    pieces: tuple[str, ...]
    regions: tuple[str, ...]
    # File contents rather than paths: a build sees one version of each, in every worker.
    font: bytes | None = field(default=None, repr=False)
    logo: bytes | None = field(default=None, repr=False)
    logo_on_dark: bytes | None = field(default=None, repr=False)
    # Whether the logo spells the title, which is then not set beside it.
    wordmark: bool = False
    # The built-in theme that this one starts from.
    name: str = THEME_NAMES[0]
    # By game, the colours that replace the games' own.
    games: Colours = field(default_factory=dict)
    bold_font: bytes | None = field(default=None, repr=False)
    heading_font: bytes | None = field(default=None, repr=False)
    # For tabs and home screens, in place of the logo.
    icon: bytes | None = field(default=None, repr=False)
    # The cleaned markup of an SVG logo, for printing it as outlines.
    logo_markup: str | None = field(default=None, repr=False)
    # About parts of the brand's files that cannot be drawn as their designer saw them.
    warnings: tuple[str, ...] = ()
    # For the characters that neither the fonts above nor Inter have.
    fallback_fonts: tuple[bytes, ...] = field(default=(), repr=False)
    # By game, the pictures that replace the games' own icons.
    game_icons: Mapping[str, Artwork] = field(default_factory=dict, repr=False)
    # One of `SCHEMES`, if pages always have it. Otherwise each visitor has their own.
    mode: str | None = None
    # By tag, the logo of each further language that has another.
    logos: Mapping[str, Logo] = field(default_factory=dict, repr=False)
    # Of every corner, in CSS pixels. With none, each thing has its own.
    radius: int | None = None

    def in_language(self, tag: str) -> "Theme":
        return replace(self, **self.logos[tag]._asdict()) if tag in self.logos else self

    @property
    def fonts(self) -> Fonts:
        return Fonts(self.font, self.bold_font, self.heading_font, self.fallback_fonts)

    def logo_on(self, ground: str) -> bytes | None:
        return (self.logo_on_dark if is_dark(ground) else None) or self.logo

    def colour_of(self, game: Game) -> str:
        if game.name in self.games:
            return self.games[game.name]
        if isinstance(game.colour, int):
            return self.pieces[game.colour]
        return game.colour.get(self.name) or next(iter(game.colour.values()))

    def colours(self, scheme: str = "light", games: Iterable[Game] = ()) -> Colours:
        """The colour of every role that a style sheet or these games use. Pictures use "light"."""
        base = self.dark if scheme == "dark" else self.light
        roles = {
            **base,
            "tint": mix(base["surface"], base["ink"], 7),
            "rule": mix(base["surface"], base["ink"], 25),
            "on-accent": self._legible_on(base["accent"]),
            "on-region": self._legible_on(self.regions[0]),
            "region-rule": mix(self.regions[-1], self._legible_on(self.regions[0]), 45),
            "night": self._legible_on("#ffffff"),
            "on-night": self._legible_on("#000000"),
        }
        for index, colour in enumerate(self.pieces):
            roles[f"piece-{index}"] = colour
            roles[f"on-piece-{index}"] = self._legible_on(colour)
            roles[f"soft-{index}"] = mix(base["surface"], colour, _SOFT_PERCENT)
        for game in games:
            colour = roles[game.fill] = self.colour_of(game)
            roles[f"on-{game.fill}"] = self._legible_on(colour)
            roles[f"soft-{game.fill}"] = mix(base["surface"], colour, _SOFT_PERCENT)
        roles.update({f"region-{index}": colour for index, colour in enumerate(self.regions)})
        return roles

    def _legible_on(self, colour: str) -> str:
        return max(self.light["ink"], self.light["surface"], key=lambda c: contrast(c, colour))


@cache
def builtin_theme(name: str = THEME_NAMES[0]) -> Theme:
    table = tomllib.loads((THEMES_FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
    pieces, regions = tuple(table["pieces"]), tuple(table["regions"])
    return Theme(
        table["light"], table["dark"], pieces, regions, name=name, radius=table.get("radius")
    )
