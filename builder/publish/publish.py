"""Plans and uploads until a fresh look at the destination finds nothing left to change.

Whichever of several publishers writes last also looks last, and it makes the indexes from a
catalogue that has everyone's days, because the catalogue is only ever written conditionally.
"""

import random
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import compress

from builder.catalogue.paths import SITE_PATH, month_name, month_path
from builder.catalogue.site_json import site_to_json
from builder.core.errors import DayboardError
from builder.core.parallel import in_parallel
from builder.incremental.digests import json_bytes
from builder.publish.guards import stray_days
from builder.publish.local_build import LocalBuild
from builder.publish.plan import PublishOptions, PublishPlan, make_plan
from builder.publish.remote_state import RemoteState, read_remote
from builder.publish.report import PublishReport
from builder.publish.store import Reason, RivalWriteError, Store, Upload
from builder.publish.upload_order import FileChange
from builder.site.files import Stage

MAX_ROUNDS = 30
_MAX_PAUSE_SECONDS = 5

Note = Callable[[str], None]


def publish(build: LocalBuild, store: Store, options: PublishOptions, note: Note) -> PublishReport:
    """Raises the plan's first refusal, if it has any, before a file of that plan is uploaded."""
    done: list[FileChange] = []
    added: list[date] = []
    remote, plans = read_remote(store), list[PublishPlan]()
    for warning in remote.warnings:
        note(f"Warning: {warning}")
    if not remote.tags and not remote.days:
        remote = _start_site(build, store, options)
    for round_number in range(MAX_ROUNDS):
        plan = make_plan(build, store, remote, options, plans[-1] if plans else None)
        plans.append(plan)
        if plan.refusals:
            raise plan.refusals[0]
        if not plan.phases:
            store.finish()
            return PublishReport.of(plans, done, added)
        if done:
            note("The destination changed meanwhile: merging again.")
        uploaded = _upload_phases(store, remote, plan.phases, note)
        done += uploaded
        # A day is added by whoever gets it into the catalogue.
        paths = {change.file.path for change in uploaded}
        added += (day for day in plan.added if month_path(month_name(day)) in paths)
        # Rivals that keep in step would keep undoing each other.
        time.sleep(random.uniform(0, min(0.05 * (2**round_number - 1), _MAX_PAUSE_SECONDS)))
        remote = read_remote(store)
    raise DayboardError(
        f"{store.name} keeps changing, or does not keep what is written to it: "
        "publish again when no one else is."
    )


def _start_site(build: LocalBuild, store: Store, options: PublishOptions) -> RemoteState:
    """A new site starts with a catalogue of no days.

    Its first page needs one, and a rerun after a cut must know the files there for our own.
    """
    # An empty destination has nothing to guard, so only the build itself can be refused.
    today = build.site.settings.clock.today(options.now)
    if refusal := next(stray_days(build, build.days, today), None):
        raise refusal
    empty = json_bytes(site_to_json(build.site.with_days({})))
    with suppress(RivalWriteError):
        store.put_if(Upload.of(SITE_PATH, empty), None)
    return read_remote(store)


def _upload_phases(
    store: Store, remote: RemoteState, phases: list[list[FileChange]], note: Note
) -> list[FileChange]:
    """Returns what was uploaded. It stops after a phase in which a rival wrote a file first."""
    uploaded: list[FileChange] = []
    for phase in phases:
        kind = "new" if phase[0].reason is Reason.NEW else "changed"
        note(f"Uploading {phase[0].stage.name.lower().replace('_', ' ')}: {len(phase):,} {kind}")
        results = list(in_parallel(store.parallel, partial(_upload, store, remote), phase))
        uploaded += compress(phase, results)
        if not all(results):
            break
    return uploaded


def _upload(store: Store, remote: RemoteState, change: FileChange) -> bool:
    """False if a rival wrote the file first."""
    if change.stage not in (Stage.MONTHS, Stage.CATALOGUE):
        store.put(change.file)
        return True
    try:
        store.put_if(change.file, remote.tags.get(change.file.path))
    except RivalWriteError:
        return False
    return True
