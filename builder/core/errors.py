"""The failures a user can meet. The command prints their text and no traceback."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import PurePath

_LONGEST_TEXT = 80
# A path or a URL is of little use unless it is whole, and real ones are long.
_LONGEST_ADDRESS = 240


class DayboardError(Exception):
    """A check or an operation failed (exit status 1)."""


class InputError(DayboardError, ValueError):
    """Bad input; the message names the value and how to fix it (exit status 2)."""


class GenerationError(DayboardError):
    """A generator used up its work limit. It never falls back to an easier board."""


@contextmanager
def errors_in(place: str) -> Iterator[None]:
    """Starts the message of any `InputError` with where the fault lies: a file, key or flag."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from error


def quoted(value: object) -> str:
    """Input as a message quotes it. No message puts quotation marks around input by itself."""
    return f"'{excerpt(value)}'"


def excerpt(value: object) -> str:
    """Input on one short line, for a message. A long one loses its middle."""
    text = str(value)
    limit = _LONGEST_ADDRESS if isinstance(value, PurePath) or "://" in text else _LONGEST_TEXT
    # Cut first, so that a huge input costs nothing, and again because escapes are longer.
    return _shorten(escape_unprintable(_shorten(text, limit)), limit)


def escape_unprintable(text: str) -> str:
    """Shows invisible characters, so that none can drive a terminal or forge a line of a log."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def _shorten(text: str, limit: int) -> str:
    tail = limit // 3
    return text if len(text) <= limit else f"{text[: limit - tail - 3]}...{text[-tail:]}"


def join_with_and(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def known_name(typed: str, known: Collection[str], kind: str) -> str:
    """One of `known`, typed in any case. The error calls it a `kind`, such as "level"."""
    name = typed.strip().lower()
    if name not in known:
        raise InputError(f"Unknown {kind} {quoted(typed)}: {suggest(name, known)}")
    return name


def suggest(typed: str, known: Iterable[str]) -> str:
    """The end of an error about an unknown name: the closest of `known`, or else all of them."""
    names = list(known)
    nearest = get_close_matches(typed.lower(), names, n=1)
    return f"did you mean '{nearest[0]}'?" if nearest else f"use one of {', '.join(names)}."
