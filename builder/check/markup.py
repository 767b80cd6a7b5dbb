"""What a crawler sees in a page, a feed or a sitemap."""

from collections import defaultdict
from typing import NamedTuple
from xml.etree import ElementTree

from builder.site.html_tags import find_tags


class PageLink(NamedTuple):
    url: str
    # Loaded with the page, rather than followed by a visitor.
    is_resource: bool


class ParsedPage:
    def __init__(self, data: bytes) -> None:
        self.links: list[PageLink] = []
        self.meta: dict[str, list[str]] = defaultdict(list)
        self.board_json = ""
        for tag in find_tags(data.decode(errors="replace")):
            values = tag.attributes
            if tag.name == "meta":
                name = values.get("property") or values.get("name", "")
                self.meta[name].append(values.get("content", ""))
            if tag.name == "script" and values.get("id") == "board":
                self.board_json += tag.text
            is_resource = tag.name not in ("a", "form") and values.get("rel") != "canonical"
            urls = (values[name] for name in ("href", "src", "action") if name in values)
            self.links += (PageLink(url, is_resource) for url in urls)


def xml_links(data: bytes) -> list[PageLink] | None:
    """None if the document is not well formed."""
    try:
        elements = list(ElementTree.fromstring(data).iter())
    except (ElementTree.ParseError, ValueError, LookupError):
        return None
    texts = (each.text for each in elements if each.tag.endswith(("}loc", "}icon")))
    attributes = (each.get(name) for each in elements for name in ("href", "src"))
    contents = (each.text or "" for each in elements if each.get("type") == "html")
    inner = (link.url for html in contents for link in ParsedPage(html.encode()).links)
    return [PageLink(url, is_resource=False) for url in (*texts, *attributes, *inner) if url]
