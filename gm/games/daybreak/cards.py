"""Naming the cards, and showing them in full."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from rich.text import Text

from engine.daybreak.cards import Card
from engine.daybreak.events import Names, Unnamed
from engine.daybreak.rules import AGE_NAMES, AGE_WORDS, AGES, Rules
from engine.daybreak.state import Persona
from engine.daybreak.view import View
from gm.content.naming import Source, Wanted
from gm.errors import BadInput
from gm.games.daybreak.words import AGE_STYLES, keyword_rule, price, stats
from gm.text import clean, heading, wrap

if TYPE_CHECKING:
    from gm.content.studio import Studio

TEMPLATE = "daybreak/names"


def name_all(need: Unnamed, studio: "Studio") -> tuple[Names, Source]:
    """A name for the rival, the six Lords, the three decks and every card (DB-22)."""
    lords = [
        Wanted("champion", f"the {AGE_NAMES[age]} Lord of the {side} side", age)
        for side in ("player's", "rival's")
        for age in AGES
    ]
    decks = [Wanted("faction", f"the {AGE_NAMES[age]} deck", age) for age in AGES]
    cards = [
        Wanted("creature", f"a {AGE_NAMES[card.age]} creature, {stats(card)}", card.age)
        for card in need.cards
    ]
    groups = [[Wanted("champion", "the player's rival", 2)], lords, decks, cards]
    naming = studio.name(TEMPLATE, need.theme, [wanted for group in groups for wanted in group])
    personas = (Persona(named.name, named.flavor) for named in naming.names)
    (rival,), *rest = [tuple(next(personas) for _ in group) for group in groups]
    return Names(naming.theme, rival, *rest), naming.source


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
