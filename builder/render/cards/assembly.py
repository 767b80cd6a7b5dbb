"""The social cards: one a board, in any shape, and a wide one for each day and for the site.

static/js/gallery/cards.js assembles a board's card in the same way.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import cache
from urllib.parse import unquote, urlsplit

from builder.core.board import Board, Recipe
from builder.draw.scene import Box, Rect, Scene, Text
from builder.games.record import Game
from builder.games.registry import game_named, make_board
from builder.language import ENGLISH, Language, headed
from builder.render.board_export import board_label
from builder.render.board_scenes import card_scene
from builder.render.cards import layouts
from builder.render.cards.badges import icon_badge, logo_badge, logo_width, wallpaper_motif
from builder.render.cards.layers import Backdrop, Card, Fitted, Layer
from builder.render.cards.layouts import Brand, Layout
from builder.render.cards.png import card_png
from builder.render.rtl_mirror import Mirror
from builder.render.text.directions import isolate_direction
from builder.render.text.fitting import Style, typeset_lines
from builder.render.text.font_coverage import check_fonts
from builder.render.text.typeface import HEADLINE_WEIGHT, typeface
from builder.render.theme import Theme
from builder.schedule import LAUNCH_DAY

# A card's texts, keyed by the names that layouts use: "title", "date" and so on.
Words = Mapping[str, str]


class Cards:
    """Draws one site's cards, and keeps the parts that they share."""

    def __init__(
        self,
        title: str,
        theme: Theme,
        numbered_from: date = LAUNCH_DAY,
        language: Language = ENGLISH,
        home_url: str = "",
    ) -> None:
        check_fonts(theme, language, title)
        self._language = language
        self._title = title
        self._numbered_from = numbered_from
        self._address = short_address(home_url)
        self._theme = theme.in_language(language.tag)
        self._colours = theme.colours()
        self._face = typeface(theme.fonts, language.tag)
        self._backdrop = cache(self._assemble_backdrop)

    def board(self, board: Board, shape: str = "wide") -> bytes:
        return card_png(self.assemble_board(board, shape))

    def day(self, day: date, boards: Sequence[Board]) -> bytes:
        return card_png(self.assemble_day(day, boards))

    def site(self, description: str, games: Sequence[str]) -> bytes:
        emblem, layout = _choose_emblem([self._load_game(name) for name in games]), layouts.SITE
        names = (isolate_direction(self._language.name_of(game_named(name))) for name in games)
        description = self._face.if_legible(description) or " · ".join(names)
        layers = [
            *self._columns(layout, {"description": description}, "on-night"),
            *self._panel(layout, "night"),
            self._on_panel(layout, emblem),
        ]
        return card_png(Card(self._backdrop(layout, None), layers))

    def assemble_board(self, board: Board, shape: str = "wide") -> Card:
        game, language = self._load_game(board.game), self._language
        board = board.in_language(language.tag)
        # A title that no font can draw would leave a card with no headline.
        title, author = (self._face.if_legible(text) for text in (board.title, board.author))
        layout = (layouts.TITLED if title or author else layouts.BOARD)[shape]
        words = self._facts(board.day, board) | {
            "game": language.name_of(game) if title else language.tagline_of(game),
            "title": title or language.name_of(game),
            "byline": author and language.say("By {author}", author=author),
        }
        layers = [
            *self._columns(layout, words, f"on-{game.fill}"),
            *self._pills(layout, words, f"on-{game.fill}", game.fill),
            self._on_panel(layout, card_scene(board)),
        ]
        return Card(
            self._backdrop(layout, game.name), layers, title or board_label(board, language)
        )

    def assemble_day(self, day: date, boards: Sequence[Board]) -> Card:
        """`boards` has the featured one first."""
        game, layout, language = self._load_game(boards[0].game), layouts.DAY, self._language
        tagline = language.say(
            "{others, plural, =0 {{game} is up.} other {{game} and # more to play.}}",
            game=isolate_direction(language.name_of(game)),
            others=len(boards) - 1,
        )
        words = self._facts(day, boards[0]) | {
            "heading": headed(language.weekday(day)),
            "tagline": tagline,
        }
        layers = [
            *self._columns(layout, words, "on-night"),
            *self._pills(layout, words, game.fill, f"on-{game.fill}"),
            *self._panel(layout, game.fill),
            self._on_panel(layout, card_scene(boards[0])),
        ]
        return Card(self._backdrop(layout, None), layers)

    def _load_game(self, name: str) -> Game:
        """Returns the game's record, and adds its colours to those that can be painted."""
        game = game_named(name)
        if game.fill not in self._colours:
            self._colours |= self._theme.colours(games=[game])
        return game

    def _mirror(self, layout: Layout) -> Mirror:
        return Mirror(self._face, layout.size[0])

    def _facts(self, day: date | None, board: Board) -> dict[str, str]:
        dated = self._language.day_title(day) if day else ""
        number = self._language.number_title(day, self._numbered_from)
        level = self._language.level_name(board.level)
        return {
            "date": dated,
            "number": number,
            "level": level,
            "number_and_level": " · ".join(filter(None, (number, level))),
            "facts": " · ".join(filter(None, (dated, number, level))),
        }

    def _assemble_backdrop(self, layout: Layout, game: str | None) -> Backdrop:
        """With no game, it is for a day's card or the site's."""
        ground = game_named(game).fill if game else "night"
        layers = [*self._game_layers(layout, game_named(game))] if game else []
        layers += self._brand(layout, ground)
        return Backdrop(layout.size, ground, layers, self._colours, self._face)

    def _game_layers(self, layout: Layout, game: Game) -> Iterator[Layer]:
        language, address = self._language, self._address
        motif = wallpaper_motif(game, self._theme)
        yield from (Fitted(motif, box) for box in layout.wallpaper)
        yield from self._panel(layout, "night")
        if layout.icon:
            yield from icon_badge(game, self._theme).layers(self._mirror(layout).box(layout.icon))
        words = {
            "heading": language.name_of(game),
            "tagline": language.tagline_of(game),
            "invitation": language.say("Can you solve it?"),
            "address": address and language.say("Play at {address}", address=address),
        }
        yield from self._columns(layout, words, f"on-{game.fill}")

    def _panel(self, layout: Layout, frame_fill: str) -> Iterator[Layer]:
        mirror, radius = self._mirror(layout), corner_radius(self._theme, layout.radius)
        if layout.frame:
            yield Rect(*mirror.box(layout.frame), frame_fill, radius and radius + layouts.RIM)
        yield Rect(*mirror.box(layout.panel), "surface", radius)

    def _on_panel(self, layout: Layout, scene: Scene) -> Layer:
        return Fitted(scene, self._mirror(layout).box(layout.panel).inset(layout.inset))

    def _brand(self, layout: Layout, ground: str) -> list[Layer]:
        theme, brand, box = self._theme, layout.brand, layout.brand.box
        mirror = self._mirror(layout)
        logo = logo_badge(theme, self._colours[ground])
        width = logo_width(logo, brand, theme)
        title = "" if theme.logo and theme.wordmark else self._title
        indent, parts = width + brand.gap, [(title, brand_style(theme, brand))]
        text = typeset_lines(
            self._face, parts, f"on-{ground}", box.left + indent, box.width - indent
        )
        return [
            *logo.layers(mirror.box(Box(box.left, box.top, width, box.height))),
            *mirror.shapes(text.centred_on(box.top + box.height // 2)),
        ]

    def _columns(self, layout: Layout, words: Words, ink: str) -> Iterator[Layer]:
        for column in layout.columns:
            text = typeset_lines(
                self._face,
                [(words[name], style) for name, style in column.styles if name in words],
                "on-night" if column.on_frame else ink,
                column.left,
                column.width,
                align=column.align,
                gap=column.gap,
            )
            yield from self._mirror(layout).shapes(text.centred_on(column.y))

    def _pills(self, layout: Layout, words: Words, fill: str, ink: str) -> Sequence[Layer]:
        if not layout.pills:
            return []
        pills, box = layout.pills, layout.pills.box
        labels = [words[name] for name in pills.names if words[name]]
        ems = [self._face.layout(label, pills.weight).width for label in labels]
        spaces = len(labels) * (2 * pills.padding + pills.gap) - pills.gap
        size = min(pills.size, int((box.width - spaces) / (sum(ems) or 1)))
        x, half = box.left, box.height // 2
        shapes: list[Rect | Text] = []
        for label, width in zip(labels, ems, strict=True):
            outer = round(width * size) + 2 * pills.padding
            shapes.append(
                Rect(x, box.top, outer, box.height, fill, corner_radius(self._theme, half))
            )
            shapes.append(Text(x + outer // 2, box.top + half, label, size, ink, pills.weight))
            x += outer + pills.gap
        return self._mirror(layout).shapes(shapes)


def corner_radius(theme: Theme, roundest: int) -> int:
    """A card is shown at about half of its size, so its radius is twice the page's."""
    return roundest if theme.radius is None else min(roundest, 2 * theme.radius)


def short_address(url: str) -> str:
    """As a reader would type it."""
    parts = urlsplit(url)
    return unquote(parts.netloc + parts.path).rstrip("/")


def brand_style(theme: Theme, brand: Brand) -> Style:
    """The site's title takes the heading font, as it does on pages."""
    return replace(brand.style, weight=HEADLINE_WEIGHT) if theme.heading_font else brand.style


def _choose_emblem(games: Sequence[Game]) -> Scene:
    """The site card's picture: the first game emblem there is, or a board of the first game."""
    emblem = next((game.emblem for game in games if game.emblem), None)
    return emblem() if emblem else card_scene(make_board(Recipe(games[0].name, 1, 0, "easy")))
