"""An SVG logo as filled outlines, for print.

Most logos are only filled shapes, and this reads only that part of SVG. It compares its result
with the renderer's pixels, so a logo with anything else in it is printed as a bitmap instead.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from math import radians
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element, fromstring

from fontTools.misc.transform import Transform
from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path
from fontTools.svgLib.path.shapes import PathBuilder
from PIL import Image, ImageChops, ImageColor

from builder.render.logo.bitmaps import load_upright
from builder.render.logo.svg_cleaning import SVG
from builder.render.logo.svg_to_png import rasterise_svg

_GROUPS = ("svg", "g", "a", "switch")
_SHAPES = ("path", "rect", "circle", "ellipse", "polygon", "polyline")
_INHERITED = ("fill", "fill-rule")
# The outlines and the original are compared at this size. No channel may differ by more, of 255.
_TRIAL_PIXELS, _TOLERANCE = (160, 80), 40

Properties = dict[str, str]


class Outline(NamedTuple):
    # A fontTools pen's recording.
    path: Any
    # As #rrggbb.
    fill: str
    is_even_odd: bool


class VectorLogo(NamedTuple):
    outlines: list[Outline]
    # The outlines' bounding box: left, top, width and height.
    box: tuple[float, float, float, float]


def extract_outlines(markup: str, pixels: bytes) -> VectorLogo | None:
    """The outlines in cleaned markup. None unless they look the same as `pixels`, its PNG."""
    # The renderer forgives much that fontTools has no one error for.
    with suppress(Exception):
        root = fromstring(markup)
        outlines = list(_OutlineReader(root).outlines(root, Transform(), {"fill": "black"}))
        bounds = BoundsPen(None)
        for outline in outlines:
            outline.path.replay(bounds)
        left, top, right, bottom = bounds.bounds
        drawing = VectorLogo(outlines, (left, top, right - left, bottom - top))
        difference = ImageChops.difference(
            _comparison_thumbnail(rasterise_svg(_drawing_to_svg(drawing))),
            _comparison_thumbnail(pixels),
        )
        if max(difference.tobytes()) <= _TOLERANCE:
            return drawing
    return None


class _OutlineReader:
    def __init__(self, root: Element) -> None:
        self._by_address = {f"#{each.get('id')}": each for each in root.iter()}
        sheet = "".join(each.text or "" for each in root.iter(f"{{{SVG}}}style"))
        rules = (rule.partition("{") for rule in sheet.split("}"))
        self._classes: dict[str, Properties] = {}
        for selectors, _, body in rules:
            for selector in selectors.split(","):
                self._classes.setdefault(selector.strip(), {}).update(_parse_declarations(body))

    def outlines(self, element: Element, place: Any, inherited: Properties) -> Iterator[Outline]:
        tag, own = element.tag.rpartition("}")[2], inherited | element.attrib
        for name in element.get("class", "").split():
            own |= self._classes.get(f".{name}", {})
        own |= _parse_declarations(element.get("style", ""))
        if own.get("display") == "none":
            return
        place = _apply_transforms(place, element.get("transform", ""))
        passed = {key: own[key] for key in _INHERITED if key in own}
        if tag == "use":
            place = place.translate(float(own.get("x", 0)), float(own.get("y", 0)))
            yield from self.outlines(self._by_address[own["href"]], place, passed)
        elif tag in _GROUPS:
            for child in element:
                yield from self.outlines(child, place, passed)
        elif tag in _SHAPES and own["fill"] != "none":
            builder, path = PathBuilder(), RecordingPen()
            # fontTools refuses every transform but a matrix.
            bare = {key: value for key, value in element.items() if key != "transform"}
            builder.add_path_from_element(Element(tag, bare))
            parse_path(builder.paths[0], TransformPen(path, place))
            fill = "#" + bytes(ImageColor.getrgb(own["fill"])[:3]).hex()
            yield Outline(path, fill, own.get("fill-rule") == "evenodd")


def _parse_declarations(body: str) -> Properties:
    pairs = (declaration.partition(":") for declaration in body.split(";"))
    return {name.strip(): value.strip() for name, _, value in pairs}


def _apply_transforms(place: Any, steps: str) -> Any:
    for name, listed in re.findall(r"(\w{1,9})\s?\(([^()]*)\)", steps):
        numbers = [float(each) for each in re.findall(r"-?(?:\d*\.\d+|\d+)(?:e[-+]?\d+)?", listed)]
        if name == "rotate":
            angle, x, y = (*numbers, 0, 0)[:3]
            place = place.translate(x, y).rotate(radians(angle)).translate(-x, -y)
        elif name == "matrix":
            place = place.transform(numbers)
        else:
            place = {"translate": place.translate, "scale": place.scale}[name](*numbers)
    return place


def drawing_paths(drawing: VectorLogo) -> str:
    paths = []
    for path, fill, is_even_odd in drawing.outlines:
        path.replay(pen := SVGPathPen(None))
        rule = "evenodd" if is_even_odd else "nonzero"
        paths.append(f'<path d="{pen.getCommands()}" fill="{fill}" fill-rule="{rule}"/>')
    return "".join(paths)


def _drawing_to_svg(drawing: VectorLogo) -> str:
    box = " ".join(map(str, drawing.box))
    # The renderer rounds a picture's size to whole units, and some logos have few.
    size = f'width="{1000 * drawing.box[2] / drawing.box[3]}" height="1000"'
    return f'<svg xmlns="{SVG}" {size} viewBox="{box}">{drawing_paths(drawing)}</svg>'


def _comparison_thumbnail(png: bytes) -> Image.Image:
    """Crops and shrinks a PNG. Alpha is premultiplied, so that all clear pixels compare equal."""
    image = load_upright(png)
    inked = image.crop(image.getchannel("A").getbbox()).convert("RGBa")
    return inked.resize(_TRIAL_PIXELS, Image.Resampling.BILINEAR)
