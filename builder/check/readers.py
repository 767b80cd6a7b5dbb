"""Reads a site's files from a folder or over HTTP. Paths are relative to the site's root."""

import os
import time
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote, urljoin, urlsplit
from urllib.request import HTTPHandler, HTTPSHandler, OpenerDirector, ProxyHandler, Request

from builder import __version__
from builder.catalogue.paths import SITE_PATH
from builder.catalogue.reading import DamagedError
from builder.check.host_additions import with_plain_emails
from builder.config.values import parse_base_url
from builder.core.errors import DayboardError, InputError, quoted
from builder.incremental.folder import Folder

# The largest file that any supported host takes.
MAX_BYTES = 25 * 2**20
MAX_REDIRECTS = 5
SILENCE_SECONDS = 15
_RETRY_PAUSES = (0.2, 1.0)
_REDIRECTS = (301, 302, 303, 307, 308)
_TEMPORARY_FAULTS = (429, 500, 502, 503, 504)
_REFUSALS = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN)
_AVOID_CLOUDFLARE = (
    "Give an address that it does not guard, such as a Pages project's own pages.dev address, or "
    "turn off Bot Fight Mode for this domain."
)


class Reply(NamedTuple):
    status: int
    data: bytes = b""
    # A folder has no headers.
    content_type: str | None = None
    cache_control: str = ""
    # Why a redirect was not followed.
    detour: str = ""

    @property
    def ok(self) -> bool:
        return self.status == HTTPStatus.OK

    @property
    def fault(self) -> str:
        missing = self.status == HTTPStatus.NOT_FOUND
        return self.detour or ("is missing" if missing else f"gives HTTP {self.status}")

    def require(self, path: str) -> bytes:
        """The content of the file at that path, or an error that says why there is none."""
        if not self.ok:
            raise DamagedError(path, self.fault)
        return self.data


class FolderReader:
    parallel = 1

    def __init__(self, root: Path) -> None:
        if not (root / SITE_PATH).is_file():
            raise InputError(
                f"{quoted(root)} is not a built site, since it has no {SITE_PATH}: name the folder "
                "that `dayboard build` wrote, and let the build finish."
            )
        self.name = str(root)
        self.folder = Folder(root)

    def fetch(self, path: str) -> Reply:
        # A link may hold a name that is too long for a file, at which `Path.is_file` raises.
        files = (f"{path}/index.html", path)
        file = next((each for each in files if os.path.isfile(f"{self.name}/{each}")), None)  # noqa: PTH113
        data = self.folder.read(file) if file else None
        return Reply(HTTPStatus.NOT_FOUND) if data is None else Reply(HTTPStatus.OK, data)


class HttpReader:
    """Requests nothing outside its URL, and gives up after `seconds` in all."""

    parallel = 8

    def __init__(self, url: str, seconds: float) -> None:
        self.name = parse_base_url(url.strip().removesuffix("index.html").removesuffix(SITE_PATH))
        self._seconds, self._deadline = seconds, time.monotonic() + seconds
        # Without the usual handlers, which would follow a redirect anywhere.
        self._opener = OpenerDirector()
        for handler in (ProxyHandler(), HTTPHandler(), HTTPSHandler()):
            self._opener.add_handler(handler)
        self._opener.addheaders = [("User-Agent", f"dayboard/{__version__}")]

    def fetch(self, path: str) -> Reply:
        url = self.name + quote(path)
        for _ in range(MAX_REDIRECTS + 1):
            reply, target = self._request_with_retries(url)
            if reply.status not in _REDIRECTS or not target:
                return reply
            if not self._is_inside(target):
                return reply._replace(detour=f"redirects out of the site, to {target}")
            url = target
        return reply._replace(detour="redirects in a loop")

    def _is_inside(self, url: str) -> bool:
        ours, theirs = urlsplit(self.name), urlsplit(url)
        same_host = theirs.scheme in (ours.scheme, "https") and theirs.netloc.lower() == ours.netloc
        path = unquote(theirs.path)
        return same_host and f"{path}/".startswith(unquote(ours.path)) and "/.." not in path

    def _request_with_retries(self, url: str) -> tuple[Reply, str]:
        pauses = list(_RETRY_PAUSES)
        while True:
            try:
                reply, target = self._request(url)
                if reply.status not in _TEMPORARY_FAULTS or not pauses:
                    return reply, target
            except (OSError, HTTPException, ValueError) as error:
                if not pauses:
                    reason = getattr(error, "reason", error)
                    raise DayboardError(
                        f"Cannot read {url}: {reason}. Check the address and the host."
                    ) from error
            time.sleep(pauses.pop(0))

    def _request(self, url: str) -> tuple[Reply, str]:
        timeout = min(SILENCE_SECONDS, self._seconds_left())
        with self._opener.open(Request(url), timeout=timeout) as response:
            header = response.headers.get
            _raise_if_turned_away(url, response)
            kind, cache = response.headers.get_content_type(), header("Cache-Control", "")
            target = urljoin(url, header("Location")) if header("Location") else ""
            body = self._body(url, response)
            body = with_plain_emails(body) if kind == "text/html" else body
            return Reply(response.status, body, kind, cache), target

    def _body(self, url: str, response: HTTPResponse) -> bytes:
        """In pieces, so that neither an endless reply nor a dripping one can hold us."""
        body = bytearray()
        while piece := response.read1(2**16):
            body += piece
            self._seconds_left()
            if len(body) > MAX_BYTES:
                raise DayboardError(f"{url} is over {MAX_BYTES >> 20} MiB: no file of ours is.")
        if response.length:
            raise HTTPException("the reply was cut short")
        return bytes(body)

    def _seconds_left(self) -> float:
        left = self._deadline - time.monotonic()
        if left <= 0:
            raise DayboardError(f"{self.name} is too slow: gave up after {self._seconds:g} s.")
        return left


def _raise_if_turned_away(url: str, response: HTTPResponse) -> None:
    """Such a reply says nothing of the site, so it must not pass for a missing or damaged file."""
    header = response.headers.get
    said = f"{url} gives HTTP {response.status}"
    if header("cf-mitigated") == "challenge":
        raise DayboardError(f"{said}, from Cloudflare's bot protection. {_AVOID_CLOUDFLARE}")
    # Only the catalogue is sure to exist, and a bucket also answers 403 for a file that it lacks.
    if response.status not in _REFUSALS or not url.endswith(f"/{SITE_PATH}"):
        return
    if header("Server", "").lower() == "cloudflare":
        raise DayboardError(f"{said}, probably from Cloudflare's firewall. {_AVOID_CLOUDFLARE}")
    raise DayboardError(
        f"{said}. If that is the site's base URL, a login, a firewall or bot protection is in the "
        "way: give an address of the site that is open to programs. If nothing is published "
        "there yet, have the host answer 404 for what it lacks."
    )


SiteReader = FolderReader | HttpReader


def reader_for(typed: str, seconds: float) -> SiteReader:
    """For a site's URL or its folder. Only a URL has the time limit."""
    return HttpReader(typed, seconds) if "://" in typed else FolderReader(Path(typed))
