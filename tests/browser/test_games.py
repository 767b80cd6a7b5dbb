"""Each game, by each means of input."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import playing
from tests.support.browser.visitor import MOVING
from tests.support.games.registered import GAMES
from tests.support.sites import TODAY

pytestmark = pytest.mark.every_game

WATCH_BEATS = """() => {
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...given) {
    return (window.beats ??= [])[beats.push(animate.apply(this, given)) - 1];
  };
}"""


def win_and_expect_the_result(visitor, game, board):
    visitor.expect_state("playing")
    assert "solution" not in visitor.board()

    playing.win(visitor, board)

    result = visitor.stored("result")[board.id]
    assert (result["game"], result["date"], result["mode"]) == (game, TODAY, "daily")
    expect(visitor.page.get_by_role("heading", name=re.compile(r"Solved in \d"))).to_be_visible()


@pytest.mark.parametrize("game", GAMES)
def test_playable_within_60_kb_and_without_the_engine_and_won_by_touch(visit, game):
    visitor, replies = visit(**MOVING), []
    visitor.context.on("response", lambda reply: replies.append(reply))
    board = visitor.play(f"{TODAY}/{game}/")
    assert sum(len(gzip.compress(reply.body())) for reply in replies) <= 60_000
    assert not [reply.url for reply in replies if "worker" in reply.url or "generator" in reply.url]
    win_and_expect_the_result(visitor, game, board)


@pytest.mark.parametrize("game", GAMES)
def test_won_by_mouse_with_a_short_moment_that_leaves_the_board_as_it_was(visit, game):
    visitor = visit(phone=False, **MOVING)
    board = visitor.play(f"{TODAY}/{game}/")
    visitor.page.evaluate(WATCH_BEATS)
    win_and_expect_the_result(visitor, game, board)

    visitor.page.wait_for_function("() => window.beats")
    ends = visitor.page.evaluate("beats.map(({ effect }) => effect.getComputedTiming().endTime)")
    assert len(ends) > 5
    assert max(ends) < 2000
    visitor.page.evaluate("beats.forEach((beat) => beat.finish())")
    expect(visitor.page.locator(".flourish")).to_have_count(0)


@pytest.mark.parametrize("game", GAMES)
def test_won_by_keys_alone(visit, game):
    visitor = visit(phone=False)
    board = visitor.play(f"{TODAY}/{game}/")
    playing.win_by_keys(visitor, board)


def test_the_lesson_shows_once_and_on_request(visitor):
    page = visitor.open(f"{TODAY}/queens/")
    expect(page.get_by_role("dialog", name="How to play Queens").locator(".scene")).to_have_count(2)
    visitor.press_button("Play")
    expect(page.locator("dialog")).to_have_count(0)
    visitor.open(f"{TODAY}/queens/")
    assert page.locator("dialog").count() == 0
    visitor.press_button("How to play")
    expect(page.get_by_role("dialog")).to_contain_text("No two queens may touch")


def test_undo_redo_restart_and_saving(visitor):
    visitor.play(f"{TODAY}/queens/")
    empty = visitor.labels()
    playing.by_pointer(visitor, [("tap", (0, 0), 2), ("tap", (3, 3), 1)])
    marked = visitor.labels()
    assert (marked[0].endswith("queen"), sum("crossed out" in label for label in marked)) == (
        True,
        1,
    )

    visitor.press_button("Undo")
    assert not any("crossed out" in label for label in visitor.labels())
    visitor.page.keyboard.press("Control+Shift+Z")
    assert visitor.labels() == marked
    visitor.press_button("Restart")
    assert visitor.labels() == empty
    visitor.page.keyboard.press("Control+Z")
    visitor.play(f"{TODAY}/queens/")
    assert visitor.labels() == marked

    visitor.press_button("Restart")
    visitor.play(f"{TODAY}/queens/")
    visitor.press_button("Undo")
    assert visitor.labels() == marked
    visitor.page.keyboard.press("Delete")
    assert visitor.labels()[0] == empty[0]


def test_a_drag_out_of_a_patch_stretches_it(visitor):
    board = visitor.play(f"{TODAY}/patches/")
    row, col = next(c["cell"] for c in board.clues["patches"] if c["cell"][1] >= 2)
    visitor.drag((row, col), (row, col - 1))
    visitor.drag((row, col - 1), (row, col - 2))
    expect(visitor.cell(row, col)).to_have_accessible_name(re.compile("3 wide and 1 tall"))


def test_broken_rules_show_as_they_happen(visitor):
    visitor.play(f"{TODAY}/queens/")
    playing.by_pointer(visitor, [("tap", (0, 0), 2), ("tap", (0, 4), 2)])
    expect(visitor.message).to_have_text("A row may hold only one queen.")
    assert sum("breaks a rule" in label for label in visitor.labels()) == 2
    visitor.drag((0, 4))
    expect(visitor.page.locator(".wrong")).to_have_count(0)


def test_the_timer_pauses_while_the_tab_is_hidden(visitor):
    visitor.play(f"{TODAY}/tally/")
    visitor.context.clock.fast_forward("10:00")
    visitor.set_hidden(True)
    visitor.context.clock.fast_forward("30:00")
    visitor.set_hidden(False)
    expect(visitor.page.get_by_role("timer")).to_have_text(re.compile(r"^10:\d\d$"))
    visitor.play(f"{TODAY}/tally/")
    expect(visitor.page.get_by_role("timer")).to_have_text(re.compile(r"^10:\d\d$"))


def test_a_fast_swipe_marks_every_cell_without_scrolling_and_undoes_at_once(visitor):
    board = visitor.play(f"{TODAY}/queens/")
    visitor.drag((board.rows - 1, 2), (0, 2))
    assert sum("crossed out" in label for label in visitor.labels()) == board.rows
    assert visitor.page.evaluate("scrollY") == 0
    visitor.press_button("Undo")
    assert all("empty" in label for label in visitor.labels())


def test_a_pinch_leaves_no_mark(visitor):
    visitor.play(f"{TODAY}/queens/")
    near, far, nearer, farther = visitor.spots([(3, 2), (3, 4), (3, 0), (3, 6)])
    visitor.touch("touchStart", near)
    visitor.touch("touchStart", near, far)
    visitor.touch("touchMove", nearer, farther)
    visitor.touch("touchEnd")
    assert all("empty" in label for label in visitor.labels())


def test_ripple_keeps_notes_under_a_number(visitor):
    board = visitor.play(f"{TODAY}/ripple/")
    cell = next(where for _, where, digit in playing.steps(board) if digit >= 3)
    visitor.drag(cell)
    for name in ("Notes", "1", "3", "Notes"):
        visitor.press_button(name)
    expect(visitor.cell(*cell)).to_have_accessible_name(re.compile("empty, notes 1 3"))
    visitor.press_button("2")
    expect(visitor.cell(*cell)).to_have_accessible_name(re.compile(", 2, room"))
    visitor.press_button("Erase")
    expect(visitor.cell(*cell)).to_have_accessible_name(re.compile("empty, notes 1 3"))
    for name in ("2", "Notes", "3"):
        visitor.press_button(name)
    expect(visitor.cell(*cell)).to_have_accessible_name(re.compile("empty, notes 1 3"))


def test_quarc_warns_tops_out_and_lets_the_player_try_again(visitor):
    visitor.play(f"{TODAY}/quarc/")
    warnings = set()
    for _ in range(80):
        visitor.page.keyboard.press("Space")
        warnings.add(visitor.message.text_content())
        if "Topped out" in visitor.message.text_content():
            break
    assert "Too high: this would lose the game." in warnings
    expect(visitor.message).to_contain_text("Topped out")
    assert visitor.stored("result") == {}
    visitor.press_button("Restart")
    expect(visitor.page.locator(".panel")).to_contain_text("Pieces0")
