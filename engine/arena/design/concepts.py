"""A card before it has numbers: all that a pack, the generator or a model may choose."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, get_args

from engine.arena.cards.vocabulary import (
    UNIT_ROLES,
    Condition,
    DamageType,
    Do,
    Keyword,
    Kind,
    Pick,
    Role,
    Stat,
    Target,
    Trigger,
    UnitRole,
)

Deed = Literal[
    "strike", "storm", "burn", "demolish", "mend", "repair", "empower", "rally", "fortify", "toughen",
    "wither", "curse", "stun", "summon", "draw", "mana", "steal", "transform", "banish", "revive",
    "sacrifice",
]  # fmt: skip
Banner = Literal["war_aura", "wall_aura", "haste_aura"]
Word = Literal[Keyword, Trigger, Deed, Banner, "per_ally", "below_half", "outnumbered"]
"""Keywords, and the shorthands for the commonest rules."""

When = Literal[Trigger, "always"]
Twist = Literal[
    Pick, Condition, "per_ally", "per_enemy", "per_fallen", "per_card", "per_turn",
    "likely", "coin_flip", "long_shot", "next_turn", "in_two_turns", "in_three_turns",
    "this_turn", "mode_a", "mode_b",
]  # fmt: skip
Gift = Literal[Stat, Keyword]

WORDS: tuple[Word, ...] = get_args(Word)


@dataclass(frozen=True, slots=True)
class Token:
    """What a rule summons, or turns a unit into. Without a race or a name, it takes after its card."""

    name: str = ""
    role: UnitRole = "soldier"
    race: str = ""
    class_: str = ""
    keywords: tuple[Keyword, ...] = ()
    emoji: str = ""


@dataclass(frozen=True, slots=True)
class Rule:
    """One thing that a card does. `match` and `about` are labels, as in `Filter`."""

    do: Do
    target: Target | None = None
    gives: Gift | None = None
    when: When | None = None
    match: str = ""
    """The only units or cards that it acts on."""
    about: str = ""
    """Whom its trigger, condition or count speaks of."""
    twists: tuple[Twist, ...] = ()
    token: Token | None = None


@dataclass(frozen=True, slots=True)
class Concept:
    name: str
    role: Role
    abilities: tuple[Word, ...] = ()
    race: str = ""
    class_: str = ""
    damage_type: DamageType = "physical"
    flavor: str = ""
    token: str = ""
    """The name of what its shorthands summon, or turn an enemy into."""
    resists: DamageType | None = None
    signature: str = ""
    """The name of its first rule, if that is the deck's signature."""
    rules: tuple[Rule, ...] = ()
    weak_to: DamageType | None = None
    slays: str = ""
    emoji: str = ""

    @property
    def is_unit(self) -> bool:
        return self.role in UNIT_ROLES

    @property
    def kind(self) -> Kind:
        if self.role == "spell" or self.role == "equipment":
            return self.role
        return "unit" if self.is_unit else "building"


@dataclass(frozen=True, slots=True)
class Signature:
    """A deck's named mechanic."""

    name: str
    rule: Rule


def with_label(concept: Concept, old: str, new: str) -> Concept:
    """The concept with one race, class or card's name in place of another, wherever it speaks of it."""

    def follow(label: str) -> str:
        return new if label.casefold() == old.casefold() else label

    def followed(rule: Rule) -> Rule:
        token = rule.token and replace(
            rule.token, race=follow(rule.token.race), class_=follow(rule.token.class_)
        )
        return replace(rule, match=follow(rule.match), about=follow(rule.about), token=token)

    rules = tuple(map(followed, concept.rules))
    return replace(concept, race=follow(concept.race), class_=follow(concept.class_), rules=rules)


def with_name(deck: Sequence[Concept], old: str, new: str) -> list[Concept]:
    """The deck with a card renamed. Its combos follow it, unless they meant a race or class of that name."""
    is_kin = any(old.casefold() in (card.race.casefold(), card.class_.casefold()) for card in deck)
    named = [replace(card, name=new) if card.name == old else card for card in deck]
    return named if is_kin else [with_label(card, old, new) for card in named]
