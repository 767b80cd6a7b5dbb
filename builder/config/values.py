"""Parses single values, such as URLs, colours and titles, for both the config and the flags."""

import re
import unicodedata
from collections.abc import Iterable
from urllib.parse import SplitResult, quote, unquote, urlsplit
from uuid import UUID

from builder.core.errors import InputError, quoted
from builder.games.registry import game_named, game_names, in_order

MAX_TEXT = 200
MAX_URL = 8000
NAME_SEPARATOR = re.compile(r"[,;\s]+")


def parse_games(typed: str | Iterable[str]) -> tuple[str, ...]:
    """The games' names in the registry's order, so that the order typed changes no output."""
    return in_order(parse_games_in_order(typed))


def parse_games_in_order(typed: str | Iterable[str]) -> tuple[str, ...]:
    names = NAME_SEPARATOR.split(typed) if isinstance(typed, str) else typed
    chosen = tuple(dict.fromkeys(game_named(name).name for name in names if name))
    if not chosen:
        raise InputError(f"No game is named: choose from {', '.join(game_names())}.")
    return chosen


def parse_base_url(typed: str) -> str:
    """An absolute URL in ASCII that ends in one slash."""
    example = "such as https://example.com/puzzles/"
    text = strip_within_limit(typed, MAX_URL, "a base URL")
    try:
        # An argument that was not UTF-8 cannot be encoded.
        url = urlsplit(text.encode().decode())
    except ValueError as error:
        raise InputError(f"{quoted(typed)} is not a URL: use one {example}") from error
    if url.username is not None:
        raise InputError(f"The base URL is public and must hold no password: use one {example}")
    if url.scheme not in ("http", "https") or not url.hostname:
        raise InputError(
            f"{quoted(typed)} is not a base URL: start it with https:// and a host, {example}"
        )
    folders = [unquote(part) for part in url.path.removesuffix("/index.html").split("/") if part]
    if url.query or url.fragment or {".", ".."} & set(folders):
        raise InputError(
            f"{quoted(typed)} is not a base URL: leave out any '?', '#' or '..', {example}"
        )
    path = "".join(quote(folder, safe="@") + "/" for folder in folders)
    return f"{origin_of(text)}/{path}"


def origin_of(typed: str) -> str:
    """A URL's scheme, host and port, in ASCII."""
    try:
        url = urlsplit(typed)
        host, port = _ascii_host(url), url.port
    except ValueError:
        host = ""
    if not re.fullmatch(r"[\w.:-]+", host) or url.username is not None:
        raise InputError(f"{quoted(typed)} is not a URL: use one such as https://example.com/")
    return f"{url.scheme}://{f'[{host}]' if ':' in host else host}{f':{port}' if port else ''}"


def _ascii_host(url: SplitResult) -> str:
    """The host as browsers encode it. Python's codec turns ß into ss, which is another domain."""
    name = url.hostname or ""
    if not name.isascii():
        from idna import uts46_remap  # Slow to import, and rarely needed.

        # Not `hostname`, whose lower case is not always that of a domain.
        name = uts46_remap(url.netloc.rpartition("@")[2].partition(":")[0], std3_rules=False)
    labels = (
        label if label.isascii() else "xn--" + label.encode("punycode").decode()
        for label in name.split(".")
    )
    # For ASCII, the codec only checks each label's length.
    return ".".join(labels).encode("idna").decode()


def parse_feed_id(typed: str) -> str:
    """The base URL that a site's feed was first published under, or a UUID."""
    if not typed.strip().lower().startswith("urn:uuid:"):
        return parse_base_url(typed)
    try:
        return UUID(typed.strip().lower()).urn
    except ValueError as error:
        raise InputError(
            f"{quoted(typed)} is not a UUID: copy the feed's own <id>, whole."
        ) from error


def strip_within_limit(typed: str, limit: int, kind: str) -> str:
    """Strips the text, and refuses a long one before it is normalised, which is quadratic."""
    text = typed.strip()
    if len(text) > limit:
        raise InputError(f"That is too long for {kind}: use at most {limit} characters.")
    return text


def parse_line(typed: str) -> str:
    """One line of text for people, such as a title."""
    line = " ".join(typed.split())
    # Normalising is quadratic, and cannot shrink a line to under a quarter of its length.
    line = unicodedata.normalize("NFC", line) if len(line) <= 4 * MAX_TEXT else line
    for char in line:
        # An argument that was not UTF-8 has these in place of its stray bytes.
        if unicodedata.category(char) == "Cs":
            raise InputError("it is not UTF-8 text: set the terminal to UTF-8.")
        # XML has no way to write these at all.
        if unicodedata.category(char) == "Cc" or char in "\ufffe\uffff":
            raise InputError(f"it holds the control character U+{ord(char):04X}: remove it.")
    if not 1 <= len(line) <= MAX_TEXT:
        raise InputError(f"it has {len(line)} characters: use 1 to {MAX_TEXT}.")
    return line


def parse_colour(typed: str) -> str:
    """#rrggbb, from that or #rgb, in any case, with or without the #."""
    digits = typed.strip().removeprefix("#").lower()
    if not re.fullmatch(r"[0-9a-f]{3}|[0-9a-f]{6}", digits):
        raise InputError(f'{quoted(typed)} is not a colour: write it in hex, such as "#2c5cc5".')
    return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
