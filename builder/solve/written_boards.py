"""Turns a board that someone wrote into a `Board`, to draw it or, once proved, to publish it."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from builder.core.board import WRITTEN, Board, Json, Recipe
from builder.core.errors import InputError, join_with_and
from builder.core.grid import Grid, bits, grid_of
from builder.core.seeds import fnv1a
from builder.games.registry import game_named, make_board
from builder.games.writing import COLOURS, Writing
from builder.notation.sketch import where
from builder.solve.broken_cells import cells_of_facts
from builder.solve.counting import SolutionCounter, WorkLimitError
from builder.solve.judging import judge
from builder.solve.reading import ParsedBoard, parse_boards
from builder.solve.solution_steps import explain_steps
from builder.solve.validation import (
    game_of,
    has_nothing_to_solve,
    normalise_board,
    validate_board,
    version_number,
)

# A phone has to find the solution too, before it can give a hint.
PROOF_WORK_LIMIT = 60_000_000
SMALLEST_SIDE = 2
MOST_NAMED_CELLS = 12
MOST_OBJECTIONS = 3


class Examination(NamedTuple):
    # It has a level and a solution only if its solution is unique.
    board: Board
    # Why it cannot be published, and what else its setter should know. All are sentences.
    faults: list[str]
    notes: list[str]


class _Proof(NamedTuple):
    # Why the board has no one solution, if it has not.
    fault: str | None = None
    level: str | None = None
    # As text, so that no caller can change what the next is given from the cache.
    solution_json: str = ""


def prove_board(data: bytes, game: str, colours: Mapping[str, str] | None = None) -> Board:
    """The one board in a file, fit to publish: with one solution, a level and an id of its own."""
    found = examine_board(data, game, colours, thorough=False)
    if found.faults:
        raise InputError(" ".join([*found.faults, *found.notes]))
    if found.board.version != WRITTEN:
        raise InputError(f"{game_named(game).title} boards cannot be written: pin a seed instead.")
    return found.board


def examine_board(
    data: bytes, game: str | None, colours: Mapping[str, str] | None, *, thorough: bool = True
) -> Examination:
    """Checks the one board in a file. Unless `thorough`, an unplayable board is not solved."""
    entry = _read_single_board(data, game)
    record = game_of(entry.document)
    writing = record.writing
    if colours and not (writing and writing.has_colours):
        raise InputError(f"A {record.title} board has no areas to colour: leave out the colours.")
    if writing is None:
        return Examination(written_board(entry.document), [], [])
    tidy = normalise_board(with_colours(entry.labelled, colours or {}))
    board = _unproved_board(tidy)
    faults = list(islice(_find_objections(board, writing), MOST_OBJECTIONS))
    notes = [entry.caveat[0].upper() + entry.caveat[1:]] if entry.caveat else []
    if faults and not thorough:
        return Examination(board, faults, [])
    proof = _prove_unique(_identity_json(tidy))
    if proof.fault:
        return Examination(board, [proof.fault, *faults], notes)
    proved = replace(board, level=proof.level, solution=json.loads(proof.solution_json))
    return Examination(proved, faults, notes)


def written_board(document: Json, *, solution: bool = False) -> Board:
    """An unproved board for drawing. If `solution` is set, it is solved: none is taken on trust."""
    day = None
    with suppress(ValueError):
        day = date.fromisoformat(str(document.get("date")))
    if has_nothing_to_solve(document):
        return _regenerate_board(document, day)
    tidy = normalise_board(document)
    board = replace(_unproved_board(tidy), version=version_number(game_of(tidy), document), day=day)
    if not solution:
        return board
    verdict = judge(tidy)
    if "solution" not in verdict:
        raise InputError("That board has no one solution that is known: draw it without.")
    return replace(board, solution=verdict["solution"])


def _regenerate_board(document: Json, day: date | None) -> Board:
    """Remakes a board from its seed, for a game whose written clues cannot be validated."""
    game = game_of(document)
    recipe = Recipe(game.name, version_number(game, document), document["seed"], None)
    board = make_board(replace(recipe, level=str(document.get("level"))), day)
    if board.clues != document.get("clues"):
        raise InputError(f"{game.title} boards cannot be written, and that one is not its seed's.")
    return board


def _read_single_board(data: bytes, game: str | None) -> ParsedBoard:
    entry, *others = islice(parse_boards(data, game), 2)
    if others:
        raise InputError("The file holds more than one board: give each a file of its own.")
    if game is not None and (found := game_of(entry.document)) != game_named(game):
        raise InputError(
            f"The file holds a {found.title} board, not {game_named(game).title}: name the game "
            f"{found.name}, or another file."
        )
    return entry


def with_colours(document: Json, colours: Mapping[str, str]) -> Json:
    """Adds these colours to the board's clues, overriding those in its file."""
    if not colours:
        return document
    own = document["clues"].get(COLOURS) or document["clues"].get("colors")
    table = own if isinstance(own, dict) else dict(enumerate(own)) if isinstance(own, list) else {}
    return {**document, "clues": {**document["clues"], COLOURS: {**table, **colours}}}


def _identity_json(tidy: Json) -> str:
    """What a board's id is a hash of. Published ids depend on every character: never change it."""
    clues = {key: value for key, value in tidy["clues"].items() if key != COLOURS}
    return json.dumps({**tidy, "clues": clues}, separators=(",", ":"), sort_keys=True)


def _unproved_board(tidy: Json) -> Board:
    game, rows, cols, clues = (tidy[key] for key in ("game", "rows", "cols", "clues"))
    return Board(
        game, WRITTEN, fnv1a(_identity_json(tidy)), None, None, rows, cols, 0, clues, {}, None
    )


def _find_objections(board: Board, writing: Writing) -> Iterator[str]:
    sides = board.rows, board.cols
    if min(sides) < SMALLEST_SIDE or max(sides) > writing.largest_side:
        yield (
            f"It has {board.rows} rows and {board.cols} columns: to be played on a phone, a "
            f"{game_named(board.game).title} board has {SMALLEST_SIDE} to {writing.largest_side} "
            "of each."
        )
    yield from writing.objections(grid_of(*sides), board.clues)


@lru_cache(maxsize=1024)
def _prove_unique(content: str) -> _Proof:
    document = json.loads(content)
    game, puzzle = game_of(document), validate_board(document)()
    assert game.writing
    if any(game.writing.flaws(puzzle.grid, document["clues"])):
        return _Proof(why_unsolvable(document))
    try:
        found, level, _ = SolutionCounter(puzzle, PROOF_WORK_LIMIT, as_in_play=True).count()
    except WorkLimitError:
        return _Proof(
            "It takes too long a search to prove, or to give hints for: add a clue or two."
        )
    if len(found) == 1:
        return _Proof(level=level or "hard", solution_json=json.dumps(puzzle.solution(found[0])))
    if not found:
        return _Proof(why_unsolvable(document))
    cells = bits(cells_of_facts(puzzle, game.writing.terms, found[0] ^ found[1]))
    return _Proof(
        f"It has several solutions: two of them differ at {_name_cells(puzzle.grid, cells)}. "
        "Change the clues there; `dayboard solve --explain` shows both."
    )


def why_unsolvable(document: Json) -> str:
    """For a board that has no solution, sentences that name the count or the cells at fault."""
    game, puzzle = game_of(document), validate_board(document)()
    clues = normalise_board(document)["clues"]
    if game.writing and (flaw := next(iter(game.writing.flaws(puzzle.grid, clues)), None)):
        return f"It has no solution: {flaw}."
    broken = [puzzle.grid.index(cell) for cell in explain_steps(game, puzzle, None)[-1]["cells"]]
    cells = _name_cells(puzzle.grid, broken)
    reason = f"the rules cannot be kept at {cells}" if broken else "every try breaks a rule"
    return f"It has no solution: {reason}. `dayboard solve --explain` shows the steps."


def _name_cells(grid: Grid, cells: list[int]) -> str:
    names = [f"({where(grid, cell)})" for cell in cells[:MOST_NAMED_CELLS]]
    if unnamed := len(cells) - len(names):
        names.append(f"{unnamed} more")
    return join_with_and(names)
