"""The home page, the archive and days off, on a site whose games differ by weekday."""

import re
import shutil
from datetime import date

import pytest
from playwright.sync_api import expect

from builder.api import read_settings
from builder.core.seeds import base36
from tests.support.articles import article
from tests.support.browser import playing
from tests.support.browser.axe import violations, with_axe
from tests.support.browser.errands import import_file, result
from tests.support.folders import SAMPLES
from tests.support.sites import BASE_URL, TODAY, succeeded

# Today is a Wednesday.
CONFIG = f"""
base_url = "{BASE_URL}"
games = ["zip", "queens", "patches", "tally"]

[[schedule]]
from = 2026-10-01
featured = "zip"
games = {{ mon = ["zip", "queens"], tue = ["zip"], thu = ["zip"], fri = ["zip"] }}
"""
MONDAY, TUESDAY, THURSDAY = "2026-10-12", "2026-10-13", "2026-10-15"
ONE_DAY = ("--from", TODAY, "--to", TODAY, "--today", TODAY)
SMALL_PHONE = {"width": 360, "height": 640}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = tmp_path_factory.mktemp("home")
    (project / "dayboard.toml").write_text(CONFIG, encoding="utf-8")
    succeeded("build", *ONE_DAY, cwd=project)
    return project / "site"


@pytest.fixture
def solved(site):
    """Results for Monday's two boards, Tuesday's one, and two of today's four."""
    schedule = read_settings(site.parent / "dayboard.toml").schedule

    def win(day, game):
        recipe = schedule.recipe(date.fromisoformat(day), game)
        return result(day, game=game, id=f"{game}-v{recipe.version}-6x6-{base36(recipe.seed)}-0")

    both = [win(day, game) for day in (MONDAY, TODAY) for game in ("zip", "queens")]
    return [*both, win(TUESDAY, "zip")]


def test_a_newcomer_is_only_invited_to_play_and_then_has_a_record_that_fits_a_phone(visit, solved):
    visitor = visit(viewport=SMALL_PHONE)
    page = visitor.open()
    expect(page.locator(".tile-action").first).to_be_in_viewport(ratio=1)
    expect(page.locator(".invitation")).to_be_visible()
    assert page.get_by_role("main").get_by_role("button").all_inner_texts() == ["Import results"]
    assert page.locator("main :is(dd, table, h2, .habit):visible").count() == 0

    import_file(visitor, [each | {"hints": 1200} for each in solved])
    lines = page.locator('.record [data-game="zip"] td').nth(1).locator("div")
    expect(lines).to_have_text(["1200 hints", "1:01"])
    assert lines.first.bounding_box()["height"] < 30


def test_a_regular_sees_what_is_begun_left_and_done_by_each_days_lineup(visit, solved):
    visitor = with_axe(visit(viewport=SMALL_PHONE, reduced_motion="reduce"))
    home = visitor.open()
    import_file(visitor, solved)
    expect(home.locator(".tile-name")).to_have_text(["Patches", "Tally", "Zip", "Queens"])

    visitor.new_tab()
    visitor.play(f"{TODAY}/tally/")
    visitor.drag((0, 0))
    expect(home.locator(".tile-name")).to_have_text(["Tally", "Patches", "Zip", "Queens"])
    assert home.locator(".tile-action:visible").all_inner_texts() == ["Continue"]
    expect(home.locator(".day-score")).to_have_text("2 of 4 solved")
    expect(home.locator(".recent-days .complete")).to_have_text(["12", "13"])
    # Queens did not run on Tuesday.
    expect(home.locator(".tile-run")).to_have_text(["", "", "3", "2"])
    expect(home.locator(".record tbody th:visible")).to_have_text(["Zip", "Queens"])
    found = violations(home)

    page = visitor.open("2026-10/")
    expect(page.locator(".calendar .complete .number")).to_have_text(["12", "13"])
    expect(page.get_by_role("img", name="2 of 4 solved")).to_have_count(1)
    found += violations(page)
    expect(visitor.open("archive/").locator(".month-count")).to_have_text(["3 days played"])
    assert found + violations(page) == []

    visitor.set_text_size(200)
    for path in ("", "archive/", "2026-10/", f"{TODAY}/", f"{TUESDAY}/queens/"):
        assert visitor.open(path).evaluate("document.documentElement.scrollWidth") == 360


def test_1976_is_a_few_taps_away_and_back_returns_to_it(visitor):
    page = visitor.open("archive/")
    page.get_by_label("Year", exact=True).select_option("1977")
    visitor.press_button("Earlier year")
    page.get_by_role("link", name="July 1976").click()
    expect(page.locator(".calendar a")).to_have_count(31)
    expect(page.get_by_role("link", name="All of 1976")).to_be_visible()
    page.go_back()
    expect(page.locator(".year h2")).to_have_text(["1976"])
    # The 1st of July 1976 was a Thursday.
    july = page.locator('[data-month="1976-07"] .day-mark')
    expect(july.first).to_have_css("grid-column-start", "4")
    for year in ("1969", "2031", "soon"):
        expect(visitor.open(f"archive/?year={year}").locator(".year h2")).to_have_text(
            ["2026", "2025"]
        )


def test_a_game_on_its_day_off_says_when_it_is_back_and_leads_on(visit):
    visitor = with_axe(visit(now=f"{THURSDAY}T09:00:00Z"))
    for path in ("today/queens/", "embed/queens/"):
        page = visitor.open(path)
        expect(page.locator("main")).to_contain_text("next board is on Saturday, 17 October 2026")
        expect(page.get_by_role("link", name="Today’s Zip")).to_have_attribute(
            "href", re.compile(f"{THURSDAY}/zip/$")
        )
        assert violations(page) == []
        page.get_by_role("link", name="Play the board of 14 October 2026").click()
        visitor.expect_state("playing")
        assert (visitor.board()["game"], visitor.board()["date"]) == ("queens", TODAY)
    page = visitor.open(f"{MONDAY}/queens/")
    expect(page.locator("[rel=next]")).to_contain_text("14 October")


def test_a_share_link_gives_its_board_as_practice_on_a_day_off(visitor, site):
    schedule = read_settings(site.parent / "dayboard.toml").schedule
    for seed in (schedule.recipe(date.fromisoformat(TUESDAY), "tally").seed, 77):
        board = visitor.play(f"{TUESDAY}/tally/?s={base36(seed)}&v=1&l=e")
        assert (board.game, board.seed, board.version, board.level) == ("tally", seed, 1, "easy")
        expect(visitor.page.locator(".facts"), f"seed {seed}").to_contain_text("Practice")


def test_a_solved_embed_counts_down_to_the_next_day_that_its_game_runs(visit):
    visitor = visit(phone=False)
    playing.solve(visitor, visitor.play("embed/queens/"))
    expect(visitor.page.locator(".next-step")).to_have_text(re.compile(r"Next boards 2d 1[12]:"))


def test_a_day_off_breaks_no_streak_in_another_sites_article(visit, site, host, tmp_path):
    visitor, schedule = visit(phone=False), read_settings(site.parent / "dayboard.toml").schedule
    with article(tmp_path / "article", host.url, 'data-dayboard="queens"') as url:
        for day in (MONDAY, TODAY):
            visitor.set_clock(f"{day}T12:00:00Z")
            visitor.page.goto(url)
            visitor.page.wait_for_function("heard.some(({ type }) => type === 'resize')")
            visitor.within = visitor.page.frames[1]
            playing.focus_and_solve(visitor, schedule.board(date.fromisoformat(day), "queens"))
        expect(visitor.within.locator("[data-streak]")).to_have_text("2-day streak")


def test_the_first_releases_templates_get_all_of_it(visit, serve, site, solved, tmp_path):
    project = shutil.copytree(site.parent, tmp_path / "project")
    shutil.copytree(SAMPLES / "templates-1", project / "templates")
    succeeded("build", *ONE_DAY, cwd=project)
    visitor = visit(serve(project / "site").url)
    page = visitor.open()
    expect(visitor.figure("streak")).to_be_hidden()
    import_file(visitor, solved)
    expect(visitor.figure("streak")).to_have_text("3")
    expect(page.locator(".day-score")).to_have_text("2 of 4 solved")
    expect(visitor.open(f"{TODAY}/").locator(".tile-action").last).to_have_text("Play")
    expect(visitor.open("archive/").locator(".month-count")).to_have_text(["3 days played"])
