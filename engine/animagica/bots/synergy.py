"""What a card gains from the cards that its owner has already, in the points of `worth`."""

from engine.animagica.bots.worth import worth, worth_on
from engine.animagica.cards.model import Enchantment
from engine.animagica.cards.vocabulary import ONCE, Effect, Group, Trigger
from engine.animagica.state import Piece, Player
from engine.numerals import add_up

_REACH = {Group.SELF: 1, Group.AHEAD: 0.5, Group.BEHIND: 0.5, Group.LANE: 0.8, Group.ROW: 0.8}
"""The chance that a repeater stands where it helps the unit that gains most. Wider groups reach several."""
_WIDE_REACH = 1.5
_SPELL_MAKERS = ((Effect.PULL, "egg"), (Effect.PULL, "spell"), (Effect.DISCOUNT, "spell"))
_A_SOURCE = 2.0
"""The spells that a lasting source of them is good for."""


def synergy(offer: Piece, player: Player) -> float:
    units = player.units()
    owned = [charm.enchantment for unit in units for charm in unit.charms if _is_lasting(charm.enchantment)]
    return add_up(_with(charm.enchantment, player, owned) for charm in offer.charms)


def _is_lasting(enchantment: Enchantment) -> bool:
    return enchantment.trigger not in ONCE


def _with(new: Enchantment, player: Player, owned: list[Enchantment]) -> float:
    points = add_up(_repeated(old, worth(new)) for old in owned if _repeats(old, new.trigger))
    if new.effect is Effect.REPEAT:
        repeated = max((worth_on(Trigger(new.subject), unit) for unit in player.units()), default=0)
        points += _repeated(new, repeated) - worth(new)
    elif new.effect is Effect.AMPLIFY:
        points += new.value * _A_SOURCE * sum(map(_makes_spells, owned))
    elif _makes_spells(new):
        fans = add_up(worth(old) for old in owned if old.trigger is Trigger.SPELL_CAST)
        points += new.value * (fans / 2 + player.amplifiers.get("health", 0))
    elif new.trigger is Trigger.SPELL_CAST:
        points += worth(new) * sum(map(_makes_spells, owned)) / _A_SOURCE
    return points


def _repeats(enchantment: Enchantment, trigger: Trigger) -> bool:
    return enchantment.effect is Effect.REPEAT and enchantment.subject == trigger


def _repeated(repeater: Enchantment, points: float) -> float:
    lasting = 1 if _is_lasting(repeater) else 0.5
    return points * repeater.value * _REACH.get(repeater.group, _WIDE_REACH) * lasting


def _makes_spells(enchantment: Enchantment) -> bool:
    return (enchantment.effect, enchantment.subject) in _SPELL_MAKERS
