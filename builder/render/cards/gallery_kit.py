"""All that the gallery needs to assemble a board's card on the device, as one file.

This lets a site offer cards of every shape and size without storing more files for each day.
See static/js/gallery/cards.js.
"""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from functools import lru_cache
from string import punctuation
from typing import Any

from builder.core.board import Json
from builder.draw.scene import Scene
from builder.games.record import Game
from builder.incremental.digests import json_bytes
from builder.render.cards import layouts
from builder.render.cards.assembly import brand_style, corner_radius, short_address
from builder.render.cards.badges import Badge, icon_badge, logo_badge, logo_width, wallpaper_motif
from builder.render.cards.layouts import Layout
from builder.render.cards.svg import artwork_svg
from builder.render.paint.svg import svg_file
from builder.render.text.font_subsets import static_subset
from builder.render.text.typeface import family_name, is_thickened, typeface
from builder.render.text.web_font import PAGE_CHARACTERS
from builder.render.theme import Theme

# Enough for a logo on a card of about four times the usual size.
_BITMAP_PIXELS = 1600, 512


def card_kit(theme: Theme, games: Sequence[Game], text: str, home_urls: Mapping[str, str]) -> bytes:
    """`text` is all that the site says in any language. `home_urls` are by language's folder."""
    colours = theme.colours(games=games)
    themed = {
        shape: {
            "plain": _apply_brand_style(layout, theme),
            "titled": _apply_brand_style(layouts.TITLED[shape], theme),
        }
        for shape, layout in layouts.BOARD.items()
    }
    # Each picture's markup, and its place in the kit's list of them.
    places: dict[str, int] = {}

    def listed(badge: Badge) -> Json:
        if isinstance(badge.picture, Scene):
            markup = svg_file(badge.picture, colours, theme.fonts, "", ground=None).decode()
        else:
            markup = artwork_svg(badge.picture, _BITMAP_PIXELS)
        return {"picture": places.setdefault(markup, len(places)), "plate": badge.plate}

    def logo_of(local: Theme, game: Game) -> Json:
        logo = logo_badge(local, colours[game.fill])
        widths = {
            shape: logo_width(logo, each.brand, local) for shape, each in layouts.BOARD.items()
        }
        return {"logo": listed(logo), "logoWidths": widths}

    def described(game: Game) -> Json:
        return {
            "ground": colours[game.fill],
            "ink": colours[f"on-{game.fill}"],
            "icon": listed(icon_badge(game, theme)),
            "motif": listed(Badge(wallpaper_motif(game, theme))),
            **logo_of(theme, game),
        }

    addresses = {home: short_address(url) for home, url in home_urls.items()}
    text += "".join([*addresses.values(), *(game.title + game.tagline for game in games)])
    weights = {weight for each in themed.values() for weight in _weights_used(*each.values())}
    kit: Json = {
        "layouts": {
            shape: {kind: asdict(layout) for kind, layout in each.items()}
            for shape, each in themed.items()
        },
        "rim": layouts.RIM,
        "roundest": corner_radius(theme, max(layouts.DAY.size)),
        "addresses": addresses,
        "wordmark": bool(theme.logo and theme.wordmark),
        "surface": colours["surface"],
        "night": colours["night"],
        "onNight": colours["on-night"],
        "games": {game.name: described(game) for game in games},
        "logos": {
            tag: {game.name: logo_of(theme.in_language(tag), game) for game in games}
            for tag in theme.logos
        },
        "pictures": list(places),
        "weights": {weight: _embed_fonts(theme, weight, text) for weight in sorted(weights)},
    }
    return json_bytes(kit)


def _apply_brand_style(layout: Layout, theme: Theme) -> Layout:
    return replace(layout, brand=replace(layout.brand, style=brand_style(theme, layout.brand)))


def _weights_used(*layouts: Layout) -> set[int]:
    styles = (style for each in layouts for column in each.columns for _, style in column.styles)
    brands = (each.brand.style.weight for each in layouts)
    pills = (each.pills.weight for each in layouts if each.pills)
    return {*(style.weight for style in styles), *brands, *pills}


def _embed_fonts(theme: Theme, weight: int, text: str) -> Json:
    """Static subsets, since not every browser's canvas can set a variable font's optical size."""
    face = typeface(theme.fonts)
    # A live day may keep a title that the config no longer has.
    shares = face.split_by_font(PAGE_CHARACTERS + punctuation + text, weight)
    return {
        "capHeight": face.layout("", weight).cap_height,
        "files": [_encoded_subset(font, share) for font, share in shares],
        # For drawing programs, which ignore an SVG's own fonts and look for installed ones.
        "names": [family_name(font.face) for font, _ in shares],
        "thickened": [is_thickened(font) for font, _ in shares],
    }


# `serve` makes the kit again after each edit, and few edits change its characters.
@lru_cache(maxsize=32)
def _encoded_subset(font: Any, characters: str) -> str:
    return b64encode(static_subset(font, characters=characters)).decode()
