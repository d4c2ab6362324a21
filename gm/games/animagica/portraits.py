"""Cards as pictures show them."""

from pathlib import Path

from engine.animagica.cards.model import Card
from engine.animagica.cards.vocabulary import Kind
from engine.animagica.state import Piece
from gm.games.animagica import card_text
from gm.games.animagica.art import spell_prompt, unit_prompt
from gm.games.animagica.cardset import load_cards
from gm.portraits import CardFace, Portrait


class Portraits:
    def __init__(self, home: Path | None) -> None:
        self._written = {
            (entry.card.name, entry.card.animal): entry.art for entry in load_cards(home).entries
        }

    def of(self, card: Card) -> Portrait:
        prompt = self._written.get((card.name, card.animal)) or _by_name(card)
        return Portrait(card.name, card_text.face(card), prompt)

    def face(self, piece: Piece) -> CardFace:
        card = piece.card
        figures = ("ATK", piece.attack), ("DEF", piece.defense), ("HP", piece.health)
        return CardFace(
            portrait=self.of(card),
            shape="unit" if piece.is_unit else "spell",
            element=card.element,
            cost=f"T{card.tier}",
            kind=card_text.type_line(piece),
            figures=figures if piece.is_unit else (),
            rules=card_text.rules_text(piece),
            flavor=card.character,
        )


def _by_name(card: Card) -> str:
    """A token, or a card that a theme renamed, keeps to the same rules."""
    if card.kind is Kind.SPELL:
        return spell_prompt(card, f"one called “{card.name}”")
    return unit_prompt(
        card,
        f"it is called “{card.name}”",
        "what suits that name",
        "one that suits it",
        "a place that suits it",
    )
