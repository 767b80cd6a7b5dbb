"""The gallery composes cards on the device, and they look like the command's."""

import json
from dataclasses import replace
from datetime import date
from io import BytesIO
from urllib.parse import quote

import pytest
from PIL import Image
from playwright.sync_api import expect

from builder.config.file import read_settings
from builder.config.settings import Settings
from builder.language import ENGLISH
from builder.render.cards.assembly import Cards
from builder.render.cards.png import card_png
from tests.support import cards
from tests.support.browser import card_lines
from tests.support.fonts import theme_table
from tests.support.logos import png
from tests.support.made_fonts import slab_font, static_font
from tests.support.pictures import opened
from tests.support.publishing import SEPTEMBER, build
from tests.support.sites import TODAY

BASE_URL = "https://example.com/"


def downloaded(page, shape, language=ENGLISH, ending="png"):
    with page.expect_download() as download:
        page.get_by_role("button", name=language.say(f"card shape::{shape.capitalize()}")).click()
    assert download.value.suggested_filename.endswith(f"-{shape}.{ending}")
    return download.value.path().read_bytes()


def base_url_of(page):
    return page.evaluate("fetch('../site.json').then((reply) => reply.json())")["base_url"] or ""


def gallery_with(visitor, project, written):
    month = project / "site/2026-09/month.json"
    listed = json.loads(month.read_bytes())
    listed["days"][SEPTEMBER[0]]["boards"]["tally"] |= written
    month.write_text(json.dumps(listed))
    return visitor.open(f"gallery/?board={SEPTEMBER[0]}_tally")


def unlike(one, other):
    return cards.unlike(opened(one), opened(other))


@pytest.mark.parametrize(
    ("game", "shape"), [("quarc", "square"), ("tally", "story"), ("zip", "wide")]
)
def test_a_default_card_is_the_commands(visit, host, game, shape):
    page = visit(phone=False).open(f"gallery/?board={TODAY}_{game}")
    expect(page.get_by_role("dialog")).to_be_visible()
    assert not [path for path in host.requests if "cards.json" in path]
    settings = Settings()
    board = settings.schedule.board(date.fromisoformat(TODAY), game)
    drawer, theirs = (
        Cards(settings.title, settings.theme, home_url=base_url_of(page)),
        downloaded(page, shape),
    )
    assert unlike(theirs, drawer.board(board, shape)) == 0
    # The measure is fine enough to see one wrong word.
    assert unlike(theirs, drawer.board(replace(board, level="easy"), shape)) > 0


def test_a_branded_card_with_a_title_is_the_commands(visit, serve, tmp_path):
    files = {"font": static_font(400), "bold_font": static_font(900), "heading_font": slab_font()}
    files |= {"logo": png("#111111", (300, 100)), "logo_on_dark": png("#ffeecc", (200, 100))}
    for key, data in files.items():
        (tmp_path / key).write_bytes(data)
    lines = "".join(f'{key} = "{key}"\n' for key in files)
    (tmp_path / "dayboard.toml").write_text(f'title = "Énigmes"\n[theme]\n{lines}', "utf-8")
    build(tmp_path, SEPTEMBER, games="tally", base_url=None)
    written = {"title": "A long title, which <b>wraps</b> in 2 or 3 lines", "author": "$& Ann"}
    visitor = visit(serve(tmp_path / "site", "/").url, phone=False)
    page = gallery_with(visitor, tmp_path, written)
    settings = read_settings(tmp_path / "dayboard.toml")
    board = replace(settings.schedule.board(date.fromisoformat(SEPTEMBER[0]), "tally"), **written)
    for shape in ("square", "story"):
        ours = Cards(settings.title, settings.theme).board(board, shape)
        assert unlike(downloaded(page, shape), ours) == 0


def test_the_browser_breaks_every_script_where_the_command_does(visit, serve, tmp_path):
    card_lines.write_page(tmp_path)
    page = visit(serve(tmp_path, "/").url).open()
    theirs = page.evaluate(card_lines.IN_BROWSER)
    assert card_lines.visible(theirs) == card_lines.visible(card_lines.in_python())

    # No font of the command's has emoji, but a device's may.
    family = "👨‍👩‍👧"
    narrow = """async (text) => (await import("/js/gallery/line_breaks.js"))
        .breakLines(text, { family: "serif", weight: 400 }, 0.1)"""
    assert page.evaluate(narrow, family * 3) == [family] * 3


def test_a_card_comes_at_any_width_and_as_vectors(visit):
    visitor = visit(phone=False)
    page = visitor.open(f"gallery/?board={TODAY}_tally")
    board = Settings().schedule.board(date.fromisoformat(TODAY), "tally")
    drawer = Cards("Dayboard", Settings().theme, home_url=base_url_of(page))
    ours = card_png(drawer.assemble_board(board, "portrait"), 640)
    width = page.get_by_label("Width in pixels")
    width.fill("640")
    width.press("ArrowLeft")
    assert unlike(downloaded(page, "portrait"), ours) == 0

    page.get_by_label("Format").select_option("Vectors (SVG)")
    markup = downloaded(page, "portrait", ending="svg").decode()
    shown = visitor.context.new_page()
    shown.set_content(f'<img src="data:image/svg+xml,{quote(markup)}">')
    assert unlike(shown.locator("img").screenshot(), ours) == 0

    width.fill("9")
    visitor.press_button("Story")
    expect(width).to_be_focused()


def test_a_dropped_connection_is_told_and_the_next_press_works(visitor):
    page = visitor.open(f"gallery/?board={TODAY}_zip")
    page.route("**/cards.json", lambda route: route.abort(), times=1)
    visitor.press_button("Story")
    expect(page.get_by_role("alert")).to_contain_text("could not be drawn")
    assert Image.open(BytesIO(downloaded(page, "story"))).size == (1080, 1920)
    expect(page.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(
    ("tag", "title"),
    [
        ("ar", "Zip وألغاز أخرى (لكل يوم) من أيام الأسبوع، للكبار والصغار!"),
        ("ja", "今日のパズルは八つ、どれも「ちょっと」だけ難しい。"),
        ("en", "חידות Zip (Pro) לכל יום, עם Queens ועם עוד הרבה משחקים!"),
        ("en", "ปริศนาใหม่ทุกวันสำหรับทุกคนที่ชอบคิดและชอบเล่น"),
    ],
    ids=["ar", "ja", "he", "th"],
)
def test_a_card_in_another_script_is_the_commands(visit, serve, tmp_path, tag, title):
    config = f'languages = ["{tag}"]\ntitle = "{title[:12]}"\ndescription = "{title}"\n'
    (tmp_path / "dayboard.toml").write_text(config + theme_table(tag, "he", "th"), "utf-8")
    build(tmp_path, SEPTEMBER, games="tally", base_url=BASE_URL)
    written = {"title": title, "author": "Ann (Jr.)"}
    visitor = visit(serve(tmp_path / "site", "/").url, phone=False)
    page = gallery_with(visitor, tmp_path, written)
    settings = read_settings(tmp_path / "dayboard.toml")
    board = replace(settings.schedule.board(date.fromisoformat(SEPTEMBER[0]), "tally"), **written)
    ours = Cards(
        settings.title, settings.theme, language=settings.language, home_url=BASE_URL
    ).board(board, "story")
    assert unlike(downloaded(page, "story", settings.language), ours) == 0
