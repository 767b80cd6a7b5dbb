"""The files that a site's catalogue promises, and how to tell one that is not whole."""

import re
from collections.abc import Callable, Iterable, Iterator

from builder.core.board import Json
from builder.core.text import json_or_none
from builder.site.catalogue import CARD_DIGEST_LENGTH
from builder.site.digests import content_digest

# The files with stable names that lead into the hashed folder.
ENTRY_POINTS = ("app.js", "app.css", "sw.js", "manifest.webmanifest")
SHARED_FILES = (*ENTRY_POINTS, "font.woff2", "icon.png", "card.png", "robots.txt")

Read = Callable[[str], bytes | None]

_ASSET = re.compile(r'"(?:\./)?(assets/[0-9a-f]+/[^"\\]+)"')
_CLOSING_TAGS = {".html": b"</html>", ".svg": b"</svg>"}


def day_files(day: str, entry: Json) -> list[str]:
    names = ("board.json", "board.svg", "card.png", "index.html")
    boards = (f"{day}/{game}/{name}" for game in entry["boards"] for name in names)
    return [*boards, f"{day}/card.png", f"{day}/index.html"]


def assets_named(entry_points: Iterable[bytes]) -> list[str]:
    texts = (data.decode(errors="replace") for data in entry_points)
    paths = {path for text in texts for path in _ASSET.findall(text)}
    return sorted(path for path in paths if ".." not in path.split("/"))


def card_digest(data: bytes) -> str:
    return content_digest(data)[:CARD_DIGEST_LENGTH]


def day_damage(read: Read, day: str, entry: Json) -> Iterator[tuple[str, str]]:
    """Each faulty path and its fault, as far as the catalogue alone can show."""
    for path in day_files(day, entry):
        data = read(path)
        fault = "is missing" if data is None else _fault(path, data, entry)
        if fault:
            yield path, fault


def _fault(path: str, data: bytes, entry: Json) -> str | None:
    _, *game, name = path.split("/")
    listed = entry["boards"][game[0]] if game else entry
    if name == "card.png":
        return None if card_digest(data) == listed["card"] else "is not the card that was drawn"
    if name == "board.json":
        return None if _board_id(data) == listed["id"] else f"is not the board {listed['id']}"
    return None if _CLOSING_TAGS[name[name.index(".") :]] in data else "is cut short"


def _board_id(data: bytes) -> object:
    document = json_or_none(data)
    return document.get("id") if isinstance(document, dict) else None
