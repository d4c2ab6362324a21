"""The reasons behind a hint, found by trying its moves."""

from collections.abc import Iterator, Sequence

from engine.daybreak.legality import why_not_block
from engine.daybreak.moves import make_move, read_pair
from engine.daybreak.rules import AGE_NAMES, AGE_WORDS, AGES, DAWN, DAY
from engine.daybreak.state import State
from engine.daybreak.view import View, view_of
from engine.game import Move
from gm.games.daybreak import forecast, words
from gm.text import listing


def explain(state: State, seat: int, plan: Sequence[Move]) -> str:
    view = view_of(state, seat)
    reasons = list(_reinforcing(view, {AGE_WORDS.index(move[-1]) for move in plan if move[0] == "cast"}))
    for move in plan:
        reasons += _reasons(view_of(state, seat), move)
        make_move(state, move, None)
    return " ".join(reasons)


def _reinforcing(view: View, lanes: set[int]) -> Iterator[str]:
    own, rival = view.sides[view.actor], view.sides[1 - view.actor]
    besieged = lanes & {creature.lane for creature in rival.creatures if own.lords[creature.lane]}
    if besieged:
        names = listing(AGE_NAMES[lane] for lane in sorted(besieged))
        yield f"Enemies threaten you in {names}, and a new creature can block at once."
    for lane in sorted(lanes - besieged):
        if rival.lords[lane]:
            yield f"The enemy {AGE_NAMES[lane]} Lord, at {rival.lords[lane]}, is worth pressing."
        else:
            yield f"A creature in the {AGE_NAMES[lane]} lane can move up later."


def _reasons(view: View, move: Move) -> Iterator[str]:
    own = view.sides[view.actor]
    match move:
        case ("move", creature, _):
            yield f"#{creature} has no Lord left to attack where it is."
        case ("attack", *attackers):
            yield from _assault(view, [int(attacker) for attacker in attackers])
        case ("block", "none"):
            yield "Any block would cost more than the health that it saves."
        case ("block", *written):
            pairs = list(map(read_pair, written))
            for attacker in sorted({target for _, target in pairs}):
                gang = [blocker for blocker, target in pairs if target == attacker]
                spared = view.creature(attacker).attack - forecast.meeting(view, attacker, gang).to_lord
                fate = forecast.outcome(view, attacker, gang)
                yield f"Blocking #{attacker} stops {spared} damage ({fate})."
        case ("end",):
            if view.ready:
                yield "An attack would cost more than it gains."
            ripening = [f"{own.mana[age]} {AGE_NAMES[age]}" for age in (DAWN, DAY) if own.mana[age]]
            if ripening:
                yield f"Keep {listing(ripening)} mana: next turn you have {words.mana_words(own.next_mana)}."
            else:
                yield "Nothing more is worth doing this turn."


def _assault(view: View, attackers: list[int]) -> Iterator[str]:
    rival = view.sides[1 - view.active]
    for lane in AGES:
        party = [each for each in map(view.creature, attackers) if each.lane == lane]
        guards = [each.id for each in rival.creatures if not all(why_not_block(each, foe) for foe in party)]
        if power := sum(each.attack for each in party):
            obstacle = f"only {words.ids(guards)} can block" if guards else "nothing can block"
            yield f"{AGE_NAMES[lane]}: {power} Attack against {rival.lords[lane]} health, and {obstacle}."
    yield "You can still cast after the attack."
