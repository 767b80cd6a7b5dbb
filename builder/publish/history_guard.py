"""The guard on history: players hold results for the boards of days that have begun."""

from collections.abc import Iterator
from datetime import date, datetime

from builder.catalogue.changes import SiteChanges
from builder.catalogue.slugs import Slugs
from builder.clock import Clock
from builder.core.date_runs import describe_days
from builder.core.errors import DayboardError
from builder.publish.remote_state import RemoteState


def last_begun(remote: RemoteState, clock: Clock, now: datetime) -> date:
    """The latest day that has begun by the new clock, the live site's, or one that it once had."""
    live_clock = remote.site.settings.clock if remote.site else Clock()
    remembered = remote.site.begun_until if remote.site else None
    return max(clock.begun(now), live_clock.begun(now), remembered or date.min)


def history_refusals(
    remote: RemoteState, changes: SiteChanges, slugs: Slugs
) -> Iterator[DayboardError]:
    """The refusals that `--rewrite-history` overrides: changed boards, and reused slugs."""
    if changes.rewritten:
        yield DayboardError(
            f"This would change boards at {remote.name} on days that have begun: "
            f"{describe_rewritten(remote, changes.rewritten)}. Players may have results for them. "
            "Put back the namespace, games, schedule, pins and versions that they were made with, "
            "or add --rewrite-history to go on."
        )
    if clash := slugs.describe_reassigned(remote.slugs):
        yield DayboardError(
            f"This would change where shared links lead at {remote.name}. {clash} Choose another "
            "slug, or add --rewrite-history to go on."
        )


def describe_rewritten(remote: RemoteState, days: list[date]) -> str:
    """The published days come first, since a change to every day since 1970 would bury them."""
    published = [day for day in days if day in remote.days or day in remote.published_days]
    unbuilt = set(days).difference(published)
    if not published or not unbuilt:
        return describe_days(days)
    return (
        f"{describe_days(published)}. So would those that devices compute for days with no page: "
        f"{describe_days(unbuilt)}"
    )
