"""The queue of pieces that everyone gets for a board. It is frozen with version 1."""

from builder.core.rng import Rng
from builder.core.seeds import fnv1a

# Dealing whole bags rules out droughts. A bag is half convex, as a gapless packing must be, and
# has two of each shape that fits the most places.
_BAG = ("circle", "leaf", "leaf", "fan", "fan", "axe", "kite", "kite", "star")


def queued_shape(seed: int, index: int) -> str:
    """The shape dealt at that place, from 0. Each bag has its own stream, so any is at hand."""
    bag, place = divmod(index, len(_BAG))
    return Rng(fnv1a(f"quarc-queue:{seed}:{bag}")).shuffled(_BAG)[place]
