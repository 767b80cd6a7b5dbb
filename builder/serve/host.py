"""Serves a built folder as a CDN would: under its sub-path, with its types and its 404 page."""

from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote, unquote

from builder.config.own_content import WELL_KNOWN
from builder.core.shell_quoting import is_windows
from builder.incremental.digests import content_digest
from builder.site.headers import cache_control, content_type

LOOPBACK = "127.0.0.1"


class SiteHost(ThreadingHTTPServer):
    # A page asks for its modules all at once.
    request_queue_size = 64

    def __init__(
        self, root: Path, port: int, handler: type["SiteHandler"] | None = None, prefix: str = "/"
    ) -> None:
        super().__init__((LOOPBACK, port), handler or SiteHandler)
        self.root = root
        # The base URL's path, with a slash at each end.
        self.prefix = prefix

    def server_bind(self) -> None:
        # Elsewhere this only frees a port that has just closed. On Windows it shares a busy one.
        self.allow_reuse_address = not is_windows()
        super().server_bind()

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.server_port}{self.prefix}"


class SiteHandler(BaseHTTPRequestHandler):
    server: SiteHost
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        # Browsers hang up on whatever they no longer need.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        raw_path, mark, query = self.path.partition("?")
        if not self.is_addressed_to_loopback():
            self.reply(HTTPStatus.MISDIRECTED_REQUEST, "", b"Use localhost or 127.0.0.1.\n")
        else:
            self.route(unquote(raw_path), mark + query)

    do_HEAD = do_GET

    def is_addressed_to_loopback(self) -> bool:
        """Any web page could otherwise reach this host, by pointing its own name at the machine."""
        return self.headers.get("Host", LOOPBACK).partition(":")[0] in (LOOPBACK, "localhost")

    def route(self, address: str, query: str) -> None:
        prefix = unquote(self.server.prefix)
        if address.startswith(prefix):
            self.answer(address.removeprefix(prefix), query)
        elif address in ("/", prefix[:-1]):
            self._redirect("", query)
        else:
            self.reply(HTTPStatus.NOT_FOUND, "", f"The site is at {self.server.url}\n".encode())

    def answer(self, path: str, query: str) -> None:
        """`path` is under the prefix."""
        name = f"{path}index.html" if path.endswith("/") or not path else path
        if (body := self._read(name)) is not None:
            self.reply(HTTPStatus.OK, name, body)
        elif self._read(f"{path}/index.html") is not None:
            self._redirect(f"{path}/", query)
        else:
            self.reply(HTTPStatus.NOT_FOUND, "404.html", self._read("404.html") or b"Not found\n")

    def reply(self, status: HTTPStatus, name: str, body: bytes, location: str = "") -> None:
        tag = f'"{content_digest(body)}"'
        if status == HTTPStatus.OK and self.headers.get("If-None-Match") == tag:
            status = HTTPStatus.NOT_MODIFIED
        self.send_response(status)
        self.send_header("Content-Type", content_type(name))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", cache_control(name))
        self.send_header("X-Content-Type-Options", "nosniff")
        self.send_header(*(("Location", location) if location else ("ETag", tag)))
        self.end_headers()
        if self.command != "HEAD" and status != HTTPStatus.NOT_MODIFIED:
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """A page makes dozens of requests, which would bury the build's messages."""

    def _redirect(self, path: str, query: str) -> None:
        location = self.server.prefix + quote(path) + query
        self.reply(HTTPStatus.MOVED_PERMANENTLY, "", b"", location)

    def _read(self, name: str) -> bytes | None:
        """Nothing hidden, such as `.git`, and nothing that a link leads to outside the site."""
        parts = name.removeprefix(WELL_KNOWN).replace("\\", "/").split("/")
        if any(part.startswith(".") or not part for part in parts):
            return None
        try:
            root = self.server.root.resolve()
            file = (root / name).resolve()
            return file.read_bytes() if file.is_relative_to(root) else None
        except (OSError, ValueError, RuntimeError):
            return None
