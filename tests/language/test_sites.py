"""Several languages on one site, and games under the owner's slugs: built, checked, published."""

import json
import shutil
from xml.etree import ElementTree

import pytest

from builder.api import board_from_link, read_settings
from tests.support.publishing import NOVEMBER, OCTOBER, TODAY, build, built, public, publish, run
from tests.support.sites import BASE_URL, Page

pytestmark = pytest.mark.usefixtures("remembered")

ATOM = "{http://www.w3.org/2005/Atom}"
LANGUAGES = 'languages = ["es", "en-US"]\n'
RENAMED = '[game.tally]\nname = { es = "Sumas", en = "Sums" }\nslug = "sumas"\n'
HOMES = {"es": "", "en-US": "en-US/"}


@pytest.fixture(scope="module")
def site():
    return built(OCTOBER, LANGUAGES + RENAMED)


def checked(site, expect=0):
    return run("check", site, "--today", TODAY, expect=expect)


def listed(site):
    return json.loads((site / "site.json").read_bytes())


@pytest.mark.parametrize(("tag", "home"), HOMES.items())
@pytest.mark.parametrize("place", ["", "archive/", "2026-10/", f"{TODAY}/", f"{TODAY}/sumas/"])
def test_each_page_names_its_language_and_its_twins(site, tag, home, place):
    page = Page(site / home / place / "index.html")
    assert page.find("html")[0]["lang"] == tag
    assert page.meta("og:url") == BASE_URL + home + place
    assert page.meta("og:image").startswith(BASE_URL + home)
    twins = {
        e["hreflang"]: e["href"] for e in page.find("link", rel="alternate") if "hreflang" in e
    }
    assert twins == {t: BASE_URL + h + place for t, h in (HOMES | {"x-default": ""}).items()}
    switches = [each["text"].strip() for each in page.find("a") if "hreflang" in each]
    assert switches == ["Español", "English"]


def test_boards_and_pictures_stand_once_and_cards_and_feeds_in_each_language(site):
    files = public(site)
    assert [path for path in files if "board." in path and path.startswith("en-US/")] == []
    assert f"{TODAY}/tally/board.json" in files
    for place in ("card.png", f"{TODAY}/card.png", f"{TODAY}/sumas/card.png", "today/card.png"):
        assert files[place] != files[f"en-US/{place}"]
    feeds = [ElementTree.fromstring(files[f"{home}feed.xml"]) for home in HOMES.values()]
    ids = [each.text for feed in feeds for each in feed.iter(f"{ATOM}id")]
    assert len(set(ids)) == len(ids) == 6
    assert "October 31, 2026" in feeds[1].find(f"{ATOM}entry/{ATOM}title").text
    assert f"{BASE_URL}en-US/{TODAY}/sumas/".encode() in files["sitemap.xml"]
    assert "Deshacer" in files["app.js"].decode()
    assert "Deshacer" not in files["en-US/app.js"].decode()


def test_the_week_starts_where_the_locale_has_it(site):
    heads = [Page(site / home / "2026-10/index.html").find("th") for home in HOMES.values()]
    assert [each[0]["abbr"] for each in heads] == ["lunes", "Sunday"]


def test_no_visitor_reads_the_old_name_and_its_address_still_plays(site):
    files = public(site)
    pages = (path for path in files if path.endswith((".html", ".xml", ".svg")))
    assert [path for path in pages if b"Tally" in files[path] and "assets/" not in path] == []
    assert files[f"{TODAY}/tally/index.html"] == files[f"{TODAY}/sumas/index.html"]
    assert files["today/tally/card.png"] == files[f"{TODAY}/sumas/card.png"]
    plain = public(built(OCTOBER))
    assert files[f"{TODAY}/tally/board.json"] == plain[f"{TODAY}/tally/board.json"]


@pytest.mark.parametrize(
    "place", ["app.js", "card.png", "404.html", "feed.xml", f"{TODAY}/sumas/card.png"]
)
def test_damage_in_a_further_language_fails_and_is_refused(site, tmp_path, place):
    copy = shutil.copytree(site, tmp_path / "site", ignore=shutil.ignore_patterns(".dayboard"))
    checked(copy)
    shutil.copy(copy / place, copy / "en-US" / place)
    done = checked(copy, expect=1)
    assert f"/en-US/{place}" in done.out + done.err
    assert f"en-US/{place}" in publish(copy, tmp_path / "live", expect=2).err


def test_a_publish_gives_what_the_build_has_and_recovers_it_from_its_pages(site, tmp_path):
    publish(site, tmp_path)
    assert public(tmp_path) == public(site)
    before = json.loads((tmp_path / "2026-10/month.json").read_bytes())["days"]
    (tmp_path / "2026-10/month.json").unlink()
    assert "recovered" in publish(built(NOVEMBER, LANGUAGES + RENAMED), tmp_path).err
    after = json.loads((tmp_path / "2026-10/month.json").read_bytes())["days"]
    for key in ("languages", "card-en-US", "boards"):
        assert after[TODAY][key] == before[TODAY][key]
    checked(tmp_path)


def test_a_live_site_gains_a_language_and_is_renamed_twice(tmp_path):
    publish(built(OCTOBER), tmp_path)
    publish(built(NOVEMBER, LANGUAGES + RENAMED), tmp_path)
    checked(tmp_path)
    # October was not built again, so it has only its first pages.
    feed = (tmp_path / "en-US/feed.xml").read_text("utf-8")
    assert f"&#34;{BASE_URL}{TODAY}/tally/&#34;" in feed

    again = LANGUAGES + RENAMED.replace("sumas", "cuentas")
    publish(built(OCTOBER, again), tmp_path)
    checked(tmp_path)
    assert listed(tmp_path)["former_slugs"] == {"sumas": "tally"}
    for slug in ("tally", "sumas"):
        card = (tmp_path / f"today/{slug}/card.png").read_bytes()
        assert card == (tmp_path / f"{TODAY}/cuentas/card.png").read_bytes()
    assert "Uploaded 0 files" in publish(built(OCTOBER, again), tmp_path).err

    # A refresh reaches the pages that an old slug left, and adds none.
    publish(built(NOVEMBER, again), tmp_path)
    files, day = public(tmp_path), f"en-US/{NOVEMBER[0]}"
    assert files[f"{day}/sumas/index.html"] == files[f"{day}/cuentas/index.html"]
    assert f"{TODAY}/sumas/index.html" not in files


def test_a_slug_is_not_given_to_another_game_in_silence(site, tmp_path):
    publish(site, tmp_path / "live")
    shutil.copytree(site, tmp_path / "site")
    (tmp_path / "dayboard.toml").write_text(LANGUAGES + '[game.quarc]\nslug = "sumas"')
    clash = "Links with 'sumas' were for tally, and would open quarc."
    assert clash in build(tmp_path, OCTOBER).err
    for flags in (["--dry-run"], []):
        assert clash in publish(tmp_path / "site", tmp_path / "live", *flags, expect=1).err
    publish(tmp_path / "site", tmp_path / "live", "--rewrite-history")
    checked(tmp_path / "live")


def test_old_days_give_up_the_folder_of_a_language_that_becomes_the_first(site, tmp_path):
    live, folder = tmp_path / "live", shutil.copytree(site, tmp_path / "site")
    publish(site, live)
    (tmp_path / "dayboard.toml").write_text('languages = ["en-US", "es"]\n' + RENAMED)
    build(tmp_path, NOVEMBER)
    assert [path for path in public(folder) if path.startswith("en-US/")] == []
    checked(folder)
    publish(folder, live)
    assert b"location.replace" in (live / "en-US/app.js").read_bytes()
    checked(live)
    shutil.rmtree(live / "en-US")
    checked(live)


def test_each_languages_own_links_are_the_owners_to_serve():
    links = '[[links]]\nlabel = "?"\nurl = { es = "ayuda/", en = "help/" }'
    done = checked(built(OCTOBER, LANGUAGES + links))
    assert done.out.count("warning: links") == 2


@pytest.mark.parametrize("has_manifest", [True, False])
def test_a_folder_drops_a_language_and_remembers_a_slug(site, tmp_path, has_manifest):
    folder = shutil.copytree(site, tmp_path / "site")
    if not has_manifest:
        shutil.rmtree(folder / ".dayboard")
    (tmp_path / "dayboard.toml").write_text("")
    build(tmp_path, OCTOBER)
    assert [path for path in public(folder) if "en-US" in path or f"{TODAY}/sumas" in path] == []
    assert listed(folder)["former_slugs"] == {"sumas": "tally"}
    checked(folder)


def test_the_command_line_reads_a_link_with_any_slug(site):
    settings = read_settings(site.parent / "dayboard.toml")
    board = board_from_link(f"{BASE_URL}{TODAY}/tally/", settings.schedule)
    seed = board.id.split("-")[3]
    for named in ("Sumas", f"en-US/{TODAY}/sumas/", f"{TODAY}/forgotten/?s={seed}&v=1"):
        assert board.id in run("board", named, "--today", TODAY, cwd=site.parent).out


def test_a_template_that_filters_a_constant_gets_each_languages_own_words(tmp_path):
    (tmp_path / "dayboard.toml").write_text(LANGUAGES)
    (tmp_path / "templates/slots").mkdir(parents=True)
    (tmp_path / "templates/slots/footer.html").write_text('<i>{{ "easy" | level_name }}</i>')
    build(tmp_path, OCTOBER, games="tally")
    pages = (Page(tmp_path / "site" / home / "index.html") for home in HOMES.values())
    assert [page.find("i")[-1]["text"].strip() for page in pages] == ["Fácil", "Easy"]
