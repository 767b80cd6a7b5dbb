"""`dayboard serve`, as a designer uses it."""

import re
from urllib.parse import urlsplit
from urllib.request import urlopen

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from tests.support.browser.errands import await_worker
from tests.support.browser.serving import running
from tests.support.editing import OTHER, written_pin
from tests.support.sites import TODAY, tree

START = 'base_url = "https://example.com/daily"\ngames = ["queens"]\n'


@pytest.fixture
def server(tmp_path):
    (tmp_path / "dayboard.toml").write_text(START)
    with running(tmp_path) as process:
        yield process


def test_edits_reach_the_open_page_and_a_broken_one_keeps_the_last_site(visit, server, tmp_path):
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/daily/", server.url)
    visitor, config = visit(server.url, offline_app=True), tmp_path / "dayboard.toml"
    visitor.play(f"{TODAY}/queens/")
    page = visitor.page
    (script,) = (path for path in tree(tmp_path / "site") if path.endswith("device/worker.js"))

    config.write_text(START + 'title = "Acme"\n[theme.light]\nbackground = "#eeffee"')
    expect(page.locator(".brand")).to_have_text("Acme")
    expect(page.locator("html")).to_have_css("background-color", "rgb(238, 255, 238)")
    assert "0 boards generated" in next(line for line in server.stderr if "Built" in line)
    good = tree(tmp_path / "site")
    assert not any(b"reload.js" in data for data in good.values())
    # A page that was open before the rebuild may still want its assets.
    assert script not in good
    with urlopen(server.url + script) as reply:
        assert reply.status == 200

    config.write_text(START + 'titel = "Oops"')
    expect(page.get_by_role("alert")).to_contain_text("did you mean 'title'?")
    expect(page.locator(".brand")).to_have_text("Acme")
    assert tree(tmp_path / "site") == good

    config.write_text(START)
    expect(page.locator(".brand")).to_have_text("Dayboard")
    (tmp_path / "static/css").mkdir(parents=True)
    (tmp_path / "static/css/custom.css").write_text("h1 { color: rgb(1, 2, 3) !important; }")
    expect(page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)")

    (tmp_path / "templates").mkdir()
    (tmp_path / "templates/board.html").write_text("<p>\n{{ 1 + }}")
    expect(page.get_by_role("alert")).to_contain_text("board.html, line 2")


def test_one_save_reloads_an_unbuilt_day_once(visit, server, tmp_path):
    visitor = visit(server.url, offline_app=True)
    await_worker(visitor.open())
    visitor.play("1976-03-02/queens/")
    loads = []
    visitor.page.on("domcontentloaded", lambda page: loads.append(page.url))
    (tmp_path / "dayboard.toml").write_text(START + 'title = "Acme"')
    expect(visitor.page.locator(".brand")).to_have_text("Acme")
    visitor.expect_state("playing")
    assert len(loads) == 1


def test_a_private_gallery_is_shown_but_not_built_and_follows_a_boards_file(
    visit, server, tmp_path
):
    page = visit(server.url).open("gallery/")
    (tmp_path / "dayboard.toml").write_text(
        f"{START}gallery = false\n{written_pin(tmp_path, TODAY)}"
    )
    expect(page.get_by_role("link", name="Gallery")).to_have_count(0)
    expect(page.locator(".wall img[src*='?v=']")).to_have_count(1)
    assert not (tmp_path / "site/gallery").exists()

    before = page.locator(".wall img").get_attribute("src")
    written_pin(tmp_path, TODAY, OTHER)
    expect(page.locator(f".wall img[src*='?v=']:not([src='{before}'])")).to_have_count(1)


def test_seven_embeds_reload_and_a_page_shows_a_rebuild_and_follows_a_restart(
    visit, server, tmp_path
):
    visitor, config = visit(server.url), tmp_path / "dayboard.toml"
    (tmp_path / "site/article.html").write_text('<iframe src="embed/queens/"></iframe>' * 7)
    article = visitor.page
    article.goto(f"{server.url}article.html")
    embeds = [article.locator("iframe").nth(number).content_frame for number in range(7)]
    for embed in embeds:
        expect(embed.get_by_role("grid")).to_be_attached()
    visitor.new_tab()
    page = visitor.open("archive/")

    with FileLock(tmp_path / "site/.dayboard/lock"):
        config.write_text(START + 'title = "Acme"')
        expect(page.get_by_role("status").filter(has_text="Rebuilding")).to_be_visible()
    expect(page.locator(".brand")).to_have_text("Acme")
    expect(page.get_by_text("Rebuilding")).to_have_count(0)
    for embed in embeds:
        expect(embed.locator("[property='og:site_name']")).to_have_attribute("content", "Acme")
    article.close()

    server.terminate()
    server.wait()
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    config.write_text(START.replace("daily", "moved"))
    with running(tmp_path, urlsplit(server.url).port) as again:
        expect(page).to_have_url(f"{again.url}archive/")
        expect(page.locator(".brand")).to_have_text("Dayboard")
