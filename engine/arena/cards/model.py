"""Cards and terrains as printed: immutable, and shared freely between copies of a game."""

from dataclasses import dataclass, field
from functools import cached_property

from engine.arena.cards.vocabulary import (
    SINGLE_TARGETS,
    AbilityId,
    Condition,
    DamageType,
    Do,
    Kind,
    Rarity,
    Stat,
    Target,
    TerrainId,
)


@dataclass(frozen=True, slots=True)
class Filter:
    """The rulebook's `match`: all that it names must hold, in any letter case (AR-27)."""

    race: str | None = None
    class_: str | None = None
    damage_type: DamageType | None = None

    def fits(self, creature: "Creature") -> bool:
        return (
            (self.race is None or self.race.casefold() == creature.race.casefold())
            and (self.class_ is None or self.class_.casefold() == creature.class_.casefold())
            and (self.damage_type is None or self.damage_type == creature.damage_type)
        )


@dataclass(frozen=True, slots=True)
class Effect:
    do: Do
    target: Target | None = None
    value: int = 1
    damage_type: DamageType = "physical"
    stat: Stat = "attack"
    ability: "Ability | None" = None
    token: "Creature | None" = None
    per: Filter | None = None
    """The value counts once for each matching unit of its owner."""
    when: Condition | None = None


@dataclass(frozen=True, slots=True)
class Ability:
    id: AbilityId
    value: int = 0
    match: Filter | None = None
    effect: Effect | None = None


def tally(abilities: tuple[Ability, ...]) -> dict[str, int]:
    """Each ability's total value: one that a unit has twice adds up."""
    totals: dict[str, int] = {}
    for ability in abilities:
        totals[ability.id] = totals.get(ability.id, 0) + ability.value
    return totals


@dataclass(frozen=True)
class Creature:
    """A unit as printed (AR-21)."""

    name: str
    attack: int
    defense: int
    health: int
    speed: int
    race: str = ""
    class_: str = ""
    damage_type: DamageType = "physical"
    resistances: dict[DamageType, int] = field(default_factory=dict, hash=False)
    abilities: tuple[Ability, ...] = ()

    @cached_property
    def has(self) -> dict[str, int]:
        return tally(self.abilities)


@dataclass(frozen=True, slots=True)
class Aura:
    stat: Stat
    value: int
    match: Filter | None = None


@dataclass(frozen=True, slots=True)
class Structure:
    """A building as printed (AR-23)."""

    health: int
    attackable: bool = True
    duration: int | None = None
    each_battle: tuple[Effect, ...] = ()
    aura: Aura | None = None


@dataclass(frozen=True, slots=True)
class Gear:
    """What a piece of equipment gives (AR-24)."""

    attack: int = 0
    defense: int = 0
    health: int = 0
    speed: int = 0
    abilities: tuple[Ability, ...] = ()


@dataclass(frozen=True)
class Card:
    """Exactly one of `creature`, `effects`, `structure` and `gear` is set, by its kind (AR-20)."""

    name: str
    cost: int
    rarity: Rarity = "common"
    flavor: str = ""
    creature: Creature | None = None
    amount: int = 1
    effects: tuple[Effect, ...] = ()
    structure: Structure | None = None
    gear: Gear | None = None
    upgrades: int = 0
    signature: str = ""
    """The name of the deck's signature mechanic, on the cards that carry it."""

    @property
    def kind(self) -> Kind:
        if self.creature:
            return "unit"
        return "building" if self.structure else "equipment" if self.gear else "spell"

    @cached_property
    def aim(self) -> Target | None:
        """The kind of single target that its owner picks."""
        if self.gear:
            return "ally_unit"
        for effect in self.effects:
            if effect.target in SINGLE_TARGETS:
                return effect.target
        return None

    @property
    def all_effects(self) -> tuple[Effect, ...]:
        if self.creature:
            return tuple(ability.effect for ability in self.creature.abilities if ability.effect)
        return self.structure.each_battle if self.structure else self.effects


@dataclass(frozen=True, slots=True)
class TerrainEffect:
    id: TerrainId
    value: int
    match: Filter | None = None
    damage_type: DamageType = "physical"


@dataclass(frozen=True)
class Terrain:
    name: str
    effects: tuple[TerrainEffect, ...] = ()
    flavor: str = ""

    @cached_property
    def touches(self) -> set[TerrainId]:
        """Asked first, since most rules meet no terrain effect, and `bonus` is slower."""
        return {effect.id for effect in self.effects}

    def bonus(self, id: TerrainId, creature: Creature | None) -> int:
        """The sum of one kind of effect on a creature, or on what is no creature."""
        total = 0
        for effect in self.effects:
            if effect.id == id and (effect.match is None or (creature and effect.match.fits(creature))):
                total += effect.value
        return total


OPEN_GROUND = Terrain("Open Ground")
