"""A site's settings once they are checked: plain data that every other layer reads."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import NamedTuple

from builder.clock import Clock
from builder.config.own_content import OwnContent
from builder.language import ENGLISH, Language
from builder.render.theme import Theme, builtin_theme
from builder.schedule import LAUNCH_DAY, Schedule

# By name. True is an attribute with no value, and False leaves out one that would be there.
ScriptAttributes = Mapping[str, str | bool]


class SiteLink(NamedTuple):
    label: str
    url: str
    place: str


class Edition(NamedTuple):
    """The site in one language."""

    language: Language
    title: str
    description: str
    links: tuple[SiteLink, ...]


@dataclass(frozen=True)
class Settings:
    """Programs may pass these by position, so a new field goes last."""

    title: str = "Dayboard"
    description: str = "New puzzles every day, the same for everyone."
    # Ends in a slash. Without one, the site is for viewing on this machine.
    base_url: str | None = None
    first_day: date = LAUNCH_DAY
    schedule: Schedule = field(default_factory=Schedule)
    theme: Theme = field(default_factory=builtin_theme)
    # The folder whose `templates/` and `static/` override ours.
    project: Path | None = None
    # The config file, if there is one, and the files that it names.
    files: tuple[Path, ...] = ()
    # How many days before today `build --all` keeps. None keeps all.
    keep_days: int | None = None
    # What the feed's ids are made from, if not the base URL.
    feed_id: str | None = None
    clock: Clock = field(default_factory=Clock)
    # Whether the gallery, the designers' view of all boards, is published.
    gallery: bool = True
    links: tuple[SiteLink, ...] = ()
    # The owner's scripts: URLs, and paths under the project's `static/`.
    scripts: tuple[str, ...] = ()
    # The sources that are added to the Content-Security-Policy, by directive.
    csp: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # The language of the pages at the root, and of the title, description and links above.
    language: Language = ENGLISH
    # The further languages, each under its own folder.
    translations: tuple[Edition, ...] = ()
    # From a game's name to the word that its addresses use instead.
    slugs: Mapping[str, str] = field(default_factory=dict)
    # From a slug that is no longer used to its game.
    former_slugs: Mapping[str, str] = field(default_factory=dict)
    # Whether solving yesterday's board makes up a missed day of a streak, once a week.
    catch_up: bool = False
    # By script, for those of `scripts` that have any.
    script_attributes: Mapping[str, ScriptAttributes] = field(default_factory=dict)
    own: OwnContent = field(default_factory=OwnContent)
    # A day that the live site opened under an earlier time zone. Only `--against` sets it.
    begun_until: date | None = None

    @property
    def editions(self) -> tuple[Edition, ...]:
        return Edition(self.language, self.title, self.description, self.links), *self.translations

    def oldest_kept(self, today: date) -> date:
        """The first day that `build --all` keeps."""
        if self.keep_days is None:
            return date.min
        return date.fromordinal(max(today.toordinal() - self.keep_days, 1))

    def home_of(self, language: Language) -> str:
        """The language's folder under the site's root, such as "es/"; "" for the first."""
        return "" if language.tag == self.language.tag else f"{language.tag}/"

    def home_url(self, home: str) -> str:
        """The public address of a language's folder, or "" if the site has none."""
        return self.base_url + home if self.base_url else ""

    @property
    def homes(self) -> list[str]:
        return [self.home_of(edition.language) for edition in self.editions]

    @property
    def games_by_slug(self) -> dict[str, str]:
        return {**self.former_slugs, **{slug: game for game, slug in self.slugs.items()}}

    @property
    def games(self) -> tuple[str, ...]:
        """The games that visitors are offered: all that run from the first day on."""
        return self.schedule.games_from(self.first_day)
