"""A page's Content-Security-Policy: ours, and what its owner adds."""

from base64 import b64encode
from functools import lru_cache
from hashlib import sha256

from builder.catalogue.public_settings import PublicSettings
from builder.config.values import origin_of
from builder.site.html_tags import find_tags

SELF, _NONE = "'self'", "'none'"
_OURS = {
    "default-src": [_NONE],
    "script-src": [SELF],
    "style-src": [SELF],
    "img-src": [SELF, "data:"],
    **{f"{kind}-src": [SELF] for kind in ("font", "connect", "manifest", "worker")},
    "base-uri": [_NONE],
    "form-action": [SELF],
}


def allowed_sources(settings: PublicSettings) -> dict[str, list[str]]:
    """The sources that each directive allows."""
    sources = {directive: list(ours) for directive, ours in _OURS.items()}
    sources["script-src"] += (origin_of(script) for script in settings.scripts if "://" in script)
    for directive, added in settings.csp.items():
        sources[directive] = [s for s in sources.get(directive, ()) if s != _NONE or not added]
        sources[directive] += added
    # Browsers apply the default only where a directive is absent, and most of ours are present.
    for directive in sources:
        if directive.endswith("-src"):
            sources[directive] += settings.csp.get("default-src", ())
    return {directive: list(dict.fromkeys(each)) for directive, each in sources.items() if each}


def content_security_policy(settings: PublicSettings, *slots: str) -> str:
    """The owner wrote the slots, so the scripts and styles in them are allowed, by their hashes."""
    sources = allowed_sources(settings)
    for directive, digest in _inline_digests("".join(slots)):
        # With a hash beside it, a browser ignores 'unsafe-inline'.
        if "'unsafe-inline'" not in sources[directive]:
            sources[directive].append(f"'sha256-{digest}'")
    return "; ".join(" ".join([directive, *each]) for directive, each in sources.items())


# Most pages have the same slots.
@lru_cache(maxsize=16)
def _inline_digests(html: str) -> list[tuple[str, str]]:
    """The directive that governs each inline script and style, and its hash."""
    return [
        (f"{tag.name}-src", b64encode(sha256(tag.text.encode()).digest()).decode())
        for tag in find_tags(html)
        if tag.name in ("script", "style") and tag.text
    ]
