"""Files are read as people save them, and a fault is named by line and field."""

import json

import pytest

from builder.core.errors import InputError
from builder.solve import cursor, judge, read_boards

ZIP = {"game": "zip", "rows": 2, "cols": 3, "clues": {"numbers": [[0, 0], [1, 0]], "walls": []}}
QUEENS = {"game": "queens", "rows": 1, "cols": 1, "clues": {"regions": [[0]]}, "by": "Zoë [{"}
LINES = f"{json.dumps(ZIP)}\n{json.dumps(QUEENS, ensure_ascii=False)}\n"


def complaint(text):
    with pytest.raises(InputError) as caught:
        list(read_boards(text if isinstance(text, bytes) else text.encode()))
    return str(caught.value)


@pytest.mark.parametrize(
    "data",
    [
        *(LINES.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252")),
        f"\ufeff{LINES}".encode("utf-16-be"),
        LINES.replace("\n", "\r\n").encode(),
        LINES.replace("\n", "\r").encode(),
        LINES.replace("\n", "\n \n\t\n").encode(),
        LINES.replace("\n", "").encode() + b"\x1a",
        b"".join(line.encode("utf-8-sig") for line in LINES.splitlines()),
        (json.dumps(ZIP, indent=2) + json.dumps(QUEENS, indent="\t")).encode(),
        f"# Mine\n```json\n{LINES}```\n// the end".encode(),
        json.dumps([ZIP, QUEENS], indent=1).encode(),
        f"[]\n{json.dumps([ZIP])}\n{json.dumps([QUEENS])}".encode(),
    ],
)
def test_every_way_of_saving_gives_the_same_boards(data):
    assert list(read_boards(data)) == [ZIP, QUEENS]


def test_names_in_any_case_whole_floats_and_missing_optional_clues_are_read():
    typed = {"game": " Zip", "rows": 2.0, "cols": 3, "clues": {"numbers": [[0, 0], [1.0, 0]]}}
    assert judge(typed) == judge(ZIP)
    assert judge(ZIP)["solutions"] == 1


def clued(game, **clues):
    return {"game": game, "clues": clues}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"game": "zipp"}, "game cannot be 'zipp': did you mean 'zip'?"),
        ({"game": "QUARC"}, "game is quarc, which has no clues to deduce from"),
        ({"game": 3}, "game must be one of trace, zip"),
        ({"format": 2}, "format must be 1,"),
        ({"rows": 31}, "rows must be a whole number from 1 to 30, not 31."),
        ({"cols": True}, "cols must be a whole number from 1 to 30, not true."),
        ({"cols": "3"}, 'cols must be a whole number from 1 to 30, not "3".'),
        ({"cols": float("nan")}, "cols must be a whole number from 1 to 30, not NaN."),
        ({"clues": []}, "clues must be an object, not []."),
        (clued("zip"), "clues.numbers is missing."),
        (clued("zip", numbers=[[0, 0]]), "clues.numbers must have 2 to 6 items, not 1."),
        (
            clued("zip", numbers=[[0, 0], [2, 0]]),
            "clues.numbers[1][0] must be a whole number from 0 to 1",
        ),
        (
            clued("zip", numbers=[[0, 0], [0, 0]]),
            "clues.numbers[1] is the same cell as clues.numbers[0]",
        ),
        (
            clued("zip", numbers=[[0, 0], [1, 0]], Wall=[]),
            "clues.walls is missing: is 'Wall' meant",
        ),
        (
            clued("zip", numbers=[[0, 0], [1, 0]], walls=[[[0, 2], [1, 0]]]),
            "clues.walls[0] must be two cells that share a side",
        ),
        (clued("trace", pairs=[[[0, 0]]]), "clues.pairs[0] must have 2 items, not 1."),
        (clued("patches", patches=[{"cell": [0, 0], "area": 0}]), "clues.patches[0].area must be"),
        (
            clued("patches", patches=[{"cell": [0, 0], "shape": "tal"}]),
            "clues.patches[0].shape cannot",
        ),
        (
            clued("queens", regions=[[0, 0, 0], [1, 1]]),
            "clues.regions[1] must have 3 items, not 2.",
        ),
        (clued("queens", regions="AAB"), "clues.regions must be a list"),
        (
            clued("tally", values=[[1, 1, 1], [1, 0, 1]]),
            "clues.values[1][1] must be a whole number",
        ),
        (
            clued("streak", givens=[[0, 1, 2], [0, 0, 0]]),
            "clues.givens[0][2] must be a whole number",
        ),
        (
            {"rows": 11, "cols": 11, **clued("ripple", rooms=[[0] * 11] * 11)},
            "clues.rooms has a room of 121 cells: the limit is 100.",
        ),
    ],
)
def test_a_malformed_board_is_named_by_line_and_field(change, message):
    assert complaint(f"{LINES}\n{json.dumps(ZIP | change)}").startswith(f"Line 4: {message}")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "The input holds no board"),
        ("[]", "The input holds no board"),
        ("\n\n42", "Line 3: '42' is no board"),
        ('{\n"game": "zip"\n"rows": 1}', "Line 3: not valid JSON at column 1"),
        (f"[{json.dumps(ZIP)},\n]", "Line 2: not valid JSON at column 1: remove the comma"),
        ('{"game": "zip', "Line 1: not valid JSON at column 10: Unterminated string"),
        (b"\x89PNG\r\n\x1a\n\0\0", "The input is not text"),
        ('{"rows": 1, "rows": 2}', "Line 1: rows is given twice"),
        (f"[{json.dumps(ZIP)}\n{json.dumps(ZIP)}]", "Line 2: not valid JSON: expected ',' or ']'"),
        (f"[{json.dumps(ZIP)},\n\n{{}}]", "Line 3: game is missing."),
        (
            '{"a":' + "[" * 20 + "]" * 20 + "}",
            "Line 1: the board nests lists and objects more than 20",
        ),
        ("[" * 200_000, "Line 1: the board nests lists and objects more than 20"),
        ('{"rows":' + "9" * 5000 + "}", "Line 1: a number has thousands of digits."),
        (json.dumps(ZIP | {"note": "x" * 10**6}), "Line 1: the board is over 1,000,000 characters"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_malformed_file_gets_one_clear_message(text, message):
    assert complaint(text).startswith(message)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_wide_unicode_with_no_mark_is_told_how_to_be_saved(encoding):
    for text in (LINES, "🟥🟦\n🟥🟦", "あい\nあい"):
        assert complaint(text.encode(encoding)).endswith("save it as UTF-8.")


def test_an_oversized_file_is_refused_unread():
    assert "over 64 MB" in complaint(b"?" * (cursor.LARGEST_FILE + 1))


def test_boards_before_a_fault_are_still_given():
    boards = read_boards(f"{LINES}oops".encode())
    assert [next(boards), next(boards)] == [ZIP, QUEENS]
    with pytest.raises(InputError, match="Line 3"):
        next(boards)
