"""Tries a project's templates on one day, so that a faulty one is found before a site changes."""

from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from builder.config.settings import Settings
from builder.site import catalogue
from builder.site.day import DayMaker
from builder.site.indexes import draw_indexes
from builder.site.jobs import DayJob
from builder.site.plan import Design, plan_day
from builder.site.sources import Templates


def try_templates(settings: Settings, templates: Templates, design: Design, day: date) -> None:
    with TemporaryDirectory() as scratch:
        maker = DayMaker(Path(scratch), settings, templates, design.page)
        entries = {str(day): maker.make(DayJob(day, plan_day(settings, design, day), {})).entry}
    site = catalogue.with_days(catalogue.site_facts(settings, templates, design.page, ""), entries)
    listed = catalogue.Catalogue(site, lambda month: catalogue.month_document(month, entries))
    dict(draw_indexes(listed, templates, day))
