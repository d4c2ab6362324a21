"""Adding and printing numbers, the same way in every game."""

from collections.abc import Iterable
from functools import reduce
from operator import add


def add_up(points: Iterable[float]) -> float:
    """`sum` rounds differently from Python 3.12 on, and a seed or a log must give one game on all."""
    return reduce(add, points, 0.0)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
