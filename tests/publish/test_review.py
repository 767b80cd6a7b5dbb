"""The review page tells an editor all that a publish or a deploy would do."""

import shutil
from base64 import b64encode

import pytest

from builder.api import read_settings
from builder.catalogue.site import Site
from builder.publish.review.settings_table import changed_settings
from tests.support.desk import Desk
from tests.support.editing import written_pin
from tests.support.hosts import static_host
from tests.support.publishing import BOTH, NOVEMBER, TODAY, pin, publish, run
from tests.support.sites import Page

LATER = ("2026-11-03", "2026-11-03")
ADDS_SUDOKU = '[[schedule]]\nfrom = 2026-11-02\ngames = ["sudoku", "queens"]\nlevels = "easy"\n'


@pytest.fixture
def desk(tmp_path):
    return Desk.started(tmp_path)


def encoded(path):
    return b64encode(path.read_bytes()).decode()


def sections(page):
    return [each["id"] for each in Page(page).find("section")]


def pictures(page):
    return [each["src"].partition("base64,")[2] for each in Page(page).find("img")]


def test_it_stands_alone_leads_with_the_refusal_and_pictures_each_board(desk):
    hostile = 'title = "<script>x</script>"\n'
    pins = pin(TODAY, "queens") + written_pin(desk.project, NOVEMBER[0], extra=hostile)
    desk.build(pins, (BOTH[0], LATER[1]))
    page = desk.review(expect=1)
    assert sections(page) == ["refused", "history", "changed", "new"]
    assert "Publishing will refuse" in page.read_text(encoding="utf-8")
    changed = [root / d / "queens" for d in (TODAY, NOVEMBER[0]) for root in (desk.live, desk.site)]
    new = [desk.site / LATER[0] / game for game in ("queens", "quarc")]
    assert pictures(page) == [encoded(folder / "board.svg") for folder in changed + new]
    assert Page(page).find("script") == Page(page).find("link") == []
    assert "--rewrite-history allows it" in desk.review("--rewrite-history").read_text()


def test_it_shows_what_only_devices_would_see_and_what_else_changes(desk):
    assert "Nothing would change." in desk.review().read_text()
    shutil.rmtree(desk.site)
    desk.build('title = "Puzzles"\n' + ADDS_SUDOKU + pin(TODAY, "queens"), NOVEMBER)
    page = desk.review(expect=1)
    assert sections(page) == [
        "refused",
        "history",
        "settings",
        "changed",
        "redrawn",
        "remade",
        "outdated",
    ]
    assert len(set(pictures(page)[:2])) == 2


def test_settings_are_told_by_language_and_a_whole_weeks_choice_once(tmp_path):
    def site(title, more=""):
        config = f'languages = ["en", "es"]\ntitle = {{ en = "Games", es = "{title}" }}\n{more}'
        (tmp_path / "dayboard.toml").write_text(config, encoding="utf-8")
        return Site.of(read_settings(tmp_path / "dayboard.toml"))

    week = '[[schedule]]\nfrom = 2026-11-02\nlevels = "easy"\nfeatured = { sat = "zip" }\n'
    assert changed_settings(site("Juegos"), site("Retos", week)) == [
        ("title (es)", "Juegos", "Retos"),
        ("schedule", "none", "From 2026-11-02, featured: Sat zip; levels: easy"),
    ]


def test_it_tells_of_catch_up_until_that_is_live(desk):
    desk.build("catch_up = true\n")
    page = desk.review()
    assert (sections(page), "catch_up" in page.read_text(encoding="utf-8")) == (["settings"], True)
    desk.publish()
    assert "Nothing would change." in desk.review().read_text(encoding="utf-8")


def test_it_pictures_a_changed_board_that_was_never_built(desk):
    def drawn(day):
        run("board", "queens", "--date", day, "-o", "board.svg", cwd=desk.project)
        return encoded(desk.project / "board.svg")

    days = ("2026-03-05", "2027-06-01")
    before = list(map(drawn, days))
    desk.build("".join(pin(day, "queens") for day in days))
    page = desk.review(expect=1)
    assert sections(page) == ["refused", "history", "changed"]
    assert pictures(page) == [before[0], drawn(days[0]), before[1], drawn(days[1])]


def test_it_shows_a_new_theme_on_the_card_of_a_live_day(desk):
    shutil.rmtree(desk.site)
    desk.build('theme = "arcade"\n', LATER)
    before, after = pictures(desk.review())[:2]
    desk.build('theme = "arcade"\n', NOVEMBER)
    card = f"{NOVEMBER[1]}/card.png"
    assert (before, after) == (encoded(desk.live / card), encoded(desk.site / card))


def test_any_refusal_leads_and_no_older_page_stays(desk):
    desk.build("", BOTH, "--base-url", "https://example.org/")
    page = desk.review(expect=1)
    assert sections(page)[0] == "refused"
    assert "add --new-base-url" in page.read_text()
    (desk.site / "app.js").write_text("")
    page = desk.review(expect=2)
    assert sections(page) == ["refused"]
    assert "app.js is empty" in page.read_text()


@pytest.mark.parametrize("edit", [pin(NOVEMBER[0], "queens"), 'theme = "arcade"\n', "broken"])
def test_it_says_when_the_config_is_newer_than_the_build(desk, edit):
    config = desk.project / "dayboard.toml"
    config.write_text(config.read_text() + "# A comment changes nothing.\n")
    assert "newer" not in desk.review().read_text()
    config.write_text(config.read_text() + edit)
    assert "The config is newer than the build" in desk.review().read_text()


def test_a_public_url_gives_the_same_review_with_no_credentials(desk):
    desk.build(pin(NOVEMBER[0], "queens"), (BOTH[0], LATER[1]))
    expected, page = pictures(desk.review()), desk.project / "other.html"
    with static_host(desk.live) as host:
        publish(desk.site, host.url, "--dry-run", "--report", page, cwd=desk.project)
        assert {request.method for request in host.requests} == {"GET"}
        assert pictures(page) == expected
        desk.build(pin(NOVEMBER[0], "queens"), LATER, "--against", host.url, "--report", page)
        assert pictures(page) == expected
        desk.build(pin(TODAY, "queens"), LATER, "--against", host.url, "--report", page, expect=1)
        assert sections(page) == ["refused", "history"]


def test_it_needs_a_comparison_and_a_place_to_go(desk):
    page = desk.project / "a.html"
    assert "add --dry-run" in desk.publish("--report", page, expect=2).err
    assert "add --against" in desk.build("", BOTH, "--report", page, expect=2).err
    assert "Cannot write" in desk.publish("--dry-run", "--report", desk.project, expect=2).err
