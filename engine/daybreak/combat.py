"""The Damage step (DB-15 to DB-18)."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.daybreak.events import Blow, Fought, LordHit, figure
from engine.daybreak.state import Body, Creature, State, bury
from engine.daybreak.turn import finish
from engine.game import Log


class Fight(NamedTuple):
    """How one attack turns out. `dealt` and `slain` are in the blockers' order."""

    dealt: list[int]
    slain: list[bool]
    hit_back: int
    attacker_dies: bool
    to_lord: int


def reaches(blocker: Body | Creature, attacker: Body | Creature) -> bool:
    """Only a flier blocks a flier (DB-21)."""
    return attacker.keyword != "flying" or blocker.keyword == "flying"


def fight(attacker: Body, blockers: Sequence[Body]) -> Fight:
    """One attacker against its blockers, if any, given in order of id. Bots and previews use it too."""
    dealt, slain = [0] * len(blockers), [False] * len(blockers)
    left, hit_back, poisoned = attacker.attack, 0, False
    # DB-17: the sort is stable, so equal Defense goes by id.
    for index in sorted(range(len(blockers)), key=lambda index: blockers[index].defense):
        blocker = blockers[index]
        lethal = 1 if attacker.keyword == "venom" else blocker.defense
        dealt[index] = min(left, lethal)
        left -= dealt[index]
        slain[index] = dealt[index] == lethal
        if not slain[index]:
            hit_back += blocker.attack
            poisoned |= blocker.keyword == "venom"
    to_lord = left if not blockers or attacker.keyword == "pierce" else 0
    return Fight(dealt, slain, hit_back, poisoned or hit_back >= attacker.defense, to_lord)


def resolve_combat(state: State, blocks: Sequence[tuple[int, int]], log: Log) -> None:
    """Play out the declared attack against these (blocker, attacker) pairs."""
    attackers = [creature for creature in state.own.creatures if creature.id in state.attackers]
    state.phase, state.attackers, state.blocks = "closing", (), ()
    for attacker in sorted(attackers, key=lambda creature: creature.lane):
        blockers = [creature for creature in state.enemy.creatures if (creature.id, attacker.id) in blocks]
        _resolve_attacker(state, attacker, blockers, log)
        if not any(state.enemy.lords):
            finish(state, (state.active,), "combat", log)
            return


def _resolve_attacker(state: State, attacker: Creature, blockers: list[Creature], log: Log) -> None:
    outcome = fight(attacker.body, [blocker.body for blocker in blockers])
    seat, lane, enemy = state.active, attacker.lane, state.enemy
    if blockers and log is not None:
        figures = (figure(state, blocker) for blocker in blockers)
        blows = tuple(map(Blow, figures, outcome.dealt, outcome.slain))
        log.append(
            Fought(seat, lane, figure(state, attacker), blows, outcome.hit_back, outcome.attacker_dies)
        )
    for blocker, damage, slain in zip(blockers, outcome.dealt, outcome.slain, strict=True):
        blocker.damage += damage
        if slain:
            bury(state, enemy, blocker)
    if outcome.to_lord and enemy.lords[lane]:
        enemy.lords[lane] = health = max(0, enemy.lords[lane] - outcome.to_lord)
        if log is not None:
            lord, pierced = enemy.lord_personas[lane].name, bool(blockers)
            log.append(LordHit(seat, lane, figure(state, attacker), lord, outcome.to_lord, health, pierced))
    attacker.damage += outcome.hit_back
    attacker.fatigued = True
    if outcome.attacker_dies:
        bury(state, state.own, attacker)
