"""The theme as a browser takes it: CSS variables, a web font and a logo."""

import re
from functools import lru_cache
from io import BytesIO

import uharfbuzz as hb

from builder.render.about import ABOUT
from builder.render.brand import MARK, fitted_logo
from builder.render.colour import luminance
from builder.render.svg import svg_file
from builder.render.theme import Theme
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
_IMPORT = re.compile(r'@import "([\w-]+\.css)";')


def theme_files(theme: Theme, sheets: dict[str, str]) -> dict[str, bytes]:
    """Paths under the assets folder. The sheets that `site.css` imports are joined into it."""
    logo_path, logo, ratio = _logo(theme)
    joined = _IMPORT.sub(lambda found: sheets.get(found[1], found[0]), sheets["site.css"])
    return {
        "css/site.css": (
            _FONT_FACE + _variables(theme, logo_path, ratio) + _compacted(joined)
        ).encode(),
        logo_path: logo,
    }


def _compacted(css: str) -> str:
    return re.sub(r"(?ms)^\s*/\*.*?\*/$|^\s+", "", css)


def _variables(theme: Theme, logo_path: str, logo_ratio: float) -> str:
    def scheme(name: str) -> str:
        colours = theme.colours(name)
        shade = "dark" if luminance(colours["background"]) < luminance(colours["ink"]) else "light"
        return f"color-scheme:{shade};" + "".join(f"--{k}:{v};" for k, v in colours.items())

    games = (
        f".game-{game}{{--game:var(--{about.fill});--on-game:var(--on-{about.fill})}}"
        for game, about in ABOUT.items()
    )
    return "\n".join(
        (
            f":root,.as-printed{{{scheme('light')}}}",
            f"@media screen and (prefers-color-scheme:dark){{:root{{{scheme('dark')}}}}}",
            f'.brand::before{{background-image:url("../{logo_path}");aspect-ratio:{logo_ratio:.3}}}',
            *games,
            "",
        )
    )


def _logo(theme: Theme) -> tuple[str, bytes, float]:
    if theme.logo is None:
        return "logo.svg", svg_file(MARK, theme, "Logo", ground=None), 1.0
    image, file = fitted_logo(theme.logo, 384, 96), BytesIO()
    image.save(file, "PNG")
    return "logo.png", file.getvalue(), image.width / image.height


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
    packed = BytesIO()
    woff2.compress(BytesIO(hb.subset(face, wanted).blob.data), packed)
    return packed.getvalue()
