"""What a publish, or a dry run of one, tells its caller at its end."""

from dataclasses import dataclass
from datetime import date

from builder.catalogue.changes import compare_with_schedule, loses_board
from builder.catalogue.freshness import is_current
from builder.publish.history_guard import describe_rewritten
from builder.publish.plan import PublishPlan
from builder.publish.upload_order import FileChange
from builder.site.files import Stage


@dataclass(frozen=True)
class PublishReport:
    changes: list[FileChange]
    # How many files were already as they should be.
    unchanged: int
    days_added: list[date]
    days_remade: list[date]
    days_live: int
    # Names the days that had begun, and whose boards this changed. Empty if there are none.
    rewritten: str
    # Live days that other settings or another release made.
    outdated: list[date]
    # Whether refreshing those would itself take boards from days that have begun.
    refreshing_rewrites: bool

    @classmethod
    def of(
        cls, plans: list[PublishPlan], changes: list[FileChange], added: list[date]
    ) -> "PublishReport":
        """`plans` has the plan of each round."""
        site, begun = plans[-1].site, plans[-1].changes.begun
        remade = {day for plan in plans for day in plan.conflicting}
        kept = (built for day, built in site.days.items() if day not in remade)
        outdated = [built for built in kept if not is_current(built, site)]
        by_path: dict[str, FileChange] = {}
        for change in changes:
            if change.stage is not Stage.BLANK_INDEXES:
                by_path.setdefault(change.file.path, change)
        rewritten = {day for plan in plans for day in plan.changes.rewritten}
        return cls(
            changes=list(by_path.values()),
            unchanged=len(plans[-1].paths - by_path.keys()),
            days_added=sorted(set(added)),
            days_remade=sorted(remade),
            days_live=len(site.days),
            rewritten=describe_rewritten(plans[0].before, sorted(rewritten)),
            outdated=[built.day for built in outdated],
            refreshing_rewrites=any(
                loses_board(compare_with_schedule(built, site.schedule))
                for built in outdated
                if built.day <= begun
            ),
        )
