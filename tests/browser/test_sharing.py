"""The shared result, and links as they come back in."""

import re
from datetime import date

from playwright.sync_api import expect

from builder.core.seeds import base36
from builder.links import board_from_link
from builder.schedule import Schedule
from tests.support.browser import playing
from tests.support.browser.errands import press_share
from tests.support.sites import TODAY

SHARES = "navigator.share = async ({ text }) => { window.sent = text; }"
COPIES = "navigator.clipboard.writeText = async (text) => { window.sent = text; }"
CANCELS = 'navigator.share = async () => { throw new DOMException("no", "AbortError"); }'
PLAIN_HTTP = 'Object.defineProperty(navigator, "clipboard", { value: undefined })'


def share_with(visitor, *abilities):
    visitor.page.evaluate(
        f"() => {{ window.sent = navigator.share = undefined; {';'.join(abilities)} }}"
    )
    press_share(visitor)
    return visitor.page.evaluate("window.sent")


def test_a_link_gives_the_same_board_days_later_across_the_world(visit):
    sender = visit(timezone_id="Pacific/Pago_Pago")
    board = sender.play(f"{TODAY}/zip/")
    sender.context.clock.fast_forward("02:00")
    playing.solve(sender, board)

    heading, outcome, link = share_with(sender, SHARES).split("\n")
    assert heading == "⚡ Zip No. 287 · Hard"
    assert re.fullmatch(r"✅ Solved in 2:\d\d · No hints", outcome)
    assert re.fullmatch(
        rf"{sender.url}{TODAY}/zip/\?s={base36(board.seed)}&v=1&t=1\d\d&h=0&l=h", link
    )

    friend = visit(timezone_id="Pacific/Kiritimati", now="2026-11-20T23:00:00Z")
    assert friend.play(link) == board
    expect(friend.page.locator(".rival")).to_contain_text("Time to beat: 2:")
    playing.solve(friend, board)
    expect(friend.page.locator(".finish")).to_contain_text("You beat 2:")


def test_sharing_falls_back_to_the_clipboard_and_then_to_text(visitor):
    playing.solve(visitor, visitor.play(f"{TODAY}/zip/"))
    assert share_with(visitor, CANCELS, COPIES) is None
    expect(visitor.message).to_be_empty()
    copied = share_with(visitor, COPIES)
    expect(visitor.message).to_have_text("Copied to the clipboard.")
    share_with(visitor, PLAIN_HTTP)
    expect(visitor.page.get_by_role("dialog").get_by_role("textbox")).to_have_value(copied)


def test_another_like_this_is_shareable_practice(visit):
    visitor = visit()
    daily = visitor.play(f"{TODAY}/patches/")
    playing.solve(visitor, daily)
    another = visitor.play(visitor.page.get_by_text("Another like this").get_attribute("href"))
    assert (another.level, another.id != daily.id) == (daily.level, True)
    playing.solve(visitor, another)
    assert visitor.stored("result")[another.id]["mode"] == "practice"

    link = share_with(visitor, SHARES).split("\n")[-1]
    assert f"/play/?game=patches&level={daily.level}&s=" in link
    assert visit(now="2031-01-01T00:00:00Z").play(link) == another
    assert board_from_link(link, Schedule()) == another


def test_a_seed_that_differs_from_the_page_wins_and_is_practice(visitor):
    board = visitor.play(f"{TODAY}/patches/?s=abc&v=1")
    assert (board.seed, visitor.board()["id"]) == (int("abc", 36), board.id)
    assert board.level == Schedule().recipe(date.fromisoformat(TODAY), "patches").level
    playing.solve(visitor, board)
    assert visitor.stored("result")[board.id]["mode"] == "practice"


BAD_LINKS = {
    f"{TODAY}/zip/?s=<b>x</b>": "seed is damaged",
    f"{TODAY}/zip/?s=zzzzzzz": "seed is damaged",
    f"{TODAY}/zip/?v=9": "version of the game that this site does not have",
    "play/?game=zip&s=1&v=9": "version of the game that this site does not have",
    "play/?game=zip&s=1&v=0": "has since been replaced",
    "play/?game=<b>x</b>": "not a game here",
    "play/?game=constructor&s=1": "not a game here",
    "play/?game=zip&date=2027-02-30": "not in the calendar",
    "play/?game=zip&level=<b>": "level is not one of",
    "1969-12-31/zip/": "not in the calendar",
}


def test_a_bad_link_gets_a_friendly_message_and_no_board(visitor):
    for link, told in BAD_LINKS.items():
        page = visitor.open(link)
        expect(page.locator(".problem"), link).to_contain_text(told)
        assert page.locator("main b, [data-board-id], #board").count() == 0, link


def test_a_damaged_time_to_beat_does_not_spoil_the_board(visitor):
    visitor.play(f"{TODAY}/zip/?t=<b>")
    expect(visitor.page.locator(".player")).not_to_contain_text("beat")
