"""What a site takes over from the live one that it replaces, since no config holds it."""

from dataclasses import replace
from datetime import datetime

from builder.catalogue.site import Site
from builder.publish.history_guard import last_begun
from builder.publish.remote_state import RemoteState


def inherit(site: Site, remote: RemoteState, now: datetime) -> Site:
    """With the live site's slugs, its feed's ids, and the days that it has opened."""
    site, clock = site.with_former_slugs(remote.slugs), site.settings.clock
    # A site that moves keeps its feed's ids, or readers would take every entry for new.
    if not site.feed_id and remote.feed_base not in (None, site.settings.base_url):
        site = replace(site, feed_id=remote.feed_base)
    # After a move westward, the new zone takes some hours to reach a day that players have had.
    begun = last_begun(remote, clock, now)
    is_ahead = remote.site is not None and begun > clock.begun(now)
    return replace(site, begun_until=begun if is_ahead else None)
