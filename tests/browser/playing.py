"""Plays a board's solution through the page, as a person would enter it."""

from itertools import pairwise, product

from tests.support.node import run_js

ARROWS = {(-1, 0): "ArrowUp", (1, 0): "ArrowDown", (0, -1): "ArrowLeft", (0, 1): "ArrowRight"}


def steps(board):
    """Each is ("drag", cells), ("tap", cell, times) or ("digit", cell, digit)."""
    solution, cells = board.solution, list(product(range(board.rows), range(board.cols)))
    free = [
        (r, c) for r, c in cells if "givens" in board.clues and board.clues["givens"][r][c] is None
    ]
    match board.game:
        case "trace":
            return [("drag", path) for path in solution["paths"]]
        case "zip":
            return [("drag", solution["path"])]
        case "patches":
            return [("drag", [(r, c), (r + h - 1, c + w - 1)]) for r, c, h, w in solution["rects"]]
        case "queens":
            return [("tap", cell, 2) for cell in enumerate(solution["columns"])]
        case "tally":
            return [("tap", (r, c), 1) for r, c in cells if not solution["keep"][r][c]]
        case "streak":
            return [("tap", (r, c), solution["grid"][r][c] + 1) for r, c in free]
        case "ripple":
            return [("digit", (r, c), solution["grid"][r][c]) for r, c in free]


def by_pointer(visitor, moves):
    for kind, where, *rest in moves:
        if kind == "drag":
            visitor.drag(*where)
            continue
        spots = visitor.spots([where])
        for _ in range(rest[0] if kind == "tap" else 1):
            visitor.gesture(spots)
        if kind == "digit":
            visitor.press_button(str(rest[0]))


def by_keys(visitor, moves):
    """From the top left cell, where the focus starts."""
    keyboard, cursor = visitor.page.keyboard, (0, 0)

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


def quarc_moves(board):
    body = 'return (await load("../../tests/js/quarc/bot.js")).winningMoves(data);'
    return run_js(body, board.to_json())


def hole(visitor, move):
    return visitor.button(f"Fill the {move['kind']} at position {move['x']}, height {move['y']}")


def quarc_by_pointer(visitor, moves):
    well = visitor.page.locator(".well").bounding_box()
    cell, aim = well["width"] / 10, 5

    def spot(x, down=2):
        return well["x"] + min(max(x, 0.1), 9.9) * cell, well["y"] + down * cell

    for move in moves:
        if move["kind"] != "drop":
            hole(visitor, move).tap() if visitor.phone else hole(visitor, move).click()
        elif visitor.phone:
            if move["x"] != aim:
                visitor.gesture([spot(aim), spot(move["x"], 2.6)])
            aim = move["x"]
            for _ in range(move["rotation"] % 4):
                visitor.gesture([spot(5)])
            visitor.gesture([spot(5), spot(5, 7)])
        else:
            for _ in range(move["rotation"] % 4):
                visitor.page.mouse.click(*spot(move["x"]), button="right")
            visitor.page.mouse.click(*spot(move["x"]))


def quarc_by_keys(visitor, moves):
    keyboard, aim = visitor.page.keyboard, 5
    for move in moves:
        if move["kind"] == "drop":
            sideways = "ArrowRight" if move["x"] > aim else "ArrowLeft"
            keys = [sideways] * abs(move["x"] - aim) + ["ArrowUp"] * (move["rotation"] % 4)
            aim = move["x"]
        else:
            place = hole(visitor, move).evaluate("(b) => [...b.parentNode.children].indexOf(b)")
            keys = ["Tab"] * (place + 1)
        for key in [*keys, "Space"]:
            keyboard.press(key)


def win(visitor, board):
    if board.game == "quarc":
        quarc_by_pointer(visitor, quarc_moves(board))
    else:
        by_pointer(visitor, steps(board))
    visitor.expect_state("solved")
