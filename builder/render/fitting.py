"""Makes text of any length fit a width: shrink it a little, then wrap it, then cut it."""

from collections.abc import Callable

Measure = Callable[[str], float]


def fitted_lines(
    text: str, ems: Measure, width: int, size: int, most_lines: int
) -> tuple[list[str], int]:
    """The lines and the size to set them in. `ems` measures a line."""
    smallest = size * 3 // 5
    for trial in range(size, smallest - 1, -1):
        lines = _wrapped(text, ems, width / trial)
        # A short text is better slightly smaller than broken in two.
        if len(lines) == 1 or (len(lines) <= most_lines and trial <= size * 4 // 5):
            return lines, trial
    last = lines[most_lines - 1]
    while last and ems(last + "…") > width / smallest:
        last = last[:-1]
    return [*lines[: most_lines - 1], last.rstrip() + "…"], smallest


def _wrapped(text: str, ems: Measure, room: float) -> list[str]:
    """Breaks at spaces, or anywhere in a word or script that has none."""
    lines = []
    while ems(text) > room and len(text) > 1:
        end = next(end for end in range(2, len(text) + 1) if ems(text[:end]) > room) - 1
        space = text.rfind(" ", 0, end + 1)
        end = space if space > 0 else end
        lines.append(text[:end])
        text = text[end:].lstrip()
    return [*lines, text]
