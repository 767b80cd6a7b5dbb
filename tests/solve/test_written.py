"""A written board gets one id for ever and its colours, or else a reason."""

import json
import re
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from builder import api
from builder.core.board import WRITTEN
from builder.notation.colours import colour_named
from builder.render.board_export import board_text
from builder.render.colour import contrast
from builder.render.theme import THEME_NAMES
from builder.solve import written_boards
from builder.solve.written_boards import examine_board, prove_board
from tests.support.games.registered import SOLVABLE
from tests.support.written_boards import COLOURED, GRIDS, ONE_LINERS, TREE, TREE_COLOURS

# Sites have published these. They may never change.
IDS = {
    "trace": "trace-v0-4x4-2ep7la-0",
    "zip": "zip-v0-3x4-c9u20i-0",
    "patches": "patches-v0-3x4-fcj1yb-0",
    "queens": "queens-v0-4x4-1e2rme5-0",
    "tally": "tally-v0-2x3-ervg1b-0",
    "streak": "streak-v0-4x4-meaphh-0",
    "ripple": "ripple-v0-3x3-mkfp00-0",
    "sudoku": "sudoku-v0-9x9-1giuyhn-0",
}


def proved(text, game, colours=None):
    return prove_board(
        (text if isinstance(text, str) else json.dumps(text)).encode(), game, colours
    )


def document(game, rows, cols, **clues):
    return {"game": game, "rows": rows, "cols": cols, "clues": clues}


def test_ids_are_frozen():
    assert {game: proved(grid, game).id for game, grid in GRIDS.items()} == IDS
    assert proved(ONE_LINERS[4], "queens").id == IDS["queens"]
    assert {proved(ONE_LINERS[place], "sudoku").id for place in (0, 7)} == {IDS["sudoku"]}
    signed = "Streak  streak-v1-2x2-0-0\n\n S x .\n x\n .   ."
    walled = "Zip  zip-v1-2x2-0-0\n\n 1   .\n###\n 2   ."
    assert [proved(signed, "streak").id, proved(walled, "zip").id] == [
        "streak-v0-2x2-7nskea-0",
        "zip-v0-2x2-oz42vv-0",
    ]


def scrambled(clues, random):
    """The same puzzle, with its lists in another order and its areas under other labels."""
    clues = json.loads(json.dumps(clues), parse_int=float) | {"note": "<b>Mine</b>"}
    for key in clues.keys() & {"pairs", "walls", "same", "differ"}:
        clues[key] = [pair[::-1] for pair in clues[key]]
    for key in clues.keys() & {"pairs", "walls", "same", "differ", "patches"}:
        random.shuffle(clues[key])
    for key in clues.keys() & {"regions", "rooms"}:
        clues[key] = [[f"<area {99 - label}>" for label in row] for row in clues[key]]
    return dict(reversed(clues.items()))


@pytest.mark.parametrize("level", api.LEVELS)
@pytest.mark.parametrize("game", SOLVABLE)
def test_a_generated_board_keeps_its_clues_level_and_solution_however_it_is_written(game, level):
    made = api.make_board(api.Recipe(game, 1, 0, level))
    loose = made.to_json() | {"clues": scrambled(made.clues, Random(0)), "title": "Mine"}
    board = proved(loose, game)
    assert json.dumps(board.clues) == json.dumps(made.clues)
    assert (board.level, board.solution) == (level, made.solution)
    assert (board.version, board.attempt, board.day, board.title) == (WRITTEN, 0, None, None)
    assert proved(board_text(made), game) == board == proved(board.to_json(), game)


def test_a_board_is_proved_once_and_each_caller_gets_its_own_copy(monkeypatch):
    first = proved(TREE, "queens")
    first.solution["columns"].clear()
    monkeypatch.setattr(
        written_boards, "SolutionCounter", lambda *_, **__: pytest.fail("proved again")
    )
    assert len(proved(TREE.lower(), "queens", {"a": "red"}).solution["columns"]) == 9


ROWS_OF_PAIRS = [[[row, col], [row, col + 1]] for row in range(9) for col in (0, 2, 4)]
SPLIT = [[row] * 10 for row in range(10)]
SPLIT[5][0] = 0


@pytest.mark.parametrize(
    ("game", "text", "message"),
    [
        (
            "queens",
            "AAAA\nBBBB\nCCCC\nDDDD",
            "several solutions: two of them differ at (row 1, column 2), (row 1, column 3), (row 2",
        ),
        (
            "queens",
            "ABBB\nCBBB\nDDDD\nDDDD",
            "cannot be kept at (row 1, column 1) and (row 2, column 1)",
        ),
        ("queens", "AABB\nAABB\nCCCC\nCCCC", "4 rows, 4 columns and 3 regions"),
        ("trace", "AB\nBA", "no solution: the rules cannot be kept at (row 1, column 1)"),
        ("trace", "https://puzz.link/p?numlin/3/3/1g1l", "several solutions"),
        ("trace", "https://puzz.link/p?numlin/2/2/1h1", "lets a solution leave cells empty"),
        ("zip", "1 .\n. 2", "would need different colours"),
        ("patches", "2 .\n. 3", "its areas add up to 5, and it has 4 cells"),
        (
            "tally",
            "2 2 1\n2 2 3\n2 2 .",
            "cannot be kept at (row 1, column 1) and (row 1, column 2)",
        ),
        ("streak", "S..\n...", "only even lines can balance"),
        ("ripple", "A3 A\nB B", "the 3 at row 1, column 1 is in a room of only 2"),
        (
            "sudoku",
            "11" + "." * 79,
            "the 1 at row 1, column 1 clashes with the one at row 1, column 2",
        ),
        ("zip", GRIDS["zip"] + "\n" + GRIDS["zip"], "more than one board"),
        ("zip", ONE_LINERS[0], "holds a Sudoku board, not Zip"),
        (
            "trace",
            ("A" + "." * 13 + "A\n") + ("." * 15 + "\n"),
            "a Trace board has 2 to 14 of each",
        ),
        ("trace", document("trace", 9, 6, pairs=ROWS_OF_PAIRS), "27 pairs"),
        ("ripple", "A A A A A\nA A A A A", "has 10 cells, and the number pad stops at 9"),
        ("ripple", document("ripple", 2, 2, rooms=["AB", "BA"]), "in several pieces"),
        ("queens", document("queens", 10, 10, regions=SPLIT), "has the same colour as another"),
        ("tally", "100 1 1\n1 1 1\n0 2 .", "keep them to 99 and 999"),
        ("quarc", api.make_board(api.Recipe("quarc", 1, 1, None)).to_json(), "pin a seed"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_board_that_cannot_be_published_is_refused_with_the_reason(game, text, message):
    with pytest.raises(api.InputError, match=re.escape(message)):
        proved(text, game)


def test_a_board_that_is_quick_to_solve_may_be_slow_to_prove(monkeypatch):
    # Finding its solution takes under half a million units of work, and proving it 12 million.
    monkeypatch.setattr(written_boards, "PROOF_WORK_LIMIT", 5_000_000)
    ends = [(3, 2, 3, 0), (3, 4, 1, 0), (9, 7, 9, 4), (8, 4, 11, 10), (11, 7, 0, 6)]
    ends += [(12, 12, 3, 10), (5, 0, 2, 0), (11, 8, 12, 8), (12, 7, 0, 0), (5, 13, 6, 0)]
    ends += [(10, 10, 2, 10), (2, 9, 4, 13)]
    clues = {"pairs": [[each[:2], each[2:]] for each in ends]}
    board = {"game": "trace", "rows": 14, "cols": 14, "clues": clues}
    assert written_boards.prove_board(json.dumps(board).encode(), "trace").level == "hard"


def test_a_board_that_takes_too_much_search_is_refused(monkeypatch):
    monkeypatch.setattr(written_boards, "PROOF_WORK_LIMIT", 0)
    with pytest.raises(api.InputError, match="too long a search"):
        proved("A.........\n" + "..........\n" * 8 + "A.........", "trace")


def test_a_board_that_cannot_be_published_is_still_shown():
    pairs = [[[row, 0], [row, 1]] for row in range(30)]
    found = examine_board(json.dumps(document("trace", 30, 2, pairs=pairs)).encode(), None, None)
    assert "30 rows" in found.faults[0]
    assert "AD- AD" in board_text(found.board, solution=True)


def test_colours_come_from_the_pin_the_json_or_the_labels_and_are_no_part_of_the_id():
    plain, board = proved(TREE, "queens"), proved(TREE, "queens", TREE_COLOURS)
    assert "colours" not in plain.clues
    assert plain.id == board.id
    assert board == proved(COLOURED, "queens") == proved(board.to_json(), "queens")
    assert proved(COLOURED, "queens", {"S": "red"}).clues["colours"][1] == colour_named("red")

    emoji = TREE.translate(str.maketrans("ZSYACXBKW", "⬜🟨⬜🟩🟢⚪💚🟫🤍"))
    drawn = proved(emoji, "queens", {"⬜\ufe0f": "blue"})
    assert drawn.id == plain.id
    names = ["blue", "yellow", "blue", "green", "green", "white", "green", "brown", "white"]
    assert drawn.clues["colours"] == [colour_named(name) for name in names]


def test_a_coloured_board_is_drawn_in_its_colours():
    board = proved(TREE, "queens", TREE_COLOURS)
    picture = Image.open(BytesIO(api.board_png(board, width=920))).convert("RGB")
    for (row, col), colour in {(0, 4): "#ffdd00", (6, 2): colour_named("green")}.items():
        assert "#" + bytes(picture.getpixel((100 * col + 60, 100 * row + 60))).hex() == colour
        assert colour.encode() in api.board_svg(board)


def test_queens_are_legible_on_any_colour():
    random = Random(1)
    names = ["red", "orange", "yellow", "green", "blue", "purple", "brown", "black", "navy", "#000"]
    inks = [api.builtin_theme(name).colours()["night"] for name in THEME_NAMES]
    for typed in names + [f"#{random.getrandbits(24):06x}" for _ in range(500)]:
        colour = colour_named(typed)
        assert min(contrast(colour, ink) for ink in inks) >= 4.5, typed
        assert colour_named(colour) == colour


@pytest.mark.parametrize(
    ("game", "colours", "message"),
    [
        (
            "queens",
            {"Q": "red"},
            "names the region 'Q', which the board does not have: use one of A",
        ),
        ("queens", {"A": "gren"}, "did you mean 'green'?"),
        ("queens", {"A": "url(#x)"}, "is not a colour's name or hex"),
        ("zip", {"1": "red"}, "A Zip board has no areas to colour"),
    ],
)
def test_a_colour_that_cannot_be_used_is_refused(game, colours, message):
    with pytest.raises(api.InputError, match=re.escape(message)):
        proved(GRIDS[game], game, colours)
