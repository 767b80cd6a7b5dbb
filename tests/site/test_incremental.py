"""A build does only the work that its changes call for, and always lands on the same bytes."""

import json
import shutil
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from builder.config.own_content import OwnContent, OwnPage, PageText
from builder.config.settings import Settings
from builder.core.errors import InputError
from builder.render.theme import builtin_theme
from builder.schedule import Schedule
from builder.site.build import build
from builder.site.sources import BUNDLED
from tests.support.sites import BASE_URL, Page, succeeded, tree

SETTINGS = Settings(base_url=BASE_URL, schedule=Schedule(games=("tally", "quarc")))
FIRST, LAST = date(2026, 10, 31), date(2026, 11, 1)
# Its path has the form of a language's folder.
FAQ = OwnContent((OwnPage("faq/", {"": PageText("en", Path("faq.md"), "FAQ", "", "", ())}, ()),))


def built(out, settings=SETTINGS, first=FIRST, last=LAST):
    return build(settings, first, last, out=out, today=FIRST)


def stamps(root):
    files = (path for path in root.rglob("*") if path.is_file())
    return {path.relative_to(root).as_posix(): path.stat().st_mtime_ns for path in files}


def rewritten_by(out, *args):
    """The report, and the days' files that the build touched."""
    before = stamps(out)
    report = built(out, *args)
    touched = {path for path, stamp in stamps(out).items() if before.get(path) != stamp}
    return report, {path for path in touched if path.partition("/")[0].count("-") == 2}


def kinds(paths):
    return {path.rpartition("/")[2] for path in paths}


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    out = tmp_path_factory.mktemp("clean")
    built(out)
    return out


@pytest.fixture
def out(clean, tmp_path):
    return shutil.copytree(clean, tmp_path / "site")


def test_the_same_bytes_whatever_the_workers_zone_locale_or_hash_seed(tmp_path):
    days = ("--from", "2026-10-30", "--to", "2026-11-03", "--today", "2026-11-01")
    machines = {
        "one": {"TZ": "Pacific/Kiritimati", "PYTHONHASHSEED": "1", "LC_ALL": "C.UTF-8"},
        "a b é": {
            "TZ": "Pacific/Pago_Pago",
            "PYTHONHASHSEED": "2",
            "LC_ALL": "C",
            "PYTHONUTF8": "0",
        },
    }
    for jobs, (name, env) in enumerate(machines.items(), 1):
        (tmp_path / name).mkdir()
        (tmp_path / name / "dayboard.toml").write_text('title = "Énigmes"', encoding="utf-8")
        succeeded("build", *days, "--jobs", jobs, cwd=tmp_path / name, env=env)
    assert tree(tmp_path / "one") == tree(tmp_path / "a b é")


def test_an_unchanged_rebuild_does_nothing(out):
    before = stamps(out)
    report = built(out)
    assert (report.boards_generated, report.cards_drawn, report.files_written) == (0, 0, 0)
    assert stamps(out) == before


def test_a_new_day_costs_only_that_day_and_the_others_stay(out, tmp_path):
    new = date(2026, 11, 2)
    report, touched = rewritten_by(out, SETTINGS, new, new)
    assert (report.boards_generated, report.cards_drawn, report.outdated) == (2, 3, [])
    assert {path[:10] for path in touched} == {"2026-11-02"}
    built(tmp_path / "at-once", last=new)
    assert tree(out) == tree(tmp_path / "at-once")


PAPER = builtin_theme()


@pytest.mark.parametrize(
    ("change", "cards", "expected"),
    [
        ({"theme": builtin_theme("harbour")}, 6, {"board.svg", "card.png", "index.html"}),
        ({"theme": replace(PAPER, dark=PAPER.dark | {"ink": "#ffffff"})}, 0, set()),
        ({"theme": replace(PAPER, light=PAPER.light | {"background": "#ffffff"})}, 0, set()),
        ({"title": "Acme"}, 6, {"card.png", "index.html"}),
        ({"base_url": "https://example.org/"}, 0, {"index.html"}),
    ],
    ids=["theme", "dark colour", "page colour", "title", "base URL"],
)
def test_a_change_redoes_what_it_touches_and_no_board(out, tmp_path, change, cards, expected):
    settings = replace(SETTINGS, **change)
    report, touched = rewritten_by(out, settings)
    assert (report.boards_generated, report.cards_drawn, kinds(touched)) == (0, cards, expected)
    built(tmp_path / "fresh", settings)
    assert tree(out) == tree(tmp_path / "fresh")


def test_a_redrawn_card_gets_a_new_address(out):
    before = Page(out / "2026-10-31/tally/index.html").meta("og:image")
    built(out, replace(SETTINGS, title="Acme"))
    after = Page(out / "2026-10-31/tally/index.html").meta("og:image")
    assert (before != after, before.partition("?")[0]) == (True, after.partition("?")[0])


def test_a_template_change_rewrites_only_its_pages(out, tmp_path):
    (tmp_path / "templates").mkdir()
    ours = (BUNDLED / "templates/day.html").read_text(encoding="utf-8")
    (tmp_path / "templates/day.html").write_text(ours.replace("All of", "See"), encoding="utf-8")
    report, touched = rewritten_by(out, replace(SETTINGS, project=tmp_path))
    assert (report.cards_drawn, touched) == (0, {f"{day}/index.html" for day in (FIRST, LAST)})


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("board", "{% if %}"),
        ("archive", "{{ nothing.here }}"),
        ("day", "{% include 'gone' %}"),
        ("page", "{{ nothing }}"),
    ],
)
def test_a_template_error_names_its_file_and_line_and_changes_nothing(
    out, clean, tmp_path, name, fault
):
    (tmp_path / "templates").mkdir()
    (tmp_path / f"templates/{name}.html").write_text(f"one\ntwo\n{fault}")
    with pytest.raises(InputError, match=rf"templates.{name}\.html, line 3"):
        built(out, replace(SETTINGS, title="Acme", project=tmp_path, own=FAQ))
    assert tree(out) == tree(clean)


def test_a_pin_changes_one_board_and_warns_if_its_day_has_begun(out):
    pins = {FIRST: {"quarc": 5}, LAST: {"quarc": 6}}
    report = built(out, replace(SETTINGS, schedule=replace(SETTINGS.schedule, pins=pins)))
    assert (report.boards_generated, report.cards_drawn, report.rewritten) == (2, 2, [FIRST])
    assert json.loads((out / "2026-10-31/quarc/board.json").read_bytes())["seed"] == 5


def test_days_outside_the_range_stay_as_they_are_and_are_named(out):
    report, touched = rewritten_by(out, replace(SETTINGS, title="Acme"), LAST, LAST)
    assert (report.outdated, {path[:10] for path in touched}) == ([FIRST], {str(LAST)})


def test_only_our_own_files_are_removed(out):
    theirs = [".git/HEAD", "CNAME", "notes.txt", "2026-10-31/tally/mine.png", "assets/old/x.js"]
    for path in theirs:
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        (out / path).write_text("mine")
    built(out, replace(SETTINGS, title="Acme", schedule=Schedule(games=("quarc",))))
    assert sorted(path for path, data in tree(out).items() if data == b"mine") == sorted(theirs)
    assert [path for path in tree(out) if "/tally/" in path and path[0] == "2"] == [theirs[3]]


def test_a_day_that_was_deleted_leaves_the_indexes(out, tmp_path):
    shutil.rmtree(out / str(FIRST))
    built(out, first=LAST)
    built(tmp_path / "fresh", first=LAST)
    assert tree(out) == tree(tmp_path / "fresh")


def flip_a_byte(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)


@pytest.mark.parametrize(
    "damage", [flip_a_byte, lambda p: p.write_text("[]"), lambda p: p.unlink()]
)
@pytest.mark.parametrize(
    "patterns", [[".dayboard/*.json"], ["*/*/board.json", "*/card.png", "*/month.json", "*.*s*"]]
)
def test_damage_is_mended(out, clean, damage, patterns):
    for path in {path for pattern in patterns for path in out.glob(pattern)}:
        damage(path)
    built(out)
    assert tree(out) == tree(clean)


def test_days_outside_the_range_outlive_the_loss_of_every_hidden_file(out, clean):
    shutil.rmtree(out / ".dayboard")
    built(out, first=LAST)
    assert tree(out) == tree(clean)


def test_a_lost_manifest_lets_no_other_day_change_and_orphans_no_asset(out, tmp_path):
    shutil.rmtree(out / ".dayboard")
    other = replace(SETTINGS, theme=builtin_theme("arcade"), schedule=Schedule("x", ("tally",)))
    report, touched = rewritten_by(out, other, LAST, LAST)
    assert (report.outdated, {path[:10] for path in touched}) == ([FIRST], {str(LAST)})
    assert built(out, other).rewritten == [FIRST]
    built(tmp_path / "fresh", other)
    assert tree(out) == tree(tmp_path / "fresh")


def test_a_lost_manifest_takes_no_page_for_a_language(out):
    built(out, replace(SETTINGS, own=FAQ))
    (out / "faq/icon.png").write_text("mine")
    (out / ".dayboard/manifest.json").unlink()
    assert built(out, replace(SETTINGS, own=FAQ)).files_removed == 0
    assert (out / "faq/icon.png").exists()


def test_an_index_template_leaves_every_day_current(out, tmp_path):
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates/feed.xml").write_text("<feed/>")
    report = built(out, replace(SETTINGS, project=tmp_path), LAST, LAST)
    assert (report.outdated, (out / "feed.xml").read_text()) == ([], "<feed/>")


def test_a_site_is_not_built_into_its_own_sources(tmp_path):
    settings = replace(SETTINGS, project=tmp_path, files=(tmp_path / "dayboard.toml",))
    with pytest.raises(InputError, match="inside the project's static/"):
        built(tmp_path / "static/puzzles", settings)
