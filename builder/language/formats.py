"""Formats dates, numbers and plurals with ICU, by the same CLDR rules as a browser's `Intl`."""

from datetime import UTC, date, datetime, time, timedelta
from functools import cache, lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from icu4py.messageformat import MessageFormat

PLURALS = ("zero", "one", "two", "few", "many", "other")
A_MONDAY = date(2024, 1, 1)


@cache
def _icu_formatter(pattern: str, locale: str) -> "MessageFormat":
    from icu4py.messageformat import MessageFormat  # A build with nothing to do needs no ICU.

    # Boards' addresses use Gregorian dates, so their titles must too, whatever the locale.
    return MessageFormat(pattern, f"{locale.replace('-', '_')}@calendar=gregorian")


@lru_cache(maxsize=256)
def format_date(day: date, pattern: str, locale: str) -> str:
    """`pattern` is an ICU date pattern, or a skeleton that starts with `::`."""
    return _format_moment(_moment_on(day), pattern, locale)


def _format_moment(moment: datetime, pattern: str, locale: str) -> str:
    return _icu_formatter(f"{{at,date,{pattern}}}", locale).format({"at": moment})


def _moment_on(day: date) -> datetime:
    """A moment that falls on the day in the machine's time zone, the only one that ICU shows."""
    # It must name its zone: Windows has no timestamp for a naive one in 1970 or after 3001.
    noon = datetime.combine(day, time(12), UTC)
    # Zones run from 12 hours behind UTC to 14 ahead, so noon in UTC is never on the day before.
    is_next_day = _format_moment(noon, "d", "en") != str(day.day)
    return noon - timedelta(hours=12) if is_next_day else noon


def date_patterns(skeleton: str, locale: str) -> list[str]:
    """How a date is written in each month, with `{y}` and `{d}`, or `{dd}` for a padded day."""
    own = str.maketrans({str(digit): format_number(digit, locale) for digit in range(10)})
    is_padded = "03".translate(own) in format_date(date(1976, 11, 3), skeleton, locale)
    return [
        format_date(date(1976, month, 28), skeleton, locale)
        .replace("1976".translate(own), "{y}")
        .replace("28".translate(own), "{dd}" if is_padded else "{d}")
        for month in range(1, 13)
    ]


def weekday_names(pattern: str, locale: str) -> list[str]:
    """From Monday."""
    return [format_date(A_MONDAY + timedelta(days), pattern, locale) for days in range(7)]


def format_number(value: int, locale: str) -> str:
    return _icu_formatter("{n,number,::group-min2}", locale).format({"n": value})


def plural_form(count: int, locale: str) -> str:
    """Which of `PLURALS` the language uses for this count."""
    cases = " ".join(f"{each} {{{each}}}" for each in PLURALS)
    return _icu_formatter(f"{{n,plural,{cases}}}", locale).format({"n": count})


def first_weekday(locale: str) -> int:
    """The day that calendars start on, counting Monday as 0."""
    return (1 - int(format_date(A_MONDAY, "e", locale))) % 7


def has_dates(locale: str) -> bool:
    """Whether ICU knows the locale's months. If not, it numbers them or names them in English."""
    months = (date(2024, month, 1) for month in (1, 3, 10))
    names = [format_date(day, "LLLL", locale) for day in months]
    return names not in (["M01", "M03", "M10"], ["January", "March", "October"])


def browser_locale(locale: str) -> str:
    """The locale with its calendar and digits fixed, so that browsers agree with built pages."""
    return f"{locale}-u-ca-gregory" + ("-nu-latn" if format_number(0, locale) == "0" else "")
