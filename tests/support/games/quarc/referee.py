"""QUARC, for the contract tests. Its bot finds the moves."""

import json

from tests.support.browser.errands import centre
from tests.support.node import run_js
from tests.support.once import once_per_run


def steps(board):
    return _winning_moves(json.dumps(board.to_json()))


@once_per_run
def _winning_moves(board_json):
    body = 'return (await import("./tests/support/games/quarc/bot.js")).winningMoves(data);'
    return run_js(body, json.loads(board_json))


def likeness(board):
    """Gravity rules out turns, so only the mirror image is the same board."""
    pieces = [(piece["x"], piece["y"], piece["curves"]) for piece in board["clues"]["pieces"]]
    mirrored = [(board["cols"] - x, y, curves[::-1]) for x, y, curves in pieces]
    return tuple(min(sorted(pieces), sorted(mirrored)))


def hole(visitor, move):
    return visitor.button(f"Fill the {move['kind']} at position {move['x']}, height {move['y']}")


def by_pointer(visitor, moves):
    well = visitor.page.locator(".well").bounding_box()
    cell, aim = well["width"] / 10, 5

    def spot(x, down=2):
        return well["x"] + min(max(x, 0.1), 9.9) * cell, well["y"] + down * cell

    for move in moves:
        if move["kind"] != "drop":
            visitor.gesture([centre(hole(visitor, move))])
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


def by_keys(visitor, moves):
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
