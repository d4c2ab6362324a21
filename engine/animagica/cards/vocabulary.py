"""The closed lists that every card is made from (AM-10, AM-47 to AM-50)."""

from enum import StrEnum, auto

CAP = 999
"""No stat or Value passes this (AM-52)."""
WAVES = 4
FIRINGS = 5
REPEATS = 2


def percent(value: int, share: int) -> int:
    """Rounded down, but never to nothing (AM-3)."""
    return value * share // 100 or min(value, 1)


class Element(StrEnum):
    NEUTRAL = auto()
    EARTH = auto()
    WATER = auto()
    FIRE = auto()
    WIND = auto()


OVERPOWERS = {
    Element.WIND: Element.EARTH,
    Element.EARTH: Element.WATER,
    Element.WATER: Element.FIRE,
    Element.FIRE: Element.WIND,
}


def react(one: Element, other: Element) -> bool:
    """Whether the two refuse to share a lane (AM-10)."""
    return OVERPOWERS.get(one) is other or OVERPOWERS.get(other) is one


class Kind(StrEnum):
    MELEE = auto()
    SHOOTER = auto()
    SPELLCASTER = auto()
    SPELL = auto()


class Scope(StrEnum):
    """What a spell is cast on (AM-31)."""

    UNIT = auto()
    POSITION = auto()
    GLOBAL = auto()


class Trigger(StrEnum):
    CAST = auto()
    BUY = auto()
    SELL = auto()
    TURN_START = auto()
    PREP_END = auto()
    REST = auto()
    LEVEL_UP = auto()
    MANUAL = auto()
    UNIT_BOUGHT = auto()
    SPELL_CAST = auto()
    COMBAT_START = auto()
    DEATH = auto()
    KILL = auto()
    ROUND_START = auto()
    ATTACK = auto()
    HURT = auto()
    ALLY_DEATH = auto()


ONCE = (Trigger.CAST, Trigger.BUY, Trigger.SELL)
IN_COMBAT = (
    Trigger.COMBAT_START,
    Trigger.DEATH,
    Trigger.KILL,
    Trigger.ROUND_START,
    Trigger.ATTACK,
    Trigger.HURT,
    Trigger.ALLY_DEATH,
)


class Effect(StrEnum):
    BOOST = auto()
    HEAL = auto()
    GRANT = auto()
    DAMAGE = auto()
    WEAKEN = auto()
    DISCOUNT = auto()
    STOCK = auto()
    PULL = auto()
    REPEAT = auto()
    AMPLIFY = auto()


class Group(StrEnum):
    SELF = auto()
    AHEAD = auto()
    BEHIND = auto()
    LANE = auto()
    ROW = auto()
    CLAN = auto()
    ALLIES = auto()
    REFUGE = auto()
    MARKET = auto()
    TARGET = auto()
    FACING = auto()
    ENEMY_LANE = auto()
    ENEMY_FRONT = auto()
    OWNER = auto()


ENEMIES = (Group.TARGET, Group.FACING, Group.ENEMY_LANE, Group.ENEMY_FRONT)


class Trait(StrEnum):
    """The traits that show. A duel keeps `wounded` and `engaged` to itself, on its fighters."""

    EGG_LAYER = auto()
    MATING = auto()
    VENOMOUS = auto()
    POISONED = auto()
    SHIELDED = auto()
    SNIPER = auto()
    FLANKER = auto()
    EXHAUSTED = auto()
    MERGED = auto()
