"""Classic QUARC, by thumb."""

from playwright.sync_api import expect

from tests.support.browser import playing
from tests.support.browser.errands import installed
from tests.support.sites import TODAY

CLASSIC = "play/?game=quarc&mode=classic"


def saved(visitor, name):
    return visitor.stored("mode").get(f"quarc:classic:{name}")


def test_pieces_fall_by_the_clock_and_a_paused_game_waits_and_resumes(visit):
    visitor = visit(viewport={"width": 360, "height": 640})
    page = visitor.open(CLASSIC)
    visitor.press_button("Start")
    for part in (".stage", ".tools", ".controls .message"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    visitor.context.clock.run_for(15_000)
    assert len(saved(visitor, "game")["moves"]) == 1

    well = page.locator(".well").bounding_box()
    x, y, cell = well["x"] + well["width"] / 2, well["y"] + 100, well["width"] / 10
    visitor.gesture([(x, y), (x + 3 * cell, y)])
    visitor.gesture([(x, y)])
    visitor.gesture([(x, y), (x, y + 5 * cell)])
    visitor.press_button("Pause")
    paused = saved(visitor, "game")
    assert (paused["moves"][1:], paused["score"]) == ("x", 20)  # At 8, turned once.

    visitor.context.clock.fast_forward("10:00")
    visitor.open(CLASSIC)
    expect(page.locator(".cover")).to_contain_text("Paused20 points")
    visitor.press_button("Resume")
    visitor.set_hidden(True)
    assert saved(visitor, "game")["moves"] == paused["moves"]
    assert (saved(visitor, "game")["elapsed"] < 60_000, saved(visitor, "game")["x"]) == (True, 8)


def test_a_dialog_pauses_the_game_and_keeps_its_own_keys(visitor):
    page = visitor.open(CLASSIC)
    visitor.press_button("Start")
    visitor.press_button("Settings")
    expect(page.get_by_role("dialog")).to_be_visible()
    expect(page.locator(".player")).to_have_attribute("data-state", "paused")
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".player")).to_have_attribute("data-state", "paused")
    page.keyboard.press("p")
    expect(page.locator(".player")).to_have_attribute("data-state", "playing")


def test_topping_out_keeps_a_best_and_no_result_offline_too(visit, host):
    visitor = installed(visit, host, "")
    host.stop()
    visitor.open().get_by_role("link", name="Classic QUARC").click()
    visitor.press_button("Start")
    visitor.context.clock.pause_at(visitor.page.evaluate("Date.now()") / 1000 + 60)
    visitor.context.clock.run_for(1000)
    while visitor.button("Drop").is_enabled():
        visitor.page.keyboard.press("Space")
    for key in ("Space", "Enter"):
        visitor.page.keyboard.press(key)
    expect(visitor.page.locator(".cover")).to_contain_text("A new best!")
    best = saved(visitor, "best")["score"]
    assert (best > 0, saved(visitor, "game"), visitor.stored("result")) == (True, None, {})
    visitor.context.clock.run_for(1000)
    visitor.press_button("Play again")
    expect(visitor.page.locator(".facts")).to_have_text(f"Best: {best}")
    expect(visitor.page.get_by_label("Score")).to_have_text("0")


def test_the_daily_leads_to_it_and_an_unknown_mode_is_refused(visit):
    visitor = visit(phone=False)
    playing.solve(visitor, visitor.play(f"{TODAY}/quarc/"))
    expect(visitor.page.get_by_role("link", name="Classic QUARC")).to_have_attribute(
        "href", visitor.url + CLASSIC
    )
    expect(visitor.open("play/?game=zip&mode=classic").locator(".problem")).to_contain_text(
        "no such way"
    )


def drop_and_pause(visitor, button):
    visitor.press_button(button)
    visitor.context.clock.run_for(500)
    # After a click on the margin too, the keys are the game's.
    visitor.page.mouse.click(5, 400)
    for key in ("Space", "p"):
        visitor.page.keyboard.press(key)
    expect(visitor.button("Resume")).to_be_visible()
    return saved(visitor, "game")


def test_an_older_tab_takes_up_the_newer_game_and_new_game_can_be_undone(visit):
    visitor = visit(phone=False)
    older = visitor.open(CLASSIC)
    drop_and_pause(visitor, "Start")
    visitor.new_tab()
    newer = visitor.open(CLASSIC)
    moves = drop_and_pause(visitor, "Resume")["moves"]
    expect(older.locator(".cover")).to_have_text(newer.locator(".cover").text_content())
    visitor.page = older
    paused = drop_and_pause(visitor, "Resume")
    assert (len(moves), paused["moves"][:-1]) == (2, moves)

    visitor.press_button("New game")
    expect(older.get_by_label("Score")).to_have_text("0")
    visitor.open(CLASSIC)
    visitor.press_button("Undo")
    expect(visitor.button("Resume")).to_be_visible()
    assert saved(visitor, "game") == paused
