"""One site in two languages, with a game under the owner's name."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from builder.games.registry import BUILT_IN
from builder.language.po_reader import language_of
from tests.support.browser import playing
from tests.support.browser.errands import await_worker, installed
from tests.support.publishing import build, publish
from tests.support.sites import TODAY

CONFIG = """
languages = ["es", "de"]
[game.tally]
name = { es = "Sumas", de = "Summen" }
slug = "sumas"
former_slugs = ["cuentas"]
"""
UNBUILT = "2026-10-10"
SPANISH, GERMAN = (language_of(tag, BUILT_IN, {}, {}) for tag in ("es", "de"))


def built_in(project, config=CONFIG):
    (project / "dayboard.toml").write_text(config)
    build(project, (TODAY, TODAY), games="tally,zip")
    return project / "site"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return built_in(tmp_path_factory.mktemp("languages"))


def scripts_asked_of(host):
    paths = {urlsplit(path).path.removeprefix("/daily/") for path in host.requests}
    return {p.rpartition("js/")[2] for p in paths if p.endswith("app.js") or "/languages/" in p}


def expect_game(visitor, language, name):
    expect(visitor.page.locator("html")).to_have_attribute("lang", language.tag)
    expect(visitor.page.locator(".player h1")).to_have_text(name)
    expect(visitor.button(language.say("Restart"))).to_be_visible()


def test_a_win_in_one_language_counts_in_the_other(visitor, host):
    playing.solve(visitor, visitor.play(f"de/{TODAY}/sumas/"))
    assert scripts_asked_of(host) == {"de/app.js"}
    visitor.page.get_by_role("link", name="Español").click()
    visitor.expect_state("solved")
    assert visitor.page.url == f"{host.url}{TODAY}/sumas/"
    for home in ("", "de/"):
        visitor.open(home)
        expect(visitor.figure("streak")).to_have_text("1")


def test_an_unbuilt_day_plays_in_the_language_of_its_address(visitor, host):
    address = f"{host.url}de/{UNBUILT}/sumas/?t=50#top"
    visitor.begin(address)
    expect_game(visitor, GERMAN, "Summen")
    expect(visitor.page.locator(".facts")).to_contain_text("10. Oktober 2026")
    assert (visitor.page.url, scripts_asked_of(host)) == (address, {"de/app.js"})
    visitor.page.get_by_role("link", name="Español").click()
    expect_game(visitor, SPANISH, "Sumas")
    assert visitor.page.url.startswith(f"{host.url}{UNBUILT}/sumas/?t=50")
    visitor.page.go_back()
    expect_game(visitor, GERMAN, "Summen")
    expect(visitor.open("de/nowhere/").locator("h1")).to_have_text(
        GERMAN.say("Nothing at this address")
    )


def test_links_from_before_a_renaming_open_the_same_board(visitor):
    board = visitor.play(f"{TODAY}/sumas/")
    seed = board.id.split("-")[3]
    paths = [f"{TODAY}/{slug}" for slug in ("tally/", "cuentas/", f"lost/?s={seed}&v=1")]
    paths += [f"es/{TODAY}/sumas/", f"DE/{TODAY}/tally/", "today/tally/", "de/embed/cuentas/"]
    for path in (*paths, f"play/?game=cuentas&date={TODAY}"):
        assert visitor.play(path).id == board.id, path
    visitor.page.goto(f"{visitor.url}es/")
    visitor.page.wait_for_url(visitor.url)


def test_a_device_keeps_the_languages_that_it_has_opened_and_plays_them_offline(visit, host):
    visitor = visit(offline_app=True)
    await_worker(visitor.open("de/"))
    assert scripts_asked_of(host) == {"de/app.js", "languages/de.js"}
    page = visitor.open("")
    kept = "async () => !!(await caches.match(new URL('404.html', location).href))"
    for _ in range(500):
        if page.evaluate(kept):
            break
        page.wait_for_timeout(20)
    host.stop()
    for home, language, name in (("de/", GERMAN, "Summen"), ("", SPANISH, "Sumas")):
        board = visitor.play(f"{home}{UNBUILT}/sumas/")
        expect_game(visitor, language, name)
        visitor.press_button(language.say("Hint"))
        expect(visitor.button(language.say("Apply hint"))).to_be_visible()
        expect(visitor.message).not_to_contain_text("outlined")
    playing.focus_and_solve(visitor, board)


def test_offline_a_language_that_was_never_opened_gives_way_to_one_that_was(visit, host):
    visitor = installed(visit, host, "de/")
    host.stop()
    visitor.begin(f"{UNBUILT}/sumas/?t=50")
    expect_game(visitor, GERMAN, "Summen")
    expect(visitor.page.get_by_role("alert")).to_contain_text("Die gewünschte Sprache braucht")
    expect(visitor.page).to_have_url(f"{host.url}de/{UNBUILT}/sumas/?t=50")


def test_links_into_the_folder_of_a_language_that_became_the_first(visit, serve, site, tmp_path):
    publish(site, tmp_path / "live")
    publish(built_in(tmp_path, CONFIG.replace('"es", "de"', '"de", "es"')), tmp_path / "live")
    host = serve(tmp_path / "live")
    visitor = visit(host.url, offline_app=True)
    visitor.page.goto(f"{host.url}de/{TODAY}/sumas/?t=50")
    visitor.page.wait_for_url(f"{host.url}{TODAY}/sumas/?t=50")
    await_worker(visitor.page)
    host.stop()
    visitor.begin(f"de/{UNBUILT}/sumas/")
    expect_game(visitor, GERMAN, "Summen")


def test_a_site_that_runs_from_its_modules_speaks_too(visit, serve, tmp_path):
    (tmp_path / "static/js/pages/parts").mkdir(parents=True)
    (tmp_path / "static/js/pages/parts/error_banner.js").write_text(
        "export function showErrorBanner() {}"
    )
    visitor = visit(serve(built_in(tmp_path)).url)
    visitor.begin(f"de/{UNBUILT}/sumas/")
    expect_game(visitor, GERMAN, "Summen")
