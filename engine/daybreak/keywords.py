"""The keywords that act outside a fight (DB-21)."""

from engine.daybreak.events import Faded, Grew, Growth, Mended, Ripened, figure
from engine.daybreak.rules import DAY, DUSK, LORD_HEALTH, Keyword, Rules
from engine.daybreak.state import Creature, State, bury
from engine.game import Log

SLOTS_TO_KINDLE = 2
"""The empty slots that give +1/+1."""


def entry_bonus(keyword: Keyword | None, empty_slots: int, dusk_mana: int, rules: Rules) -> int:
    """The +1/+1s that a creature enters with, once it is paid for."""
    bonus = empty_slots // SLOTS_TO_KINDLE if keyword == "kindle" else dusk_mana if keyword == "hoard" else 0
    return min(bonus, rules.age_bonus)


def on_entering(state: State, creature: Creature, log: Log) -> None:
    side, keyword = state.own, creature.keyword
    if keyword == "mend":
        mend(state, creature.lane, state.rules.mend_health, log)
    elif bonus := entry_bonus(keyword, side.empty_slots, side.mana[DUSK], state.rules):
        grow(state, creature, "kindle" if keyword == "kindle" else "hoard", bonus, log)


def at_recharge(state: State, creature: Creature, log: Log) -> None:
    if creature.keyword == "ripen" and creature.ripened < state.rules.ripen_times:
        creature.ripened += 1
        creature.attack += 1
        creature.defense += 1
        if log is not None:
            log.append(Ripened(state.active, figure(state, creature)))
    elif creature.keyword == "bask" and state.own.mana[DAY]:
        boost(state, creature, "bask", min(state.own.mana[DAY], state.rules.age_bonus), log)


def at_end_step(state: State, creature: Creature, log: Log) -> None:
    if creature.keyword == "fade" and not creature.just_cast:
        creature.attack -= 1
        creature.defense -= 1
        if fatal := min(creature.attack, creature.defense) <= 0:
            bury(state, state.own, creature)
        if log is not None:
            log.append(Faded(state.active, figure(state, creature), fatal))


def grow(state: State, creature: Creature, cause: Growth, amount: int, log: Log) -> None:
    """Attack and Defense, for as long as it is in play."""
    creature.attack += amount
    creature.defense += amount
    if log is not None:
        log.append(Grew(state.active, figure(state, creature), cause, amount, amount))


def boost(state: State, creature: Creature, cause: Growth, amount: int, log: Log) -> None:
    """Attack, until the End Step."""
    creature.attack += amount
    creature.boost += amount
    if log is not None:
        log.append(Grew(state.active, figure(state, creature), cause, amount, 0))


def mend(state: State, lane: int, amount: int, log: Log) -> None:
    lords = state.own.lords
    if lords[lane] and state.round < state.rules.nightfall_round:
        gain = min(amount, LORD_HEALTH - lords[lane])
        lords[lane] += gain
        if gain and log is not None:
            log.append(Mended(state.active, lane, gain, lords[lane]))
