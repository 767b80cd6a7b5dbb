"""Runs the templates. Everything that they are given is escaped unless it is our own markup."""

import traceback
from collections.abc import Sequence
from typing import Any
from urllib.parse import urlsplit

from jinja2 import Environment, FunctionLoader, StrictUndefined

from builder.catalogue.public_settings import PublicSettings
from builder.catalogue.site import Site
from builder.core.errors import InputError
from builder.language import Language
from builder.site.pages.template_cache import COMPILED_TEMPLATES, at_render_time
from builder.site.pages.template_names import TemplateNames
from builder.site.sources import Templates


class PageRenderer:
    """The Jinja environment for one language's pages."""

    def __init__(self, templates: Templates, names: TemplateNames) -> None:
        self.language = names.language
        self._templates, self._home, self._base = templates, names.home, names.base
        self._jinja = Environment(
            loader=FunctionLoader(self._load),
            bytecode_cache=COMPILED_TEMPLATES,
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
        )
        self._jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
        self._jinja.filters |= at_render_time(**names.filters())
        self._jinja.globals.update(names.variables())

    def render(self, template: str, place: str, **context: Any) -> bytes:
        """`place` is the page's address in its language's folder. A folder's ends in a slash."""
        path = self._home + place
        # A host shows 404.html at any depth, so only its links cannot be relative.
        root = urlsplit(self._base).path if place == "404.html" else _way_up(path)
        home = root + self._home if place == "404.html" else _way_up(place)
        context |= {"path": path, "place": place, "root": root, "home": home}
        try:
            return self._jinja.get_template(template).render(context).encode()
        except Exception as error:
            raise self._locate(error, template) from error

    def _load(self, name: str) -> tuple[str, str, None] | None:
        template = self._templates.get(name)
        return (template.text, template.origin, None) if template else None

    def _locate(self, error: Exception, template: str) -> InputError:
        """Jinja points tracebacks into templates, and the last such frame is at fault."""
        origins = {each.origin for each in self._templates.values()}
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename in origins]
        place = f"{frames[-1].filename}, line {frames[-1].lineno}" if frames else "A template"
        reason = getattr(error, "message", None) or error
        page = self._templates[template].origin
        within = "" if place.startswith(page) else f" (while drawing {page})"
        return InputError(f"{place}: {type(error).__name__}: {reason}{within}")


def page_renderers(
    templates: Templates,
    settings: PublicSettings,
    languages: Sequence[Language],
    site: Site | None = None,
) -> dict[str, PageRenderer]:
    """One for each language's folder."""
    by_home = dict(zip(settings.homes, languages, strict=True))
    return {
        home: PageRenderer(templates, TemplateNames(settings, site, by_home, home))
        for home in by_home
    }


def _way_up(path: str) -> str:
    return "../" * path.count("/") or "./"
