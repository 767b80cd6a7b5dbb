"""What the tests of cards share."""

import pytest

from builder.draw.scene import Text
from builder.render.paint.raster import Painter


@pytest.fixture
def drawn_words(monkeypatch):
    """Every line that is painted, as it is painted."""
    lines, paint = [], Painter.paint

    def noting(self, shapes, *place):
        shapes = list(shapes)
        lines.extend(shape.text for shape in shapes if isinstance(shape, Text))
        paint(self, shapes, *place)

    monkeypatch.setattr(Painter, "paint", noting)
    return lines
