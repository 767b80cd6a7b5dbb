"""Midnight, time zones, locks and streaks."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from builder.language import ENGLISH
from builder.schedule import Schedule
from tests.support.browser import playing
from tests.support.once import once_per_run
from tests.support.sites import TODAY

TOMORROW = "2026-10-15"
MOMENTS = [
    *("2026-10-13T23:59:00Z", "2026-10-14T00:00:30Z"),
    *("2026-03-08T07:30:00Z", "2026-11-01T05:30:00Z", "2026-10-25T00:30:00Z"),  # Clocks change.
    *("2028-02-29T23:58:00Z", "2026-12-31T23:58:00Z", "2027-01-01T00:01:00Z"),
    "2025-12-31T23:58:00Z",
]


@once_per_run
def featured_board(day):
    return Schedule().board(day, Schedule().featured(day))


@pytest.mark.parametrize("zone", ["Pacific/Pago_Pago", "America/New_York", "Pacific/Kiritimati"])
def test_the_browser_and_python_agree_on_today(visit, zone):
    visitor = visit(timezone_id=zone)
    for moment in MOMENTS:
        day = datetime.fromisoformat(moment).astimezone(UTC).date()
        visitor.set_clock(moment)
        page = visitor.open()
        assert page.locator("h1").text_content() == ENGLISH.day_title(day)
        assert page.locator(".eyebrow").text_content().partition(" · ")[2] == ENGLISH.number_title(
            day
        )
        page.locator(".tile a").first.click()
        expected = featured_board(day)
        expect(page.locator("[data-board-id]")).to_have_attribute("data-board-id", expected.id)
        assert visitor.board() == expected.to_json()


def test_the_home_page_counts_down_and_gives_the_local_hour(visit):
    visitor = visit(now=f"{TODAY}T21:29:01Z", timezone_id="Asia/Kolkata", locale="en-GB")
    visitor.open()
    expect(visitor.figure("countdown")).to_have_text(re.compile(r"02:30:\d\d"))
    expect(visitor.figure("next-at")).to_have_text(re.compile(r"Next boards at 0?5:30"))


def test_a_home_page_left_open_moves_on_without_a_reload(visitor):
    page = visitor.open()
    visitor.set_hidden(True)
    visitor.set_clock(f"{TOMORROW}T08:00:00Z")
    visitor.set_hidden(False)
    expect(page.locator("h1")).to_have_text("15 October 2026")
    expect(page.locator(".tile a").first).to_have_attribute("href", re.compile("10-15/trace/$"))


def test_a_solve_after_midnight_belongs_to_the_board_that_was_begun(visit):
    visitor = visit(now=f"{TODAY}T23:55:00Z")
    board = visitor.play(f"{TODAY}/patches/")
    visitor.set_hidden(True)
    visitor.context.clock.fast_forward("06:00")
    visitor.set_hidden(False)

    offer = visitor.page.get_by_role("link", name="Play today’s")
    expect(offer).to_have_attribute("href", re.compile(f"{TOMORROW}/patches/$"))
    assert visitor.board()["id"] == board.id
    playing.solve(visitor, board)
    assert [(r["date"], r["begun"]) for r in visitor.stored("result").values()] == [(TODAY, TODAY)]

    page = visitor.open()
    expect(page.locator("h1")).to_have_text("15 October 2026")
    expect(visitor.figure("streak")).to_have_text("1")
    assert page.locator(".tile.solved").count() == 0


def test_results_show_on_the_home_page_and_calendar(visitor):
    playing.solve(visitor, visitor.play("2026-10-13/zip/"))
    page = visitor.open()
    expect(visitor.figure("streak")).to_have_text("0")  # Yesterday's board, but begun today.

    playing.solve(visitor, visitor.play(f"{TODAY}/zip/"))
    visitor.open()
    expect(visitor.figure("streak")).to_have_text("1")
    expect(page.locator(".tile.solved")).to_have_text(re.compile(r"Zip.*Solved in 0:\d\d", re.S))
    expect(page.locator('.record [data-game="zip"] td').first).to_have_text("2")
    visitor.open("2026-10/")
    expect(page.get_by_role("img", name="solved")).to_have_count(2)


def test_a_day_is_locked_until_its_midnight_and_then_opens_itself(visit):
    visitor = visit(now=f"{TODAY}T23:50:00Z")
    page = visitor.open("2026-10/")
    expect(page.locator(".calendar a:visible")).to_have_count(14)
    visitor.open(f"{TOMORROW}/")
    expect(page.locator(".lock")).to_be_visible()
    expect(page.locator(".lineup")).to_be_hidden()

    visitor.open(f"{TOMORROW}/queens/")
    visitor.expect_state("locked")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"00:0\d:\d\d"))
    assert page.locator(".stage svg").count() == 0
    visitor.context.clock.fast_forward("10:00")
    visitor.expect_state("playing")


def test_a_preview_lifts_the_lock_and_records_nothing(visitor):
    playing.solve(visitor, visitor.play(f"{TOMORROW}/zip/?preview"))
    assert (visitor.stored("result"), visitor.stored("progress")) == ({}, {})
    page = visitor.open("2026-10/?preview")
    expect(page.locator(".calendar a:visible")).to_have_count(15)
    expect(page.locator(".calendar a").last).to_have_attribute("href", re.compile(r"\?preview$"))
