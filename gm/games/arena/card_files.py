"""Arena's mechanics as people write them, with exact numbers: in positions and in campaigns."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.arena.cards.model import (
    Ability,
    Aura,
    Card,
    Creature,
    Effect,
    Filter,
    Gear,
    Structure,
    Terrain,
    TerrainEffect,
)
from engine.arena.cards.vocabulary import (
    GRADED,
    TARGETS,
    TRIGGERS,
    AbilityId,
    Condition,
    Do,
    Kind,
    Rarity,
    Stat,
    Target,
    TerrainId,
)
from gm.games.arena.library import AnyDamage
from gm.text import listing
from gm.validation import AnyCase, AnyKeys, Sentence, Written

Amount = Annotated[int, Field(ge=0, le=9999)]
Positive = Annotated[int, Field(ge=1, le=9999)]
Change = Annotated[int, Field(ge=-9999, le=9999)]


class FilterEntry(Written):
    race: Sentence | None = None
    class_: Sentence | None = Field(default=None, alias="class")
    damage_type: AnyDamage | None = None


def _filter(entry: FilterEntry | None) -> Filter | None:
    return Filter(entry.race, entry.class_, entry.damage_type) if entry else None


class EffectEntry(Written):
    do: Annotated[Do, AnyCase]
    target: Annotated[Target, AnyCase] | None = None
    value: Amount = 1
    damage_type: AnyDamage = "physical"
    stat: Annotated[Stat, AnyCase] | None = None
    ability: "AbilityEntry | None" = None
    token: "CreatureEntry | None" = None
    per: FilterEntry | None = None
    when: Annotated[Condition, AnyCase] | None = None

    @model_validator(mode="after")
    def _obeys_the_vocabulary(self) -> Self:
        if self.target not in (TARGETS[self.do] or (None,)):
            raise ValueError(
                f"`{self.do}` takes {listing(TARGETS[self.do], 'or') or 'nothing'} as its target"
            )
        needs = {
            "buff": "stat",
            "weaken": "stat",
            "grant": "ability",
            "summon": "token",
            "transform": "token",
        }
        if self.do in needs and getattr(self, needs[self.do]) is None:
            raise ValueError(f"`{self.do}` needs `{needs[self.do]}`")
        if self.ability and self.ability.effect:
            raise ValueError("`grant` never gives a trigger")
        if (self.do, self.stat) == ("weaken", "health"):
            raise ValueError("Health cannot be weakened")
        return self

    def effect(self) -> Effect:
        ability = self.ability.ability() if self.ability else None
        token = self.token.creature() if self.token else None
        stat = self.stat or "attack"
        return Effect(
            self.do,
            self.target,
            self.value,
            self.damage_type,
            stat,
            ability,
            token,
            _filter(self.per),
            self.when,
        )


class AbilityEntry(Written):
    id: Annotated[AbilityId, AnyCase]
    value: Amount | None = None
    match: FilterEntry | None = None
    effect: EffectEntry | None = None

    @model_validator(mode="before")
    @classmethod
    def _bare_word(cls, data: object) -> object:
        return {"id": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if (self.id in TRIGGERS) != (self.effect is not None):
            raise ValueError(f"`{self.id}` {'needs an' if self.id in TRIGGERS else 'takes no'} `effect`")
        if self.id in GRADED and self.value is None:
            raise ValueError(f"`{self.id}` needs a `value`")
        return self

    def ability(self) -> Ability:
        value = self.value or 0 if self.id in GRADED else 0
        return Ability(self.id, value, _filter(self.match), self.effect.effect() if self.effect else None)


Abilities = Annotated[tuple[AbilityEntry, ...], Field(max_length=24)]
Effects = Annotated[tuple[EffectEntry, ...], Field(max_length=6)]


class Face(Written):
    """What a card shows. It is accepted wherever its mechanics are, so that our own JSON can be pasted."""

    name: Sentence = ""
    kind: Annotated[Kind, AnyCase] | None = None
    cost: Annotated[int, Field(ge=0, le=99)] | None = None
    rarity: Annotated[Rarity, AnyCase] = "common"
    amount: Annotated[int, Field(ge=1, le=12)] = 1
    upgrades: Amount = 0
    signature: Sentence = ""
    flavor: Sentence = ""
    text: str = ""

    def card(self) -> Card:
        if self.cost is None or not self.name:
            raise ValueError("a card needs a `name` and a `cost`")
        return Card(
            self.name, self.cost, self.rarity, self.flavor, upgrades=self.upgrades, signature=self.signature
        )


class CreatureEntry(Face):
    attack: Amount
    defense: Amount
    health: Positive
    max_health: Positive | None = None
    speed: Amount
    race: Sentence = ""
    class_: Sentence = Field(default="", alias="class")
    damage_type: AnyDamage = "physical"
    resistances: Annotated[dict[AnyDamage, Change], AnyKeys] = Field(default_factory=dict)
    abilities: Abilities = ()

    @model_validator(mode="after")
    def _within_its_maximum(self) -> Self:
        if self.health > (self.max_health or self.health):
            raise ValueError("`health` is above `max_health`")
        return self

    def creature(self, nameless: str = "Token") -> Creature:
        return Creature(
            self.name or nameless, self.attack, self.defense, self.max_health or self.health, self.speed,
            self.race, self.class_, self.damage_type, self.resistances,
            tuple(entry.ability() for entry in self.abilities),
        )  # fmt: skip


class AuraEntry(Written):
    stat: Annotated[Literal["attack", "defense", "speed"], AnyCase]
    value: Change
    match: FilterEntry | None = None


class StructureEntry(Face):
    health: Positive
    max_health: Positive | None = None
    attackable: bool = True
    duration: Positive | None = None
    each_battle: Effects = ()
    aura: AuraEntry | None = None

    def structure(self) -> Structure:
        aura = Aura(self.aura.stat, self.aura.value, _filter(self.aura.match)) if self.aura else None
        effects = tuple(entry.effect() for entry in self.each_battle)
        return Structure(self.health, self.attackable, self.duration, effects, aura)


class SpellEntry(Face):
    effects: Annotated[Effects, Field(min_length=1, max_length=3)]


class GearEntry(Face):
    attack: Amount = 0
    defense: Amount = 0
    health: Amount = 0
    speed: Amount = 0
    abilities: Abilities = ()

    def gear(self) -> Gear:
        abilities = tuple(entry.ability() for entry in self.abilities)
        return Gear(self.attack, self.defense, self.health, self.speed, abilities)


class TerrainEffectEntry(Written):
    id: Annotated[TerrainId, AnyCase]
    value: Change
    match: FilterEntry | None = None
    damage_type: AnyDamage = "physical"

    @model_validator(mode="after")
    def _has_a_sound_value(self) -> Self:
        if self.value < 0 and self.id in ("hazard", "mend"):
            raise ValueError(f"`{self.id}` cannot be negative")
        return self


class ExactTerrainEntry(Written):
    name: Sentence = "the terrain"
    effects: Annotated[tuple[TerrainEffectEntry, ...], Field(max_length=6)] = ()
    flavor: Sentence = ""
    text: str = ""

    def terrain(self) -> Terrain:
        effects = (TerrainEffect(e.id, e.value, _filter(e.match), e.damage_type) for e in self.effects)
        return Terrain(self.name, tuple(effects), self.flavor)
