"""Publishing to a folder: months merge, and nothing else is harmed."""

import json
import shutil
import subprocess
from itertools import permutations

import pytest
from filelock import FileLock

from tests.support.publishing import (
    BOTH,
    NOVEMBER,
    OCTOBER,
    SEPTEMBER,
    TODAY,
    build,
    built,
    paste_command,
    public,
    publish,
    run,
)
from tests.support.sites import BASE_URL, COMMAND, Page, tree

REBRAND = 'title = "Morning Puzzles"'


@pytest.fixture
def live(tmp_path):
    return tmp_path / "live sité"


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(built(OCTOBER), tmp_path / "copy")


def test_next_month_from_a_fresh_runner_joins_every_earlier_day(tmp_path, live):
    publish(built(OCTOBER), live)
    settings = ("--games", "quarc,tally", "--base-url", BASE_URL, "--today", TODAY, "--jobs", 1)
    run("build", "--month", "next", *settings, cwd=tmp_path)
    assert "2026-11-01 to 2026-11-30" in publish(tmp_path / "site", live).err

    for index in ("sitemap.xml", "feed.xml", "gallery/index.html", "2026-10/index.html"):
        assert "2026-10-30/" in (live / index).read_text(encoding="utf-8")
    assert Page(live / "archive/index.html").find("a", href="../2026-10/")
    assert Page(live / "2026-10/index.html").find("a", rel="next", href="../2026-11/")
    assert Page(live / "2026-10-31/index.html").find("a", rel="next", href="../2026-11-01/")
    run("check", live, "--today", TODAY, "--days-ahead", 30, "--sample", 3)


def test_months_in_any_order_give_the_bytes_of_one_build(tmp_path):
    shutil.copytree(built(BOTH), tmp_path / "site")
    build(tmp_path, SEPTEMBER)
    whole = public(tmp_path / "site")
    for number, order in enumerate(permutations((SEPTEMBER, OCTOBER, NOVEMBER))):
        for days in order:
            publish(built(days), tmp_path / str(number))
        assert public(tmp_path / str(number)) == whole


def test_publishers_at_once_lose_no_days(live):
    commands = [
        [*COMMAND, "publish", built(d), live, "--today", TODAY] for d in (OCTOBER, NOVEMBER)
    ]
    publishers = [subprocess.Popen(each, stderr=subprocess.DEVNULL) for each in commands]
    assert [each.wait() for each in publishers] == [0, 0]
    assert public(live) == public(built(BOTH))


def test_a_rerun_uploads_nothing_and_mends_only_what_is_wrong(live):
    publish(built(OCTOBER), live)
    assert "Uploaded 0 files" in publish(built(OCTOBER), live).err
    (live / "2026-10-30/card.png").write_bytes(b"spoilt")
    (live / "feed.xml").unlink()
    assert "Uploaded 2 files" in publish(built(OCTOBER), live).err
    assert public(live) == public(built(OCTOBER))


def test_a_dry_run_lists_each_change_and_why_and_makes_none(live):
    assert "app.js\tnew" in publish(built(OCTOBER), live, "--dry-run").out
    assert not live.exists()
    publish(built(OCTOBER), live)
    before = tree(live)
    lines = publish(built(NOVEMBER), live, "--dry-run").out.splitlines()
    assert tree(live) == before
    publish(built(NOVEMBER), live)
    assert dict(line.split("\t") for line in lines) == {
        path: "content changed" if path in before else "new"
        for path, data in tree(live).items()
        if before.get(path) != data
    }


def test_a_rebrand_names_the_stale_days_and_a_command_that_refreshes_them(tmp_path, live):
    publish(built(OCTOBER), live)
    old, card = public(live), Page(live / "2026-10-30/index.html").meta("og:image")
    (tmp_path / "dayboard.toml").write_text(f'{REBRAND}\ntheme = "arcade"')
    build(tmp_path, NOVEMBER)
    said = publish("site", live, cwd=tmp_path).err
    assert "out of date" in said
    assert "2026-10-30 to 2026-10-31. To refresh" in said
    kept = {path: data for path, data in old.items() if path.startswith(("assets/", "2026-10-"))}
    assert kept.items() <= public(live).items()
    assert len(list((live / "assets").iterdir())) == 2

    assert "out of date" not in paste_command(said, cwd=tmp_path).err
    redrawn = Page(live / "2026-10-30/index.html").meta("og:image")
    assert redrawn != card
    assert redrawn.partition("?")[0] == card.partition("?")[0]


def test_stale_days_in_a_cached_folder_do_not_replace_fresh_ones(tmp_path, live):
    shutil.copytree(built(OCTOBER), tmp_path / "site")
    (tmp_path / "dayboard.toml").write_text(REBRAND)
    build(tmp_path, NOVEMBER)
    publish(built(BOTH, REBRAND), live)
    assert "Uploaded 0 files" in publish(tmp_path / "site", live).err


def test_foreign_files_survive_and_ours_stay_behind(live, copy):
    (live / ".git").mkdir(parents=True)
    theirs = {".git/HEAD": b"ref: main", "CNAME": b"example.com"}
    for path, data in theirs.items():
        (live / path).write_bytes(data)
    for path in ("CNAME", "notes.txt"):
        (copy / path).write_text("not for the public")
    publish(copy, live)
    (live / "ads.txt").write_bytes(b"ads")
    publish(built(NOVEMBER), live)
    assert public(live) == public(built(BOTH)) | theirs | {"ads.txt": b"ads"}
    assert not list((live / ".dayboard").glob("*.json"))


@pytest.mark.parametrize("flags", [(), ("--dry-run",)])
def test_a_folder_of_someone_elses_files_is_refused(live, flags):
    live.mkdir()
    (live / "index.html").write_text("mine")
    assert "did not write" in publish(built(OCTOBER), live, *flags, expect=2).err
    assert tree(live) == {"index.html": b"mine"}


def lose_hidden_files(site):
    shutil.rmtree(site / ".dayboard")
    (site / ".nojekyll").unlink()


def test_a_site_that_lost_its_hidden_files_publishes_the_same(live, copy):
    lose_hidden_files(copy)
    publish(copy, live)
    assert public(live) == public(built(OCTOBER))


def test_indexes_are_drawn_with_the_projects_own_templates(tmp_path):
    project, site = tmp_path / "project", tmp_path / "project/site"
    (project / "templates").mkdir(parents=True)
    (project / "templates/archive.html").write_text("Our {{ months | length }} months")
    build(project, NOVEMBER)
    publish(built(OCTOBER), tmp_path / "a")
    said = publish(site, tmp_path / "a", cwd=tmp_path).err
    assert "`dayboard check` will fail, on previews: /archive/ has 0 og:title tags" in said
    assert (tmp_path / "a/archive/index.html").read_text() == "Our 2 months"

    lose_hidden_files(site)
    assert "templates that are not here" in publish(site, "b", cwd=tmp_path, expect=2).err
    publish(site, tmp_path / "b", cwd=project)
    assert (tmp_path / "b/archive/index.html").read_text() == "Our 1 months"


def test_an_edited_asset_is_refused(live, copy):
    next(copy.glob("assets/*/js/main.js")).write_text("alert(1)")
    assert "main.js is not as a finished build left it" in publish(copy, live, expect=2).err


def test_a_build_that_was_cut_off_is_refused(tmp_path, live, monkeypatch):
    def disk_full(*_):
        raise OSError(28, "No space left on device")

    shutil.copytree(built(OCTOBER), tmp_path / "site")
    monkeypatch.setattr("builder.site.pages.day.DayContent.document", disk_full)
    build(tmp_path, NOVEMBER, expect=1)
    assert "half built" in publish(tmp_path / "site", live, expect=2).err


def test_publish_waits_for_a_build_that_holds_the_folder(live, copy):
    with FileLock(copy / ".dayboard/lock"):
        command = [*COMMAND, "publish", copy, live, "--today", TODAY]
        publisher = subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8")
        assert "Waiting" in publisher.stderr.readline()
        assert not live.exists()
    publisher.communicate()
    assert public(live) == public(copy)


def test_base_urls_are_not_mixed_silently(tmp_path, live):
    local = built(NOVEMBER, base_url=None)
    assert "no base URL" in publish(local, tmp_path / "other").err
    publish(built(OCTOBER), live)
    for site in (local, built(NOVEMBER, base_url="https://example.org")):
        assert "--new-base-url" in publish(site, live, expect=1).err
        assert public(live) == public(built(OCTOBER))
    assert "made again: 2026-10-30 to 2026-10-31" in publish(site, live, "--new-base-url").err
    run("check", live, "--today", TODAY)


def test_a_newer_catalogue_is_left_alone(live):
    publish(built(OCTOBER), live)
    facts = json.loads((live / "site.json").read_bytes())
    (live / "site.json").write_text(json.dumps(facts | {"format": 2}))
    assert "newer Dayboard" in publish(built(NOVEMBER), live, expect=1).err


@pytest.mark.parametrize(
    ("dest", "said"),
    [
        ("copy", "overlaps"),
        ("copy/inside", "overlaps"),
        (".", "overlaps"),
        ("", "empty"),
        ("s3://", "no bucket"),
        ("s3://bucket/../other", "'..'"),
        ("s3://key:hunter2@bucket", "AWS_SECRET_ACCESS_KEY"),
        ("https://key:hunter2@example.com/", "s3://bucket/prefix"),
    ],
)
def test_a_bad_destination_gets_one_message(tmp_path, copy, dest, said):
    before = tree(tmp_path)
    message = publish(copy, dest, cwd=tmp_path, expect=2).err
    assert said in message
    assert "hunter2" not in message
    assert tree(tmp_path) == before


def test_the_refresh_command_keeps_the_config_that_was_named(tmp_path, live):
    publish(built(OCTOBER), live)
    config = tmp_path / "acme.toml"
    config.write_text('title = "Acme"')
    said = publish(built(NOVEMBER, 'title = "Acme"'), live, "--config", config).err
    assert said.count("--config") == 2


@pytest.mark.parametrize(("config", "base_url"), [('namespace = "first"', BASE_URL), ("", None)])
def test_days_left_from_a_first_try_do_not_go_live(tmp_path, config, base_url):
    (tmp_path / "dayboard.toml").write_text(config)
    build(tmp_path, OCTOBER, base_url=base_url)
    (tmp_path / "dayboard.toml").write_text("")
    build(tmp_path, NOVEMBER)
    said = publish(tmp_path / "site", tmp_path / "new", expect=2).err
    assert "--from 2026-10-30 --to 2026-10-31" in said
    assert public(tmp_path / "new") == {}
    assert "has 4 days" in paste_command(said, cwd=tmp_path).err


def test_a_day_centuries_away_spoils_no_catalogue(live):
    publish(built(("2207-01-01", "2207-01-01")), live)
    assert "has 3 days" in publish(built(NOVEMBER), live).err


@pytest.mark.parametrize("dest", ["s3:bucket", "deploy@web:/var/www"])
def test_a_remote_address_is_not_taken_for_a_folder(tmp_path, dest):
    assert "looks remote" in publish(built(OCTOBER), dest, cwd=tmp_path, expect=2).err
    assert list(tmp_path.iterdir()) == []


def test_a_web_servers_own_files_are_welcome(tmp_path):
    (tmp_path / ".well-known").mkdir()
    (tmp_path / ".htaccess").write_text("ErrorDocument 404 /404.html")
    (tmp_path / "lost+found").mkdir()
    assert "has 2 days" in publish(built(OCTOBER), tmp_path).err
