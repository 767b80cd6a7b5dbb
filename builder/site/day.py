"""Makes one day's files. A day depends on no other, so any worker or machine can make any."""

import json
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from markupsafe import Markup

from builder.config.settings import Settings
from builder.core.board import Board
from builder.render.artwork import board_label, board_svg
from builder.render.cards import Cards
from builder.render.pictures import picture
from builder.render.svg import svg_markup
from builder.site.catalogue import CARD_DIGEST_LENGTH, day_entry
from builder.site.digests import json_bytes
from builder.site.folder import Folder
from builder.site.jobs import DayJob, DayResult
from builder.site.manifest import Entry
from builder.site.pages import Pages
from builder.site.sources import Templates


class DayMaker:
    def __init__(self, root: Path, settings: Settings, templates: Templates, look: str) -> None:
        self._folder = Folder(root)
        self._settings = settings
        self._look = look
        self._cards = Cards(settings.title, settings.theme)
        facts = {key: getattr(settings, key) for key in ("title", "description", "base_url")}
        self._pages = Pages(templates, facts)

    def make(self, job: DayJob) -> DayResult:
        """Nothing is written until the whole day is made, so a faulty template spoils no day."""
        day, lineup = job.day, self._settings.schedule.lineup(job.day)
        entries = dict(job.current)
        made: dict[str, bytes] = {}

        def provide(path: str, make: Callable[[], bytes]) -> str:
            if path not in entries:
                made[path] = make()
                entries[path] = Entry.of(job.plan[path], made[path])
            return entries[path].digest[:CARD_DIGEST_LENGTH]

        boards = [self._board(job, game) for game in lineup]
        cards = {}
        for board in boards:
            folder = f"{day}/{board.game}/"
            provide(folder + "board.json", partial(json_bytes, board.to_json()))
            provide(folder + "board.svg", partial(board_svg, board, self._settings.theme))
            card = provide(folder + "card.png", partial(self._cards.board, board))
            provide(folder + "index.html", partial(self._board_page, board, lineup, card))
            cards[board.game] = card
        card = provide(f"{day}/card.png", partial(self._cards.day, day, boards))
        entry = day_entry(boards, self._look, cards, card)
        page = partial(self._pages.render, "day.html", f"{day}/", day=day, entry=entry)
        provide(f"{day}/index.html", page)

        work = Counter(path.rpartition("/")[2] for path in made)
        written = sum(self._folder.write(path, data) for path, data in made.items())
        return DayResult(day, entries, entry, work["board.json"], work["card.png"], written)

    def _board(self, job: DayJob, game: str) -> Board:
        """The published document doubles as the cache, so a new design generates no board."""
        path = f"{job.day}/{game}/board.json"
        saved = self._folder.read(path) if path in job.current else None
        if saved is None:
            return self._settings.schedule.board(job.day, game)
        return Board.from_json(json.loads(saved))

    def _board_page(self, board: Board, lineup: list[str], card: str) -> bytes:
        return self._pages.render(
            "board.html",
            f"{board.day}/{board.game}/",
            day=board.day,
            board=board.to_json(),
            picture=Markup(svg_markup(picture(board), board_label(board))),
            lineup=lineup,
            card=card,
        )
