"""`teach`: a deck made of the heroes, things and places that a player names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from engine.arena.campaign.renaming import MAX_NAME
from engine.arena.design.concepts import Concept
from gm.games.arena.library import ArenaMotif
from gm.games.arena.twists import is_one_unit, with_names


@dataclass(frozen=True, slots=True)
class Lesson:
    heroes: tuple[str, ...] = ()
    things: tuple[str, ...] = ()
    places: tuple[str, ...] = ()

    def apply_names(self, deck: Sequence[Concept]) -> list[Concept]:
        """Things are cast or wielded, and places are built. What is left over names a crowd or a giant."""
        deck = with_names(deck, self.heroes, is_one_unit)
        deck = with_names(deck, self.places, lambda card: card.kind == "building")
        deck = with_names(deck, self.things, lambda card: not card.is_unit and card.name not in self.places)
        named = {*self.heroes, *self.things, *self.places}
        keepers = [name for place in self.places if len(name := f"{_bare(place)} Locals") <= MAX_NAME]
        unbuilt = [name for name in keepers if not any(name.startswith(_bare(card.name)) for card in deck)]
        deck = with_names(deck, unbuilt, lambda card: card.role in ("squad", "swarm"))
        return with_names(deck, self.things, lambda card: card.name not in {*named, *unbuilt})

    def words(self) -> ArenaMotif:
        """For the generator's other names, and its flavour."""
        things, places = (tuple(map(_bare, names)) for names in (self.things, self.places))
        return ArenaMotif.model_construct(things=things, places=places)


def _bare(name: str) -> str:
    return re.sub(r"^(?:The|An?|My|Our) ", "", name)
