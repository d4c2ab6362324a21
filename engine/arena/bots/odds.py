"""How likely a seat is to win, by playing a match out many times."""

from typing import Final

from engine.arena.bots.greedy import play_phase
from engine.arena.bots.worlds import imagine
from engine.arena.match import commitment
from engine.arena.match.state import Match
from engine.arena.match.turns import end_phase
from engine.rng import Rng

DECIDED: Final = 0.95
_PLAYOUTS: Final = 40


def _wins(world: Match, seat: int) -> bool:
    world.sight = True
    if world.readying:
        commitment.seal(world, None)
    while not world.over:
        play_phase(world)
    return world.winner == seat


def as_seen(match: Match, seat: int, rng: Rng, playouts: int = _PLAYOUTS) -> float:
    """From what the seat may know."""
    return sum([_wins(imagine(match, seat, rng), seat) for _ in range(playouts)]) / playouts


def in_hindsight(match: Match, seat: int, rng: Rng, playouts: int = _PLAYOUTS, passes: bool = False) -> float:
    """With both sides' real hands and choices. With `passes`, the acting seat plays no more this turn."""
    wins = 0
    for _ in range(playouts):
        world = match.copy()
        world.rng = rng.fork()
        for side in world.sides:
            world.rng.shuffle(side.draw_pile)
        if passes:
            world.sight = True
            end_phase(world, None)
        wins += _wins(world, seat)
    return wins / playouts


def is_decided(chance: float) -> bool:
    return max(chance, 1 - chance) >= DECIDED
