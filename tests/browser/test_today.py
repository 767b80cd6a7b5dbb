"""Addresses that never change, and open today's boards."""

from datetime import date

import pytest
from playwright.sync_api import expect

from builder.schedule import Schedule
from tests.support.browser import playing
from tests.support.sites import TODAY


def test_todays_board_counts_as_the_daily_and_needs_no_engine(visitor, host):
    board = visitor.play("today/zip/")
    assert board.id == Schedule().board(date.fromisoformat(TODAY), "zip").id
    playing.solve(visitor, board)
    assert visitor.page.url.endswith("/today/zip/")
    assert not [path for path in host.requests if "worker" in path]
    expect(visitor.open("today/").locator(".tile.solved")).to_have_count(1)
    visitor.open()
    expect(visitor.figure("streak")).to_have_text("1")


@pytest.mark.parametrize("path", ["today/zip/", "embed/zip/"])
def test_yesterdays_game_is_in_hand_only_just_after_midnight_and_leads_to_todays(visit, path):
    visitor = visit(now=f"{TODAY}T23:55:00Z")
    visitor.drag(*visitor.play(path).solution["path"][:3])
    visitor.set_clock("2026-10-15T00:30:00Z")
    visitor.begin(path)
    assert visitor.board()["date"] == TODAY
    visitor.page.get_by_role("link", name="Play today’s").tap()
    expect(visitor.page.locator(".facts")).to_contain_text("15 October")

    visitor.set_clock("2026-10-15T08:00:00Z")
    visitor.begin(f"{TODAY}/zip/")
    visitor.begin(path)
    assert visitor.board()["date"] == "2026-10-15"


def test_an_old_board_begun_last_night_does_not_hold_back_todays(visit):
    visitor = visit(now=f"{TODAY}T23:55:00Z")
    visitor.drag(*visitor.play("2026-10-13/zip/").solution["path"][:3])
    visitor.set_clock("2026-10-15T00:02:00Z")
    visitor.begin("today/zip/")
    assert visitor.board()["date"] == "2026-10-15"
