"""Reading a wish such as "more krakens, no buildings" without a model."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from engine.arena.cards.vocabulary import DAMAGE_TYPES
from engine.arena.design.concepts import ROLES, UNIT_ROLES, WORDS, Concept, tidy
from gm.content.lexicon import singular

_WISH = re.compile(r"(?:(?:i want|give me|please) )?(?:(no more|no|fewer|less|without)|more|add|with) (.+)")
_GROUPS = {
    "building": ("building", "ward"),
    "giant": ("brute", "titan"),
    "big unit": ("brute", "titan"),
    "small unit": ("scout", "swarm", "squad"),
    "weapon": ("equipment",),
    "healing": ("mend", "repair", "regenerate", "lifesteal"),
    "removal": ("strike", "storm"),
}
_FAVOURED = 3


def _test(noun: str) -> Callable[[Concept], bool] | None:
    words = _GROUPS.get(noun) or (noun.replace(" ", "_"),)
    if not set(words) <= {*ROLES, *WORDS, *DAMAGE_TYPES}:
        return None
    return lambda concept: concept.role in words or concept.has(*words) or concept.damage_type in words


@dataclass(slots=True)
class Wishes:
    banned: list[str] = field(default_factory=list)
    wanted: list[str] = field(default_factory=list)
    unmet: list[str] = field(default_factory=list)

    @classmethod
    def read(cls, text: str) -> "Wishes":
        wishes = cls()
        for clause in filter(None, map(str.strip, re.split(r"[,;.]| and | but ", text.casefold()))):
            found = _WISH.fullmatch(clause)
            noun = singular(found[2]) if found else ""
            # Any one word can be a race, but units are what a deck is made of, and numbers are the engine's.
            if not found or noun in ("unit", "attack", "health", "defense", "speed", "damage", "card"):
                wishes.unmet.append(clause)
            elif _test(noun) or noun.isalpha():
                (wishes.banned if found[1] else wishes.wanted).append(noun)
            else:
                wishes.unmet.append(clause)
        return wishes

    def allow(self, concept: Concept) -> bool:
        names = f"{concept.name} {concept.race}".casefold()
        return not any(test(concept) if (test := _test(noun)) else noun in names for noun in self.banned)

    def grant(self, concepts: Sequence[Concept], name: Callable[[Concept], Concept]) -> list[Concept]:
        """The allowed concepts, with three for each wish in front. `name` christens a new one."""
        rest = list(filter(self.allow, concepts))
        front: list[Concept] = []
        for noun in self.wanted:
            test = _test(noun)
            found = list(filter(test, rest))[:_FAVOURED] if test else []
            units = [concept for concept in rest if concept.is_unit and concept not in found]
            changed = units[: _FAVOURED - len(found)]
            front += [*found, *(_as(noun, concept, name) for concept in changed)]
            rest = [concept for concept in rest if concept not in found + changed]
        return front + rest


def _as(noun: str, unit: Concept, name: Callable[[Concept], Concept]) -> Concept:
    """A unit remade to fit a wish."""
    word = _GROUPS.get(noun, (noun.replace(" ", "_"),))[0]
    for role in ROLES:
        if role == word:
            return name(tidy(Concept("", role, unit.abilities if role in UNIT_ROLES else ("strike",))))
    for ability in WORDS:
        if ability == word:
            return tidy(replace(unit, abilities=(ability, *unit.abilities)))
    for kind in DAMAGE_TYPES:
        if kind == word:
            return replace(unit, damage_type=kind)
    race = noun.capitalize()[:14]
    return replace(unit, name=f"{race} {unit.name.split()[-1]}", race=race)
