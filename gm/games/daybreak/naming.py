"""What a theme gives to a game: names and flavour, and never a number (DB-22)."""

from typing import TYPE_CHECKING

from engine.daybreak.events import Names, Unnamed
from engine.daybreak.rules import AGE_NAMES, AGES
from engine.daybreak.state import Persona
from gm.content.naming import Source, Wanted
from gm.games.daybreak.words import stats

if TYPE_CHECKING:
    from gm.content.game_content import GameContent


def name_all(need: Unnamed, content: "GameContent") -> tuple[Names, Source]:
    """A name for the rival, the six Lords, the three decks and every card."""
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
    naming = content.name("daybreak/names", need.theme, [wanted for group in groups for wanted in group])
    personas = (Persona(named.name, named.flavor) for named in naming.names)
    (rival,), *rest = [tuple(next(personas) for _ in group) for group in groups]
    return Names(naming.theme, rival, *rest), naming.source
