"""Refuses an owner's paths that collide, and warns of files that were meant to be pages."""

import re
from collections.abc import Iterator
from fnmatch import fnmatch
from itertools import pairwise
from pathlib import PurePosixPath

from builder.catalogue.paths import day_in
from builder.catalogue.site import Site
from builder.config.own_content import WELL_KNOWN
from builder.config.settings import Settings
from builder.core.errors import InputError, excerpt, quoted
from builder.site import outputs
from builder.site.files import site_files
from builder.site.sources import Templates, is_named_in, project_files

# What people put in `static/` because other site generators publish it at the root.
_MEANT_AS_PAGES = ("*.html", "*.htm", "*.md", f"{WELL_KNOWN}*")
_MEANT_FOR_THE_ROOT = ("*.txt", "*.xml", "*.pdf", "favicon.ico", "_redirects")


def check_own_paths(site: Site) -> None:
    """Case is ignored, as some hosts and file systems ignore it."""
    homes = [home.lower() for home in site.settings.homes]
    for path in (*site.own.pages, *site.own.former_pages, *site.own.files):
        # A file that differs by language is copied into each one's folder.
        rests = (path[len(home) :] for home in homes[1:] if path.lower().startswith(home))
        place = next((rest for rest in rests if rest in site.own.files), path)
        top = place.partition("/")[0].lower()
        if f"{top}/" in homes:
            raise InputError(
                f"pages: {quoted(path)} is in a language's folder: leave that out of the path, and "
                "give `file` as a table by language."
            )
        if outputs.is_reserved(top) or day_in(place):
            raise InputError(f"pages: {quoted(path)} collides with Dayboard's own: choose another.")
    paths = sorted(file.path.lower() for file in site_files(outputs.OWN, site))
    folders = {str(parent) for path in paths for parent in PurePosixPath(path).parents}
    for path, following in pairwise([*paths, ""]):
        if path == following or path in folders:
            raise InputError(f"pages: two entries both need {quoted(path)}: change one's path.")


def own_page_warnings(settings: Settings, templates: Templates) -> Iterator[str]:
    for source, raw_html in {text.source: text.raw_html for text in settings.own.texts}.items():
        if raw_html:
            yield (
                f"{quoted(source)} holds HTML, such as `{excerpt(raw_html[0])}`, which the page "
                "shows as text. Write it in Markdown, or put it in a slot."
            )
    static = project_files(settings, "static", ())
    if settings.project and settings.files:
        hidden = sorted((settings.project / "static" / WELL_KNOWN).glob("[!.]*"))
        static |= {WELL_KNOWN + path.name: path for path in hidden}
    for name, path in static.items():
        patterns = _MEANT_AS_PAGES + (() if "/" in name else _MEANT_FOR_THE_ROOT)
        is_used = path in settings.files or is_named_in(templates, name)
        if not is_used and any(fnmatch(name.lower(), pattern) for pattern in patterns):
            yield f"{quoted(path)} gets no address of its own. {how_to_list('static', name)}"


def how_to_list(folder: str, name: str) -> str:
    """Advice for a file in the project's `static/` or `templates/`."""
    path = re.sub(r"(/index)?\.md$|/index\.html$", "/", name)
    step, file = "", f"{folder}/{name}"
    if folder == "templates" and name.endswith(".html"):
        path = re.sub(r"\.html$", "/", path)
        step, file = "write it as Markdown, and ", f"{PurePosixPath(path).name}.md"
    return f'To publish it, {step}add [[pages]] with path = "{path}" and file = "{file}".'
