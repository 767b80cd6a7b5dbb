"""Standard streams, whose readers may go away at any time, as `head` does."""

import errno
import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TextIO


@contextmanager
def until_closed(stream: TextIO) -> Iterator[None]:
    """Leaves the block quietly if the reader has gone, and discards what is written later."""
    try:
        yield
        stream.flush()
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def say(message: str) -> None:
    """A message for people, on standard error."""
    with until_closed(sys.stderr):
        print(message, file=sys.stderr)


def show(line: str) -> None:
    """A line of results, on standard output."""
    with until_closed(sys.stdout):
        print(line)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def json_line(document: object) -> bytes:
    return json.dumps(document, separators=(",", ":")).encode() + b"\n"


def write_out(chunks: Iterable[bytes]) -> None:
    with until_closed(sys.stdout):
        for chunk in chunks:
            sys.stdout.buffer.write(chunk)
            sys.stdout.buffer.flush()
