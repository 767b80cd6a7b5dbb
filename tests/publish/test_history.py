"""Boards of days that have begun never change by accident: in `publish`, and `build --against`."""

import json
import shutil

import pytest

from builder.games.registry import game_named
from tests.support.hosts import Answer, static_host
from tests.support.publishing import (
    BOTH,
    NOVEMBER,
    OCTOBER,
    TODAY,
    build,
    built,
    pin,
    public,
    publish,
    run,
)

NAMESPACE = 'namespace = "other"'
VERSION = '[[versions]]\ndate = 2026-10-31\ngame = "tally"\nversion = 2\n'
CHANGES = [
    pytest.param(NAMESPACE, "2026-10-30 to 2026-10-31", id="namespace"),
    pytest.param(pin("2026-10-30"), "2026-10-30", id="pin"),
    pytest.param(VERSION, "2026-10-31", id="version"),
]


@pytest.fixture(autouse=True)
def _a_second_version(request, monkeypatch):
    if "config" in request.fixturenames and request.getfixturevalue("config") == VERSION:
        monkeypatch.setitem(game_named("tally").versions, 2, game_named("tally").versions[1])


@pytest.fixture
def live(tmp_path):
    return shutil.copytree(built(BOTH), tmp_path / "live", ignore=shutil.ignore_patterns(".day*"))


@pytest.mark.parametrize("days", [OCTOBER, NOVEMBER], ids=["in the build", "on the device"])
@pytest.mark.parametrize(("config", "named"), CHANGES)
def test_changing_a_begun_day_is_refused_and_named(live, config, named, days):
    for flags in ((), ("--dry-run",)):
        said = publish(built(days, config), live, *flags, expect=1).err
        assert f"have begun: {named}." in said
        assert "--rewrite-history" in said
    assert public(live) == public(built(BOTH))


def test_dropping_a_game_from_a_begun_day_is_refused(live):
    assert "have begun" in publish(built(OCTOBER, games="tally"), live, expect=1).err


def test_dropping_a_game_is_refused_though_the_build_has_no_begun_day(live):
    assert "2026-10-30 to 2026-10-31" in publish(built(NOVEMBER, games="quarc"), live, expect=1).err


def test_upcoming_days_may_change_until_they_begin(live):
    site, board = built(NOVEMBER, pin("2026-11-01")), live / "2026-11-01/tally/board.json"
    assert "begun: 2026-11-01." in publish(site, live, "--today", "2026-11-01", expect=1).err
    assert "Warning" not in publish(site, live).err
    assert json.loads(board.read_bytes())["seed"] == 7


def test_the_flag_goes_on_and_is_needed_only_once(live):
    said = publish(built(NOVEMBER, NAMESPACE), live, "--rewrite-history").err
    assert "boards change on days that have begun: 2026-10-30 to 2026-10-31" in said
    # The namespace is in the scripts. Their earlier folder stays, and the digests list it too.
    both = public(built(BOTH)) | public(built(BOTH, NAMESPACE))
    assert public(live) == both | {"digests.json": (live / "digests.json").read_bytes()}
    run("check", live, "--today", TODAY)
    assert "Warning" not in publish(built(OCTOBER, NAMESPACE), live).err


def test_a_dropped_games_old_pages_stay_and_refreshing_them_needs_the_flag(live):
    said = publish(built(NOVEMBER, games="tally"), live, "--rewrite-history").err
    assert "needs --rewrite-history" in said
    assert "--rewrite-history" not in next(line for line in said.splitlines() if "&&" in line)
    assert "out of date" in publish(built(NOVEMBER, games="tally"), live).err
    assert b'id="board"' in public(live)["2026-10-30/quarc/index.html"]
    publish(built(OCTOBER, games="tally"), live, expect=1)


@pytest.fixture
def url():
    with static_host(built(BOTH), "/daily/") as host:
        yield f"{host.url}/daily"


@pytest.mark.parametrize(("config", "named"), CHANGES)
def test_against_refuses_before_building_anything(tmp_path, url, config, named):
    (tmp_path / "dayboard.toml").write_text(config)
    assert f"have begun: {named}." in build(tmp_path, BOTH, "--against", url, expect=1).err
    assert not (tmp_path / "site").exists()


def test_against_allows_upcoming_changes_and_names_days_left_out(tmp_path, url):
    (tmp_path / "dayboard.toml").write_text(pin("2026-11-01"))
    said = build(tmp_path, NOVEMBER, "--against", url).err
    assert "lacks these live days: 2026-10-30 to 2026-10-31" in said


def test_against_compares_the_boards_that_were_built(tmp_path, url):
    assert "have begun" in build(tmp_path, OCTOBER, "--against", url, games="tally", expect=1).err


def test_against_yields_to_the_flag_and_a_plain_build_only_warns(tmp_path, url):
    shutil.copytree(built(OCTOBER), tmp_path / "site")
    (tmp_path / "dayboard.toml").write_text(NAMESPACE)
    assert "Warning: boards changed" in build(tmp_path, OCTOBER).err
    build(tmp_path, OCTOBER, "--against", url, "--rewrite-history")
    assert "--against" in build(tmp_path, OCTOBER, "--rewrite-history", expect=2).err


def test_against_takes_a_folder_but_no_missing_one_and_not_the_output(tmp_path):
    shutil.copytree(built(OCTOBER), tmp_path / "public")
    assert "Warning" not in build(tmp_path, OCTOBER, "--against", "public").err
    assert "is also --out" in build(tmp_path, OCTOBER, "--against", "site/", expect=2).err
    assert "no site.json" in build(tmp_path, OCTOBER, "--against", "example.com", expect=2).err
    (tmp_path / "dayboard.toml").write_text(NAMESPACE)
    flags = ("--against", "public", "--report", "review.html")
    assert "have begun" in build(tmp_path, OCTOBER, *flags, expect=1).err
    assert 'id="history"' in (tmp_path / "review.html").read_text(encoding="utf-8")


def test_against_lets_a_first_deploy_through(tmp_path):
    with static_host(tmp_path / "nothing") as host:
        assert "no history" in build(tmp_path, OCTOBER, "--against", host.url).err


@pytest.mark.parametrize(
    ("path", "answer"),
    [
        ("site.json", Answer(403)),
        ("site.json", Answer(200, b"<html>Parked domain</html>")),
        ("site.json", Answer(404)),
        ("2026-10/month.json", Answer(404)),
    ],
)
def test_against_fails_when_it_cannot_tell(tmp_path, path, answer):
    with static_host(built(BOTH), quirk={path: answer}.get) as host:
        assert path in build(tmp_path, OCTOBER, "--against", host.url, expect=1).err
