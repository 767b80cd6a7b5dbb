"""Seeds: how a key becomes one, and how one is written in ids and links."""

MAX_SEED = 0xFFFFFFFF

_FNV_OFFSET = 0x811C9DC5
_FNV_PRIME = 0x01000193
_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"


def fnv1a(text: str) -> int:
    """The 32-bit FNV-1a hash of the text's UTF-8 bytes."""
    digest = _FNV_OFFSET
    for byte in text.encode():
        digest = (digest ^ byte) * _FNV_PRIME & MAX_SEED
    return digest


def base36(seed: int) -> str:
    """The seed in lower-case base 36; `int(text, 36)` reads it back."""
    rest, digit = divmod(seed, 36)
    return (base36(rest) if rest else "") + _DIGITS[digit]
