"""What the narrator is told."""

from collections.abc import Sequence

from engine.game import Event
from engine.manafields import events as ev
from engine.manafields.rules import KINDS
from engine.manafields.view import View
from gm.games.kit import Moment
from gm.games.manafields.marks import called, whose

_BREACH_SHARE = 12
"""A hit is worth a line of story if it takes a twelfth of a whole keep."""


def facts(events: Sequence[Event], view: View) -> list[str]:
    """For a model to narrate: who did what to whom, without the gems."""
    found = []
    for event in events:
        match event:
            case ev.Cast(seat=seat, spell=spell):
                found.append(
                    f"{_force(view, seat)} {'deploys' if spell in KINDS else 'casts'} {called(view, spell)}."
                )
            case ev.BlowSent(seat=seat, points=points):
                found.append(f"{_force(view, seat)} releases a blow of {sum(points)} from the wires.")
            case ev.Overloaded():
                found.append("A wire overloads.")
            case ev.PieceHit(piece=piece, hp_left=0):
                found.append(f"The {called(view, piece.kind)} of {_force(view, piece.owner)} is destroyed.")
            case ev.KeepHit(seat=seat, damage=damage, hp_left=left) if damage:
                found.append(f"The keep of {_force(view, seat)} loses {damage} HP, and has {left} left.")
            case ev.DuelEnded(winners=(winner,)):
                found.append(f"{_force(view, winner)} wins the duel.")
    return found


def moments(events: Sequence[Event], view: View) -> list[Moment]:
    found = []
    for event in events:
        match event:
            case ev.DuelEnded(winners=(winner,)):
                found.append(Moment("victory", _force(view, winner), _force(view, 1 - winner)))
            case ev.PieceHit(piece=piece, hp_left=0, cause=cause):
                killer = "an overloaded wire" if cause == "overload" else _force(view, 1 - piece.owner)
                found.append(Moment("kill", killer, called(view, piece.kind)))
            case ev.KeepHit(seat=seat, damage=damage) if damage * _BREACH_SHARE >= view.rules.keep.hp:
                found.append(Moment("breach", _force(view, 1 - seat), f"{whose(view, seat)} keep"))
            case ev.Placed(piece=piece):
                found.append(Moment("arrival", called(view, piece.kind)))
    return sorted(found, key=lambda moment: ("victory", "kill", "breach", "arrival").index(moment.kind))


def _force(view: View, seat: int) -> str:
    side = view.sides[seat]
    if side.race is None or side.race == view.sides[1 - seat].race:
        return f"{whose(view, seat)} side"
    return called(view, side.race)
