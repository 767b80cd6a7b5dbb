"""Deduction: direct rules, then patterns, then short what-ifs. The rung reached is the level."""

from typing import NamedTuple

from builder.core.grid import bits
from builder.games.deduction.puzzle import EVERYTHING, Puzzle, State

MOST_WHAT_IFS = 3
MOST_FORCED_MOVES = 5


class Grade(NamedTuple):
    """The level at which deduction finished, or None, and how far it got."""

    level: str | None
    state: State


def follow(
    puzzle: Puzzle, state: State, changed: int, most_moves: int = 0, allowed: int = EVERYTHING
) -> State | None:
    """Apply the direct rules until they stall or pass `most_moves`; None if they break.

    Only `allowed` moves are made. All rules in a wave read the same state, so neither the result
    nor the count of moves depends on the order of the rules.
    """
    yes, no = state
    rules = puzzle.direct
    while changed:
        puzzle.passes += 1
        next_yes, next_no = yes, no
        for rule in rules:
            more_yes, more_no = rule(puzzle, yes, no, changed)
            next_yes |= more_yes
            next_no |= more_no
        if next_yes & next_no:
            return None
        if allowed != EVERYTHING:
            next_yes &= allowed
            next_no &= allowed | ~puzzle.marked_when_false
        changed = next_yes ^ yes | next_no ^ no
        yes, no = next_yes, next_no
        if most_moves and puzzle.moves(yes, no).bit_count() > most_moves:
            break
    return yes, no


def suppose(puzzle: Puzzle, state: State, guess: State) -> State | None:
    """Add facts to a state in which the direct rules have stalled, and follow them."""
    return follow(puzzle, (state[0] | guess[0], state[1] | guess[1]), guess[0] | guess[1])


def settle(puzzle: Puzzle, state: State | None, changed: int = EVERYTHING) -> State | None:
    """Carry on with the patterns from where the direct rules stalled, until both stall."""
    patterns = puzzle.patterns
    unseen = [changed] * len(patterns)
    turn = 0
    while state and turn < len(patterns) and puzzle.undecided(state):
        yes, no = state
        puzzle.passes += 1
        more_yes, more_no = patterns[turn](puzzle, yes, no, unseen[turn])
        unseen[turn] = 0
        turn += 1
        if more_yes & ~yes or more_no & ~no:
            state = suppose(puzzle, state, (more_yes & ~yes, more_no & ~no))
            if state:
                fresh = state[0] ^ yes | state[1] ^ no
                unseen = [facts | fresh for facts in unseen]
            turn = 0
    return state


def advance(puzzle: Puzzle, state: State, facts: State) -> State | None:
    """Add facts to a settled state and settle it again."""
    after = suppose(puzzle, state, facts)
    return after and settle(puzzle, after, after[0] ^ state[0] | after[1] ^ state[1])


def needed_moves(puzzle: Puzzle, supposed: State, changed: int) -> int:
    """How many forced moves a broken supposition needs, once each that it can spare is left out."""
    allowed = puzzle.facts
    for fact in bits(puzzle.undecided(supposed)):
        if not follow(puzzle, supposed, changed, allowed=allowed ^ 1 << fact):
            allowed ^= 1 << fact
    return (allowed & puzzle.undecided(supposed)).bit_count()


def short_what_if(puzzle: Puzzle, state: State, answer: int) -> State | None:
    """The opposite of the first supposition that breaks within a few forced moves."""
    for yes, no in puzzle.suppositions(state):
        # What agrees with a solution cannot break, so it is not worth following.
        if yes & answer or no & ~answer:
            continue
        supposed = state[0] | yes, state[1] | no
        limit = puzzle.moves(*supposed).bit_count() + puzzle.foresight
        if not follow(puzzle, supposed, yes | no, limit) and (
            puzzle.foresight <= MOST_FORCED_MOVES
            or needed_moves(puzzle, supposed, yes | no) <= MOST_FORCED_MOVES
        ):
            return no, yes
    return None


def without_what_ifs(puzzle: Puzzle, ceiling: str) -> Grade:
    """Climb the first two rungs, or only the first, on a board known to have a solution."""
    state = _sound(follow(puzzle, puzzle.start, EVERYTHING))
    if not puzzle.undecided(state):
        return Grade("easy", state)
    if ceiling != "easy":
        state = _sound(settle(puzzle, state))
    return Grade(None if puzzle.undecided(state) else "medium", state)


def with_what_ifs(puzzle: Puzzle, state: State, answer: int) -> Grade:
    """Climb the third rung, from the state in which the second stalled."""
    for _ in range(MOST_WHAT_IFS):
        conclusion = short_what_if(puzzle, state, answer)
        if conclusion is None:
            break
        state = _sound(advance(puzzle, state, conclusion))
        if not puzzle.undecided(state):
            return Grade("hard", state)
    return Grade(None, state)


def _sound(state: State | None) -> State:
    assert state, "a rule ruled out the solution that the board was built from"
    return state
