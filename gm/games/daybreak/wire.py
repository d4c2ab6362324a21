"""A view and its cards as the JSON that scripts rely on."""

from dataclasses import replace

from pydantic_core import to_jsonable_python

from engine.daybreak.cards import Card, Lord
from engine.daybreak.collection import Collection
from engine.daybreak.rules import AGE_WORDS, Rules
from engine.daybreak.view import View
from gm.games.daybreak.card_text import face, magic_rule, rules_text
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
        "spell": to_jsonable_python(card.spell),
        "radiant": card.radiant,
        "text": rules_text(card, rules),
        "flavor": card.flavor,
    }


def lord_json(lord: Lord) -> Json:
    return {
        "name": lord.persona.name,
        "emoji": lord.persona.emoji,
        "lane": AGE_WORDS[lord.lane],
        "cost": lord.cost,
        "power": to_jsonable_python(lord.power),
        "radiant": lord.radiant,
        "text": magic_rule(lord.power),
    }


def view_json(view: View) -> Json:
    """Without the card list and the rules, which never change; a creature carries its name instead."""
    shown = to_jsonable_python(replace(view, cards=(), collection=None))
    for key in ("cards", "rules", "deck_personas", "plays"):
        del shown[key]
    shown["offers"] = [
        card_json(offer, view.rules) if isinstance(offer, Card) else lord_json(offer) for offer in view.offers
    ]
    if view.phase == "decks" and view.collection:
        shown["collection"] = _collection_json(view.collection, view.rules)
    for side, seen in zip(shown["sides"], view.sides, strict=True):
        del side["decklist"]
        side["leaders"] = list(map(lord_json, seen.leaders))
        for creature in side["creatures"]:
            card = view.cards[creature.pop("card")]
            creature.update(name=card.name, emoji=face(card), lane=AGE_WORDS[creature["lane"]])
    if view.hands:
        hands = ([card_json(card, view.rules) for card in hand] for hand in view.hands)
        shown["hands"] = dict(zip(AGE_WORDS, hands, strict=True))
    return dict(shown)


def _collection_json(collection: Collection, rules: Rules) -> Json:
    cards = zip(collection.cards, collection.copies, strict=True)
    return {
        "style": collection.style,
        "cards": [card_json(card, rules) | {"copies": count} for card, count in cards],
        "lords": [
            lord_json(lord) | {"leads": n in collection.seated} for n, lord in enumerate(collection.lords)
        ],
    }
