"""Reads a site's files for an audit, and checks the headers that they are served with."""

from collections.abc import Iterable

from builder.check.findings import Findings
from builder.check.readers import Reply, SiteReader
from builder.core.parallel import in_parallel
from builder.site.headers import content_type

# Browsers and crawlers refuse these kinds under any other type.
_STRICT_TYPES = {
    "text/html": (),
    "text/css": (),
    "text/javascript": ("application/javascript", "application/x-javascript"),
    "image/png": (),
    "image/svg+xml": (),
}


def address(file: str) -> str:
    """Links name folders, never `index.html`."""
    return file.removesuffix("index.html")


class Crawl:
    def __init__(self, reader: SiteReader, findings: Findings) -> None:
        self._reader, self._findings = reader, findings
        self.sizes: dict[str, int] = {}
        self._asked: set[str] = set()

    def read(self, files: Iterable[str]) -> dict[str, bytes]:
        """The files that could be read. Each of the others is reported."""
        found = {}
        for file, reply in self.fetch(list(files)).items():
            if reply.ok:
                found[file] = self._accept(file, reply)
            else:
                self._findings.fault("files", address(file), reply.fault)
        return found

    def require(self, file: str) -> bytes:
        """One file. If it cannot be read, that is raised and not reported."""
        return self._accept(file, self.fetch([file])[file])

    def has_read(self, file: str) -> bool:
        return address(file) in self._asked

    def fetch(self, files: list[str]) -> dict[str, Reply]:
        addresses = [address(file) for file in files]
        self._asked.update(addresses)
        replies = in_parallel(self._reader.parallel, self._reader.fetch, addresses)
        return dict(zip(files, replies, strict=True))

    def _accept(self, file: str, reply: Reply) -> bytes:
        self.sizes[file] = len(reply.require(file))
        self._check_headers(file, reply)
        return reply.data

    def _check_headers(self, file: str, reply: Reply) -> None:
        wanted, served = content_type(file).partition(";")[0], reply.content_type
        if wanted in _STRICT_TYPES and served not in (None, wanted, *_STRICT_TYPES[wanted]):
            self._findings.fault("host", address(file), f"is served as {served}, not {wanted}")
        if "immutable" in reply.cache_control and not file.startswith("assets/"):
            self._findings.fault("host", address(file), "is served as immutable, but can change")
