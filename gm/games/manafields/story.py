"""What the narrator is told."""

import re
from collections.abc import Sequence

from engine.game import Event
from engine.manafields import events as ev
from engine.manafields.grid import TOP
from engine.manafields.rules import KINDS, RACES
from engine.manafields.view import View
from gm.games import telling
from gm.games.kit import BIG, Fact, Moment, Scene
from gm.games.manafields.card_text import effects, passives
from gm.games.manafields.words import called, whose
from gm.games.telling import sentence
from gm.games.typed import mentions

_BREACH_SHARE = 12
"""A hit is worth a line of story if it takes a twelfth of a whole keep."""
TAUNTS = (
    "Keep talking. Your wires are filling.",
    "That ground will be mine in three turns, and the words with it.",
    "You saw that four, I hope? No? Good.",
    "Every gem you move falls one step closer to my plan.",
)


def account(events: Sequence[Event], view: View) -> list[Fact]:
    """Who did what to whom, without the gems."""
    facts, caster = [], None
    for event in events:
        if isinstance(event, ev.Cast):
            caster = event.seat
        facts.append(_own_goal(event, view, caster) or _fact(event, view))
    return list(filter(None, facts))


def _own_goal(event: Event, view: View, caster: int | None) -> Fact | None:
    """A Strike on the caster's own keep or piece, for which nobody else is to blame (MF-60)."""
    if caster is None:
        return None
    strike = f"{whose(view, caster)} own {called(view, 'strike')}"
    hero = telling.called(view.sides[caster].hero.name)
    match event:
        case ev.KeepHit(cause="spell", seat=seat, damage=damage, hp_left=left) if seat == caster:
            text = sentence(f"{hero} {'strikes' if left else 'brings down'} their own keep")
            moment = Moment("breach", strike, f"{whose(view, seat)} keep")
            return Fact(text, 100 * damage / view.rules.keep.hp, moment)
        case ev.PieceHit(cause="spell", piece=piece, hp_left=left) if piece.owner == caster:
            name = called(view, piece.kind)
            if left:
                return Fact(sentence(f"{hero} strikes their own {name}"), 4)
            return Fact(sentence(f"{hero} destroys their own {name}"), 5, Moment("kill", strike, name), 1)
    return None


def _fact(event: Event, view: View) -> Fact | None:
    def of(seat: int, thing: str) -> str:
        return telling.owned(view.sides[seat].hero.name, thing)

    def hero(seat: int) -> str:
        return telling.called(view.sides[seat].hero.name)

    match event:
        case ev.Cast(seat=seat, spell=spell):
            title, is_piece = view.setting.title(spell), spell in KINDS
            text = sentence(f"{hero(seat)} {'deploys' if is_piece else 'casts'} {title.name}")
            moment = Moment("arrival", title.name) if is_piece else None
            return Fact(text, 4, moment, flavor=telling.flavor_of(title.name, title.flavor))
        case ev.BlowSent(seat=seat):
            return Fact(sentence(f"{hero(seat)} sends a blow across the field"), 1)
        case ev.Overloaded():
            return Fact("A wire overloads.", 3)
        case ev.PieceHit(piece=piece, hp_left=0, cause=cause):
            name, by_wire = called(view, piece.kind), cause == "overload"
            killer = "an overloaded wire" if by_wire else _force(view, 1 - piece.owner)
            text = sentence(f"{of(piece.owner, name)} is destroyed{f' by {killer}' * by_wire}")
            return Fact(text, 5, Moment("kill", killer, name), 1)
        case ev.KeepHit(seat=seat, damage=0, cause="blow"):
            return Fact(sentence(f"{of(seat, 'keep')} shrugs off a blow"), 1)
        case ev.KeepHit(seat=seat, damage=damage, hp_left=left) if damage:
            is_heavy = damage * _BREACH_SHARE >= view.rules.keep.hp
            fate = "falls" if not left else "is battered" if is_heavy else "is grazed"
            text = sentence(f"{of(seat, 'keep')} {fate}")
            moment = Moment("breach", _force(view, 1 - seat), f"{whose(view, seat)} keep")
            return Fact(text, 100 * damage / view.rules.keep.hp, moment if is_heavy else None)
        case ev.BlackoutStruck():
            return Fact("The blackout drains both keeps.", 4)
        case ev.Edited():
            return Fact("A designer rearranges the field.", 1)
        case ev.DuelEnded(winners=()):
            return Fact("Both keeps fall together, and the duel is drawn.", 10 * BIG)
        case ev.DuelEnded(winners=(winner,), how=how):
            victory = Moment("victory", _force(view, winner), _force(view, 1 - winner))
            why = {
                "conceded": f"{hero(1 - winner)} concedes, so ",
                "blackout": f"{of(1 - winner, 'keep')} falls to the blackout, so ",
            }.get(how, "")
            return Fact(sentence(f"{why}{hero(winner)} wins the duel"), 10 * BIG, victory)
    return None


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
    standing = (
        sentence(
            f"{telling.called(side.hero.name)} has a keep of {side.hp} HP, and fields "
            + telling.roll_call(called(view, piece.kind) for piece in view.pieces if piece.owner == seat)
        )
        for seat, side in enumerate(view.sides)
    )
    return Scene(
        view.setting.theme, rival.name, rival_lines=lines, setting=" ".join(forces), standing=tuple(standing)
    )


def notes(view: View, question: str) -> list[str]:
    """What each race or spell that a question names does, by this game's numbers."""
    texts, asked = passives(view.rules) | effects(view.rules), question.casefold()
    verbs = {word.removesuffix("s") for word in re.findall(r"\w+", asked)} - set(RACES)  # "red" is also a gem
    return [
        f"{title.name} (`{title.key}`): {texts[title.key]}"
        for title in view.setting.titles
        if mentions(question, title.name) or title.key in verbs
    ]
