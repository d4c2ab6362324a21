"""An upgrade that changes a rule for a whole race or class of the deck (AR-5)."""

from collections.abc import Sequence

from engine.arena.cards.model import Ability, Card, Doctrine, Effect
from engine.arena.design.prices import appraise
from engine.arena.design.upgrades import upgrade
from engine.numerals import add_up
from engine.rng import Rng

_LEADERS_UPGRADE = 1.15
_WORTH = (6, 15)
"""The points that it gives all its cards together. A typical plain upgrade gives 11."""
_RULES = (
    *(Ability(id) for id in ("trample", "hunter", "lifesteal", "shield", "flying")),
    *(Ability(id, value) for id in ("cleave", "thorns", "poison", "pierce") for value in (1, 2)),
    Ability("regenerate", 2),
    Ability("on_death", effect=Effect("mana")),
    Ability("on_death", effect=Effect("damage", "enemy_unit", 2)),
    Ability("on_kill", effect=Effect("buff", "self", 3)),
    Ability("on_kill", effect=Effect("mana", value=2)),
    Ability("on_hurt", effect=Effect("buff", "self", 2)),
    Ability("on_summon", effect=Effect("damage", "enemy_unit")),
    Ability("on_ally_death", effect=Effect("buff", "self")),
)


def found_doctrine(card: Card, deck: Sequence[Card], known: Sequence[Doctrine], rng: Rng) -> Doctrine | None:
    """One for the card's kin, if it has any in the deck."""
    body, taught = card.creature, {doctrine.ability.id for doctrine in known}
    kins = [kin for kin in (body.class_, body.race) if kin] if body else []
    for doctrine in rng.shuffled([Doctrine(kin, rule) for kin in kins for rule in _RULES]):
        pupils = list(filter(doctrine.suits, deck))
        is_new = doctrine.ability.id not in taught and all(
            a.id != doctrine.ability.id for a in card.abilities
        )
        if len(pupils) > 1 and is_new:
            gain = add_up(appraise(doctrine.teach(pupil)) - appraise(pupil) for pupil in pupils)
            if _WORTH[0] <= gain <= _WORTH[1]:
                return doctrine
    return None


def as_leader(card: Card, doctrine: Doctrine) -> Card:
    """The card that brings a doctrine has it too, and a smaller upgrade beside."""
    taught = doctrine.teach(card)
    return upgrade(taught, appraise(taught) * _LEADERS_UPGRADE)
