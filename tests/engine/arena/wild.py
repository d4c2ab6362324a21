"""Random cards from the whole language, for the property tests and for fitting prices."""

from dataclasses import replace
from typing import get_args

from engine.arena.actions.action import action_of
from engine.arena.cards.vocabulary import (
    DAMAGE_TYPES,
    DECK_SIZE,
    KEYWORDS,
    STATS,
    SUBJECTS,
    TRIGGERS,
    UNIT_ROLES,
    Do,
)
from engine.arena.design.concepts import Concept, Rule, Token
from engine.arena.design.decks import assemble
from engine.arena.design.grammar import CHANCES, CONDITIONS, COUNTS, DELAYS, PICKS, flaw

RACES, CLASSES = ("Elf", "Elf", "Orc"), ("Warrior", "Mage", "Thief")
_OTHER_ROLES = ("spell", "spell", "spell", "building", "ward", "equipment")
_ACTIONS = (*get_args(Do), "damage", "damage", "damage", "damage", "buff", "buff", "summon")
_WHENS = (*TRIGGERS, "always", "on_summon", "on_summon", "on_summon", "on_death")
_TWISTS = ((PICKS, 2), (CONDITIONS, 6), (COUNTS, 8), (CHANCES, 10), (DELAYS, 12), (["this_turn"], 6))
"""Each kind, and the one in so many rules that takes it."""


def _sometimes(rng, one_in, options, otherwise=None):
    return otherwise if rng.below(one_in) else rng.choice(list(options))


def wild_rule(rng, role):
    action = action_of(do := rng.choice(_ACTIONS))
    when = None if role == "spell" else rng.choice(_WHENS)
    targets = [t for t in action.targets if not t.startswith("that_") or t == SUBJECTS.get(when)]
    token = Token("Imp", rng.choice(UNIT_ROLES), keywords=tuple(rng.sample(KEYWORDS, rng.below(2))))
    labels = (*RACES, *CLASSES, "physical")
    return Rule(
        do,
        rng.choice(targets) if targets else None,
        {"stat": rng.choice(STATS), "ability": rng.choice(KEYWORDS)}.get(action.needs),
        when,
        _sometimes(rng, 6, labels, ""),
        _sometimes(rng, 3, labels, ""),
        tuple(filter(None, (_sometimes(rng, one_in, twists) for twists, one_in in _TWISTS))),
        token if action.needs == "token" else None,
    )


def wild_concept(rng, name, *, unit):
    role = rng.choice(UNIT_ROLES if unit else _OTHER_ROLES)
    has_body = unit or role == "equipment"
    count = rng.choice((0, 1, 1, 1, 2) if has_body else (1, 1, 2))
    while True:
        rules = [wild_rule(rng, role) for _ in range(count)]
        if count == 2 and not rng.below(4):
            rules = [replace(r, twists=(*r.twists, f"mode_{m}")) for r, m in zip(rules, "ab", strict=True)]
        concept = Concept(
            name,
            role,
            tuple(rng.sample(KEYWORDS, rng.below(3) * has_body)),
            rng.choice(RACES),
            rng.choice(CLASSES),
            _sometimes(rng, 2, DAMAGE_TYPES, "physical"),
            resists=_sometimes(rng, 10, DAMAGE_TYPES),
            rules=tuple(rules),
            weak_to=_sometimes(rng, 10, DAMAGE_TYPES),
        )
        if not flaw(concept):
            return concept


def wild_concepts(rng, prefix="Card"):
    """A deck's."""
    concepts = [wild_concept(rng, f"{prefix} {chr(65 + n)}", unit=n % 3 > 0) for n in range(DECK_SIZE)]
    return assemble(concepts, (), None).concepts
