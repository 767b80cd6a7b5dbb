"""`dayboard check` on a folder. Each check is shown to fail."""

import json
import random
import shutil
from datetime import date

import pytest
from PIL import Image

from builder.check import limits
from builder.check.sampling import sample_days
from builder.schedule import days_between
from tests.support.publishing import (
    BOTH,
    NOVEMBER,
    SEPTEMBER,
    TODAY,
    as_first_released,
    built,
    publish,
    run,
)

pytestmark = pytest.mark.usefixtures("remembered")

BOARD = "2026-10-31/tally/"
PAGE = BOARD + "index.html"


@pytest.fixture
def site(tmp_path):
    return shutil.copytree(built(BOTH), tmp_path / "my sité")


def check(site, *flags, expect=0):
    return run("check", site, "--today", TODAY, *flags, expect=expect)


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new), encoding="utf-8")


def test_a_sound_site_passes_though_its_neighbouring_days_are_absent():
    done = check(built(BOTH))
    assert done.out == ""
    assert "4 days in full" in done.err
    assert "8 boards generated" in done.err


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        (PAGE, "../../archive/", "../../archives/", "links to /archives/, which is missing"),
        (PAGE, "../../2026-11-01/", "../../2026-11-05/", "links to /2026-11-05/tally/"),
        (PAGE, "../../2026-10-31/quarc/", "../../2026-10-31/zip/", "links to /2026-10-31/zip/"),
        (PAGE, "../../app.js", "/app.js", "outside the base URL"),
        (PAGE, "../../gallery/", "http://[", "which is no URL"),
        ("404.html", "/daily/app.css", "app.css", "links: /404.html"),
        ("archive/index.html", "../2026-10/", "../2026-11/", "does not lead to 2026-10/"),
        ("2026-10/index.html", '10-30/"', '10-31/"', "does not lead to 2026-10-30/"),
        ("sitemap.xml", "2026-10-30/", "2026-10-20/", "/sitemap.xml links to /2026-10-20/"),
        ("feed.xml", "</feed>", "", "not well-formed"),
        ("app.js", "assets/", "assets/0", "main.js is missing"),
        (PAGE, '"og:title"', '"og:name"', "0 og:title tags"),
        (PAGE, '"og:image:type"', '"og:image"', "2 og:image tags"),
        (PAGE, f"https://example.com/daily/{BOARD}card", "card", "has og:image 'card.png"),
        (PAGE, f"daily/{BOARD}card", f"daily{BOARD}card", "has og:image"),
        (PAGE, "tally/card.png", "quarc/card.png", "has og:image"),
        (PAGE, "card.png?v=", "card.png?v=0", "has og:image"),
        (PAGE, f'{BOARD}">', f'{BOARD}?s=1">', "has og:url"),
        (PAGE, '"1200"', '"600"', "has og:image:width"),
        ("index.html", "summary_large_image", "summary", "previews: / has twitter:card"),
        (PAGE, '"attempt":', '"attempt":1', f"boards: /{BOARD} differs"),
        (BOARD + "board.json", '"clues":{', '"clues":{"x":1,', "board.json differs"),
        ("site.json", "puzji-daily", "other", "holds another board"),
        ("site.json", '"2026-11-02"', '"2026-11-03"', "disagree on 2026-11-03"),
        ("2026-10/month.json", '"boards"', '"bards"', "month.json is damaged"),
    ],
)
def test_an_edited_file_fails(site, file, old, new, said):
    edit(site / file, old, new)
    assert said in check(site, expect=1).out


@pytest.mark.parametrize(
    "file", ["404.html", "app.css", "2026-11/index.html", PAGE, BOARD + "board.svg"]
)
def test_a_missing_file_fails(site, file):
    (site / file).unlink()
    assert f"/{file.removesuffix('index.html')} is missing" in check(site, expect=1).out


def test_a_wrong_card_fails(site):
    card = site / BOARD / "card.png"
    whole = card.read_bytes()
    card.write_bytes(whole[:-100])
    assert "not a whole PNG" in check(site, expect=1).out
    Image.new("RGB", (600, 315)).save(card)
    assert "is 600x315" in check(site, expect=1).out
    Image.frombytes("L", (1200, 630), random.Random(1).randbytes(1200 * 630)).save(card)
    assert "chats drop cards of 300 kB" in check(site, expect=1).out
    shutil.copy(site / "2026-10-30/tally/card.png", card)
    assert "not the card that was drawn" in check(site, expect=1).out


@pytest.mark.parametrize("base_url", ["https://example.com/a%20b", "https://example.com/é/"])
def test_previews_are_right_with_or_without_a_slash_on_the_base_url(base_url):
    assert check(built(SEPTEMBER, base_url=base_url)).out == ""


def test_links_within_a_page_or_to_other_sites_are_left_alone(site):
    links = '<a href="#top"></a><a href="https://example.org/"></a><a href="mailto:a@b.test"></a>'
    edit(as_first_released(site) / "404.html", "</body>", f"{links}</body>")
    assert check(site).out == ""


def test_a_calendar_may_lead_to_an_unpublished_day_of_its_month(site):
    link = '<a href="../2026-10-05/"></a>'
    edit(as_first_released(site) / "2026-10/index.html", "</body>", f"{link}</body>")
    assert check(site).out == ""


def test_no_base_url_is_a_warning():
    assert "warning: previews" in check(built(NOVEMBER, base_url=None)).out


@pytest.mark.parametrize(
    ("today", "wanted", "said"),
    [
        (TODAY, 2, None),
        (TODAY, 3, "has 2 of the 3 days"),
        ("2026-11-02", 0, None),
        ("2026-11-03", 0, "no boards for today"),
    ],
)
def test_days_ahead_fails_before_the_boards_run_out(today, wanted, said):
    done = check(built(BOTH), "--today", today, "--days-ahead", wanted, expect=1 if said else 0)
    assert said in done.out if said else done.out == ""


def test_days_beyond_a_gap_do_not_count_as_ahead(tmp_path):
    for days in (SEPTEMBER, NOVEMBER):
        publish(built(days), tmp_path)
    assert "has 0 of" in check(tmp_path, "--today", SEPTEMBER[0], "--days-ahead", 1, expect=1).out


def test_a_near_limit_fails_for_its_host_and_warns_when_the_host_is_unknown(site):
    with (site / "film.mp4").open("wb") as file:
        file.truncate(24 * 2**20)
    (as_first_released(site) / "_headers").write_text("/a\n  A: b\n" * 95)
    said = check(site, "--host", "Cloudflare", expect=1).out
    assert "bytes in one file" in said
    assert "95 rules" in said
    assert "warning: limits" in check(site).out
    assert check(site, "--host", "s3").out == ""


def test_a_host_that_would_upload_the_private_folder_is_warned_of(site):
    assert "/.dayboard/ is private" in check(site, "--host", "cloudflare").out
    shutil.rmtree(site / ".dayboard")
    assert check(site, "--host", "cloudflare").out == ""


def test_under_a_sub_path_the_line_for_the_real_robots_file_is_given():
    assert "Sitemap: https://example.com/daily/sitemap.xml" in check(built(BOTH)).err
    assert "robots" not in check(built(SEPTEMBER, base_url="https://example.com")).err


def test_assets_of_an_earlier_design_are_checked_while_they_are_there(tmp_path):
    publish(built(SEPTEMBER), tmp_path)
    (older,) = (tmp_path / "assets").iterdir()
    publish(built(NOVEMBER, 'theme = "arcade"'), tmp_path)
    assert check(tmp_path).out == ""
    (older / "icon-192.png").write_bytes(b"")
    assert f"{older.name}/icon-192.png is not as" in check(tmp_path, expect=1).out
    shutil.rmtree(older)
    assert check(tmp_path).out == ""


@pytest.mark.parametrize("path", ["../outside", "/outside", "a\\..\\b"])
def test_digests_cannot_name_a_file_outside_the_site(site, path):
    (site / "digests.json").write_text(json.dumps({"format": 1, "files": {path: "0"}}) + "\n")
    assert "/digests.json is damaged" in check(site, expect=1).out


def test_file_counts_and_sizes_are_held_to_the_hosts_limits():
    def near(host, files=0, size=0):
        return list(limits.near_limits(limits.Usage(files, size, 0, 0), limits.host_of(host)))

    assert not near("https://a.pages.dev/", files=17_999)
    assert "takes 20,000" in near("https://a.pages.dev/", files=18_000)[0]
    assert not near("https://a.github.io/b/", files=50_000, size=899_000_000)
    assert "GitHub Pages" in near("https://a.github.io/b/", size=900_000_000)[0]


def test_an_oversized_sitemap_fails(monkeypatch):
    monkeypatch.setattr("builder.check.audit.SITEMAP_URLS", 5)
    assert "limits: /sitemap.xml" in check(built(BOTH), expect=1).out


def test_days_outside_the_sample_are_still_checked_for_damage(site):
    (site / "2026-11-01/quarc/card.png").write_bytes(b"")
    done = check(site, "--sample", 1, expect=1)
    assert "1 day in full" in done.err
    assert "/2026-11-01/quarc/card.png is not the card" in done.out


def test_the_sample_has_the_days_that_matter_and_comes_to_cover_the_rest():
    days = list(days_between(date(2026, 1, 1), date(2035, 12, 31)))
    seen = set()
    for today in days_between(date(2030, 1, 1), date(2030, 6, 30)):
        sample = sample_days(days, today, 62)
        assert len(sample) == 62
        assert {today, days[0], days[-1]} <= set(sample)
        seen.update(sample)
    assert seen == set(days)


@pytest.mark.parametrize(
    "change", [{"days": [["2026-02-30", "2026-03-01"]]}, {"games": ["../x"]}, {"base_url": 5}]
)
def test_a_damaged_catalogue_gets_one_message(site, change):
    facts = json.loads((site / "site.json").read_bytes())
    (site / "site.json").write_text(json.dumps(facts | change))
    assert "site.json is damaged" in check(site, expect=1).err


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["nowhere"], "not a built site"),
        (["ftp://example.com/"], "https://"),
        (["my sité", "--days-ahead", "-1"], "0 or more"),
        (["my sité", "--sample", "0"], "1 or more"),
        (["my sité", "--host", "cloudfare"], "did you mean 'cloudflare'"),
    ],
)
def test_bad_input_gets_one_message(site, arguments, said):
    assert said in run("check", *arguments, cwd=site.parent, expect=2).err
