"""The immutable templates (AM-54). They are tuples so that a save stores 260 of them without field names."""

from typing import NamedTuple

from engine.animagica.cards.vocabulary import Effect, Element, Group, Kind, Scope, Trait, Trigger

TIERS = range(1, 7)
PER_LEVEL = {Kind.MELEE: (1, 2), Kind.SHOOTER: (1, 1), Kind.SPELLCASTER: (2, 1)}
"""The Attack and Health that a Level adds (AM-12)."""


class Enchantment(NamedTuple):
    trigger: Trigger
    effect: Effect
    subject: str
    """What stands in the effect's brackets: a stat, a trait, a trigger or a purchase."""
    value: int
    group: Group
    delay: int = 0
    duration: int | None = None


class Card(NamedTuple):
    name: str
    kind: Kind
    tier: int
    element: Element = Element.NEUTRAL
    clan: str = ""
    attack: int = 0
    health: int = 0
    defense: int = 0
    trait: Trait | None = None
    enchantment: Enchantment | None = None
    scope: Scope = Scope.UNIT
    animal: str = ""
    character: str = ""
    cry: str = ""
    language: str = ""
    number: int | None = None
    """Its place in the game's card list. None for a token, which is outside the Shoe (AM-24)."""
    emoji: str = ""


class Clan(NamedTuple):
    name: str
    element: Element
    style: str
    """How it likes to play, in a sentence."""


def base_stats(kind: Kind, tier: int) -> tuple[int, int, int]:
    """Attack, Health and Defense (AM-12)."""
    if kind is Kind.MELEE:
        return 2 * tier + 1, 4 * tier + 2, (tier + 1) // 2
    if kind is Kind.SHOOTER:
        return 2 * tier + 2, 3 * tier + 1, tier // 3
    return 2 * tier + 1, 2 * tier + 2, 0


def egg(element: Element) -> Card:
    snack = Enchantment(Trigger.CAST, Effect.BOOST, "health", 2, Group.SELF)
    return Card(
        "Egg", Kind.SPELL, 1, element, enchantment=snack, character="Nobody asks whose it was.", emoji="🥚"
    )


def fertilized_egg(element: Element) -> Card:
    return Card(
        "Fertilized Egg", Kind.SPELL, 1, element, character="Something inside is doing push-ups.", emoji="🐣"
    )


def offspring(parent: Card) -> Card:
    """The parent's type, clan, element and tier, with base stats only (AM-24)."""
    attack, health, defense = base_stats(parent.kind, parent.tier)
    return parent._replace(
        name=parent.name.removesuffix(" Jr.") + " Jr.",
        attack=attack,
        health=health,
        defense=defense,
        trait=None,
        enchantment=None,
        character="Born in the Refuge, and already armed.",
        number=None,
    )
