"""What a lane is worth to the side whose turn it is, in points of a card's budget."""

from collections.abc import Iterable, Sequence
from math import sqrt

from engine.daybreak import legality, tactics
from engine.daybreak.rules import AGES, LORD_HEALTH, Keyword
from engine.daybreak.state import Body, Creature, Side, State
from engine.daybreak.tactics import Bodies, Front, Lord

DECISIVE = 200.0
STAKES = (0.0, DECISIVE, 8.0, 5.0)
"""What a Lord's death costs, by the number of its side's Lords that are alive."""
POWER = 4.0
"""What it costs besides, if the Lord has a power."""
EVASION: dict[Keyword | None, float] = {"pierce": 1.2, "flying": 3.0}
"""Extra worth for each point of Attack and each dead enemy Lord, since the last is the best guarded."""


def bodies(creatures: Iterable[Creature]) -> Bodies:
    """As they would fight this turn."""
    return tuple([creature.body for creature in creatures])


def rested(creatures: Iterable[Creature]) -> Bodies:
    """As they will be after the End Step (DB-11)."""
    return tuple([Body(each.attack - each.boost, each.defense, each.keyword) for each in creatures])


def lord_of(side: Side, lane: int) -> Lord:
    return Lord(side.lords[lane], STAKES[len(AGES) - side.lords.count(0)] + POWER * bool(side.leaders))


def defending(creatures: Sequence[Creature], lord: Lord) -> Front:
    awake = bodies(creature for creature in creatures if not creature.fatigued)
    return Front(lord, awake, rested(creature for creature in creatures if creature.fatigued))


def ready(state: State, lane: int) -> list[Creature]:
    return [creature for creature in state.own.lane(lane) if not legality.why_not_attack(state, creature)]


def _danger(state: State, lane: int, lord: Lord, creatures: Sequence[Creature]) -> float:
    """What the enemy gains next turn, against these guards."""
    guards = rested(creature for creature in creatures if not creature.fatigued)
    return tactics.LATER * tactics.threat(rested(state.enemy.lane(lane)), lord, guards)


def outlook(state: State, lane: int, creatures: Sequence[Creature], mend: int = 0) -> float:
    """How good the lane is with these creatures in it, once the turn has passed."""
    lord, pressing = lord_of(state.own, lane), bool(state.enemy.lords[lane])
    if mend and lord.health:
        lord = Lord(min(LORD_HEALTH, lord.health + mend), lord.stake)
    # A creature that faces a dead Lord is a turn further from winning the game.
    strength = (1.0 if pressing else 0.6) * sum(map(tactics.worth, rested(creatures)))
    if pressing:
        evasion = sum(EVASION.get(creature.keyword, 0) * creature.attack for creature in creatures)
        strength += evasion * state.enemy.lords.count(0)
    return strength + tactics.HEALTH * lord.health - _danger(state, lane, lord, creatures)


def advantage(state: State, lane: int, stakes: tuple[float, float]) -> float:
    """Both sides of a lane, with this turn's attack: all that a spell can change.

    `stakes` are its own Lord's and the enemy's. They are given, since a Lord's death raises the others'.
    """
    own, enemies = state.own.lane(lane), state.enemy.lane(lane)
    lord, rival = Lord(state.own.lords[lane], stakes[0]), Lord(state.enemy.lords[lane], stakes[1])
    worth = sum(map(tactics.worth, rested(own))) - sum(map(tactics.worth, rested(enemies)))
    if state.phase == "opening":
        worth += tactics.threat(bodies(ready(state, lane)), rival, defending(enemies, rival).guards)
    return worth + _vigour(lord) - _vigour(rival) - _danger(state, lane, lord, own)


def _vigour(lord: Lord) -> float:
    """Each wound is a step towards the stake, and the last is the longest."""
    if not lord.health:
        return 0
    return tactics.HEALTH * lord.health + lord.stake * (0.6 + 0.4 * sqrt(lord.health / LORD_HEALTH))
