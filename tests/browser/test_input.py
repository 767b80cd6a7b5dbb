"""No input or work is lost, and no tap does two things."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.browser import playing
from tests.support.browser.errands import centre, hold_the_clock
from tests.support.browser.scripted_keys import ScriptedKeys
from tests.support.games.registered import GAMES, referee
from tests.support.sites import TODAY

pytestmark = pytest.mark.every_game


def linked(visitor):
    return sum("linked" in label for label in visitor.labels())


def test_keys_reach_the_board_on_every_visit_after_a_click_on_the_margin_and_after_restart(visit):
    visitor = visit(phone=False)
    page = visitor.page
    for game in GAMES:
        focused = expect(page.locator(".stage :focus"), game)
        visitor.begin(f"{TODAY}/{game}/")
        page.mouse.click(5, 400)
        focused.to_have_count(0)
        page.keyboard.press("ArrowRight")
        focused.to_have_count(1)
        for path in (f"{TODAY}/{game}/", f"play/?game={game}&s=1&level=easy"):
            visitor.open(path)
            focused.to_have_count(1)
        visitor.button("Restart").press("Enter")
        focused.to_have_count(1)


def test_a_line_drawn_by_keys_is_saved_and_undone_a_step_at_a_time(visit):
    visitor = visit(phone=False)
    path = visitor.play(f"{TODAY}/zip/").solution["path"]
    keys = [playing.ARROWS[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(path[:7])]
    visitor.cell(*path[0]).focus()
    for key in ("Space", *keys[:5], "Control+z"):
        visitor.page.keyboard.press(key)
    assert linked(visitor) == 5
    for key in keys[4:]:
        visitor.page.keyboard.press(key)
    visitor.play(f"{TODAY}/zip/")
    assert linked(visitor) == 7


def test_a_second_finger_does_not_wipe_a_drag(visitor):
    path = visitor.play(f"{TODAY}/zip/").solution["path"]
    *spots, stray = visitor.spots([*path[:5], path[-1]])
    visitor.touch("touchStart", spots[0])
    for spot in spots[1:4]:
        visitor.touch("touchMove", spot)
    visitor.touch("touchStart", spots[3], stray)
    visitor.touch("touchMove", spots[4], stray)
    visitor.touch("touchEnd")
    visitor.play(f"{TODAY}/zip/")
    assert linked(visitor) == 5


def test_undo_in_two_tabs_goes_on_backward(visitor):
    moves, first = playing.steps(visitor.play(f"{TODAY}/patches/")), visitor.page
    playing.by_pointer(visitor, moves[:3])
    visitor.new_tab()
    visitor.play(f"{TODAY}/patches/")
    rects = lambda: next(iter(visitor.stored("progress").values()))["position"]["rects"]  # noqa: E731
    visitor.press_button("Undo")
    expect(first.get_by_role("gridcell", name="uncovered")).to_have_count(
        visitor.page.get_by_role("gridcell", name="uncovered").count()
    )
    first.get_by_role("button", name="Undo").tap()
    expect(visitor.button("Redo")).to_be_disabled()
    assert len(rects()) == 1


def test_shortcuts_work_on_a_russian_layout(visit):
    visitor = visit(phone=False)
    _, cell, digit = playing.steps(visitor.play(f"{TODAY}/ripple/"))[0]

    def press(key, code, **more):
        visitor.page.locator(":focus").dispatch_event("keydown", {"key": key, "code": code, **more})

    visitor.cell(*cell).click()
    press("\u0442", "KeyN")
    visitor.page.keyboard.press(str(digit))
    expect(visitor.cell(*cell)).to_have_accessible_name(re.compile("notes"))
    press("\u044f", "KeyZ", ctrlKey=True)
    expect(visitor.cell(*cell)).not_to_have_accessible_name(re.compile("notes"))
    press("\u0440", "KeyH")
    expect(visitor.button("Apply hint")).to_be_visible()


def test_a_tap_outside_the_help_only_closes_it(visitor):
    page = visitor.open(f"{TODAY}/queens/")
    visitor.gesture([centre(page.get_by_text("Archive"))])
    expect(page.locator("dialog")).to_have_count(0)
    visitor.drag((0, 0))
    assert (page.url.endswith("queens/"), "crossed out" in visitor.labels()[0]) == (True, True)


def test_a_double_tap_on_the_help_leaves_it_open(visitor):
    visitor.begin(f"{TODAY}/queens/")
    visitor.button("How to play").tap(trial=True)
    hold_the_clock(visitor)
    spot = centre(visitor.button("How to play"))
    for _ in range(2):
        visitor.gesture([spot])
    expect(visitor.page.locator("dialog[open]")).to_have_count(1)


def test_a_double_tap_on_the_winning_drop_or_on_hint_is_one_tap(visitor):
    *moves, last = playing.steps(visitor.play(f"{TODAY}/quarc/"))
    hold_the_clock(visitor)
    quarc, keys = referee("quarc"), ScriptedKeys(visitor)
    quarc.by_keys(keys, moves)
    # The finger's move starts from the middle of the well.
    aim = [move["x"] for move in moves if move["kind"] == "drop"][-1]
    for _ in range(abs(aim - 5)):
        keys.press("ArrowLeft" if aim > 5 else "ArrowRight")
    keys.expect_state("playing")
    quarc.by_pointer(visitor, [last])
    visitor.expect_state("solved")
    visitor.gesture([centre(visitor.page.get_by_text("Next: "))])
    visitor.gesture([centre(visitor.page.get_by_text("Play again"))])
    visitor.expect_state("solved")
    assert visitor.page.url.endswith("quarc/")

    visitor.play(f"{TODAY}/tally/")
    spot = centre(visitor.button("Hint"))
    for _ in range(2):
        visitor.gesture([spot])
        expect(visitor.button("Apply hint")).to_be_visible()
    assert all("undecided" in label for label in visitor.labels())
    visitor.context.clock.run_for(1000)
    for _ in range(2):
        visitor.gesture([spot])
        expect(visitor.button("Hint")).to_be_visible()
    assert [
        each["hints"] for each in visitor.stored("progress").values() if "keep" in each["position"]
    ] == [1]


def test_a_reload_across_midnight_keeps_the_streak(visit):
    visitor = visit(now=f"{TODAY}T23:54:00Z")
    visitor.play(f"{TODAY}/zip/")
    visitor.set_hidden(True)
    visitor.set_clock("2026-10-15T00:01:00Z")
    playing.solve(visitor, visitor.play(f"{TODAY}/zip/"))
    visitor.open()
    expect(visitor.figure("streak")).to_have_text("1")


def test_the_winning_swipe_is_no_fling_and_playing_again_leaves_the_result_and_share(visitor):
    board = visitor.play(f"{TODAY}/zip/")
    visitor.page.evaluate(
        """window.claimed = [];
        addEventListener("touchmove", (move) => claimed.push(move.defaultPrevented))"""
    )
    playing.win(visitor, board)
    # A fling would swallow the next tap.
    assert set(visitor.page.evaluate("claimed")) == {True}

    result = visitor.page.locator(".headline h2").text_content()
    visitor.press_button("Play again")
    for _ in range(2):
        visitor.expect_state("playing")
        expect(visitor.page.locator(".finish")).to_contain_text(result)
        expect(visitor.button("Share")).to_be_in_viewport()
        visitor.play(f"{TODAY}/zip/")


def test_a_digit_reaches_its_cell_after_a_click_on_the_margin_or_a_hint_by_keyboard(visit):
    visitor = visit(phone=False)
    page = visitor.page
    (_, cell, digit), *_ = playing.steps(visitor.play(f"{TODAY}/sudoku/"))
    visitor.cell(*cell).click()
    page.mouse.click(5, 400)
    page.keyboard.press(str(digit))
    expect(visitor.cell(*cell)).to_have_accessible_name(re.compile(rf"column \d, {digit},"))
    visitor.button("Hint").press("Enter")
    expect(visitor.button("Apply hint")).to_be_focused()
    page.keyboard.press("7")
    expect(page.locator(".stage :focus")).to_have_accessible_name(re.compile(r"column \d, 7,"))
