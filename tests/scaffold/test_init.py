"""`dayboard init`: the config that it writes."""

import re
import shutil
import tomllib
from datetime import date
from itertools import product
from pathlib import Path

import fontpkg_inter
import pytest
from PIL import Image

from builder.config.file import read_settings
from builder.core.board import LEVELS
from builder.games.registry import BUILT_IN, game_named
from tests.support.interface import config_keys
from tests.support.publishing import TODAY, init
from tests.support.sites import tree


def test_each_site_gets_a_first_day_and_a_namespace_of_its_own(tmp_path):
    for name in "ab":
        init(tmp_path / name)
    one, other = (read_settings(tmp_path / name / "dayboard.toml") for name in "ab")
    assert one.first_day == date(2026, 10, 1)
    assert one.catch_up
    assert len({one.schedule.namespace, other.schedule.namespace, "puzji-daily"}) == 3


def written_keys(table, prefix=""):
    for name, value in table.items():
        yield prefix + name
        # This table holds a table for each game.
        value = list(value.values()) if (prefix, name) == ("", "game") else value
        for each in value if isinstance(value, list) else [value]:
            # These tables' keys are games, weekdays, regions and directives.
            if isinstance(each, dict) and name not in (
                "games",
                "featured",
                "levels",
                "game_levels",
                "colours",
                "csp",
            ):
                yield from written_keys(each, f"{prefix}{name}.")


def add_version(monkeypatch, game):
    versions = game_named(game).versions
    monkeypatch.setitem(versions, max(versions) + 1, versions[max(versions)])


def test_a_new_site_has_each_games_newest_generator_on_every_day(tmp_path, monkeypatch):
    for game in ("zip", "tally", "tally"):
        add_version(monkeypatch, game)
    init(tmp_path)
    schedule = read_settings(tmp_path / "dayboard.toml").schedule
    for game, day in product(BUILT_IN, (date(1970, 1, 1), date.fromisoformat(TODAY), date.max)):
        assert schedule.version_on(day, game) == max(game_named(game).versions)


def test_the_examples_cover_every_key_and_are_valid_when_uncommented(tmp_path, monkeypatch):
    init(tmp_path)
    (tmp_path / "brand").mkdir()
    Image.new("RGB", (8, 8)).save(tmp_path / "brand/logo.png")
    font = next(Path(fontpkg_inter.__file__).parent.rglob("*.ttf"))
    shutil.copy(font, tmp_path / "brand/font.ttf")
    (tmp_path / "about.md").touch()
    config = tmp_path / "dayboard.toml"
    text = re.sub(r"(?m)^#(?=\S)", "", config.read_text(encoding="utf-8"))
    config.write_text(text, encoding="utf-8")
    assert read_settings(config).schedule.pins

    # The entry that the comment shows becomes valid with the release that has that version.
    example = re.sub(r"(?m)^# ", "", re.search(r"(?m)^# \[\[versions]]\n(# .*\n){3}", text)[0])
    (entry,) = tomllib.loads(example)["versions"]
    add_version(monkeypatch, entry["game"])
    text += example
    config.write_text(text, encoding="utf-8")
    schedule = read_settings(config).schedule
    assert schedule.version_on(entry["date"], entry["game"]) == entry["version"]
    text += re.sub(r"(?m)^# ", "", "[[pins]]\n" + re.search(r"(?m)^# board = (.*\n){4}", text)[0])
    assert set(written_keys(tomllib.loads(text))) == set(config_keys())


@pytest.mark.parametrize(
    ("zone", "hour"),
    [("america/chicago", 6), ("Asia/Kolkata", 19), ("Europe/London", 0), ("local", 0)],
)
def test_the_daily_run_follows_the_sites_midnight_all_year(tmp_path, zone, hour):
    init(tmp_path, "--timezone", zone)
    settings = read_settings(tmp_path / "dayboard.toml")
    assert settings.clock.zone.lower() == zone.lower()
    assert settings.schedule.numbered_from == date.fromisoformat(TODAY)
    assert f' {hour} * * *"' in (tmp_path / ".github/workflows/dayboard.yml").read_text()


def test_nothing_is_ever_overwritten(tmp_path):
    (tmp_path / "dayboard.toml").write_text('namespace = "ours"')
    assert "Kept 'dayboard.toml'" in init(tmp_path).err
    before = tree(tmp_path)
    assert before["dayboard.toml"] == b'namespace = "ours"'
    assert "already exist" in init(tmp_path, "--host", "s3", expect=2).err
    assert tree(tmp_path) == before


def test_a_title_stays_text(tmp_path):
    title = 'Zoë’s "daily" \\ # << 1 >> {% x %} 🧩'
    init(tmp_path, "--title", title, "--base-url", "https://example.com/a b")
    settings = read_settings(tmp_path / "dayboard.toml")
    assert (settings.title, settings.base_url) == (title, "https://example.com/a%20b/")


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (("--host", "page"), "did you mean 'pages'"),
        (("--title", ""), "--title"),
        (("--base-url", "example.com"), "https://"),
        (("--config", "../dayboard.toml"), "cannot reach"),
        (("--source", "dayboard==1.0.0"), "not on PyPI"),
        (("--source", "git+https://example.com/dayboard.git"), "pins no version"),
        (("--source", "git+https://hunter2@example.com/dayboard.git@v1"), "password or token"),
        (("--source", "/home/me/dayboard.whl"), "cannot reach"),
        (("--source", "C:\\wheels\\dayboard.whl"), "cannot reach"),
        (("--source", "${{secrets.X}}.whl"), "plainer name"),
    ],
)
def test_bad_input_gets_one_message_and_writes_nothing(tmp_path, flags, said):
    message = init(tmp_path / "project", *flags, expect=2).err
    assert said in message
    assert "hunter2" not in message
    assert tree(tmp_path) == {}


def test_a_new_sites_week_climbs_gently_with_an_easy_board_every_day(tmp_path):
    init(tmp_path)
    schedule, monday = read_settings(tmp_path / "dayboard.toml").schedule, date(2027, 1, 4)
    days = [monday.replace(day=day) for day in range(4, 11)]
    week = [list(filter(None, (schedule.level_on(d, g) for g in schedule.games))) for d in days]
    efforts = [sum(map(LEVELS.index, levels)) for levels in week]
    assert efforts == sorted(set(efforts))
    assert all("easy" in levels for levels in week)
    assert sum(levels.count("hard") for levels in week) == 3


def test_an_owners_gitignore_is_kept(tmp_path):
    (tmp_path / ".gitignore").write_text("mine\n")
    assert "Kept '.gitignore'" in init(tmp_path).err
    assert (tmp_path / ".gitignore").read_text() == "mine\n"
