"""Lists of cards and Lords, in full."""

from collections.abc import Sequence

from engine.daybreak.cards import Card, Lord
from engine.daybreak.collection import Collection
from engine.daybreak.rules import AGE_NAMES, AGES, Rules
from gm.games import blocks
from gm.games.blocks import Block, heading, paragraph, spans
from gm.games.daybreak.card_text import face, magic_name, magic_rule, price, rules_text, stats
from gm.games.daybreak.words import AGE_STYLES


def entry(
    thing: Card | Lord, rules: Rules, label: str = "", note: str = "", dim: bool = False
) -> blocks.Card:
    if isinstance(thing, Card):
        name, flavor, emoji, age = thing.name, thing.flavor, face(thing), thing.age
        figures, text = stats(thing), rules_text(thing, rules)
    else:
        name, flavor, emoji, age = thing.persona.name, thing.persona.words, thing.persona.emoji, thing.lane
        figures, text = magic_name(thing.power), f"{AGE_NAMES[age]} Lord. {magic_rule(thing.power)}"
    return blocks.Card(
        name,
        label=label,
        cost=spans(price(thing), AGE_STYLES[age]),
        stats=figures,
        kind=", ".join(filter(None, ("Radiant" * thing.radiant, note))),
        rules=spans(text),
        flavor=flavor,
        emoji=emoji,
        dim=dim,
    )


def pile(title: str, age: int, entries: Sequence[Block]) -> list[Block]:
    return [heading(title, AGE_STYLES[age]), *(entries or [paragraph("Empty.", "dim", depth=2)])]


def whole(collection: Collection, rules: Rules) -> list[Block]:
    """A theme's cards and Lords, before any is picked."""
    shown: list[Block] = []
    for age in AGES:
        cards = [entry(card, rules) for card in collection.cards if card.age == age]
        shown += pile(f"{AGE_NAMES[age]} cards", age, cards)
    return [*shown, heading("Lords"), *(entry(lord, rules) for lord in collection.lords)]


def cards_to_pick(collection: Collection, rules: Rules, age: int) -> list[Block]:
    entries = [
        entry(card, rules, str(number), f"{count} in the deck" if count else "", dim=not count)
        for number, (card, count) in enumerate(zip(collection.cards, collection.copies, strict=True), 1)
        if card.age == age
    ]
    return pile(
        f"{AGE_NAMES[age]} deck: {collection.deck_size(age)} of {rules.deck_size} cards", age, entries
    )


def lords_to_pick(collection: Collection, rules: Rules) -> list[Block]:
    shown: list[Block] = [heading("Your Lords")]
    for index, lord in sorted(enumerate(collection.lords), key=lambda pair: pair[1].lane):
        leads = index in collection.seated
        shown.append(entry(lord, rules, str(index + 1), "leads the lane" * leads, dim=not leads))
    return shown
