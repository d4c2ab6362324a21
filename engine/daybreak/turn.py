"""The steps of a turn that need no decision."""

from collections.abc import Iterable

from engine.daybreak import keywords
from engine.daybreak.events import Drew, Ended, NightFell, Recharged
from engine.daybreak.rules import AGES, HAND_LIMIT
from engine.daybreak.state import Ending, Side, State, recharged
from engine.game import Log


def begin_turn(state: State, log: Log) -> None:
    state.phase = "opening"
    recharge(state, log)
    draw(state, drawing_ages(state), log)


def recharge(state: State, log: Log) -> None:
    """Age and refill the mana, and wake the creatures (DB-6)."""
    side = state.own
    unspent, side.mana = side.mana, recharged(side.mana, side.slots, state.rules)
    side.slots = sum(side.mana)
    if log is not None:
        log.append(Recharged(state.active, state.round, tuple(unspent), tuple(side.mana)))
    for creature in side.creatures:
        creature.fatigued = False
        keywords.at_recharge(state, creature, log)


def drawing_ages(state: State) -> tuple[int, ...]:
    """The decks that are drawn from in this round (DB-8 to DB-10)."""
    return AGES if state.rules.draw == "all" else ((state.round - 1) % len(AGES),)


def can_draw(side: Side, age: int) -> bool:
    return bool(side.decks[age]) and len(side.hands[age]) < HAND_LIMIT


def draw(state: State, ages: Iterable[int], log: Log) -> None:
    side, drawn = state.own, []
    for age in ages:
        if can_draw(side, age):
            side.hands[age].append(side.decks[age].pop())
            drawn.append(side.hands[age][-1])
    if drawn and log is not None:
        log.append(Drew(state.active, tuple(state.cards[card] for card in drawn), only=(state.active,)))


def end_turn(state: State, log: Log) -> None:
    """The End Step (DB-11), and then the start of the other player's turn."""
    state.attackers = state.own.used = ()
    for side in state.sides:
        for creature in side.creatures:
            creature.attack -= creature.boost
            creature.damage = creature.boost = 0
    for creature in state.own.creatures.copy():
        keywords.at_end_step(state, creature, log)
        creature.just_cast = creature.just_moved = False
    if state.active != state.first:
        if state.round >= state.rules.nightfall_round:
            nightfall(state, log)
        if state.winners is not None:
            return
        state.round += 1
    state.active = 1 - state.active
    begin_turn(state, log)


def nightfall(state: State, log: Log) -> None:
    """Every living Lord loses 1 health at once (DB-23)."""
    before = [sum(side.lords) for side in state.sides]
    fallen = tuple((seat, lane) for seat in (0, 1) for lane in AGES if state.sides[seat].lords[lane] == 1)
    for side in state.sides:
        side.lords = [max(0, health - 1) for health in side.lords]
    if log is not None:
        log.append(NightFell(tuple(tuple(side.lords) for side in state.sides), fallen))
    standing = tuple(seat for seat, side in enumerate(state.sides) if any(side.lords))
    if len(standing) == 1:
        finish(state, standing, "nightfall", log)
    elif not standing:
        finish(state, tuple(seat for seat in (0, 1) if before[seat] > before[1 - seat]), "nightfall", log)


def finish(state: State, winners: tuple[int, ...], ending: Ending, log: Log) -> None:
    state.phase, state.winners, state.ending = "over", winners, ending
    state.attackers = state.blocks = ()
    if log is not None:
        log.append(Ended(winners, ending))
