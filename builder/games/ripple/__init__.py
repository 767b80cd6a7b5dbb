"""Ripple: its generators by version."""

from builder.games import Generator
from builder.games.ripple.generator import generate

GENERATORS: dict[int, Generator] = {1: generate}
