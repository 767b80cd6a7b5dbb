"""What crawlers, feed readers and other apps get from a built site."""

import json
from datetime import date
from io import BytesIO
from urllib.parse import urljoin, urlsplit
from xml.etree import ElementTree

import pytest
from PIL import Image

from builder.games.first_release import DEFAULT_GAMES
from builder.schedule import Schedule
from builder.site.pages import indexes
from tests.support.sites import BASE_URL, TODAY, Page, drawn_indexes, succeeded, tree

ONE_DAY = ("--from", TODAY, "--to", TODAY, "--today", TODAY, "--games", "zip,quarc")
HOSTILE = "</script></title><b x='1'>&amp; \"q\" ]]> {{ 7*7 }}"


def texts(path, tag):
    return [each.text for each in ElementTree.parse(path).iterfind(f".//{{*}}{tag}")]


def test_every_promised_path_exists(site):
    day = [f"{TODAY}/{name}" for name in ("index.html", "card.png")]
    names = ("index.html", "board.json", "board.svg", "card.png")
    day += [f"{TODAY}/{game}/{name}" for game in DEFAULT_GAMES for name in names]
    files = tree(site)
    assert sorted(path for path in files if path.startswith(TODAY)) == sorted(day)
    pages = [f"{folder}index.html" for folder in ("", "2026-10/", "archive/", "gallery/", "play/")]
    rest = ["404.html", "site.json", "app.js", "app.css", "sw.js", "manifest.webmanifest"]
    rest += ["sitemap.xml", "feed.xml", "robots.txt", "_headers", ".nojekyll", "inter-licence.txt"]
    assert set(pages + rest) <= files.keys()


def test_boards_are_published_without_their_solutions(site):
    for game in DEFAULT_GAMES:
        expected = Schedule().board(date.fromisoformat(TODAY), game).to_json()
        (inline,) = Page(site / TODAY / game / "index.html").find("script", id="board")
        assert json.loads((site / TODAY / game / "board.json").read_bytes()) == expected
        assert json.loads(inline["text"]) == expected
        assert "solution" not in expected


def test_every_page_has_its_own_address_and_a_real_card(site):
    for file in site.rglob("*.html"):
        page, path = Page(file), file.relative_to(site).as_posix().removesuffix("index.html")
        assert page.meta("og:url") == BASE_URL + path
        assert page.meta("twitter:card") == "summary_large_image"
        assert 0 < len(page.meta("og:title").encode()) <= 70
        assert page.meta("og:site_name") not in page.meta("og:title")
        assert all(map(page.meta, ("og:type", "og:image:alt", "og:description", "description")))
        card = page.meta("og:image").partition("?")[0].removeprefix(BASE_URL)
        assert card == (
            f"{path}card.png" if path.count("-") == 2 or path.startswith("today/") else "card.png"
        )
        data = (site / card).read_bytes()
        size = (int(page.meta("og:image:width")), int(page.meta("og:image:height")))
        assert Image.open(BytesIO(data)).size == size == (1200, 630)
        assert len(data) < 100_000


def test_pages_are_strict_and_name_only_stable_entry_points(site):
    for file in site.rglob("*.html"):
        page = Page(file)
        (policy,) = page.find("meta", **{"http-equiv": "Content-Security-Policy"})
        assert "default-src 'none'" in policy["content"]
        assert "unsafe" not in policy["content"]
        scripts = [tag.get("src") or tag["type"] for tag in page.find("script")]
        assert {each.rpartition("/")[2] for each in scripts} <= {"app.js", "theme.js", "json"}
        # A script that stopped the parser would cost a round trip.
        fetched = (tag for tag in page.find("script") if "src" in tag)
        assert all("async" in tag or tag.get("type") == "module" for tag in fetched), file
        assert not page.find("style")
        assert not [tag for tag in page.tags if "style" in tag]
        here = BASE_URL + file.relative_to(site).as_posix()
        for link in filter(None, (tag.get("href") or tag.get("src") for tag in page.tags)):
            assert urljoin(here, link).startswith(BASE_URL)
            assert "assets/" not in link
            assert "index.html" not in link


def test_neighbours_are_the_adjacent_dates_published_or_not(site):
    page = Page(site / "2026-10-15/zip/index.html")
    links = [page.find("a", rel=rel)[0]["href"] for rel in ("prev", "next")]
    assert links == ["../../2026-10-14/zip/", "../../2026-10-16/zip/"]


@pytest.mark.parametrize(("day", "rel"), [("1970-01-01", "next"), ("9999-12-31", "prev")])
def test_the_ends_of_the_calendar_build(tmp_path, day, rel):
    succeeded("build", "--from", day, "--to", day, "--today", day, cwd=tmp_path)
    page = Page(tmp_path / "site" / day / "index.html")
    assert [link["rel"] for link in page.find("a") if "rel" in link] == [rel]
    assert ("No." in page.meta("og:title")) == (rel == "prev")


def test_feed_and_sitemap_stop_at_today(site):
    assert texts(site / "feed.xml", "id")[1:] == [f"{BASE_URL}2026-10-{day}/" for day in (14, 13)]
    listed = texts(site / "sitemap.xml", "loc")
    assert f"{BASE_URL}{TODAY}/quarc/" in listed
    assert len(listed) == len(set(listed)) == 4 + 2 * 9


def test_a_long_sitemap_is_split(site, monkeypatch):
    monkeypatch.setattr(indexes, "SITEMAP_URLS", 10)
    files = drawn_indexes(site, date.fromisoformat(TODAY))
    parts = [url.removeprefix(BASE_URL) for url in texts(BytesIO(files["sitemap.xml"]), "loc")]
    assert [len(texts(BytesIO(files[part]), "loc")) for part in parts] == [10, 10, 2]


def test_the_catalogue_describes_the_site(site):
    catalogue = json.loads((site / "site.json").read_bytes())
    assert (
        catalogue.items()
        >= {
            "namespace": "puzji-daily",
            "games": list(DEFAULT_GAMES),
            "versions": {},
            "pins": {},
            "months": ["2026-10"],
            "days": [["2026-10-13", "2026-10-15"]],
        }.items()
    )


def test_text_from_config_stays_text(tmp_path):
    quoted = json.dumps(HOSTILE)
    settings = f"title = {quoted}\ndescription = {quoted}\nnamespace = {quoted}\n"
    (tmp_path / "dayboard.toml").write_text(settings + "base_url = 'https://e.com/a<b>&\"c'")
    succeeded("build", *ONE_DAY, cwd=tmp_path)
    site = tmp_path / "site"
    for file in site.rglob("*.html"):
        page = Page(file)
        assert page.meta("og:site_name") == HOSTILE
        assert urlsplit(page.meta("og:url")).path.startswith("/a%3Cb%3E%26%22c/")
        assert not page.find("b", x="1")
    assert texts(site / "feed.xml", "title")[0] == HOSTILE
    assert json.loads((site / "manifest.webmanifest").read_bytes())["name"] == HOSTILE
    assert json.loads((site / "site.json").read_bytes())["namespace"] == HOSTILE


def test_a_projects_files_override_ours_one_by_one(tmp_path):
    for name, text in {
        "dayboard.toml": "",
        "templates/archive.html": "\ufeffMine: {{ site.title }}\r\n",
        "static/css/custom.css": "/* a */ h1 { color: teal }\n/* b */\n@import 'more.css';",
        "static/css/more.css": 'h2::after { content: "/* kept */" }',
        "static/css/apart.css": "h3 {}",
        "templates/Thumbs.db": "{% litter",
        "static/extra/note.txt": "kept",
        "static/.env": "secret",
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(text.encode())
    succeeded("build", *ONE_DAY, cwd=tmp_path)
    assert (tmp_path / "site/archive/index.html").read_bytes() == b"Mine: Dayboard\n"
    (assets,) = (tmp_path / "site/assets").iterdir()
    styles = (assets / "css/site.css").read_text(encoding="utf-8")
    assert styles.index(".masthead") < styles.index("color: teal") < styles.index("/* kept */")
    for_boards = (tmp_path / "site/board.css").read_text(encoding="utf-8")
    assert for_boards.index(".masthead") < for_boards.index("color: teal")
    assert (".lineup{" in styles, ".lineup{" in for_boards) == (True, False)
    assert (assets / "css/apart.css").exists()
    assert ((assets / "extra/note.txt").exists(), (assets / ".env").exists()) == (True, False)


def test_inters_licence_is_published_and_no_page_or_worker_fetches_it(site):
    licence = (site / "inter-licence.txt").read_text(encoding="utf-8")
    assert "The Inter Project Authors" in licence
    assert "SIL OPEN FONT LICENSE Version 1.1" in licence
    for path in ("index.html", "app.js", "app.css", "sw.js"):
        assert b"inter-licence" not in (site / path).read_bytes()
