"""Arithmetic on #rrggbb colours. Every command imports it, so it uses no slow library."""

from functools import lru_cache

Rgb = tuple[int, int, int]


def rgb(colour: str) -> Rgb:
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


def mix(base: str, other: str, percent: float) -> str:
    """Blends `percent` of `other` into `base`."""
    pairs = zip(rgb(base), rgb(other), strict=True)
    return "#" + bytes(round(a + (b - a) * percent / 100) for a, b in pairs).hex()


@lru_cache(maxsize=256)
def luminance(colour: str) -> float:
    """WCAG 2 relative luminance, 0 to 1."""
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
        for level in (channel / 255 for channel in rgb(colour))
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(first: str, second: str) -> float:
    """The WCAG 2 contrast ratio, 1 to 21."""
    darker, lighter = sorted((luminance(first), luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)
