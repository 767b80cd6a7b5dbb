"""Warnings about a theme that builds, but that some visitors could not read."""

import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from coloraide import Color

from builder.config.settings import Settings
from builder.core.errors import quoted
from builder.games.registry import game_named
from builder.render.colour import contrast
from builder.render.logo.backing import is_partly_lost, needs_backing
from builder.render.logo.bitmaps import open_image
from builder.render.logo.marks_and_icons import MIN_SHAPE_CONTRAST, is_visible_on
from builder.render.text.font_coverage import check_fonts
from builder.render.text.typeface import typeface, weight_range
from builder.render.theme import SCHEMES, Theme, is_dark

# WCAG AA for body text.
MIN_CONTRAST = 4.5
# In CIEDE2000. Below this, two areas of colour pass for one at a glance.
MIN_DIFFERENCE = 7
# The ratio of a picture's long side to its short one.
MAX_ICON_RATIO = 3

_TEXT_AND_GROUND_ROLES = [
    *(
        (text, ground)
        for text in ("ink", "muted", "accent")
        for ground in ("background", "surface")
    ),
    ("error", "surface"),
    ("on-accent", "accent"),
]
_COLOUR_BLINDNESS = {"deutan": "deuteranopia", "protan": "protanopia", "tritan": "tritanopia"}


def design_warnings(settings: Settings) -> list[str]:
    """Also raises an `InputError` if the fonts lack the letters of one of the site's languages."""
    theme = settings.theme
    for edition in settings.editions:
        check_fonts(theme, edition.language, edition.title + edition.description)
    return [
        *_check_text_contrast(theme),
        *_check_colour_blindness("pieces", theme.pieces),
        *_check_colour_blindness("regions", theme.regions),
        *_check_pieces_on_board(theme),
        *_check_game_colours(settings),
        *theme.warnings,
        *_check_logos(settings),
        *_check_font_weights(theme),
        *_check_glyphs(settings),
    ]


def _check_text_contrast(theme: Theme) -> Iterator[str]:
    pairs = []
    for scheme in SCHEMES:
        colours = theme.colours(scheme)
        pairs += [
            (f"theme.{scheme}: {text} on {ground}", colours[text], colours[ground])
            for text, ground in _TEXT_AND_GROUND_ROLES
        ]
    colours = theme.colours()
    for index, piece in enumerate(theme.pieces):
        pairs.append((f"theme.pieces[{index + 1}]: text", colours[f"on-piece-{index}"], piece))
    for index, region in enumerate(theme.regions):
        pairs.append((f"theme.regions[{index + 1}]: a queen", colours["on-region"], region))
    for place, text, ground in pairs:
        yield from _check_contrast(place, text, ground)


def _check_contrast(place: str, text: str, ground: str) -> Iterator[str]:
    if (ratio := contrast(text, ground)) < MIN_CONTRAST:
        yield (
            f"{place} has poor contrast ({text} on {ground} is {ratio:.2f}:1). "
            f"Lighten one or darken the other to reach {MIN_CONTRAST}:1."
        )


# Comparing every pair is slow, and `serve` checks the theme after each edit.
@lru_cache(maxsize=8)
def _check_colour_blindness(key: str, palette: tuple[str, ...]) -> tuple[str, ...]:
    """Any two colours of a palette can be neighbours on some board."""
    seen = [{kind: Color(colour).filter(kind) for kind in _COLOUR_BLINDNESS} for colour in palette]
    warnings = []
    for first, second in combinations(range(len(palette)), 2):
        gaps = {
            kind: seen[first][kind].delta_e(seen[second][kind], method="2000")
            for kind in _COLOUR_BLINDNESS
        }
        worst = min(gaps, key=gaps.__getitem__)
        if gaps[worst] < MIN_DIFFERENCE:
            warnings.append(
                f"theme.{key}: colour-blind players ({_COLOUR_BLINDNESS[worst]}) would confuse "
                f"{palette[first]} and {palette[second]}. Make one lighter or darker."
            )
    return tuple(warnings)


def _check_pieces_on_board(theme: Theme) -> Iterator[str]:
    """Some clues are only a shape in a piece's colour, which light and dark mode share."""
    for scheme in SCHEMES:
        board = theme.colours(scheme)["surface"]
        for index, piece in enumerate(theme.pieces, 1):
            if _blends_into(piece, board):
                yield (
                    f"theme.pieces[{index}]: {piece} can hardly be seen on {board}, the board in "
                    f"{scheme} mode, so clues in it vanish. Lighten one or darken the other."
                )


def _blends_into(colour: str, ground: str) -> bool:
    """On a light ground another hue is enough to stand out. A dark one needs contrast too."""
    if is_dark(ground) and contrast(colour, ground) < MIN_SHAPE_CONTRAST:
        return True
    return Color(colour).delta_e(ground, method="2000") < MIN_DIFFERENCE


def _check_game_colours(settings: Settings) -> Iterator[str]:
    """Checks games' own colours, for normal vision only, since games are also shown by name."""
    theme = settings.theme
    colours = {name: theme.colour_of(game_named(name)) for name in settings.games}
    own = [n for n in colours if n in theme.games or not isinstance(game_named(n).colour, int)]
    for name in own:
        colour, text = colours[name], theme.colours(games=[game_named(name)])[f"on-game-{name}"]
        yield from _check_contrast(f"theme.games.{name}: text", text, colour)
        for other in sorted(colours.keys() - own[: own.index(name) + 1]):
            if Color(colour).delta_e(colours[other], method="2000") < MIN_DIFFERENCE:
                yield (
                    f"theme.games.{name}: {colour} looks like {other}'s {colours[other]}. "
                    f'Give it another, with `{name} = "#rrggbb"` under [theme.games].'
                )


def _check_logos(settings: Settings) -> list[str]:
    warnings: list[str] = []
    for tag in ("", *settings.theme.logos):
        theme, key = settings.theme.in_language(tag), f"theme.logo{tag and ' in '}{tag}"
        warnings += _check_logo_contrast(theme, key)
        warnings += _check_logo_on_cards(theme, key, settings.games)
        warnings += _check_icon_shape(theme, "theme.icon" if theme.icon else key)
    return list(dict.fromkeys(warnings))


def _check_logo_contrast(theme: Theme, key: str) -> Iterator[str]:
    """A page puts no plate behind the logo, as a card does."""
    schemes = [theme.mode] if theme.mode else SCHEMES
    grounds = dict.fromkeys(theme.colours(scheme)["background"] for scheme in schemes)
    faint = [
        each
        for each in grounds
        if (logo := theme.logo_on(each))
        and (needs_backing(logo, each) or not is_visible_on(logo, each))
    ]
    if faint:
        yield (
            f"{key} can hardly be seen on {' and '.join(faint)}, in whole or in part. "
            "Add theme.logo_on_dark, or give the logo a backing."
        )


def _check_logo_on_cards(theme: Theme, key: str, games: tuple[str, ...]) -> Iterator[str]:
    grounds = {name: theme.colour_of(game_named(name)) for name in games}
    faint = [
        f"{name} ({ground})"
        for name, ground in grounds.items()
        if (logo := theme.logo_on(ground)) and is_partly_lost(logo, ground, theme)
    ]
    if faint:
        yield (
            f"Part of {key} vanishes on the cards of {', '.join(faint)}, and on a light or "
            "dark plate too. Give the logo a backing, or change the colour under [theme.games]."
        )


def _check_icon_shape(theme: Theme, key: str) -> Iterator[str]:
    picture = theme.icon or theme.logo
    size = open_image(picture).size if picture else (1, 1)
    if max(size) > MAX_ICON_RATIO * min(size):
        yield f"{key} is a sliver in the site's icon. Set theme.icon to a square picture."


def _check_font_weights(theme: Theme) -> Iterator[str]:
    face = typeface(theme.fonts)
    if face.is_only_bold:
        yield (
            "theme.font is bold, so running text is set in Inter. Name it as theme.bold_font, "
            "and its regular file as theme.font."
        )
    elif theme.bold_font and weight_range(face.faces[1])[1] < weight_range(face.faces[0])[0]:
        yield "theme.bold_font is lighter than theme.font. Swap them."


def _check_glyphs(settings: Settings) -> Iterator[str]:
    for key in ("title", "description"):
        text = "".join(getattr(edition, key) for edition in settings.editions)
        missing = typeface(settings.theme.fonts).missing(text)
        names = [f"{quoted(c)} (U+{ord(c):04X} {unicodedata.name(c, 'unnamed')})" for c in missing]
        if all(unicodedata.category(char) in ("So", "Sk") for char in missing):
            mend = "Pages still show it. Cards cannot draw colour emoji, whatever the font."
        else:
            mend = "Add a text font that has it to theme.fallback_fonts."
        if names:
            yield (
                f"{key}: the font has no glyph for {', '.join(names)}, so cards leave "
                f"that out. {mend}"
            )
