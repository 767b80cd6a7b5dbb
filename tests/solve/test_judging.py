"""Verdicts agree with a SAT solver's, and with those of published puzzles."""

import json
from itertools import islice

import pytest

from builder.games.deduction.solver import follow
from builder.solve import counting, judge, read_boards
from builder.solve.path_sat import link_solutions
from builder.solve.path_sweep import sweep_solutions
from builder.solve.validation import validate_board
from tests.support.folders import SHARED
from tests.support.games.grid.facts import facts_of
from tests.support.games.grid.loose import loose_board
from tests.support.games.grid.oracle import sat_solutions
from tests.support.games.grid.samples import samples
from tests.support.games.registered import SOLVABLE

PATH_GAMES = ["trace", "zip"]


def expected(board):
    found = sat_solutions(board)
    return {"solutions": len(found)} | ({"solution": found[0]} if len(found) == 1 else {})


def without_level(verdict):
    assert verdict["solutions"] == 1 or verdict["level"] is None
    return {key: value for key, value in verdict.items() if key not in ("id", "level", "fair")}


@pytest.mark.parametrize("game", SOLVABLE)
def test_loose_boards_get_the_count_that_sat_gives(game, monkeypatch):
    boards = [loose_board(game, seed) for seed in range(120)] + samples(game, "hard")[:2]
    answers = [expected(board) for board in boards]
    assert {answer["solutions"] for answer in answers} == {0, 1, 2}
    # Each search in turn is left no work to do, so that the next has to answer.
    of_paths = ("FINDING_SHARE", "LEARNING_SHARE") if game in PATH_GAMES else ()
    for share in ("", "QUICK_SHARE", *of_paths, "THOROUGH_SHARE"):
        if share:
            monkeypatch.setattr(counting, share, -1)
        assert [without_level(judge(board)) for board in boards] == answers


@pytest.mark.parametrize("game", PATH_GAMES)
@pytest.mark.parametrize("search", [sweep_solutions, link_solutions])
def test_each_search_of_paths_alone_counts_as_the_oracle_does(game, search):
    for board in [*(loose_board(game, seed) for seed in range(150)), *samples(game, "easy")[:5]]:
        puzzle, found = validate_board(board)(), sat_solutions(board)
        for state in filter(None, (puzzle.start, follow(puzzle, puzzle.start))):
            links = set(islice(search(puzzle, state, lambda work: None), 2))
            assert len(links) == len(found), board
            assert found[1:] or links == {facts_of(board, puzzle, each) for each in found}
            assert all(follow(puzzle, (each, puzzle.facts ^ each)) for each in links)


@pytest.mark.skipif(not SHARED.is_dir(), reason="the published puzzles are not beside the checkout")
@pytest.mark.parametrize("game", SOLVABLE)
def test_published_puzzles_get_their_published_answers(game):
    boards = list(read_boards(next(SHARED.glob(f"*/{game}.jsonl")).read_bytes()))
    assert len(boards) >= 14
    for board in boards:
        assert without_level(judge(board)) == board["expect"], board["source"]


def test_a_verdict_carries_the_id_the_solution_and_the_level():
    board = samples("queens", "hard")[0]
    verdict = {"id": board["id"], "solutions": 1, "solution": board["solution"], "level": "hard"}
    assert json.dumps(judge(board)) == json.dumps(verdict | {"fair": True})


def test_a_search_past_its_work_limit_gives_up():
    pairs = [[[3, 3], [15, 14]], [[2, 11], [11, 1]]]
    board = {"game": "trace", "rows": 20, "cols": 20, "clues": {"pairs": pairs}}
    assert judge(board, work_limit=100_000) == {"solutions": None, "level": None}


@pytest.mark.parametrize(
    ("game", "rows", "cols", "clues", "solutions"),
    [
        ("queens", 1, 1, {"regions": [[7]]}, 1),
        ("patches", 30, 30, {"patches": [{"cell": [15, 15]}]}, 1),
        ("queens", 30, 30, {"regions": [[row] * 30 for row in range(30)]}, 2),
        ("zip", 8, 8, {"numbers": [[0, 0], [7, 7]]}, 0),
        ("ripple", 1, 2, {"rooms": [[0, 0]], "givens": [[3, None]]}, 0),
        ("streak", 1, 1, {"givens": [[None]]}, 0),
        ("tally", 1, 1, {"values": [[5]], "row_sums": [9], "col_sums": [9]}, 0),
    ],
)
def test_boards_at_the_edges(game, rows, cols, clues, solutions):
    board = {"game": game, "rows": rows, "cols": cols, "clues": clues}
    assert judge(board)["solutions"] == solutions
