"""A card before it has numbers: all that a pack, the generator or a model may choose."""

from dataclasses import dataclass, replace
from typing import Literal, TypeGuard, get_args

from engine.arena.cards.model import Aura, Effect
from engine.arena.cards.vocabulary import KEYWORDS, TRIGGERS, DamageType, Keyword, Trigger

UnitRole = Literal["scout", "soldier", "assassin", "mystic", "defender", "squad", "swarm", "brute", "titan"]
Role = Literal[UnitRole, "spell", "building", "ward", "equipment"]
Deed = Literal[
    "strike", "storm", "burn", "demolish", "mend", "repair", "empower", "rally", "fortify", "toughen",
    "wither", "curse", "stun", "summon", "draw", "mana", "steal", "transform", "banish", "revive",
    "sacrifice",
]  # fmt: skip
Banner = Literal["war_aura", "wall_aura", "haste_aura"]
Twist = Literal["per_ally", "below_half", "outnumbered"]
Word = Literal[Keyword, Trigger, Deed, Banner, Twist]

ROLES: tuple[Role, ...] = get_args(Role)
UNIT_ROLES: tuple[UnitRole, ...] = get_args(UnitRole)
WORDS: tuple[Word, ...] = get_args(Word)
TWISTS: tuple[Twist, ...] = get_args(Twist)

DEEDS: dict[str, Effect] = {
    "strike": Effect("damage", "enemy_unit"),
    "storm": Effect("damage", "all_enemy_units"),
    "burn": Effect("damage", "enemy_fortress"),
    "demolish": Effect("damage", "enemy_building"),
    "mend": Effect("heal", "all_ally_units"),
    "repair": Effect("heal", "own_fortress"),
    "empower": Effect("buff", "ally_unit", stat="attack"),
    "rally": Effect("buff", "all_ally_units", stat="attack"),
    "fortify": Effect("buff", "all_ally_units", stat="health"),
    "toughen": Effect("buff", "ally_unit", stat="defense"),
    "wither": Effect("weaken", "enemy_unit", stat="attack"),
    "curse": Effect("weaken", "all_enemy_units", stat="attack"),
    "stun": Effect("stun", "enemy_unit"),
    "summon": Effect("summon"),
    "draw": Effect("draw"),
    "mana": Effect("mana"),
    "steal": Effect("steal", "enemy_unit"),
    "transform": Effect("transform", "enemy_unit"),
    "banish": Effect("return", "enemy_unit"),
    "revive": Effect("revive"),
    "sacrifice": Effect("sacrifice", "ally_unit"),
}
BANNERS: dict[str, Aura] = {
    "war_aura": Aura("attack", 1),
    "wall_aura": Aura("defense", 1),
    "haste_aura": Aura("speed", 1),
}
# Away from a spell, nobody picks the moment or the target, and these would be useless or ruinous.
_SPELL_ONLY = ("sacrifice", "draw")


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
    """What it summons, or turns an enemy into."""
    resists: DamageType | None = None
    signature: str = ""

    @property
    def is_unit(self) -> bool:
        return self.role in UNIT_ROLES

    def has(self, *words: str) -> bool:
        return any(word in self.abilities for word in words)


@dataclass(frozen=True, slots=True)
class Signature:
    """A deck's named mechanic: one trigger and one deed, perhaps with a twist."""

    name: str
    abilities: tuple[Word, ...]
    token: str = ""

    @property
    def is_sound(self) -> bool:
        words = self.abilities
        return (
            usable("soldier", words) == words
            and any(map(is_trigger, words))
            and not any(map(is_keyword, words))
        )


def is_keyword(word: str) -> TypeGuard[Keyword]:
    return word in KEYWORDS


def is_trigger(word: str) -> TypeGuard[Trigger]:
    return word in TRIGGERS


def usable(role: Role, words: tuple[Word, ...]) -> tuple[Word, ...]:
    """The words that a card of this role can carry, in their order."""
    words = tuple(dict.fromkeys(words))
    keywords: list[Word] = [word for word in words if word in KEYWORDS]
    deeds = [word for word in words if word in DEEDS and (role == "spell" or word not in _SPELL_ONLY)]
    if role == "equipment":
        kept = keywords[:2]
    elif role == "spell":
        kept = [*deeds, *keywords][:2]
    elif role in ("building", "ward"):
        kept = [word for word in words if word in BANNERS][:1] + deeds[:1]
    else:
        triggers: list[Word] = [word for word in words if word in TRIGGERS]
        kept = keywords[:2] + (triggers[:1] + deeds[:1] if deeds else [])
    if any(word in DEEDS for word in kept):
        kept += [word for word in words if word in TWISTS][:1]
    return tuple(word for word in words if word in kept)


def tidy(concept: Concept) -> Concept:
    return replace(concept, abilities=usable(concept.role, concept.abilities))


def flaw(concept: Concept) -> str | None:
    """Why no card can be made of a concept."""
    if concept.is_unit or concept.role == "equipment" or usable(concept.role, concept.abilities):
        return None
    return f"a {concept.role} needs something to do, such as strike, storm, rally or summon"
