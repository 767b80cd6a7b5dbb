"""Reads and judges anyone's boards: how many solutions each has, and at what level."""

from builder.solve.judging import judge
from builder.solve.reading import read_boards

__all__ = ["judge", "read_boards"]
