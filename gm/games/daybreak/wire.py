"""A view and its cards as the JSON that scripts rely on."""

from pydantic_core import to_jsonable_python

from engine.daybreak.cards import Card
from engine.daybreak.rules import AGE_WORDS, Rules
from engine.daybreak.view import View
from gm.games.daybreak.card_text import face, rules_text
from gm.games.kit import Json


def card_json(card: Card, rules: Rules) -> Json:
    return {
        "name": card.name,
        "emoji": face(card),
        "age": AGE_WORDS[card.age],
        "cost": card.cost,
        "attack": card.attack,
        "defense": card.defense,
        "keyword": card.keyword,
        "text": rules_text(card, rules),
        "flavor": card.flavor,
    }


def view_json(view: View) -> Json:
    """Without the card list and the rules, which never change; a creature carries its name instead."""
    shown = to_jsonable_python(view)
    for key in ("cards", "rules", "deck_personas"):
        del shown[key]
    for side in shown["sides"]:
        for creature in side["creatures"]:
            card = view.cards[creature.pop("card")]
            creature.update(name=card.name, emoji=face(card), lane=AGE_WORDS[creature["lane"]])
    if view.hands:
        hands = ([card_json(card, view.rules) for card in hand] for hand in view.hands)
        shown["hands"] = dict(zip(AGE_WORDS, hands, strict=True))
    return dict(shown)
