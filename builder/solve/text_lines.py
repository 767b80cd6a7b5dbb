"""The lines of a file of boards, up to the next JSON and less its comments."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from builder.core.errors import InputError
from builder.solve.cursor import Cursor
from builder.solve.json_boards import JSON_START

LONGEST_LINE = 4_000

_EDGES = " \t\x1a\xa0\u200b"
# A row or a wall may start with a `#` too, but then no word follows it.
_COMMENT = re.compile(r"#$|//$|(?:#+|//+)\s.*?\w\w|```|\"?sep=.\"?$")
# Above digits, `#Ltough` is a header. Above letters, it could be a row of regions.
_HEADERS = re.compile(r"(?:#[A-Za-z].*+\s++){1,30}+(?=\[|[-+|\d. ]{9})")
_SECTION = re.compile(r"\[([^\W\d_][^]]*)]")


class TextLine(NamedTuple):
    start: int
    text: str

    @property
    def is_blank(self) -> bool:
        return not self.text.strip(_EDGES)

    @property
    def has_no_symbols(self) -> bool:
        """Whether it is blank, or a spreadsheet's row of empty cells."""
        return not self.text.strip(_EDGES + ',;"')

    @property
    def alone(self) -> str:
        """The text without the commas, quotes or brackets that a spreadsheet or a mail adds."""
        return self.text.strip(_EDGES).strip(",;").strip("\"'<>").strip(_EDGES)


def lines_of_boards(cursor: Cursor) -> Iterator[TextLine]:
    """A section's name parts boards. The sections after `[Puzzle]` hold a player's saved state."""
    has_puzzle = is_wanted = False
    for line in _uncommented_lines(cursor):
        if section := _SECTION.fullmatch(line.alone):
            is_wanted = section[1].lower().startswith("puzzle")
            has_puzzle |= is_wanted
            yield TextLine(line.start, "")
        elif is_wanted or not has_puzzle:
            yield line


def _uncommented_lines(cursor: Cursor) -> Iterator[TextLine]:
    text, start = cursor.text, cursor.place
    while start < len(text):
        if headers := _HEADERS.match(text, start):
            start = headers.end()
        cursor.place, end = start, text.find("\n", start) % (len(text) + 1)
        line = TextLine(start, text[start:end].rstrip("\x1a"))
        if JSON_START.match(line.text.lstrip(_EDGES)):
            return
        if end - start > LONGEST_LINE:
            raise InputError(f"the line is over {LONGEST_LINE:,} characters long, and is not JSON.")
        if not _COMMENT.match(line.text.strip(_EDGES).lstrip('"')):
            yield line
        start = end + 1
    cursor.place = len(text)
