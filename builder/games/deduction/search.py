"""Complete search, for what deduction cannot decide."""

from collections.abc import Callable, Iterator

from builder.games.deduction.puzzle import Puzzle, State
from builder.games.deduction.solver import suppose

# The states into which one state splits. Between them they hold each of its solutions once.
Split = Callable[[State], Iterator[State | None]]


def solutions(puzzle: Puzzle, state: State, split: Split) -> Iterator[int]:
    """The true facts of every solution, depth first. A stack keeps large boards off Python's."""
    pending: list[Iterator[State | None]] = [iter([state])]
    while pending:
        current = next(filter(None, pending[-1]), None)
        if current is None:
            pending.pop()
        elif puzzle.undecided(current):
            pending.append(split(current))
        else:
            yield current[0]


def rival(puzzle: Puzzle, state: State, answer: int, most_splits: int) -> int:
    """Count solutions as far as two: the first that is not `answer`, or 0 if none is found."""
    splits = 0

    def split(current: State) -> Iterator[State | None]:
        nonlocal splits
        splits += 1
        if splits <= most_splits:
            fact = puzzle.branch(current)
            yield suppose(puzzle, current, (fact, 0))
            yield suppose(puzzle, current, (0, fact))

    return next((found for found in solutions(puzzle, state, split) if found != answer), 0)
