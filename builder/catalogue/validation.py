"""The shapes that a catalogue's documents must have before the model is made of them.

Pydantic is slow to import, so only `reading.py` imports this, and only once it has a document.
"""

from datetime import date
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from builder.catalogue.paths import DAY_PATTERN, MONTH_PATTERN
from builder.config.dates import parse_day
from builder.config.own_content import PATH_PATTERN
from builder.config.zones import parse_zone
from builder.core.board import LEVELS, Json
from builder.games.record import SLUG_PATTERN
from builder.language.tags import TAG_PATTERN

_UUID = "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_MOST_DAYS = 200_000


def _real_day(text: str) -> str:
    parse_day(date.fromisoformat(text))
    return text


def _real_zone(name: str) -> str:
    if parse_zone(name) != name:
        raise ValueError("the zone is not written as ours are")
    return name


def _bounded(runs: list[list[str]]) -> list[list[str]]:
    """Runs are spelt out day by day, so they must not overlap or hold millennia."""
    ends = [day for run in runs for day in run]
    if ends != sorted(ends):
        raise ValueError("the runs are out of order")
    spans = (date.fromisoformat(last) - date.fromisoformat(first) for first, last in runs)
    if sum(span.days for span in spans) > _MOST_DAYS:
        raise ValueError("the runs are too long")
    return runs


def _inside(path: str) -> str:
    if "\0" in path or {"", ".."} & set(path.replace("\\", "/").split("/")):
        raise ValueError("the path leads out of the site")
    return path


_Day = Annotated[str, Field(pattern=f"^{DAY_PATTERN}$"), AfterValidator(_real_day)]
_Month = Annotated[str, Field(pattern=f"^{MONTH_PATTERN}$")]
_Run = Annotated[list[_Day], Field(min_length=2, max_length=2)]
# Games become parts of paths.
_Game = Annotated[str, Field(pattern="^[a-z]+$")]
_Slug = Annotated[str, Field(pattern=f"^{SLUG_PATTERN}$")]
_Tag = Annotated[str, Field(pattern=f"^{TAG_PATTERN}$")]
_Level = Annotated[str, Field(pattern=f"^({'|'.join(LEVELS)})$")]
_Levels = Annotated[list[_Level | None], Field(min_length=7, max_length=7)]
_OwnPath = Annotated[str, Field(pattern=f"^{PATH_PATTERN}$")]
_Version = Annotated[str, Field(pattern="^[0-9]{1,4}$")]


class _Shape(BaseModel):
    model_config = ConfigDict(strict=True)


class _Period(_Shape):
    start: _Day = Field(alias="from")
    games: list[_Game]
    featured: list[_Game | None] = Field(min_length=7, max_length=7)
    levels: _Levels
    weekday_games: list[list[_Game]] = Field([], min_length=7, max_length=7)
    game_levels: dict[_Game, _Levels] = {}


class _Schedule(_Shape):
    games: list[_Game] = Field(min_length=1)
    periods: list[_Period]


class _Written(_Shape):
    game: _Game
    version: int
    date: _Day
    seed: int
    level: _Level
    attempt: int
    rows: int
    cols: int
    clues: Json
    title: str = ""
    titles: dict[_Tag, str] = {}
    author: str = ""


class _Link(_Shape):
    label: str
    url: str
    place: str


class _Edition(_Shape):
    title: str
    description: str
    links: list[_Link]
    names: dict[_Game, str]


class _About(_Shape):
    title: str
    colour: int | None
    tagline: str
    rules: list[str]


class _Own(_Shape):
    pages: list[_OwnPath]
    former_pages: list[_OwnPath]
    files: list[_OwnPath]
    digest: str


class _WithCards(_Shape):
    """Each further language has a `card-<tag>` too."""

    model_config = ConfigDict(extra="allow")
    card: str

    @model_validator(mode="after")
    def _has_text_for_each_card(self) -> Self:
        others = (self.model_extra or {}).items()
        if not all(isinstance(value, str) for key, value in others if key.startswith("card-")):
            raise ValueError("a card's digest is not text")
        return self


class SiteShape(_WithCards):
    generator: str = Field(pattern="^dayboard ")
    title: str
    description: str
    base_url: Annotated[str, Field(pattern=r"^https?://[^/\s]+/(\S*/)?$")] | None
    namespace: str
    games: list[_Game] = Field(min_length=1)
    versions: dict[_Game, dict[_Version, _Day]]
    pins: dict[_Day, dict[_Game, int]]
    schedule: _Schedule = Field(default_factory=_Schedule.model_construct)
    pinned_levels: dict[_Day, dict[_Game, _Level]] = {}
    written: dict[_Day, dict[_Game, _Written]] = {}
    timezone: Annotated[str, AfterValidator(_real_zone)] = ""
    begun_until: _Day = ""
    numbered_from: _Day = ""
    gallery: bool = True
    catch_up: bool = False
    links: list[_Link] = []
    scripts: list[str] = []
    script_attributes: dict[str, dict[str, str | bool]] = {}
    own: _Own = Field(default_factory=_Own.model_construct)
    csp: dict[str, list[str]] = {}
    languages: list[_Tag] = Field([], min_length=1)
    editions: dict[_Tag, _Edition] = {}
    names: dict[_Game, str] = {}
    slugs: dict[_Game, _Slug] = {}
    former_slugs: dict[_Slug, _Game] = {}
    look: str
    templates: str = ""
    about: dict[_Game, _About]
    feed_id: str = Field("", pattern=rf"^(https?://\S+/|urn:uuid:{_UUID})$")
    months: list[_Month]
    days: Annotated[list[_Run], AfterValidator(_bounded)]

    @model_validator(mode="after")
    def _has_each_edition(self) -> Self:
        if self.languages[1:] != list(self.editions):
            raise ValueError("the languages and the editions differ")
        return self


class _Board(_WithCards):
    id: str
    version: int
    seed: int
    level: str | None
    themes: dict[str, str] = {}
    title: str = ""
    titles: dict[_Tag, str] = {}
    author: str = ""
    slug: _Slug = ""


class _BuiltDay(_WithCards):
    featured: _Game
    look: str
    written: str = ""
    files: str = ""
    languages: list[_Tag] = []
    boards: dict[_Game, _Board] = Field(min_length=1)


class MonthShape(_Shape):
    days: dict[_Day, _BuiltDay]


class DigestsShape(_Shape):
    files: dict[Annotated[str, AfterValidator(_inside)], str] = Field(min_length=1)
