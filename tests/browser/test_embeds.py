"""A game in someone else's article."""

import shutil
from contextlib import ExitStack
from datetime import date
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from builder.schedule import Schedule
from tests.support.articles import article
from tests.support.browser import playing
from tests.support.browser.errands import result, shared_text
from tests.support.games.registered import GAMES
from tests.support.sites import BASE_URL, TODAY, succeeded

DAY = date.fromisoformat(TODAY)
NO_STORAGE = """if (self !== top) Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Blocked", "SecurityError"); } })"""
SPILL = """() => {
  const { scrollWidth, scrollHeight } = document.body;
  const { bottom } = document.querySelector(".message, .problem").getBoundingClientRect();
  return [scrollWidth > innerWidth, Math.max(scrollHeight, bottom) > innerHeight + 1,
    innerHeight - bottom > 120];
}"""


@pytest.fixture
def read(host, tmp_path):
    """Opens an article. The visitor's locators then look inside its frame."""
    with ExitStack() as stack:

        def open_article(visitor, attributes, above=0):
            url = stack.enter_context(article(tmp_path / "article", host.url, attributes, above))
            visitor.page.goto(url)
            visitor.page.wait_for_function("heard.some(({ type }) => type === 'resize')")
            visitor.within = visitor.page.frames[1]
            return visitor.page

        yield open_article


def heard(page, kind):
    return page.evaluate("(kind) => heard.filter(({ type }) => type === kind)", kind)


def test_an_embed_is_quiet_until_seen_and_then_counts_as_the_daily(visitor, read, host):
    page = read(visitor, 'data-dayboard="Zip" data-share', above=2000)
    frame, board = visitor.within, Schedule().board(DAY, "zip")
    about = {"source": "dayboard", "game": "zip", "id": board.id, "date": TODAY}
    assert heard(page, "ready") == [about | {"type": "ready"}]
    visitor.context.clock.fast_forward("05:00")
    expect(frame.get_by_role("timer")).to_have_text("0:00")
    expect(page.get_by_label("Comment")).to_be_focused()
    expect(frame.locator("dialog, .masthead, .colophon, .side:visible")).to_have_count(0)
    assert page.evaluate("scrollY") == 0

    page.locator("iframe").scroll_into_view_if_needed()
    expect(frame.get_by_role("timer")).to_have_text("0:01")
    assert heard(page, "start") == []
    visitor.drag(board.solution["path"][0])
    playing.win(visitor, board)
    page.wait_for_function("heard.some(({ type }) => type === 'solved')")
    (solved,) = heard(page, "solved")
    assert solved == about | {"type": "solved", "seconds": solved["seconds"], "hints": 0}
    assert solved["seconds"] < 300
    assert heard(page, "start") == [about | {"type": "start"}]
    stored = visitor.stored("result")[board.id]
    assert (stored["mode"], stored["begun"]) == ("daily", TODAY)

    frame.evaluate("() => { navigator.share = async ({ text }) => (window.sent = text); }")
    visitor.press_button("Share")
    assert frame.evaluate("window.sent").split()[-1] == page.url
    expect(frame.get_by_role("heading", name="Friends")).to_have_count(0)
    with visitor.context.expect_page():
        frame.get_by_role("link", name="Another like this").click()
    assert not [path for path in host.requests if path.endswith("sw.js")][1:]


@pytest.mark.every_game
def test_the_frame_fits_its_game_at_any_width(visit, read):
    visitor = visit(phone=False)
    for game in GAMES:
        page = read(visitor, f'data-dayboard="{game}"')
        for width in (1200, 280, 700, 360):
            print(game, "at", width)
            page.locator("[data-dayboard]").evaluate("(e, w) => (e.style.width = w + 'px')", width)
            visitor.within.wait_for_function(
                f"() => innerWidth === {width} && !({SPILL})().some(Boolean)"
            )
        assert len(heard(page, "resize")) <= 10, game


def test_a_swipe_over_the_board_scrolls_the_article_until_the_board_is_touched(visitor, read):
    page = read(visitor, 'data-dayboard="queens"')
    expect(visitor.within.get_by_text("Tap to play")).to_be_visible()
    blank = visitor.labels()
    visitor.drag(*((row, 2) for row in (5, 4, 3, 2, 1)))
    page.wait_for_function("scrollY > 50")
    assert visitor.labels() == blank
    expect(page.get_by_label("Comment")).to_be_focused()

    # A fling would go on scrolling.
    page.reload()
    page.evaluate("scrollTo(0, 0)")
    page.wait_for_function("heard.length")
    visitor.within = page.frames[1]
    expect(visitor.within.get_by_text("Tap to play")).to_be_visible()
    visitor.drag((0, 0))
    visitor.drag(*((row, 2) for row in (5, 4, 3, 2, 1)))
    assert sum(now != then for now, then in zip(visitor.labels(), blank, strict=True)) == 6
    assert page.evaluate("scrollY") == 0


def test_tap_to_play_covers_nothing_and_wakes_the_board_in_place(visit, read):
    visitor = visit(viewport={"width": 320, "height": 640})
    page = read(visitor, 'data-dayboard="queens"')
    invitation, stage = visitor.button("Tap to play"), visitor.within.locator(".stage")
    expect(invitation).to_be_visible()
    pill, date_line, board = (
        each.bounding_box() for each in (invitation, visitor.within.locator(".facts"), stage)
    )
    assert date_line["y"] + date_line["height"] <= pill["y"] <= board["y"] - pill["height"]
    blank = visitor.labels()
    invitation.tap()
    expect(invitation).to_be_hidden()
    assert (visitor.labels(), stage.bounding_box()) == (blank, board)
    visitor.drag(*((row, 2) for row in (5, 4, 3, 2, 1)))
    assert sum(now != then for now, then in zip(visitor.labels(), blank, strict=True)) == 5
    assert page.evaluate("scrollY") == 0


def test_an_embed_can_keep_to_its_articles_light(visit, read):
    visitor = visit(color_scheme="dark")
    read(visitor, 'data-dayboard="zip" data-theme="Light"')
    expect(visitor.within.locator("html")).to_have_css("color-scheme", "light")


def after(page, change):
    """Changes the article, and returns the `ready` that its container then fires."""
    return page.evaluate(
        f"""() => new Promise((resolve) => {{
          const place = document.querySelector("[data-dayboard]");
          document.addEventListener("dayboard:ready", ({{ detail }}) => resolve(detail));
          {change};
        }})"""
    )


def test_a_container_that_is_restored_or_changed_goes_on_working(visitor, read, host):
    page = read(visitor, 'data-dayboard="zip"')
    page.add_script_tag(url=f"{host.url}embed.js")
    page.evaluate("window.fired = 0, document.addEventListener('dayboard:ready', () => fired++)")
    assert after(page, "place.replaceWith(place.cloneNode(true))")["game"] == "zip"
    assert after(page, "place.innerHTML = place.innerHTML")["game"] == "zip"
    assert after(page, "place.dataset.dayboard = 'tally'")["game"] == "tally"
    assert after(page, "place.dataset.date = '2026-10-13'")["date"] == "2026-10-13"
    page.wait_for_function(
        "document.querySelector('iframe').clientHeight === heard.at(-1).height", polling=50
    )
    page.evaluate("document.querySelector('[data-dayboard]').title = 'Sums'")
    expect(page.locator("iframe")).to_have_attribute("title", "Sums")
    assert page.evaluate("fired") == 4


@pytest.fixture
def addressed_site(serve, tmp_path):
    """A site in several languages, which is served at its own base URL."""
    host = serve(tmp_path / "site")
    (tmp_path / "dayboard.toml").write_text('languages = ["es", "en-GB", "en-US", "pt-BR"]')
    days = ("--from", TODAY, "--to", TODAY, "--games", "zip")
    succeeded("build", *days, "--base-url", host.url, cwd=tmp_path)
    return host


def test_a_copy_of_the_script_finds_the_site_and_its_nearest_language(
    visitor, addressed_site, tmp_path
):
    (tmp_path / "article/cache").mkdir(parents=True)
    shutil.copy(tmp_path / "site/embed.js", tmp_path / "article/cache")
    page, warnings = visitor.page, []
    page.on("console", lambda said: said.type == "warning" and warnings.append(said.text))
    homes = {"en": "en-US/", "EN_gb": "en-GB/", "pt-PT": "pt-BR/", "es-MX": "", "ja": "", "?": ""}
    with article(tmp_path / "article", "cache/", 'data-dayboard="zip"') as url:
        page.goto(url)
        page.wait_for_function("heard.some(({ type, id }) => type === 'ready' && id)")
        place = page.locator("[data-dayboard]")
        for tag, home in homes.items():
            place.evaluate("(place, tag) => (place.dataset.language = tag)", tag)
            address = f"{addressed_site.url}{home}embed/zip/"
            expect(page.locator("iframe")).to_have_attribute("src", address)
    assert [text for text in warnings if text.startswith("Dayboard")] == [
        f'Dayboard: data-language="{tag}" is not one of es, en-GB, en-US, pt-BR.'
        for tag in ("ja", "?")
    ]


def test_an_article_keeps_results_when_its_frame_loses_its_storage(visit, read):
    visitor, board = visit(phone=False), Schedule().board(DAY, "zip")
    page = read(visitor, 'data-dayboard="zip"')
    visitor.press_button("Hint")
    expect(visitor.button("Apply hint")).to_be_visible()
    playing.focus_and_solve(visitor, board)
    shared_text(visitor)
    page.wait_for_function("heard.some(({ type }) => type === 'share')")
    about = {"source": "dayboard", "game": "zip", "id": board.id, "date": TODAY}
    assert heard(page, "hint") == [about | {"type": "hint", "hints": 1}]
    assert heard(page, "share") == [about | {"type": "share"}]
    finish = visitor.within.locator(".finish h2").first.text_content()

    visitor.context.add_init_script("if (/embed/.test(location)) localStorage.clear()")
    page.reload()
    expect(page.frame_locator("iframe").locator(".finish h2").first).to_have_text(finish)
    visitor.within = page.frames[1]
    assert visitor.stored("result") == {}


def test_a_framing_page_neither_reads_nor_changes_results_from_outside(visit, host, tmp_path):
    visitor = visit(phone=False)
    zip_board, tally = (Schedule().board(DAY, game) for game in ("zip", "tally"))
    earlier = result(TODAY, id=zip_board.id, seconds=77)
    visitor.open().evaluate("(results) => dayboard.importResults({ results })", [earlier])
    offered = [earlier | {"seconds": 1}, result(TODAY, id=tally.id, game="tally"), {"id": 3}]
    with article(tmp_path / "article", host.url, 'data-dayboard="tally"') as url:
        page = visitor.page
        # From the same host, so that the frame has the site's own storage.
        page.goto(url.replace("localhost", "127.0.0.1"))
        page.wait_for_function("heard.length")
        visitor.within = frame = page.frames[1]
        page.evaluate(
            "(results) => frames[0].postMessage({ type: 'dayboard:keep', results }, '*')", offered
        )
        visitor.expect_state("solved")
        assert frame.evaluate("dayboard.exportResults()")["results"] == [earlier]
        visitor.press_button("Play again")
        playing.focus_and_solve(visitor, tally)

        assert after(page, "place.dataset.dayboard = 'zip'")["id"] == zip_board.id
        visitor.within = page.frames[1]
        expect(visitor.within.locator(".finish h2").first).to_have_text("Solved in 1:17")
        visitor.press_button("Play again")
        playing.focus_and_solve(visitor, zip_board)
        assert page.evaluate("({ ...localStorage })") == {}
        assert set(page.evaluate("heard.map(({ type }) => type)")) == {"ready", "resize"}

    visitor.within = None
    visitor.begin(f"{TODAY}/tally/")
    visitor.expect_state("playing")
    assert visitor.stored("result") == {zip_board.id: earlier}
    assert not visitor.stored("progress").get(f"daily:{tally.id}", {}).get("begun")


def test_a_framing_page_adds_nobody_to_the_players_friends(visitor, host, tmp_path):
    with article(tmp_path / "article", host.url, "") as url:
        page = visitor.page
        page.goto(url.replace("localhost", "127.0.0.1"))
        page.evaluate(
            "(src) => document.body.insertAdjacentHTML('afterbegin', `<iframe src=${src}>`)",
            f"{host.url}embed/zip/?t=5&n=Stranger",
        )
        expect(page.frame_locator("iframe").locator(".rival")).to_contain_text("Stranger")
        page.wait_for_function("heard.length")
        visitor.within = page.frames[1]
        # The later bundle, which would add them, has run by the time that this answers.
        assert visitor.within.evaluate("dayboard.exportResults()")["friends"] == []


def test_an_embed_on_the_sites_own_origin_shares_its_results_and_streak(visit, host):
    visitor, board = visit(phone=False), Schedule().board(DAY, "zip")
    story = '<div data-dayboard="zip"></div><script src="embed.js"></script>'
    visitor.context.route("**/story", lambda at: at.fulfill(body=story, content_type="text/html"))
    page = visitor.page
    page.goto(f"{host.url}story")
    # As the second release's embeds stored it.
    earlier = result("2026-10-13")
    key = f"dayboard:{urlsplit(host.url).path}:result:{earlier['id']}"
    page.evaluate("([key, held]) => (localStorage[key] = JSON.stringify(held))", [key, earlier])
    expect(page.frame_locator("iframe").locator("[data-state=playing]")).to_be_visible()
    visitor.within = page.frames[1]
    playing.focus_and_solve(visitor, board)
    visitor.within = None
    visitor.open()
    expect(visitor.figure("streak")).to_have_text("2")
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if "embedded" in key]


def test_an_unbuilt_date_plays_with_storage_blocked(visit, read):
    visitor = visit(phone=False)
    visitor.context.add_init_script(NO_STORAGE)
    page = read(visitor, 'data-dayboard="tally" data-date="2026-03-02"')
    expect(visitor.message).to_contain_text("cannot save")
    playing.focus_and_solve(visitor, Schedule().board(date(2026, 3, 2), "tally"))
    expect(visitor.within.locator(".finish h2").first).to_contain_text("Solved in")
    assert heard(page, "solved")[0]["date"] == "2026-03-02"


def test_an_embed_with_no_board_says_why(visitor, read):
    for attributes, words in (
        ('data-dayboard="zip" data-date="2026-10-15"', "Not yet"),
        ('data-dayboard="zip" data-date="soon"', "not in the calendar"),
        ('data-dayboard="chess"', "not a game here"),
    ):
        read(visitor, attributes)
        expect(visitor.within.get_by_text(words), attributes).to_be_in_viewport()
        expect(visitor.within.locator(".masthead:visible"), attributes).to_have_count(0)


def test_only_a_web_address_is_shared_in_place_of_the_boards_own(visitor):
    playing.solve(visitor, visitor.play("embed/zip/?share=javascript:alert(1)"))
    assert f"{TODAY}/zip/?s=" in shared_text(visitor)


def test_the_gallery_writes_the_lines_for_an_article(visitor):
    page = visitor.open("gallery/?board=2026-10-13_queens")
    lines = page.locator(".embedding pre")
    script = f'<script src="{BASE_URL}embed.js" async=""></script>'
    expect(lines).to_have_text(
        f'<div data-dayboard="queens" data-date="2026-10-13"></div>\n{script}'
    )
    page.get_by_label("Always show today’s board").check()
    expect(lines).to_have_text(f'<div data-dayboard="queens"></div>\n{script}')
