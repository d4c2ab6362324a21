"""Cards shown in full: in a hand, in a deck, and as JSON."""

from collections.abc import Sequence
from typing import Any

from engine.daybreak.cards import Card
from engine.daybreak.rules import AGE_NAMES, AGE_WORDS, AGES, Rules
from engine.daybreak.view import View
from gm.errors import BadInput
from gm.games import blocks
from gm.games.blocks import (
    Block,
    heading,
    paragraph,
    spans,
)
from gm.games.daybreak.words import AGE_STYLES, keyword_rule, price, stats
from gm.text import clean


def card_json(card: Card, rules: Rules) -> dict[str, Any]:
    return {
        "name": card.name,
        "age": AGE_WORDS[card.age],
        "cost": card.cost,
        "attack": card.attack,
        "defense": card.defense,
        "keyword": card.keyword,
        "text": _rule(card, rules),
        "flavor": card.flavor,
    }


def notes(view: View, question: str) -> list[str]:
    """What is printed on the cards that a question names."""
    named = [card for card in view.cards if card.name and card.name.casefold() in question.casefold()]
    return [
        f"{card.name} is a {stats(card)} that costs {price(card)} mana. {_rule(card, view.rules)}".rstrip()
        for card in named
    ]


def _rule(card: Card, rules: Rules) -> str:
    return keyword_rule(card.keyword, rules) if card.keyword else ""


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
            rules=spans(_rule(card, view.rules)),
            flavor=card.flavor,
        )
        for number, card in enumerate(cards, 1)
    ]
    return [title, *shown] if shown else [title, paragraph("Empty.", "dim", depth=2)]
