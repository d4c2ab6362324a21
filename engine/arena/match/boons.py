"""Changes to a unit's stats and abilities, and to a side's hand and mana."""

from engine.arena.cards.model import Ability
from engine.arena.cards.vocabulary import GRADED, Stat
from engine.arena.events import Drew, Granted, ManaGained, StatChanged
from engine.arena.match.damage import Source, who
from engine.arena.match.state import HAND_SIZE, Match, Unit
from engine.game import Log

MAX_ADDED_DEFENSE = 4
MAX_GRANTED_ARMOR = 2


def change_stat(unit: Unit, stat: Stat, change: int, source: Source, log: Log) -> None:
    before: int = getattr(unit, stat)
    if stat == "health":
        change = max(0, change)  # Health cannot be weakened
        unit.max_health += change
    elif stat == "defense" and change > 0:
        change = min(change, MAX_ADDED_DEFENSE - unit.added_defense)  # AR-28
        unit.added_defense += change
    after = max(0, before + change)
    setattr(unit, stat, after)
    if log is not None and after != before:
        log.append(StatChanged(who(source), unit.who, stat, after - before, after))


def grant(unit: Unit, ability: Ability, source: Source, log: Log) -> None:
    if ability.id == "armor":
        room = MAX_GRANTED_ARMOR - unit.has.get("armor", 0)  # AR-28
        if room <= 0:
            return
        ability = Ability("armor", min(ability.value, room))
    elif ability.id in unit.has and ability.id not in GRADED and ability.effect is None:
        return
    unit.set_abilities((*unit.abilities, ability))
    if log is not None:
        log.append(Granted(who(source), unit.who, ability))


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


def gain_mana(match: Match, seat: int, amount: int, source: str, log: Log) -> None:
    side = match.sides[seat]
    amount = max(amount, -side.mana)
    side.mana += amount
    if log is not None and amount:
        log.append(ManaGained(source, amount, side.mana, only=(seat,)))
