"""Reading a wish such as "more krakens, no buildings" without a model."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from engine.arena.cards.vocabulary import DAMAGE_TYPES, DECK_SIZE, ROLES, UNIT_ROLES
from engine.arena.design.concepts import WORDS, Concept
from engine.arena.design.grammar import flaw
from engine.arena.design.shorthands import has
from gm.content.phrases import singular

_PLEASE = "(?:(?:i want|give me|please) )?"
_WISH = re.compile(rf"{_PLEASE}(?:(no more|no|fewer|less|without|remove(?: the)?)|more|add|with) (.+)")
_SWAP = re.compile(
    rf"{_PLEASE}(?:swap|replace|change) (?:the |my )?(.+?) (?:for|with|to|into) (?:an? |the )?(.+)"
)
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
    return lambda concept: concept.role in words or has(concept, *words) or concept.damage_type in words


def _fits(noun: str, concept: Concept) -> bool:
    test = _test(noun)
    return test(concept) if test else noun in f"{concept.name} {concept.race} {concept.class_}".casefold()


@dataclass(slots=True)
class Wishes:
    banned: list[str] = field(default_factory=list)
    wanted: list[str] = field(default_factory=list)
    swaps: dict[Concept, str] = field(default_factory=dict)
    unmet: list[str] = field(default_factory=list)

    @classmethod
    def read(cls, text: str, deck: Sequence[Concept]) -> "Wishes":
        wishes = cls()
        for clause in filter(None, map(str.strip, re.split(r"[,;.]| and | but ", text.casefold()))):
            swap, found = _SWAP.fullmatch(clause), _WISH.fullmatch(clause)
            noun = singular(found[2]) if found else ""
            if swap and (old := next((c for c in deck if _fits(singular(swap[1]), c)), None)):
                wishes.swaps[old] = swap[2]
            # Any one word can be a race, but units are what a deck is made of, and numbers are the engine's.
            elif not found or noun in ("unit", "attack", "health", "defense", "speed", "damage", "card"):
                wishes.unmet.append(clause)
            elif _test(noun) or noun.isalpha() or (found[1] and any(_fits(noun, c) for c in deck)):
                (wishes.banned if found[1] else wishes.wanted).append(noun)
            else:
                wishes.unmet.append(clause)
        return wishes

    def grant(
        self, deck: Sequence[Concept], spares: Sequence[Concept], name: Callable[[Concept], Concept]
    ) -> list[Concept]:
        """The deck's cards, but for the fewest that must go. `name` names a new one."""
        taken = {concept.name for concept in deck}
        spares = [c for c in spares if c.name not in taken and self._allows(c)]
        new = [_swapped(old, noun, spares, name) for old, noun in self.swaps.items()]
        for noun in self.wanted:
            found = [spare for spare in spares if _fits(noun, spare)][:_FAVOURED]
            units = [spare for spare in spares if spare.is_unit and spare not in found][
                : _FAVOURED - len(found)
            ]
            new += [*found, *(_as(noun, unit, name) for unit in units)]
            spares = [spare for spare in spares if spare not in found + units]
        kept = [concept for concept in deck if concept not in self.swaps and self._allows(concept)]
        # What a wish favours, and what bears the signature, is the last to make room.
        kept.sort(key=lambda c: (not any(_fits(noun, c) for noun in self.wanted), not c.signature))
        return [*new[:DECK_SIZE], *kept, *spares]

    def _allows(self, concept: Concept) -> bool:
        return not any(_fits(noun, concept) for noun in self.banned)


def _swapped(
    old: Concept, noun: str, spares: Sequence[Concept], name: Callable[[Concept], Concept]
) -> Concept:
    """A spare card that fits the noun, or else one of the old card's kind, called by it."""
    if found := next((spare for spare in spares if _fits(singular(noun), spare)), None):
        return found
    like = next((spare for spare in spares if spare.kind == old.kind), old)
    if _test(singular(noun)):
        return _as(singular(noun), like, name)
    return replace(like, name=noun.title()[:32], flavor="", signature="")


def _as(noun: str, unit: Concept, name: Callable[[Concept], Concept]) -> Concept:
    """A unit remade to fit a wish."""
    word = _GROUPS.get(noun, (noun.replace(" ", "_"),))[0]
    for role in ROLES:
        if role == word:
            return name(Concept("", role, unit.abilities if role in UNIT_ROLES else ("strike",)))
    for ability in WORDS:
        if ability == word:
            changed = replace(unit, abilities=(ability, *unit.abilities), signature="")
            return changed if has(changed, word) and not flaw(changed) else unit
    for kind in DAMAGE_TYPES:
        if kind == word:
            return replace(unit, damage_type=kind)
    race = noun.capitalize()[:14]
    return replace(unit, name=f"{race} {unit.name.split()[-1]}", race=race)
