"""Booklets, as a reader and a press would meet them."""

import re
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from itertools import combinations

import pytest
import zxingcpp
from PIL import ImageChops

from builder.config.file import read_settings
from builder.config.settings import Settings
from builder.games import registry
from builder.printing import dimensions
from builder.printing.booklet import BookletOptions, booklet_pdf
from builder.render.paint import pdf as painter
from builder.render.print_scenes import BLACK, print_scene
from builder.schedule import Period, Schedule
from tests.support.games.registered import GAMES, PRINTABLE
from tests.support.logos import FIGMA, svg
from tests.support.pdfs import inks, pages, rendered, texts
from tests.support.pictures import DAY, LONG, board_of
from tests.support.publishing import run
from tests.support.sites import BASE_URL, TODAY

SIZES = {"a4": (595.276, 841.89), "a5": (419.528, 595.276), "letter": (612, 792)}


def site(boards, **changes):
    """Its boards are ready made, as written ones are."""
    written = {DAY: {board.game: board for board in boards}}
    schedule = Schedule(games=tuple(written[DAY]), written=written)
    return replace(Settings("Morning Post", base_url=BASE_URL, schedule=schedule), **changes)


@cache
def every_game(**choices):
    return booklet_pdf(site(map(board_of, GAMES)), DAY, DAY, BookletOptions(**choices))


def test_it_has_the_brand_and_rules_then_solutions_and_says_what_it_left_out():
    pdf, notes = every_game()
    first, second, back = texts(pdf)
    assert notes == ["QUARC cannot be played on paper, so it is left out."]
    for game in map(registry.game_named, PRINTABLE):
        assert " ".join(game.paper.rules) in first + second
        assert f"{game.title} 14 October 2026 No. 287" in first + second
        assert f"{game.title} 14 October 2026" in back
    assert all("Morning Post" in page for page in (first, second, back))
    assert ("Solutions start on page 3." in first, "QUARC" in first + second) == (True, False)
    plain = texts(every_game(solutions=False).pdf)
    assert (len(plain), "Solutions" in "".join(plain)) == (2, False)


@pytest.mark.parametrize(("paper", "per_page"), [("a4", 4), ("a5", 8), ("letter", 9)])
def test_each_code_scans_to_its_board_and_is_a_link_too(paper, per_page):
    pdf = every_game(paper=paper, per_page=per_page, mono=True, solutions=False).pdf
    addresses = sorted(f"{BASE_URL}{TODAY}/{game}/" for game in PRINTABLE)
    found = (zxingcpp.read_barcodes(page) for page in rendered(pdf, "-r", 200))
    assert sorted(code.text for codes in found for code in codes) == addresses
    links = (link.get_object() for page in pages(pdf) for link in page["/Annots"])
    assert sorted(link["/A"]["/URI"] for link in links) == addresses
    assert inks(pdf) == {"0 g", "1 g"}


@pytest.fixture
def painted(monkeypatch):
    """By page, the box of every line of text, board and code."""
    boxes, paint, within = {}, painter.PdfPage.paint, painter.PdfPage.paint_within

    def noting_text(page, shapes, *place):
        for text in () if place else (shape for shape in shapes if hasattr(shape, "text")):
            width = page.document.face.layout(text.text, text.weight).width * text.size
            box = text.x, text.y - text.size // 2, width, text.size
            boxes.setdefault(page, []).append(box)
        paint(page, shapes, *place)

    def noting_scene(page, scene, room):
        boxes.setdefault(page, []).append(room)
        within(page, scene, room)

    monkeypatch.setattr(painter.PdfPage, "paint", noting_text)
    monkeypatch.setattr(painter.PdfPage, "paint_within", noting_scene)
    return boxes


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize("per_page", [1, 2, 4, 6, 8])
def test_nothing_overlaps_or_leaves_the_margins(paper, per_page, painted):
    boards = [board_of(game) for game in PRINTABLE]
    boards[2:4] = (replace(board, title=LONG, author=LONG) for board in boards[2:4])
    settings = site(boards, title=LONG, base_url=f"https://example.com/{'long/' * 8}")
    choices = BookletOptions(paper, per_page, mono=True, title=LONG)
    pdf = booklet_pdf(settings, DAY, DAY, choices).pdf
    assert list(pages(pdf)[0].mediabox)[2:] == pytest.approx(SIZES[paper], abs=1e-3)
    assert max(len(page["/Annots"]) for page in pages(pdf)) <= per_page
    assert sum(len(page["/Annots"]) for page in pages(pdf)) == len(boards)
    left, top, width, height = dimensions.PAPERS[paper].printable_area.inset(-dimensions.mm(1))
    for boxes in painted.values():
        for x, y, across, down in boxes:
            assert left <= x <= x + across <= left + width
            assert top <= y <= y + down <= top + height
        for (x, y, w, h), (x2, y2, w2, h2) in combinations(boxes, 2):
            assert x + w <= x2 or x2 + w2 <= x or y + h <= y2 or y2 + h2 <= y


def test_on_crowded_pages_the_rules_move_to_the_front():
    front, puzzles, _ = texts(every_game(per_page=12).pdf)
    rules = " ".join(registry.game_named("zip").paper.rules)
    assert ("How to play" in front, rules in front, rules in puzzles) == (True, True, False)
    assert "The rules are on page 1." in puzzles


def test_one_games_rules_head_a_crowded_page_and_need_no_page_of_their_own():
    (page,) = texts(days_of(*[1] * 12, per_page=12, solutions=False))
    rules = " ".join(registry.game_named(PRINTABLE[0]).paper.rules)
    assert (page.count(rules), "The rules are on page" in page) == (1, False)


def test_a_large_written_board_gets_a_page_to_itself():
    clues = {"regions": [[row] * 30 for row in range(30)]}
    large = replace(board_of("queens"), rows=30, cols=30, clues=clues, title="Giant", author="Ann")
    others = map(board_of, ("zip", "tally", "trace"))
    pdf, notes = booklet_pdf(site([large, *others]), DAY, DAY, BookletOptions())
    found = texts(pdf)
    assert [len(page["/Annots"]) for page in pages(pdf)] == [3, 1, 0, 0]
    assert (notes, "Giant By Ann 14 October 2026 Queens" in found[1]) == ([], True)


def test_each_day_has_its_own_games_and_number():
    periods = (Period(date(2026, 10, 16), ("streak",)),)
    schedule = Schedule(games=("tally",), periods=periods, numbered_from=date(2026, 10, 15))
    pdf, _ = booklet_pdf(
        Settings(schedule=schedule),
        date(2026, 10, 15),
        periods[0].start,
        BookletOptions(per_page=2),
    )
    assert re.findall(r"(\w+) (\d+) October 2026 No. (\d+)", texts(pdf)[0]) == [
        ("Tally", "15", "1"),
        ("Streak", "16", "2"),
    ]


def days_of(*counts, **choices):
    """A booklet from Monday 4 January 2027, with so many puzzles on each day."""
    days = [date(2027, 1, 4) + timedelta(later) for later in range(len(counts))]
    lineups = {day: PRINTABLE[:count] for day, count in zip(days, counts, strict=True)}
    schedule = Schedule(
        periods=tuple(Period(day, tuple(games)) for day, games in lineups.items()),
        written={
            day: {game: replace(board_of(game), day=day) for game in games}
            for day, games in lineups.items()
        },
    )
    settings = Settings("Morning Post", base_url=BASE_URL, schedule=schedule)
    return booklet_pdf(settings, days[0], days[-1], BookletOptions(**choices)).pdf


def days_by_page(pdf):
    """The day of the month that each puzzle's code leads to."""
    return [
        [int(link.get_object()["/A"]["/URI"].split("/")[-3][-2:]) for link in page["/Annots"]]
        for page in pages(pdf)
    ]


def test_each_day_starts_a_page_and_fills_its_pages(painted):
    pdf = days_of(7, 1, 2, 5, solutions=False)
    assert days_by_page(pdf) == [[4] * 3, [4] * 4, [5], [6] * 2, [7] * 2, [7] * 3]
    assert [text.split("Morning Post ")[1].split(",")[0] for text in texts(pdf)] == [
        *("Monday", "Monday", "Tuesday", "Wednesday", "Thursday", "Thursday")
    ]
    body = dimensions.PAPERS["a4"].body
    for boxes in painted.values():
        assert sum(width * height for _, _, width, height in boxes) > body.width * body.height / 2


def test_with_a_number_to_the_page_only_whole_days_share_one():
    pdf = days_of(1, 1, 2, 3, 2, 5, per_page=4, solutions=False)
    assert days_by_page(pdf) == [[4, 5, 6, 6], [7] * 3, [8] * 2, [9] * 2, [9] * 3]
    assert "4 January 2027 to 6 January 2027" in texts(pdf)[0]


def test_solutions_are_shared_evenly_and_a_page_ends_where_a_day_does():
    found = texts(days_of(4, 4, 4, 4, 4, 4))
    solved = [re.findall(r"[A-Z](?!olutions)[a-z]+ (\d) January", page) for page in found[6:]]
    assert ["".join(days) for days in solved] == ["444455556666", "777788889999"]
    assert ["Solutions start on page 8." in page for page in found[:6]] == [False] * 3 + [True] * 3


def test_a_title_adds_a_cover_whose_contents_lead_to_the_right_pages():
    pdf = days_of(7, 2, per_page=12, title="Winter <b>(1)", mono=True)
    cover, rules, puzzles, back = texts(pdf)
    assert cover.startswith("Morning Post Winter <b>(1) 4 January 2027 to 5 January 2027")
    assert "How to play 2 Monday, 4 January 2027 3 Tuesday, 5 January 2027 3 Solutions 4" in cover
    assert all(registry.game_named(game).title in cover for game in PRINTABLE[:7])
    assert ("Page" in cover, "Page 2 of 4" in rules, "Page 4 of 4" in back) == (False, True, True)
    assert "The rules are on page 2. Solutions start on page 4." in puzzles
    assert inks(pdf) == {"0 g", "1 g"}


def test_a_game_that_declares_nothing_is_printed_if_a_picture_shows_its_solution(monkeypatch):
    import builder.games.zip

    undeclared = replace(builder.games.zip.GAME, paper=None)
    unmarked = {1: replace(undeclared.versions[1], marks=None)}
    assert not replace(undeclared, versions=unmarked).is_printable
    try:
        with monkeypatch.context() as patch:
            patch.setattr(builder.games.zip, "GAME", undeclared)
            registry.game_named.cache_clear()
            pdf, notes = booklet_pdf(site([board_of("zip")]), DAY, DAY, BookletOptions(mono=True))
            scene = print_scene(board_of("zip"), mono=True)
    finally:
        registry.game_named.cache_clear()
    assert (notes, inks(pdf)) == ([], {"0 g", "1 g"})
    assert " ".join(undeclared.rules) in texts(pdf)[0]
    # The first number is on a coloured disc, and the others are on dark ones.
    fills = [shape.fill == BLACK for shape in scene.shapes if hasattr(shape, "text")]
    assert fills == [True] + [False] * (len(fills) - 1)


FLAT = svg(
    '<style>.a,.b{fill:red}</style><rect class="b" width="50" height="50"/>'
    '<g fill="blue" transform="translate(50) scale(.5)"><path d="M0 0h100v100H0z"/></g>'
)


@pytest.mark.parametrize(("logo", "pictures"), [(FLAT, 0), (FIGMA, 1)], ids=["flat", "with pixels"])
def test_an_svg_logo_is_outlines_if_it_can_be_and_one_ink_on_newsprint(tmp_path, logo, pictures):
    (tmp_path / "logo.svg").write_text(logo)
    (tmp_path / "dayboard.toml").write_text('[theme]\nlogo = "logo.svg"\nwordmark = true')
    settings = site([board_of("tally")], theme=read_settings(tmp_path / "dayboard.toml").theme)
    colour, mono = (
        booklet_pdf(settings, DAY, DAY, BookletOptions(mono=each)).pdf for each in (False, True)
    )
    assert (len(pages(colour)[0].images), "Morning Post" in texts(colour)[0]) == (pictures, False)
    # At 254 dots an inch, a pixel is a tenth of a millimetre.
    corner = "-r", 254, "-l", 1, "-W", 400, "-H", 240
    (page,) = rendered(colour, *corner)
    halves = page.getpixel((180, 185)) + page.getpixel((280, 185))
    assert halves == pytest.approx((255, 0, 0, 0, 0, 255), abs=1)
    (page,) = rendered(mono, *corner)
    assert page.getpixel((280, 185)) == (0, 0, 0)
    assert ImageChops.difference(page, page.convert("L").convert("RGB")).getbbox() is None


@pytest.mark.parametrize(
    ("theme", "is_backed"), [("name = 'arcade'", True), ("mode = 'dark'", True), ("", False)]
)
def test_a_dark_sites_white_word_beside_a_red_mark_is_not_lost_on_paper(tmp_path, theme, is_backed):
    shapes = (
        '<path d="M0 25L20 0L40 25L20 50Z" fill="red"/><path d="M50 15H100V35H50Z" fill="#fff"/>'
    )
    (tmp_path / "logo.svg").write_text(svg(shapes))
    (tmp_path / "dayboard.toml").write_text(f'[theme]\nlogo = "logo.svg"\n{theme}')
    settings = site([board_of("tally")], theme=read_settings(tmp_path / "dayboard.toml").theme)
    # At 254 dots an inch, a pixel is a tenth of a millimetre.
    corner, mark, word, above_word = (
        ("-r", 254, "-l", 1, "-W", 400, "-H", 240),
        (176, 185),
        (275, 185),
        (275, 150),
    )
    colour, mono = (
        rendered(booklet_pdf(settings, DAY, DAY, BookletOptions(mono=each)).pdf, *corner)[0]
        for each in (False, True)
    )
    assert (colour.getpixel(word) != colour.getpixel(above_word)) == is_backed
    assert (mono.getpixel(mark), mono.getpixel(word) == (0, 0, 0)) == ((0, 0, 0), is_backed)


def test_without_an_address_it_says_how_to_get_codes(tmp_path):
    said = run("print", "--games", "tally", "--today", TODAY, "-o", "a.pdf", cwd=tmp_path).err
    pdf = (tmp_path / "a.pdf").read_bytes()
    assert "no QR codes" in said
    assert "--base-url" in said
    assert (len(pages(pdf)[0]["/Annots"]), "Scan" in texts(pdf)[0]) == (0, False)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--games quarc", "nothing to print"),
        ("--paper a3", "Unknown paper 'a3'"),
        ("--per-page 0", "use 1 to"),
        ("--per-page 999999999 --paper a5", "does not suit a5 paper: use 1 to"),
        ("--from 2026-01-01 --to 2030-01-01", "at most 366 days"),
        ("--date today --month next", "in one way only"),
        (f"--base-url https://example.com/{'x' * 300}", "too long for a QR code"),
        (f"--title {'x' * 999}", "--title: it has 999 characters"),
        ("-o a.png", "end it in .pdf"),
        ("-o gone/a.pdf", "a folder that exists"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_named_before_any_board_is_made(tmp_path, monkeypatch, flags, said):
    monkeypatch.delattr(Schedule, "board")
    (tmp_path / "a.pdf").write_text("earlier")
    assert said in run("print", "-o", "a.pdf", *flags.split(), cwd=tmp_path, expect=2).err
    assert (tmp_path / "a.pdf").read_text() == "earlier"
