"""Phase 2: themed pieces fall on the contour by the game's own physics."""

from typing import NamedTuple

from builder.core.rng import Rng
from builder.games.quarc.physics import COLS, Well, collides, landing, place
from builder.games.quarc.rubble import quarters_at
from builder.games.quarc.shapes import SHAPES, turned

DROP_THEMES = (
    "one-shape",
    "one-shape-rotated",
    "by-column",
    "by-column-rotated",
    "by-row",
    "by-row-rotated",
    "random",
)

_TOP_ROW = 12
_RETRIES = 20
_CURVES = tuple(SHAPES.values())
_TALLEST_STACK = 5
_PROFILES = ("ragged", "ragged", "level", "mound", "comb")


class Drop(NamedTuple):
    x: int
    y: int
    curves: str
    # False when a collision forced another shape than the theme's.
    themed: bool


def _breaks_cover_rule(well: Well, x: int, y: int) -> bool:
    """Whether a piece here would cover a wall site, or a site diagonal to a covered one."""
    for side in (-1, 1):
        beside = x + side
        for level in range(landing(well, beside), y, 2):
            if beside in (0, COLS):
                return True
            for near_x in (x, beside + side):
                for near_y in (level - 1, level + 1):
                    if near_y < landing(well, near_x) and not quarters_at(well, near_x, near_y):
                        return True
    return False


def _themed_tries(rng: Rng, theme: str, palette: list[str], x: int, y: int) -> list[str]:
    """The theme's piece for a site: one way up, or every way if the theme rotates."""
    if theme == "random":
        curves = rng.choice(palette)
    else:
        place_in_palette = {"one-shape": 0, "by-column": x, "by-row": y}
        curves = palette[place_in_palette[theme.removesuffix("-rotated")] % len(palette)]
        if not theme.endswith("-rotated"):
            return [curves]
    return [turned(curves, turns) for turns in rng.shuffled(range(4))]


def _first_to_survive(well: Well, rng: Rng, x: int, y: int, themed: list[str]) -> Drop | None:
    for tried in range(1 + _RETRIES):
        on_theme = tried < len(themed)
        curves = themed[tried] if on_theme else turned(rng.choice(_CURVES), rng.below(4))
        if not collides(well, x, y, curves):
            return Drop(x, y, curves, on_theme)
    return None


def _stacks(rng: Rng) -> list[tuple[int, int]]:
    """Each x of a band, with how many pieces it gets."""
    width = rng.between(3, COLS - 1)
    left = rng.between(1, COLS - width)
    tallest = rng.between(2, _TALLEST_STACK)
    profile = rng.choice(_PROFILES)

    def count(along: int) -> int:
        if profile == "ragged":
            return rng.between(0, tallest)
        if profile == "mound":
            return min(tallest, 1 + along, width - along)
        # A comb stacks pieces tip to tip, the only way that circles can stand on circles.
        return 0 if profile == "comb" and along % 2 else tallest

    return [(left + along, count(along)) for along in range(width)]


def drop_pieces(well: Well, rng: Rng, theme: str) -> list[Drop]:
    """Drop stacks of pieces on a band of columns, and list those that stayed."""
    stacks = _stacks(rng)
    palette = [turned(curves, rng.below(4)) for curves in rng.shuffled(_CURVES)]
    drops = []
    for layer in range(_TALLEST_STACK):
        waiting = [x for x, count in stacks if count > layer]
        while waiting:
            # Lowest first, so that a piece seldom roofs over its neighbour's place.
            y, x = min((landing(well, x), x) for x in waiting)
            waiting.remove(x)
            if y > _TOP_ROW or _breaks_cover_rule(well, x, y):
                continue
            drop = _first_to_survive(well, rng, x, y, _themed_tries(rng, theme, palette, x, y))
            if drop:
                place(well, x, y, drop.curves)
                drops.append(drop)
    return drops
