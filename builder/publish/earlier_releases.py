"""Lets `publish` make the indexes of a folder that an earlier release built.

Such a folder has that release's scripts and styles, and lacks files that today's templates link to.
So `templates_1_1/` keeps the templates that have changed since, which suit both earlier releases.
"""

from pathlib import Path

from builder.catalogue.site import Site
from builder.site.sources import Template, Templates

_GENERATORS = ("dayboard 1.0.", "dayboard 1.1.")


def earlier_templates(site: Site) -> Templates:
    """Those that stand in for today's. Empty for a site that this release built."""
    if not site.generator.startswith(_GENERATORS):
        return {}
    paths = Path(__file__).with_name("templates_1_1").glob("*.*ml")
    return {path.name: Template(path.read_text(encoding="utf-8"), str(path)) for path in paths}
