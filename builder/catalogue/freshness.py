"""Whether a day that was built earlier may stay as it is, beside a site's present settings."""

from datetime import date
from enum import IntEnum

from builder.catalogue.changes import compare_with_schedule, replaced_games
from builder.catalogue.days import BuiltDay, digest_written_boards
from builder.catalogue.site import Site


class Freshness(IntEnum):
    # Building it again would leave it as it is.
    CURRENT = 0
    # It is in an older design, or lacks a later language or game. All that it says is still true.
    OUTDATED = 1
    # It contradicts the rest of the site, so the site must not go live with it.
    CONFLICTING = 2


def freshness_of(built: BuiltDay, site: Site, today: date = date.max) -> Freshness:
    schedule, day = site.schedule, built.day
    lineup = schedule.lineup(day)
    # Without looking the games up: an old day may hold one whose package is gone.
    written = filter(None, map(schedule.written.get(day, {}).get, built.boards))
    has_lineup, has_look = list(built.boards) == lineup, built.look == site.look
    if (
        replaced_games(compare_with_schedule(built, schedule))
        or built.written_digest != digest_written_boards(written)
        # The home page and `/today/` would show another lineup than the day's own page.
        or (not has_lineup and day >= today)
        or lacks_linked_language(built, site)
    ):
        return Freshness.CONFLICTING
    return Freshness.CURRENT if has_lineup and has_look else Freshness.OUTDATED


def lacks_linked_language(built: BuiltDay, site: Site) -> bool:
    """A language was dropped and put back. The day's pages link to it, and it is not there."""
    return built.look == site.look and built.layout.homes != site.settings.homes


def is_current(built: BuiltDay, site: Site) -> bool:
    return freshness_of(built, site) is Freshness.CURRENT
