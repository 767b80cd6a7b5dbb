"""Makes the content of a day's files. A day depends on no other, so any machine can make any."""

from dataclasses import dataclass

from markupsafe import Markup

from builder.catalogue.days import WHOLE_DAY, BuiltDay
from builder.catalogue.month_json import day_to_json
from builder.catalogue.public_settings import PublicSettings
from builder.config.settings import Settings
from builder.core.board import Board
from builder.incremental.digests import json_bytes
from builder.render import board_export
from builder.render.board_scenes import board_scene
from builder.render.cards.assembly import Cards
from builder.render.paint.svg import svg_markup
from builder.site.pages.jinja import page_renderers
from builder.site.pages.templates_and_words import PageSources


class DayArtists:
    """What draws the cards and the pages of every day, for each language's folder."""

    def __init__(self, settings: Settings, sources: PageSources) -> None:
        languages = [edition.language for edition in settings.editions]
        self.theme = settings.theme
        self.pages = page_renderers(sources.templates, PublicSettings.of(settings), languages)
        self.cards = {
            home: Cards(each.title, self.theme, settings.schedule.numbered_from, each.language)
            for home, each in zip(settings.homes, settings.editions, strict=True)
        }

    def content(self, built: BuiltDay, boards: dict[str, Board]) -> "DayContent":
        return DayContent(self, built, boards)


@dataclass(frozen=True)
class DayContent:
    artists: DayArtists
    # For the pages, it must have its cards' digests.
    built: BuiltDay
    # By game, the featured one first.
    boards: dict[str, Board]

    def document(self, game: str) -> bytes:
        return json_bytes(self.boards[game].to_json())

    def picture(self, game: str) -> bytes:
        language = self.artists.pages[""].language
        return board_export.board_svg(self.boards[game], self.artists.theme, language=language)

    def board_card(self, home: str, game: str) -> bytes:
        return self.artists.cards[home].board(self.boards[game])

    def board_page(self, home: str, game: str) -> bytes:
        pages = self.artists.pages[home]
        board = self.boards[game].in_language(pages.language.tag)
        label = board_export.board_label(board, pages.language)
        return pages.render(
            "board.html",
            self.built.layout.folder(game),
            day=self.built.day,
            board=board.to_json(),
            picture=Markup(svg_markup(board_scene(board), label)),
            lineup=list(self.boards),
            card=self.built.card_digest(game, home),
        )

    def card(self, home: str) -> bytes:
        return self.artists.cards[home].day(self.built.day, list(self.boards.values()))

    def page(self, home: str) -> bytes:
        built = self.built.in_language(self.artists.pages[home].language.tag)
        entry = day_to_json(built) | {"card": built.card_digest(WHOLE_DAY, home)}
        place = built.layout.folder(WHOLE_DAY)
        return self.artists.pages[home].render("day.html", place, day=built.day, entry=entry)
