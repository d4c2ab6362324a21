"""Changes to a unit's stats, abilities and equipment, and to a side's hand and mana."""

from typing import Final

from engine.arena.cards.model import Ability, Card, Effect
from engine.arena.cards.vocabulary import GRADED, STATS, Stat
from engine.arena.events import Drew, Granted, ManaGained, Repriced, StatChanged
from engine.arena.match.damage import Source, befall, who
from engine.arena.match.pieces import Unit, set_abilities
from engine.arena.match.state import HAND_SIZE, MAX_DISCOUNTS, Match, price_change
from engine.game import Log

MAX_ADDED_DEFENSE: Final = 4
MAX_GRANTED_ARMOR: Final = 2
MAX_ABILITIES: Final = 200
VANISH: Final = Effect("perish", "self")
"""Among a token's `fading`, this takes it off the field."""


def _shift(unit: Unit, stat: Stat, change: int) -> int:
    """Returns the new value."""
    if stat == "attack":
        unit.attack = max(0, unit.attack + change)
        return unit.attack
    if stat == "defense":
        unit.defense = max(0, unit.defense + change)
        return unit.defense
    if stat == "speed":
        unit.speed = max(0, unit.speed + change)
        return unit.speed
    unit.max_health = max(1, unit.max_health + change)
    unit.health = min(unit.max_health, unit.health + max(0, change))
    return unit.health


def change_stat(
    match: Match, unit: Unit, stat: Stat, change: int, source: Source, log: Log, fades: bool = False
) -> None:
    if stat == "health":
        change = max(0, change)  # Health cannot be weakened
    elif stat == "defense" and change > 0:
        change = min(change, MAX_ADDED_DEFENSE - unit.added_defense)  # AR-28
        unit.added_defense += change
    before = _shift(unit, stat, 0)
    after = _shift(unit, stat, change)
    if after == before:
        return
    if fades:
        unit.fading += (Effect("buff" if change > 0 else "wane", "self", abs(after - before), stat=stat),)
    if log is not None:
        log.append(StatChanged(who(source), unit.who, stat, after - before, _as_shown(match, unit, stat)))


def _as_shown(match: Match, unit: Unit, stat: Stat) -> int:
    """With auras and the terrain."""
    if stat == "health":
        return unit.health
    if stat == "speed":
        return match.speed_of(unit)
    return match.attack_of(unit) if stat == "attack" else match.defense_of(unit)


def grant(match: Match, unit: Unit, ability: Ability, source: Source, log: Log, fades: bool = False) -> None:
    stacks = ability.id in GRADED or ability.id == "aura" or ability.effect is not None
    if len(unit.abilities) >= MAX_ABILITIES or (ability.id in unit.has and not stacks):
        if not fades and unit.fading:  # what it had for a turn, it now has for good
            unit.fading = tuple(effect for effect in unit.fading if effect.ability != ability)
        return
    if ability.id == "armor":
        room = MAX_GRANTED_ARMOR - unit.has.get("armor", 0)  # AR-28
        if room <= 0:
            return
        ability = Ability("armor", min(ability.value, room))
    set_abilities(unit, (*unit.abilities, ability))
    match.watch(unit.has)
    if fades:
        unit.fading += (Effect("grant", "self", ability=ability),)
    if log is not None:
        log.append(Granted(who(source), unit.who, ability))


def fade(match: Match, unit: Unit, log: Log) -> None:
    """Undo what was to last one turn (AR-54)."""
    fading, unit.fading = unit.fading, ()
    for effect in reversed(fading):
        if effect.do == "perish":
            match.remove(unit)
            befall(unit, "vanished", unit, log)
            return
        if effect.do == "wane":
            _shift(unit, effect.stat, effect.value)
        elif effect.do == "buff":
            _shift(unit, effect.stat, -effect.value)
            if effect.stat == "defense":
                unit.added_defense = max(0, unit.added_defense - effect.value)
        elif effect.ability and effect.ability in unit.abilities:
            kept = list(unit.abilities)
            kept.remove(effect.ability)
            set_abilities(unit, tuple(kept))


def equip(match: Match, unit: Unit, card: Card, log: Log) -> None:
    """AR-24."""
    gear = card.gear
    assert gear
    unit.gear += (card.name,)
    for stat, bonus in zip(STATS, (gear.attack, gear.defense, gear.health, gear.speed), strict=True):
        if bonus:
            change_stat(match, unit, stat, bonus, card, log)
    for ability in gear.abilities:
        if ability.id == "heirloom":
            unit.heirlooms += (card,)
        grant(match, unit, ability, card, log)


def draw(match: Match, seat: int, count: int, log: Log) -> None:
    """AR-13, AR-14."""
    side = match.sides[seat]
    hand, held = side.hand, len(side.hand)
    for _ in range(min(count, HAND_SIZE - held)):
        if not side.draw_pile:
            if not side.discards:
                break
            side.draw_pile, side.discards = side.discards, []
            match.rng.shuffle(side.draw_pile)
        hand.append(side.draw_pile.pop())
    if log is not None and len(hand) > held:
        log.append(Drew(tuple(side.deck[card].name for card in hand[held:]), only=(seat,)))


def take_back(match: Match, unit: Unit) -> bool:
    """Put a unit's card into its owner's hand, if there is room. False if it is not moved."""
    side = match.sides[unit.seat]
    # Never from `played`, so that no card is played twice in a turn (AR-14).
    for pile in side.discards, side.draw_pile:
        if unit.card is not None and unit.card in pile and len(side.hand) < HAND_SIZE:
            pile.remove(unit.card)
            side.hand.append(unit.card)
            return True
    return False


def gain_mana(match: Match, seat: int, amount: int, source: str, log: Log) -> None:
    side = match.sides[seat]
    amount = max(amount, -side.mana)
    side.mana += amount
    if log is not None and amount:
        log.append(ManaGained(source, amount, side.mana, only=(seat,)))


def reprice(match: Match, seat: int, effect: Effect, source: Source, log: Log) -> None:
    """Keep a `discount` or a `tax` for a seat's next matching card. The oldest makes way (AR-58)."""
    side = match.sides[seat]
    side.discounts = (*side.discounts, effect)[-MAX_DISCOUNTS:]
    if log is not None:
        log.append(Repriced(who(source), seat, price_change(effect), effect.match))
