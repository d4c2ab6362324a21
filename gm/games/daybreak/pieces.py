"""Cards, creatures and Lords as a browser and a picture draw them."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from engine.daybreak.cards import Card, Lord
from engine.daybreak.rules import AGE_WORDS, Rules
from engine.daybreak.view import View
from gm.games.daybreak.card_text import EFFECT_FACES, KEYWORD_FACES, card_face, lord_face, magic_name
from gm.portraits import CardFace, Portrait, portrait

Camp: TypeAlias = Literal["near", "far"]


@dataclass(frozen=True, slots=True, kw_only=True)
class DaybreakCard:
    face: CardFace
    trait: str
    """Its keyword, or what it does as a spell or a power, in a word or two."""
    sign: str
    """The trait as an emoji."""


@dataclass(frozen=True, slots=True, kw_only=True)
class DaybreakPiece:
    spot: str
    card: DaybreakCard
    attack: int
    defense: int
    status: Literal["", "new", "ready", "fatigued", "attacking", "blocking"]
    foe: str = ""
    """The spot of the Lord whom it attacks, or of the attacker that it blocks."""
    doomed: bool = False
    """True if it would die in the fight as it is picked so far."""
    obstacle: str = ""
    """Why its owner can do nothing with it."""


def camp_of(view: View, seat: int) -> Camp:
    """An onlooker stands behind the first seat."""
    return "near" if seat == (view.seat or 0) else "far"


def piece_spot(creature: int) -> str:
    return f"piece:{creature}"


def lord_spot(view: View, seat: int, lane: int) -> str:
    return f"throne:{camp_of(view, seat)}:{AGE_WORDS[lane]}"


def lord_portrait(view: View, seat: int, lane: int) -> Portrait:
    side = view.sides[seat]
    if side.leaders:
        return lord_face(side.leaders[lane], side.theme).portrait
    persona = side.lord_personas[lane]
    return portrait(persona.name, persona.emoji or "👑", "unit", side.theme)


def shown(thing: Card | Lord, rules: Rules, theme: str) -> DaybreakCard:
    if isinstance(thing, Lord):
        face, magic = lord_face(thing, theme), thing.power
    elif thing.spell:
        face, magic = card_face(thing, rules, theme), thing.spell
    else:
        trait, sign = (thing.keyword.title(), KEYWORD_FACES[thing.keyword]) if thing.keyword else ("", "")
        return DaybreakCard(face=card_face(thing, rules, theme), trait=trait, sign=sign)
    return DaybreakCard(face=face, trait=magic_name(magic), sign=EFFECT_FACES[magic.effect])
