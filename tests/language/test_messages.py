"""Messages, dates and numbers come out by CLDR's rules, and alike in Python and the browser."""

import os
import re
import subprocess
import sys
from datetime import date, datetime

import pytest

from builder.core.errors import InputError
from builder.language import ENGLISH, Language, formats
from builder.language.messages import check_translation
from builder.language.tags import nearest_tag, parse_tag
from builder.site.assets.language_pack import browser_facts
from tests.support.node import run_js

DAY = date(2027, 1, 4)
FORMS = "{n, plural, =0 {none} zero {z} one {# o} two {t} few {# f} many {# m} other {# x}}"
NESTED = "l'{a} {kind, select, sun {{n, plural, one {# sun} other {# suns}}} other {{a}}} #"
CASES = [
    *(("ar", FORMS, {"n": n}, said) for n, said in enumerate(["none", "1 o", "t", "3 f"])),
    ("ar", FORMS, {"n": 11}, "11 m"),
    ("ar", FORMS, {"n": 100}, "100 x"),
    ("ja", FORMS, {"n": 1}, "1 x"),
    ("fr", "{n, plural, one {# case} other {# cases}}", {"n": 0}, "0 case"),
    ("pl", FORMS, {"n": 22}, "22 f"),
    ("de", "{n} {m}", {"n": 2027, "m": 12345}, "2027 12.345"),
    ("ar-EG", "{n}", {"n": 12}, "١٢"),
    ("en", NESTED, {"a": "{n}#", "kind": "sun", "n": 2}, "l'{n}# 2 suns #"),
    ("en", NESTED, {"a": "$&", "kind": "moon", "n": 2}, "l'$& $& #"),
    ("fr", "l''{a} d'{a} {n, plural, other {qu''#}}", {"a": "''", "n": 2}, "l''' d''' qu'2"),
    ("en", "{n, plural, one {first} one {second} other {}}", {"n": 1}, "first"),
    ("he", "{a}!", {"a": "Zip"}, "\u2068Zip\u2069!"),
]


def test_python_and_the_browser_say_the_same():
    languages = [Language(tag, {"key": pattern}) for tag, pattern, _, _ in CASES]
    wanted = [said for *_, said in CASES]
    assert [e.say("key", **c[2]) for e, c in zip(languages, CASES, strict=True)] == wanted
    facts = [
        [browser_facts(e) | {"words": e.words}, c[2]] for e, c in zip(languages, CASES, strict=True)
    ]
    script = """const { t } = await load("engine/core/messages.js");
        return data.map(([language, args]) => t("key", args, language));"""
    assert run_js(script, facts) == wanted


@pytest.mark.parametrize(
    ("tag", "day", "month", "first_weekday"),
    [
        ("en", "4 January 2027", "January 2027", 0),
        ("en-GB", "4 January 2027", "January 2027", 0),
        ("en-US", "January 4, 2027", "January 2027", 6),
        ("es", "4 de enero de 2027", "enero de 2027", 0),
        ("de", "4. Januar 2027", "Januar 2027", 0),
        ("pt-BR", "4 de janeiro de 2027", "janeiro de 2027", 6),
        ("ja", "2027年1月4日", "2027年1月", 6),
        ("ar", "4 يناير 2027", "يناير 2027", 5),
        ("th", "4 มกราคม 2027", "มกราคม 2027", 6),
    ],
)
def test_dates_and_the_week_follow_the_locale(tag, day, month, first_weekday):
    language = Language(tag)
    assert (language.day_title(DAY), language.month_title(DAY)) == (day, month)
    assert language.first_weekday == first_weekday


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Auckland", "Etc/GMT+12", "XXX-14"])
def test_a_date_is_the_same_in_any_machines_zone_and_locale(zone):
    code = "from builder.language import *; print(ENGLISH.day_title(date(2027, 1, 4)))"
    env = {**os.environ, "TZ": zone, "LC_ALL": "de_DE.UTF-8"}
    said = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)
    assert said.stdout == "4 January 2027\n"


@pytest.mark.parametrize("day", [date(1970, 1, 1), date(3002, 1, 1), date(9999, 12, 31)])
def test_a_date_needs_no_local_timestamp_which_windows_would_refuse(day, monkeypatch):
    class AsOnWindows(datetime):
        def timestamp(self):
            if self.tzinfo is None:
                raise OSError(22, "Invalid argument")
            return super().timestamp()

    monkeypatch.setattr(formats, "datetime", AsOnWindows)
    assert formats.format_date.__wrapped__(day, "yyyy-MM-dd", "en") == day.isoformat()


@pytest.mark.parametrize(
    "tag", ["cy", "is", "kk", "ar-EG", "ja", "ru", "my", "ccp", "tok", "en-ZA"]
)
def test_a_browser_that_lacks_the_language_writes_the_builds_dates(tag):
    language = Language(tag)
    days = [date(2027, month, (3, 12, 28)[month % 3]) for month in range(1, 13)]
    script = """globalThis.DAYBOARD_LANGUAGE = { ...data.facts, locale: "zxx", words: {} };
        const { dayTitle, monthTitle, weekday, shortWeekday, shortDay } =
          await load("shared/format.js");
        return data.days.map((day) => [dayTitle(day), monthTitle(day.slice(0, 7)), weekday(day),
          shortWeekday(day), shortDay(day)]);"""

    def short(day):
        return re.sub("Sept$", "Sep", formats.format_date(day, "::MMMd", tag))

    forms = language.day_title, language.month_title, language.weekday, language.short_weekday
    assert run_js(script, {"facts": browser_facts(language), "days": list(map(str, days))}) == [
        [*(form(day) for form in forms), short(day)] for day in days
    ]


def test_a_hint_has_the_boards_digits_and_no_word_of_another_language():
    script = """const { say } = await load("engine/core/messages.js");
        const hint = [{ key: "{list}; {n, plural, other {#}}", args: { list: [3, 5], n: 2 } }];
        return data.map((language) => say(hint, { ...language, words: {} }));"""
    egyptian = browser_facts(Language("ar-EG"))
    assert run_js(script, [egyptian, egyptian | {"locale": "zxx"}]) == ["3 \u06485; 2", "3, 5; 2"]


def test_a_language_runs_the_way_of_its_script():
    leftward = ["ar", "ar-EG", "he", "pa-PK", "pa-Arab", "uz-AF", "az-IR", "sd", "mzn", "ff-Adlm"]
    rightward = ["en", "pa", "pa-IN", "pa-Guru-PK", "uz", "uz-Latn-AF", "sd-Deva", "ks-Deva", "kk"]
    assert [tag for tag in leftward + rightward if Language(tag).is_rtl] == leftward


def test_english_reads_as_it_was_released():
    assert ENGLISH.number_title(date(2030, 1, 1)) == "No. 1462"
    assert ENGLISH.say("level::Easy") == "Easy"


@pytest.mark.parametrize(
    ("translation", "named"),
    [
        ("Por {autor}", "{autor} is not one of its placeholders: use {author}, {kind}"),
        ("Por {author", "braces do not pair up"),
        ("Por author}", "braces do not pair up"),
        ("Por {}", "{} is not a placeholder"),
        ("{author, plurale, other {x}}", "is not a placeholder"),
        ("{author, plural, one {x}}", "`other {…}`"),
        ("{author, plural, uno {x} other {y}}", "no plural form 'uno'"),
        ("{kind, select, sol {x} other {y}}", "{kind} is never 'sol'"),
        ("{kind, select, other {{nombre}}}", "{nombre}"),
        ("{kind, select, other {" * 50 + "}}" * 50, "braces"),
    ],
)
def test_a_wrong_placeholder_is_named(translation, named):
    with pytest.raises(InputError) as error:
        check_translation("By {author} {kind, select, sun {a} other {b}}", translation)
    assert named in str(error.value)


def test_tags_are_read_as_people_write_them():
    typed = ["ES", " pt_br ", "zh-hant-tw", "es-419", "sr_RS.UTF-8@latin"]
    assert list(map(parse_tag, typed)) == ["es", "pt-BR", "zh-Hant-TW", "es-419", "sr-Latn-RS"]
    for wrong in ("Spanish", "", "../es", "es-", "ca@valencia", "en@quot"):
        with pytest.raises(InputError, match="is not a language tag"):
            parse_tag(wrong)
    assert [nearest_tag(tag, ["es", "pt-BR"]) for tag in ("es-MX", "pt", "it")] == [
        "es",
        "pt-BR",
        None,
    ]
    assert [nearest_tag(tag, ["sr", "zh"]) for tag in ("sr-Latn", "zh-TW")] == [None, None]


def test_a_doubled_apostrophe_prints_as_one_in_a_games_rules_too():
    assert Language("fr", {"The grid": "L''aire"}).prose("The grid") == "L'aire"
