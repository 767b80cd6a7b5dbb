"""Phase 4: the solid ground is divided into pieces, which gives each its shape and colour."""

from builder.core.rng import Rng
from builder.games.quarc.physics import Well, cells_around
from builder.games.quarc.rubble import UNDECIDED, sites
from builder.games.quarc.shapes import CONCAVE, CONVEX


def colorize(well: Well, rng: Rng) -> None:
    """Let each piece in turn become the roundest shape still open to it.

    Only seams inside full cells move, so the silhouette stays. In reading order every piece would
    come out alike; in a random order the early ones are circles and the last are stars.
    """
    for x, y in rng.shuffled(sites(well)):
        for quadrant, cell in cells_around(well, x, y):
            for part in cell:
                if part.curve == UNDECIDED:
                    part.curve = CONVEX if part.quadrant == quadrant else CONCAVE
