"""A brand's fonts, as a browser really sets them."""

import re
from io import BytesIO

import pytest
from PIL import Image, ImageStat

from tests.support.fonts import theme_table
from tests.support.made_fonts import slab_font, static_font
from tests.support.publishing import SEPTEMBER, build

FONTS = {"regular": static_font(400), "bold": static_font(700), "slab": slab_font()}
SAMPLE = """async (weight) => {
  const sample = Object.assign(document.createElement("p"), { id: `w${weight}` });
  sample.append("Hamburgefonts");
  Object.assign(sample.style, { font: `${weight} 24px Theme`, width: "300px" });
  document.body.prepend(sample);
  await document.fonts.load(sample.style.font);
}"""


def branded_page(visit, serve, project, **fonts):
    for name in fonts.values():
        (project / name).write_bytes(FONTS[name])
    lines = "".join(f'{key} = "{name}"\n' for key, name in fonts.items())
    (project / "dayboard.toml").write_text(f"[theme]\n{lines}")
    build(project, SEPTEMBER, games="tally", base_url=None)
    return visit(serve(project / "site", "/").url, phone=False).open(f"{SEPTEMBER[0]}/")


def ink(page, weight):
    page.evaluate(SAMPLE, weight)
    grey = Image.open(BytesIO(page.locator(f"#w{weight}").screenshot())).convert("L")
    return grey.getextrema()[1] - ImageStat.Stat(grey).mean[0]


@pytest.mark.parametrize("file", ["regular", "bold"])
def test_one_static_file_leaves_both_regular_and_bold_text(visit, serve, tmp_path, file):
    page = branded_page(visit, serve, tmp_path, font=file)
    assert ink(page, 700) > 1.15 * ink(page, 400)


def test_bold_text_and_headings_take_their_own_files(visit, serve, tmp_path):
    fonts = {"font": "regular", "bold_font": "bold", "heading_font": "slab"}
    page = branded_page(visit, serve, tmp_path, **fonts)
    assert ink(page, 700) > 1.15 * ink(page, 400)
    loaded = "[...document.fonts].map((font) => `${font.family} ${font.weight} ${font.status}`)"
    page.evaluate("document.fonts.ready")
    assert page.evaluate(loaded) == [
        "Theme 400 500 loaded",
        "Theme 600 800 loaded",
        "Heading 400 800 loaded",
        # Inter, for the dots and dashes that these files lack.
        "Fallback0 100 900 loaded",
    ]
    # Each of the slab font's letters is an em wide.
    ems = "(name) => name.offsetWidth / parseFloat(getComputedStyle(name).fontSize)"
    assert page.locator(".brand span").evaluate(ems) == pytest.approx(len("Dayboard"), abs=0.1)


def test_a_title_is_whole_on_a_phone_and_two_lines_make_the_header_no_taller(
    visit, serve, tmp_path
):
    (tmp_path / "dayboard.toml").write_text('title = "Wednesday Puzzles"')
    build(tmp_path, SEPTEMBER, games="tally", base_url=None)
    page = visit(serve(tmp_path / "site", "/").url, viewport={"width": 360, "height": 640}).open()
    page.evaluate("document.fonts.ready")
    title, header = page.locator(".brand span"), page.locator(".masthead")
    assert title.evaluate("(it) => it.scrollWidth <= it.clientWidth")
    assert title.evaluate("(it) => it.scrollHeight - it.clientHeight") < 4
    height = header.bounding_box()["height"]
    title.evaluate("(it) => { it.textContent = 'Short' }")
    assert header.bounding_box()["height"] == height

    title.evaluate("(it) => { it.textContent = 'Northern Courier Puzzles' }")
    page.set_viewport_size({"width": 320, "height": 640})
    assert title.evaluate("(it) => it.scrollWidth <= it.clientWidth")
    assert title.evaluate("(it) => it.scrollHeight - it.clientHeight") < 4


def test_a_visitor_fetches_only_the_font_of_the_pages_language(visit, serve, tmp_path):
    config = 'languages = ["en", "ar", "ja"]\n' + theme_table("ar", "ja")
    (tmp_path / "dayboard.toml").write_text(config)
    build(tmp_path, SEPTEMBER, games="tally", base_url=None)
    for home, scripts in (("", set()), ("ar/", {"arab"}), ("ja/", {"hani"})):
        host = serve(tmp_path / "site", "/")
        page = visit(host.url, phone=False, offline_app=True).open(f"{home}{SEPTEMBER[0]}/tally/")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        page.evaluate("document.fonts.ready")
        fetched = re.findall(r"font-fallback-\d+-(\w+)", " ".join(host.requests))
        assert set(fetched) - {"zyyy"} == scripts
