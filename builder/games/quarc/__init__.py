"""QUARC: a landscape of quarter arcs, cleared by dropping more of them. See docs/quarc.md."""

from builder.games import Generator
from builder.games.quarc.generator import generate

GENERATORS: dict[int, Generator] = {1: generate}
