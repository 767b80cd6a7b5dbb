"""An assembled card: layers in painting order, which become pixels or vectors."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from builder.draw.scene import Box, Scene, Shape
from builder.render.paint.canvas import Canvas
from builder.render.text.typeface import Typeface
from builder.render.theme import Artwork, Colours


class Fitted(NamedTuple):
    """A picture, centred in `room` and as large as fits."""

    picture: Scene | Artwork
    room: Box


# A shape is in the card's own pixels.
Layer = Shape | Fitted


@dataclass(frozen=True)
class Backdrop:
    """All that a game's cards have in common from day to day."""

    size: tuple[int, int]
    ground: str
    layers: Sequence[Layer]
    colours: Colours
    face: Typeface
    # By kind, a canvas that has it painted already.
    painted: dict[type, Canvas] = field(default_factory=dict)


class Card(NamedTuple):
    backdrop: Backdrop
    layers: Sequence[Layer]
    # For those who cannot see it.
    label: str = ""
