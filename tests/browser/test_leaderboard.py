"""A group chat that trades links."""

import json
import re
from datetime import date

from playwright.sync_api import expect

from builder.core.seeds import base36
from builder.links import board_from_link
from builder.schedule import Schedule
from tests.support.browser import playing
from tests.support.browser.errands import (
    centre,
    hold_the_clock,
    import_file,
    paste,
    result,
    shared_text,
)
from tests.support.browser.scripted_keys import ScriptedKeys
from tests.support.browser.visitor import MOVING
from tests.support.folders import SAMPLES
from tests.support.games.registered import referee
from tests.support.node import run_js
from tests.support.sites import BASE_URL, TODAY


def shared_link(visitor, nickname=""):
    return shared_text(visitor, nickname).split("\n")[-1]


def table(visitor, caption):
    rows = visitor.page.get_by_role("table", name=caption).locator("tbody tr")
    rows.first.wait_for()
    return rows.evaluate_all(
        "rows => rows.map((row) => row.innerText.trim().split(/\\s+/).join(' '))"
    )


def test_a_quarc_link_is_proved_ranked_by_pieces_and_watched_after_finishing(visit):
    sam, friend = visit(phone=False), visit(phone=False, **MOVING)
    board = sam.play(f"{TODAY}/quarc/")
    sam.context.clock.fast_forward("05:00")
    playing.solve(sam, board)
    link, pieces = shared_link(sam, "Sam"), len(playing.steps(board))
    assert (f"&n=Sam&h=0&p={pieces}&m=" in link, len(link.partition("?")[2]) < 130) == (True, True)
    assert board_from_link(link, Schedule()).id == board.id
    sam.press_button("Your nickname")
    sam.page.get_by_role("dialog").get_by_role("textbox").fill("Samuel")
    sam.page.keyboard.press("Enter")
    assert "n=Samuel" in shared_link(sam)
    sam.play(link)
    assert sam.page.locator(".rival").count() == 0
    expect(sam.page.get_by_role("button", name="Paste links")).to_be_visible()
    assert (sam.page.get_by_label("Nickname for").count(), sam.stored("friend")) == (0, {})

    # The moves outrank the claim beside them, and without them a claim is marked.
    for forged in (
        link.replace("Sam", "Liar").replace(f"p={pieces}", "p=1"),
        link.replace("Sam", "Cut")[:-9],
    ):
        friend.play(forged)
        friend.page.wait_for_function(
            "(name) => JSON.stringify(localStorage).includes(name)",
            arg=re.search("n=(\\w+)", forged)[1],
        )
    friend.play(link)
    expect(friend.page.locator(".rival")).to_contain_text(f"To beat: {pieces} pieces, 5:")
    assert friend.page.get_by_role("button", name="Watch").count() == 0
    playing.solve(friend, board)
    rows = table(friend, "This board")
    assert [row.split()[1:3] for row in rows] == [
        [name, str(pieces)] for name in ("You", "Liar", "Sam", "Cut")
    ]
    assert ["unproved" in row for row in rows] == [False, False, False, True]
    expect(friend.page.locator(".leaderboard")).to_contain_text(
        "Times and hints are taken on trust"
    )

    friend.press_button("Watch Sam")
    friend.context.clock.run_for(60_000)
    expect(friend.page.get_by_role("dialog")).to_contain_text(f"Move {pieces} of {pieces}")


def test_verdicts_tiles_and_statistics_follow_the_games_ranking(visit):
    visitor = visit(phone=False)
    board = visitor.play(f"{TODAY}/quarc/?t=9000&p=30&n=Neat")
    playing.solve(visitor, board)
    pieces = len(playing.steps(board))
    expect(visitor.page.locator(".finish")).to_contain_text(
        "claims 30 pieces, 2:30:00, but has no moves"
    )
    visitor.play(f"{TODAY}/quarc/?t=9000")
    expect(visitor.page.locator(".finish")).to_contain_text("but not its pieces")

    board = visitor.play(f"{TODAY}/zip/?t=1&h=12")
    visitor.context.clock.fast_forward("02:00")
    playing.solve(visitor, board)
    expect(visitor.page.locator(".finish")).to_contain_text("You beat your friend by 12 hints")

    page = visitor.open()
    expect(page.locator(".game-quarc .tile-badge")).to_contain_text(f"{pieces} pieces")
    import_file(visitor, [result("2026-10-12", seconds=5, hints=4)])
    expect(page.locator('.record [data-game="zip"] td').nth(1)).to_have_text(
        re.compile(r"^2:\d\d$")
    )


def test_a_pasted_chat_fills_the_days_tables_and_the_week_and_travels_with_results(visit):
    visitor, new_phone = visit(), visit()
    seed = base36(Schedule().seed_on(date.fromisoformat(TODAY), "zip"))
    chat = f"""
        [09:01] Ann: Zip No. 287 ({BASE_URL}{TODAY}/zip/?s={seed}&v=1&t=80&n=Ann&h=0).
        [09:02] Bo: {visitor.url}{TODAY}/zip/?t=20&amp;n=%3Cb%3EBo&amp;h=3, ha!
        {visitor.url}2026-10-12/tally/?t=50&n=Ann {visitor.url}2026-10-12/tally/?t=70&n=%3Cb%3EBo
        Last week: {visitor.url}2026-10-11/zip/?t=5&n=Old
        Practice: {visitor.url}{TODAY}/zip/?s=abc&t=1&n=Cy
        Not ours, not yet, damaged: https://other.example/{TODAY}/zip/?t=1&n=X
        {visitor.url}2026-10-15/zip/?t=1&n=X {visitor.url}{TODAY}/zip/?s=%%&t=1&n=X
        {visitor.url}{TODAY}/zip/?v=9&t=1&n=X
    """
    page = visitor.open(f"{TODAY}/")
    assert [paste(visitor, text) for text in (chat, chat, "hello")] == [
        "Added 6 results.",
        "The tables already have those results.",
        "There are no results from this site in that text.",
    ]
    assert table(visitor, "Zip") == ["1 Ann 1:20", "2 <b>Bo 3 hints, 0:20"]
    assert table(visitor, "The week from 12 October") == ["Ann 2 2", "<b>Bo 0 2"]
    assert page.locator(".leaderboard b").count() == 0

    visitor.open()
    with page.expect_download() as download:
        visitor.press_button("Export results")
    exported = download.value.path().read_bytes()
    new_phone.open()
    damaged = json.loads(exported)
    damaged["friends"][0]["name"] = "x" * 99
    assert "nothing was imported" in import_file(new_phone, json.dumps(damaged).encode())
    assert import_file(new_phone, exported) == "Added 6 results to friends’ tables."
    assert new_phone.stored("friend") == visitor.stored("friend")
    assert table(new_phone, "Zip") == table(visitor, "Zip")

    visitor.set_clock("2026-10-15T08:00:00Z")
    expect(visitor.open().get_by_role("table", name="Zip")).to_have_count(0)


def test_a_removed_friend_leaves_every_table_and_stays_gone_unless_undone(visitor):
    playing.solve(visitor, visitor.play(f"{TODAY}/zip/?t=80&n=Ann"))
    paste(visitor, f"{visitor.url}2026-10-13/zip/?t=50&n=Ann")
    for _ in range(2):
        assert len(visitor.stored("friend")) == 2
        visitor.press_button("Remove Ann")
        assert visitor.stored("friend") == {}
        visitor.press_button("Undo")
    visitor.press_button("Remove Ann")
    visitor.play(visitor.page.url)
    expect(visitor.page.locator(".leaderboard")).to_contain_text("Trade Share links")


def test_a_removed_result_stays_gone_when_another_tab_opens_a_new_link_of_that_friend(visitor):
    playing.solve(visitor, visitor.play(f"{TODAY}/zip/?t=80&n=Ann"))
    first_tab = visitor.page
    visitor.press_button("Remove Ann")
    visitor.new_tab()
    visitor.begin("2026-10-13/zip/?t=50&n=Ann")
    expect(first_tab.get_by_role("table", name="The week from")).to_contain_text("Ann")
    assert (first_tab.url, first_tab.locator(".rival").count()) == (f"{visitor.url}{TODAY}/zip/", 0)


def test_tables_are_capped_and_a_hostile_link_still_opens_its_board(visitor):
    visitor.open(f"{TODAY}/")
    flood = " ".join(f"{visitor.url}{TODAY}/zip/?t=9&n=Bot{n}" for n in range(60))
    assert paste(visitor, flood).startswith("Added 50 results. A table holds 50")
    name = "%3Cimg%20src%3Dx%3E" + "W" * 3000
    visitor.play(f"{TODAY}/quarc/?t=5&h=x&p=-3&n={name}&m={'Z' * 1999}")
    expect(visitor.page.locator(".rival bdi")).to_have_text("<img src=x>" + "W" * 13)
    assert visitor.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_neater_game_beats_a_quicker_one_and_share_keeps_a_saved_nickname(visit):
    neat, quick = visit(phone=False), visit(phone=False)
    board = neat.play(f"{TODAY}/quarc/")
    neat.context.clock.fast_forward("05:00")
    playing.solve(neat, board)
    neat.press_button("Your nickname")
    neat.page.get_by_role("dialog").get_by_role("textbox").fill("Neat")
    neat.press_button("Save")
    expect(neat.page.locator(".told")).to_contain_text("Neat")
    quick.play(shared_link(neat))
    clumsy = """const bot = await import("./tests/support/games/quarc/bot.js");
        return bot.playOut(data, bot.clumsyPlayer(1, 30)).moves;"""
    moves = run_js(clumsy, board.to_json())
    referee("quarc").by_keys(keys := ScriptedKeys(quick), moves)
    keys.expect_state("solved")
    extra = len(moves) - len(playing.steps(board))
    expect(quick.page.locator(".finish")).to_contain_text(f"{extra} pieces behind Neat")


def test_a_friends_link_joins_a_finished_boards_table_every_time(visitor):
    playing.solve(visitor, visitor.play(f"{TODAY}/zip/"))
    for count in range(1, 11):
        page = visitor.open(f"{TODAY}/zip/?t={900 + count}&n=Friend{count}")
        expect(page.get_by_role("button", name="Remove Friend")).to_have_count(count)


def test_a_double_tap_removes_one_friend_and_undo_goes_back_through_every_removal(visitor):
    visitor.open(f"{TODAY}/")
    chat = " ".join(f"{visitor.url}{TODAY}/zip/?t=8{n}&n={name}" for n, name in enumerate("ABC"))
    paste(visitor, chat)
    visitor.button("Remove A").tap(trial=True)
    hold_the_clock(visitor)
    spot = centre(visitor.button("Remove A"))
    for _ in range(2):
        visitor.gesture([spot])
        expect(visitor.button("Remove A")).to_have_count(0)
    assert table(visitor, "Zip") == ["1 B 1:21", "2 C 1:22"]

    visitor.context.clock.resume()
    visitor.press_button("Remove B")
    for rows in (2, 3):
        visitor.press_button("Undo")
        assert len(table(visitor, "Zip")) == rows
    visitor.press_button("Remove A")
    assert paste(visitor, chat).startswith("Added 0 results. Friends that you removed were left")
    visitor.begin(chat.split()[0])
    expect(visitor.page.locator(".rival")).to_contain_text("1:20 · A")


def test_the_first_share_moves_no_button(visitor):
    playing.win(visitor, visitor.play(f"{TODAY}/zip/"))
    visitor.button("Share").tap(trial=True)
    before = [centre(visitor.button(name)) for name in ("Share", "Play again")]
    hold_the_clock(visitor)
    for _ in range(2):
        visitor.gesture(before[:1])
    expect(visitor.page.get_by_role("dialog", name="Share your result")).to_be_visible()
    visitor.page.evaluate("() => { navigator.share = async () => {}; }")
    visitor.page.get_by_label("Nickname for").press("Enter")
    assert [centre(visitor.button(name)) for name in ("Share", "Play again")] == before


def test_an_imported_win_has_its_moves_and_play_again_keeps_the_table_verdict_and_watch(visitor):
    link = (SAMPLES / "share-link-2.txt").read_text(encoding="utf-8").strip()
    visitor.open()
    import_file(visitor, (SAMPLES / "results-2.json").read_bytes())
    page = visitor.open(link.removeprefix(BASE_URL))
    visitor.expect_state("solved")
    expect(visitor.message).to_be_empty()
    visitor.press_button("Play again")
    for _ in range(2):
        visitor.expect_state("playing")
        expect(page.locator(".standing")).to_contain_text("You beat Rival by 5:00")
        expect(visitor.button("Watch Rival")).to_be_visible()
        assert page.locator(".stage").bounding_box()["height"] > 400
        assert table(visitor, "This board") == ["1 You 42 pieces, 0:02", "2 Rival 42 pieces, 5:02"]
        page.reload()
