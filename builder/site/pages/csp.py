"""A page's Content-Security-Policy: ours, and what its owner adds."""

import re
from base64 import b64encode
from hashlib import sha256

from builder.catalogue.public_settings import PublicSettings
from builder.config.values import origin_of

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
_INLINE = re.compile(r"<(script|style)\b[^>]*>(.*?)</\1", re.S | re.I)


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
    for tag, text in _INLINE.findall("".join(slots)):
        allowed = sources[f"{tag.lower()}-src"]
        # With a hash beside it, a browser ignores 'unsafe-inline'.
        if text and "'unsafe-inline'" not in allowed:
            allowed.append(f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'")
    return "; ".join(" ".join([directive, *each]) for directive, each in sources.items())
