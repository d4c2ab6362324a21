"""What would come of the blocks, before they are declared."""

from collections.abc import Sequence

from engine.daybreak.combat import Fight, fight
from engine.daybreak.rules import AGES
from engine.daybreak.view import View
from gm.games.daybreak.words import ids


def gang(view: View, attacker: int) -> list[int]:
    """The blockers picked so far against an attacker."""
    return [blocker for blocker, target in view.blocks if target == attacker]


def meeting(view: View, attacker: int, blockers: Sequence[int]) -> Fight:
    return fight(view.creature(attacker).body, [view.creature(each).body for each in sorted(blockers)])


def outcome(view: View, attacker: int, blockers: Sequence[int]) -> str:
    """Such as `#3 dies, 2 to the Lord`."""
    met = meeting(view, attacker, blockers)
    dead = [blocker for blocker, slain in zip(sorted(blockers), met.slain, strict=True) if slain]
    dead += [attacker] * met.attacker_dies
    results = [f"{ids(dead)} {'dies' if len(dead) == 1 else 'die'}"] if dead else []
    if met.to_lord:
        results.append(f"{met.to_lord} to the Lord")
    return ", ".join(results) or "nobody dies"


def if_joined(view: View, blocker: int, attacker: int) -> str:
    """The outcome with one more blocker."""
    return outcome(view, attacker, [*gang(view, attacker), blocker])


def as_picked(view: View, attacker: int) -> str:
    blockers = gang(view, attacker)
    met_by = f"blocked by {ids(blockers)}" if blockers else "unblocked"
    return f"{met_by}: {outcome(view, attacker, blockers)}"


def damage_through(view: View, lane: int) -> int:
    """What the lane's defending Lord takes, if no more blockers are picked."""
    attackers = (attacker for attacker in view.attackers if view.creature(attacker).lane == lane)
    return sum(meeting(view, attacker, gang(view, attacker)).to_lord for attacker in attackers)


def falling_lords(view: View) -> list[int]:
    """The lanes whose defending Lords die, if no more blockers are picked."""
    lords = view.sides[view.actor].lords
    return [lane for lane in AGES if 0 < lords[lane] <= damage_through(view, lane)]
