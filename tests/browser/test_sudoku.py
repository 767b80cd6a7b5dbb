"""Sudoku's notes, and a site that has nothing else."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from builder.schedule import Schedule
from tests.support.browser import playing
from tests.support.games.sudoku.pencil import NUMBERS, SEEN
from tests.support.sites import BASE_URL, TODAY, succeeded


def notes(visitor, cell):
    found = re.search(r"notes ([\d ]+)", visitor.cell(*cell).get_attribute("aria-label"))
    return set(map(int, found[1].split())) if found else set()


@pytest.mark.every_game
def test_automatic_candidates_follow_the_board_and_leave_ones_own_notes_alone(visitor):
    board = visitor.play(f"{TODAY}/sudoku/")
    givens, blanks = board.clues["givens"], {cell: n for _, cell, n in playing.steps(board)}
    fits = {cell: NUMBERS - {givens[r][c] for r, c in SEEN[cell]} for cell in blanks}
    one, other = next(
        (a, b) for a in blanks for b in blanks if b in SEEN[a] and blanks[a] in fits[b]
    )
    number, spare = blanks[one], blanks[other]

    visitor.drag(other)
    for name in ("Notes", str(number), str(spare), "Auto"):
        visitor.press_button(name)
    assert {cell: notes(visitor, cell) for cell in blanks} == fits
    visitor.press_button(str(spare))
    visitor.press_button("Notes")
    playing.by_pointer(visitor, [("digit", one, number)])
    visitor.play(f"{TODAY}/sudoku/")
    assert notes(visitor, other) == fits[other] - {number, spare}

    visitor.press_button("Auto")
    assert [notes(visitor, cell) for cell in blanks if notes(visitor, cell)] == [{spare}]


@pytest.mark.every_game
@pytest.mark.parametrize(("game", "areas"), [("sudoku", None), ("ripple", "rooms")])
def test_the_cursor_starts_where_the_pad_works_and_shades_its_lines_and_area(visitor, game, areas):
    board = visitor.play(f"{TODAY}/{game}/")
    everywhere = [(row, col) for row in range(board.rows) for col in range(board.cols)]
    empty = [(row, col) for row, col in everywhere if not board.clues["givens"][row][col]]
    assert visitor.cursor() == empty[0]

    def area(row, col):
        return board.clues[areas][row][col] if areas else (row // 3, col // 3)

    row, col = empty[len(empty) // 2]
    visitor.drag((row, col))
    shaded = visitor.page.get_by_role("gridcell").evaluate_all(
        "all => all.map((cell) => getComputedStyle(cell).backgroundColor !== 'rgba(0, 0, 0, 0)')"
    )
    assert shaded == [r == row or c == col or area(r, c) == area(row, col) for r, c in everywhere]

    # A board that is opened again has its first gap somewhere else.
    playing.by_pointer(visitor, [("digit", empty[0], 1)])
    visitor.play(f"{TODAY}/{game}/")
    assert visitor.cursor() == empty[1]


@pytest.mark.every_game
def test_the_pencil_and_auto_outlast_undo_restart_a_hint_and_a_reload(visitor):
    def expect_both_on():
        for name in ("Notes", "Auto"):
            expect(visitor.button(name)).to_have_attribute("aria-pressed", "true")

    board = visitor.play(f"{TODAY}/sudoku/")
    first, (_, cell, number), *_ = playing.steps(board)
    playing.by_pointer(visitor, [first])
    for name in ("Notes", "Auto", "Undo"):
        visitor.press_button(name)
    expect(visitor.button("Undo")).to_be_disabled()
    expect_both_on()
    playing.by_pointer(visitor, [("digit", cell, number)])
    assert number not in notes(visitor, cell)
    visitor.page.keyboard.press("h")
    expect(visitor.message).to_contain_text(
        f"Ruling out {number} in the outlined cell is a mistake"
    )
    visitor.page.keyboard.press("h")
    expect(visitor.cell(*cell)).to_have_accessible_name(re.compile(f"notes [0-9 ]*{number}"))
    expect_both_on()
    visitor.button("Restart").press("Enter")
    expect_both_on()
    visitor.play(f"{TODAY}/sudoku/")
    expect_both_on()


def test_a_site_of_sudoku_alone_builds_checks_publishes_and_plays_offline(visit, serve, tmp_path):
    (tmp_path / "dayboard.toml").write_text(f'base_url = "{BASE_URL}"\ngames = ["sudoku"]')
    for command in (
        ("build", "--from", TODAY, "--to", TODAY),
        ("publish", "site", "live"),
        ("check", "live"),
    ):
        assert "Warning" not in succeeded(*command, "--today", TODAY, cwd=tmp_path).stderr
    host = serve(tmp_path / "live")
    visitor = visit(host.url, offline_app=True, phone=False)
    visitor.open().wait_for_function("() => navigator.serviceWorker.controller")
    host.stop()

    board = visitor.play("2026-10-12/sudoku/")
    assert board.id == Schedule().board(date(2026, 10, 12), "sudoku").id
    visitor.page.keyboard.press("h")
    expect(visitor.message).to_contain_text(re.compile("single|Full house"))
    visitor.cell(0, 0).click()
    playing.solve(visitor, board)
