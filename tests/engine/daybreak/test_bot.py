from dataclasses import replace

import pytest

from engine.bots import RandomBot, play_on
from engine.daybreak.bot import SKILLS, DaybreakBot
from engine.daybreak.rules import DAWN, DAY, DUSK
from engine.game import LEVELS, write_move
from engine.rng import Rng
from tests.engine.daybreak.positions import GAME, crown, give_mana, hold, play, put, started, table


def advice(state):
    return [write_move(move) for move in GAME.bot(10).plan(state, GAME.actors(state)[0], Rng(0))]


@pytest.mark.parametrize("level", LEVELS[::3])
def test_a_plan_is_legal_and_blind_to_what_is_hidden(level):
    state, bot = started(level, draw="cycle" if level == 4 else "all"), GAME.bot(level)
    while actors := GAME.actors(state):
        seat, before = actors[0], GAME.copy(state)
        plan = bot.plan(state, seat, Rng(state.round))
        assert state == before
        assert bot.plan(GAME.imagine(state, seat, Rng(5)), seat, Rng(state.round)) == plan
        for move in plan:
            GAME.apply(state, seat, move, None)


def test_it_takes_a_win_that_needs_two_lanes():
    state = table()
    state.own.lords, state.enemy.lords = [1, 0, 0], [2, 2, 0]
    put(state, 0, "2/2 flying")
    put(state, 0, "2/2", DAY)
    put(state, 1, "9/9")
    assert advice(state) == ["attack 1 2"]


def test_it_keeps_a_guard_for_its_last_lord():
    state = table()
    state.own.lords = [3, 0, 0]
    put(state, 0, "5/4")
    put(state, 1, "5/4", fatigued=True)
    assert advice(state) == ["end"]


def test_it_gangs_up_to_kill_a_giant():
    state = table()
    put(state, 0, "9/8")
    put(state, 1, "6/5")
    put(state, 1, "8/5")
    play(state, "attack 1")
    assert advice(state) == ["block 2:1 3:1"]


def test_it_does_not_let_its_last_two_lords_fall_together():
    state = table()
    state.enemy.lords = [1, 1, 0]
    for lane in (DAWN, DAY):
        put(state, 0, "1/1 venom", lane)
        put(state, 1, "12/9", lane)
    play(state, "attack 1 3")
    play(state, *advice(state))
    assert GAME.winners(state) is None


def test_it_saves_day_mana_only_if_a_dusk_card_is_waiting():
    state = table()
    state.own.collection = replace(state.own.collection, style=None)
    give_mana(state, 0, 0, 3, 0)
    hold(state, 0, "7/6", DAY, cost=3)
    assert advice(state)[0].startswith("cast day 1")
    hold(state, 0, "12/9", DUSK, cost=3)
    assert advice(state) == ["end"]


def test_it_finishes_with_a_spell_and_a_power_together():
    state = table()
    state.enemy.lords = [0, 3, 0]
    give_mana(state, 0, 2, 0, 0)
    hold(state, 0, "scorch 2")
    crown(state, 0, "scorch 1")
    play(state, *advice(state))
    assert GAME.winners(state) == (0,)


def test_it_dazzles_the_only_guard_before_it_attacks():
    state = table()
    state.enemy.lords = [4, 0, 0]
    give_mana(state, 0, 1, 0, 0)
    hold(state, 0, "dazzle 1")
    put(state, 0, "4/2")
    put(state, 1, "9/9")
    assert advice(state) == ["cast dawn 1 2", "attack 1"]


def test_it_keeps_a_strike_that_would_kill_nothing():
    state = table()
    give_mana(state, 0, 0, 0, 1)
    hold(state, 0, "strike 3", DUSK)
    put(state, 1, "9/9")
    assert advice(state) == ["end"]
    put(state, 1, "6/3")
    assert advice(state) == ["cast dusk 1 2", "end"]


def test_it_replaces_its_weakest_creature_once_the_attack_is_past():
    state = table(lane_room=1)
    give_mana(state, 0, 0, 0, 1)
    hold(state, 0, "9/8", DUSK)
    for lane, text in enumerate(("5/4", "1/1", "4/4")):
        put(state, 0, text, lane, just_cast=True)
    assert advice(state) == ["attack none"]
    play(state, "attack none")
    assert advice(state) == ["cast dusk 1 day 2", "end"]


@pytest.mark.parametrize(
    "opponent",
    [RandomBot(GAME), GAME.bot(2), DaybreakBot(replace(SKILLS[10], ages=(DAWN,)))],
    ids=["random", "level 2", "dawn only"],
)
def test_level_10_beats(opponent):
    states = [started(seed) for seed in range(5)]
    for state in states:
        play_on(GAME, state, [GAME.bot(10), opponent], Rng(0))
    assert sum(state.winners == (0,) for state in states) >= 4
