"""The settings that differ between two sites, in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from builder.catalogue.schedule_json import schedule_to_json
from builder.catalogue.site import Site
from builder.catalogue.site_json import settings_to_json
from builder.config.dates import WEEKDAYS
from builder.schedule import Schedule

# Pins are left out: their boards are pictured.
_SCHEDULE_KEYS = ("namespace", "games", "versions")


class SettingChange(NamedTuple):
    key: str
    before: str
    after: str


def changed_settings(before: Site, after: Site) -> list[SettingChange]:
    old, new = _describe_settings(before), _describe_settings(after)
    rows = (SettingChange(key, old.get(key, "none"), words) for key, words in new.items())
    return [row for row in rows if row.before != row.after]


def _describe_settings(site: Site) -> dict[str, str]:
    schedule = schedule_to_json(site.schedule, site.games)
    values = settings_to_json(site.settings) | {key: schedule[key] for key in _SCHEDULE_KEYS}
    for tag, edition in values.pop("editions").items():
        values |= {f"{key} ({tag})": value for key, value in edition.items()}
    values["catch_up"] = site.catch_up
    values["pages"] = [*site.own.pages, *site.own.files]
    periods = "\n".join(_describe_periods(site.schedule)) or "none"
    return {key: _describe(value) for key, value in values.items()} | {"schedule": periods}


def _describe(value: object) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{key}: {_describe(each)}" for key, each in value.items()) or "none"
    if isinstance(value, list | tuple):
        joint = "\n" if value and isinstance(value[0], dict) else ", "
        return joint.join(map(_describe, value)) or "none"
    return str(value)


def _describe_periods(schedule: Schedule) -> Iterator[str]:
    for period in schedule.periods:
        parts = {
            "games": period.games or _by_weekday(list(map(" + ".join, period.weekday_games))),
            "featured": _by_weekday(period.featured),
            "levels": _by_weekday(period.levels),
            **{f"{game} levels": _by_weekday(week) for game, week in period.game_levels.items()},
        }
        chosen = {key: value for key, value in parts.items() if value}
        yield f"From {period.start}, {_describe(chosen) if chosen else 'the defaults'}"


def _by_weekday(week: Sequence[str | None]) -> list[str]:
    if len(set(week)) == 1 and week[0]:
        return [week[0]]
    return [f"{day[:3]} {name}" for day, name in zip(WEEKDAYS, week, strict=False) if name]
