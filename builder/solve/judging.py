"""The verdict on a board: how many solutions it has, and what it takes to find the one."""

from builder.core.board import Json
from builder.games.deduction.puzzle import Puzzle, State
from builder.games.deduction.solver import advance, short_what_if
from builder.solve.counting import WORK_LIMIT, Count, SolutionCounter, WorkLimitError
from builder.solve.solution_steps import explain_steps
from builder.solve.validation import game_of, has_nothing_to_solve, validate_board


def judge(board: Json, work_limit: int = WORK_LIMIT, *, explain: bool = False) -> Json:
    """`solutions` (0, 1, 2 for several, None if it gave up), the `solution` if one, and `level`.

    A board that is neither easy nor medium also has `fair`. `explain` adds `steps` or `rivals`.
    """
    game = game_of(board)
    verdict: Json = {"id": board["id"]} if type(board.get("id")) in (str, int) else {}
    if has_nothing_to_solve(board):
        reason = f"{game.title} has no clues to deduce from."
        return {**verdict, "solutions": None, "level": None, "skipped": reason}
    puzzle = validate_board(board)()
    counter = SolutionCounter(puzzle, work_limit)
    try:
        count = counter.count()
    except WorkLimitError:
        return {**verdict, "solutions": None, "level": None}
    found = count.solutions
    verdict["solutions"] = len(found)
    if len(found) == 1:
        verdict |= {"solution": puzzle.solution(found[0]), **_grade(puzzle, counter, count)}
    verdict.setdefault("level", None)
    if explain and found[1:]:
        verdict["rivals"] = [puzzle.solution(each) for each in found]
    elif explain:
        verdict["steps"] = explain_steps(game, puzzle, found[0] if found else None)
    return verdict


def _grade(puzzle: Puzzle, counter: SolutionCounter, count: Count) -> Json:
    if count.level:
        return {"level": count.level} | ({"fair": True} if count.level == "hard" else {})
    (answer,) = count.solutions
    state: State | None = count.stalled
    try:
        # Where a game has named techniques for its hard boards, any what-if is unfair.
        while state and not puzzle.advanced and (found := short_what_if(puzzle, state, answer)):
            state = advance(puzzle, state, found)
            counter.spend()
        assert state
        is_fair = not puzzle.undecided(state)
        state, _ = counter.probe(state, answer)
    except WorkLimitError:
        return {"level": None, "fair": False}
    return {"level": "hard" if state and not puzzle.undecided(state) else None, "fair": is_fair}
