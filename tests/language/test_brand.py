"""A logo and a written board's title for each language, wherever they show."""

import json
import shutil

import pytest

from builder.config.file import read_settings
from builder.core.errors import InputError
from builder.site.lint.theme import design_warnings
from tests.support.desk import Desk
from tests.support.editing import written_pin
from tests.support.logos import png
from tests.support.pdfs import rendered, texts
from tests.support.pictures import colours_in
from tests.support.publishing import TODAY, run
from tests.support.sites import Page

pytestmark = pytest.mark.usefixtures("remembered")

LOGOS = {"en": "#fe01dc", "es": "#01fe7a"}
TITLES = {"en": "Be <mine>", "es": "Sé mía ŋ"}
CONFIG = """languages = ["en", "es", "de"]
[theme]
logo = { en = "en.png", es = "es.png" }
"""


def build(desk, spanish=TITLES["es"], config=CONFIG):
    title = f'title = {{ en = "{TITLES["en"]}", es = "{spanish}" }}\n'
    return desk.build(config + written_pin(desk.project, TODAY, extra=title), (TODAY, TODAY))


def save_logos(folder):
    for tag, colour in LOGOS.items():
        (folder / f"{tag}.png").write_bytes(png(colour, (40, 40)))


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    desk = Desk(tmp_path_factory.mktemp("brand"))
    save_logos(desk.project)
    build(desk)
    desk.publish()
    return desk


def logos_in(colours):
    return {tag for tag, logo in LOGOS.items() if tuple(bytes.fromhex(logo[1:])) in colours}


@pytest.mark.parametrize(("home", "tag"), [("", "en"), ("es/", "es"), ("de/", "en")])
def test_each_language_shows_its_own_or_else_the_first(desk, home, tag):
    for picture in ("icon.png", "card.png", f"{TODAY}/card.png", f"{TODAY}/queens/card.png"):
        assert logos_in(colours_in((desk.live / home / picture).read_bytes())) == {tag}
    manifest = json.loads((desk.live / home / "manifest.webmanifest").read_bytes())
    icon = desk.live / home / manifest["icons"][1]["src"]
    assert logos_in(colours_in(icon.read_bytes())) == {tag}
    for path in ("index.html", "feed.xml", f"{TODAY}/index.html", f"{TODAY}/queens/index.html"):
        text = (desk.live / home / path).read_text("utf-8").split('type="application/json"')[0]
        assert ("Sé mía" in text, "mine" in text, "<mine>" in text) == (
            tag == "es",
            tag == "en",
            False,
        )
    assert (
        Page(desk.live / home / TODAY / "queens/index.html")
        .meta("og:title")
        .startswith(TITLES[tag])
    )


def test_the_json_keeps_the_first_title_and_adds_those_that_differ(desk):
    def read(path):
        return json.loads((desk.live / path).read_bytes())

    for board in (
        read(f"{TODAY}/queens/board.json"),
        read("site.json")["written"][TODAY]["queens"],
        read("2026-10/month.json")["days"][TODAY]["boards"]["queens"],
    ):
        assert (board["title"], board["titles"]) == (TITLES["en"], {"es": TITLES["es"]})
    desk.check()


def test_a_change_in_one_language_is_built_reviewed_and_published(desk, tmp_path):
    desk = Desk(shutil.copytree(desk.project, tmp_path / "project"))
    card = desk.site / "es" / TODAY / "queens/card.png"
    before = card.read_bytes()
    build(desk, "Otro título")
    assert card.read_bytes() != before
    assert "Otro título" in desk.review().read_text("utf-8")
    (desk.project / "es.png").write_bytes(png(LOGOS["en"], (40, 30)))
    build(desk, "Otro título")
    desk.publish()
    desk.check()
    assert "Otro título" in (desk.live / "es/feed.xml").read_text("utf-8")
    assert logos_in(colours_in(card.read_bytes())) == {"en"}


@pytest.mark.parametrize("tag", LOGOS)
def test_print_has_them_too(desk, tmp_path, tag):
    def printed(*command):
        run(
            *command, "--date", TODAY, "--language", tag, "-o", tmp_path / "a.pdf", cwd=desk.project
        )
        return (tmp_path / "a.pdf").read_bytes()

    booklet = printed("print", "--no-solutions")
    assert all(TITLES[tag] in texts(pdf)[0] for pdf in (booklet, printed("board", "queens")))
    (corner,) = rendered(booklet, "-r", 72, "-W", 80, "-H", 80)
    assert logos_in({colour for _, colour in corner.getcolors(10**6)}) == {tag}


def settings_with(folder, config):
    save_logos(folder)
    (folder / "dayboard.toml").write_text(config)
    return read_settings(folder / "dayboard.toml")


def test_a_logo_never_takes_another_languages_for_dark_grounds(tmp_path):
    (tmp_path / "dark.png").write_bytes(png("white"))
    settings = settings_with(tmp_path, CONFIG + 'logo_on_dark = { en = "dark.png" }')
    has_one = [bool(settings.theme.in_language(tag).logo_on_dark) for tag in ("en", "es", "de")]
    assert has_one == [True, False, True]
    assert {tmp_path / name for name in ("en.png", "es.png", "dark.png")} <= set(settings.files)


def test_a_faint_logo_is_named_by_its_language(tmp_path):
    (tmp_path / "faint.png").write_bytes(png("#faf5ec"))
    warnings = design_warnings(settings_with(tmp_path, CONFIG.replace("es.png", "faint.png")))
    assert any(each.startswith("theme.logo in es can hardly be seen") for each in warnings)


@pytest.mark.parametrize(
    ("config", "said"),
    [
        (CONFIG.replace("es.png", "gone.png"), "theme.logo.es"),
        (CONFIG.replace(" es =", " jp ="), "theme.logo: 'jp' is not one of `languages`"),
        ('[[pins]]\ndate = 2027-01-01\ngame = "zip"\ntitle = { sp = "a" }', "title.*'sp'"),
    ],
)
def test_a_mistake_names_its_key(tmp_path, config, said):
    with pytest.raises(InputError, match=said):
        settings_with(tmp_path, config)
