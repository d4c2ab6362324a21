"""Cards as the browser's board and a picture draw them."""

from dataclasses import dataclass, replace
from functools import cache

from engine.animagica.cards.vocabulary import Element, Kind, Scope
from engine.animagica.rules import EXHAUSTION, EXPERIENCE_PER_LEVEL
from engine.animagica.state import Piece
from gm.files.finding import slug
from gm.games.animagica import animals, card_text
from gm.games.animagica.portraits import Portraits
from gm.portraits import CardFace

_WAYS_TO_FIGHT = {
    Kind.MELEE: "Melee: It attacks only from Front, and only its own lane.",
    Kind.SHOOTER: "Shooter: Best in Middle, and at half strength up close. It can be aimed.",
    Kind.SPELLCASTER: "Caster: Best at the Back, and at half strength up close. It can be aimed.",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class AnimagicaToken:
    """Enough to draw a card small. It has no portrait, so scouting orders no paintings."""

    name: str
    look: str
    prop: str
    """The emoji that tells it from others of its species. Empty if it has none."""
    kind: Kind
    element: Element
    tier: int
    attack: int
    health: int
    defense: int
    rules: str
    aim: int | None
    condition: str
    """`tired`, `exhausted` or empty."""
    is_merged: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class AnimagicaCry:
    words: str
    language: str
    tag: str
    """The language, for speech."""
    recordings: tuple[str, ...]
    """The names that a writer's sound file may have, the best first."""


@dataclass(frozen=True, slots=True, kw_only=True)
class AnimagicaPiece:
    id: str
    token: AnimagicaToken
    face: CardFace
    cry: AnimagicaCry | None


def token(piece: Piece) -> AnimagicaToken:
    card = piece.card
    look, own = animals.look(card), card_text.face(card)
    return AnimagicaToken(
        name=card.name,
        look=look,
        prop="" if own == look else own,
        kind=card.kind,
        element=card.element,
        tier=card.tier,
        attack=piece.attack,
        health=piece.health,
        defense=piece.defense,
        rules=card_text.rules_text(piece),
        aim=piece.aim,
        condition=card_text.condition(piece),
        is_merged="merged" in piece.traits,
    )


def face_of(piece: Piece) -> CardFace:
    face = _portraits().face(piece)
    return replace(face, portrait=replace(face.portrait, emoji=animals.look(piece.card)), cost="")


def drawn(piece: Piece) -> AnimagicaPiece:
    card, face = piece.card, replace(face_of(piece), notes=_notes(piece))
    cry = AnimagicaCry(
        words=card.cry,
        language=card.language,
        tag=animals.language_tag(card.language),
        recordings=(slug(card.name), slug(card.animal)),
    )
    return AnimagicaPiece(id=piece.id, token=token(piece), face=face, cry=cry if card.cry else None)


@cache
def _portraits() -> Portraits:
    return Portraits(None)


def _notes(piece: Piece) -> tuple[str, ...]:
    card = piece.card
    traits = (f"{card_text.title(trait)}: {card_text.TRAITS[trait].capitalize()}." for trait in piece.traits)
    if not piece.is_unit:
        targets = {
            Scope.UNIT: f"Cast it on one of your {card_text.title(card.element)} units.",
            Scope.POSITION: "Cast it on a position, for whoever stands there.",
            Scope.GLOBAL: "It needs no target.",
        }
        return () if piece.hatchling else (f"Tier {card.tier} spell: {targets[card.scope]}",)
    growth = f"Level {piece.level}, Experience {piece.experience}/{EXPERIENCE_PER_LEVEL}"
    fatigue = f"Fatigue {piece.fatigue}: At {EXHAUSTION} it must rest for a turn. Falling adds 5."
    about = f"{card.clan or 'Neutral'}: Tier {card.tier} {card.animal}. {growth}."
    return _WAYS_TO_FIGHT[card.kind], *traits, *[fatigue] * bool(piece.fatigue), about
