"""Arena's mechanics as people write them, with exact numbers: in positions and in campaigns."""

from collections.abc import Container, Iterable
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from engine.arena.actions.action import action_of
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
    SINGLE_TARGETS,
    TERRAIN_TRIGGERS,
    TRIGGERS,
    UNIT_TRIGGERS,
    AbilityId,
    Condition,
    Count,
    Do,
    Duration,
    Kind,
    Mode,
    Pick,
    Rarity,
    Stat,
    Target,
    TerrainId,
)
from gm.games.arena.library import AnyDamage
from gm.text import listing
from gm.validation import AnyCase, AnyKeys, Emoji, Sentence, Written

Amount = Annotated[int, Field(ge=0, le=9999)]
Positive = Annotated[int, Field(ge=1, le=9999)]
Change = Annotated[int, Field(ge=-9999, le=9999)]


class FilterEntry(Written):
    race: Sentence | None = None
    class_: Sentence | None = Field(default=None, alias="class")
    damage_type: AnyDamage | None = None
    label: Sentence | None = None


def _filter(entry: FilterEntry | None) -> Filter | None:
    return Filter(entry.race, entry.class_, entry.damage_type, entry.label) if entry else None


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
    about: FilterEntry | None = None
    count: Annotated[Count, AnyCase] | None = None
    match: FilterEntry | None = None
    pick: Annotated[Pick, AnyCase] | None = None
    chance: Annotated[int, Field(ge=1, le=100)] = 100
    delay: Annotated[int, Field(ge=0, le=9)] = 0
    lasts: Annotated[Duration, AnyCase] = "match"
    mode: Annotated[Mode, AnyCase] | None = None

    @model_validator(mode="after")
    def _obeys_the_vocabulary(self) -> Self:
        action = action_of(self.do)
        if self.target not in (action.targets or (None,)):
            raise ValueError(f"`{self.do}` takes {listing(action.targets, 'or') or 'nothing'} as its target")
        if action.needs and getattr(self, action.needs) is None:
            raise ValueError(f"`{self.do}` needs `{action.needs}`")
        if self.ability and self.ability.effect:
            raise ValueError("`grant` never gives a trigger")
        if self.do in ("weaken", "wane") and self.stat == "health":
            raise ValueError("Health cannot be weakened")
        if self.pick and self.target not in SINGLE_TARGETS:
            raise ValueError("`pick` is for a single target: enemy_unit, ally_unit or enemy_building")
        if self.lasts == "turn" and not action.may_fade:
            raise ValueError(f"`{self.do}` cannot last for one turn only")
        return self

    def effect(self) -> Effect:
        return Effect(
            self.do,
            self.target,
            self.value,
            self.damage_type,
            self.stat or "attack",
            self.ability.ability() if self.ability else None,
            self.token.creature() if self.token else None,
            _filter(self.per) or (Filter() if self.count else None),
            self.when,
            _filter(self.about),
            self.count or "allies",
            _filter(self.match),
            self.pick,
            self.chance,
            self.delay,
            self.lasts,
            self.mode,
        )


AuraStat = Annotated[Literal["attack", "defense", "speed"], AnyCase]
_VALUED = (*GRADED, "aura", "countdown")


class AbilityEntry(Written):
    id: Annotated[AbilityId, AnyCase]
    value: Amount | None = None
    match: FilterEntry | None = None
    effect: EffectEntry | None = None
    stat: AuraStat | None = None

    @model_validator(mode="before")
    @classmethod
    def _bare_word(cls, data: object) -> object:
        return {"id": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if (self.id in TRIGGERS) != (self.effect is not None):
            raise ValueError(f"`{self.id}` {'needs an' if self.id in TRIGGERS else 'takes no'} `effect`")
        if self.id in _VALUED and self.value is None:
            raise ValueError(f"`{self.id}` needs a `value`")
        if (self.id == "aura") != (self.stat is not None):
            raise ValueError(f"`{self.id}` {'needs a' if self.id == 'aura' else 'takes no'} `stat`")
        return self

    def ability(self) -> Ability:
        value = self.value or 0 if self.id in _VALUED else 0
        effect = self.effect.effect() if self.effect else None
        return Ability(self.id, value, _filter(self.match), effect, self.stat or "attack")


def _abilities(entries: Iterable[AbilityEntry]) -> tuple[Ability, ...]:
    return tuple(entry.ability() for entry in entries)


def _only(holder: str, ids: Container[str]) -> AfterValidator:
    def check(entries: tuple[AbilityEntry, ...]) -> tuple[AbilityEntry, ...]:
        if unfit := [entry.id for entry in entries if entry.id not in ids]:
            raise ValueError(f"a {holder} cannot have `{unfit[0]}`")
        return entries

    return AfterValidator(check)


Abilities = Annotated[tuple[AbilityEntry, ...], Field(max_length=24)]
Effects = Annotated[tuple[EffectEntry, ...], Field(max_length=12)]


class Face(Written):
    """What a card shows. It is accepted wherever its mechanics are, so that our own JSON can be pasted."""

    name: Sentence = ""
    emoji: Emoji = ""
    kind: Annotated[Kind, AnyCase] | None = None
    cost: Annotated[int, Field(ge=0, le=99)] | None = None
    rarity: Annotated[Rarity, AnyCase] = "common"
    amount: Annotated[int, Field(ge=1, le=12)] = 1
    upgrades: Amount = 0
    signature: Sentence = ""
    class_: Sentence = Field(default="", alias="class")
    flavor: Sentence = ""
    title: Sentence = ""
    answers: Sentence = ""
    text: str = ""

    def card(self) -> Card:
        if self.cost is None or not self.name:
            raise ValueError("a card needs a `name` and a `cost`")
        return Card(
            self.name,
            self.cost,
            self.rarity,
            self.flavor,
            upgrades=self.upgrades,
            signature=self.signature,
            class_=self.class_,
            title=self.title,
            answers=self.answers,
            emoji=self.emoji,
        )


class CreatureEntry(Face):
    attack: Amount
    defense: Amount
    health: Positive
    max_health: Positive | None = None
    speed: Amount
    race: Sentence = ""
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
            self.race, self.class_, self.damage_type, self.resistances, _abilities(self.abilities),
            self.emoji,
        )  # fmt: skip


class AuraEntry(Written):
    stat: AuraStat
    value: Change
    match: FilterEntry | None = None


class StructureEntry(Face):
    health: Positive
    max_health: Positive | None = None
    attackable: bool = True
    duration: Positive | None = None
    each_battle: Effects = ()
    aura: AuraEntry | None = None
    abilities: Annotated[Abilities, _only("building", {"aura", *TRIGGERS} - {*UNIT_TRIGGERS})] = ()

    def structure(self) -> Structure:
        aura = Aura(self.aura.stat, self.aura.value, _filter(self.aura.match)) if self.aura else None
        effects = tuple(entry.effect() for entry in self.each_battle)
        return Structure(
            self.health, self.attackable, self.duration, effects, aura, _abilities(self.abilities), self.emoji
        )


class SpellEntry(Face):
    effects: Annotated[Effects, Field(min_length=1)]


class GearEntry(Face):
    attack: Amount = 0
    defense: Amount = 0
    health: Amount = 0
    speed: Amount = 0
    abilities: Abilities = ()

    def gear(self) -> Gear:
        return Gear(self.attack, self.defense, self.health, self.speed, _abilities(self.abilities))


class TerrainEffectEntry(Written):
    id: Annotated[TerrainId, AnyCase]
    value: Change
    match: FilterEntry | None = None
    damage_type: AnyDamage = "physical"
    against: AnyDamage | None = None

    @model_validator(mode="after")
    def _has_a_sound_value(self) -> Self:
        if self.value < 0 and self.id in ("hazard", "mend"):
            raise ValueError(f"`{self.id}` cannot be negative")
        if self.against and self.id != "damage_taken":
            raise ValueError("only `damage_taken` takes `against`")
        return self


class ExactTerrainEntry(Written):
    name: Sentence = "the terrain"
    emoji: Emoji = ""
    effects: Annotated[tuple[TerrainEffectEntry, ...], Field(max_length=6)] = ()
    abilities: Annotated[Abilities, _only("terrain", TERRAIN_TRIGGERS)] = ()
    breach: Amount = 0
    prize: Amount = 0
    flavor: Sentence = ""
    text: str = ""

    def terrain(self) -> Terrain:
        effects = (
            TerrainEffect(e.id, e.value, _filter(e.match), e.damage_type, e.against) for e in self.effects
        )
        return Terrain(
            self.name,
            tuple(effects),
            self.flavor,
            _abilities(self.abilities),
            self.breach,
            self.prize,
            self.emoji,
        )
