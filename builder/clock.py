"""When each day opens. No board depends on it. static/js/shared/clock.js mirrors this file."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

DEFAULT_ZONE = "UTC"
# Each player's own midnight.
LOCAL = "local"

# Kiribati's Line Islands see each day first.
_FOREMOST = timezone(timedelta(hours=14))


@dataclass(frozen=True)
class Clock:
    # An IANA name, or `LOCAL`.
    zone: str = DEFAULT_ZONE

    def today(self, moment: datetime) -> date:
        """For the feed and all else that is one file for everyone. With `LOCAL`, it is UTC's."""
        return _day_at(moment, self._own)

    def begun(self, moment: datetime) -> date:
        """The latest day that anyone can have played."""
        return _day_at(moment, _FOREMOST if self.zone == LOCAL else self._own)

    def opening(self, day: date) -> datetime:
        """In UTC. Where the clocks skip midnight, it is the moment at which they jump."""
        return datetime.combine(day, time.min, self._own).astimezone(UTC)

    def closing(self, day: date) -> datetime:
        """The day's last moment. `--today` means this one, when the most days have begun."""
        return datetime.combine(day, time.max, self._own).replace(fold=1)

    @property
    def _own(self) -> tzinfo:
        return UTC if self.zone in (DEFAULT_ZONE, LOCAL) else ZoneInfo(self.zone)


def _day_at(moment: datetime, zone: tzinfo) -> date:
    try:
        return moment.astimezone(zone).date()
    except OverflowError:
        return date.max
