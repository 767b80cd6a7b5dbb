"""A published site: its settings, its schedule, the days that are built, and their digests."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

from builder import __version__
from builder.catalogue.days import BuiltDay
from builder.catalogue.digests import Digests
from builder.catalogue.own_paths import OwnPaths
from builder.catalogue.paths import month_name
from builder.catalogue.public_settings import PublicSettings
from builder.catalogue.slugs import Slugs
from builder.config.settings import Settings
from builder.games.first_release import DEFAULT_GAMES
from builder.games.record import Game
from builder.games.registry import game_named, in_order
from builder.language import Language
from builder.schedule import Schedule

GENERATOR = f"dayboard {__version__}"


@dataclass(frozen=True)
class GameText:
    """What pages say about a game, in one language."""

    title: str
    # A place in the theme's `pieces`. Only the first release's scripts read it.
    colour: int | None
    tagline: str
    rules: tuple[str, ...]

    @classmethod
    def of(cls, game: Game, language: Language) -> "GameText":
        colour = game.colour if isinstance(game.colour, int) else None
        rules = tuple(map(language.prose, game.rules))
        return cls(language.name_of(game), colour, language.tagline_of(game), rules)


@dataclass(frozen=True)
class Site:
    settings: PublicSettings
    # Devices compute from it the board of any day, built or not.
    schedule: Schedule
    # Those that visitors are offered: all that run from the first day on.
    games: tuple[str, ...]
    # In the language at the root.
    about: Mapping[str, GameText]
    # By slug, the game that it once stood for.
    former_slugs: Mapping[str, str] = field(default_factory=dict)
    # What the feed's ids are made from, if not the base URL.
    feed_id: str | None = None
    # A day that began under an earlier time zone, and had not yet begun in this one.
    begun_until: date | None = None
    # Apart from `settings`, since no page depends on it, and a change must outdate no day.
    catch_up: bool = False
    own: OwnPaths = field(default_factory=OwnPaths)
    # The release that built it.
    generator: str = GENERATOR
    # The digest of its design. A day with another was drawn with other settings or another release.
    look: str = ""
    # By this digest, `publish` knows that it draws the indexes with the build's own templates.
    templates_digest: str = ""
    # The digest of the site's own card in each language, by path.
    cards: Mapping[str, str] = field(default_factory=dict)
    # Of every file outside the days, by path. None if the first release built it.
    file_digests: Mapping[str, str] | None = field(default_factory=dict)
    # The earliest first.
    days: Mapping[date, BuiltDay] = field(default_factory=dict)

    @classmethod
    def of(cls, settings: Settings, look: str = "") -> "Site":
        """The site that these settings describe, with nothing built yet."""
        described = in_order({*DEFAULT_GAMES, *settings.schedule.games_from()})
        return cls(
            settings=PublicSettings.of(settings),
            schedule=settings.schedule,
            games=settings.games,
            about={name: GameText.of(game_named(name), settings.language) for name in described},
            former_slugs=settings.former_slugs,
            feed_id=settings.feed_id,
            begun_until=settings.begun_until,
            catch_up=settings.catch_up,
            own=OwnPaths.of(settings.own),
            look=look,
        )

    def with_days(self, days: Mapping[date, BuiltDay]) -> "Site":
        return replace(self, days=dict(sorted(days.items())))

    def with_former_slugs(self, earlier: Slugs) -> "Site":
        return replace(self, former_slugs=self.slugs.inherit(earlier, self.games).former)

    @property
    def slugs(self) -> Slugs:
        return Slugs(self.settings.slugs, self.former_slugs)

    @property
    def feed_base(self) -> str | None:
        """What the ids in its feed are made from. None while the site has no address."""
        return self.feed_id or self.settings.base_url

    @cached_property
    def digests(self) -> Digests:
        """Of the files that belong to no day. Each day has its own."""
        listed = self.file_digests
        return Digests({**(listed or {}), **self.cards}, None if listed is None else ())

    @cached_property
    def months(self) -> Mapping[str, list[date]]:
        """The built days of each month, the earliest first."""
        months = defaultdict(list)
        for day in self.days:
            months[month_name(day)].append(day)
        return dict(months)

    def days_in(self, month: str) -> list[BuiltDay]:
        return [self.days[day] for day in self.months.get(month, ())]

    def days_until(self, last: date) -> Iterator[BuiltDay]:
        """The built days up to that one, the latest first."""
        return (self.days[day] for day in reversed(list(self.days)) if day <= last)
