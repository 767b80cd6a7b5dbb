"""One list of outputs serves build, publish and check, and no damage to any of them gets past."""

import shutil
from contextlib import contextmanager
from datetime import date

import pytest

from builder.check.audit import audit
from builder.check.crawl import address
from builder.check.readers import FolderReader, HttpReader
from builder.core.errors import DayboardError
from builder.site import outputs
from builder.site.files import Output, Stage, files_of
from tests.support.hosts import file_answer, static_host
from tests.support.publishing import TODAY, as_first_released, build, built, public, publish, run

pytestmark = pytest.mark.usefixtures("remembered")

DAYS = ("2026-10-31", "2026-11-01")
GAME = "tally"
# Hidden files are empty, and may be lost.
VISIBLE = [output for output in outputs.OUTPUTS if not output.path.startswith(".")]
CONFIG = """scripts = ["stats.js"]
pages = [
    { path = "about/", file = "about.md", former_paths = ["us/"] },
    { path = "ads.txt", file = "ads.txt" },
    { path = "CNAME", file = "CNAME" },
]"""
OWN_PATHS = {
    "page": ["about/"],
    "former_page": ["us/"],
    "copy": ["ads.txt"],
    "host_file": ["CNAME"],
}


def declared(site):
    assets = [path.removeprefix("assets/") for path in public(site) if path.startswith("assets/")]
    parts = [path.stem.removeprefix("sitemap-") for path in site.glob("sitemap-*.xml")]
    choices = {"day": DAYS, "game": [GAME], "month": [day[:7] for day in DAYS]}
    choices["static"] = [path.name for path in site.glob("static/*")]
    choices |= OWN_PATHS if (site / "about").exists() else {}
    return files_of(outputs.OUTPUTS, **choices, asset=sorted(assets), part=sorted(parts))


def artifact(project):
    """As CI hands it on: without hidden files. Its sitemap is in parts, so that it has them all."""
    (project / "static").mkdir()
    (project / "static/stats.js").write_text("count();\n")
    for name in ("about.md", "ads.txt", "CNAME"):
        (project / name).write_text(f"The text of {name}.\n")
    (project / "dayboard.toml").write_text(CONFIG)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("builder.site.pages.indexes.SITEMAP_URLS", 4)
        build(project, DAYS, games=GAME)
    shutil.rmtree(project / "site/.dayboard")
    (project / "site/.nojekyll").unlink()
    return project / "site"


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return artifact(tmp_path_factory.mktemp("small"))


@contextmanager
def replaced(file, data):
    whole = file.read_bytes()
    file.unlink() if data is None else file.write_bytes(data)
    try:
        yield
    finally:
        file.write_bytes(whole)


def harms(site, output):
    """One of the output's files, and what may become of it."""
    path, *siblings = (file.path for file in declared(site) if file.output is output)
    whole = (site / path).read_bytes()
    others = (file.path for file in declared(site) if file.path[-4:] == path[-4:])
    candidates = ((site / other).read_bytes() for other in (*siblings, *others, "site.json"))
    swapped = next(data for data in candidates if data != whole)
    cuts = {"cut": whole[: len(whole) // 2], "a byte short": whole[:-1]}
    return path, {"lost": None, "emptied": b"", "swapped": swapped} | cuts


def faults(site):
    try:
        return "\n".join(audit(site, lambda _: date.fromisoformat(TODAY), sample=1).faults)
    except DayboardError as error:
        return f"files: /{error}"


def is_named(path, said):
    return f"files: /{address(path)} " in said or f" {path} " in said


def test_build_and_publish_write_exactly_what_is_declared(tmp_path):
    site = built(DAYS, games=GAME)
    publish(site, tmp_path)
    for folder in (site, tmp_path):
        assert public(folder).keys() == {file.path for file in declared(site)}


def test_a_sound_site_passes_without_its_hidden_files(small, tmp_path):
    assert faults(FolderReader(small)) == ""
    with static_host(small) as host:
        assert faults(HttpReader(host.url, 60)) == ""
    publish(small, tmp_path)


@pytest.mark.parametrize("output", VISIBLE, ids=lambda output: output.path)
def test_a_file_that_is_lost_emptied_cut_or_swapped_fails_and_is_refused(small, tmp_path, output):
    path, versions = harms(small, output)
    site = FolderReader(small)
    for data in versions.values():
        with replaced(small / path, data):
            assert is_named(path, faults(site))
            assert path in publish(small, tmp_path / "live", expect=2).err
    assert not (tmp_path / "live").exists()


@pytest.mark.parametrize("harm", ["emptied", "cut", "swapped"])
def test_a_live_site_is_held_to_the_same(small, harm):
    spoilt = dict(harms(small, output) for output in VISIBLE if output.is_served)
    # These say what else to ask for, so each is spoilt apart from that.
    guides = [{"site.json"}, {"2026-10/month.json", "sitemap.xml", "app.js"}, {"digests.json"}]
    for paths in (*guides, spoilt.keys() - set().union(*guides)):
        answers = {
            address(path): file_answer(small, path)._replace(body=spoilt[path][harm])
            for path in paths
        }
        with static_host(small, quirk=answers.get) as host:
            said = faults(HttpReader(host.url, 60))
        assert [path for path in paths if not is_named(path, said)] == []


@pytest.mark.parametrize(
    ("group", "path", "file"),
    [
        ("SHELL", "extra.txt", "extra.txt"),
        ("DAY", "{day}/{game}/extra.txt", f"{DAYS[1]}/{GAME}/extra.txt"),
        ("INDEXES", "{month}/extra.txt", "2026-11/extra.txt"),
    ],
)
def test_a_new_output_is_covered_by_being_declared(tmp_path, monkeypatch, group, path, file):
    extra = Output(path, Stage.INDEXES, lambda *_: b"whole")
    monkeypatch.setattr(outputs, group, (*getattr(outputs, group), extra))
    site = artifact(tmp_path)
    assert faults(FolderReader(site)) == ""
    (site / file).write_bytes(b"who")
    assert is_named(file, faults(FolderReader(site)))
    assert file in publish(site, tmp_path / "live", expect=2).err


def test_a_site_without_digests_still_checks_and_merges_either_way(tmp_path):
    first, second = ((day, day) for day in DAYS)
    old = as_first_released(shutil.copytree(built(first, games=GAME), tmp_path / "old"))
    run("check", old, "--today", TODAY)
    publish(built(second, games=GAME), tmp_path / "new")
    publish(old, tmp_path / "new")
    publish(built(second, games=GAME), old)
    assert public(old) == public(tmp_path / "new")
    assert "of 2 days" in run("check", old, "--today", TODAY).err


@pytest.mark.parametrize("path", ["index.html", "404.html", "icon.png", "manifest.webmanifest"])
def test_without_digests_plain_damage_still_shows(tmp_path, path):
    old = as_first_released(shutil.copytree(built(DAYS, games=GAME), tmp_path / "old"))
    (old / path).write_bytes((old / path).read_bytes()[:-20])
    (old / "sw.js").write_bytes(b"")
    said = faults(FolderReader(old))
    assert f"/{address(path)} is cut short" in said
    assert "/sw.js is empty" in said
