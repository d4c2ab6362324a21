"""A boss's announced changes (AR-8)."""

from engine.arena.events import Expired, PhaseBegan
from engine.arena.match.plays import take_effect
from engine.arena.match.state import MAX_BUILDINGS, Match
from engine.game import Log


def change_if_due(match: Match, log: Log) -> None:
    """Also between two attacks, so that one great battle cannot skip them all."""
    boss = match.sides[1]
    while match.phases and boss.lowest <= match.phases[0].hp:
        phase = match.phases[0]
        match.phases, match.sight = match.phases[1:], match.sight or phase.sight
        if log is not None:
            log.append(PhaseBegan(phase))
        if phase.card.structure and len(boss.buildings) >= MAX_BUILDINGS:  # it was promised, so room is made
            if log is not None:
                log.append(Expired(boss.buildings[0].who))
            match.remove(boss.buildings[0])
        take_effect(match, 1, phase.card, None, None, log)
