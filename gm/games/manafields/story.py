"""What the narrator is told."""

import re
from collections.abc import Sequence

from engine.game import Event
from engine.manafields import events as ev
from engine.manafields.grid import TOP
from engine.manafields.rules import KINDS, RACES
from engine.manafields.view import View
from gm.games.kit import Moment, Scene
from gm.games.manafields.card_text import effects, passives
from gm.games.manafields.words import called, whose
from gm.games.typed import mentions

_BREACH_SHARE = 12
"""A hit is worth a line of story if it takes a twelfth of a whole keep."""
TAUNTS = (
    "Keep talking. Your wires are filling.",
    "That ground will be mine in three turns, and the words with it.",
    "You saw that four, I hope? No? Good.",
    "Every gem you move falls one step closer to my plan.",
)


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


def scene(view: View) -> Scene:
    rival = view.sides[TOP].hero
    forces = (
        f"{side.hero.name}: {called(view, side.race)}. {view.setting.title(side.race).flavor}"
        for side in view.sides
        if side.race
    )
    lines = (rival.greeting, *TAUNTS) if rival.greeting else TAUNTS
    return Scene(view.setting.theme, rival.name, rival_lines=lines, setting=" ".join(forces))


def notes(view: View, question: str) -> list[str]:
    """What each race or spell that a question names does, by this game's numbers."""
    texts, asked = passives(view.rules) | effects(view.rules), question.casefold()
    verbs = {word.removesuffix("s") for word in re.findall(r"\w+", asked)} - set(RACES)  # "red" is also a gem
    return [
        f"{title.name} (`{title.key}`): {texts[title.key]}"
        for title in view.setting.titles
        if mentions(question, title.name) or title.key in verbs
    ]
