"""Setting up, and the order of a turn (MF-6, MF-10 to MF-12)."""

from dataclasses import replace

from engine.game import Log
from engine.manafields import gems
from engine.manafields.actions import grant, scorch
from engine.manafields.damage import heal
from engine.manafields.events import (
    BlackoutStruck,
    Dealt,
    DuelEnded,
    RacePicked,
    RivalCame,
    SettingMade,
    TurnBegan,
    TurnEnded,
)
from engine.manafields.grid import COLOURS, SEATS, TOP
from engine.manafields.ground import survey
from engine.manafields.rules import Race, Rules
from engine.manafields.state import NOTHING, Hero, Setting, Side, State
from engine.manafields.units import units_act
from engine.manafields.waves import ensure_swap
from engine.rng import Rng


def new_game(
    rules: Rules,
    rng: Rng,
    races: tuple[Race | None, Race | None] = (None, None),
    heroes: tuple[Hero, Hero] = (Hero("Bottom"), Hero("Top")),
    setting: Setting | None = None,
) -> State:
    """A game that begins as soon as its setting is named and each side has a race."""
    bottom, top = (Side(hero, race, rules.keep.hp) for hero, race in zip(heroes, races, strict=True))
    state = State(rules, setting or Setting(), rng, (bottom, top), [NOTHING] * (rules.board.rows + 1))
    survey(state, None)
    _begin_if_ready(state, None)
    return state


def dress(state: State, made: SettingMade, log: Log) -> None:
    """Take on a theme's names, and its rival as Top."""
    state.setting = made.setting
    if made.rival:
        top = state.sides[TOP]
        top.hero = replace(made.rival, level=top.hero.level)
        if log is not None:
            log.append(RivalCame(top.hero))
    _begin_if_ready(state, log)


def pick_race(state: State, seat: int, race: Race, log: Log) -> None:
    state.sides[seat].race = race
    if log is not None:
        log.append(RacePicked(seat, race))
    _begin_if_ready(state, log)


def _begin_if_ready(state: State, log: Log) -> None:
    if state.setting.awaited or state.round or not all(side.race for side in state.sides):
        return
    grid, mana = state.rules.grid, state.rules.mana
    state.first = state.mover = state.rng.choice(SEATS)
    state.gems = gems.deal(grid, 0, grid.all, state.mover, state.rng)
    for seat, side in enumerate(state.sides):  # MF-5
        side.mana = [mana.start + mana.second_mover_start * (seat != state.first)] * len(COLOURS)
    state.round = 1
    if log is not None:
        log.append(Dealt(state.mover, "start", gems=gems.spelled(grid, state.gems)))
    _begin_turn(state, state.rules.turn.first_actions, log)


def _begin_turn(state: State, actions: int, log: Log) -> None:
    state.actions = actions
    state.racial_cast = False
    if log is not None:
        log.append(TurnBegan(state.mover, state.round, actions))
    race, races = state.sides[state.mover].race, state.rules.races
    if race == "blue":  # MF-72
        colours = races.blue.passive_colours
        grant(state, tuple(races.blue.passive_mana * colours.count(colour) for colour in COLOURS), (), log)
    elif race == "green":  # MF-73
        heal(state, None, races.green.passive_keep_hp, log, passive=True)
        for unit in state.units(state.mover):
            heal(state, unit, races.green.passive_unit_hp, log, passive=True)
    ensure_swap(state, log)


def end_turn(state: State, log: Log) -> None:
    """Steps (c) to (f) of MF-11, and the start of the next turn."""
    side, enemy = state.sides[state.mover], 1 - state.mover
    if log is not None:
        log.append(TurnEnded(state.mover, state.actions))
    state.actions = 0
    units_act(state, log)
    if side.race == "red" and not state.over:  # MF-71
        scorch(state, state.units(enemy), state.rules.races.red.passive_damage, "passive", log)
    side.frozen = 0
    if enemy == state.first and state.blackout and not state.over:
        _black_out(state, log)
    if state.over:
        return
    state.mover = enemy
    if enemy == state.first:
        state.round += 1
    _begin_turn(state, state.rules.turn.actions, log)


def _black_out(state: State, log: Log) -> None:
    damage = state.rules.blackout.damage
    bottom, top = state.sides
    if min(bottom.hp, top.hp) <= damage:
        state.winners = () if bottom.hp == top.hp else (int(top.hp > bottom.hp),)
    for side in state.sides:
        side.hp = max(0, side.hp - damage)
    if log is not None:
        log.append(BlackoutStruck(damage, (bottom.hp, top.hp)))
        if state.winners is not None:
            log.append(DuelEnded(state.winners, "blackout", state.round))
