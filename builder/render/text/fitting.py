"""Makes text of any length fit a room: shrink it a little, then wrap it, then cut it.

static/js/gallery/card_text.js does the same on the device.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from builder.draw.scene import Text
from builder.language.tags import SOURCE
from builder.render.text.directions import pin_directions, runs_rtl
from builder.render.text.line_breaks import split_at_line_breaks, split_graphemes, split_phrases
from builder.render.text.typeface import HEADLINE_WEIGHT, RUNNING_WEIGHT, Typeface

WidthInEms = Callable[[str], float]
Align = Literal["start", "middle", "end"]

_SPACES = re.compile("[ \t-\r\x1c-\x1f\x85\u2028\u2029]+")
# How much narrower, in ems, each attempt at balancing lines is.
_NARROWING = 0.25
_SOFT_HYPHEN = "\xad"
# Scripts that stack marks or swing low, from Arabic to Khmer; and those that fill the whole em.
_TALL, _FULL = re.compile("[\u0600-\u109f\u1780-\u17ff]"), re.compile("[\u2e80-\ud7a3]")
_OPPOSITE: dict[Align, Align] = {"start": "end", "middle": "middle", "end": "start"}
# How much of a line's spare room goes before it.
_SHARE_BEFORE: dict[Align, float] = {"start": 0, "middle": 0.5, "end": 1}


@dataclass(frozen=True)
class Style:
    size: int
    weight: int = 700
    # The greatest height of all its lines together. One line is always allowed.
    height: int = 0
    # The smallest size that it may shrink to. By default, three fifths of `size`.
    smallest: int = 0
    # From one line to the next, in eighths of the size.
    leading: int = 9


class TextBlock(NamedTuple):
    """Lines that are stacked from y = 0."""

    lines: list[Text]
    height: int

    def at(self, top: int) -> list[Text]:
        return [line._replace(y=top + line.y) for line in self.lines]

    def centred_on(self, y: int) -> list[Text]:
        return self.at(y - self.height // 2)

    def above(self, other: "TextBlock") -> "TextBlock":
        return TextBlock(self.lines + other.at(self.height), self.height + other.height)


def typeset_lines(
    face: Typeface,
    parts: Iterable[tuple[str, Style]],
    fill: str,
    left: int,
    width: int,
    *,
    align: Align = "start",
    gap: int = 0,
) -> TextBlock:
    """Fits each text to the width, and stacks them. An empty text takes no room."""
    texts: list[Text] = []
    top = 0
    for text, asked in parts:
        style = _adjust_leading(asked, text)

        def ems(line: str, weight: int = style.weight) -> float:
            return face.layout(line, weight).width

        lines, size = fit_lines(text, ems, width, style, face.tag)
        step, is_rtl = size * style.leading // 8, runs_rtl(text, face.is_rtl)
        # A paragraph that runs against the page keeps its straight edge where its lines start.
        side = _OPPOSITE[align] if len(lines) > 1 and is_rtl != face.is_rtl else align
        top += gap if texts and lines else 0
        for line in pin_directions(lines, is_rtl):
            x = left + int((width - ems(line) * size) * _SHARE_BEFORE[side])
            texts.append(Text(x, top + step // 2, line, size, fill, style.weight, "start"))
            top += step
    return TextBlock(texts, top)


def _adjust_leading(style: Style, text: str) -> Style:
    """Adds leading for scripts that are taller than Latin. A headline shrinks to make up for it."""
    leading = style.leading + (3 if _TALL.search(text) else 1 if _FULL.search(text) else 0)
    size = style.size * style.leading // leading if style.weight >= HEADLINE_WEIGHT else style.size
    return replace(style, leading=leading, size=max(size, style.smallest))


def fit_lines(
    text: str, ems: WidthInEms, width: int, style: Style, tag: str = SOURCE
) -> tuple[list[str], int]:
    """The lines and the size to set them in. `ems` measures a line."""
    text = _SPACES.sub(" ", text).strip(" ")
    whole, smallest = ems(text), style.smallest or style.size * 3 // 5
    if whole * style.size <= width:
        return [text] if text else [], style.size
    words = split_phrases(text, tag)
    longest = max(ems(_finish_line(word)) for word in words)
    for size in range(style.size, smallest - 1, -1):
        if whole * size <= width:
            return [text], size
        most_lines = max(1, style.height // (size * style.leading // 8))
        # A short text is better slightly smaller than broken in two, and so is a long word.
        is_early = size > style.size * 4 // 5 or longest * smallest <= width < longest * size
        if size == smallest or (not is_early and whole * size <= most_lines * width):
            lines = _wrap_words(words, ems, width / size, tag)
            if len(lines) <= most_lines:
                is_prose = style.weight <= RUNNING_WEIGHT
                return lines if is_prose else _balance_lines(lines, words, ems, longest, tag), size
    last = split_graphemes(lines[most_lines - 1])
    while last and ems("".join(last) + "…") > width / smallest:
        last.pop()
    return [*lines[: most_lines - 1], "".join(last).rstrip() + "…"], smallest


def _balance_lines(
    lines: list[str], words: list[str], ems: WidthInEms, longest: float, tag: str
) -> list[str]:
    """Rewraps into as many lines, as narrow as possible, so that the last is not one short word."""
    while (room := max(map(ems, lines)) - _NARROWING) >= longest:
        narrower = _wrap_words(words, ems, room, tag)
        if len(narrower) > len(lines):
            break
        lines = narrower
    return lines


def _wrap_words(words: list[str], ems: WidthInEms, room: float, tag: str) -> list[str]:
    """A phrase that no line can hold breaks where its language allows, or else anywhere."""

    def fits(line: str) -> bool:
        return ems(_finish_line(line)) <= room

    pieces = [
        part
        for each in words
        for part in ([each] if fits(each) else split_at_line_breaks(each, tag))
    ]
    lines = [""]
    for piece in pieces:
        for place, part in enumerate([piece] if fits(piece) else split_graphemes(piece)):
            if lines[-1] and part != " " and not fits(lines[-1] + (part if place else piece)):
                lines.append("")
            lines[-1] += part
    return list(map(_finish_line, lines))


def _finish_line(line: str) -> str:
    return f"{line[:-1]}-" if line.endswith(_SOFT_HYPHEN) else line.rstrip(" ")
