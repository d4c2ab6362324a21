"""A duel fought again for a reader, with how everybody stood after each round."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from engine.animagica.cards.vocabulary import Trait
from engine.animagica.duel.battle import Battle
from engine.animagica.duel.beats import Beat, Who
from engine.animagica.duel.field import lane_of
from engine.animagica.duel.fighters import Fighter
from engine.animagica.rules import Rules
from engine.animagica.state import Duel, Piece

B = TypeVar("B", bound=Beat)


class Status(NamedTuple):
    who: Who
    attack: int
    health: int
    max_health: int
    defense: int
    shielded: bool
    poisoned: bool


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    """0 for the start of combat."""
    beats: tuple[Beat, ...]
    after: tuple[Status, ...]
    """Of the fallen too."""


@dataclass(frozen=True, slots=True)
class Replay:
    duel: Duel
    opening: tuple[Status, ...]
    rounds: tuple[Round, ...]
    """Those in which something happened."""

    @classmethod
    def of(cls, duel: Duel, rules: Rules) -> "Replay":
        beats, rounds = list[Beat](), list[Round]()
        battle = Battle(*duel.armies, rules, beats)
        fighters = battle.sides[0].roster + battle.sides[1].roster
        opening = tuple(map(_status, fighters))
        for number in battle.rounds():
            if beats:
                rounds.append(Round(number, tuple(beats), tuple(map(_status, fighters))))
                beats.clear()
        return cls(duel, opening, tuple(rounds))

    @property
    def closing(self) -> tuple[Status, ...]:
        return self.rounds[-1].after if self.rounds else self.opening

    def beats(self, kind: type[B]) -> Iterator[B]:
        return (beat for each in self.rounds for beat in each.beats if isinstance(beat, kind))

    def unit(self, who: Who) -> Piece:
        unit = self.duel.armies[who.side].units[who.origin]
        assert unit is not None
        return unit


def squad(statuses: tuple[Status, ...], side: int, lane: int) -> list[Status]:
    return [each for each in statuses if each.who.side == side and lane_of(each.who.origin) == lane]


def _status(fighter: Fighter) -> Status:
    shielded = Trait.SHIELDED in fighter.traits and not fighter.shield_spent
    figures = fighter.attack, fighter.health, fighter.max_health, fighter.defense
    return Status(fighter.who, *figures, shielded, Trait.POISONED in fighter.traits)
