"""What a theme gives to a game: names and flavour, and never a number (DB-22)."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.daybreak.cards import Card, Lord, Persona
from engine.daybreak.collection import make_collection
from engine.daybreak.events import Names, Unnamed
from engine.daybreak.naming import named
from engine.daybreak.rules import AGE_NAMES, AGES, STANDARD, Effect
from engine.game import Content, Need
from engine.rng import Rng
from gm.content.naming import Naming, Wanted
from gm.games.daybreak import catalogue, wire
from gm.games.daybreak.card_text import card_face, lord_face, magic_rule, stats
from gm.games.kit import Deck

if TYPE_CHECKING:
    from gm.content.game_content import GameContent

_SIZES = 5, 13
"""The Attack and Defense together from which a creature is middling, and mighty."""
_IN_ARENA = {"flying": "flying", "venom": "poison", "pierce": "pierce", "mend": "regenerate"}
_DEEDS: dict[Effect, str] = {
    "scorch": "strike", "strike": "strike", "eclipse": "storm", "dazzle": "stun",
    "rally": "fortify", "bless": "fortify", "mend": "mend",
}  # fmt: skip


def _wanted_card(card: Card) -> Wanted:
    age = AGE_NAMES[card.age]
    if card.spell:
        brief = f"a {age} spell: {magic_rule(card.spell)}"
        return Wanted("spell", brief, card.age, deed=_DEEDS[card.spell.effect])
    size = sum(card.attack + card.defense >= least for least in _SIZES)
    return Wanted("creature", f"a {age} creature, {stats(card)}", size, _IN_ARENA.get(card.keyword or "", ""))


def _wanted_lords(lords: Sequence[Lord]) -> list[Wanted]:
    if lords:
        return [
            Wanted(
                "champion",
                f"a {AGE_NAMES[lord.lane]} Lord, whose power is: {magic_rule(lord.power)}",
                lord.lane,
            )
            for lord in lords
        ]
    return [
        Wanted("champion", f"the {AGE_NAMES[age]} Lord of the {side} side", age)
        for side in ("player's", "rival's")
        for age in AGES
    ]


def name_all(need: Unnamed, content: "GameContent") -> tuple[Names, Naming]:
    """A name for a rival, and for each Lord and card. The classic game's decks have names too."""
    from gm.content.random_theme import settle_theme  # It brings in the model's client, which is slow.

    decks = [] if need.lords else [Wanted("faction", f"the {AGE_NAMES[age]} deck", age) for age in AGES]
    rivals = [Wanted("champion", "the player's rival", 2)]
    groups = [rivals, _wanted_lords(need.lords), decks, list(map(_wanted_card, need.cards))]
    theme = settle_theme(content, need.theme, salt=need.seat)
    naming = content.name("daybreak/names", theme, [wanted for group in groups for wanted in group])
    # Two themes may know the same name, and a name must mean one card.
    personas = (
        Persona(f"Rival {each.name}" if each.name in need.taken else each.name, each.flavor, each.emoji)
        for each in naming.names
    )
    (rival,), *rest = [tuple(next(personas) for _ in group) for group in groups]
    return Names(naming.theme, rival, *rest), naming


def invent(need: Need, content: "GameContent") -> Content:
    assert isinstance(need, Unnamed)
    return name_all(need, content)[0]


def deck(theme: str, content: "GameContent") -> Deck:
    blank = make_collection(theme, STANDARD, Rng.seeded("daybreak", content.seed))
    names, naming = name_all(Unnamed(theme, blank.cards, blank.lords), content)
    collection = named(blank, names)
    listed = [wire.card_json(card, STANDARD) for card in collection.cards]
    faces = [card_face(card, STANDARD, names.theme) for card in collection.cards]
    faces += [lord_face(lord, names.theme) for lord in collection.lords]
    return Deck(
        names.theme, naming.source, listed, catalogue.whole(collection, STANDARD), faces, naming.subjects
    )
