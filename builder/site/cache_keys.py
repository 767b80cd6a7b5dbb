"""Digests of all that a day's files are made from, by which a build knows what it can skip."""

from dataclasses import dataclass
from datetime import date
from importlib.metadata import version

from builder.catalogue.public_settings import PublicSettings
from builder.catalogue.site_json import settings_to_json
from builder.config.settings import Settings
from builder.games.registry import BUILT_IN, game_named
from builder.incremental.digests import code_digest, inputs_digest
from builder.render.libraries import DRAWING_LIBRARIES
from builder.render.theme import PAGE_ROLES
from builder.site.outputs import day_files
from builder.site.pages.templates_and_words import PageSources
from builder.site.sources import Templates

_DAY_TEMPLATES = ("board.html", "day.html")


@dataclass(frozen=True)
class CacheKeys:
    """`picture`, `card` and `look` each include the one before."""

    settings: Settings
    # By game: the code that makes its boards.
    code: dict[str, str]
    # What a board's SVG depends on, besides the board; and then a card.
    picture: str
    card: str
    # What a day's pages depend on, which is the whole design. Each built day records it.
    look: str

    @classmethod
    def of(cls, settings: Settings, sources: PageSources) -> "CacheKeys":
        theme, games = settings.theme, [game_named(name) for name in settings.schedule.games_from()]
        our_code = code_digest("core", "draw", "games")
        plugins = {g.name: code_digest(g.folder.resolve()) for g in games if g.name not in BUILT_IN}
        colours = {role: value for role, value in theme.colours().items() if role not in PAGE_ROLES}
        libraries = [version(name) for name in DRAWING_LIBRARIES]
        painters = our_code, code_digest("render", "language"), libraries
        words = [vars(edition.language) for edition in settings.editions]
        picture = inputs_digest(painters, colours, theme.name, theme.games, theme.fonts, words[0])
        card = inputs_digest(
            picture,
            str(settings.schedule.numbered_from),
            words,
            [edition.title for edition in settings.editions],
            theme.logo,
            theme.logo_on_dark,
            theme.logos,
            theme.wordmark,
            theme.radius,
            {game: icon.pixels for game, icon in theme.game_icons.items()},
        )
        look = inputs_digest(
            card,
            code_digest("site", "catalogue"),
            plugins,
            PageSources.of().digest,
            _overrides_used_by_days(sources),
            settings_to_json(PublicSettings.of(settings)),
        )
        code = {game.name: our_code + plugins.get(game.name, "") for game in games}
        return cls(settings, code, picture, card, look)

    def for_day(self, day: date) -> dict[str, str]:
        """Each of the day's paths, with a digest that changes whenever its content might."""
        lineup = self.settings.schedule.lineup(day)
        boards = {game: self._for_board(day, game) for game in lineup}
        shared = {"picture": self.picture, "card": self.card, "look": self.look}
        shared |= {"lineup": " ".join(lineup), "featured": boards[lineup[0]]}
        shared["boards"] = " ".join(boards.values())
        digests = {}
        for file in day_files(PublicSettings.of(self.settings).layout(day, lineup)):
            keys = shared | {"board": boards.get(file.place.game, "")}
            digests[file.path] = inputs_digest([keys[name] for name in file.output.inputs])
        return digests

    def _for_board(self, day: date, game: str) -> str:
        schedule = self.settings.schedule
        written = schedule.written_on(day, game)
        source = written.to_json() if written else vars(schedule.recipe(day, game))
        return inputs_digest(self.code[game], str(day), source)


def _overrides_used_by_days(sources: PageSources) -> dict[str, str]:
    """So that an edit to the project's home page, say, leaves every day current."""
    own = {name: text for name, text in sources.overrides().items() if name in sources.templates}
    used = _reachable_from_days(sources.templates) if own else ()
    return {name: text for name, text in own.items() if name in used}


def _reachable_from_days(templates: Templates) -> list[str]:
    # Imported late, since only a project with templates of its own needs this.
    from builder.site.pages.template_outline import outline_of

    names = list(_DAY_TEMPLATES)
    for name in names:
        outline = outline_of(templates[name].text)
        names += [each for each in templates if outline.may_load(each) and each not in names]
    return names
