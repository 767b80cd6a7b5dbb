"""Storage that fails, tabs that race, and results that move between phones."""

import json
import re
import shutil
from datetime import date

import pytest
from playwright.sync_api import expect

from builder.schedule import Schedule
from tests.support.browser import playing
from tests.support.browser.errands import import_file, paste, result
from tests.support.folders import SAMPLES
from tests.support.sites import BASE_URL, TODAY, succeeded


def test_results_move_to_a_new_phone_and_importing_twice_changes_nothing(visit):
    old, new = visit(), visit()
    playing.solve(old, old.play(f"{TODAY}/zip/"))
    old.open()
    earlier = [
        result("2026-10-13", format=7, medal="gold"),
        result("2026-10-12"),
        result("2026-10-10"),
    ]
    import_file(old, earlier)
    with old.page.expect_download() as download:
        old.press_button("Export results")
    exported = download.value.path().read_bytes()

    new.open()
    assert import_file(new, b"\xef\xbb\xbf" + exported) == "Imported 4 results."
    expect(new.figure("streak")).to_have_text("3")
    assert import_file(new, exported) == "This device already has those results."
    assert new.stored("result") == old.stored("result")
    assert new.stored("result")[earlier[0]["id"]]["medal"] == "gold"
    new.open(f"{TODAY}/zip/")
    new.expect_state("solved")


def test_a_bad_file_changes_nothing_and_never_becomes_markup(visitor):
    page = visitor.open()
    assert "not a results file" in import_file(visitor, b"<img src=x onerror=alert(1)>")
    assert "not a results file" in import_file(visitor, b"null")
    for fault in (
        {"id": "<b>x</b>"},
        {"seconds": "<b>"},
        {"date": "2026-02-30"},
        {"game": "tally"},
    ):
        told = import_file(visitor, [result("2026-10-12"), result("2026-10-13", **fault)])
        assert told == "Result 2 in that file is damaged, so nothing was imported."
    assert (visitor.stored("result"), page.locator(".keeping b").count()) == ({}, 0)


def test_another_sites_results_tick_nothing_here(visitor):
    page = visitor.open()
    import_file(visitor, json.dumps({"namespace": "other", "results": [result(TODAY)]}).encode())
    expect(visitor.figure("practice")).to_have_text("1")
    expect(visitor.figure("streak")).to_have_text("0")

    # The first two releases' files do not say which site made them.
    ours = Schedule().board(date.fromisoformat(TODAY), "patches")
    import_file(visitor, [result(TODAY), result(TODAY, id=ours.id, game="patches")])
    expect(page.locator(".tile.solved .tile-name")).to_have_text(["Patches"])
    visitor.begin(f"{TODAY}/queens/")
    expect(page.locator(".chips a:has(.solved-mark)")).to_have_text(["Patches"])
    visitor.open()
    import_file(visitor, [result("2026-10-13")])
    expect(visitor.open("2026-10/").get_by_role("img", name="solved")).to_have_count(1)


BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); } })"""
FULL = """for (let size = 1 << 22, key = 0; size; ) {
  try { localStorage.setItem(`filler${key++}`, "x".repeat(size)); } catch { size >>= 1; } }"""


@pytest.mark.parametrize("trouble", [BLOCKED, FULL], ids=["blocked", "full"])
def test_playable_without_storage_and_says_so(visitor, trouble):
    visitor.context.add_init_script(f'if (location.protocol === "http:") {{ {trouble} }}')
    board = visitor.play(f"{TODAY}/patches/")
    expect(visitor.message).to_contain_text("cannot save")
    playing.solve(visitor, board)
    expect(visitor.open().locator(".keeping .message")).to_contain_text("cannot save")


WRONG_SHAPE = {"links": [[1]], "rects": [[0, 0, 99, 1]], "marks": [[5]], "moves": [{"x": 99}]}
MISFIT = json.dumps({"elapsed": 1, "hints": 0, "begun": None, "position": WRONG_SHAPE})


@pytest.mark.parametrize("junk", ["{not json", "[]", MISFIT], ids=["text", "list", "misfit"])
def test_broken_records_are_ignored(visitor, site, junk):
    ids = {
        game: json.loads((site / TODAY / game / "board.json").read_bytes())["id"]
        for game in ("zip", "patches", "queens", "ripple", "quarc")
    }
    kinds = ("progress:daily", "result")
    stored = {f"dayboard:/daily/:{kind}:{id_}": junk for kind in kinds for id_ in ids.values()}
    stored |= {f"dayboard:/daily/:seen:{game}": "true" for game in ids}
    # Before each page, so that no board can tidy up for the next.
    visitor.context.add_init_script(
        f'if (location.protocol === "http:") Object.assign(localStorage, {json.dumps(stored)})'
    )
    for game, board_id in ids.items():
        board = visitor.open(f"{TODAY}/{game}/").locator(f'[data-board-id="{board_id}"]')
        expect(board, game).to_have_attribute("data-state", "playing")


def test_two_tabs_lose_no_progress_and_a_solve_counts_once(visitor):
    board = visitor.play(f"{TODAY}/queens/")
    moves, first_tab = playing.steps(board), visitor.page
    playing.by_pointer(visitor, moves[:2])

    visitor.new_tab()
    visitor.play(f"{TODAY}/queens/")
    playing.by_pointer(visitor, moves[2:4])
    expect(first_tab.get_by_role("gridcell", name="queen")).to_have_count(4)
    first_tab.reload()
    playing.by_pointer(visitor, moves[4:])
    visitor.expect_state("solved")
    expect(first_tab.locator("[data-board-id]")).to_have_attribute("data-state", "solved")
    first_result = visitor.stored("result")

    visitor.press_button("Play again")
    visitor.context.clock.fast_forward("05:00")
    playing.focus_and_solve(visitor, board)
    assert visitor.stored("result") == first_result
    assert list(first_result) == [board.id]
    expect(visitor.page.locator(".finish")).to_contain_text(re.compile("in 0:.*Replayed in 5:"))


def test_practising_a_board_neither_spoils_nor_replaces_its_daily(visitor):
    board = visitor.play(f"play/?game=zip&date={TODAY}")
    playing.solve(visitor, board)
    assert visitor.stored("result")[board.id]["mode"] == "practice"
    visitor.play(f"{TODAY}/zip/")
    visitor.expect_state("playing")
    playing.solve(visitor, board)
    assert visitor.stored("result")[board.id]["mode"] == "daily"


def test_what_the_first_release_stored_opens_whole(visitor):
    saved = json.loads((SAMPLES / "browser-storage-1.json").read_text(encoding="utf-8"))
    visitor.open().evaluate("(saved) => Object.assign(localStorage, saved)", saved)
    visitor.open()
    expect(visitor.figure("solved")).to_have_text("1")
    expect(visitor.figure("streak")).to_have_text("1")
    visitor.open("2026-10-13/zip/")
    visitor.expect_state("solved")
    games = {
        json.loads(v)["saved"] and k.split(":")[-1].split("-")[0]
        for k, v in saved.items()
        if f'"{TODAY}"' in v
    }
    assert len(games) == 8
    for game in games:
        visitor.open(f"{TODAY}/{game}/")
        before = visitor.labels() or visitor.page.locator(".panel").text_content()
        visitor.press_button("Restart")
        assert before != (visitor.labels() or visitor.page.locator(".panel").text_content()), game

    visitor.open().evaluate("localStorage.clear()")
    assert import_file(visitor, (SAMPLES / "results-1.json").read_bytes()) == "Imported 1 result."


@pytest.mark.every_game
def test_what_the_second_release_stored_opens_whole(visitor):
    saved = json.loads((SAMPLES / "browser-storage-2.json").read_text(encoding="utf-8"))
    visitor.open().evaluate("(saved) => Object.assign(localStorage, saved)", saved)
    page = visitor.open(f"{TODAY}/quarc/")
    visitor.expect_state("solved")
    expect(visitor.button("Watch Rival")).to_be_visible()
    visitor.open(f"{TODAY}/sudoku/")
    expect(visitor.cell(0, 0)).to_have_attribute("aria-label", "Row 1, column 1, 1, box 1")
    assert "notes 1 2" in visitor.cell(1, 1).get_attribute("aria-label")
    visitor.open("play/?game=quarc&mode=classic")
    expect(page.locator(".cover")).to_contain_text("Paused10 points")
    expect(page.locator(".facts")).to_have_text("Best: 28")

    visitor.open().evaluate("localStorage.clear()")
    told = import_file(visitor, (SAMPLES / "results-2.json").read_bytes())
    assert told == "Imported 1 result. Added 1 result to friends’ tables."
    page.evaluate("localStorage.clear()")
    link = (SAMPLES / "share-link-2.txt").read_text(encoding="utf-8").strip()
    visitor.begin(link.removeprefix(BASE_URL))
    expect(page.locator(".rival")).to_have_text("To beat: 42 pieces, 5:02 · Rival")


@pytest.mark.every_game
def test_what_the_third_release_stored_opens_whole(visitor):
    saved = json.loads((SAMPLES / "browser-storage-3.json").read_text(encoding="utf-8"))
    visitor.open().evaluate("(saved) => Object.assign(localStorage, saved)", saved)
    page = visitor.open(f"{TODAY}/zip/")
    visitor.expect_state("solved")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.locator(".leaderboard")).to_contain_text("Kept")
    assert paste(visitor, f"{visitor.url}{TODAY}/zip/?t=81&n=Gone").startswith("Added 0 results")
    visitor.open(f"{TODAY}/queens/")
    expect(visitor.cell(0, 1)).to_have_attribute("aria-label", re.compile("ruled out"))
    visitor.open(f"{TODAY}/sudoku/")
    expect(visitor.button("Auto")).to_have_attribute("aria-pressed", "true")

    visitor.open().evaluate("localStorage.clear()")
    told = import_file(visitor, (SAMPLES / "results-3.json").read_bytes())
    assert told == "Imported 1 result. Added 1 result to friends’ tables."
    page.evaluate("localStorage.clear()")
    visitor.open(f"{TODAY}/")
    shared = (SAMPLES / "share-text-3.txt").read_text(encoding="utf-8")
    assert paste(visitor, shared.replace(BASE_URL, visitor.url)).startswith("Added 1 result")


@pytest.mark.parametrize(("release", "path"), [(2, "en/{}/coronas/"), (3, "{}/queens/")])
def test_a_page_published_by_a_later_release_runs_todays_scripts(
    visit, serve, tmp_path, release, path
):
    days = ("--from", TODAY, "--to", TODAY, "--today", TODAY)
    succeeded(
        "build", *days, "--config", SAMPLES / f"project-{release}/dayboard.toml", cwd=tmp_path
    )
    path = path.format(TODAY)
    shutil.copy(SAMPLES / f"site-{release}" / path / "index.html", tmp_path / "site" / path)
    visitor = visit(serve(tmp_path / "site").url)
    visitor.begin(path)
    visitor.press_button("Hint")
    expect(visitor.button("Apply hint")).to_be_visible()


def test_a_page_published_by_the_first_release_runs_todays_scripts(visitor):
    path = f"{TODAY}/zip/"
    old_page = SAMPLES / "site-1" / path / "index.html"
    visitor.page.route(visitor.url + path, lambda route: route.fulfill(path=old_page))
    board = visitor.play(path)
    assert board.seed == 12345
    playing.win(visitor, board)
