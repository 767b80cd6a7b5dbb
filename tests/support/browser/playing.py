"""Plays a board's solution through the page, as a person would enter it."""

from functools import cache
from itertools import islice, pairwise

from tests.support.browser.errands import centre
from tests.support.browser.scripted_keys import ScriptedKeys
from tests.support.games.registered import referee

ARROWS = {(-1, 0): "ArrowUp", (1, 0): "ArrowDown", (0, -1): "ArrowLeft", (0, 1): "ArrowRight"}


def steps(board):
    """On cells, each is ("drag", cells), ("tap", cell, times) or ("digit", cell, digit)."""
    return referee(board.game).steps(board)


def by_pointer(visitor, moves):
    """Each cell and each key of the pad is looked for once, since no move may shift them."""
    routes = [where if kind == "drag" else [where] for kind, where, *_ in moves]
    spots = iter(visitor.spots([cell for route in routes for cell in route]))
    pad_key = cache(lambda digit: centre(visitor.button(str(digit))))
    for (kind, _, *rest), route in zip(moves, routes, strict=True):
        way = list(islice(spots, len(route)))
        for _ in range(rest[0] if kind == "tap" else 1):
            visitor.gesture(way)
        if kind == "digit":
            visitor.gesture([pad_key(rest[0])])


def by_keys(visitor, moves):
    """From the cell that has the cursor."""
    keyboard, cursor = visitor.page.keyboard, visitor.cursor()

    def walk(start, end):
        for axis in (0, 1):
            gap = end[axis] - start[axis]
            direction = ((gap > 0) - (gap < 0), 0)[:: -1 if axis else 1]
            for _ in range(abs(gap)):
                keyboard.press(ARROWS[direction])

    for kind, where, *rest in moves:
        route = where if kind == "drag" else [where]
        walk(cursor, route[0])
        cursor = route[-1]
        if kind == "drag":
            keyboard.press("Space")
            for start, end in pairwise(route):
                walk(start, end)
        for key in [str(rest[0])] if kind == "digit" else ["Space"] * (rest[0] if rest else 1):
            keyboard.press(key)


def win(visitor, board):
    """A game that is not played on cells has its own ways to enter its steps."""
    getattr(referee(board.game), "by_pointer", by_pointer)(visitor, steps(board))
    visitor.expect_state("solved")


def win_by_keys(visitor, board):
    getattr(referee(board.game), "by_keys", by_keys)(visitor, steps(board))
    visitor.expect_state("solved")


def solve(visitor, board):
    """For a test of what follows a win. It costs a fraction of `win` or `win_by_keys`."""
    win_by_keys(ScriptedKeys(visitor), board)


def focus_and_solve(visitor, board):
    """Likewise, for a board of cells that lacks the focus: in a frame, or after a button."""
    visitor.cell(*visitor.cursor()).focus()
    solve(visitor, board)
