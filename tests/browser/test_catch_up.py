"""Making up a missed day, on a site that allows it."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import playing
from tests.support.browser.history import result_on, with_results
from tests.support.publishing import run
from tests.support.sites import BASE_URL, TODAY

YESTERDAY = "2026-10-13"
THREE_DAYS = [result_on(f"2026-10-{day}", "zip") for day in (10, 11, 12)]


@pytest.fixture(scope="module")
def forgiving_site(tmp_path_factory):
    project = tmp_path_factory.mktemp("forgiving")
    config = f'base_url = "{BASE_URL}"\ncatch_up = true\ngames = ["patches", "zip"]\n'
    (project / "dayboard.toml").write_text(config)
    run("build", "--from", YESTERDAY, "--to", TODAY, "--today", TODAY, cwd=project)
    return project / "site"


@pytest.fixture
def host(serve, forgiving_site):
    return serve(forgiving_site)


def test_yesterdays_board_saves_the_streak(visitor):
    page = with_results(visitor, THREE_DAYS)
    expect(page.locator(".catch-up")).to_contain_text("today to keep your 3-day streak")
    link = page.get_by_role("link", name="Play yesterday’s")
    expect(link).to_have_attribute("href", f"{visitor.url}{YESTERDAY}/zip/")

    board = visitor.play(link.get_attribute("href"))
    expect(page.locator(".banner")).to_have_text("Solve this today to keep your 3-day streak.")
    playing.solve(visitor, board)
    expect(page.locator(".banner")).to_have_count(0)
    expect(page.locator(".days-running")).to_contain_text("4-day streak You saved it!")
    expect(page.locator(".next-step")).to_have_text("Play today’s")
    visitor.open()
    expect(visitor.figure("streak")).to_have_text("4")
    expect(page.locator(".catch-up")).to_be_hidden()


def test_an_import_brings_the_solve_that_made_a_day_up_and_midnight_ends_the_offer(visitor):
    from_archive = result_on(YESTERDAY, "zip", begun="2026-10-20")
    page = with_results(visitor, [*THREE_DAYS, from_archive])
    expect(page.locator(".catch-up")).to_be_visible()
    visitor.set_clock("2026-10-15T00:00:01Z")
    expect(page.locator(".catch-up")).to_be_hidden()
    with_results(visitor, [result_on(YESTERDAY, "zip", begun=TODAY), result_on(TODAY, "zip")])
    expect(visitor.figure("streak")).to_have_text("5")


def test_the_finish_leads_to_yesterday_and_an_embed_keeps_that_in_its_frame(visitor):
    page = with_results(visitor, THREE_DAYS)
    playing.solve(visitor, visitor.play("embed/zip/"))
    expect(page.locator("[data-streak]")).to_have_attribute("data-streak", "1")
    expect(page.locator(".reason")).to_contain_text("keep your 3-day streak")
    link = page.get_by_role("link", name="Play yesterday’s")
    assert [link.get_attribute(name) for name in ("href", "target")] == [
        f"?date={YESTERDAY}",
        "_self",
    ]
    playing.solve(visitor, visitor.play(f"embed/zip/?date={YESTERDAY}"))
    expect(page.locator("[data-streak]")).to_have_attribute("data-streak", "5")
