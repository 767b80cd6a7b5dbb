"""The finish panel: the streak, the player's record, the day and the next step."""

import re
from datetime import date, timedelta

from playwright.sync_api import expect

from builder.schedule import Schedule
from tests.support.browser import playing
from tests.support.browser.errands import paste, shared_text
from tests.support.browser.history import add_results, result_on, with_results
from tests.support.sites import TODAY

DAY = date.fromisoformat(TODAY)
LINEUP = Schedule().lineup(DAY)


def earlier_days_at(level):
    days = (DAY - timedelta(back) for back in range(10, 30))
    return [str(day) for day in days if Schedule().recipe(day, "zip").level == level]


def test_the_card_follows_the_player_from_a_first_solve_to_the_days_last(visit):
    visitor = visit()
    board, page = visitor.play(f"{TODAY}/zip/"), visitor.page
    visitor.context.clock.fast_forward("01:00")
    playing.solve(visitor, board)
    streak, record, step = map(page.locator, ("[data-streak]", ".own-record", ".next-step"))
    expect(streak).to_have_attribute("data-streak", "1")
    expect(record).to_contain_text("Your first at this level")
    expect(page.locator(".day-progress")).to_contain_text(f"1 of {len(LINEUP)} solved")
    expect(page.get_by_role("textbox")).to_have_count(0)

    hard = earlier_days_at("hard")
    add_results(page, [result_on(earlier_days_at("easy")[0], "zip", seconds=5)])
    add_results(page, [result_on(hard[0], "zip", seconds=600)])
    expect(record).to_contain_text("Your best at this level Next best 10:00")
    add_results(page, [result_on(hard[1], "zip", seconds=20)])
    expect(record).to_have_text(re.compile(r"[34]:\d\d faster than usual Best 0:20 · Typical 5:10"))
    add_results(page, [result_on(hard[2], "zip", seconds=30)])
    expect(record).to_contain_text("4 wins at this level")

    first, second, *rest = (game for game in LINEUP if game != "zip")
    add_results(page, [result_on(day, first) for day in ("2026-10-12", "2026-10-13", TODAY)])
    expect(streak).to_have_attribute("data-streak", "3")
    expect(page.locator(".week-dots .kept")).to_have_text(["M", "T", "W"])
    expect(step.get_by_role("link")).to_have_attribute("href", f"{visitor.url}{TODAY}/{second}/")
    text = shared_text(visitor, "Zoë")
    assert text.split("\n")[2:4] == ["🔥 3-day streak", "🟩🟩⬜⬜⬜⬜⬜⬜ 2 of 8 solved"]

    add_results(page, [result_on(TODAY, game) for game in (second, *rest)])
    expect(step).to_have_text(re.compile(r"Next boards 11:5\d:\d\d"))
    visitor.set_clock("2026-10-15T00:00:01Z")
    expect(step).to_have_text("Play today’s")

    friend = visit()
    friend.open(f"{TODAY}/")
    old = (
        f"Zip No. 287 · 14 October 2026 · Hard\nSolved in 1:10\n{friend.url}{TODAY}/zip/?t=70&n=Al"
    )
    assert paste(friend, f"[08:01] Zoë: {text}\n[08:02] Al: {old}") == "Added 2 results."


def test_an_old_board_leads_to_today_and_practice_to_more_of_its_level(visitor):
    page = with_results(visitor, [result_on(earlier_days_at("easy")[0], "zip", seconds=600)])
    playing.solve(visitor, visitor.play("2026-01-05/zip/"))
    link = page.locator(".next-step a")
    expect(link).to_have_attribute("href", f"{visitor.url}{TODAY}/zip/")
    expect(page.locator("[data-streak]")).to_have_count(0)
    bars = []
    for seed in (5, 6):
        playing.solve(visitor, visitor.play(f"play/?game=zip&level=easy&s={seed}"))
        expect(link).to_have_text("Another like this")
        expect(page.locator(".own-record")).to_contain_text("Typical")
        bars.append(page.locator(".bars i:has(~ .this)").count())
    assert bars[1] == bars[0] + 1


def test_cancelling_the_first_share_sends_nothing_and_it_asks_again(visit):
    visitor = visit(phone=False)
    playing.solve(visitor, visitor.play(f"{TODAY}/zip/"))
    visitor.button("Share").press("Enter")
    expect(visitor.page.get_by_label("Nickname for")).to_be_focused()
    visitor.page.keyboard.press("Escape")
    expect(visitor.button("Share")).to_be_focused()
    assert "n=Ann" in shared_text(visitor, "Ann")
    assert "n=Ann" in shared_text(visitor, "never asked")


def test_with_reduced_motion_nothing_moves(visit):
    visitor = visit(reduced_motion="reduce")
    board = visitor.play(f"{TODAY}/zip/")
    visitor.page.evaluate("() => { Element.prototype.animate = () => (window.moved = true); }")
    playing.solve(visitor, board)
    visitor.button("Share").tap(trial=True)
    assert visitor.page.evaluate("[window.moved, document.getAnimations().length]") == [None, 0]
