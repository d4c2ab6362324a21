"""Cards and terrains as printed: immutable, and shared freely between copies of a game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from engine.arena.cards.vocabulary import (
    MODES,
    SINGLE_TARGETS,
    AbilityId,
    Condition,
    Count,
    DamageType,
    Do,
    Duration,
    Force,
    Kind,
    Mode,
    Pick,
    Rarity,
    Sign,
    Stat,
    Target,
    TerrainId,
)


@dataclass(frozen=True)
class Filter:
    """The rulebook's `match`: all that it names must hold, in any letter case (AR-27)."""

    race: str | None = None
    class_: str | None = None
    damage_type: DamageType | None = None
    label: str | None = None
    """Any one of a name, a race, a class, a damage type, a printed keyword and a kind of card."""

    @cached_property
    def marks(self) -> frozenset[str]:
        """The `labels` that a creature must have."""
        named = {"": self.label, "race:": self.race, "class:": self.class_, "type:": self.damage_type}
        return frozenset(key + word.casefold() for key, word in named.items() if word is not None)

    def fits(self, creature: "Creature") -> bool:
        return self.marks <= creature.labels

    def fits_thing(self, *labels: str) -> bool:
        """For what is no unit, and so has only a name, a kind and, as a card, perhaps a class."""
        if self.race or self.class_ or self.damage_type:
            return False
        return self.label is None or self.label.casefold() in map(str.casefold, labels)

    def fits_card(self, card: "Card") -> bool:
        body = card.creature
        return self.fits(body) if body else self.fits_thing(card.name, card.kind, card.class_)


@dataclass(frozen=True, slots=True)
class Effect:
    """What is done, to whom, how much, on what condition and for how long (AR-50)."""

    do: Do
    target: Target | None = None
    value: int = 1
    damage_type: DamageType = "physical"
    stat: Stat = "attack"
    ability: "Ability | None" = None
    token: "Creature | None" = None
    per: Filter | None = None
    """The value counts once for each of `count` that matches."""
    when: Condition | None = None
    about: Filter | None = None
    """Whom the condition speaks of."""
    count: Count = "allies"
    match: Filter | None = None
    """The only units or cards that it acts on."""
    pick: Pick | None = None
    """Which single target. None: a spell's owner aims it, and elsewhere it is the oldest."""
    chance: int = 100
    delay: int = 0
    lasts: Duration = "match"
    mode: Mode | None = None


@dataclass(frozen=True, slots=True)
class Ability:
    """A keyword, an aura of a `stat`, or a trigger with its `effect`."""

    id: AbilityId
    value: int = 0
    match: Filter | None = None
    effect: Effect | None = None
    stat: Stat = "attack"


def effects_of(abilities: Iterable[Ability]) -> tuple[Effect, ...]:
    return tuple(ability.effect for ability in abilities if ability.effect)


def tally(abilities: tuple[Ability, ...]) -> dict[str, int]:
    """Each ability's total value, since one that a unit has twice adds up; and `aimed`, if any can be."""
    totals: dict[str, int] = {}
    for ability in abilities:
        totals[ability.id] = totals.get(ability.id, 0) + ability.value
        if ability.effect and ability.effect.pick == "aimed" and ability.id != "on_summon":
            totals["aimed"] = 0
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
    emoji: str = ""

    @cached_property
    def has(self) -> dict[str, int]:
        return tally(self.abilities)

    @cached_property
    def labels(self) -> frozenset[str]:
        names = self.name, self.race, self.class_, self.damage_type, "unit", *self.has
        kin = f"race:{self.race}", f"class:{self.class_}", f"type:{self.damage_type}"
        return frozenset(map(str.casefold, (*names, *kin)))

    @cached_property
    def as_token(self) -> "Creature":
        """A token has no triggers (AR-48)."""
        return replace(self, abilities=tuple(a for a in self.abilities if a.effect is None))


@dataclass(frozen=True, slots=True)
class Aura:
    stat: Stat
    value: int
    match: Filter | None = None


@dataclass(frozen=True)
class Structure:
    """A building as printed (AR-23)."""

    health: int
    attackable: bool = True
    duration: int | None = None
    each_battle: tuple[Effect, ...] = ()
    aura: Aura | None = None
    abilities: tuple[Ability, ...] = ()
    emoji: str = ""

    @cached_property
    def all_abilities(self) -> tuple[Ability, ...]:
        """With `each_battle` and `aura` said as abilities, so that buildings and units share their rules."""
        each = (Ability("on_battle", effect=effect) for effect in self.each_battle)
        auras = (Ability("aura", a.value, a.match, stat=a.stat) for a in (self.aura,) if a)
        return (*each, *auras, *self.abilities)

    @cached_property
    def has(self) -> dict[str, int]:
        return tally(self.all_abilities)

    def with_abilities(self, abilities: Iterable[Ability]) -> "Structure":
        """The inverse of `all_abilities`."""
        rest, each, aura = list(abilities), [], None
        while rest and rest[0].id == "on_battle":
            each.append(rest.pop(0))
        if rest and rest[0].id == "aura":
            first = rest.pop(0)
            aura = Aura(first.stat, first.value, first.match)
        return replace(self, each_battle=effects_of(each), aura=aura, abilities=tuple(rest))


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
    """The name of the deck's signature mechanic, which is the first effect of the cards that carry it."""
    class_: str = ""
    """Of a card that is no unit, such as Song."""
    title: str = ""
    """What it has come to be called, for its deeds."""
    answers: str = ""
    """The player's habit that a rival added it to counter (AR-4)."""
    emoji: str = ""

    @cached_property
    def kind(self) -> Kind:
        if self.creature:
            return "unit"
        return "building" if self.structure else "equipment" if self.gear else "spell"

    @cached_property
    def abilities(self) -> tuple[Ability, ...]:
        """All that it does, whatever its kind. A spell's effects happen `on_summon`."""
        if holder := self.creature or self.gear:
            return holder.abilities
        if self.structure:
            return self.structure.all_abilities
        return tuple(Ability("on_summon", effect=effect) for effect in self.effects)

    @cached_property
    def all_effects(self) -> tuple[Effect, ...]:
        return effects_of(self.abilities)

    def with_abilities(self, abilities: Iterable[Ability]) -> "Card":
        """The inverse of `abilities`."""
        rest = tuple(abilities)
        if self.creature:
            return replace(self, creature=replace(self.creature, abilities=rest))
        if self.gear:
            return replace(self, gear=replace(self.gear, abilities=rest))
        if self.structure:
            return replace(self, structure=self.structure.with_abilities(rest))
        return replace(self, effects=effects_of(rest))

    def with_effects(self, change: Callable[[Effect], Effect]) -> "Card":
        return self.with_abilities(
            replace(a, effect=change(a.effect)) if a.effect else a for a in self.abilities
        )

    @cached_property
    def modes(self) -> dict[str, "Card"]:
        """The card as it is played in each of its modes (AR-57). Most have only the mode ""."""
        if not any(effect.mode for effect in self.all_effects):
            return {"": self}
        return {
            mode: self.with_abilities(
                a for a in self.abilities if not a.effect or a.effect.mode in (None, mode)
            ).with_effects(lambda effect: replace(effect, mode=None))
            for mode in MODES
        }

    @cached_property
    def aimed(self) -> Effect | None:
        """The effect whose single target the owner picks as the card is played."""
        picks = ("aimed", None) if self.effects else () if self.gear else ("aimed",)
        return next((e for e in self.all_effects if e.target in SINGLE_TARGETS and e.pick in picks), None)

    @cached_property
    def aim(self) -> Target | None:
        """The kind of single target that its owner picks."""
        return "ally_unit" if self.gear else self.aimed.target if self.aimed else None

    @cached_property
    def is_combo(self) -> bool:
        """True if what it does as it is played depends on which cards came before it."""
        effects = effects_of(ability for ability in self.abilities if ability.id == "on_summon")
        return any(e.when in ("with", "after") or (e.per and e.count in ("allies", "cards")) for e in effects)

    @cached_property
    def is_crowd(self) -> bool:
        return self.amount > 1 or any(effect.do in ("summon", "copy") for effect in self.all_effects)

    @cached_property
    def is_plain_unit(self) -> bool:
        """The commonest card: it needs only room, and asks for no choice."""
        body = self.creature
        return body is not None and "delayed" not in body.has and not self.aim and "" in self.modes

    @cached_property
    def sign(self) -> Sign:
        """What a tell says of it (AR-16). That holds in either mode."""
        at_once = effects_of(ability for ability in self.abilities if ability.id == "on_summon")
        deeds = {(e.do, e.target): e.value for e in at_once if not (e.mode or e.delay)}
        body = self.creature
        if body and "delayed" in body.has:
            return "trick"
        if deeds.get(("damage", "all_enemy_units"), 0) > 1:
            return "sweep"
        if "siege" in body.has if body else ("damage", "enemy_fortress") in deeds:
            return "siege"
        if self.amount > 1 or (not body and ("summon", None) in deeds):
            return "crowd"
        if body and self.cost >= 7:
            return "giant"
        if any(target == "enemy_unit" for _, target in deeds):
            return "snare"
        if body:
            return "swift" if body.speed >= 7 else "wall" if "guard" in body.has else "troops"
        return "trick" if self.effects else "works"


@dataclass(frozen=True, slots=True)
class Doctrine:
    """A rule of a whole deck: its units of one race or class have an ability, and so will any that join."""

    kin: str
    ability: Ability

    def suits(self, card: Card) -> bool:
        body = card.creature
        return body is not None and self.kin.casefold() in (body.race.casefold(), body.class_.casefold())

    def teach(self, card: Card) -> Card:
        ability = self.ability
        is_news = ability.value or ability.effect or ability not in card.abilities
        return card.with_abilities((*card.abilities, ability)) if self.suits(card) and is_news else card


@dataclass(frozen=True, slots=True)
class Tell:
    """What a rival lets slip of the cards that it has chosen (AR-16)."""

    sign: Sign
    force: Force


@dataclass(frozen=True, slots=True)
class Phase:
    """A boss plays `card` free, once its fortress has been down to `hp` (AR-8)."""

    hp: int
    card: Card
    words: str = ""
    sight: bool = False
    """True if from then on it chooses its cards after seeing the player's."""


@dataclass(frozen=True, slots=True)
class Pending:
    """An effect, or a unit card, that waits for the turn on which it is `due` (AR-56)."""

    due: int
    name: str
    effect: Effect | None = None
    card: Card | None = None
    place: int | None = None
    """The card's place in its deck. None in the other seat's view."""
    source: str = ""
    """The id of the piece that set it going; `mark` is that of the piece that it is meant for."""
    mark: str = ""


@dataclass(frozen=True, slots=True)
class TerrainEffect:
    id: TerrainId
    value: int
    match: Filter | None = None
    damage_type: DamageType = "physical"
    against: DamageType | None = None
    """The only damage that `damage_taken` changes."""


@dataclass(frozen=True)
class Terrain:
    name: str
    effects: tuple[TerrainEffect, ...] = ()
    flavor: str = ""
    abilities: tuple[Ability, ...] = ()
    """Triggers, which act for each side as if they were its own."""
    breach: int = 0
    """What an attack on a fortress gains from each before it in the same battle (AR-34)."""
    prize: int = 0
    """The mana for the first attack of the match to reach a fortress (AR-35)."""
    emoji: str = ""

    @cached_property
    def has(self) -> dict[str, int]:
        return tally(self.abilities) | {effect.id: 0 for effect in self.effects}

    @cached_property
    def claimed(self) -> "Terrain":
        return replace(self, prize=0)

    def bonus(self, id: TerrainId, creature: Creature | None, against: DamageType | None = None) -> int:
        """The sum of one kind of effect on a creature, or on what is no creature."""
        total = 0
        for effect in self.effects:
            if (
                effect.id == id
                and (effect.against is None or effect.against == against)
                and (effect.match is None or (creature and effect.match.marks <= creature.labels))
            ):
                total += effect.value
        return total


OPEN_GROUND = Terrain("Open Ground")


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """As a deck is shown."""
    return tuple(sorted(cards, key=lambda card: (card.cost, card.name)))


def relabelled(card: Card, old: str, new: str) -> Card:
    """The card, speaking of another by its new name, so that a combo outlives an evolution."""

    def follow(match: Filter | None) -> Filter | None:
        named = match and match.label and match.label.casefold() == old.casefold()
        return replace(match, label=new) if match and named else match

    card = card.with_abilities(replace(a, match=follow(a.match)) for a in card.abilities)
    return card.with_effects(
        lambda e: replace(e, match=follow(e.match), about=follow(e.about), per=follow(e.per))
    )
