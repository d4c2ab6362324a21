"""How likely a seat is to win, by playing a match out many times."""

from typing import Final

from engine.arena.bots.greedy import play_phase
from engine.arena.bots.worlds import imagine
from engine.arena.match import commitment
from engine.arena.match.state import Match, Side
from engine.arena.match.turns import end_phase
from engine.rng import Rng

DECIDED: Final = 0.9
_PLAYOUTS: Final = 40
_OVERSIGHT: Final = 0.2
"""The chance that a card is overlooked. Flawless greedy play repeats itself, and so is too sure."""


def _wins(world: Match, seat: int) -> bool:
    world.sight = True
    if world.readying:
        commitment.seal(world, None)
    while not world.over:
        side = world.sides[world.actor]
        if side.readied is None:
            side.readied = tuple([place for place in side.hand if world.rng.fraction() >= _OVERSIGHT])
        play_phase(world)
    return world.winner == seat


def _redeal(side: Side, rng: Rng) -> None:
    """With every hand known, playouts would follow one path for turns, and claim too much."""
    chosen = [place for place in side.hand if place in (side.readied or ())]
    rest = rng.shuffled([place for place in side.hand if place not in chosen] + side.draw_pile)
    size = len(side.hand) - len(chosen)
    side.hand, side.draw_pile = chosen + rest[:size], rest[size:]


def as_seen(match: Match, seat: int, rng: Rng, playouts: int = _PLAYOUTS) -> float:
    """From what the seat may know."""
    return sum([_wins(imagine(match, seat, rng), seat) for _ in range(playouts)]) / playouts


def in_hindsight(match: Match, seat: int, rng: Rng, playouts: int = _PLAYOUTS, passes: bool = False) -> float:
    """With the rival's real deck and chosen cards. With `passes`, the acting seat ends its phase here."""
    wins = 0
    for _ in range(playouts):
        world = match.copy()
        world.rng = rng.fork()
        world.rng.shuffle(world.sides[seat].draw_pile)
        _redeal(world.sides[1 - seat], world.rng)
        if passes:
            world.sight = True
            end_phase(world, None)
        wins += _wins(world, seat)
    return wins / playouts


def is_decided(chance: float) -> bool:
    return max(chance, 1 - chance) >= DECIDED
