"""A place in a file's text, which is also the line that a fault is blamed on."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from builder.core.errors import InputError
from builder.core.text import UNICODE, decode_text

LARGEST_FILE = 64_000_000

# Excel saves CSV as Windows-1252, or in another code page. Any byte is valid Latin-1, and a label
# that it garbles is garbled alike in every cell, which leaves the board as it was.
_ENCODINGS = (*UNICODE, "cp1252", "latin_1")
_NOT_TEXT = re.compile("[\0-\x08\x0e-\x19]")


class Cursor:
    def __init__(self, data: bytes) -> None:
        if len(data) > LARGEST_FILE:
            raise InputError(f"The input is over {LARGEST_FILE // 10**6} MB: split it into parts.")
        if data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")):
            raise InputError(
                "The input is a workbook or an archive: save the board's sheet as CSV."
            )
        self.text = decode_text(data, _ENCODINGS)
        if _NOT_TEXT.search(self.text, 0, 1000):
            raise InputError(
                "The input is not text, or is UTF-16 or UTF-32 with no BOM: give a grid, CSV, "
                "JSON, an address or an id, and save it as UTF-8."
            )
        self.place = 0

    @contextmanager
    def blaming_its_line(self) -> Iterator[None]:
        """Starts an InputError's message with the line that the cursor has reached."""
        try:
            yield
        except InputError as error:
            line = self.text.count("\n", 0, self.place) + 1
            raise InputError(f"Line {line}: {error}") from None

    def end_of(self, skipped: re.Pattern[str]) -> int:
        """The place that follows a pattern which always matches."""
        found = skipped.match(self.text, self.place)
        assert found
        return found.end()

    def skip(self, skipped: re.Pattern[str]) -> str:
        """Moves past the pattern, and gives the next character, which is empty at the end."""
        self.place = self.end_of(skipped)
        return self.text[self.place : self.place + 1]
