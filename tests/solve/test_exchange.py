"""puzz.link addresses and Tatham ids, against those programs' own readers and writers."""

import re
import subprocess
from dataclasses import replace

import pytest

from builder import api, kit
from builder.games import plugins
from builder.games.registry import game_named
from builder.solve.one_line_formats import write_line
from builder.solve.written_boards import prove_board, written_board
from tests.support.games.grid.samples import samples
from tests.support.node import package, run_js
from tests.support.tools import program
from tests.support.written_boards import GRIDS, ONE_LINERS

# Opens each address, enters our solution, and tells what it shows, its verdict and its own address.
PZPR = """
    const pzpr = (await import("pzpr")).default;
    const open = (address) => new Promise((done) => new pzpr.Puzzle().open(address, done));
    const seen = [];
    for (const { address, solution } of data) {
      const puzzle = await open(address);
      const { board } = puzzle;
      const cell = (row, col) => board.getc(2 * col + 1, 2 * row + 1);
      const own = puzzle.getURL();
      solution.columns?.forEach((col, row) => cell(row, col).setQans(1));
      solution.grid?.forEach((numbers, row) =>
        numbers.forEach((n, col) => cell(row, col).qnum < 0 && cell(row, col).setAnum(n)));
      for (const path of solution.paths ?? [])
        path.slice(1).forEach(([row, col], at) =>
          board.getb(col + path[at][1] + 1, row + path[at][0] + 1).setLine());
      for (const [top, left, height, width] of solution.rects ?? []) {
        for (let row = top; row < top + height && left; row++)
          board.getb(2 * left, 2 * row + 1).setQans(1);
        for (let col = left; col < left + width && top; col++)
          board.getb(2 * col + 1, 2 * top).setQans(1);
      }
      seen.push({ own, complete: puzzle.check(true).complete });
    }
    return seen;
"""


def read(text, game=None):
    (board,) = api.read_boards(text.encode(), game)
    return board


def tatham(puzzle, *arguments, stdin=""):
    names = f"sgt-{puzzle}", f"/usr/games/sgt-{puzzle}"
    command = [program(*names, how="`apt-get install sgt-puzzles`"), *arguments]
    return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8")


def test_pzpr_accepts_our_solutions_at_our_addresses_and_we_read_its_own():
    package("pzpr")
    generated = [
        api.Board.from_json(board)
        for game in ("trace", "queens", "ripple", "sudoku")
        for board in samples(game, "easy")[:8]
    ]
    wide = "20" + " ." * 19 + "\n" + ". " * 19 + "?\n" + (". " * 20 + "\n") * 13
    oblong = [
        read("A . . .\nB C C .\n. . B A"),
        read("A1 A A3 B\nC C3 C1 B2"),
        read("5x5:d3_4a4_2c3d2_2c5b"),
        read(wide, "patches"),
        read("300" + " ." * 19 + "\n" + (". " * 20 + "\n") * 14, "patches"),
    ]
    boards = generated + [written_board(each, solution=True) for each in oblong]
    ours = [write_line(board, "puzzlink") for board in boards]
    pairs = zip(ours, boards, strict=True)
    seen = run_js(PZPR, [{"address": text, "solution": board.solution} for text, board in pairs])
    for board, address, theirs in zip(boards, ours, seen, strict=True):
        assert theirs["complete"], address
        assert theirs["own"].partition("?")[2] == address.partition("?")[2]
        assert read(theirs["own"])["clues"] == board.clues


@pytest.mark.parametrize(
    ("puzzle", "parameters", "game"),
    [
        ("rect", "7x5", "patches"),
        ("rect", "13x13e1", "patches"),
        ("rect", "9x9", "patches"),
        ("unruly", "6x8", "streak"),
        ("unruly", "10x10dn", "streak"),
        ("solo", "3x3db", "sudoku"),
    ],
)
def test_tathams_boards_have_one_solution_and_are_written_back_as_they_came(
    puzzle, parameters, game
):
    ids = tatham(puzzle, "--generate", "5", f"{parameters}#1").stdout.split()
    assert len(set(ids)) == 5
    for game_id, board in zip(ids, api.read_boards("\n".join(ids).encode()), strict=True):
        assert (board["game"], api.judge(board)["solutions"]) == (game, 1)
        assert write_line(written_board(board), "tatham") == game_id


def test_tathams_programs_take_our_ids():
    sparse = "\n".join(["M" + "." * 7, *["." * 8] * 6, "..S...M."])
    written = {
        "solo": api.Board.from_json(samples("sudoku", "hard")[0]),
        "rect": written_board(read("40" + " ." * 9 + "\n" + (". " * 10 + "\n") * 3, "patches")),
        "unruly": written_board(read(sparse, "streak")),
    }
    for puzzle, board in written.items():
        game_id = write_line(board, "tatham")
        assert read(game_id)["clues"] == board.clues
        assert tatham(puzzle, "--print", "1x1", stdin=game_id).returncode == 0
        assert tatham(puzzle, "--print", "1x1", stdin=game_id + "b").returncode != 0


@pytest.mark.parametrize(
    ("plain", "dressed"),
    [
        (3, "http://pzv.jp/p.html?shikaku_edit/5/5/j34g42i3j22i5h/"),
        (3, "<https://puzz.link/p?shikaku%2F5%2F5%2Fj34g42i3j22i5h=&fbclid=x>"),
        (3, "shikaku/5/5/j34g42i3j22i5h"),
        (3, 'address,\n"puzz.link/p?shikaku/5/5/j34g42i3j22i5h",'),
        (2, "https://puzz.link/p?numlin/6/6/1j23j4563p612i54i"),
        (
            5,
            "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/rect.html#5x5%3Ad3_4a4_2c3d2_2c5b",
        ),
        (6, "Unruly:6x6dn:cbBBhBHBDAba"),
    ],
)
def test_an_address_or_id_is_read_however_it_was_passed_on(plain, dressed):
    assert read(dressed) == read(ONE_LINERS[plain])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("https://puzz.link/p?starbattle/4/4/2/j287o0", "2 stars a line, and Queens has one"),
        ("https://puzz.link/p?tatamibari/2/2/1i", "tatamibari is not Patches: four of"),
        ("https://puzz.link/p?nurikabe/2/2/1i", "no game here has the rules of nurikabe"),
        ("https://puzz.link/p?sudoku/4/4/v", "4x4, and ours is always 9x9"),
        ("https://puzz.link/p?shikaku/v:/2/2/4i", "a variant with rules of its own"),
        ("https://puzz.link/p?shikaku/5/5/j34g42", "cut short or damaged"),
        ("https://puzz.link/p?shikaku/99/99/", "each must be 1 to 30"),
        ("https://puzz.link/p?numlin/2/2/1.h", "a dot marked '?'"),
        (f"{ONE_LINERS[3]} {ONE_LINERS[4]}", "more than one address"),
        ("6x6u:cbBBhBHBDAba", "forbids two rows or columns to be alike"),
        ("3x3x:zzzc", "that is Sudoku X"),
        ("3x3k:zzzc,a_a,1", "that is a Killer Sudoku"),
        ("9j:zzzc,a_a", "that is a jigsaw Sudoku"),
        ("2x2:p", "boxes of 2x2"),
        ("7x7#12345", "a random seed"),
        ("5x5:d3_4a4", "no sound board of any game: add --game"),
        ("loopy:5x5t0:y", "no game here has the rules of loopy"),
    ],
)
def test_other_rules_and_damage_are_refused_with_the_reason(text, message):
    with pytest.raises(api.InputError, match=re.escape(message)):
        read(text)


@pytest.mark.parametrize(
    ("board", "form", "message"),
    [
        (GRIDS["zip"], "puzzlink", "no puzzle with the rules of Zip"),
        (GRIDS["queens"], "tatham", "It has patches, streak, sudoku."),
        (GRIDS["patches"], "puzzlink", "row 1, column 3 gives a shape"),
        ("? .\n2 .", "tatham", "row 1, column 1 has no area"),
        (GRIDS["streak"], "tatham", "at least 6"),
        ("Streak  streak-v1-2x2-0-0\n\n S = .\n\n .   .", "tatham", "has signs"),
        ("ABBA\nCCCC\nDDDD\nDDDD", "puzzlink", "in several pieces"),
    ],
)
def test_what_a_format_cannot_hold_is_not_written(board, form, message):
    with pytest.raises(api.InputError, match=re.escape(message)):
        write_line(written_board(read(board)), form)


def test_another_packages_game_may_declare_notations(monkeypatch):
    def sums(address):
        values = [[int(digit) for digit in row] for row in address.body.split("/")]
        targets = {
            "row_sums": [row[0] for row in values],
            "col_sums": [sum(r[0] for r in values), 0],
        }
        return kit.Sketch(address.grid, {"values": values, **targets})

    tally = game_named("tally")
    writing = kit.Writing(
        tidy=tally.writing.tidy,
        grid=kit.GridForm(read=tally.writing.grid.read),
        puzzlink=kit.Puzzlink(varieties=("adder",), read=sums, write=lambda board: "12/34"),
    )
    monkeypatch.setattr(plugins, "offered", lambda: {"adding": []})
    monkeypatch.setattr(
        plugins, "load", lambda name, **_: replace(tally, name=name, writing=writing)
    )
    address = "https://puzz.link/p?adder/2/2/12/34"
    try:
        board = prove_board(address.encode(), "adding")
        assert (board.game, board.solution) == ("adding", {"keep": [[1, 0], [1, 0]]})
        assert write_line(board, "puzzlink") == address
        assert api.judge(read(GRIDS["tally"], "adding"), explain=True)["steps"]
        assert read(GRIDS["tally"])["game"] == "tally"
    finally:
        game_named.cache_clear()
