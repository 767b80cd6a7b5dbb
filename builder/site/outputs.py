"""Every file of a site, declared once: `build`, `publish` and `check` all read these lists."""

import re
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from builder.catalogue.days import DayLayout, ListedBoard
from builder.catalogue.paths import DAY_PATTERN, DIGESTS_PATH, MONTH_PATTERN, SITE_PATH, month_path
from builder.catalogue.site import Site
from builder.catalogue.site_json import digests_to_json
from builder.core.text import json_or_none
from builder.incremental.digests import json_bytes
from builder.site.files import Output, SiteFile, Stage, files_of
from builder.site.sources import STATIC_FOLDER

# Only for types: a build with nothing to do must not load Pillow, HarfBuzz or Jinja.
if TYPE_CHECKING:
    from builder.site.assets.shell import Shell
    from builder.site.pages.day import DayContent
    from builder.site.pages.indexes import Indexes
    from builder.site.pages.own_pages import OwnPages

_ASSET = re.compile(r'"(?:\.\.?/)?assets/([0-9a-f]+/[^"\\]+)"')
# What the fields that can stand at the site's root look like.
_FIELD_PATTERNS = {"day": DAY_PATTERN, "month": MONTH_PATTERN, "part": "[0-9]+"}


def _is_another_board(data: bytes, board: ListedBoard | None) -> str | None:
    document = json_or_none(data)
    found = document.get("id") if isinstance(document, dict) else None
    return f"is not the board {board.id}" if board and found != board.id else None


def _names_no_asset(data: bytes, _: ListedBoard | None) -> str | None:
    return None if assets_named_in([data]) else "leads to no asset"


# In an order that is safe to write: assets before the entry points that name them.
SHELL: tuple[Output["Shell"], ...] = (
    Output("assets/{asset}", Stage.ASSETS, lambda shell, at: shell.assets.published[at.asset]),
    Output(
        "{home}app.js",
        Stage.ENTRY_POINTS,
        lambda shell, at: shell.script(at.home),
        find_fault=_names_no_asset,
    ),
    Output(
        "app.css",
        Stage.ENTRY_POINTS,
        lambda shell, _: shell.styles("app.css"),
        find_fault=_names_no_asset,
    ),
    Output(
        "board.css",
        Stage.ENTRY_POINTS,
        lambda shell, _: shell.styles("board.css"),
        find_fault=_names_no_asset,
        is_optional=True,
    ),
    Output("sw.js", Stage.ENTRY_POINTS, lambda shell, _: shell.service_worker()),
    Output("theme.js", Stage.ENTRY_POINTS, lambda shell, _: shell.theme_setter(), is_optional=True),
    Output("embed.js", Stage.ENTRY_POINTS, lambda shell, _: shell.embedder(), is_optional=True),
    Output(
        f"{STATIC_FOLDER}{{static}}", Stage.ENTRY_POINTS, lambda shell, at: shell.static[at.static]
    ),
    Output("font.woff2", Stage.ENTRY_POINTS, lambda shell, _: shell.font()),
    Output(
        "inter-licence.txt", Stage.ENTRY_POINTS, lambda shell, _: shell.licence(), is_optional=True
    ),
    Output(
        "{home}icon.png",
        Stage.ENTRY_POINTS,
        lambda shell, at: shell.icon(at.home),
        is_optional_below_root=True,
    ),
    Output(
        "{home}card.png",
        Stage.ENTRY_POINTS,
        lambda shell, at: shell.card(at.home),
        is_card=True,
    ),
    Output(
        "{home}manifest.webmanifest",
        Stage.ENTRY_POINTS,
        lambda shell, at: shell.web_manifest(at.home),
    ),
    Output("robots.txt", Stage.ENTRY_POINTS, lambda shell, _: shell.robots()),
    Output("_headers", Stage.ENTRY_POINTS, lambda shell, _: shell.headers(), is_served=False),
    Output(".nojekyll", Stage.ENTRY_POINTS, lambda _shell, _: b"", is_served=False),
)

# The owner's, from the config's `[[pages]]`.
OWN: tuple[Output["OwnPages"], ...] = (
    Output("{copy}", Stage.ENTRY_POINTS, lambda own, at: own.copy(at.copy)),
    Output(
        "{host_file}", Stage.ENTRY_POINTS, lambda own, at: own.copy(at.host_file), is_served=False
    ),
    Output(
        "{home}{page}card.png",
        Stage.BOARDS_AND_CARDS,
        lambda own, at: own.card(at.home, at.page),
        is_card=True,
    ),
    Output("{home}{page}index.html", Stage.OWN_PAGES, lambda own, at: own.page(at.home, at.page)),
    Output(
        "{home}{former_page}index.html",
        Stage.OWN_PAGES,
        lambda own, at: own.forwarder(at.home, at.former_page),
    ),
)

# The files of one day. They depend on no other day.
DAY: tuple[Output["DayContent"], ...] = (
    BOARD_JSON := Output["DayContent"](
        "{day}/{game}/board.json",
        Stage.BOARDS_AND_CARDS,
        lambda day, at: day.document(at.game),
        inputs=("board",),
        find_fault=_is_another_board,
    ),
    Output(
        "{day}/{game}/board.svg",
        Stage.BOARDS_AND_CARDS,
        lambda day, at: day.picture(at.game),
        inputs=("board", "picture"),
    ),
    Output(
        "{home}{day}/{slug}/card.png",
        Stage.BOARDS_AND_CARDS,
        lambda day, at: day.board_card(at.home, at.game),
        inputs=("board", "card"),
        is_card=True,
    ),
    Output(
        "{home}{day}/{alias}/index.html",
        Stage.BOARD_PAGES,
        lambda day, at: day.board_page(at.home, at.game),
        inputs=("board", "look", "lineup"),
    ),
    Output(
        "{home}{day}/card.png",
        Stage.BOARDS_AND_CARDS,
        lambda day, at: day.card(at.home),
        inputs=("featured", "card", "lineup"),
        is_card=True,
    ),
    Output(
        "{home}{day}/index.html",
        Stage.DAY_PAGES,
        lambda day, at: day.page(at.home),
        inputs=("boards", "look"),
    ),
)

# A build writes each as it finishes that month's days.
MONTHS: tuple[Output["Indexes"], ...] = (
    Output(month_path("{month}"), Stage.MONTHS, lambda indexes, at: indexes.month_json(at.month)),
)

# The files that span days. They are made from the catalogue alone, so `publish` can remake them.
INDEXES: tuple[Output["Indexes"], ...] = (
    Output(
        "{home}{month}/index.html",
        Stage.CALENDARS,
        lambda indexes, at: indexes.calendar(at.home, at.month),
    ),
    Output("{home}archive/index.html", Stage.INDEXES, lambda indexes, at: indexes.archive(at.home)),
    Output(
        "{home}gallery/index.html",
        Stage.INDEXES,
        lambda indexes, at: indexes.gallery(at.home),
        is_on=lambda settings: settings.gallery,
    ),
    Output(
        "{home}play/index.html",
        Stage.INDEXES,
        lambda indexes, at: indexes.page(at.home, "play.html", "play/"),
    ),
    Output(
        "{home}404.html",
        Stage.INDEXES,
        lambda indexes, at: indexes.page(at.home, "404.html", "404.html"),
    ),
    Output(
        "{home}embed/{alias}/index.html",
        Stage.INDEXES,
        lambda indexes, at: indexes.embed(at),
        is_optional=True,
    ),
    Output(
        "{home}today/card.png",
        Stage.BOARDS_AND_CARDS,
        lambda indexes, at: indexes.today_card(at.home, ""),
        is_optional=True,
    ),
    Output(
        "{home}today/{alias}/card.png",
        Stage.BOARDS_AND_CARDS,
        lambda indexes, at: indexes.today_card(at.home, at.game),
        is_optional=True,
    ),
    Output(
        "{home}today/index.html",
        Stage.HOME_AND_FEEDS,
        lambda indexes, at: indexes.today_page(at),
        is_optional=True,
    ),
    Output(
        "{home}today/{alias}/index.html",
        Stage.HOME_AND_FEEDS,
        lambda indexes, at: indexes.today_page(at),
        is_optional=True,
    ),
    Output(
        "{home}index.html", Stage.HOME_AND_FEEDS, lambda indexes, at: indexes.home_page(at.home)
    ),
    Output("{home}feed.xml", Stage.HOME_AND_FEEDS, lambda indexes, at: indexes.feed(at.home)),
    Output("sitemap-{part}.xml", Stage.INDEXES, lambda indexes, at: indexes.sitemap_part(at.part)),
    Output("sitemap.xml", Stage.HOME_AND_FEEDS, lambda indexes, _: indexes.sitemap()),
    Output(SITE_PATH, Stage.CATALOGUE, lambda indexes, _: indexes.site_json()),
)

# Made last, from the digests of all the above that belong to no day.
DIGESTS: tuple[Output[Mapping[str, str]], ...] = (
    Output(DIGESTS_PATH, Stage.DIGESTS, lambda digests, _: json_bytes(digests_to_json(digests))),
)

OUTPUTS: tuple[Output[Any], ...] = (*SHELL, *OWN, *DAY, *MONTHS, *INDEXES, *DIGESTS)


def index_outputs(site: Site) -> list[Output["Indexes"]]:
    return [output for output in INDEXES if output.is_on(site.settings)]


def switched_off_outputs(site: Site) -> list[Output["Indexes"]]:
    return [output for output in INDEXES if not output.is_on(site.settings)]


def is_reserved(name: str) -> bool:
    """Whether Dayboard has, or may come to have, a file or folder of this name at the root."""
    for output in (each for each in OUTPUTS if each not in OWN):
        top = output.path.removeprefix("{home}").partition("/")[0]
        # Some hosts serve `404.html` as `404`.
        literal = re.escape(top).replace(r"\.html", r"(\.html)?")
        if re.fullmatch(re.sub(r"\\{(\w+)\\}", lambda f: _FIELD_PATTERNS[f[1]], literal), name):
            return True
    return False


def day_files(layout: DayLayout) -> list[SiteFile]:
    """A renamed game also has a page under its own name, for links from before the renaming."""
    aliases = {game: list(dict.fromkeys([slug, game])) for game, slug in layout.slugs.items()}
    return files_of(DAY, aliases, day=[str(layout.day)], game=list(aliases), home=layout.homes)


def assets_named_in(entry_points: Iterable[bytes]) -> list[str]:
    """The assets that these files refer to, by their paths under `assets/`."""
    texts = (data.decode(errors="replace") for data in entry_points)
    paths = {path for text in texts for path in _ASSET.findall(text)}
    return sorted(path for path in paths if ".." not in path.split("/"))
