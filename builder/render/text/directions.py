"""Which way each part of a text runs, by Unicode's bidirectional algorithm."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import accumulate, groupby

# Control characters that steer the algorithm, and are never drawn.
CONTROLS = frozenset("\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")

_FORCE_LTR, _FORCE_RTL, _RELEASE = "\u202d", "\u202e", "\u202c"
_RTL_CLASSES = {"R", "AL", "AN", "RLE", "RLO", "RLI"}


def _has_rtl(text: str) -> bool:
    return not text.isascii() and not _RTL_CLASSES.isdisjoint(map(unicodedata.bidirectional, text))


def isolate_direction(name: str) -> str:
    """Wraps a right-to-left name in controls, so that it cannot reorder the words around it."""
    return f"\u2068{name}\u2069" if _has_rtl(name) else name


def runs_rtl(text: str, among_rtl: bool) -> bool:
    """Whether a paragraph runs right to left, which its first letter usually decides.

    On a right-to-left site (`among_rtl`), one such letter anywhere is enough, since a sentence
    may open with a Latin name.
    """
    if not _has_rtl(text):
        return False
    from bidi import get_base_level  # Most sites never need it.

    return among_rtl or bool(get_base_level(replace_surrogates(text)))


def embedding_levels(text: str, is_rtl: bool) -> list[int]:
    """The embedding level of each character. An odd level runs right to left."""
    if not is_rtl and not _has_rtl(text):
        return [0] * len(text)
    from bidi import get_display

    text = replace_surrogates(text)
    # A shaper needs the levels, which the library gives only in its report, for each UTF-8 byte.
    # That is no stable interface, so pyproject.toml caps the library's version.
    report = str(get_display(text, base_dir="R" if is_rtl else "L", debug=True))
    by_byte = re.findall(r"\d+", report.rpartition("levels: [")[2].partition("]")[0])
    return [int(by_byte[end - 1]) for end in accumulate(len(char.encode()) for char in text)]


def pin_directions(lines: Sequence[str], is_rtl: bool) -> list[str]:
    """Adds controls to a paragraph's lines, so that each keeps its order when shaped alone."""
    whole = " ".join(lines)
    if not _has_rtl(whole):
        return list(lines)
    levels = embedding_levels(whole, is_rtl)
    starts = accumulate((len(line) + 1 for line in lines), initial=0)
    return [_force_levels(line, levels[start:]) for line, start in zip(lines, starts, strict=False)]


def _force_levels(line: str, levels: Sequence[int]) -> str:
    depth, parts = -1, []
    for char, level in zip(line, levels, strict=False):
        if char not in CONTROLS:
            parts += [_FORCE_RTL if n % 2 else _FORCE_LTR for n in range(depth + 1, level + 1)]
            parts += [_RELEASE * (depth - level), char]
            depth = level
    return "".join(parts) + _RELEASE * (depth + 1)


def visual_order(levels: Sequence[int]) -> list[int]:
    """The indices of runs with these levels, as they stand on the line from left to right."""
    order = list(range(len(levels)))
    for least in range(max(levels, default=0), 0, -1):
        groups = groupby(order, [level >= least for level in levels].__getitem__)
        order = [at for is_turned, group in groups for at in list(group)[:: -1 if is_turned else 1]]
    return order


def replace_surrogates(text: str) -> str:
    """Turns each lone surrogate into "?". JSON can hold one, but the libraries refuse it."""
    return text.encode(errors="replace").decode()
