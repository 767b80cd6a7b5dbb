"""The random stream. Released boards depend on every draw here, so none may change."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_MASK = 0xFFFFFFFF


class Rng:
    """Mulberry32. Each draw is integer arithmetic on its outputs, so JavaScript matches it."""

    __slots__ = ("_state",)

    def __init__(self, seed: int) -> None:
        self._state = seed & _MASK

    def next32(self) -> int:
        """The next raw output, 0 to 2**32 - 1."""
        self._state = state = self._state + 0x6D2B79F5 & _MASK
        mixed = (state ^ state >> 15) * (state | 1) & _MASK
        mixed ^= mixed + (mixed ^ mixed >> 7) * (mixed | 61) & _MASK
        return mixed ^ mixed >> 14

    def below(self, bound: int) -> int:
        """0 to `bound` - 1. The modulo bias is under one in a million for bounds below 4,000."""
        return self.next32() % bound

    def between(self, low: int, high: int) -> int:
        """`low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, weights: Sequence[int]) -> int:
        """An index into `weights`, each as likely as its weight."""
        ticket = self.below(sum(weights))
        index = 0
        while ticket >= weights[index]:
            ticket -= weights[index]
            index += 1
        return index

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """A new list in Fisher-Yates order, drawn from the last place down."""
        result = list(items)
        for place in range(len(result) - 1, 0, -1):
            other = self.below(place + 1)
            result[place], result[other] = result[other], result[place]
        return result
