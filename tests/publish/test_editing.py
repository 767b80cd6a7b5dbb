"""An editor changes a live site: its schedule, its zone, its boards, and what it shows."""

import json
import shutil

import pytest

from tests.support.desk import PLAIN, Desk
from tests.support.editing import OTHER, stop_clock, written_pin
from tests.support.hosts import static_host
from tests.support.publishing import NOVEMBER, OCTOBER, TODAY, pin, public, run
from tests.support.sites import Page, tree

ADDS_SUDOKU = '[[schedule]]\nfrom = 2026-11-02\ngames = ["sudoku", "queens"]\nlevels = "easy"\n'


@pytest.fixture
def desk(tmp_path):
    return Desk.started(tmp_path)


def test_a_game_joins_next_monday_and_no_file_of_the_past_changes(desk):
    before = public(desk.live)
    desk.build(ADDS_SUDOKU)
    assert "Warning" not in desk.publish().err
    after = public(desk.live)
    assert all(after[path] == before[path] for path in before if path.startswith("2026-10-"))
    days = json.loads(after["2026-11/month.json"])["days"]
    assert [list(entry["boards"]) for entry in days.values()] == [
        ["queens", "quarc"],
        ["sudoku", "queens"],
    ]
    desk.check()
    exported = run("export", "--from", NOVEMBER[0], "--to", NOVEMBER[1], cwd=desk.project).out
    games = [json.loads(line)["game"] for line in exported.splitlines()]
    assert games == ["queens", "quarc", "sudoku", "queens"]


@pytest.mark.parametrize("days", [OCTOBER, NOVEMBER], ids=["in the build", "on the device"])
@pytest.mark.parametrize(
    "config",
    [
        '[[schedule]]\nfrom = 2026-10-31\nlevels = "hard"\n',
        '[[schedule]]\nfrom = 2026-10-31\ngames = ["quarc"]\n',
        '[[pins]]\ndate = 2026-10-31\ngame = "queens"\nlevel = "hard"\n',
        None,
    ],
    ids=["levels", "games", "pinned level", "written"],
)
def test_all_that_decides_a_begun_board_is_guarded(desk, config, days):
    shutil.rmtree(desk.site)
    desk.build(config or written_pin(desk.project, TODAY), days)
    assert f"have begun: {TODAY}." in desk.publish(expect=1).err


@pytest.mark.parametrize(
    ("live", "new", "begins"),
    [
        ("America/Chicago", "America/Chicago", "2026-11-01T05:00"),
        ("Pacific/Pago_Pago", "Pacific/Pago_Pago", "2026-11-01T11:00"),
        ("local", "local", "2026-10-31T10:00"),
        ("UTC", "Pacific/Kiritimati", "2026-10-31T10:00"),
        ("UTC", "America/Chicago", "2026-11-01T00:00"),
    ],
)
def test_a_day_is_guarded_from_the_first_midnight_that_any_player_has_had(
    desk, monkeypatch, live, new, begins
):
    desk.build(f'timezone = "{live}"\n')
    desk.publish("--today", OCTOBER[0])
    desk.build(f'timezone = "{new}"\n' + pin("2026-11-01", "queens"))
    stop_clock(monkeypatch, f"{begins}:00Z")
    assert "begun: 2026-11-01." in run("publish", desk.site, desk.live, expect=1).err
    stop_clock(monkeypatch, f"{begins}:00+00:01")
    run("publish", desk.site, desk.live)


@pytest.mark.parametrize("is_deployed", [False, True], ids=["publish", "deploy"])
def test_a_day_that_opened_before_a_move_westward_stays_guarded(desk, monkeypatch, is_deployed):
    def go_live(config, expect=0):
        (desk.project / "dayboard.toml").write_text(
            f'{PLAIN}timezone = "America/Chicago"\n{config}'
        )
        build = ("build", "--from", NOVEMBER[0], "--to", NOVEMBER[0])
        if not is_deployed:
            run(*build, cwd=desk.project)
            return run("publish", "site", "live", cwd=desk.project, expect=expect)
        with static_host(desk.live) as host:
            done = run(*build, "--against", host.url, cwd=desk.project, expect=expect)
        shutil.copytree(desk.site, desk.live, dirs_exist_ok=True)
        return done

    # It is 1 November in UTC, and until 05:00 it is not in Chicago.
    for moment in ("01:00", "02:00"):
        stop_clock(monkeypatch, f"2026-11-01T{moment}Z")
        go_live("")
    assert "begun: 2026-11-01." in go_live(pin(NOVEMBER[0], "queens"), expect=1).err
    stop_clock(monkeypatch, "2026-11-01T05:00Z")
    go_live("")
    assert (desk.live / "site.json").read_bytes() == (desk.site / "site.json").read_bytes()
    assert "begun_until" not in (desk.live / "site.json").read_text()


def test_today_and_the_feed_follow_the_sites_zone(desk, monkeypatch):
    desk.build('timezone = "America/Chicago"\n')
    # Half past six in the evening there.
    stop_clock(monkeypatch, "2026-10-31T18:30-06:00")
    run("publish", desk.site, desk.live)
    feed = (desk.live / "feed.xml").read_text()
    assert "<updated>2026-10-31T05:00:00Z</updated>" in feed
    assert "2026-11-01" not in feed
    assert "midnight, Chicago time." in (desk.live / "index.html").read_text()
    assert "2026-10-31" in run("board", "queens", cwd=desk.project).out
    run("check", desk.live, "--days-ahead", 2)


def test_the_first_day_can_be_number_one(desk):
    desk.build("numbered_from = 2026-10-31\n")
    titles = [Page(desk.site / day / "queens/index.html").meta("og:title") for day in OCTOBER]
    assert titles == ["Queens · 30 October 2026", "Queens No. 1 · 31 October 2026"]
    card = f"{TODAY}/queens/card.png"
    assert (desk.site / card).read_bytes() != (desk.live / card).read_bytes()


def test_a_written_board_is_published_checked_and_retitled_like_any_other(desk):
    day, marked = NOVEMBER[0], 'title = "<b>Be & mine"\nauthor = "The desk"\n'
    desk.build(written_pin(desk.project, day, extra=marked))
    desk.publish()
    desk.check()
    page = Page(desk.live / day / "queens/index.html")
    assert page.meta("og:title").startswith("<b>Be & mine · Queens")
    assert (page.find("b"), page.find("bdi")[0]["text"][:12]) == ([], "<b>Be & mine")
    published = json.loads((desk.live / day / "queens/board.json").read_bytes())
    exported = run("export", "--from", day, "--to", day, "--games", "queens", cwd=desk.project)
    assert json.loads(exported.out) == published
    assert "solution" not in (desk.live / "site.json").read_text().partition('"about"')[0]

    retitled = written_pin(desk.project, day, extra='title = "Mine"\n')
    assert f"agree with the settings: {day}." in desk.build(retitled, OCTOBER).err
    desk.build(retitled)
    assert "have begun" not in desk.publish("--today", day).err
    assert json.loads((desk.live / day / "queens/board.json").read_bytes())["id"] == published["id"]
    desk.build(written_pin(desk.project, day, OTHER))
    desk.publish("--today", day, expect=1)


def test_a_bad_config_changes_nothing(desk):
    before = tree(desk.site)
    desk.build(ADDS_SUDOKU + 'featured = "zip"', expect=2)
    assert tree(desk.site) == before


def test_a_gallery_that_is_switched_off_leaves_the_build_and_the_live_site(desk):
    desk.build("gallery = false\n")
    assert not (desk.site / "gallery").exists()
    desk.publish()
    live = public(desk.live)
    assert live["gallery/index.html"] == live["404.html"]
    pages = (path for path in live if path.endswith((".html", ".xml")))
    assert [path for path in pages if b"gallery/" in live[path]] == []
    desk.check()
    assert "Uploaded 0 files" in desk.publish().err
