"""Paints scenes as a vector PDF. It holds no date and no random id, so its bytes never vary."""

import zlib
from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO
from itertools import groupby
from math import ceil, cos, pi, sin, tan
from typing import Any

import pydyf
from fontTools.pens.basePen import BasePen
from fontTools.pens.transformPen import TransformPen
from PIL import Image

from builder.draw.scene import Box, Corner, Figure, Line, Rect, Scene, Shape, Text
from builder.render.colour import rgb
from builder.render.logo.svg_outlines import VectorLogo
from builder.render.paint.arcs import outline_sides
from builder.render.paint.pdf_fonts import EmbeddedFonts, add_object, text_string
from builder.render.rtl_mirror import Mirror
from builder.render.text.typeface import THICKENING, Typeface, is_thickened
from builder.render.theme import Colours, resolve_fill

# A page is measured in tenths of a point from its top left, so that its shapes have whole numbers.
POINT = 10

_FILL, _FILL_AND_STROKE = "f", "b"


class PdfDocument:
    def __init__(self, title: str, face: Typeface) -> None:
        self.face, self.fonts = face, EmbeddedFonts()
        self._pdf = pydyf.PDF()
        self._pdf.info.update(Title=text_string(title), Producer=pydyf.String("Dayboard"))
        self._pdf.catalog["Lang"] = pydyf.String(face.tag)
        # A column is exactly as wide as it was asked to be only if it is printed at full size.
        viewing = {"PrintScaling": "/None", "Direction": "/R2L" if face.is_rtl else "/L2R"}
        self._pdf.catalog["ViewerPreferences"] = pydyf.Dictionary(viewing)
        self._pages: list[PdfPage] = []
        self._stored = pydyf.Dictionary()

    @property
    def page_count(self) -> int:
        return len(self._pages)

    def add_page(self, width: float, height: float, colours: Colours) -> "PdfPage":
        """Adds a page whose width and height are in points."""
        self._pages.append(PdfPage(self, width, height, colours))
        return self._pages[-1]

    def store_picture(self, picture: Image.Image) -> str:
        """Stores an RGB picture, or a stencil in mode "1". Returns its name for `PdfPage.place`."""
        kind: dict[str, object] = {"ImageMask": "true"}
        if picture.mode != "1":
            kind = {"ColorSpace": "/DeviceRGB", "BitsPerComponent": 8}
        kind |= {"Subtype": "/Image", "Width": picture.width, "Height": picture.height}
        return self._store(pydyf.Stream([picture.tobytes()], kind, compress=True))

    def store_drawing(self, drawing: VectorLogo) -> str:
        """Stores outlines, scaled to the unit square as a picture is. Returns their name."""
        left, top, width, height = drawing.box
        form = pydyf.Stream(extra={"Subtype": "/Form", "BBox": "[0 0 1 1]"}, compress=True)
        to_square = (1 / width, 0, 0, -1 / height, -left / width, 1 + top / height)
        for path, fill, is_even_odd in drawing.outlines:
            form.stream.append(_colour_operator(fill))
            path.replay(TransformPen(_Pen(form), to_square))
            form.fill(is_even_odd)
        return self._store(form)

    def _store(self, stream: Any) -> str:
        """Adds the stream to the PDF once, however many pages show it, and returns its name."""
        stream.extra["Type"] = "/XObject"
        name = f"P{len(self._stored)}"
        self._stored[name] = add_object(self._pdf, stream)
        return name

    def to_bytes(self) -> bytes:
        pdf, file = self._pdf, BytesIO()
        shared = {"Font": self.fonts.embed(pdf), "XObject": self._stored}
        resources = add_object(pdf, pydyf.Dictionary(shared))
        for page in self._pages:
            box = pydyf.Array([0, 0, *page.size])
            entries = {
                "Type": "/Page",
                "Parent": pdf.pages.reference,
                "MediaBox": box,
                "TrimBox": box,
                "Resources": resources,
                "Contents": add_object(pdf, _deflate_stream(page.content)),
                "Annots": pydyf.Array(add_object(pdf, link) for link in page.links),
            }
            pdf.add_page(pydyf.Dictionary(entries))
        pdf.write(file, identifier=True)
        return file.getvalue()


class PdfPage:
    """One page. In a right-to-left language, every method but `paint` measures from the right."""

    def __init__(
        self, document: PdfDocument, width: float, height: float, colours: Colours
    ) -> None:
        self.document, self._colours = document, colours
        self.size = round(width, 4), round(height, 4)
        self._mirror = Mirror(document.face, int(width * POINT))
        self.links: list[Any] = []
        self.content = pydyf.Stream()
        self.content.set_matrix(1 / POINT, 0, 0, -1 / POINT, 0, self.size[1])
        self.content.set_line_cap(1)
        self.content.set_line_join(1)

    def paint_mirrored(self, shapes: Iterable[Rect | Text]) -> None:
        self.paint(self._mirror.shapes(shapes))

    def paint_within(self, scene: Scene, room: Box) -> None:
        """Paints the scene centred in `room`, as large as fits."""
        box, room = scene.box, self._mirror.box(room)
        scale = min(room.width / box.width, room.height / box.height)
        left = room.left + (room.width - (box.width + 2 * box.left) * scale) / 2
        top = room.top + (room.height - (box.height + 2 * box.top) * scale) / 2
        self.paint(scene.shapes, left, top, scale)

    def paint(
        self, shapes: Iterable[Shape], left: float = 0, top: float = 0, scale: float = 1
    ) -> None:
        self.content.push_state()
        self.content.set_matrix(scale, 0, 0, scale, left, top)
        for (fill, are_square_cornered), alike in groupby(
            shapes, lambda shape: (shape.fill, _is_square_cornered(shape))
        ):
            self._use_fill(fill)
            for shape in alike:
                self._draw(shape)
            # As one path, rectangles that touch show no hairline between them on a screen.
            if are_square_cornered:
                self.content.fill()
        self.content.pop_state()

    def _draw(self, shape: Shape) -> None:
        content = self.content
        match shape:
            case Rect(x, y, width, height, _, 0):
                # A booklet has some 80,000 of these, and pydyf would test each number's type.
                content.stream.append(f"{x} {y} {width} {height} re")
            case Rect(x, y):
                self._draw_outline(x, y, _rounded_outline(shape), _FILL)
            case Line(points, width):
                self._use_fill(shape.fill, stroke=True)
                content.set_line_width(width)
                content.move_to(*points[0])
                for point in points[1:] or points:
                    content.line_to(*point)
                content.stroke()
            case Figure(x, y, outline, _, 0):
                self._draw_outline(x, y, outline, _FILL)
            case Figure(x, y, outline, _, seam):
                self._use_fill("surface", stroke=True)
                content.set_line_width(seam)
                self._draw_outline(x, y, outline, _FILL_AND_STROKE)
            case Text():
                self._draw_text(shape)

    def place(self, name: str, box: Box) -> None:
        box = self._mirror.box(box)
        self.content.push_state()
        self.content.set_matrix(box.width, 0, 0, -box.height, box.left, box.top + box.height)
        self.content.draw_x_object(name)
        self.content.pop_state()

    def link(self, box: Box, url: str) -> None:
        left, top, width, height = (side / POINT for side in self._mirror.box(box))
        corners = left, self.size[1] - top - height, left + width, self.size[1] - top
        action = pydyf.Dictionary({"S": "/URI", "URI": f"<{url.encode().hex()}>"})
        link = {"Type": "/Annot", "Subtype": "/Link", "Border": "[0 0 0]", "A": action}
        self.links.append(pydyf.Dictionary(link | {"Rect": pydyf.Array(corners)}))

    def _use_fill(self, fill: str, *, stroke: bool = False) -> None:
        self.content.stream.append(_colour_operator(resolve_fill(self._colours, fill), stroke))

    def _draw_outline(self, x: int, y: int, outline: tuple[Corner, ...], operator: str) -> None:
        self.content.stream.append(f"q 1 0 0 1 {x} {y} cm {_path_operators(outline)} {operator} Q")

    def _draw_text(self, text: Text) -> None:
        run, size = self.document.face.layout(text.text, text.weight), text.size
        left = text.x - (run.width * size / 2 if text.anchor == "middle" else 0)
        baseline = text.y + run.cap_height * size / 2
        if any(is_thickened(glyph.font) for glyph in run.glyphs):
            self._use_fill(text.fill, stroke=True)
            self.content.set_line_width(round(THICKENING * size, 2))
        self.content.begin_text()
        self.content.set_text_matrix(size, 0, 0, -size, round(left, 2), round(baseline, 2))
        self.content.stream.append(self.document.fonts.text_operators(run))
        self.content.end_text()


class _Pen(BasePen):  # type: ignore[misc]
    """A fontTools pen that writes a PDF path."""

    def __init__(self, content: Any) -> None:
        super().__init__()
        self._moveTo = lambda point: content.move_to(*point)
        self._lineTo = lambda point: content.line_to(*point)
        self._curveToOne = lambda first, second, end: content.curve_to(*first, *second, *end)


@lru_cache(maxsize=256)
def _colour_operator(colour: str, stroke: bool = False) -> str:
    """Sets a grey as grey, which prints in black ink alone. As RGB it would take four inks."""
    red, green, blue = (round(level / 255, 4) for level in rgb(colour))
    operator = f"{red:g} g" if red == green == blue else f"{red:g} {green:g} {blue:g} rg"
    return operator.upper() if stroke else operator


@lru_cache(maxsize=256)
def _path_operators(outline: tuple[Corner, ...]) -> str:
    """An outline's path from its own origin, so that the many repeats of it can be cached."""
    path = pydyf.Stream()
    path.move_to(*outline[-1][:2])
    for arc, corner in outline_sides(outline):
        if arc is None:
            path.line_to(*corner)
            continue
        # A curve follows up to a quarter of a circle closely.
        count = ceil(abs(arc.sweep) / (pi / 2) - 1e-6)
        step = arc.sweep / count
        handle = 4 / 3 * tan(step / 4) * arc.radius
        for start in (arc.start + step * part for part in range(count)):
            (x0, y0), (x1, y1) = arc.at(start), arc.at(end := start + step)
            first = x0 - handle * sin(start), y0 + handle * cos(start)
            second = x1 + handle * sin(end), y1 - handle * cos(end)
            path.curve_to(*(round(at, 2) for at in (*first, *second, x1, y1)))
    return b" ".join(path.stream).decode()


def _deflate_stream(content: Any) -> Any:
    """Compresses a page once. pydyf would use a slower level, and repeat it for the file's id."""
    lines = (line.encode() if isinstance(line, str) else line for line in content.stream)
    return pydyf.Stream([zlib.compress(b"\n".join(lines))], {"Filter": "/FlateDecode"})


def _is_square_cornered(shape: Shape) -> bool:
    return isinstance(shape, Rect) and not shape.radius


def _rounded_outline(rect: Rect) -> tuple[Corner, ...]:
    _, _, width, height, _, radius = rect
    r = min(radius, width // 2, height // 2)
    return (
        *((width - r, 0, 0), (width, r, r), (width, height - r, 0), (width - r, height, r)),
        *((r, height, 0), (0, height - r, r), (0, r, 0), (r, 0, r)),
    )
