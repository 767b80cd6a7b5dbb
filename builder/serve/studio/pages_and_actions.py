"""What the studio's pages show, and what they may ask for."""

import json
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from pathlib import Path

from markupsafe import Markup

from builder.catalogue.public_settings import PublicSettings
from builder.compose import compose_boards
from builder.compose.drawings import read_drawing
from builder.config.dates import parse_day
from builder.config.settings import Settings
from builder.core.board import LEVELS, Board, Json
from builder.core.grid import bits
from builder.core.seeds import MAX_SEED
from builder.core.text import json_or_none
from builder.games.composing import NoBoardError
from builder.games.fields import Field
from builder.games.record import Game
from builder.games.registry import game_named
from builder.notation.colours import colour_named
from builder.render.board_export import board_label, board_svg
from builder.render.board_scenes import board_scene
from builder.render.paint.svg import svg_markup
from builder.serve.studio.pinning import has_pin, pin_board
from builder.site.pages.jinja import page_renderers
from builder.site.sources import Template, load_templates
from builder.solve.written_boards import prove_board

# A paint's name is its region's label, so a refusal can say that red and green need one column.
_PAINTS = "red orange yellow green blue purple pink brown black grey white"


@dataclass(frozen=True)
class Studio:
    # Those of the last site that built.
    settings: Settings
    config: Path
    now: Callable[[], datetime]

    @property
    def begun(self) -> date:
        """The latest day that anyone can have played."""
        return self.settings.clock.begun(self.now())

    @property
    def games(self) -> list[Game]:
        return [
            game for game in map(game_named, self.settings.schedule.games_from()) if game.composer
        ]

    def page(self, place: str) -> bytes:
        composers = {game.name: game.composer for game in self.games if game.composer}
        return self._render(
            "studio.html",
            place,
            composers=composers,
            paints={name: colour_named(name) for name in _PAINTS.split()},
            level_choices=LEVELS,
            offered_day=self._next_day_of(composers),
        )

    def candidate_page(self, place: str, written: str) -> bytes:
        """The site's own page for a board, as it would be if that board were today's."""
        board = replace(self._proved(written), day=self.begun)
        picture = svg_markup(board_scene(board), board_label(board, self.settings.language))
        return self._render(
            "candidate.html",
            place,
            day=self.begun,
            board=board.to_json(),
            picture=Markup(picture),
            lineup=[board.game],
            card="",
        )

    def compose(self, request: Field) -> Json:
        """One board for one seed, so that the page can show each as it comes."""
        game = self._game_of(request)
        drawing = read_drawing(json.dumps(request.value).encode(), game)
        level = request.get("level", "")
        wanted = level.one_of(LEVELS) if level.value else None
        try:
            seed = request.get("seed").integer(0, MAX_SEED)
            board = next(compose_boards(game, drawing, wanted, seed))
        except NoBoardError as error:
            mended = error.mended and error.mended.rows
            return {"problem": str(error), "blamed": bits(error.cells), "mended": mended}
        picture = board_svg(board, self.settings.theme).decode()
        return {"board": board.to_json(), "picture": picture}

    def pin(self, request: Field) -> Json:
        """If it would change a day that matters, asks first: the page then sends `confirmed`."""
        proved = self._proved(json.dumps(request.get("board").value))
        day = parse_day(_text(request, "date"))
        title, author = _text(request, "title") or None, _text(request, "author") or None
        board = replace(proved, day=day, title=title, author=author)
        warnings = []
        if day <= self.begun:
            warnings.append("That day has begun, and once it is live `publish` will not change it.")
        if has_pin(self.config, day, board.game):
            warnings.append("That day has a pin already, which this one would replace.")
        if warnings and request.get("confirmed", False).value is not True:
            return {"question": " ".join(warnings)}
        file = pin_board(self.config, board)
        slug = self.settings.slugs.get(board.game, board.game)
        return {
            "done": f"Saved {file}, and pinned it to {day} in {self.config.name}.",
            "page": f"{day}/{slug}/?preview",
        }

    def _next_day_of(self, games: Collection[str]) -> date:
        """The first of the next seven days on which one of them runs, or else the first of all."""
        begun = min(self.begun, date.max - timedelta(7))
        week = [begun + timedelta(ahead) for ahead in range(1, 8)]
        games_on = self.settings.schedule.games_on
        return next((day for day in week if any(game in games for game in games_on(day))), week[0])

    def _game_of(self, document: Field) -> Game:
        return game_named(document.get("game").one_of([game.name for game in self.games]))

    def _proved(self, written: str) -> Board:
        game = self._game_of(Field(json_or_none(written)))
        return prove_board(written.encode(), game.name)

    def _render(self, template: str, place: str, **context: object) -> bytes:
        own = Path(__file__).with_name(template)
        templates = load_templates(self.settings)
        templates[f"studio/{template}"] = Template(own.read_text(encoding="utf-8"), str(own))
        languages = [edition.language for edition in self.settings.editions]
        pages = page_renderers(templates, PublicSettings.of(self.settings), languages)[""]
        # These pages exist in one language's folder only.
        return pages.render(f"studio/{template}", place, languages=[], **context)


def _text(request: Field, key: str) -> str:
    field = request.get(key, "")
    if not isinstance(field.value, str):
        field.expect("text")
    # JSON can carry half of an emoji, and a file cannot.
    return str(field.value).encode(errors="ignore").decode().strip()
