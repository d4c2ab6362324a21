"""The words that only show something."""

from collections.abc import Sequence

from engine.daybreak.cards import Card
from engine.daybreak.rules import AGE_NAMES, AGE_WORDS, AGES
from engine.daybreak.view import View
from gm.errors import BadInput
from gm.games import blocks
from gm.games.blocks import Block, heading, paragraph, spans
from gm.games.daybreak.card_text import face, price, rules_text, stats
from gm.games.daybreak.words import AGE_STYLES
from gm.games.kit import Command
from gm.text import clean


def decks(view: View, ages: Sequence[int] = AGES) -> list[Block]:
    piles = {age: [card for card in view.cards if card.age == age] for age in ages}
    return [block for age, pile in piles.items() for block in _listing(view, age, "deck", pile)]


def show_decks(view: View, rest: str) -> list[Block]:
    return decks(view, _ages(rest))


def show_hands(view: View, rest: str) -> list[Block]:
    if view.hands is None:
        raise BadInput("Only a player has hands to show.")
    return [block for age in _ages(rest) for block in _listing(view, age, "hand", view.hands[age])]


def _ages(rest: str) -> Sequence[int]:
    word = rest.strip().casefold()
    if word and word not in AGE_WORDS:
        raise BadInput(f"Choose dawn, day or dusk, not “{clean(rest, 30)}”.")
    return [AGE_WORDS.index(word)] if word else AGES


def _listing(view: View, age: int, pile: str, cards: Sequence[Card]) -> list[Block]:
    title = heading(f"{AGE_NAMES[age]} {pile}: {view.deck_personas[age].name}", AGE_STYLES[age])
    shown = [
        blocks.Card(
            card.name,
            label=str(number) if pile == "hand" else "",
            cost=spans(price(card), AGE_STYLES[age]),
            stats=stats(card),
            rules=spans(rules_text(card, view.rules)),
            flavor=card.flavor,
            emoji=face(card),
        )
        for number, card in enumerate(cards, 1)
    ]
    return [title, *shown] if shown else [title, paragraph("Empty.", "dim", depth=2)]


COMMANDS: dict[str, Command[View]] = {
    "hand": Command("your cards in full: all hands, or `hand dusk`", show_hands),
    "cycle": Command("your next hand in full", show_hands, AGE_WORDS),
    "cards": Command("the cards that both players use: all, or `cards day`", show_decks),
}
