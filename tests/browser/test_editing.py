"""A site with its own schedule, midnight and boards, as its players meet it."""

import re
import shutil
from datetime import date

import pytest
from playwright.sync_api import expect

from builder.config.file import read_settings
from builder.core.seeds import base36
from builder.schedule import Schedule
from tests.support.browser import playing
from tests.support.browser.errands import import_file, installed, result, shared_text
from tests.support.editing import OTHER, SCHEDULE, written_pin
from tests.support.publishing import run
from tests.support.sites import BASE_URL, TODAY

TOMORROW, UNBUILT = "2026-10-15", "2026-10-21"


def rebuilt(project, config):
    """Only today, so that other days' pages are as an earlier config left them."""
    (project / "dayboard.toml").write_text(f'base_url = "{BASE_URL}"\n{config}', encoding="utf-8")
    last = TODAY if (project / "site").exists() else TOMORROW
    run("build", "--from", TODAY, "--to", last, "--today", TODAY, "--jobs", 1, cwd=project)
    return read_settings(project / "dayboard.toml").schedule


@pytest.fixture(scope="module")
def edited(tmp_path_factory):
    project = tmp_path_factory.mktemp("edited")
    pins = written_pin(project, TODAY) + written_pin(project, UNBUILT, OTHER, 'author = "Jo"\n')
    return project, rebuilt(project, f'timezone = "America/Chicago"\n{SCHEDULE}{pins}')


@pytest.fixture
def project(edited, tmp_path):
    return shutil.copytree(edited[0], tmp_path / "project")


@pytest.fixture
def host(serve, project):
    return serve(project / "site")


@pytest.fixture
def schedule(edited):
    return edited[1]


def win(visitor, schedule, day, game, link=""):
    board = schedule.board(date.fromisoformat(day), game)
    visitor.begin(link or f"{day}/{game}/")
    assert visitor.board() == board.to_json()
    playing.solve(visitor, board)


def shared_link(visitor):
    return shared_text(visitor).split()[-1]


def test_a_chicago_evening_is_still_today_wherever_the_player_is(visit, schedule):
    visitor = visit(now=f"{TOMORROW}T00:30:00Z", timezone_id="Europe/London", locale="en-GB")
    page = visitor.open()
    expect(page.locator(".eyebrow")).to_have_text("Wednesday · No. 2")
    expect(page.locator(".tile-name")).to_have_text(["Queens", "Zip", "Sudoku"])
    expect(page.locator(".tile-badge").last).to_have_text("Easy")
    expect(page.locator(".tile-line").first).to_contain_text("Be mine")
    expect(visitor.figure("countdown")).to_have_text(re.compile(r"04:(29|30):\d\d"))
    expect(visitor.figure("next-at")).to_have_text(re.compile(r"Next boards at 0?6:00"))
    win(visitor, schedule, TODAY, "zip")
    visitor.open(f"{TOMORROW}/zip/")
    visitor.expect_state("locked")
    visitor.set_clock(f"{TOMORROW}T05:00:00Z")
    visitor.expect_state("playing")
    visitor.open()
    expect(visitor.figure("streak")).to_have_text("1")


def test_a_game_plays_only_on_the_days_that_it_runs(visitor):
    expect(visitor.open("2026-10-13/sudoku/").locator(".problem")).to_have_text(
        "There is no Sudoku on 13 October 2026."
    )
    assert visitor.play("2026-10-13/tally/").id == Schedule().board(date(2026, 10, 13), "tally").id


def test_no_streak_is_lost_when_the_site_moves_east(visit, project, schedule):
    visitor = visit(now=f"{TODAY}T20:00:00Z")
    win(visitor, schedule, TODAY, "zip")
    rebuilt(project, f'timezone = "Pacific/Kiritimati"\n{SCHEDULE}')
    visitor.set_clock(f"{TOMORROW}T20:00:00Z")
    expect(visitor.open().locator("h1")).to_have_text("16 October 2026")
    expect(visitor.figure("streak")).to_have_text("1")
    win(visitor, schedule, "2026-10-16", "zip")
    visitor.open()
    expect(visitor.figure("streak")).to_have_text("2")


def test_with_local_midnights_a_traveller_keeps_their_day_and_their_streak(
    visit, project, schedule
):
    rebuilt(project, f'timezone = "local"\n{SCHEDULE}')
    now = f"{TODAY}T10:30:00Z"
    east = visit(now=now, timezone_id="Pacific/Kiritimati")
    # This page was built under the old zone, and follows the new one.
    win(east, schedule, TOMORROW, "zip")
    stayer = visit(now=now, timezone_id="Pacific/Pago_Pago")
    expect(stayer.open().locator("h1")).to_have_text("13 October 2026")
    stayer.open(f"{TOMORROW}/zip/")
    stayer.expect_state("locked")

    west = visit(
        now=now, timezone_id="Pacific/Pago_Pago", storage_state=east.context.storage_state()
    )
    west.open()
    expect(west.figure("streak")).to_have_text("1")
    west.open(f"{TOMORROW}/zip/")
    west.expect_state("solved")


def test_a_written_board_is_credited_hinted_shared_and_counted(visit, schedule):
    visitor = visit(viewport={"width": 360, "height": 640})
    visitor.begin(f"{TODAY}/queens/")
    expect(visitor.page.locator(".credit")).to_have_text(re.compile("Be mine.+ by .?The desk"))
    visitor.press_button("Hint")
    expect(visitor.button("Apply hint")).to_be_visible()
    expect(visitor.message).to_be_in_viewport(ratio=1)
    win(visitor, schedule, TODAY, "queens")
    link = shared_link(visitor)
    visitor.page.get_by_role("link", name="Another like this").click()
    visitor.expect_state("playing")
    expect(visitor.page.locator(".credit")).to_have_count(0)

    friend = visit()
    win(friend, schedule, TODAY, "queens", link)
    expect(friend.page.locator(".leaderboard table").first.locator("tbody tr")).to_have_count(2)
    friend.open()
    expect(friend.figure("streak")).to_have_text("1")


def test_an_unbuilt_written_board_plays_offline(visit, host, schedule):
    visitor = installed(visit, host)
    host.stop()
    visitor.set_clock(f"{UNBUILT}T12:00:00Z")
    expect(visitor.open().locator(".thumb svg")).to_have_count(3)
    win(visitor, schedule, UNBUILT, "queens")
    expect(visitor.page.locator(".credit")).to_have_text(re.compile("By .?Jo"))


def test_a_solved_board_that_a_pin_replaces_keeps_its_result_streak_and_day(visitor, project):
    settings = read_settings(project / "dayboard.toml")
    solved = settings.schedule.board(date.fromisoformat(TODAY), "zip")
    visitor.open()
    import_file(visitor, [result(TODAY, id=solved.id)])
    before = visitor.stored("result")
    rebuilt(project, f'{SCHEDULE}\n[[pins]]\ndate = {TODAY}\ngame = "zip"\nseed = 12345\n')

    visitor.begin(f"{TODAY}/zip/")
    visitor.expect_state("playing")
    page = visitor.open()
    expect(page.locator(".tile.solved")).to_have_count(0)
    expect(visitor.figure("streak")).to_have_text("1")
    visitor.open(f"{TODAY[:7]}/")
    expect(page.get_by_role("img", name=re.compile(r"1 of \d solved"))).to_have_count(1)
    assert visitor.stored("result") == before


def test_a_link_to_a_replaced_board_never_opens_another(visitor, project, schedule):
    win(visitor, schedule, TODAY, "zip")
    easy = shared_link(visitor)
    written = schedule.board(date.fromisoformat(TODAY), "queens")
    config = SCHEDULE.replace('wed = "easy"', 'wed = "medium"')
    rebuilt(project, config + written_pin(project, TODAY, OTHER))

    assert visitor.play(easy).id == schedule.board(date.fromisoformat(TODAY), "zip").id
    expect(visitor.page.locator(".facts")).to_contain_text("Practice · Easy")
    page = visitor.open(f"{TODAY}/queens/?s={base36(written.seed)}&v=0&t=30")
    expect(page.get_by_role("alert")).to_contain_text("has since been replaced")
    expect(page.locator("[data-board-id], .credit")).to_have_count(0)
    page.get_by_role("link", name="Play this day’s own board").click()
    visitor.expect_state("playing")
