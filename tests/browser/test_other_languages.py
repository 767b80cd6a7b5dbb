"""A site in English and a right-to-left language, with a game renamed."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.articles import article
from tests.support.fonts import theme_table
from tests.support.sites import BASE_URL, TODAY, succeeded

CONFIG = """
languages = ["en", "ar-EG"]
games = ["sudoku", "quarc"]

[game.sudoku]
name = { en = "Nines", ar-EG = "تسعة" }
slug = "nine-by-9"
"""
PO_FILE = """
msgid "Daily puzzle: {game}"
msgstr "لغز {game}"

msgid "Undo"
msgstr "تراجع"
"""
SHARED = f"{TODAY}/nine-by-9/?t=65&n=Sam"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = tmp_path_factory.mktemp("project")
    (project / "dayboard.toml").write_text(CONFIG + theme_table("ar"), encoding="utf-8")
    (project / "locales").mkdir()
    (project / "locales" / "ar-EG.po").write_text(PO_FILE, encoding="utf-8")
    days = ("--from", TODAY, "--to", TODAY, "--today", TODAY)
    succeeded("build", *days, "--base-url", BASE_URL, cwd=project)
    return project / "site"


def switch_to(visitor, tag):
    visitor.page.locator(".header-tools button").first.click()
    visitor.page.locator(f'dialog [hreflang="{tag}"]').click()
    visitor.page.locator(f'html[lang="{tag}"] [data-ready]').wait_for(state="attached")


def test_the_switcher_keeps_the_board(visitor):
    for path in (SHARED, "2026-09-30/nine-by-9/?t=65", "play/?game=sudoku&s=1"):
        visitor.begin(path)
        board = visitor.board()
        for tag, home in (("ar-EG", "ar-EG/"), ("en", "")):
            switch_to(visitor, tag)
            assert (visitor.page.url, visitor.board()) == (visitor.url + home + path, board)


def test_the_switcher_keeps_filters_that_were_chosen_on_the_page(visitor):
    visitor.open("gallery/").locator('[name="game"]').select_option("quarc")
    switch_to(visitor, "ar-EG")
    expect(visitor.page.locator('[name="game"]')).to_have_value("quarc")


def test_a_chat_may_mix_languages_slugs_and_ids(visitor):
    page = visitor.open(f"{TODAY}/")
    paths = [SHARED, f"ar-EG/{TODAY}/sudoku/?t=70", "ar-EG/play/?game=nine-by-9&s=1&t=9"]
    visitor.press_button("Paste links")
    page.locator("textarea").fill(" ".join(BASE_URL + path for path in paths))
    visitor.press_button("Add them")
    expect(page.locator(".told")).to_have_text("Added 3 results.")
    assert {friend["game"] for friend in visitor.stored("friend").values()} == {"sudoku"}


def test_the_page_mirrors_and_the_board_and_its_keys_do_not(visitor):
    def lefts(selector):
        return [each.bounding_box()["x"] for each in visitor.page.locator(selector).all()[:3]]

    visitor.begin(f"ar-EG/{TODAY}/nine-by-9/")
    assert lefts(".toolbar button") == sorted(lefts(".toolbar button"), reverse=True)
    expect(visitor.button("تراجع").locator("svg")).to_have_css("scale", "-1 1")
    for selector in ('[data-row="0"]', ".tools button"):
        assert lefts(selector) == sorted(set(lefts(selector)))
    visitor.begin(f"ar-EG/{TODAY}/quarc/")
    left, right = (lefts(f'.tools [data-glyph="{side}"]') for side in ("left", "right"))
    assert left < right
    expect(visitor.page.locator('.tools [data-glyph="left"]')).to_have_css("scale", "none")


def test_a_calendar_drawn_on_the_device_starts_the_week_as_a_built_one_does(visitor):
    built = visitor.open(f"ar-EG/{TODAY[:7]}/").locator("th").all_text_contents()
    # In Egypt the week starts on a Saturday, as this month does.
    page = visitor.open("ar-EG/2026-08/")
    expect(page.locator("th")).to_have_text(built)
    expect(page.locator("td").first).to_have_attribute("data-day", "2026-08-01")


def test_the_gallery_has_its_languages_cards_and_embed_code(visit):
    page = visit(phone=False).open(f"ar-EG/gallery/?board={TODAY}_sudoku")
    card = page.locator(".chat img")
    expect(card).to_have_attribute("src", re.compile(f"/ar-EG/{TODAY}/nine-by-9/card.png"))
    expect(card).to_have_js_property("naturalWidth", 1200)
    expect(page.locator(".embedding pre")).to_contain_text('data-language="ar-EG"')
    expect(page.locator(".wall a").first).to_have_class("game-quarc")
    page.keyboard.press("ArrowRight")
    expect(page).to_have_url(re.compile("_quarc$"))


# Whether the first digit in an element stands to the left of its first letter.
IS_DIGIT_LEFTMOST = """(element) => {
  const [walker, range] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), new Range()];
  const leftOf = (pattern) => {
    while (!pattern.test(walker.currentNode.data ?? "")) walker.nextNode();
    const at = walker.currentNode.data.search(pattern);
    range.setStart(walker.currentNode, at);
    range.setEnd(walker.currentNode, at + 1);
    return range.getBoundingClientRect().left;
  };
  return leftOf(/[A-Z]/) > leftOf(/\\d/);
}"""


def test_a_latin_name_does_not_part_a_dates_number_from_its_month(visit, serve, tmp_path):
    config = 'languages = ["ar"]\ngames = ["tally"]\nnumbered_from = 2030-01-01\n'
    (tmp_path / "dayboard.toml").write_text(config + theme_table("ar"))
    succeeded("build", "--from", TODAY, "--to", TODAY, "--today", TODAY, cwd=tmp_path)
    visitor = visit(serve(tmp_path / "site", "/").url, phone=False)
    page = visitor.open(f"gallery/?board={TODAY}_tally")
    for selector in (".wall .caption", "#viewer-title"):
        assert page.locator(selector).evaluate(IS_DIGIT_LEFTMOST), selector
    heading = page.locator("#viewer-title").text_content()
    expect(visitor.open(f"{TODAY}/tally/")).to_have_title(re.compile(f"^{heading}"))


def test_a_day_from_before_a_language_shows_the_roots_card(visitor):
    def without_languages(route):
        month = route.fetch().json()
        del month["days"][TODAY]["languages"]
        route.fulfill(json=month)

    visitor.page.route("**/month.json", without_languages)
    card = visitor.open(f"ar-EG/gallery/?board={TODAY}_sudoku").locator(".chat img")
    expect(card).to_have_attribute("src", re.compile(f"/daily/{TODAY}/nine-by-9/card.png"))
    expect(card).to_have_js_property("naturalWidth", 1200)


def test_an_embed_is_framed_and_named_in_its_language(visitor, tmp_path):
    for attributes, home, title in (
        ("", "", "Daily puzzle: Nines"),
        ('title="Ours"', "", "Ours"),
        ('data-language="ar-EG"', "ar-EG/", "لغز \u2068تسعة\u2069"),
    ):
        with article(tmp_path, visitor.url, f'data-dayboard="sudoku" {attributes}') as url:
            visitor.page.goto(url)
            visitor.page.wait_for_function("heard.some(({ type }) => type === 'resize')")
            frame = visitor.page.locator("iframe")
            expect(frame, attributes).to_have_attribute("src", f"{visitor.url}{home}embed/sudoku/")
            expect(frame, attributes).to_have_attribute("title", title)
