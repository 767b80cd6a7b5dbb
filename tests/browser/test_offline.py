"""The service worker, with the server really stopped."""

import json
import re
import shutil
from datetime import date
from http import HTTPStatus
from threading import Event

from playwright.sync_api import expect

from builder.schedule import Schedule
from tests.support.browser import playing
from tests.support.browser.errands import await_worker, installed
from tests.support.browser.host import LoggingHandler
from tests.support.sites import BASE_URL, TODAY, succeeded

CACHED = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(
  async (name) => [name, (await (await caches.open(name)).keys()).map(({ url }) => url)])))"""


def cached_urls(page):
    return [url for urls in page.evaluate(CACHED).values() for url in urls]


def test_after_one_visit_everything_plays_with_no_server_today_and_a_year_later(visit, host):
    visitor = installed(visit, host)
    assert [path for path in host.requests if "/20" in path] == []
    host.stop()

    # Today's pictures were published, and are computed when they cannot be fetched.
    expect(visitor.open().locator(".thumb svg")).to_have_count(8)
    expect(visitor.open("gallery/").locator("h1")).to_have_text("No connection")
    visitor.page.locator(".notice").get_by_role("link", name="Archive").click()
    visitor.page.get_by_role("link", name="October").click()
    expect(visitor.page.locator("h1")).to_have_text("October 2026")

    # A bookmark follows the clock past the last build.
    visitor.set_clock("2027-03-01T08:00:00Z")
    assert visitor.play("today/tally/").id == Schedule().board(date(2027, 3, 1), "tally").id
    expect(visitor.open("today/").locator("h1")).to_have_text("1 March 2027")

    visitor.set_clock("2027-10-14T08:00:00Z")
    page = visitor.open()
    expect(page.locator("h1")).to_have_text("14 October 2027")
    expect(page.locator(".thumb svg")).to_have_count(8)
    for link in page.locator(".tile a").evaluate_all("links => links.map((link) => link.href)"):
        board = visitor.play(link)
        assert board.id == Schedule().board(date(2027, 10, 14), board.game).id

    board = visitor.play("2027-10-14/zip/")
    visitor.press_button("Hint")
    expect(visitor.button("Apply hint")).to_be_visible()
    playing.focus_and_solve(visitor, board)
    assert visitor.play("2026-10-13/patches/?s=abc&v=1&t=50").seed == int("abc", 36)
    visitor.open()
    expect(visitor.figure("streak")).to_have_text("1")


def test_a_return_visit_asks_for_nothing_after_its_page_and_can_install_the_app(visit, host):
    visitor = installed(visit, host, "play/")
    host.requests.clear()
    for path in (f"{TODAY}/zip/", "today/tally/"):
        visitor.play(path)
    assert [path for path in host.requests if re.search(r"app\.|board\.|assets/", path)] == []

    manifest = visitor.context.new_cdp_session(visitor.open()).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], host.url)
    assert manifest["manifest"]["display"] == "kStandalone"
    for icon in manifest["manifest"]["icons"]:
        size = visitor.page.evaluate(
            "async (url) => (await createImageBitmap(await (await fetch(url)).blob())).width",
            icon["url"],
        )
        assert icon["sizes"] == f"{size}x{size}"


def test_a_pin_that_comes_after_the_board_replaces_it(visit, serve, site, tmp_path):
    answering = Event()

    class Slow(LoggingHandler):
        def answer(self, path, query):
            answering.wait()
            super().answer(path, query)

    answering.set()
    visitor = installed(visit, serve(shutil.copytree(site, tmp_path / "site"), handler=Slow))
    catalogue = json.loads((site / "site.json").read_bytes())
    pinned = catalogue | {"pins": {"2026-01-01": {"zip": 5}}}
    (tmp_path / "site/site.json").write_text(json.dumps(pinned))
    answering.clear()
    try:
        assert visitor.play("2026-01-01/zip/").seed != 5
    finally:
        answering.set()
    expect(visitor.page.locator("[data-board-id]")).to_have_attribute(
        "data-board-id", re.compile(r"x\d+-5-")
    )


def test_a_page_kept_from_before_a_pin_is_not_played(visit, serve, site, tmp_path):
    host = serve(shutil.copytree(site, tmp_path / "site"))
    visitor = installed(visit, host)
    visitor.open("2026-10-15/zip/")
    (tmp_path / "dayboard.toml").write_text('[[pins]]\ndate = 2026-10-15\ngame = "zip"\nseed = 5')
    days = ("--from", "2026-10-15", "--to", "2026-10-15", "--today", TODAY)
    succeeded("build", *days, "--base-url", BASE_URL, cwd=tmp_path)
    page = visitor.open()
    for _ in range(500):
        if not any("10-15" in url for url in cached_urls(page)):
            break
    host.stop()
    visitor.set_clock("2026-10-15T08:00:00Z")
    assert visitor.play("2026-10-15/zip/").seed == 5


def test_a_new_build_arrives_and_progress_survives(visit, serve, site, tmp_path):
    shutil.copytree(site, tmp_path / "site")
    host = serve(tmp_path / "site")
    visitor = installed(visit, host)
    playing.by_pointer(visitor, playing.steps(visitor.play(f"{TODAY}/queens/"))[:2])

    for colour in ("#010203", "#040506", "#070809"):
        (tmp_path / "dayboard.toml").write_text(f'[theme.dark]\nsurface = "{colour}"')
        days = ("--from", TODAY, "--to", TODAY, "--today", TODAY)
        succeeded("build", *days, "--base-url", BASE_URL, cwd=tmp_path)
        visitor.page.emulate_media(color_scheme="dark")
        host.requests.clear()
        # A busy machine may answer too late for this visit. tests/js/ has the case on time.
        page = visitor.open(f"{TODAY}/queens/")
        page.evaluate(
            """async () => {
              const app = await (await navigator.serviceWorker.ready).update();
              while (app.installing || app.waiting || app.active.state !== "activated") {
                await new Promise((go) => setTimeout(go, 20));
              }
            }"""
        )
        assert host.requests.count(f"/daily/{TODAY}/queens/") == 1
        visitor.open(f"{TODAY}/queens/")
        shown = page.evaluate("getComputedStyle(document.body).getPropertyValue('--surface')")
        assert shown == colour
        expect(page.get_by_role("gridcell", name="queen")).to_have_count(2)

    assert len([name for name in page.evaluate(CACHED) if ":app:" in name]) == 2
    host.stop()
    expect(visitor.open(f"{TODAY}/queens/").locator(".stage")).to_have_css(
        "background-color", "rgb(7, 8, 9)"
    )


class PrettyUrls(LoggingHandler):
    """As Cloudflare Pages does: no `index.html` or `.html` in any address."""

    def answer(self, path, query):
        if path.endswith(".html"):
            self._redirect(path.removesuffix("index.html").removesuffix(".html"), query)
        else:
            super().answer("404.html" if path == "404" else path, query)


def test_works_behind_a_host_that_redirects(visit, serve, site):
    host = serve(site, handler=PrettyUrls)
    visitor = installed(visit, host, "index.html")
    paths = [f"{TODAY}/zip/index.html", f"{TODAY}/zip", f"{TODAY}/zip/", "2026-01-01/zip"]
    for path in paths * 2:
        assert visitor.play(path).game == "zip"
    host.stop()
    for path in paths:
        assert visitor.play(path).game == "zip"


def test_a_dead_cdn_costs_nothing_and_its_errors_are_not_kept(visit, serve, site):
    class Failing(LoggingHandler):
        failing = False

        def answer(self, path, query):
            if self.failing:
                return self.reply(HTTPStatus.BAD_GATEWAY, "error.html", b"<h1>Bad gateway</h1>")
            return super().answer(path, query)

    host = serve(site, handler=Failing)
    visitor = installed(visit, host)
    visitor.play("2026-01-01/zip/")
    Failing.failing = True
    visitor.play(f"{TODAY}/tally/")
    expect(visitor.open().locator("h1")).to_have_text("14 October 2026")
    assert [url for url in cached_urls(visitor.page) if "/20" in url] == []


def test_two_sites_on_one_origin_keep_to_themselves(visit, serve, tmp_path):
    for name in ("one", "two"):
        days = ("--from", TODAY, "--to", TODAY, "--games", "zip", "--out", f"www/{name}")
        succeeded("build", *days, "--base-url", f"https://example.com/{name}/", cwd=tmp_path)
    host = serve(tmp_path / "www", "/")
    visitor = installed(visit, host, "one/")
    playing.solve(visitor, visitor.play(f"one/{TODAY}/zip/"))
    await_worker(visitor.open("two/"))
    for name, urls in visitor.page.evaluate(CACHED).items():
        assert all(url.startswith(host.url + name.split("/")[1]) for url in urls)
    host.stop()
    for name, streak in (("one", "1"), ("two", "0")):
        visitor.open(f"{name}/")
        expect(visitor.figure("streak")).to_have_text(streak)
