"""How a kind of file is declared, and the files that one declaration stands for."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from itertools import product
from typing import Any, Generic, NamedTuple, TypeVar

from builder.catalogue.days import ListedBoard
from builder.catalogue.public_settings import PublicSettings
from builder.catalogue.site import Site

Maker = TypeVar("Maker")

# An owner's files that a host reads, and does not serve.
_HOST_FILES = ("CNAME", "_redirects", "_routes.json", "_worker.js")


class Stage(IntEnum):
    """The order of publishing. Each stage's files link only to those of earlier stages."""

    ASSETS = 1
    ENTRY_POINTS = 2
    BOARDS_AND_CARDS = 3
    # Days and indexes link to each other, so a new index goes up first with no days.
    BLANK_INDEXES = 4
    OWN_PAGES = 5
    BOARD_PAGES = 6
    DAY_PAGES = 7
    CALENDARS = 8
    MONTHS = 9
    CATALOGUE = 10
    INDEXES = 11
    HOME_AND_FEEDS = 12
    DIGESTS = 13


class Place(NamedTuple):
    """The values of the fields in an output's path."""

    day: str = ""
    game: str = ""
    month: str = ""
    asset: str = ""
    # The number of one part of a long sitemap.
    part: str = ""
    # The path under `static/` of one of the project's files that a page names.
    static: str = ""
    # From the config's `[[pages]]`: a page's folder, one that it once had, and a copied file,
    # which is either served or only read by the host.
    page: str = ""
    former_page: str = ""
    copy: str = ""
    host_file: str = ""
    # A language's folder, with its slash. The first language's is the root.
    home: str = ""
    # What the game is called in this path. `{slug}` gives one file, for the name that pages link
    # to. `{alias}` gives one for each name that an old link may have too.
    slug: str = ""


@dataclass(frozen=True)
class Output(Generic[Maker]):
    """A kind of file: one file, or one for each value of the fields in its path."""

    path: str
    stage: Stage
    make: Callable[[Maker, Place], bytes]
    # For a day's file, the names of the cache keys that its content depends on.
    inputs: tuple[str, ...] = ()
    # A link preview's picture. Pages put its digest in its URL, so it is made before them.
    is_card: bool = False
    # Says what is wrong with these bytes without a digest. A board's file is given its listing.
    find_fault: Callable[[bytes, ListedBoard | None], str | None] | None = None
    # Hosts read some files, and do not serve them.
    is_served: bool = True
    # Whether a site with these settings publishes it.
    is_on: Callable[[PublicSettings], bool] = lambda _: True
    # An earlier release lacked it, so a site must have it only if the site's digests list it.
    is_optional: bool = False
    # Likewise, if that release had it at the root alone.
    is_optional_below_root: bool = False

    @cached_property
    def fields(self) -> list[str]:
        return re.findall(r"{(\w+)}", self.path)


class SiteFile(NamedTuple):
    path: str
    output: Output[Any]
    place: Place

    @property
    def is_optional(self) -> bool:
        output = self.output
        return output.is_optional or (output.is_optional_below_root and bool(self.place.home))


def files_of(
    outputs: Iterable[Output[Any]],
    aliases: Mapping[str, Sequence[str]] | None = None,
    **choices: Sequence[str],
) -> list[SiteFile]:
    """One file for each combination of the choices for the fields in each output's path.

    An output with a field that is given no choices has no files, except that `home` defaults to
    the root. `aliases` has each game's names in addresses, first the one that pages link to.
    """
    names = aliases or {game: [game] for game in choices.get("game", ())}

    def options(field: str) -> list[dict[str, str]]:
        if field not in ("slug", "alias"):
            return [{field: value} for value in choices.get(field, [""] if field == "home" else [])]
        most = 1 if field == "slug" else None
        return [{"game": game, "slug": slug} for game in names for slug in names[game][:most]]

    files = []
    for output in outputs:
        for chosen in product(*map(options, output.fields)):
            place = Place(**{key: value for each in chosen for key, value in each.items()})
            path = output.path.format(**place._asdict(), alias=place.slug)
            files.append(SiteFile(path, output, place))
    return files


def site_files(
    outputs: Iterable[Output[Any]], site: Site, **choices: Sequence[str]
) -> list[SiteFile]:
    """The files for each of the site's languages and games, and of its owner's pages."""
    aliases = {game: site.slugs.aliases(game) for game in site.games}
    choices |= {
        "page": site.own.pages,
        "former_page": site.own.former_pages,
        "copy": [path for path in site.own.files if path not in _HOST_FILES],
        "host_file": [path for path in site.own.files if path in _HOST_FILES],
    }
    return files_of(outputs, aliases, game=site.games, home=site.settings.homes, **choices)


def render_files(files: Iterable[SiteFile], maker: object) -> Iterator[tuple[SiteFile, bytes]]:
    return ((file, file.output.make(maker, file.place)) for file in files)
