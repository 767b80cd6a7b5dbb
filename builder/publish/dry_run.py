"""Plans a publish, shows it, and uploads nothing."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from builder.config.settings import Settings
from builder.publish.local_build import LocalBuild
from builder.publish.plan import PublishOptions, PublishPlan, make_plan, read_planned_file
from builder.publish.refresh_advice import Advice
from builder.publish.remote_state import read_remote
from builder.publish.report import PublishReport
from builder.publish.review.page import Review, WriteReview
from builder.publish.review.pictures import Pictures
from builder.publish.store import Store, read_from


def dry_run(
    build: LocalBuild,
    store: Store,
    options: PublishOptions,
    note: Callable[[str], None],
    advice: Advice,
    write_review: WriteReview | None,
) -> PublishReport:
    """Writes the review, and then raises any refusal that a real publish would."""
    remote = read_remote(store)
    for warning in remote.warnings:
        note(f"Warning: {warning}")
    plan = make_plan(build, store, remote, options)
    uploads = [change for phase in plan.phases for change in phase]
    report = PublishReport.of([plan], uploads, plan.added)
    if write_review:
        review = Review(
            destination=store.name,
            live=remote.site,
            pictures=_pictures_of(plan, build, store),
            refusals=list(map(advice.with_mend, plan.refusals)),
            warnings=[*build.warnings, *remote.warnings],
            added=plan.added,
            remade=plan.conflicting,
            outdated=report.outdated,
            uploads=report.changes,
        )
        write_review(review)
    if plan.refusals:
        raise plan.refusals[0]
    return report


def _pictures_of(plan: PublishPlan, build: LocalBuild, store: Store) -> Pictures:
    taken, site, project = dict(plan.taken), plan.site, build.project
    # A new design shows best on a board that stays, so one live day is drawn in it, just for this.
    kept = [day for day, built in site.days.items() if day not in taken and built.look != site.look]
    samples = [day for day in kept if day not in plan.changes.days][-1:]
    if samples and project.has_design_of_build:
        taken |= project.remake(samples)
        site = site.with_days({**site.days, **{day: taken[day].built for day in samples}})
    settings = project.settings if project.has_design_of_build else None
    return Pictures(
        replace(plan.changes, after=site),
        read_live=partial(read_from, store),
        read_new=partial(read_planned_file, build, store, taken),
        theme=(settings or Settings()).theme,
    )
