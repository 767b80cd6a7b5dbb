"""Days and months as people type them. Anything that could mean two days is refused."""

import re
import unicodedata
from calendar import monthrange
from contextlib import suppress
from datetime import date

from builder.config.values import strip_within_limit
from builder.core.errors import InputError, quoted
from builder.schedule import FIRST_DAY, LAST_DAY

# Spelled out because `strftime` follows the machine's locale.
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

MAX_YEARS = 100

DayRange = tuple[date, date]

_MIDNIGHT = re.compile(r"[t ]00:00(:00(\.0+)?)?(z|\+00:?00)?$")
_LONGEST = 200
_FILLERS = ("st", "nd", "rd", "th", "of")


def parse_day(typed: str | date) -> date:
    """2027-01-05, 2027/1/5, 20270105, 5 Jan 2027, January 5th, 2027, or 25/01/2027."""
    year, month, number = _read_year_month_day(str(typed))
    if not FIRST_DAY.year <= year <= LAST_DAY.year:
        raise InputError(
            f"{quoted(typed)} is out of range: use a day from {FIRST_DAY} to {LAST_DAY}."
        )
    if not 1 <= month <= len(MONTHS):
        raise InputError(
            f"{quoted(typed)} is not a date: there is no month {month}. Use YYYY-MM-DD."
        )
    length = monthrange(year, month)[1]
    if not 1 <= number <= length:
        raise InputError(
            f"{quoted(typed)} is not a date: {MONTHS[month - 1]} {year} has days 1 to {length}."
        )
    day = date(year, month, number)
    named = {find_name(WEEKDAYS, word) for word in re.findall("[a-z]+", str(typed).lower())}
    if named - {0, day.isoweekday()}:
        raise InputError(f"{quoted(typed)} is a {WEEKDAYS[day.weekday()]}: check the date.")
    return day


def parse_month(typed: str, today: date) -> DayRange:
    """The first and last day of this, next, 2027-01, 1/2027 or January 2027."""
    word = typed.strip().lower()
    if word in ("this", "next"):
        return month_of(today, later=int(word == "next"))
    match sorted(_split_date(typed), key=_is_year):
        case [month, year] if _is_year(year):
            with suppress(InputError):
                return month_of(parse_day(f"{year}-{month}-1"))
    raise InputError(
        f"{quoted(typed)} is not a month: use YYYY-MM from 1970 to 9999, 'this' or 'next'."
    )


def month_of(day: date, later: int = 0) -> DayRange:
    """The month that holds `day`, or one that many months later."""
    year, month = divmod(day.year * 12 + day.month - 1 + later, 12)
    if year > LAST_DAY.year:
        raise InputError(f"There is no month after {day}: name the days with --from and --to.")
    return date(year, month + 1, 1), date(year, month + 1, monthrange(year, month + 1)[1])


def checked_range(first: date, last: date) -> DayRange:
    if first > last:
        raise InputError(f"The range is reversed: {first} is after {last}. Put the earlier first.")
    if (last.year - MAX_YEARS, last.month, last.day) >= (first.year, first.month, first.day):
        raise InputError(
            f"{first} to {last} is over {MAX_YEARS} years: check the years, or work in parts."
        )
    return first, last


def _split_date(typed: str) -> list[str]:
    """The date's numbers and words, without weekdays, endings such as 'th', or a time of 00:00."""
    text = strip_within_limit(typed, _LONGEST, "a date")
    plain = _MIDNIGHT.sub("", unicodedata.normalize("NFKC", text).strip().lower())
    words = re.findall(r"[0-9]{1,9}|[^\W0-9]+|:", plain)
    return [word for word in words if word not in _FILLERS and not find_name(WEEKDAYS, word)]


def find_name(names: tuple[str, ...], word: str) -> int:
    """The position, from 1, of the name that `word` spells or shortens; 0 if there is none."""
    matches = (place for place, name in enumerate(names, 1) if name.lower().startswith(word))
    return next(matches, 0) if len(word) >= 3 else 0


def _is_year(part: str) -> bool:
    return len(part) == 4 and part.isdigit()


def _read_year_month_day(typed: str) -> tuple[int, int, int]:
    """Year, month and day of the month, not yet checked against the calendar."""
    parts = _split_date(typed)
    numbers = [part for part in parts if part.isascii() and part.isdigit()]
    months = [find_name(MONTHS, part) for part in parts if part not in numbers]
    match numbers, months:
        case [compact], [] if len(compact) == 8:
            return int(compact[:4]), int(compact[4:6]), int(compact[6:])
        case [year, month, day], [] if len(year) >= 4:
            return int(year), int(month), int(day)
        case [first, second, year], [] if len(year) >= 4:
            low, high = sorted((int(first), int(second)))
            if 1 <= low < high <= len(MONTHS):
                raise InputError(
                    f"{quoted(typed)} is ambiguous: it could be {high} {MONTHS[low - 1]} or "
                    f"{low} {MONTHS[high - 1]}. Write it as YYYY-MM-DD."
                )
            return int(year), low, high
        case [_, _], [named] if named and max(map(len, numbers)) >= 4:
            day, year = sorted(numbers, key=len)
            return int(year), named, int(day)
    raise InputError(f"{quoted(typed)} is not a date: write YYYY-MM-DD, such as 2027-01-05.")
