"""Cards shown in full: in a hand, in a deck, and as JSON."""

from collections.abc import Sequence
from typing import Any

from rich.text import Text

from engine.daybreak.cards import Card
from engine.daybreak.rules import AGE_NAMES, AGE_WORDS, AGES, Rules
from engine.daybreak.view import View
from gm.errors import BadInput
from gm.games.daybreak.words import AGE_STYLES, keyword_rule, price, stats
from gm.text import clean, heading, wrap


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


def deck_lines(view: View, ages: Sequence[int] = AGES) -> list[Text]:
    lines = []
    for age in ages:
        lines += _listing(view, age, "deck", [card for card in view.cards if card.age == age])
    return lines


def show_decks(view: View, rest: str) -> list[Text]:
    return deck_lines(view, _ages(rest))


def show_hands(view: View, rest: str) -> list[Text]:
    if view.hands is None:
        raise BadInput("Only a player has hands to show.")
    return [line for age in _ages(rest) for line in _listing(view, age, "hand", view.hands[age])]


def _ages(rest: str) -> Sequence[int]:
    word = rest.strip().casefold()
    if word and word not in AGE_WORDS:
        raise BadInput(f"Choose dawn, day or dusk, not “{clean(rest, 30)}”.")
    return [AGE_WORDS.index(word)] if word else AGES


def _listing(view: View, age: int, pile: str, cards: Sequence[Card]) -> list[Text]:
    title = clean(f"{AGE_NAMES[age]} {pile}: {view.deck_personas[age].name}", 70)
    lines = [heading(title, f"bold {AGE_STYLES[age]}")]
    for number, card in enumerate(cards, 1):
        cost = (f"{price(card):7}", AGE_STYLES[age])
        line = Text.assemble(cost, (f"{stats(card):13}", "bold"), card.name)
        lines += wrap(line, 3, f"{number}) " if pile == "hand" else None)
        for note in (Text(_rule(card, view.rules)), Text(card.flavor, "dim italic")):
            lines += wrap(note, 10) if note else []
    return lines if cards else [*lines, Text("   Empty.", "dim")]
