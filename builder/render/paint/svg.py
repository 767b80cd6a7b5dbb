"""Paints a scene as SVG: a file that stands alone, or markup that a page's styles colour."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from html import escape

from fontTools.pens.svgPathPen import SVGPathPen

from builder.draw.scene import Box, Figure, Line, Rect, Scene, Shape, Text
from builder.render.text.typeface import Glyph, Typeface, typeface
from builder.render.theme import Colours, Fonts, resolve_fill

_ROUND = 'stroke-linecap="round" stroke-linejoin="round"'


def svg_file(
    scene: Scene,
    colours: Colours,
    fonts: Fonts | None,
    title: str,
    width: int | None = None,
    ground: str | None = "surface",
    card_view: Box | None = None,
) -> bytes:
    """Text becomes outlines, so the file looks the same without the theme's font."""
    view = f'<view id="card" {_view_box(card_view)}/>' if card_view else ""
    shapes = SvgShapes(colours, typeface(fonts))
    body = shapes.markup(([Rect(*scene.box, ground)] if ground else []) + scene.shapes)
    width = width or scene.box.width
    height = round(width * scene.box.height / scene.box.width)
    label = f' role="img"><title>{escape(title)}</title>' if title else ">"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f"{_view_box(scene.box)}{label}{view}"
        f"{shapes.definitions()}{body}</svg>\n"
    ).encode()


def svg_markup(scene: Scene, label: str) -> str:
    """Colours are CSS variables, so the board follows the page into dark mode or a new theme."""
    body = "".join(_element(shape, _css_colour) for shape in scene.shapes)
    return (
        f'<svg class="scene" {_view_box(scene.box)} role="img" aria-label="{escape(label)}">'
        f"{body}</svg>"
    )


def _css_colour(fill: str) -> str:
    return fill if fill.startswith("#") else f"var(--{fill})"


def _view_box(box: Box) -> str:
    return 'viewBox="{} {} {} {}"'.format(*box)


def _element(shape: Shape, colour: Callable[[str], str]) -> str:
    fill = colour(shape.fill)
    match shape:
        case Rect(x, y, width, height, _, radius):
            corners = f' rx="{radius}"' if radius else ""
            size = f'width="{width}" height="{height}"'
            return f'<rect x="{x}" y="{y}" {size}{corners} fill="{fill}"/>'
        case Line(points, width):
            path = "M" + "L".join(f"{x} {y}" for x, y in points)
            return f'<path d="{path}" fill="none" stroke="{fill}" stroke-width="{width}" {_ROUND}/>'
        case Figure(seam=seam):
            edge = f' stroke="{colour("surface")}" stroke-width="{seam}" {_ROUND}' if seam else ""
            return f'<path d="{_figure_path(shape)}" fill="{fill}"{edge}/>'
        case Text(x, y, text, size):
            place = f'x="{x}" y="{y}" dy=".36em"'
            return f'<text {place} font-size="{size}" fill="{fill}">{escape(text)}</text>'


def _figure_path(figure: Figure) -> str:
    last_x, last_y, _ = figure.outline[-1]
    steps = [f"M{figure.x + last_x} {figure.y + last_y}"]
    for x, y, radius in figure.outline:
        command = f"A{abs(radius)} {abs(radius)} 0 0 {int(radius > 0)} " if radius else "L"
        steps.append(f"{command}{figure.x + x} {figure.y + y}")
    return "".join(steps) + "Z"


class SvgShapes:
    """Writes one file's shapes. It defines each glyph once and refers to it wherever it stands."""

    def __init__(self, colours: Colours, face: Typeface) -> None:
        self._colour, self._face = partial(resolve_fill, colours), face
        self._names: dict[Glyph, str] = {}

    def markup(self, shapes: Iterable[Shape]) -> str:
        return "".join(
            self._lettering(shape) if isinstance(shape, Text) else _element(shape, self._colour)
            for shape in shapes
        )

    def _lettering(self, text: Text) -> str:
        fill = self._colour(text.fill)
        run = self._face.layout(text.text, text.weight)
        left = text.x - (run.width * text.size / 2 if text.anchor == "middle" else 0)
        baseline = text.y + run.cap_height * text.size / 2
        uses = []
        for glyph in run.glyphs:
            name = self._names.setdefault(glyph._replace(x=0, y=0, text=""), f"g{len(self._names)}")
            scale = text.size / glyph.font.face.upem
            x, y = left + glyph.x * text.size, baseline - glyph.y * text.size
            matrix = f"{scale:.4g} 0 0 {-scale:.4g} {x:.1f} {y:.1f}"
            uses.append(f'<use href="#{name}" transform="matrix({matrix})" fill="{fill}"/>')
        return "".join(uses)

    def definitions(self) -> str:
        paths = (f'<path id="{name}" d="{_glyph_path(g)}"/>' for g, name in self._names.items())
        return f"<defs>{''.join(paths)}</defs>" if self._names else ""


@lru_cache(maxsize=256)
def _glyph_path(glyph: Glyph) -> str:
    pen = SVGPathPen(None, ntos=lambda number: str(round(number)))
    glyph.font.draw_glyph_with_pen(glyph.number, pen)
    return str(pen.getCommands())
