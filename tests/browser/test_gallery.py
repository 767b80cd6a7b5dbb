"""A designer's jobs in the gallery."""

import json
import re
from datetime import date
from http import HTTPStatus

from PIL import Image
from playwright.sync_api import expect

from builder.config.file import read_settings
from builder.schedule import Schedule
from tests.support.browser import playing
from tests.support.browser.host import LoggingHandler
from tests.support.sites import TODAY, succeeded

DAY = date.fromisoformat(TODAY)


def test_filters_live_in_the_url(visit):
    visitor = visit(phone=False)
    page = visitor.open("gallery/")
    tiles = page.locator(".wall li")
    expect(tiles).to_have_count(16)
    # Only version 2 of Queens has figures, and this site runs version 1.
    expect(page.get_by_label("Queens: Figure")).to_have_count(0)
    page.get_by_label("Days to come").check()
    expect(tiles).to_have_count(24)
    page.get_by_label("Game").select_option("zip")
    page.get_by_label("Level").select_option("hard")
    page.get_by_label("Show").select_option("cards")
    page.get_by_label("Size").fill("5")
    assert page.url.endswith("gallery/?game=zip&level=hard&view=cards&size=5&preview")

    visitor.open(page.url)
    expect(tiles.locator("img")).to_have_attribute("src", re.compile(f"{TODAY}/zip/card.png"))
    visitor.open("gallery/?from=2026-10-14&to=2026-10-15&month=2026-10")
    expect(tiles).to_have_count(8)
    visitor.open("gallery/?game=<b>chess")
    expect(page.locator(".message")).to_have_text("16 boards. The link’s game could not be used.")


def test_quarc_is_filtered_by_its_themes(visitor):
    themes = [Schedule().board(DAY.replace(day=day), "quarc").themes for day in (13, 14, 15)]
    for kind, value in themes[1].items():
        page = visitor.open(f"gallery/?{kind}={value}&preview")
        expect(page.locator(".wall li")).to_have_count(sum(each[kind] == value for each in themes))


def test_the_large_view_steps_with_arrows_and_gives_downloads(visit, site):
    visitor = visit(phone=False)
    page = visitor.open("gallery/?game=quarc")
    page.locator(".wall a").first.click()
    viewer, board = page.get_by_role("dialog"), Schedule().board(DAY, "quarc")
    for fact in (board.id, f"Seed{board.seed}", f"Attempt{board.attempt}", board.themes["drops"]):
        expect(viewer).to_contain_text(fact)
    expect(viewer.locator(".phases li")).to_have_text(["Contour", "Drops", "Gaps", "Colorize"])
    expect(viewer.locator(".chat b")).to_have_text("QUARC No. 287 · 14 October 2026")

    files = {}
    for kind in ("SVG", "PNG"):
        with page.expect_download() as download:
            viewer.get_by_text(kind, exact=True).click()
        files[download.value.suggested_filename] = download.value.path()
    assert (
        files[f"quarc-{TODAY}.svg"].read_bytes() == (site / TODAY / "quarc/board.svg").read_bytes()
    )
    with Image.open(files[f"quarc-{TODAY}.png"]) as picture:
        assert (picture.size, len(picture.getcolors(10**6)) > 6) == ((2400, 4320), True)

    for key, title in (("ArrowRight", "13 October"), ("ArrowLeft", "14 October")):
        page.keyboard.press(key)
        expect(viewer.get_by_role("heading", level=2)).to_contain_text(title)
    expect(visitor.open(page.url).get_by_role("dialog")).to_contain_text(board.id)


def test_a_rerolled_board_can_be_pinned_with_the_copied_lines(visit, tmp_path):
    visitor = visit(phone=False, permissions=["clipboard-read", "clipboard-write"])
    page = visitor.open("gallery/?board=2026-10-15_queens&preview")
    visitor.press_button("Reroll")
    expect(page.locator(".candidates svg")).to_have_count(6)
    page.locator(".candidates button").nth(2).click()
    expect(page.locator(".candidates button").nth(2)).to_have_attribute("aria-pressed", "true")
    visitor.press_button("Copy these lines")
    expect(page.get_by_role("dialog")).to_contain_text("Copied")

    config = tmp_path / "dayboard.toml"
    config.write_text('[theme]\nname = "paper"' + page.evaluate("navigator.clipboard.readText()"))
    pinned = read_settings(config).schedule.board(date(2026, 10, 15), "queens")
    expect(page.locator(".details dd").first).to_have_text(pinned.id)
    assert pinned.id != Schedule().board(pinned.day, "queens").id


def test_ten_years_open_with_no_more_requests_than_one_month(visit, serve, site):
    entry = json.loads((site / "2026-10/month.json").read_bytes())["days"][TODAY]
    catalogue = json.loads((site / "site.json").read_bytes())

    class Old(LoggingHandler):
        def answer(self, path, query):
            days = {f"{path[:7]}-{day:02}": entry for day in range(1, 29)}
            made_up = {"site.json": catalogue, f"{path[:7]}/month.json": {"days": days}}
            if path in made_up:
                return self.reply(HTTPStatus.OK, path, json.dumps(made_up[path]).encode())
            return super().answer(TODAY + path[10:] if path.endswith("board.svg") else path, query)

    catalogue["months"] = [f"{y}-{m:02}" for y in range(2016, 2026) for m in range(1, 13)]
    host = serve(site, handler=Old)
    page = visit(host.url).open("gallery/")
    page.wait_for_load_state("networkidle")
    assert [path for path in host.requests if "month.json" in path] == ["/daily/2025-12/month.json"]
    assert len([path for path in host.requests if "board.svg" in path]) < 28 * 8 / 2
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    expect(page.locator(".wall h2")).to_have_text(["December 2025", "November 2025"])


def test_a_month_prints_as_a_contact_sheet(visit):
    visitor = visit(phone=False)
    page = visitor.open("gallery/?preview")
    page.evaluate(
        """() => {
          const loaded = () => [...document.images].filter((image) => image.naturalWidth).length;
          window.print = () => (document.body.dataset.printed = loaded());
        }"""
    )
    visitor.press_button("Print contact sheet")
    expect(page.locator("body")).to_have_attribute("data-printed", "24")
    page.emulate_media(media="print")
    expect(page.locator(".filters")).to_be_hidden()
    tops = page.locator(".wall li").evaluate_all("all => all.map((tile) => tile.offsetTop)")
    assert [tops.count(top) for top in sorted(set(tops))] == [8, 8, 8]


def test_the_sheet_is_what_was_on_screen_with_a_day_to_a_row(visit, serve, tmp_path):
    days = ("--from", "2026-09-29", "--to", "2026-10-02", "--games", "tally,zip")
    succeeded("build", *days, "--today", TODAY, cwd=tmp_path)
    visitor = visit(serve(tmp_path / "site", "/").url, phone=False)
    page = visitor.open("gallery/?to=2026-10-01")
    page.evaluate("() => { window.print = () => (document.body.dataset.printed = ''); }")
    visitor.press_button("Print contact sheet")
    page.locator("[data-printed]").wait_for()
    page.emulate_media(media="print")
    tops = page.locator(".wall li").evaluate_all("all => all.map((tile) => tile.offsetTop)")
    assert [tops.count(top) for top in sorted(set(tops))] == [2, 2, 2]
    assert page.url.endswith("gallery/?to=2026-10-01")


def test_back_closes_the_large_view_and_forward_opens_it(visitor):
    visitor.open("archive/")
    page = visitor.open("gallery/?game=zip")
    wall, viewer = page.url, page.get_by_role("dialog")
    page.locator(".wall a").first.click()
    visitor.press_button("Next board")
    expect(page).to_have_url(f"{wall}&board=2026-10-13_zip")
    page.go_back()
    expect(viewer).to_have_count(0)
    expect(page).to_have_url(wall)
    page.go_forward()
    expect(viewer).to_contain_text("13 October")
    page.reload()
    visitor.press_button("Close")
    expect(page).to_have_url(wall)
    page.go_back()
    expect(page.locator("h1")).to_have_text("Archive")


def test_only_a_day_to_come_is_played_as_a_preview(visitor):
    for day, query in ((TODAY, ""), ("2026-10-15", "?preview")):
        page = visitor.open(f"gallery/?preview&board={day}_zip")
        address = f"{visitor.url}{day}/zip/{query}"
        expect(page.get_by_role("link", name="Play it")).to_have_attribute("href", address)


def test_a_sheet_says_where_it_stops_and_that_a_month_is_missing(visit, site):
    visitor = visit(phone=False)
    page, months = visitor.page, ["2026-05", "2026-07", "2026-08"]
    catalogue = json.loads((site / "site.json").read_bytes()) | {"months": months}
    boards = json.loads((site / "2026-10/month.json").read_bytes())["days"][TODAY]
    missing = {"2026-07"}

    def month(route):
        name = route.request.url.split("/")[-2]
        days = {f"{name}-{day:02}": boards for day in range(1, 32)}
        route.fulfill(status=503 if name in missing else 200, json={"days": days})

    page.route("**/site.json", lambda route: route.fulfill(json=catalogue))
    page.route("**/month.json", month)
    # One picture stands for them all, so that the test need not load hundreds.
    page.add_init_script(
        f"""const set = Element.prototype.setAttribute;
        Element.prototype.setAttribute = function (name, value) {{
          set.call(this, name, name === "src" ? "{visitor.url}icon.png" : value);
        }};
        window.print = () => (document.body.dataset.printed = document.images.length);"""
    )
    visitor.open("gallery/")
    visitor.press_button("Print contact sheet")
    expect(page.locator(".message")).to_contain_text("could not be loaded")
    expect(page.locator("[data-printed]")).to_have_count(0)

    missing.clear()
    visitor.press_button("Print contact sheet")
    expect(page.locator("body")).to_have_attribute("data-printed", "496")
    page.emulate_media(media="print")
    expect(page.get_by_text("This sheet has only the first 496 boards.")).to_be_visible()
    page.emulate_media(media="screen")
    page.get_by_role("link", name="Show the rest").click()
    expect(page.locator(".wall h2")).to_have_text(["May 2026"])


def test_days_to_come_are_suggested_only_when_they_would_help(visitor):
    for query, helps in (
        ("from=2026-10-15", True),
        ("game=quarc&level=hard", False),
        ("to=2026-01-01", False),
    ):
        message = visitor.open(f"gallery/?{query}").locator(".filters + .message")
        assert ("Days to come" in message.text_content(), "No board" in message.text_content()) == (
            helps,
            True,
        )


def test_a_link_to_a_hidden_board_opens_it_or_says_why_not(visitor):
    page = visitor.open(f"gallery/?game=zip&board={TODAY}_tally")
    expect(page.get_by_role("dialog")).to_contain_text("Tally")
    expect(visitor.open("gallery/?board=2020-01-01_zip").locator(".message")).to_contain_text(
        "board could not"
    )
    expect(visitor.open("gallery/?board=2026-10-15_zip").locator(".message")).to_contain_text(
        "day to come"
    )
    page.get_by_label("Days to come").check()
    expect(page.get_by_role("dialog")).to_contain_text("15 October")


def test_queens_is_filtered_by_its_figure_where_version_2_runs(visit, serve, tmp_path):
    config = tmp_path / "dayboard.toml"
    config.write_text(
        'games = "queens"\nversions = [{date = 2026-01-01, game = "queens", version = 2}]'
    )
    succeeded("build", "--from", "2026-10-08", "--to", TODAY, cwd=tmp_path)
    schedule = read_settings(config).schedule
    figures = [
        schedule.board(DAY.replace(day=day), "queens").themes["figure"] for day in range(8, 15)
    ]
    visitor = visit(serve(tmp_path / "site", "/").url)
    page = visitor.open(f"gallery/?figure={figures[0]}")
    expect(page.get_by_label("Queens: Figure")).to_have_value(figures[0])
    expect(page.locator(".wall li")).to_have_count(figures.count(figures[0]))
    board = visitor.play("2026-02-02/queens/")
    assert visitor.board() == schedule.board(date(2026, 2, 2), "queens").to_json()
    playing.solve(visitor, board)
