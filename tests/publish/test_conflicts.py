"""A live day that a new build would contradict is made again, or else nothing is published."""

import json
import re
import shutil

import pytest

from tests.support.desk import PLAIN, Desk
from tests.support.editing import OTHER, written_pin
from tests.support.hosts import static_host
from tests.support.publishing import (
    BOTH,
    NOVEMBER,
    OCTOBER,
    TODAY,
    build,
    paste_command,
    pin,
    public,
    publish,
    run,
)
from tests.support.sites import Page

COMING = NOVEMBER[0]
LATER = ("2026-11-03", "2026-11-03")
SPANISH = 'languages = ["en", "es"]\n'


@pytest.fixture
def desk(tmp_path):
    """With four days live, and on a fresh runner."""
    desk = Desk.started(tmp_path)
    shutil.rmtree(desk.site)
    return desk


def seed_at(root, day):
    (script,) = Page(root / day / "queens/index.html").find("script", id="board")
    return json.loads(script["text"])["seed"]


def test_a_pin_on_a_live_day_outside_the_build_is_published_with_it(desk):
    desk.build(pin(COMING, "queens"), LATER)
    said = desk.publish().err
    assert f"Days made again: {COMING}." in said
    assert "Warning" not in said
    desk.check()
    desk.build(pin(COMING, "queens"), (BOTH[0], LATER[1]))
    assert public(desk.live) == public(desk.site)


def test_without_the_config_it_refuses_and_prints_a_mend_that_works(desk, tmp_path):
    before = public(desk.live)
    desk.build('title = "Acme"\n' + pin(COMING, "queens"), LATER)
    said = desk.publish(cwd=tmp_path, expect=1).err
    assert public(desk.live) == before
    paste_command(said, cwd=desk.project)
    assert seed_at(desk.live, COMING) == 7
    desk.check()


def test_a_build_mends_the_days_to_come_in_its_folder_and_a_deploy_all_of_them(tmp_path):
    desk = Desk.started(tmp_path)
    pins = pin(TODAY, "queens") + pin(COMING, "queens")
    said = desk.build(pins, LATER).err
    assert f"agree with the settings: {COMING}." in said
    assert f"built them: {TODAY}." in said
    assert seed_at(desk.site, COMING) == 7 != seed_at(desk.site, TODAY)
    with static_host(desk.live) as host:
        desk.build(pins, LATER, "--against", host.url, "--rewrite-history")
    assert seed_at(desk.site, TODAY) == 7
    run("check", desk.site, "--today", TODAY)


def test_serve_makes_a_pinned_day_outside_its_range_again_though_it_has_begun(
    tmp_path, monkeypatch
):
    def press_ctrl_c(*_):
        raise KeyboardInterrupt

    desk = Desk.started(tmp_path)
    (desk.project / "dayboard.toml").write_text(PLAIN + pin(TODAY, "queens"))
    monkeypatch.setattr("builder.serve.watch.Watcher.run", press_ctrl_c)
    run("serve", "--from", COMING, "--to", COMING, "--port", 0, "--today", TODAY, cwd=desk.project)
    assert seed_at(desk.site, TODAY) == 7 != seed_at(desk.live, TODAY)


@pytest.mark.parametrize("is_removed", [False, True], ids=["added", "removed"])
def test_a_pin_on_a_past_day_with_no_page_is_guarded(desk, is_removed):
    pinned = pin("2026-03-05", "queens")
    if is_removed:
        desk.build(pinned, LATER)
        desk.publish("--rewrite-history")
    config = "" if is_removed else pinned
    desk.build(config, LATER)
    assert "have begun: 2026-03-05." in desk.publish(expect=1).err
    with static_host(desk.live) as host:
        said = desk.build(config, LATER, "--against", host.url, expect=1).err
    assert "have begun: 2026-03-05." in said


def test_a_change_to_some_weekdays_names_just_those_with_no_page(desk):
    desk.build('[[schedule]]\nfrom = 2026-10-01\nlevels = { mon = "hard" }\n', LATER)
    # The rotation already makes some of them hard.
    mondays = [f"2026-10-{day:02}" for day in (5, 12, 19, 26)]
    levels = [
        json.loads(run("board", "queens", "--date", day, "--format", "json").out) for day in mondays
    ]
    changed = [board["date"] for board in levels if board["level"] != "hard"]
    assert f"have begun: {', '.join(changed)}." in desk.publish(expect=1).err


def test_a_game_that_leaves_a_day_to_come_leaves_no_page_behind(desk):
    desk.build(f'[[schedule]]\nfrom = {COMING}\ngames = ["queens"]\n', LATER)
    desk.publish()
    live = public(desk.live)
    assert (
        live[f"{COMING}/quarc/index.html"] == live["404.html"] != live[f"{TODAY}/quarc/index.html"]
    )
    desk.check()


def test_a_language_that_comes_back_comes_back_with_todays_boards(desk):
    desk.build(SPANISH, NOVEMBER)
    desk.publish()
    desk.build(pin(COMING, "queens"), NOVEMBER)
    desk.publish()
    shutil.rmtree(desk.site)
    desk.build(SPANISH + pin(COMING, "queens"), LATER)
    assert f"made again: {COMING} to {NOVEMBER[1]}." in desk.publish().err
    assert seed_at(desk.live / "es", COMING) == 7


def test_a_folder_that_drops_a_language_and_takes_it_back_has_it_on_every_day(desk):
    desk.build(SPANISH, OCTOBER)
    whole = public(desk.site)
    desk.build("", (TODAY, TODAY))
    assert f"settings: {OCTOBER[0]}." in desk.build(SPANISH, (TODAY, TODAY)).err
    assert public(desk.site) == whole


def test_a_page_from_a_publish_that_was_cut_off_is_not_left_with_another_board(desk):
    desk.build("", LATER)
    shutil.copytree(desk.site / LATER[0], desk.live / LATER[0])
    shutil.rmtree(desk.site)
    desk.build(pin(LATER[0], "queens"), NOVEMBER)
    desk.publish()
    assert seed_at(desk.live, LATER[0]) == 7


def test_a_lost_written_board_is_pinned_again_from_the_live_site(desk):
    config = written_pin(desk.project, COMING, OTHER)
    desk.build(config, NOVEMBER)
    desk.publish()
    file = desk.project / f"boards/{COMING}.json"
    file.unlink()
    assert f"save {COMING}/queens/board.json from" in desk.build(config, NOVEMBER, expect=2).err
    shutil.copy(desk.live / COMING / "queens/board.json", file)
    desk.build(config, NOVEMBER)
    assert "Uploaded 0 files" in desk.publish().err


def test_a_pin_for_a_game_that_does_not_run_is_warned_of(desk):
    assert f"tally is pinned on {COMING}, but does not run" in desk.build(pin(COMING), LATER).err


@pytest.mark.parametrize(
    ("config", "flags"),
    [
        ('[[schedule]]\nfrom = 2026-11-02\nlevels = "easy"\n', ["--games", "queens"]),
        (PLAIN + '[[schedule]]\nfrom = 2026-11-02\ngames = ["tally"]\n', []),
        (PLAIN, ["--games", "tally", "--base-url", "https://example.org/"]),
    ],
    ids=["a schedule and --games", "a schedule", "flags over the config"],
)
def test_the_printed_refresh_command_builds_the_same_site(tmp_path, config, flags):
    def build_and_publish(title, day):
        (tmp_path / "my site.toml").write_text(f'title = "{title}"\n{config}')
        shutil.rmtree(tmp_path / "site", ignore_errors=True)
        shared = ["--config", "my site.toml", "--today", TODAY]
        run("build", "--from", day, "--to", day, *flags, *shared, cwd=tmp_path)
        return run("publish", "site", "live", *shared, cwd=tmp_path).err

    build_and_publish("Old", TODAY)
    said = paste_command(build_and_publish("New", NOVEMBER[1]), cwd=tmp_path).err
    assert "out of date" not in said
    assert "Uploaded 0 files" in build_and_publish("New", NOVEMBER[1])


def test_a_game_that_left_while_a_language_was_away_has_no_page_in_it(desk):
    one_game, day = f'[[schedule]]\nfrom = {COMING}\ngames = ["queens"]\n', (COMING, COMING)
    for config in (SPANISH, one_game, SPANISH + one_game):
        desk.build(config, day)
        desk.publish()
    live = public(desk.live)
    assert live[f"es/{COMING}/quarc/index.html"] == live["es/404.html"]


def test_a_move_that_was_cut_off_before_the_catalogue_is_finished_by_a_rerun(desk):
    catalogue = [desk.live / "site.json", *desk.live.glob("*/month.json")]
    before = {path: path.read_bytes() for path in catalogue}
    desk.build("", LATER, "--base-url", "https://example.org/")
    desk.publish("--new-base-url")
    finished = public(desk.live)
    for path, data in before.items():
        path.write_bytes(data)
    desk.publish("--new-base-url")
    assert public(desk.live) == finished


def test_what_only_an_outdated_day_links_to_is_a_warning(tmp_path):
    (tmp_path / "static").mkdir()
    (tmp_path / "static/old.js").touch()
    outside = '"https://example.com/stats.js"'
    link = '[[links]]\nlabel = "Help"\nurl = "help/"\n'
    config = tmp_path / "dayboard.toml"
    config.write_text(f'scripts = ["old.js", {outside}]\n{link}')
    build(tmp_path, (TODAY, TODAY), games="tally")
    assert "stats.js" not in run("check", tmp_path / "site", "--today", TODAY).out

    (tmp_path / "static/old.js").unlink()
    config.write_text("gallery = false\n")
    build(tmp_path, (COMING, COMING), games="tally")
    publish("site", "live", cwd=tmp_path)
    said = run("check", tmp_path / "live", "--today", TODAY).out
    for target in ("gallery/", "help/", "old.js", "stats.js"):
        assert re.search(f"warning: links: /{TODAY}/ .*{target}.*out of date", said), said
