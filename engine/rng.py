"""Seeded randomness that is part of a game's state."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1
_MULTIPLIER = 6364136223846793005
_INCREMENT = 1442695040888963407


@dataclass(slots=True)
class Rng:
    """A 64-bit linear congruential generator, read from its high bits.

    `random.Random` would cost 2.5 KB for each copy of a state, and does not promise
    the same shuffles on every Python.
    """

    state: int

    @classmethod
    def seeded(cls, *parts: int | str) -> "Rng":
        """A generator that depends on all of `parts`: `Rng.seeded(seed, "terrain", 3)`."""
        text = "\x1f".join(map(str, parts)).encode(errors="replace")
        return cls(int.from_bytes(blake2b(text, digest_size=8).digest()))

    def copy(self) -> "Rng":
        return Rng(self.state)

    def fork(self) -> "Rng":
        """An unrelated generator. This one advances."""
        self.below(1)
        return Rng.seeded(self.state)

    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound` − 1."""
        self.state = state = (self.state * _MULTIPLIER + _INCREMENT) & _MASK
        return state * bound >> 64

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return self.below(1 << 53) / (1 << 53)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        state = self.state
        for last in range(len(items) - 1, 0, -1):
            state = (state * _MULTIPLIER + _INCREMENT) & _MASK  # `below`, without the call
            other = state * (last + 1) >> 64
            items[last], items[other] = items[other], items[last]
        self.state = state

    def shuffled(self, items: Sequence[T]) -> list[T]:
        result = list(items)
        self.shuffle(result)
        return result

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        """Up to `count` different items, in random order."""
        return self.shuffled(items)[:count]
