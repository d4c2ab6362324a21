"""Where a bot aims: it rehearses a few plans against boards that the ladder shows (AM-30, AM-56)."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from engine.animagica.bots.worth import might
from engine.animagica.cards.vocabulary import Kind
from engine.animagica.duel.battle import fight
from engine.animagica.duel.field import LANES, lane_of, open_lanes
from engine.animagica.rules import Rules
from engine.animagica.state import Army, Player, State
from engine.game import Move
from engine.numerals import add_up

Plan: TypeAlias = dict[int, int]
"""The lane that the unit in each position aims at. The others keep to their own."""

_CLOSE = 0.5
"""A lane won with this share of a side's Health left counts as half won, for the next board will differ."""
_WORTH_AIMING = 0.1


def scouted(state: State, seat: int, count: int) -> list[Army]:
    """The last boards of living rivals from the top of the ladder, grown by a turn."""
    boards = (state.board_of(row.seat) for row in state.ladder if row.place is None and row.seat != seat)
    known = [board for board in boards if board and board.deployed()]
    return [_grown(board, state.turn) for board in known[:count]]


def _grown(board: Army, turn: int) -> Army:
    grown = board.copy()
    for unit in grown.deployed():
        unit.attack += unit.attack // turn
        unit.health += unit.health // turn
    return grown


def aims(player: Player, rivals: Sequence[Army], turn: int, rules: Rules) -> list[Move]:
    """The moves that turn the player's aims to the best plan."""
    army = player.army
    plans = [{}, *_plans(army, turn)]
    if not rivals or len(plans) == 1:
        return []

    def promise(plan: Plan) -> float:
        trial = army.copy()
        for position, unit in enumerate(trial.units):
            if unit:
                unit.aim = plan.get(position)
        scores = (_rehearse(trial, rival, rules) for rival in rivals)
        return add_up(scores) / len(rivals) - _WORTH_AIMING * bool(plan)

    best = max(plans, key=promise)
    return [
        ("aim", unit.id, best.get(position, lane_of(position)))
        for position, unit in enumerate(army.units)
        if unit and unit.aim != best.get(position)
    ]


def _plans(army: Army, turn: int) -> Iterator[Plan]:
    """Two lanes win a duel, so the weakest may be given up to help either of the others."""
    if len(lanes := open_lanes(turn)) < len(LANES) or turn == len(LANES):
        return  # no rival has shown a third lane yet
    weakest = min(lanes, key=lambda lane: add_up(might(u) for at in LANES[lane] if (u := army.units[at])))
    ranged = [at for at in LANES[weakest] if (unit := army.units[at]) and unit.card.kind is not Kind.MELEE]
    if ranged:
        one, other = (lane for lane in lanes if lane != weakest)
        yield dict.fromkeys(ranged, one)
        yield dict.fromkeys(ranged, other)
        if len(ranged) > 1:
            yield dict.fromkeys(ranged, one) | {ranged[-1]: other}


def _rehearse(army: Army, rival: Army, rules: Rules) -> float:
    """Less the Vitality that the army can expect to lose against a board like this (AM-41)."""
    battle = fight(army, rival, rules)
    scale = _CLOSE * sum(unit.health for unit in rival.deployed()) / len(LANES)
    leads = (mine - theirs for mine, theirs in map(battle.health, LANES))
    a, b, c = (0.5 + 0.5 * lead / (abs(lead) + scale) for lead in leads)
    one_lane = a * (1 - b) * (1 - c) + b * (1 - a) * (1 - c) + c * (1 - a) * (1 - b)
    return -2 * one_lane - 3 * (1 - a) * (1 - b) * (1 - c)
