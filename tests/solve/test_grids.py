"""Grids read the same however they were typed or saved, and a fault names its cell and its mend."""

import json
import re

import pytest

from builder import api
from builder.render.board_export import board_text
from builder.solve import text_boards
from builder.solve.reading import parse_boards
from tests.support.folders import SHARED
from tests.support.games.grid.samples import samples
from tests.support.games.registered import SOLVABLE
from tests.support.publishing import run
from tests.support.written_boards import GRIDS, ONE_LINERS, SUDOKU


def read(text, game=None):
    return list(api.read_boards(text if isinstance(text, bytes) else text.encode(), game))


def joined(grid, between, cell=str, line=str):
    return "".join(line(between.join(map(cell, row.split()))) + "\n" for row in grid.splitlines())


def undotted(symbol):
    return symbol.strip(".")


def with_headings(grid):
    rows = joined(grid, ",", undotted).splitlines()
    top = ",".join(["", *map(str, range(rows[0].count(",") + 1))])
    return "\n".join([top, *(f"{number},{row}" for number, row in enumerate(rows))])


def titled_sheet(grid):
    rows = joined(grid, ",", undotted)
    commas = "," * rows.partition("\n")[0].count(",")
    gap = f"{commas}\n" if rows.count("\n") == len(commas) + 1 else ""
    return f"Spring fair{commas}\nSetter,Ann{commas[1:]}\n{gap}{rows}"


def as_markdown(grid):
    first, *rest = joined(grid, " | ", undotted, "| {} |".format).splitlines()
    return "\n".join([first, re.sub("[^|]", "-", first), *rest])


WORDS = {"A": "sea", "B": "sand", "C": "gull", "D": "reef"}
SAVINGS = {
    "commas": lambda grid: joined(grid, ",", undotted),
    "semicolons": lambda grid: "sep=;\n" + joined(grid, ";", undotted),
    "tabs": lambda grid: joined(grid, "\t", undotted),
    "quotes": lambda grid: joined(grid, ", ", lambda symbol: f'"{undotted(symbol)}"'),
    "floats": lambda grid: joined(grid, ",", lambda s: f"{s}.0" if s.isdigit() else undotted(s)),
    "a title": lambda grid: "Our best yet,,\n" + joined(grid, ",", undotted),
    "a title apart": lambda grid: f"# Notes\nFor Sunday\n\n{grid}\n\n",
    "a title row": titled_sheet,
    "headers": lambda grid: f"Spring fair\nSetter: Ann\nLevel: mild\n\n{grid}",
    "a footnote": lambda grid: f"{grid}Set by Ann\n",
    "sections": lambda grid: f"[Puzzle]\n{grid}[State]\n{grid}[Marks]\n1,2\n",
    "a frame of rules": lambda grid: f"=====\n{grid}=====\n",
    "margins": lambda grid: joined(grid, ",", line=",{},,".format) + "," * 20,
    "headings": with_headings,
    "markdown": as_markdown,
    "a fence": lambda grid: f"```\n{grid}```",
    "one column": lambda grid: joined(grid, " ", line='"{}"'.format),
    "blanks": lambda grid: joined(grid, "\xa0 ", line="  {} \t".format),
    "selectors": lambda grid: joined(grid, " ", "{}\ufe0f".format),
    "double spacing": lambda grid: grid.replace("\n", "\n\n"),
    "Windows": lambda grid: grid.replace("\n", "\r\n").encode("utf-8-sig") + b"\x1a",
    "UTF-16": lambda grid: joined(grid, "\t", undotted).encode("utf-16"),
    "an old Mac": lambda grid: grid.replace("\n", "\r").rstrip(),
}


def test_every_game_with_clues_has_a_grid_that_is_told_from_the_others():
    boards = read("\n".join(GRIDS.values()))
    assert [board["game"] for board in boards] == SOLVABLE
    assert [api.judge(board)["solutions"] for board in boards] == [1] * len(boards)


@pytest.mark.parametrize("saving", SAVINGS)
def test_every_way_of_saving_a_grid_gives_the_same_board(saving):
    for game, grid in GRIDS.items():
        assert read(SAVINGS[saving](grid)) == read(grid), game


def test_symbols_mean_what_the_manual_says():
    clues = {game: read(grid)[0]["clues"] for game, grid in GRIDS.items()}
    assert clues["trace"] == {"pairs": [[[0, 0], [2, 2]], [[0, 3], [3, 2]], [[1, 1], [3, 0]]]}
    assert clues["zip"]["numbers"][:3] == [[0, 0], [0, 3], [1, 2]]
    assert [(each["area"], each["shape"]) for each in clues["patches"]["patches"]] == [
        *((1, "any"), (3, "wide"), (None, "square"), (2, "any"), (2, "tall"))
    ]
    sums = {"row_sums": [4, 8], "col_sums": [3, 2, 7]}
    assert clues["tally"] == {"values": [[3, 5, 1], [4, 2, 6]], **sums}
    assert clues["streak"]["givens"][:2] == [[0, 0, None, None], [None, 1, None, 1]]
    assert clues["ripple"]["rooms"] == [[0, 0, 0], [1, 1, 2], [1, 1, 2]]
    assert clues["ripple"]["givens"] == [[2, None, 3], [4, None, None], [None, 3, None]]


@pytest.mark.parametrize(
    ("labels", "between"),
    [
        ("abcd", ""),
        ("0123", ""),
        ("#.@*", ""),
        ("#.@*", " "),
        ("あいうえ", ""),
        (["🐈\u200d⬛", "👍🏽", "🇮🇪", "1\ufe0f\u20e3"], ""),
        (["Sky", "Tree", "Star", "Snow"], ","),
        (["Sky", "Tree", "Star", "Snow"], " "),
        (["R1", "R2", "R10", "left wing"], ";"),
        (["A", "B", "C", "A"], ""),
    ],
)
def test_regions_may_have_any_labels(labels, between):
    names = dict(zip("ABCD", labels, strict=True))
    if len(set(labels)) < 4:
        names = {"A": "x", "B": "y", "C": "x", "D": "z"}
    text, twin = joined(GRIDS["queens"], between, names.get), read(GRIDS["queens"])
    assert read(text) == twin
    table = [[names[label] for label in row.split()] for row in GRIDS["queens"].splitlines()]
    (document,) = read(json.dumps(twin[0] | {"clues": {"regions": table}}))
    assert api.judge(document) == api.judge(twin[0])


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("trace", "A..B\n.C..\n..a.\nc.b."),
        ("trace", "1002\n0300\n0010\n3020"),
        ("trace", "🔴⬜⬜🟢\n⬜🔵⬜⬜\n⬜⬜🔴⬜\n🔵⬜🟢⬜"),
        ("trace", "red,,,green\n,blue,,\n,,red,\nblue,,green,"),
        ("queens", "FOR THE HOLIDAYS\nABBB\nABCC\nDDDC\nDDDC"),
        ("queens", "abbb\nABCC\nDDDC\nDDDC"),
        ("streak", "00--\n-1-1\n1---\n--1-"),
        ("streak", "☀️☀️⬜⬜\n⬜🌙⬜🌙\n🌙⬜⬜⬜\n⬜⬜🌙⬜"),
        ("zip", "1,NaN,,2\n,,3,\n4,5,,6"),
        ("tally", "3 5 1 =4\n4 2 6 =8\n=3 =2 =7"),
        ("ripple", "1:2 1: 1:3\n2:4 2: 1x\n2: 2:3 1x"),
        ("queens", "The sea,,,\n,,,\n" + joined(GRIDS["queens"], ",", WORDS.get)),
        ("queens", joined(GRIDS["queens"], " ", WORDS.get).replace("\n", "\n\n")),
        ("sudoku", SUDOKU.replace(".", "0")),
        ("sudoku", f"Our stock,,\n,,\nBoard,,Notes\nid,cells,stars\n1,{SUDOKU},2\n,,\n,,"),
        ("sudoku", "Very easy\n" + re.sub("(.{9})", r"\1\n", SUDOKU) + "Very easy\n"),
        ("sudoku", f"00c0ffee {SUDOKU.replace('.', '0')}  7.1"),
        ("sudoku", f"NUMBER;ANSWER;PUZZLE\n4;{'123456789' * 9};{SUDOKU};mild"),
        ("sudoku", "#AAnn\n#B2027-03-01\n#LFiendish\n" + re.sub("(.{9})", r"\1\n", SUDOKU)),
        ("sudoku", f"id,puzzle,clues,time\n,,-,s\n1,{SUDOKU},37,9\nTotal,,37,9"),
        ("sudoku", f'quiz,rating\n"{SUDOKU}",1.2'),
        ("sudoku", re.sub("(.{9})", r"\1\n", SUDOKU).replace("...", "…")),
        ("sudoku", re.sub("(...)(...)(...)", r"\1 \2 \3\n", re.sub("(.{27})", r"\1\n", SUDOKU))),
        ("sudoku", "Grid 01\n" + re.sub("(...)(...)(...)", r"\1|\2|\3\n", SUDOKU)),
    ],
)
def test_other_habits_give_the_same_board(game, text):
    assert read(text) == read(GRIDS[game])


@pytest.mark.parametrize("game", SOLVABLE)
def test_what_board_prints_is_read_back(game):
    boards = [api.Board.from_json(each) for each in samples(game, "easy")[:6]]
    found = read("".join(map(board_text, boards)))
    assert [each["clues"] for each in found] == [board.clues for board in boards]


def test_notations_may_be_mixed_in_one_file():
    parts = [GRIDS["zip"], *ONE_LINERS, json.dumps(samples("tally", "easy")[0]), GRIDS["trace"]]
    assert read("\n".join(parts)) == [read(part)[0] for part in parts]


@pytest.mark.parametrize("rule", ["===", "-" * 9, "━" * 30])
def test_rules_part_grids_as_blank_lines_do(rule):
    sudoku = re.sub("(.{9})", r"\1\n", SUDOKU)
    banded = re.sub("(.{9}\n.{9}\n.{9}\n)", rf"\1{rule}\n", sudoku)
    grids = [sudoku, *GRIDS.values()]
    assert read(banded + f"{rule}\n".join(grids)) == [read(each)[0] for each in [sudoku, *grids]]


def test_an_address_is_found_among_other_columns():
    address = "https://puzz.link/p?shikaku/2/2/2h2"
    assert read(f'name,link,stars\n"First, easy",{address},3') == read(address)


def test_the_largest_tally_has_room_for_its_targets():
    (board,) = read(("1 " * 30 + "=2\n") * 30 + "=2 " * 30)
    assert (board["game"], board["rows"], board["cols"]) == ("tally", 30, 30)


def test_solve_says_why_a_board_has_no_solution(tmp_path):
    (tmp_path / "board.txt").write_text("AABB\nACBB\nDDEE\nDDEF\n\nABBB\nCBBB\nDDDD\nDDDD")
    done = run("solve", tmp_path / "board.txt", "--game", "queens")
    counted, placed = done.err.splitlines()
    assert "6 regions, and needs as many of each (the smallest is at row 2, column 2)" in counted
    assert placed.startswith("Board 2: It has no solution: the rules cannot be kept at (row ")
    assert [json.loads(line)["solutions"] for line in done.out.splitlines()] == [0, 0]


def test_an_unclear_grid_asks_for_its_game_and_a_title_or_the_flag_settles_it():
    unclear = "0..0\n....\n....\n1..1\n"
    with pytest.raises(api.InputError, match="add --game trace or --game streak"):
        read(unclear)
    assert read(unclear, "Streak") == read(f"Streak\n{unclear}", "trace") != read(unclear, "trace")
    assert [board["game"] for board in read(SUDOKU + "\n" + ONE_LINERS[6], "zip")] == [
        *("sudoku", "streak")
    ]
    assert read('{"rows": 1, "cols": 1, "clues": {"regions": ["A"]}}', "queens")


def test_a_lone_word_that_is_a_label_is_no_title():
    assert read("Red,,,,\n,,,,\n,,,,\n,,,,\n,,,,Red") == read("R....\n" + ".....\n" * 3 + "....R")


def sheet(game, above, below):
    """Of the rows that are added round the grid, each is a phrase or is empty."""
    grid = joined(GRIDS[game], ",", undotted).splitlines()
    commas = "," * grid[0].count(",")
    return "\n".join([*(row + commas for row in above), *grid, *(row + commas for row in below)])


GAPS = [
    (["Spring fair", ""], []),
    (["Spring fair", "", ""], []),
    (["Spring fair", '""'], []),
    ([], ["", "Set by Ann"]),
    (["Spring fair", ""], ["", "Set by Ann"]),
]


@pytest.mark.parametrize(("above", "below"), GAPS)
def test_a_gap_beside_words_is_dropped_or_pointed_out(above, below):
    for game in ("trace", "queens", "tally", "streak", "ripple", "sudoku"):
        assert read(sheet(game, above, below)) == read(GRIDS[game]), game
    # These have three rows of four, which one empty row would make square.
    for game in ("zip", "patches"):
        (entry,) = parse_boards(sheet(game, above, below).encode(), game)
        assert "4 rows and 4 columns, counting an empty row next to a title" in entry.caveat


def test_an_empty_first_row_under_a_title_is_read_as_release_1_1_read_it():
    rows = joined(GRIDS["zip"], ",", undotted)
    assert read("Spring fair,,,\n,,,\n" + rows) == read(". . . .\n" + GRIDS["zip"])


def test_a_dot_or_a_blank_line_keeps_an_empty_row_under_a_title():
    rows = joined(GRIDS["zip"], ",", undotted)
    for top in ("Spring fair,,,\n,,,\n.,,,\n", "Spring fair\n\n,,,\n"):
        assert read(top + rows) == read(". . . .\n" + GRIDS["zip"])


def test_a_sheet_that_may_have_lost_an_empty_row_is_pointed_out():
    (entry,) = parse_boards(b"A,,A\nB,,B\n")
    assert "2 rows and 3 columns" in entry.caveat


@pytest.mark.parametrize(
    ("game", "text", "message"),
    [
        (None, "A..\n.B.\n..A", "Line 1: the grid is no sound board of any game: add --game"),
        (None, "\nABB\nAB\nCCC", "Line 3: this row has 2 cells, and the others have 3"),
        (None, "A,,A,\nB,,B,\nC,,C,", "its last column is empty: delete that, or put a dot"),
        ("zip", "1 0 0\n0 0 0\n0 2", "the grid's last row has 2 cells, and the others have 3"),
        (None, "AABB\nACBB\nDDEE\nDDEF", "queens: it has 4 rows, 4 columns and 6 regions"),
        (None, re.sub("(.{9})", r"\1\n", f"O{SUDOKU[1:]}"), "sudoku: row 1, column 1 holds 'O'"),
        (None, f"face {SUDOKU[:40]} mild\n{SUDOKU}", "Line 1: 'face "),
        (None, f"id,puzzle,clues\n1,{SUDOKU[:9]},2\n2,{SUDOKU},3", "Line 2: '1,..1..8..9,2' is no"),
        (None, f"1,Ann,{SUDOKU}\n2,Ann,{SUDOKU[:9]}", "Line 2: '2,Ann,..1..8..9' is no board"),
        ("zip", "1,,2\n,,3\nTotal,0,5", "row 3, column 1 holds 'Total'"),
        ("tally", ("1 " * 32 + "\n") * 31 + "1 " * 31, "31 rows and 31 columns: each must be"),
        (None, SUDOKU[1:], "has 81 cells, and this has 80"),
        (None, "A" * 31 + "\n" + "B" * 31, "2 rows and 31 columns: each must be 1 to 30"),
        (None, "AB\n" * 101, "over 100 lines long"),
        (None, "A" * 4001, "the line is over 4,000 characters"),
        (None, "AB\n" * (text_boards.LONGEST_RUN + 1), "over 100,000 lines"),
        (None, b"PK\3\4\x14\0", "save the board's sheet as CSV"),
        (None, "Zip  zip-v1-2x2-0-0\n\n 1 .\n\n .   2", "row 1, column 1 is out of line"),
        ("trace", "A..\n.B.\n..A", "'B' stands only once, at row 2, column 2"),
        ("zip", "1 .\n. 3", "row 2, column 2 holds 3 where 2 is due"),
        ("patches", "2 .\n. 2Q", "row 2, column 2 holds '2Q'"),
        ("queens", "A,B\n,B", "row 2, column 1 is empty"),
        ("tally", "1 1\n1 1", "row 2, column 2 is filled"),
        ("streak", "S,S,oops,\n,M,,M\nM,,,\n,,M,", "row 1, column 3 holds 'oops'"),
        ("streak", "S.\n.Z", "row 2, column 2 holds 'Z'"),
        ("ripple", "A1 A\n. B", "row 2, column 1 has no room"),
        ("sudoku", "1,2\n3,4", "2 rows and 2 columns, not 9 of each"),
        ("quarc", "AB\nCD", "QUARC cannot be written as a grid"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_faulty_grid_is_refused_with_its_place_and_mend(game, text, message):
    with pytest.raises(api.InputError, match=re.escape(message)):
        read(text, game)


@pytest.mark.skipif(not SHARED.is_dir(), reason="the published puzzles are not beside the checkout")
@pytest.mark.parametrize("game", ["queens", "trace", "sudoku"])
def test_published_boards_typed_as_plain_grids_need_no_flag(game):
    for board in api.read_boards(next(SHARED.glob(f"*/{game}.jsonl")).read_bytes()):
        clues = board["clues"]
        rows = clues.get("regions") or clues.get("givens")
        rows = rows or [[None] * board["cols"] for _ in range(board["rows"])]
        for label, pair in enumerate(clues.get("pairs", [])):
            for row, col in pair:
                rows[row][col] = chr(ord("A") + label)
        text = "\n".join(" ".join("." if s is None else str(s) for s in row) for row in rows)
        # Givens that add up to 81 make a sound Patches board too.
        if sum(number or 0 for row in clues.get("givens", []) for number in row) != 81:
            assert read(text) == read(text, game), board["source"]
