"""Where `-o` sends what a command made: to a file, or with `-` or no name to standard output."""

import sys
from pathlib import Path

from builder.cli.streams import write_out
from builder.core.errors import InputError, quoted
from builder.core.files import replace_file

# The formats that are not text, each with its file's ending.
_BINARY = {"png": "png", "card": "png", "pdf": "pdf"}


def check_output(output: Path | None, kind: str) -> None:
    """Refuses a place that cannot take that format, before the work, which may be long."""
    if output is None or str(output) == "-":
        if kind in _BINARY and sys.stdout.isatty():
            ending = _BINARY[kind]
            raise InputError(
                f"A {ending.upper()} cannot be shown in a terminal: add -o board.{ending}."
            )
    elif output.is_dir() or not output.parent.is_dir():
        raise InputError(f"Cannot write {quoted(output)}: name a file in a folder that exists.")


def deliver(output: Path | None, data: bytes) -> None:
    if output is None or str(output) == "-":
        write_out([data])
    else:
        replace_file(output, data)
