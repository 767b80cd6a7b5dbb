"""Reads the tags of a page, or of a part of one, with Python's HTML parser."""

from dataclasses import dataclass
from html.parser import HTMLParser


@dataclass
class Tag:
    name: str
    attributes: dict[str, str]
    # What stands between it and the next tag, which is the whole of a script or a style.
    text: str = ""


def find_tags(html: str) -> list[Tag]:
    reader = _TagReader()
    reader.feed(html)
    return reader.tags


class _TagReader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tags: list[Tag] = []
        self._is_in_tag = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.tags.append(Tag(tag, {name: value or "" for name, value in attrs}))
        self._is_in_tag = True

    def handle_endtag(self, tag: str) -> None:
        self._is_in_tag = False

    def handle_data(self, data: str) -> None:
        if self._is_in_tag:
            self.tags[-1].text += data

    def parse_marked_section(self, i: int, report: int = 1) -> int:
        """A browser takes any `<![…>` for a comment, where Python 3.11 raises on most."""
        return self.parse_bogus_comment(i)
