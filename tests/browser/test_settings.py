"""The player's settings, an owner's fixed mode, and an embed's."""

import shutil

import pytest
from playwright.sync_api import expect

from builder.render.theme import builtin_theme
from tests.support.browser import playing
from tests.support.browser.axe import violations, with_axe
from tests.support.folders import SAMPLES
from tests.support.sites import BASE_URL, TODAY, succeeded

GROUND = "getComputedStyle(document.documentElement).getPropertyValue('--background')"
LIGHT, DARK = (builtin_theme().colours(scheme)["background"] for scheme in ("light", "dark"))


def choose(visitor, role, name):
    visitor.press_button("Settings")
    visitor.within.get_by_role(role, name=name).click()
    visitor.press_button("Close")


def ground_before_the_app(visitor, path):
    page = visitor.new_tab()
    page.route("**/app.js", lambda route: route.abort())
    page.goto(visitor.url + path)
    return page.evaluate(GROUND)


def test_light_or_dark_is_live_in_every_tab_and_there_before_the_app(visit):
    visitor = visit(color_scheme="dark")
    other = visitor.open("archive/")
    visitor.new_tab()
    page = visitor.open()
    choose(visitor, "radio", "Light")
    expect(other.locator("html")).to_have_attribute("data-theme", "light")
    assert (page.evaluate(GROUND), other.evaluate(GROUND)) == (LIGHT, LIGHT)
    assert ground_before_the_app(visitor, f"{TODAY}/zip/") == LIGHT
    assert ground_before_the_app(visitor, "embed/zip/?theme=dark") == DARK

    visitor.page = page
    choose(visitor, "radio", "Automatic")
    assert page.evaluate(GROUND) == DARK
    page.emulate_media(color_scheme="light")
    choose(visitor, "radio", "Dark")
    assert page.evaluate(GROUND) == DARK
    page.emulate_media(media="print")
    assert page.evaluate(GROUND) == LIGHT


def test_automatic_crosses_and_a_hidden_timer_change_no_move_and_no_result(visit):
    visitor = with_axe(visit(reduced_motion="reduce"))
    board = visitor.play(f"{TODAY}/queens/")
    visitor.page.keyboard.press("q")
    before = visitor.stored("progress")[f"daily:{board.id}"]["position"]
    choose(visitor, "switch", "Automatic crosses")
    regions = board.clues["regions"]
    assert ["ruled out" in label for label in visitor.labels()] == [
        (row, col) != (0, 0) and (row * col <= 1 or regions[row][col] == regions[0][0])
        for row in range(board.rows)
        for col in range(board.cols)
    ]
    choose(visitor, "switch", "Show the timer")
    expect(visitor.page.get_by_role("timer")).to_be_hidden()
    visitor.press_button("Settings")
    visitor.button("Close").wait_for()
    assert violations(visitor.page) == []

    visitor.begin(f"{TODAY}/queens/")
    assert visitor.stored("progress")[f"daily:{board.id}"]["position"] == before
    assert visitor.page.locator(".aids > *").count() >= 2 * board.rows - 1
    expect(visitor.page.get_by_role("timer")).to_be_hidden()
    visitor.press_button("Undo")
    expect(visitor.page.locator(".aids > *")).to_have_count(0)
    visitor.context.clock.fast_forward("01:00")
    playing.solve(visitor, board)
    expect(visitor.page.locator(".status [role=timer]")).to_be_visible()
    result = visitor.stored("result")[board.id]
    assert (result["mode"], result["hints"], result["seconds"] >= 60) == ("daily", 0, True)


def test_matching_numbers_can_be_left_plain_in_an_embed_too(visitor):
    board = visitor.play("embed/ripple/?theme=light")
    givens = [(r, c) for r, row in enumerate(board.clues["givens"]) for c, n in enumerate(row) if n]
    visitor.drag(givens[0])
    expect(visitor.page.locator(".alike").first).to_be_attached()
    visitor.press_button("Settings")
    visitor.page.get_by_role("switch", name="Highlight matching numbers").uncheck()
    expect(visitor.page.locator(".alike")).to_have_count(0)
    expect(visitor.page.get_by_role("radio")).to_have_count(0)


@pytest.mark.parametrize("templates", [None, "templates-1"])
def test_an_owners_mode_wins_over_the_players(visit, serve, tmp_path, templates):
    config = f'base_url = "{BASE_URL}"\ngames = ["zip"]\ntheme.mode = "Dark"\n'
    (tmp_path / "dayboard.toml").write_text(config, encoding="utf-8")
    if templates:
        shutil.copytree(SAMPLES / templates, tmp_path / "templates")
    succeeded("build", "--from", TODAY, "--to", TODAY, "--today", TODAY, cwd=tmp_path)
    visitor = visit(serve(tmp_path / "site").url, color_scheme="light")
    visitor.open().evaluate("""localStorage["dayboard:/daily/:setting:theme"] = '"light"'""")
    assert visitor.open().evaluate(GROUND) == DARK
    visitor.press_button("Settings")
    expect(visitor.page.get_by_role("switch")).to_have_count(1)
    expect(visitor.page.get_by_role("radio")).to_have_count(0)
    assert visitor.open("embed/zip/?theme=light").evaluate(GROUND) == LIGHT
    assert ground_before_the_app(visitor, "") == DARK
