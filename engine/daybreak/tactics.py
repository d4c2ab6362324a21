"""Search within one lane.

Creatures fight only in their own lane, and none attacks on the turn it is cast. So the
next exchange of blows can be searched lane by lane, from public facts alone. Scores are
in points of a card's budget (DB-20), and everything here is a pure function of small
tuples, so that it can be cached.
"""

from functools import lru_cache
from itertools import compress
from typing import NamedTuple, TypeAlias

from engine.daybreak.combat import Fight, fight, reaches
from engine.daybreak.rules import Keyword
from engine.daybreak.state import Body

Bodies: TypeAlias = tuple[Body, ...]

HEALTH = 1.0
"""The worth of one point of a Lord's health."""
LATER = 0.8
"""How much of a gain counts when it is a turn further off, since new cards may spoil it."""
KEYWORD_WORTH: dict[Keyword | None, int] = {
    "pierce": 1,
    "ripen": 2,
    "venom": 2,
    "flying": 3,
    "fade": -1,
    "bask": 2,
}
_CACHE = 512


class Lord(NamedTuple):
    health: int
    stake: float
    """What its death costs, beyond its health."""


class Front(NamedTuple):
    """The defender's side of a lane."""

    lord: Lord
    guards: Bodies
    fatigued: Bodies


class Defence(NamedTuple):
    """One way to block, and what it leaves."""

    loss: float
    """The worth of the blockers that die, less that of the attackers that do."""
    used: int
    """The blockers, as a bit mask over the guards."""
    damage: int
    """To the Lord."""
    gangs: tuple[int, ...]
    """For each attacker, the mask of its blockers."""
    attackers: Bodies
    """Those that survive."""
    slain: int
    """The mask of the blockers that die."""


def worth(body: Body) -> float:
    return body.attack + body.defense + KEYWORD_WORTH.get(body.keyword, 0)


@lru_cache(_CACHE)
def _answers(attacker: Body, guards: Bodies) -> list[Defence]:
    """Each sensible gang against one attacker. Nobody joins a gang that kills it already."""
    answers = [Defence(0, 0, attacker.attack, (0,), (attacker,), 0)]
    growing: list[tuple[tuple[int, ...], Bodies]] = [((), ())]
    for index, guard in enumerate(guards):
        if not reaches(guard, attacker):
            continue
        for bits, gang in [((*bits, 1 << index), (*gang, guard)) for bits, gang in growing]:
            loss, outcome = _skirmish(attacker, gang)
            if not outcome.attacker_dies:
                growing.append((bits, gang))
            if len(gang) == 1 or outcome.attacker_dies or attacker.keyword == "pierce":
                used, slain = sum(bits), sum(compress(bits, outcome.slain))
                survivor = () if outcome.attacker_dies else (attacker,)
                answers.append(Defence(loss, used, outcome.to_lord, (used,), survivor, slain))
    return answers


@lru_cache(8 * _CACHE)
def _skirmish(attacker: Body, gang: Bodies) -> tuple[float, Fight]:
    outcome = fight(attacker, gang)
    return sum(map(worth, compress(gang, outcome.slain))) - outcome.attacker_dies * worth(attacker), outcome


@lru_cache(_CACHE)
def defences(attackers: Bodies, guards: Bodies) -> list[Defence]:
    """The ways to block that no other beats in both creatures lost and damage let through."""
    if not attackers:
        return [Defence(0, 0, 0, (), (), 0)]
    answers = _answers(attackers[-1], guards)
    if len(attackers) == 1:
        return answers
    joined = sorted(
        (so_far.loss + answer.loss, so_far.damage + answer.damage, so_far, answer)
        for so_far in defences(attackers[:-1], guards)
        for answer in answers
        if not so_far.used & answer.used
    )
    # Line-ups compete only if they use the same blockers, since more attackers may follow.
    least: dict[int, int] = {}
    kept = []
    for loss, damage, so_far, answer in joined:
        used = so_far.used | answer.used
        if used not in least or damage < least[used]:
            least[used] = damage
            gangs, survivors = so_far.gangs + answer.gangs, so_far.attackers + answer.attackers
            kept.append(Defence(loss, used, damage, gangs, survivors, so_far.slain | answer.slain))
    return kept


def cost(defence: Defence, lord: Lord) -> float:
    """All that the defender loses by it, the Lord included."""
    if 0 < lord.health <= defence.damage:
        return defence.loss + HEALTH * lord.health + lord.stake
    return defence.loss + HEALTH * defence.damage


def strongest_first(bodies: Bodies) -> Bodies:
    return tuple(sorted(bodies, key=lambda body: (body.keyword != "flying", -body.attack, -body.defense)))


def likely_defence(attackers: Bodies, defender: Front) -> Defence:
    """The defence that looks best without thinking of the next turn."""
    return min(defences(attackers, defender.guards), key=lambda defence: cost(defence, defender.lord))


@lru_cache(_CACHE)
def threat(attackers: Bodies, lord: Lord, guards: Bodies) -> float:
    """The most that these creatures could gain by attacking.

    Only the strongest one, two, three... are tried. That is seldom wrong, and each of
    those parties' defences is built on the one before.
    """
    if not lord.health:
        return 0
    ranked = strongest_first(attackers)
    return max(
        min(cost(defence, lord) for defence in defences(ranked[:count], guards))
        for count in range(len(ranked) + 1)
    )


def reprisal(defence: Defence, defender: Front, lord: Lord, home: Bodies) -> float:
    """What the defender's survivors gain next turn against `lord`, whom only `home` can guard."""
    survivors = tuple(body for index, body in enumerate(defender.guards) if not defence.slain >> index & 1)
    return LATER * threat(survivors + defender.fatigued, lord, home)
