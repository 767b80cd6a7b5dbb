"""Shares a page between some puzzles, in whichever way makes their boards the largest."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from math import ceil, prod

from builder.draw.scene import Box
from builder.printing import dimensions
from builder.printing.dimensions import GUTTER, TextStyles

# Gives the height of the longest rules, in these styles and at this width.
RulesHeight = Callable[[TextStyles, int], int]

_STEP = dimensions.mm(1)


@dataclass(frozen=True)
class Slot:
    """One puzzle's place on a page."""

    box: Box
    styles: TextStyles
    # The side of a square board, and of its QR code.
    side: int
    code: int
    # Whether the text is beside the board. Otherwise it is above and below.
    is_beside: bool
    text_width: int
    has_rules: bool


def plan_page(body: Box, count: int, modules: int, rules_height: RulesHeight) -> list[Slot]:
    """The slots of `count` puzzles in reading order, or none if so many do not fit on a page.

    Every row is full. Where the rows cannot be equal, the upper ones have fewer, larger puzzles.
    `modules` is the number of squares along a side of the largest QR code.
    """
    row_counts = sorted({ceil(count / across) for across in range(1, count + 1)})
    for rules, least in (
        (rules_height, dimensions.SMALLEST_WITH_RULES),
        (None, dimensions.SMALLEST_BOARD),
    ):
        plans = (_plan_rows(body, share_evenly(count, rows), modules, rules) for rows in row_counts)
        if usable := [plan for plan in plans if plan and min(s.side for s in plan) >= least]:
            return max(usable, key=lambda plan: prod(slot.side for slot in plan))
    return []


def share_evenly(count: int, parts: int) -> list[int]:
    """Numbers that add up to `count` and differ by one at most, the smaller first."""
    return [(count + part) // parts for part in range(parts)]


def divide(length: int, parts: int, gutter: int) -> int:
    """The length of each of so many equal parts, with gutters between them."""
    return (length + gutter) // parts - gutter


def _spread_across(body: Box, width: int, count: int) -> list[int]:
    """The left edges of things in a row that reaches both margins. One alone is centred."""
    spare = body.width - width
    if count == 1:
        return [body.left + spare // 2]
    return [body.left + spare * place // (count - 1) for place in range(count)]


def head_height(styles: TextStyles, code: int) -> int:
    """The height that a game's name, its date and level, and a QR code take above a board."""
    text = styles.heading.size * 9 // 8 + 2 * styles.facts.size * styles.facts.leading // 8
    return dimensions.RULE + 2 * code_clearance(styles, code) + max(code, text)


def code_clearance(styles: TextStyles, code: int) -> int:
    """The blank margin round a QR code: four of its squares, of which it has 29 or more a side."""
    return max(styles.gap, code * 4 // 29)


def _plan_rows(
    body: Box, rows: list[int], modules: int, rules_height: RulesHeight | None
) -> list[Slot]:
    """`rows` has the number of puzzles in each."""
    height = divide(body.height, len(rows), GUTTER)
    shortest = min(height, divide(body.width, max(rows), GUTTER))
    if shortest < dimensions.SMALLEST_BOARD:
        return []
    styles = next(each for each in dimensions.TEXT_STYLES if shortest >= each.slot)
    slots = []
    for row, across in enumerate(rows):
        room = Box(
            0, body.top + row * (height + GUTTER), divide(body.width, across, GUTTER), height
        )
        ways = _ways_to_fill(room, styles, modules, rules_height)
        if not (best := max(ways, key=lambda slot: slot.side, default=None)):
            return []
        lefts = _spread_across(body, best.box.width, across)
        slots += [replace(best, box=best.box._replace(left=left)) for left in lefts]
    return slots


def _ways_to_fill(
    room: Box, styles: TextStyles, modules: int, rules_height: RulesHeight | None
) -> Iterator[Slot]:
    """The largest slot with text above and below its board, and then one with text beside it."""
    _, _, width, height = room
    code = max(styles.code, modules * dimensions.SMALLEST_MODULE) if modules else 0
    head, has_rules = head_height(styles, code), rules_height is not None

    def rules(text_width: int) -> int:
        return styles.gap + rules_height(styles, text_width) if rules_height else 0

    narrowest = max(dimensions.NARROWEST_ABOVE, 2 * code)
    side = min(width, height - head)
    while side > 0 and narrowest <= width:
        used = max(side, narrowest)
        if (excess := head + side + rules(used) - height) <= 0:
            yield Slot(room._replace(width=used), styles, side, code, False, used, has_rules)
            break
        # Rules are no shorter under a narrower board, so it must shrink by at least this much.
        side -= _STEP * ceil(excess / _STEP)

    gap = 2 * code_clearance(styles, code)
    narrowest = dimensions.NARROWEST_BESIDE_WITH_RULES if has_rules else dimensions.NARROWEST_BESIDE
    side = min(height, width - gap - max(code, narrowest))
    if side > 0 and head_height(styles, 0) + rules(width - gap - side) + gap + code <= height:
        yield Slot(room, styles, side, code, True, width - gap - side, has_rules)
