"""Makes the CSS that comes from the theme, and the fonts, logos and icons that it loads."""

from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from builder.games.record import Game
from builder.render.colour import luminance
from builder.render.logo.marks_and_icons import MARK, fit_logo
from builder.render.paint.svg import svg_file
from builder.render.text.typeface import (
    BOLD_WEIGHT,
    HEADLINE_WEIGHT,
    RUNNING_WEIGHT,
    typeface,
    weight_range,
)
from builder.render.text.web_font import (
    PAGE_CHARACTERS,
    group_by_script,
    unicode_range,
    web_fallback,
    web_font,
)
from builder.render.theme import SCHEMES, Fonts, Theme
from builder.site.assets.icon_files import icon_files, icon_path
from builder.site.sources import Static

# The prefix of the font files that only some languages need.
FALLBACK_FONT = "font-fallback-"

_ALL_WEIGHTS = f"{RUNNING_WEIGHT} {HEADLINE_WEIGHT}"
_REGULAR_WEIGHTS = f"{RUNNING_WEIGHT} {BOLD_WEIGHT - 100}"
_BOLD_WEIGHTS = f"{BOLD_WEIGHT} {HEADLINE_WEIGHT}"
_HEADINGS = "h1,h2,.brand,.tile-name"
# Our headings are spaced tightly for Inter, which would make another face's letters collide.
_HEADING_RULES = (
    f"{_HEADINGS}{{font-family:Heading,Theme,var(--fallback-fonts,system-ui),sans-serif}}"
    f"body :is({_HEADINGS}){{letter-spacing:normal}}\n"
)
# The language switcher shows each name in its own script, and must not fetch a font for each.
_OTHER_LANGUAGES = "body [lang]{font-family:Theme,system-ui,sans-serif}\n"
# Fallback fonts wait until the board is ready, since a large download would delay the engine's.
_UNTIL_PLAYABLE = (
    ":root:has(.waiting,body:not([data-ready]) .unless-routed){--fallback-fonts:system-ui}"
)
_HIDDEN_TITLE = "body .brand span{width:0;height:0}body .brand::before{max-width:45vw}\n"
# In a narrow header, a logo of more than this width to its height leaves the title a letter or two.
_WIDE_LOGO = 2
_NARROW_HEADER = "@container (max-width:32rem)"
# The logo's largest width and height: over three times the size that a page shows it at.
_LOGO_PIXELS = 768, 96


class Styles(NamedTuple):
    css: str
    files: Static


def brand_styles(theme: Theme, games: Sequence[Game], text: str) -> Styles:
    fonts, logos = font_styles(theme, text), _logo_styles(theme)
    css = fonts.css + _theme_variables(theme, games) + logos.css
    return Styles(css, fonts.files | logos.files | icon_files(theme, games))


def font_styles(theme: Theme, text: str) -> Styles:
    """The theme's fonts, cut down to the characters of `text`, and their `@font-face` rules.

    Each rule claims only the weights that its file has, so that browsers synthesise the others.
    """
    face = typeface(Fonts(theme.font))
    # The fonts besides the main one, by file name: family, weights, and bytes (None for Inter).
    others: dict[str, tuple[str, str, bytes | None]] = {}
    if theme.bold_font:
        weights, others["bold"] = _REGULAR_WEIGHTS, ("Theme", _BOLD_WEIGHTS, theme.bold_font)
    elif face.is_only_bold:
        weights, others["regular"] = _BOLD_WEIGHTS, ("Theme", _REGULAR_WEIGHTS, None)
    elif weight_range(face.faces[0])[1] < BOLD_WEIGHT:
        weights = _REGULAR_WEIGHTS
    else:
        weights = _ALL_WEIGHTS
    if theme.heading_font:
        others["heading"] = "Heading", _ALL_WEIGHTS, theme.heading_font

    # `optional` never swaps a font in late, which would shift the layout. It suits only the main
    # font, which pages preload: the others would arrive too late on every first visit.
    css = _font_face("Theme", weights, "optional", "../../../font.woff2")
    files = {}
    for name, (family, weights, font) in others.items():
        files[f"font-{name}.woff2"] = web_font(font, text)
        css += _font_face(family, weights, "fallback", f"../font-{name}.woff2")
    css += _HEADING_RULES if theme.heading_font else ""
    fallbacks = _fallback_styles(theme, text)
    return Styles(css + fallbacks.css, files | fallbacks.files)


def _fallback_styles(theme: Theme, text: str) -> Styles:
    """Fonts for what the main one lacks: a file a script, fetched only by pages that show it."""
    face = typeface(Fonts(fallbacks=theme.fallback_fonts))
    first = typeface(Fonts(theme.font)).faces[0].unicodes
    characters_shown = PAGE_CHARACTERS + text
    gaps = {char for char in characters_shown if ord(char) not in first and char.isprintable()}
    css, files, names = "", {}, []
    # Inter comes first, as it does on cards.
    for number, family in enumerate([[0], *face.families]):
        shares = {index: {char for char in gaps if face.can_draw(index, char)} for index in family}
        for index, share in shares.items():
            weights = "{} {}".format(*weight_range(face.faces[index]))
            for script, characters in group_by_script(share).items():
                path = f"{FALLBACK_FONT}{index}-{script.lower()}.woff2"
                files[path] = web_fallback(face.faces[index], characters)
                # `swap`, since a font that comes late beats none on a device that lacks the script.
                css += _font_face(f"Fallback{number}", weights, "swap", f"../{path}", characters)
        names += [f"Fallback{number}"] if any(shares.values()) else []
        gaps = gaps.difference(*shares.values())
    if names:
        css += f":root{{--fallback-fonts:{','.join(names)},system-ui}}"
        css += _UNTIL_PLAYABLE + _OTHER_LANGUAGES
    return Styles(css, files)


def _font_face(family: str, weights: str, display: str, address: str, characters: str = "") -> str:
    only = characters and f";unicode-range:{unicode_range(characters)}"
    return (
        f"@font-face{{font-family:{family};font-weight:{weights};font-display:{display};"
        f'src:url("{address}"){only}}}\n'
    )


def _theme_variables(theme: Theme, games: Sequence[Game]) -> str:
    def scheme(name: str) -> str:
        colours = theme.colours(name, games)
        shade = "dark" if luminance(colours["background"]) < luminance(colours["ink"]) else "light"
        light = {} if name == "light" else theme.colours("light", games)
        changed = (
            f"--{role}:{colour};" for role, colour in colours.items() if light.get(role) != colour
        )
        return f"color-scheme:{shade};{''.join(changed)}"

    radius = "" if theme.radius is None else f"--radius:{theme.radius}px"
    classes = (
        f".game-{game.name}{{--game:var(--{game.fill});--on-game:var(--on-{game.fill});"
        f'--icon:url("../{icon_path(game, theme)}")}}'
        for game in games
    )
    return "\n".join(
        (
            f":root,.as-printed{{{scheme('light')}{radius}}}",
            _in_dark_mode(theme, ":root", scheme("dark")),
            *classes,
            "",
        )
    )


def _in_dark_mode(theme: Theme, selector: str, declarations: str, pseudo: str = "") -> str:
    """A rule for dark screens: by the root's `data-theme`, or else the owner's mode or the device.

    It is no more specific than `selector`, so that a project's own rules still win.
    """

    def rule(media: str, root: str) -> str:
        return f"@media {media}{{{selector}:where({root},{root} *){pseudo}{{{declarations}}}}}"

    chosen, not_light = rule("screen", ":root[data-theme=dark]"), ":root:not([data-theme=light])"
    if theme.mode is None:
        return chosen + rule("screen and (prefers-color-scheme:dark)", not_light)
    return chosen if theme.mode == "light" else rule("screen", not_light)


def _logo_styles(theme: Theme) -> Styles:
    """Each language's logo. Its rules are no more specific than `.brand`, so an owner's win."""
    light, dark, narrow = "", "", ""
    files: dict[str, bytes] = {}
    for tag in ("", *theme.logos):
        brand = f':where([lang="{tag}"]) .brand' if tag else ".brand"
        plain, on_dark = (_scheme_logo_styles(theme.in_language(tag), s, tag) for s in SCHEMES)
        light += f"{brand}::before{{{plain.css}}}"
        # A rule for the first language's dark logo would also cover a later one's only logo.
        if dark or on_dark.css != plain.css:
            dark += _in_dark_mode(theme, brand, on_dark.css, "::before")
        files |= plain.files | on_dark.files
        logo = theme.in_language(tag).logo
        is_wide = logo is not None and _ratio_of(logo) > _WIDE_LOGO
        if is_wide or narrow:
            size = "0" if is_wide else "auto"
            narrow += f"{brand} span{{width:{size};height:{size}}}"
    title = narrow and f"{_NARROW_HEADER}{{{narrow}}}"
    if theme.logo and theme.wordmark:
        title = _HIDDEN_TITLE
    return Styles(f"{light}{dark}\n{title}", files)


def _ratio_of(logo: bytes) -> float:
    image = fit_logo(logo, *_LOGO_PIXELS)
    return image.width / image.height


def _scheme_logo_styles(theme: Theme, scheme: str, tag: str) -> Styles:
    own = theme.logo_on(theme.colours(scheme)["background"])
    if own is None:
        path, ratio = "logo.svg", 1.0
        data = svg_file(MARK, theme.colours(), None, "Logo", ground=None)
    else:
        image, file = fit_logo(own, *_LOGO_PIXELS), BytesIO()
        image.save(file, "PNG")
        path = f"logo{tag and '-'}{tag.lower()}{'' if own == theme.logo else '-on-dark'}.png"
        data, ratio = file.getvalue(), image.width / image.height
    css = f'background-image:url("../{path}");aspect-ratio:{ratio:.3}'
    return Styles(css, {path: data})
