"""What bots share: a random player, search helpers, and a loop that lets bots play."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from engine.game import Bot, Game, Move, S
from engine.rng import Rng

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class RandomBot(Generic[S]):
    game: Game[S, Any]

    def plan(self, state: S, seat: int, rng: Rng) -> list[Move]:
        return [rng.choice(self.game.legal(state, seat))]


def best(options: Iterable[T], score: Callable[[T], float], rng: Rng, error: float = 0) -> T:
    """The option that scores highest, each misjudged by up to ±`error`. A tie goes to the first."""
    if not error:
        return max(options, key=score)
    return max(options, key=lambda option: score(option) + (2 * rng.fraction() - 1) * error)


def play_on(game: Game[S, Any], state: S, bots: Sequence[Bot[S]], rng: Rng) -> int:
    """Let bots play until the game is over or needs content. Returns the number of decisions."""
    decisions = 0
    while actors := game.actors(state):
        seat = actors[0]
        for move in bots[seat].plan(state, seat, rng):
            game.apply(state, seat, move, None)
            decisions += 1
    return decisions
