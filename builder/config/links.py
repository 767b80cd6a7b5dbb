"""The config's `[[links]]`: an owner's links in the header and footer of every page."""

import re
from typing import Annotated
from urllib.parse import quote

from builder.config.field_types import ConfigTable, TextByLanguage, by_language, one_of
from builder.config.values import MAX_URL, origin_of, strip_within_limit
from builder.core.errors import InputError, quoted

PLACES = ("footer", "header")

_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*+:", re.I)
_BARE_HOST = re.compile(r"www\.|[\w.-]+\.(?:com|org|net)(?:[/?#]|$)", re.I)


def parse_link(typed: str) -> str:
    """An http, https or mailto link, or a path, which is relative to the site's root."""
    text = strip_within_limit(typed, MAX_URL, "a link")
    # Browsers drop tabs and read backslashes as slashes, which could hide a scheme or a host.
    if not text or not text.isprintable() or "\\" in text or text.startswith("//"):
        raise InputError(
            f"{quoted(typed)} is not a link: write one like https://example.com/privacy"
        )
    scheme = found[0].lower() if (found := _SCHEME.match(text)) else ""
    if scheme in ("http:", "https:"):
        return origin_of(text) + _percent_encode(re.sub(r"^[^/]*//[^/?#]*", "", text))
    if scheme not in ("", "mailto:"):
        raise InputError(
            f"{quoted(typed)} is not allowed: use an http, https, mailto or relative link."
        )
    if not scheme and _BARE_HOST.match(text):
        raise InputError(
            f"{quoted(typed)} would lead to a page of this site: start it with https://"
        )
    return scheme + _percent_encode(text[len(scheme) :])


def _percent_encode(text: str) -> str:
    return quote(text, safe="%/:?#[]@!$&'()*+,;=~")


class LinkTable(ConfigTable):
    label: TextByLanguage
    url: Annotated[dict[str, str], by_language(parse_link)]
    place: Annotated[str, one_of(PLACES, "place")] = PLACES[0]
