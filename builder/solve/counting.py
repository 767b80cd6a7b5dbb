"""Counts a board's solutions as far as two: deduction first, then complete searches."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import NamedTuple

from builder.core.grid import bits
from builder.games.deduction.links import LinkPuzzle
from builder.games.deduction.puzzle import NOTHING, Puzzle, State
from builder.games.deduction.search import Split, solutions
from builder.games.deduction.solver import advance, follow, settle, suppose
from builder.solve.path_sat import link_solutions
from builder.solve.path_sweep import sweep_solutions

# Work is counted, so that no verdict depends on the speed of the machine. A pass over the board
# costs one for each cell, and more if the board has thousands of facts.
WORK_LIMIT = 200_000_000
FRONT_COST = 12
# A search with a share of N may do 1/N of the work limit. The last search gets all that is left.
QUICK_SHARE = 500
LEARNING_SHARE = THOROUGH_SHARE = 2
# A hint needs only to find a solution, not to prove it the only one.
FINDING_SHARE = 10
# Up to this width a sweep is sure and quick, where a SAT solver can be lost in counting parity.
NARROW = 8


class WorkLimitError(Exception):
    pass


class Count(NamedTuple):
    # Up to two solutions, each as the mask of its true facts.
    solutions: list[int]
    # The level, if the rules and patterns finish the board; or else where they stall.
    level: str | None = None
    stalled: State = NOTHING


class SolutionCounter:
    def __init__(self, puzzle: Puzzle, work_limit: int, *, as_in_play: bool = False) -> None:
        """`as_in_play` allows only the searches that hints have, so that it bounds their work."""
        self._puzzle, self._as_in_play = puzzle, as_in_play
        self._pass_cost = puzzle.grid.size * (1 + puzzle.facts.bit_length() // 2048)
        self._work_limit = self._allowance = work_limit
        self._other_work = 0

    def count(self) -> Count:
        puzzle = self._puzzle
        state = follow(puzzle, puzzle.start)
        for level in ("easy", "medium", "hard"):
            if level == "medium" or (level == "hard" and puzzle.advanced):
                state = settle(puzzle, state, hard=level == "hard")
            if state is None:
                return Count([])
            if not puzzle.undecided(state):
                return Count([state[0]], level)
        assert state
        return Count(self._search(state), None, state)

    def probe(self, start: State, answer: int | None = None) -> tuple[State | None, int]:
        """Supposes each undecided fact, and concludes the opposite if a rule then breaks.

        Guesses that agree with a known `answer` cannot break a rule, so they are skipped.
        Returns the state once nothing more follows (None if the board has no solution), and the
        bit of the fact that decides most either way, which is the best one to branch on.
        """
        puzzle, state = self._puzzle, start
        while True:
            before, best, most = state, 0, 0
            for fact in bits(puzzle.undecided(state)):
                self.spend()
                undecided = puzzle.undecided(state)
                if not undecided >> fact & 1:
                    continue
                score, guesses = 1, [(1 << fact, 0), (0, 1 << fact)]
                for guess in guesses if answer is None else [guesses[answer >> fact & 1]]:
                    if outcome := suppose(puzzle, state, guess):
                        score *= (undecided ^ puzzle.undecided(outcome)).bit_count()
                    elif concluded := advance(puzzle, state, (guess[1], guess[0])):
                        state = concluded
                        break
                    else:
                        return None, 0
                if score > most:
                    best, most = 1 << fact, score
            if state == before:
                return state, best

    def spend(self, work: int = 0) -> None:
        self._other_work += work
        if self._work() > self._allowance:
            raise WorkLimitError

    def _work(self) -> int:
        return self._puzzle.passes * self._pass_cost + self._other_work

    def _search(self, state: State) -> list[int]:
        puzzle = self._puzzle
        # A loose board shows two solutions long before every what-if has been tried on it.
        found = self._run_with_share(
            QUICK_SHARE, partial(self._backtrack, state, self._split_plainly)
        )
        if found is None and isinstance(puzzle, LinkPuzzle):
            found = self._count_paths(puzzle, state)
        if found is not None:
            return found
        probed, _ = self.probe(state)
        if probed is None or not puzzle.undecided(probed):
            return [probed[0]] if probed else []
        if self._as_in_play:
            return self._backtrack(probed, self._split_plainly)
        found = self._run_with_share(THOROUGH_SHARE, partial(self._count_thoroughly, probed))
        return self._backtrack(probed, self._split_carefully) if found is None else found

    def _count_paths(self, puzzle: LinkPuzzle, state: State) -> list[int] | None:
        if min(puzzle.grid.rows, puzzle.grid.cols) <= NARROW:
            found = self._run_with_share(FINDING_SHARE, partial(self._count_thoroughly, state))
            if found is not None:
                return found
        learning = link_solutions(puzzle, state, self.spend)
        if not self._as_in_play:
            return self._run_with_share(LEARNING_SHARE, lambda: list(islice(learning, 2)))
        first = self._run_with_share(FINDING_SHARE, lambda: list(islice(learning, 1)))
        if first is None:
            raise WorkLimitError
        # Hints never look for a second solution, so this search may take as long as any other.
        self._allowance = WORK_LIMIT
        return [*first, *islice(learning, 1)]

    def _run_with_share(self, share: int, search: Callable[[], list[int]]) -> list[int] | None:
        """Runs a search, and returns None if it uses more than its share of the work."""
        found = None
        self._allowance = min(self._work() + self._work_limit // share, self._work_limit)
        with suppress(WorkLimitError):
            found = search()
        self._allowance = self._work_limit
        return found

    def _backtrack(self, state: State, split: Split) -> list[int]:
        return list(islice(solutions(self._puzzle, state, split), 2))

    def _count_thoroughly(self, state: State) -> list[int]:
        if not isinstance(self._puzzle, LinkPuzzle):
            return self._backtrack(state, self._split_plainly)
        return list(
            sweep_solutions(self._puzzle, state, lambda fronts: self.spend(fronts * FRONT_COST))
        )

    def _split_plainly(self, state: State) -> Iterator[State | None]:
        return self._split_on(state, self._puzzle.branch(state))

    def _split_carefully(self, state: State) -> Iterator[State | None]:
        probed, fact = self.probe(state)
        return self._split_on(probed, fact) if probed and fact else iter([probed])

    def _split_on(self, state: State, fact: int) -> Iterator[State | None]:
        for guess in ((fact, 0), (0, fact)):
            self.spend()
            yield advance(self._puzzle, state, guess)
