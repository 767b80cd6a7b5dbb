"""Which files a day has, and the inputs of each, worked out without making any of them."""

import re
from dataclasses import dataclass
from datetime import date

from builder.config.settings import Settings
from builder.render.theme import PAGE_ROLES
from builder.site.digests import code_digest, inputs_digest, painter_digest
from builder.site.sources import Templates

_INDEX_TEMPLATES = (
    *("home.html", "month.html", "archive.html", "gallery.html", "play.html", "404.html"),
    *("computed.html", "feed.xml", "sitemap.xml", "sitemap-index.xml"),
)


@dataclass(frozen=True)
class Design:
    """Digests of what each kind of file is made from, apart from its board."""

    generators: str
    picture: str
    card: str
    page: str

    @classmethod
    def of(cls, settings: Settings, templates: Templates) -> "Design":
        theme = settings.theme
        colours = {role: value for role, value in theme.colours().items() if role not in PAGE_ROLES}
        picture = inputs_digest(painter_digest(), colours, theme.font)
        card = inputs_digest(
            picture, settings.title, theme.logo, theme.logo_on_dark, theme.wordmark
        )
        texts = _day_templates(templates)
        page = inputs_digest(
            card, code_digest("site"), texts, settings.description, settings.base_url
        )
        return cls(code_digest("core", "games"), picture, card, page)


def _day_templates(templates: Templates) -> dict[str, str]:
    """All that a day's pages might load: everything, less the indexes' own that none names."""
    texts = {name: template.text for name, template in templates.items()}
    loadable = {name: text for name, text in texts.items() if name not in _INDEX_TEMPLATES}
    loads = re.findall(r"{%-?\s*(?:extends|include|import|from)\b.*?%}", "".join(loadable.values()))
    return texts if any(name in load for load in loads for name in _INDEX_TEMPLATES) else loadable


def plan_day(settings: Settings, design: Design, day: date) -> dict[str, str]:
    """Each of the day's paths, with a digest that changes whenever its content might."""
    lineup = settings.schedule.lineup(day)
    plan: dict[str, str] = {}
    boards = []
    for game in lineup:
        recipe = settings.schedule.recipe(day, game)
        board = inputs_digest(design.generators, str(day), vars(recipe))
        boards.append(board)
        plan[f"{day}/{game}/board.json"] = board
        plan[f"{day}/{game}/board.svg"] = inputs_digest(board, design.picture)
        plan[f"{day}/{game}/card.png"] = inputs_digest(board, design.card)
        plan[f"{day}/{game}/index.html"] = inputs_digest(board, design.page, lineup)
    plan[f"{day}/card.png"] = inputs_digest(boards[0], design.card, lineup)
    plan[f"{day}/index.html"] = inputs_digest(boards, design.page)
    return plan
