"""The six shapes. A piece's curves are four letters, for its NE, SE, SW and NW quarters."""

CONVEX = "x"
CONCAVE = "v"
OFF_BOARD = "-"

# Roundest first, which is the order in which shapes claim a piece.
SHAPES = {
    "circle": "xxxx",
    "leaf": "xxxv",
    "fan": "xvvx",
    "axe": "xvxv",
    "kite": "xvvv",
    "star": "vvvv",
}


def turned(curves: str, turns: int) -> str:
    """The curves after that many quarter turns clockwise."""
    cut = -turns % 4
    return curves[cut:] + curves[:cut]
