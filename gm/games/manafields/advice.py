"""What the game says beyond the log: reasons for hints, first-time lessons, and cues for the narrator."""

from collections.abc import Iterator, Sequence

from engine.game import Event, Move
from engine.manafields import events as ev
from engine.manafields.actions import perform
from engine.manafields.moves import END
from engine.manafields.rules import KINDS
from engine.manafields.state import State
from engine.manafields.view import View, view_of
from gm.games.kit import Moment
from gm.games.manafields import log, offers, reference
from gm.games.manafields.marks import called, in_danger, whose
from gm.text import clean, listing, plain, plural

_BREACH_SHARE = 12
"""A hit is worth a line of story if it takes a twelfth of a whole keep."""


def explain(state: State, seat: int, move: Move) -> str:
    view, verb = view_of(state, seat), str(move[0])
    if verb == "pick":
        return f"Any race will do. {reference.passive(view, str(move[1]))}"
    if move == END:
        return "Nothing that you can do now would improve your position."
    after = state.copy()
    events: list[Event] = []
    perform(after, move, events)
    if verb in ("strike", "heal", "load"):  # no gem falls, so all that follows the cast is certain
        return clean(plain(log.tell(events[1:], view)))
    reasons = [offers.detail(view, move)]
    if verb in ("hammer", "killer", "storm", "armor", "swap"):
        # Later falls, and shapes at the far edge, rest on gems that the hint has only imagined.
        falls = [s for s in events if isinstance(s, ev.Matched) and s.falls == 1 and s.owned]
        if falls:
            reasons.append(f"the fall should make {listing(f'a {s.colour} {s.form}' for s in falls)}")
    elif (ground := after.ground[seat].bit_count() - state.ground[seat].bit_count()) > 0:
        reasons.append(f"it takes {plural(ground, 'cell')} of ground")
    reason = "; ".join(reasons)
    return f"{reason[0].upper()}{reason[1:]}."


def lessons(events: Sequence[Event], view: View) -> Iterator[tuple[str, str]]:
    for event in events:
        match event:
            case ev.Matched(owned=False):
                yield "away", "(away) marks a shape mostly off the mover's ground: less mana, and no blow."
            case ev.Matched() if event.gained < event.pay:
                yield (
                    "full",
                    f"(full): each colour holds {view.rules.mana.cap} mana. `book` shows what it buys.",
                )
            case ev.BlowSent():
                yield "blow", "A blow flies along its column. Enemy units in that column soak it up first."
            case ev.Placed(piece=piece) if piece.kind != "shield":
                yield "unit", "Units take the ground around and behind them, and attack when fully charged."
            case ev.Overloaded(torn=True):
                yield "torn", "A torn wire stores nothing. `rewire ROW` mends it for an action."
    if view.phase != "play" or view.seat != view.mover:
        return
    if any(in_danger(view, row) and view.seat in row.owners for row in view.rows):
        yield (
            "danger",
            "A wire marked ! is about to overload. A four in its row fires it at the enemy instead.",
        )
    if any(move[0] in ("ranger", "tower", "bombarder") for move in view.moves):
        yield "node", "You can summon a unit. It stands on a corner: bc4 is where b4, c4, b5 and c5 meet."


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
