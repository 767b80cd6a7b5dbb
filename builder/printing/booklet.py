"""A booklet: puzzles under the brand, each with its rules and a code, and solutions at the back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from urllib.parse import quote

from builder.config.settings import Edition, Settings
from builder.core.board import Board
from builder.core.errors import InputError, known_name
from builder.games.registry import game_named, version_of
from builder.language import headed, paragraph
from builder.printing import dimensions
from builder.printing.cover import ContentsEntry, Cover, draw_cover
from builder.printing.inks import Inks
from builder.printing.page_frames import PageFrames
from builder.printing.page_plans import Slot, plan_page
from builder.printing.pagination import (
    Boards,
    paginate_puzzles,
    paginate_solutions,
    place_solutions,
)
from builder.printing.qr_codes import qr_code
from builder.printing.result import PrintResult
from builder.printing.typesetter import Typesetter
from builder.printing.wording import days_title
from builder.render.cards.assembly import short_address
from builder.render.paint.pdf import POINT, PdfDocument
from builder.render.print_scenes import MM, SMALLEST_CELL
from builder.render.text.fitting import TextBlock
from builder.render.text.font_coverage import check_fonts, note_missing_characters
from builder.render.text.typeface import typeface
from builder.schedule import days_between

MAX_DAYS = 366
MAX_PER_PAGE = 24
# Up to this many days, the contents name their weekdays.
_WEEK = 7
# With more days than this, the contents list months.
_MOST_DAYS_LISTED = 31


@dataclass(frozen=True)
class BookletOptions:
    paper: str = "a4"
    # The most puzzles on a page, which whole days may then share. By default, what suits the paper.
    per_page: int | None = None
    mono: bool = False
    solutions: bool = True
    # By default, the site's first.
    edition: Edition | None = None
    # Without one, there is no cover.
    title: str | None = None
    # By default, each day's own.
    games: tuple[str, ...] = ()


def booklet_pdf(
    settings: Settings, first: date, last: date, choices: BookletOptions
) -> PrintResult:
    """The booklet of a range of days. The options are checked before any board is generated."""
    if (last - first).days >= MAX_DAYS:
        raise InputError(f"A booklet has at most {MAX_DAYS} days: print a shorter range.")
    chosen = settings.schedule.with_only(choices.games)
    listed = [
        (day, game)
        for day in days_between(first, last)
        for game in chosen.lineup(day)
        if not settings.schedule.is_day_off(day, game)
    ]
    if not listed:
        raise InputError("Those games run only on other weekdays: choose other days or --games.")
    wanted = [(day, game) for day, game in listed if game_named(game).is_printable]
    left_out = dict.fromkeys(game for _, game in listed if not game_named(game).is_printable)
    notes = [
        f"{game_named(g).title} cannot be played on paper, so it is left out." for g in left_out
    ]
    if not wanted:
        raise InputError(f"{' '.join(notes)} That leaves nothing to print: choose other --games.")
    if not settings.base_url:
        notes.append(
            "There are no QR codes without the site's address: set base_url, or add --base-url."
        )
    maker = _Booklet(settings, choices, wanted)
    pdf = maker.render([settings.schedule.board(day, game) for day, game in wanted])
    return PrintResult(pdf, notes + maker.notes)


@dataclass(frozen=True)
class _PageNumbers:
    """Where each part of a booklet is. The cover counts as a page, as it does in a PDF reader."""

    rules: range
    puzzles: dict[int, Boards]
    solutions: dict[int, Boards]

    @property
    def last(self) -> int:
        return max(self.solutions or self.puzzles)


class _Booklet:
    def __init__(
        self, settings: Settings, choices: BookletOptions, wanted: Sequence[tuple[date, str]]
    ) -> None:
        paper = known_name(choices.paper, dimensions.PAPERS, "paper")
        self._settings, self._choices, self._paper = settings, choices, dimensions.PAPERS[paper]
        self._games = list(dict.fromkeys(game for _, game in wanted))
        edition = choices.edition or settings.editions[0]
        self._language, self._site_title = edition.language, edition.title
        check_fonts(settings.theme, self._language, self._site_title)
        self._inks = Inks(settings.theme.in_language(self._language.tag), choices.mono)
        self._face = typeface(settings.theme.fonts, self._language.tag)
        self._setter = Typesetter(self._inks, settings.schedule.numbered_from, self._language)
        self._days = days_title(wanted[0][0], wanted[-1][0], self._language)
        self._home_url = settings.home_url(settings.home_of(self._language))
        self.notes: list[str] = []

        longest = max((self._address(wanted[0][0], game) for game in self._games), key=len)
        # The squares along a side of the largest QR code.
        self._modules = qr_code(longest).box.width if longest else 0
        self._slots = cache(self._plan_page)
        self._per_page = self._paper.per_page if choices.per_page is None else choices.per_page
        if not 1 <= self._per_page <= MAX_PER_PAGE or not self._slots(self._per_page):
            most = max(filter(self._slots, range(MAX_PER_PAGE + 1)))
            raise InputError(
                f"--per-page {self._per_page} does not suit {paper} paper: use 1 to {most}."
            )

    def render(self, boards: Boards) -> bytes:
        paper, language, title = self._paper, self._language, self._choices.title
        boards = [board.in_language(language.tag) for board in boards]
        puzzles = paginate_puzzles(
            boards, self._per_page, self._cramped, days_share=self._choices.per_page is not None
        )
        has_rules = all(self._shows_rules(self._slots(len(page))) for page in puzzles)
        rules = [] if has_rules else self._setter.rules_pages(self._games, paper.body)
        solved = [b for b in boards if self._choices.solutions and version_of(b).marks]
        start = 2 if title else 1
        numbers = _PageNumbers(
            range(start, start + len(rules)),
            dict(enumerate(puzzles, start + len(rules))),
            dict(enumerate(paginate_solutions(solved, paper), start + len(rules) + len(puzzles))),
        )

        name = language.say("booklet::{site}: {days}", site=self._site_title, days=self._days)
        document = PdfDocument(title or name, self._face)
        colours = self._inks.colours(self._games)
        if title:
            page, cover = document.add_page(*paper.size, colours), self._cover(title, numbers)
            draw_cover(page, cover, paper.printable_area, self._inks, self._setter)
        frames = PageFrames(
            document, paper, self._inks, colours, self._site_title, language, numbers.last
        )
        for games in rules:
            page = frames.add_page(language.say("How to play"))
            for game, icon, lines in games:
                self._setter.draw_icon(page, game, icon)
                page.paint_mirrored(lines)
        cell = min(self._draw_puzzles(frames, numbers)) / POINT
        for some in numbers.solutions.values():
            page = frames.add_page(language.say("Solutions"), [self._days])
            for board, box in place_solutions(some, paper):
                self._setter.draw_solution(page, board, box)

        if cell < SMALLEST_CELL:
            self.notes.append(
                f"Some cells are {cell / MM:.1f} mm, which is small for a pencil: use a lower "
                "--per-page, or larger paper."
            )
        written = (text for board in boards for text in (board.title, board.author))
        self.notes += note_missing_characters(self._face, self._site_title, title, *written)
        return document.to_bytes()

    def _plan_page(self, count: int) -> list[Slot]:
        def rules_height(styles: dimensions.TextStyles, width: int) -> int:
            return max(self._setter.rules(game, styles, 0, width).height for game in self._games)

        body = self._paper.body
        slots = plan_page(body, count, self._modules, rules_height)
        if not slots or slots[0].has_rules or len(self._games) > 1:
            return slots
        # One game's rules would leave a page of their own nearly empty, so they head each page.
        depth = self._rules_as_head().height + dimensions.GUTTER // 2
        below = body._replace(top=body.top + depth, height=body.height - depth)
        return plan_page(below, count, self._modules, rules_height) or slots

    def _rules_as_head(self) -> TextBlock:
        body, styles = self._paper.body, dimensions.RULES_PAGE_STYLES[-1]
        return self._setter.rules(self._games[0], styles, body.left, body.width)

    def _is_headed_by_rules(self, slots: Sequence[Slot]) -> bool:
        """Only `_plan_page`'s room for them starts the slots below the top of the body."""
        return slots[0].box.top > self._paper.body.top

    def _shows_rules(self, slots: Sequence[Slot]) -> bool:
        return slots[0].has_rules or self._is_headed_by_rules(slots)

    def _cramped(self, page: Boards) -> Boards:
        placed = zip(page, self._slots(len(page)), strict=True)
        return [board for board, slot in placed if self._setter.is_cramped(board, slot)]

    def _draw_puzzles(self, frames: PageFrames, numbers: _PageNumbers) -> list[float]:
        """Returns the size of each board's cells."""
        language, cells = self._language, []
        answered_on = {id(b): number for number, page in numbers.solutions.items() for b in page}
        address = short_address(self._home_url)
        invitation = address and language.say(
            "Scan a puzzle’s code to play it at {address}", address=address
        )
        for boards in numbers.puzzles.values():
            slots, pointers = self._slots(len(boards)), []
            if not self._shows_rules(slots):
                first = numbers.rules.start
                pointers.append(language.say("The rules are on page {page}.", page=first))
            if answers := [answered_on[id(board)] for board in boards if id(board) in answered_on]:
                pointers.append(language.say("Solutions start on page {page}.", page=min(answers)))
            head = days_title(_day_of(boards[0]), _day_of(boards[-1]), language)
            page = frames.add_page(head, [invitation, paragraph(pointers)])
            if self._is_headed_by_rules(slots):
                page.paint_mirrored(self._rules_as_head().at(self._paper.body.top))
            for board, slot in zip(boards, slots, strict=True):
                url = self._address(_day_of(board), board.game)
                cells.append(self._setter.draw_puzzle(page, board, slot, url))
        return cells

    def _cover(self, title: str, numbers: _PageNumbers) -> Cover:
        language = self._language
        first_pages: dict[str, int] = {}
        for label, number in self._sections(numbers):
            first_pages.setdefault(label, number)
        return Cover(
            self._site_title,
            title,
            self._days,
            {game: language.name_of(game_named(game)) for game in self._games},
            [ContentsEntry(label, language.number(page)) for label, page in first_pages.items()],
            short_address(self._home_url),
        )

    def _sections(self, numbers: _PageNumbers) -> Iterator[tuple[str, int]]:
        """The name of each part that the contents list, once for every page that has some of it."""
        language = self._language
        yield from ((language.say("How to play"), number) for number in numbers.rules)
        days = [(_day_of(b), number) for number, page in numbers.puzzles.items() for b in page]
        count = len({day for day, _ in days})
        if count <= _WEEK:
            name = language.weekday_and_day_title
        else:
            name = language.day_title if count <= _MOST_DAYS_LISTED else language.month_title
        yield from ((headed(name(day)), number) for day, number in sorted(days))
        yield from ((language.say("Solutions"), number) for number in numbers.solutions)

    def _address(self, day: date, game: str) -> str:
        slug = quote(self._settings.slugs.get(game, game))
        return self._home_url and f"{self._home_url}{day}/{slug}/"


def _day_of(board: Board) -> date:
    assert board.day, "a schedule's boards all have a day"
    return board.day
