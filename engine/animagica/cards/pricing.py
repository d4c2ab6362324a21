"""From mechanics in the rulebook's notation to a card with every number set (AM-46 to AM-53)."""

import re
from enum import StrEnum
from typing import TypeVar

from engine.animagica.cards.model import Card, Enchantment, base_stats
from engine.animagica.cards.vocabulary import (
    ENEMIES,
    IN_COMBAT,
    ONCE,
    REPEATS,
    Effect,
    Element,
    Group,
    Kind,
    Scope,
    Trait,
    Trigger,
)

Word = TypeVar("Word", bound=StrEnum)

STAT_PRICES = {"attack": 2, "health": 1, "defense": 3, "experience": 2, "fatigue": 1}
TRAIT_PRICES: dict[str, int] = {
    Trait.EGG_LAYER: 4,
    Trait.MATING: 4,
    Trait.VENOMOUS: 4,
    Trait.POISONED: 4,
    Trait.SHIELDED: 4,
    Trait.SNIPER: 4,
    Trait.FLANKER: 2,
}
EFFECT_PRICES: dict[Effect, dict[str, int]] = {
    Effect.BOOST: STAT_PRICES,
    Effect.HEAL: {"": 1},
    Effect.GRANT: TRAIT_PRICES,
    Effect.DAMAGE: {"": 2},
    Effect.WEAKEN: {stat: STAT_PRICES[stat] for stat in ("attack", "defense")},
    Effect.DISCOUNT: dict.fromkeys(("unit", "spell", "refresh", "upgrade"), 3),
    Effect.STOCK: {"": 2},
    Effect.PULL: {"unit": 12, "spell": 8, "egg": 4},
    Effect.REPEAT: dict.fromkeys(Trigger, 8),
    Effect.AMPLIFY: {stat: 3 * price for stat, price in STAT_PRICES.items()},
}
TRIGGER_PRICES = (
    dict.fromkeys(Trigger, 3)
    | dict.fromkeys(IN_COMBAT, 2)
    | dict.fromkeys((*ONCE, Trigger.COMBAT_START, Trigger.DEATH, Trigger.KILL), 1)
)
GROUP_PRICES = (
    dict.fromkeys(Group, 1)
    | dict.fromkeys((Group.LANE, Group.ROW, Group.ENEMY_LANE, Group.ENEMY_FRONT), 2)
    | {Group.CLAN: 3, Group.ALLIES: 5, Group.REFUGE: 6}
)
DELAY_BONUS = {1: 25, 2: 50, 3: 75}
DURATION_BONUS = {1: 100, 2: 50}
MOST = {Effect.GRANT: 1, Effect.REPEAT: REPEATS}

_FOR_OWNER = (Effect.DISCOUNT, Effect.STOCK, Effect.PULL, Effect.AMPLIFY)
_GLOBAL_GROUPS = (Group.OWNER, Group.MARKET, Group.ALLIES, Group.REFUGE)
_GLOBAL_TRIGGERS = (
    Trigger.CAST,
    Trigger.TURN_START,
    Trigger.PREP_END,
    Trigger.UNIT_BOUGHT,
    Trigger.SPELL_CAST,
    Trigger.COMBAT_START,
    Trigger.ROUND_START,
)
_NOTATION = re.compile(r"(\w+) (\w+)(?:\((\w+)\))? (\w+)(?: delay ([0-9])| duration ([0-9]))?")


class BadCard(ValueError):
    """Mechanics that the rules do not allow. The message names the rule."""


def read_word(words: type[Word], word: str) -> Word:
    try:
        return words(word.strip().casefold())
    except ValueError:
        raise BadCard(f"'{word}' is no {words.__name__.lower()}; use one of: {', '.join(words)}") from None


def read_enchantment(notation: str) -> Enchantment:
    """Read `trigger effect group [delay N | duration N]`. The Value is left at 0, for `priced` to set."""
    found = _NOTATION.fullmatch(" ".join(notation.casefold().split()))
    if not found:
        raise BadCard(
            f"'{notation}' should read `trigger effect group`, such as `attack boost(attack) self`, "
            "and may end in `delay N` or `duration N`; the engine sets the Value"
        )
    trigger, verb, subject, group, delay, duration = found.groups("")
    effect = read_word(Effect, verb)
    if subject not in EFFECT_PRICES[effect]:
        raise BadCard(f"{effect} takes in brackets: {', '.join(EFFECT_PRICES[effect]) or 'nothing'} (AM-47)")
    return Enchantment(
        read_word(Trigger, trigger),
        effect,
        subject,
        0,
        read_word(Group, group),
        int(delay or 0),
        int(duration) if duration else None,
    )


def cost(enchantment: Enchantment) -> int:
    """The price of one point of Value (AM-53)."""
    effect = EFFECT_PRICES[enchantment.effect][enchantment.subject]
    return effect * TRIGGER_PRICES[enchantment.trigger] * GROUP_PRICES[enchantment.group]


def priced(card: Card) -> Card:
    """The card with its stats and Value set, or `BadCard` (AM-53)."""
    _check_card(card)
    budget = {Kind.SPELL: 4 * card.tier, Kind.SPELLCASTER: 4 * card.tier + 4}.get(
        card.kind, 2 * card.tier + 2
    )
    if card.trait:
        budget -= TRAIT_PRICES[card.trait]
    if enchantment := card.enchantment:
        _check_enchantment(enchantment, card)
        bonus = DELAY_BONUS.get(enchantment.delay, 0) + DURATION_BONUS.get(enchantment.duration or 0, 0)
        stretched, each = budget * (100 + bonus) // 100, cost(enchantment)
        value = min(stretched // each, MOST.get(enchantment.effect, stretched))
        if value < 1:
            raise BadCard(f"its enchantment costs {each}, and it has only {stretched} to spend (AM-53)")
        card = card._replace(enchantment=enchantment._replace(value=value))
        budget -= value * each
    if card.kind is Kind.SPELL:
        return card
    attack, health, defense = base_stats(card.kind, card.tier)
    return card._replace(attack=attack, health=health + max(0, budget // 2), defense=defense)


def _require(holds: bool, rule: str) -> None:
    if not holds:
        raise BadCard(rule)


def _check_card(card: Card) -> None:
    if card.kind is Kind.SPELL:
        _require(card.enchantment is not None, "a spell needs an enchantment (AM-44)")
        _require(card.trait is None, "a spell has no trait (AM-53)")
        if card.scope is not Scope.UNIT:
            _require(card.element is Element.NEUTRAL, "position and global spells are Neutral (AM-32)")
    elif card.trait:
        innate = card.trait in TRAIT_PRICES and card.trait is not Trait.POISONED
        _require(innate, f"{card.trait} is never innate (AM-50)")
        if card.trait in (Trait.SNIPER, Trait.FLANKER):
            _require(card.kind is not Kind.MELEE, f"{card.trait} is never innate to Melee (AM-50)")


def _check_enchantment(enchantment: Enchantment, card: Card) -> None:
    trigger, effect, subject, _, group, delay, duration = enchantment
    spell, combat = card.kind is Kind.SPELL, trigger in IN_COMBAT
    harm = effect in (Effect.DAMAGE, Effect.WEAKEN) or subject == Trait.POISONED
    if trigger in ONCE:
        _require(
            spell == (trigger is Trigger.CAST), "`cast` is for spells, `buy` and `sell` for units (AM-48)"
        )
        _require(not delay and duration is None, f"`{trigger}` takes no Delay or Duration (AM-53)")
    _require(not delay or delay in DELAY_BONUS, "a Delay is 1, 2 or 3 (AM-53)")
    if duration is not None:
        _require(spell and duration in DURATION_BONUS, "a Duration is 1 or 2, on spells only (AM-53)")
    _require(harm == (group in ENEMIES), "harm, and only harm, takes an enemy group (AM-51)")
    _require(
        (effect in _FOR_OWNER) == (group is Group.OWNER),
        "discount, stock, pull and amplify, and only they, take `owner` (AM-51)",
    )
    if harm or effect is Effect.HEAL or card.scope is Scope.POSITION:
        _require(combat, "harm, healing and position spells need a combat trigger (AM-51)")
    if group in (Group.OWNER, Group.MARKET) or subject in ("experience", "fatigue"):
        _require(not combat, "`owner`, `market`, experience and fatigue take no combat trigger (AM-51)")
    if card.scope is Scope.GLOBAL:
        _require(group in _GLOBAL_GROUPS, f"a global spell takes only {', '.join(_GLOBAL_GROUPS)} (AM-51)")
        _require(
            trigger in _GLOBAL_TRIGGERS, f"`{trigger}` needs a unit, and a global spell has none (AM-51)"
        )
