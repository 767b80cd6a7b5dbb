"""Warnings about a project's templates: what they leave out, and what browsers would block."""

import re
from collections.abc import Iterator, Mapping
from fnmatch import fnmatch
from pathlib import Path
from urllib.parse import urlsplit

from builder.catalogue.public_settings import PublicSettings
from builder.catalogue.site_json import chosen_settings
from builder.config.settings import Settings
from builder.core.errors import quoted
from builder.site.html_tags import find_tags
from builder.site.lint.own_pages import how_to_list
from builder.site.pages.csp import SELF, allowed_sources
from builder.site.sources import Templates, load_templates

# What `base.html` must use for each setting to show.
_PLACED_BY = {
    **{key: f"site.{key}" for key in ("links", "scripts", "gallery", "timezone")},
    "script_attributes": "script_attributes",
    "csp": "policy",
    "languages": "language.tag",
}
_DIRECTIVE_OF = {"script": "script-src", "img": "img-src", "iframe": "frame-src"}
# A template follows its page's language if it says a message, or links into the language's folder.
_BY_LANGUAGE = {"_", "home", "folder"}
_BRING_IN_STEP = "Remove that file, or bring it in step with Dayboard's."
_ORIGIN = re.compile(r"(https?:)?//[\w.:-]+", re.I)


def page_warnings(settings: Settings, templates: Templates) -> Iterator[str]:
    ours = load_templates() if settings.files else templates
    theirs = {
        name: each
        for name, each in templates.items()
        if each != ours.get(name) and Path(each.origin) not in settings.files
    }
    public = PublicSettings.of(settings)
    if theirs:
        yield from _override_warnings(public, ours, theirs)
    markup = {
        Path(each.origin): each.text for name, each in theirs.items() if name.startswith("slots/")
    }
    markup |= {text.source: text.html for text in settings.own.texts}
    yield from _blocked_source_warnings(public, markup)


def _override_warnings(public: PublicSettings, ours: Templates, theirs: Templates) -> Iterator[str]:
    from builder.site.pages.template_outline import outline_of

    def warning(name: str, problem: str) -> str:
        return f"{quoted(Path(theirs[name].origin))} {problem}"

    chosen = chosen_settings(public)
    outlines = {name: outline_of(each.text) for name, each in (ours | theirs).items()}
    unloaded = [name for name in theirs if not any(o.may_load(name) for o in outlines.values())]
    slots = [name for name in ours if name.startswith("slots/")]

    used = outlines["base.html"].names
    lacking = [key for key, name in _PLACED_BY.items() if key in chosen and name not in used]
    lacking += (name for name in unloaded if name in slots)
    if lacking and "base.html" in theirs:
        yield warning("base.html", f"has no place for {', '.join(lacking)}. {_BRING_IN_STEP}")

    has_languages_or_slugs = "languages" in chosen or "slugs" in chosen
    for name in theirs:
        if name in ours:
            needs_them = has_languages_or_slugs and outline_of(ours[name].text).names & _BY_LANGUAGE
            if needs_them and not outlines[name].names & _BY_LANGUAGE:
                yield warning(
                    name,
                    "knows nothing of languages or slugs, so its words and links do not follow "
                    f"them. {_BRING_IN_STEP}",
                )
        elif name in unloaded and name.startswith("slots/"):
            yield warning(name, f"is placed nowhere: the slots are {', '.join(slots)}.")
        elif name in unloaded:
            advice = how_to_list("templates", name)
            yield warning(
                name, f"replaces none of Dayboard's templates, and none uses it. {advice}"
            )


def _blocked_source_warnings(public: PublicSettings, markup: Mapping[Path, str]) -> Iterator[str]:
    allowed = allowed_sources(public)
    for source, html in markup.items():
        for directive, url in _origins_loaded_by(html):
            sources = allowed.get(directive, allowed["default-src"])
            if not _allows([public.address if each == SELF else each for each in sources], url):
                yield (
                    f"{quoted(source)} loads {url}, which browsers will block. Add "
                    f'{directive.replace("-", "_")} = ["{url.lstrip("/")}"] under [csp].'
                )


def _origins_loaded_by(html: str) -> Iterator[tuple[str, str]]:
    """Each with the directive that governs it."""
    for tag in find_tags(html):
        if tag.name in _DIRECTIVE_OF and (origin := _ORIGIN.match(tag.attributes.get("src", ""))):
            yield _DIRECTIVE_OF[tag.name], origin[0]


def _allows(sources: list[str], url: str) -> bool:
    hosts = (source.rpartition("//")[2].partition("/")[0] for source in sources)
    return "https:" in sources or any(fnmatch(urlsplit(url.lower()).netloc, host) for host in hosts)
