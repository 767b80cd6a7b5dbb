"""The theme as a browser takes it: CSS variables, a web font and a logo."""

import re
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

import uharfbuzz as hb

from builder.core.errors import InputError
from builder.render.about import ABOUT
from builder.render.brand import MARK, fitted_logo
from builder.render.colour import luminance
from builder.render.svg import svg_file
from builder.render.theme import SCHEMES, Theme
from builder.render.typeface import typeface

# Pages are in English, so the font needs only these and the characters of the site's own text.
_PAGE_CHARACTERS = "".join(map(chr, range(0x20, 0x7F))) + "·×–’…←→"
FONT_PATH = "font.woff2"
# `optional` never swaps the font in late, which would shift the layout. Pages preload it, at a
# stable path, so that it is there in time.
_FONT_FACE = (
    "@font-face{font-family:Theme;font-weight:400 800;font-display:optional;"
    f'src:url("../../../{FONT_PATH}")}}\n'
)
_HIDDEN_TITLE = "body .brand span{width:0}body .brand::before{max-width:45vw}"
_IMPORT = re.compile(r"""@import\s+(?:url\()?["'](?:\./)?([\w.-]+\.css)["']\)?\s*;""")
_STRING_COMMENT_OR_INDENT = re.compile(r"""("[^"\n]*"|'[^'\n]*')|/\*.*?\*/|^\s+""", re.M | re.S)


class _Logo(NamedTuple):
    path: str
    data: bytes
    ratio: float


def theme_files(theme: Theme, sheets: dict[str, str]) -> dict[str, bytes]:
    """Paths under the assets folder. What `site.css` imports is joined into it."""
    logos = {scheme: _logo(theme, scheme) for scheme in SCHEMES}
    unjoined = dict(sheets)

    def joined(name: str) -> str:
        css = _STRING_COMMENT_OR_INDENT.sub(r"\1", unjoined.pop(name))
        return _IMPORT.sub(lambda rule: joined(rule[1]) if rule[1] in unjoined else rule[0], css)

    site = _FONT_FACE + _variables(theme, logos) + joined("site.css")
    styles = {f"css/{name}": css.encode() for name, css in (unjoined | {"site.css": site}).items()}
    return styles | {logo.path: logo.data for logo in logos.values()}


def _variables(theme: Theme, logos: dict[str, _Logo]) -> str:
    def scheme(name: str) -> str:
        colours = theme.colours(name)
        shade = "dark" if luminance(colours["background"]) < luminance(colours["ink"]) else "light"
        return f"color-scheme:{shade};" + "".join(f"--{k}:{v};" for k, v in colours.items())

    def logo(name: str) -> str:
        return f'background-image:url("../{logos[name].path}");aspect-ratio:{logos[name].ratio:.3}'

    games = (
        f".game-{game}{{--game:var(--{about.fill});--on-game:var(--on-{about.fill})}}"
        for game, about in ABOUT.items()
    )
    return "\n".join(
        (
            f":root,.as-printed{{{scheme('light')}}}",
            f"@media screen and (prefers-color-scheme:dark){{:root{{{scheme('dark')}}}}}",
            f".brand::before{{{logo('light')}}}",
            f"@media (prefers-color-scheme:dark){{.brand::before{{{logo('dark')}}}}}",
            *([_HIDDEN_TITLE] if theme.logo and theme.wordmark else []),
            *games,
            "",
        )
    )


def _logo(theme: Theme, scheme: str) -> _Logo:
    own = theme.logo_on(theme.colours(scheme)["background"])
    if own is None:
        return _Logo("logo.svg", svg_file(MARK, theme, "Logo", ground=None), 1.0)
    image, file = fitted_logo(own, 384, 96), BytesIO()
    image.save(file, "PNG")
    path = "logo.png" if own == theme.logo else "logo-on-dark.png"
    return _Logo(path, file.getvalue(), image.width / image.height)


@lru_cache(maxsize=2)
def web_font(font: bytes | None, text: str) -> bytes:
    """The part of the font that pages use; `text` is the site's own."""
    from fontTools.ttLib import woff2  # Slow to import.

    face = typeface(font).faces[0]
    wanted = hb.SubsetInput()
    wanted.unicode_set.update(set(map(ord, _PAGE_CHARACTERS + text)))
    wanted.layout_feature_tag_set.add(int.from_bytes(b"tnum"))
    # Fractions and contextual forms that no page uses would double the file.
    for feature in (b"frac", b"numr", b"dnom", *([] if font else [b"calt"])):
        wanted.layout_feature_tag_set.discard(int.from_bytes(feature))
    for axis in face.axis_infos:
        if axis.tag == "wght":
            wanted.set_axis_range(face, axis.tag, 400, 800, 400)
        else:
            wanted.pin_axis_to_default(face, axis.tag)
    try:
        subset = hb.subset(face, wanted).blob.data
    except RuntimeError as error:
        raise InputError("theme.font is damaged or cut short: download it again.") from error
    packed = BytesIO()
    woff2.compress(BytesIO(subset), packed)
    return packed.getvalue()
