"""Rules of thumb for what a card is good for, in points of Health.

`auto` ranks units by them, so changing one changes how a saved game replays.
"""

from functools import lru_cache

from engine.animagica.cards.model import Enchantment
from engine.animagica.cards.vocabulary import IN_COMBAT, ONCE, Effect, Group, Trait, Trigger
from engine.animagica.state import Piece
from engine.numerals import add_up

_STATS = {"attack": 2.0, "health": 1.0, "defense": 2.0, "experience": 2.0, "fatigue": 0.7}
_TRAITS: dict[str, float] = {
    Trait.VENOMOUS: 3,
    Trait.POISONED: 3,
    Trait.SHIELDED: 6,
    Trait.SNIPER: 2,
    Trait.FLANKER: 0.5,
    Trait.EGG_LAYER: 1,
    Trait.MATING: 1.5,
}
_EFFECTS = {Effect.HEAL: 0.7, Effect.DAMAGE: 1.2, Effect.STOCK: 0.7, Effect.REPEAT: 2.0, Effect.AMPLIFY: 2.0}
_PURCHASES = {"unit": 4.0, "spell": 1.5, "refresh": 1.5, "upgrade": 3.0}
_PULLS = {"unit": 14.0, "spell": 6.0, "egg": 2.5}
_FIRINGS = {
    Trigger.COMBAT_START: 1.0,
    Trigger.DEATH: 0.5,
    Trigger.KILL: 0.5,
    Trigger.ROUND_START: 2.2,
    Trigger.ATTACK: 1.5,
    Trigger.HURT: 1.3,
    Trigger.ALLY_DEATH: 0.6,
    Trigger.SELL: 0.3,
    Trigger.REST: 0.6,
    Trigger.LEVEL_UP: 0.8,
    Trigger.TURN_START: 1.3,
    Trigger.PREP_END: 2.0,
    Trigger.MANUAL: 2.0,
    Trigger.UNIT_BOUGHT: 2.5,
    Trigger.SPELL_CAST: 1.5,
}
"""In one duel for a combat trigger; over the next few turns for the others."""
_MEMBERS = {
    Group.AHEAD: 0.8,
    Group.BEHIND: 0.8,
    Group.LANE: 2.2,
    Group.ROW: 2.3,
    Group.CLAN: 2.3,
    Group.ALLIES: 6.0,
    Group.REFUGE: 1.5,
    Group.MARKET: 1.0,
    Group.FACING: 0.8,
    Group.ENEMY_LANE: 2.0,
    Group.ENEMY_FRONT: 2.3,
}


@lru_cache(maxsize=4096)
def worth(enchantment: Enchantment) -> float:
    trigger, effect, subject, value, group, delay, duration = enchantment
    if effect is Effect.BOOST or effect is Effect.WEAKEN:
        points = _STATS[subject]
    elif effect is Effect.GRANT:
        points = _TRAITS[subject]
    elif effect is Effect.DISCOUNT or effect is Effect.PULL:
        points = (_PURCHASES if effect is Effect.DISCOUNT else _PULLS)[subject]
    else:
        points = _EFFECTS[effect]
    lasting = (1 if duration is None else 0.35 * duration) / (1 + 0.3 * delay)
    return value * points * _FIRINGS.get(trigger, 1) * _MEMBERS.get(group, 1) * lasting


def might(unit: Piece) -> float:
    """What a unit adds to the Battlefield."""
    points = _STATS["attack"] * unit.attack + unit.health + _STATS["defense"] * unit.defense
    for trait in unit.traits:
        points += _TRAITS.get(trait, 0)
    for charm in unit.charms:
        trigger = charm.enchantment.trigger
        if trigger not in ONCE and trigger is not Trigger.REST:
            points += worth(charm.enchantment) * (1 if trigger in IN_COMBAT else 0.7)
    return points


def worth_on(trigger: Trigger, piece: Piece) -> float:
    """What a card's enchantments with one trigger are worth."""
    return add_up(worth(charm.enchantment) for charm in piece.charms if charm.enchantment.trigger is trigger)
