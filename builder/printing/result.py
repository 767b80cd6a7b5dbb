"""A finished PDF, and the notes to show the person who asked for it."""

from typing import NamedTuple


class PrintResult(NamedTuple):
    pdf: bytes
    # Whole sentences.
    notes: list[str]
