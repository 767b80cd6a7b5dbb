"""Config, dates and URLs as people really write them."""

from dataclasses import replace
from datetime import date

import pytest

from builder.config.dates import checked_range, parse_day, parse_month
from builder.config.file import read_settings
from builder.config.values import parse_base_url
from builder.core.errors import InputError

CLEAN = """title = "Énigmes"
base_url = "https://example.com/p/"
first_day = 2027-01-25
games = ["zip", "quarc"]
[theme]
name = "harbour"
light.accent = "#0055aa"
[[pins]]
date = 2027-02-14
game = "zip"
seed = 7
"""


@pytest.fixture
def read(tmp_path):
    def settings(content):
        path = tmp_path / "dayboard.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return replace(read_settings(path), project=None, files=())

    return settings


def test_every_key_is_read(read):
    settings = read(CLEAN)
    assert (settings.title, settings.first_day) == ("Énigmes", date(2027, 1, 25))
    assert settings.schedule.seed_on(date(2027, 2, 14), "zip") == 7
    assert (settings.theme.light["accent"], settings.theme.light["ink"]) == ("#0055aa", "#04204a")


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("É", "E\u0301"),
        CLEAN.replace("2027-01-25", '"2027-01-25"'),
        CLEAN.replace("2027-01-25", "2027/1/25  # launch"),
        CLEAN.replace("2027-01-25", "25 January 2027").replace("\n", "\r\n"),
        CLEAN.replace("2027-01-25", "2027-01-25T00:00:00Z"),
        CLEAN.replace("2027-01-25", "20270125"),
        CLEAN.replace('["zip", "quarc"]', '"QUARC, Zip"'),
        CLEAN.replace('"zip"', '"ZIP"').replace("harbour", "Harbour"),
        CLEAN.replace("/p/", "/p").replace("#0055aa", "05A").replace("= 7\n", '= "7"\n'),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, saved):
    assert read(saved) == read(CLEAN)


@pytest.mark.parametrize("quotes", ['"', "'", '"""\n', "'''\n"])
def test_full_stops_in_text_are_not_taken_for_a_deep_key(read, quotes):
    text = "a." * 40
    assert read(f"description = {quotes}{text}{quotes.strip()} # {text}").description == text


def test_a_long_run_of_spaces_is_read(read):
    assert read(f"first_day = 25{' ' * 50}Jan 2027{' ' * 900_000}\n").first_day == date(2027, 1, 25)


@pytest.mark.parametrize(
    ("content", "told"),
    [
        ('base-url = "x"', "unknown key 'base-url': did you mean 'base_url'"),
        ("[theme.dark]\nbackgrund = 1", "'theme.dark.backgrund': did you mean 'background'"),
        ('[theme]\ntitle = "x"', "move 'title' above"),
        ('[game.zip]\ntitle = "x"', "if it is the whole site's, move .* If not, use one of name"),
        ('languages = { en = "x" }', "languages: .* should be a list, in square brackets"),
        ('catch_up = "maybe"', "catch_up: 'maybe' should be true or false"),
        ("first_day = 00/05/2027", "there is no month 0"),
        ('logo = "x.png"', r"under a \[theme\]"),
        ('[[pins]]\ndate = 2027-01-01\ngame = "zip"\nsed = 1', "did you mean 'seed'"),
        ("[pins]\nseed = 1", r"start each entry with a \[\[pins\]\]"),
        (CLEAN.replace("= 7\n", "= 4294967296"), r"pins\[1\].seed: 4294967296"),
        (CLEAN.replace("= 7\n", "= true"), "true is not a number"),
        (CLEAN + '[[pins]]\ndate = 2027-02-14\ngame = "zip"\nseed = 8', "pinned twice"),
        ('[[versions]]\ndate = 2027-01-01\ngame = "zip"\nversion = 2', "no generator version 2"),
        ("first_day = 2027-02-30", "February 2027 has days 1 to 28"),
        ("first_day = 2027-01-05T00:00:00+01:00", "is not a date: write YYYY-MM-DD"),
        ('first_day = "Tuesday 25 Dec 2026"', "is a Friday"),
        ("first_day = 03/04/2027", "ambiguous: it could be 4 March or 3 April"),
        ('games = ["queen"]', "did you mean 'queens'"),
        ("games = []", "No game is named"),
        ("title = 5", "title: 5 should be text in quotes"),
        ('title = "a\\u0007"', r"control character U\+0007"),
        ("\ntitle = “Daily”", "line 2.*straight"),
        ('title = "É"'.encode("cp1252"), "line 1 is not UTF-8"),
        ('theme.mode = "auto"', 'use "light" or "dark", or leave it out'),
        ('theme.radius = "4px"', "theme.radius: '4px' should be a whole number"),
        ("theme.icon = true", "theme.icon: True should be text in quotes"),
        ('theme = "papr"', "did you mean 'paper'"),
        ('theme.light.ink = "red;}"', "theme.light.ink: 'red;}' is not a colour"),
        ('theme.pieces = ["#000"]', "list exactly 8"),
        ('theme.font = "gone.ttf"', "Cannot read the theme.font"),
        ('theme.font = "dayboard.toml"', "is not a font"),
        ('theme.logo = "dayboard.toml"', "not a usable picture"),
        pytest.param("a = " + "[" * 100_000, "nests too deeply", id="deep list"),
        pytest.param("a" + ".a" * 100_000 + " = 1", "nests too deeply", id="deep key"),
        pytest.param("a = {" + '"=#".' * 100_000 + "a = 1}", "nests too deeply", id="inline key"),
        ("keep_days = 0", "keep_days: 0 should be greater"),
        ('feed_id = "urn:uuid:7"', "is not a UUID"),
        pytest.param("#" * 1_000_001, "over 1 MB", id="huge"),
    ],
)
def test_a_fault_is_named(read, content, told):
    with pytest.raises(InputError, match=told):
        read(content)


@pytest.mark.parametrize(
    "typed",
    [
        *("2027-01-25", " 2027/1/25 ", "2027.01.25", "20270125", "25/01/2027", "1/25/2027"),
        *("25 Jan 2027", "January 25th, 2027", "Monday, 25 JANUARY 2027", "25-Jan-2027"),
        *("2027-01-25 00:00:00", "2027–01–25"),
    ],
)
def test_days(typed):
    assert parse_day(typed) == date(2027, 1, 25)


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "soon",
        "2027-01",
        "25/01/27",
        "2027-13-01",
        "1969-12-31",
        "10000-01-01",
        "2027-01-25 23:00",
    ],
)
def test_not_days(typed):
    with pytest.raises(InputError, match=f"'{typed}'"):
        parse_day(typed)


@pytest.mark.parametrize(
    "typed", ["NEXT", "2027-01", "2027/1", "1/2027", "Jan 2027", "January 2027", "2027 Jan"]
)
def test_months(typed):
    assert parse_month(typed, date(2026, 12, 31)) == (date(2027, 1, 1), date(2027, 1, 31))


def test_a_range_may_be_a_hundred_years_and_no_more():
    assert checked_range(date(2000, 1, 1), date(2099, 12, 31))[1].year == 2099
    with pytest.raises(InputError, match="over 100 years"):
        checked_range(date(2000, 1, 1), date(2100, 1, 1))


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("https://example.com/100%/index.html", "https://example.com/100%25/"),
        ("https://example.com", "https://example.com/"),
        (" HTTPS://Example.com:8443//a/b// ", "https://example.com:8443/a/b/"),
        (
            "https://bücher.example/jeux du été",
            "https://xn--bcher-kva.example/jeux%20du%20%C3%A9t%C3%A9/",
        ),
        ("https://rätselspaß.example", "https://xn--rtselspa-xya6b.example/"),
        ("https://ΟΔΟΣ:8443", "https://xn--pxavbq:8443/"),
        ("https://οδος.example", "https://xn--pxavbm.example/"),
        ("https://i❤.example", "https://xn--i-7iq.example/"),
        ("http://[::1]:8000/a%20b/", "http://[::1]:8000/a%20b/"),
    ],
)
def test_base_urls(typed, clean):
    assert parse_base_url(typed) == clean


@pytest.mark.parametrize(
    "typed", ["example.com", "javascript:alert(1)", "https://e.com/?a", "https://u:hunter2@e.com/"]
)
def test_not_base_urls(typed):
    with pytest.raises(InputError, match="such as https://") as refusal:
        parse_base_url(typed)
    assert "hunter2" not in str(refusal.value)
