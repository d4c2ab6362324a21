"""Cards and pieces as pictures show them."""

from dataclasses import replace
from functools import lru_cache

from engine.arena.cards.model import Card, Pending
from engine.arena.cards.wording import CARDS_KEPT, as_theirs
from engine.arena.match.pieces import Piece, Unit
from engine.arena.view import View
from gm.games.arena.card_text import card_name, card_rules, glossary
from gm.games.arena.faces import face
from gm.portraits import CardFace, Portrait, Shape, portrait

FIGURES = "ATK", "DEF", "HP", "SPD"


def of_card(card: Card, theme: str) -> Portrait:
    kin = f"{card.creature.race} {card.creature.class_}".strip() if card.creature else ""
    return portrait(card.name, face(card), card.kind, theme, ". ".join(filter(None, (kin, card.flavor))))


def of_piece(view: View, seat: int, piece: Piece | Pending) -> Portrait:
    """That of its card. A token has none."""
    deck, theme = view.field.sides[seat].deck, view.themes[seat]
    if card := next((card for card in deck if card.name == piece.name), None):
        return of_card(card, theme)
    shape: Shape = (
        "unit" if isinstance(piece, Unit) else "spell" if isinstance(piece, Pending) else "building"
    )
    return portrait(piece.name, face(piece), shape, theme)


def card_face(card: Card, theme: str) -> CardFace:
    body, figures = card.creature, dict[str, int]()
    dealt = [a.effect.damage_type for a in card.abilities if a.effect and a.effect.do == "damage"]
    element = body.damage_type if body else next(iter(dealt), "")
    if body:
        figures = dict(zip(FIGURES, (body.attack, body.defense, body.health, body.speed), strict=True))
    elif card.structure and card.structure.attackable:
        figures = {"HP": card.structure.health}
    kind = f"{card.amount} × " * (card.amount > 1) + f"{element} {card.kind}".strip().capitalize()
    kin = f"{body.race} {body.class_}".strip() if body else card.class_
    return CardFace(
        portrait=of_card(card, theme),
        shape=card.kind,
        element=element,
        cost=str(card.cost),
        kind=" · ".join(filter(None, (kind, kin))),
        rarity=card.rarity,
        figures=tuple(figures.items()),
        copies=card.amount,
        rules=_with_reminder(card_rules(card)),
        flavor=card.flavor,
    )


@lru_cache(CARDS_KEPT)
def face_to_inspect(card: Card, theme: str, *, mine: bool = True) -> CardFace:
    """For a screen where the reader can ask what a keyword means."""
    rules, honours = card_rules(card), card_name(card).removeprefix(card.name).strip()
    plain = card_face(card, theme)
    return replace(
        plain,
        kind=plain.kind.replace(" unit · ", " "),  # its figures say that it is a unit
        rules=rules if mine else as_theirs(rules),
        notes=tuple(glossary(rules)),
        honours=honours,
    )


def _with_reminder(rules: str) -> str:
    """Whoever is shown a picture may never have played, so a keyword that stands alone is explained."""
    meanings = [meaning.partition(": ")[2] for meaning in glossary(rules)]
    return f"{rules} ({meanings[0]})" if len(meanings) == 1 and rules.count(".") == 1 else rules
