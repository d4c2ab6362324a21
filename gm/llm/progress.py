"""What a waiting player is told of the model's work."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Progress:
    """How far a list has come, for a player who waits for it."""

    title: str
    done: int
    count: int
    names: tuple[str, ...]
    thinking: bool

    def __str__(self) -> str:
        return f"{self.title}: {'the model is thinking' if self.thinking else f'{self.done} of {self.count}'}"


Watcher = Callable[[Progress | None], None]
"""Told of each step, and then None once the list is finished."""
