"""Dayboard: daily puzzles as a pure function of the UTC date."""

__version__ = "1.0.0"
