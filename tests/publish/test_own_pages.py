"""An owner's pages are built, published, checked and withdrawn like Dayboard's own."""

import re
import shutil

import pytest

from tests.support.hosts import static_host
from tests.support.publishing import TODAY, build, public, publish, run
from tests.support.sites import BASE_URL, Page

SHARED = """
languages = ["en", "es"]
scripts = [{ src = "https://stats.example/s.js", data-domain = "example.com" }]
[[pages]]
path = ".well-known/security.txt"
file = "contact.txt"
"""
FIRST = """
[[pages]]
path = "about/"
file = { en = "about.md", es = "acerca.md" }
[[pages]]
path = "faq/"
file = "faq.md"
[[pages]]
path = "ads.txt"
file = "contact.txt"
"""
SECOND = '[[pages]]\npath = "story/"\nfile = "about.md"\nformer_paths = ["about/"]\n'
FILES = {
    "about.md": "# About & us\n\nWe set puzzles.",
    "acerca.md": "# Quiénes somos\n\nVer [dudas](faq.md).",
    "faq.md": "# Questions\n\nNone yet.",
    "contact.txt": "Contact: mailto:a@example.com\r\n",
}


def build_with(project, pages):
    (project / "dayboard.toml").write_text(SHARED + pages, encoding="utf-8")
    return build(project, (TODAY, TODAY), games="tally").err


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    project = tmp_path_factory.mktemp("pages")
    for name, text in FILES.items():
        (project / name).write_bytes(text.encode())
    assert "Warning" not in build_with(project, FIRST)
    return project


@pytest.fixture
def project(original, tmp_path):
    return shutil.copytree(original, tmp_path / "project")


def test_a_page_is_in_each_language_with_its_card_and_in_the_sitemap(original):
    site, files = original / "site", public(original / "site")
    english, spanish = Page(site / "about/index.html"), Page(site / "es/about/index.html")
    assert [page.meta("og:title") for page in (english, spanish)] == ["About & us", "Quiénes somos"]
    assert spanish.meta("og:image").startswith(f"{BASE_URL}es/about/card.png?v=")
    assert len({files[f"{at}card.png"] for at in ("", "about/", "es/about/", "faq/")}) == 4
    assert spanish.find("a", href="../faq/")
    assert spanish.find("script", **{"data-domain": "example.com"})
    assert Page(site / "es/faq/index.html").find("article", lang="en")
    assert f"<loc>{BASE_URL}es/about/</loc>".encode() in files["sitemap.xml"]
    assert files["ads.txt"] == files[".well-known/security.txt"] == FILES["contact.txt"].encode()


def test_a_folder_without_its_project_publishes_the_same_site(original, tmp_path):
    artifact = shutil.copytree(original / "site", tmp_path / "artifact")
    shutil.rmtree(artifact / ".dayboard")
    publish(artifact, tmp_path / "live", cwd=tmp_path)
    assert public(tmp_path / "live") == public(original / "site")
    run("check", tmp_path / "live", "--today", TODAY)


def test_an_edit_rebuilds_no_day(project):
    assert "0 files written" in build_with(project, FIRST)
    before = public(project / "site")
    (project / "faq.md").write_text("# Questions\n\nA few.")
    assert "is newer than the build" in publish("site", "live", "--dry-run", cwd=project).err
    build_with(project, FIRST)
    changed = {path for path, data in public(project / "site").items() if before.get(path) != data}
    assert "faq/index.html" in changed
    assert [path for path in changed if TODAY in path] == []


@pytest.mark.parametrize(
    ("file", "link"),
    [
        ("faq.md", "[A link](../{}) "),
        ("templates/slots/footer.html", '<a href="{{{{ root }}}}{}">A link</a>'),
    ],
    ids=["page", "slot"],
)
def test_a_dead_link_of_the_owners_is_warned_of_and_stops_nothing(project, file, link):
    # The last two could be live without being in the build, or be dropped by keep_days.
    dead = ["gone/", "a" * 300, "2026-01-05/tally/", "2026-01/"]
    (project / file).parent.mkdir(parents=True, exist_ok=True)
    (project / file).write_text("".join(map(link.format, ["archive/", *dead])))
    with static_host(project / "live") as host:
        flags = ("--against", host.url, "--report", "deploy.html")
        deployed = build(project, (TODAY, TODAY), *flags, games="tally").err
    publish("site", "live", "--dry-run", "--report", "publish.html", cwd=project)
    published = publish("site", "live", cwd=project).err
    reviews = [(project / name).read_text() for name in ("deploy.html", "publish.html")]
    for said in (deployed, published, *reviews):
        assert re.search(r"links to \S*/gone/", said)
        assert not re.search(r"links to \S*/(2026|archive)", said)
    checked = run("check", project / "live", "--today", TODAY).out
    assert re.findall("warning: links: .* links to /(.*), which", checked).count("gone/") == 1
    assert all(f"links to /{target}, which is missing" in checked for target in dead)


@pytest.mark.parametrize("has_manifest", [True, False])
def test_what_is_removed_or_renamed_is_withdrawn(project, tmp_path, has_manifest):
    live = tmp_path / "live"
    publish("site", live, cwd=project)
    (live / "mine.txt").write_text("mine")
    if not has_manifest:
        shutil.rmtree(project / "site/.dayboard")
    build_with(project, SECOND)
    assert [path for path in public(project / "site") if "faq" in path or "ads" in path] == []
    publish("site", live, cwd=project)
    files = public(live)
    for home in ("", "es/"):
        assert files[f"{home}faq/index.html"] == files[f"{home}404.html"]
        assert b'content="0; url=../story/"' in files[f"{home}about/index.html"]
    assert (files["ads.txt"], files["mine.txt"]) == (b"", b"mine")
    assert [each for each in (b"faq/", b"about/") if each in files["sitemap.xml"]] == []
    run("check", live, "--today", TODAY)
