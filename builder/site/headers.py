"""The type and cache lifetime of every file, from a fixed table: systems' own tables differ."""

from collections.abc import Sequence
from pathlib import PurePosixPath
from urllib.parse import urlsplit

IMMUTABLE = "public, max-age=31536000, immutable"
REVALIDATE = "public, max-age=0, must-revalidate"

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".htm": "text/html; charset=utf-8",
    ".md": "text/markdown; charset=utf-8",
    ".csv": "text/csv; charset=utf-8",
    ".ics": "text/calendar; charset=utf-8",
    ".pdf": "application/pdf",
    ".mp3": "audio/mpeg",
    ".mp4": "video/mp4",
    ".webm": "video/webm",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".xml": "application/xml",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".avif": "image/avif",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
    ".woff": "font/woff",
    ".ttf": "font/ttf",
    ".otf": "font/otf",
    "": "text/plain; charset=utf-8",
}


def content_type(path: str) -> str:
    if PurePosixPath(path).name == "feed.xml":
        return "application/atom+xml"
    return _TYPES.get(PurePosixPath(path).suffix.lower(), "application/octet-stream")


def cache_control(path: str) -> str:
    """Only a name that holds its content's hash can be cached for ever."""
    return IMMUTABLE if path.startswith("assets/") else REVALIDATE


def headers_file(base_url: str | None, homes: Sequence[str]) -> bytes:
    """For Cloudflare Pages and Netlify, which both revalidate by default.

    Cloudflare joins the values of overlapping rules, so no header is set by two of them.
    """
    root = urlsplit(base_url or "/").path
    changing = ["app.css", "board.css", "theme.js", "sw.js", "embed.js"]
    changing += (home + path for home in homes for path in ("app.js", "today/*"))
    rules = {
        "*": "X-Content-Type-Options: nosniff",
        "assets/*": f"Cache-Control: {IMMUTABLE}",
        **dict.fromkeys(changing, f"Cache-Control: {REVALIDATE}"),
    }
    return "".join(f"{root}{pattern}\n  {header}\n" for pattern, header in rules.items()).encode()
