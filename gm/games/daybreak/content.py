"""What a theme gives to a game: names and flavour, and never a number (DB-22)."""

from typing import TYPE_CHECKING

from engine.daybreak.cards import Card
from engine.daybreak.events import Names, Unnamed
from engine.daybreak.game import Daybreak
from engine.daybreak.rules import AGE_NAMES, AGES, Rules
from engine.daybreak.state import Persona, new_game
from engine.game import Content, Need
from gm.content.naming import Naming, Wanted
from gm.games.daybreak import commands, wire
from gm.games.daybreak.card_text import card_face, stats
from gm.games.kit import Deck

if TYPE_CHECKING:
    from gm.content.game_content import GameContent

_SIZES = 5, 13
"""The Attack and Defense together from which a creature is middling, and mighty."""
_IN_ARENA = {"flying": "flying", "venom": "poison", "pierce": "pierce", "mend": "regenerate"}


def _size(card: Card) -> int:
    return sum(card.attack + card.defense >= least for least in _SIZES)


def _likeness(card: Card) -> str:
    return _IN_ARENA.get(card.keyword or "", "")


def name_all(need: Unnamed, content: "GameContent") -> tuple[Names, Naming]:
    """A name for the rival, the six Lords, the three decks and every card."""
    lords = [
        Wanted("champion", f"the {AGE_NAMES[age]} Lord of the {side} side", age)
        for side in ("player's", "rival's")
        for age in AGES
    ]
    decks = [Wanted("faction", f"the {AGE_NAMES[age]} deck", age) for age in AGES]
    cards = [
        Wanted("creature", f"a {AGE_NAMES[card.age]} creature, {stats(card)}", _size(card), _likeness(card))
        for card in need.cards
    ]
    groups = [[Wanted("champion", "the player's rival", 2)], lords, decks, cards]
    naming = content.name("daybreak/names", need.theme, [wanted for group in groups for wanted in group])
    personas = (Persona(named.name, named.flavor, named.emoji) for named in naming.names)
    (rival,), *rest = [tuple(next(personas) for _ in group) for group in groups]
    return Names(naming.theme, rival, *rest), naming


def invent(need: Need, content: "GameContent") -> Content:
    assert isinstance(need, Unnamed)
    return name_all(need, content)[0]


def deck(theme: str, content: "GameContent") -> Deck:
    game, state = Daybreak(), new_game(content.seed, Rules(), theme)
    names, naming = name_all(Unnamed(theme, state.cards), content)
    game.supply(state, names, None)
    listed = [wire.card_json(card, state.rules) for card in state.cards]
    faces = [card_face(card, state.rules, names.theme) for card in state.cards]
    lines = commands.decks(game.view(state, None))
    return Deck(names.theme, naming.source, listed, lines, faces, naming.subjects)
