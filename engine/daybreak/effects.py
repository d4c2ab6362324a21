"""What spells and Lords' powers do (DB-28)."""

from typing import Literal, TypeAlias

from engine.daybreak import keywords
from engine.daybreak.cards import Magic
from engine.daybreak.events import Dazzled, Hastened, Scorched, Struck, figure
from engine.daybreak.rules import DAWN, DAY, Effect
from engine.daybreak.state import Creature, State, bury
from engine.daybreak.turn import draw, finish
from engine.game import Log

Target: TypeAlias = Creature | int | None
"""A creature, a lane, or nothing."""

AIMS: dict[Effect, Literal["nothing", "lane", "ally", "enemy"]] = {
    "scorch": "lane",
    "rally": "lane",
    "mend": "lane",
    "eclipse": "lane",
    "bless": "ally",
    "dazzle": "enemy",
    "strike": "enemy",
    "hasten": "nothing",
    "muster": "nothing",
}


def resolve(state: State, magic: Magic, source: str, target: Target, log: Log) -> None:
    """For the side whose turn it is. `source` is the name of the card or the Lord."""
    amount = magic.amount
    match magic.effect, target:
        case "scorch", int(lane):
            _scorch(state, source, lane, amount, log)
        case "rally", int(lane):
            for ally in state.own.lane(lane):
                keywords.boost(state, ally, "rally", amount, log)
        case "mend", int(lane):
            keywords.mend(state, lane, amount, log)
        case "eclipse", int(lane):
            for enemy in state.enemy.lane(lane):
                _strike(state, source, enemy, amount, log)
        case "bless", Creature() as ally:
            keywords.grow(state, ally, "bless", amount, log)
        case "strike", Creature() as enemy:
            _strike(state, source, enemy, amount, log)
        case "dazzle", Creature() as enemy:
            enemy.fatigued = True
            if log is not None:
                log.append(Dazzled(state.active, figure(state, enemy)))
        case "hasten", None:
            state.own.mana = hastened(state.own.mana, amount)
            if log is not None:
                log.append(Hastened(state.active, tuple(state.own.mana)))
        case "muster", None:
            draw(state, [DAWN] * amount, log)


def hastened(mana: list[int], amount: int) -> list[int]:
    """The mana once this much of it has aged a step, Day before Dawn."""
    mana = mana.copy()
    for age in DAY, DAWN:
        aged = min(amount, mana[age])
        mana[age] -= aged
        mana[age + 1] += aged
        amount -= aged
    return mana


def _strike(state: State, source: str, creature: Creature, damage: int, log: Log) -> None:
    fatal = damage >= creature.body.defense
    if log is not None:
        log.append(Struck(state.active, source, figure(state, creature), damage, fatal))
    creature.damage += damage
    if fatal:
        bury(state, state.enemy, creature)


def _scorch(state: State, source: str, lane: int, damage: int, log: Log) -> None:
    enemy = state.enemy
    enemy.lords[lane] = health = max(0, enemy.lords[lane] - damage)
    if log is not None:
        log.append(Scorched(state.active, source, lane, enemy.lord_personas[lane].name, damage, health))
    if not any(enemy.lords):
        finish(state, (state.active,), "combat", log)
