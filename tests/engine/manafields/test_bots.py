"""The bot levels (MF-80 to MF-82). Their strength is measured by benchmarks/manafields.py."""

import pytest

from engine.bots import RandomBot, play_on
from engine.game import write_move
from engine.manafields.game import GAME
from engine.manafields.grid import BOTTOM, TOP
from engine.manafields.turns import new_game
from engine.rng import Rng
from tests.engine.manafields.positions import RULES, fund, points, position, put


def choice(level, state, seed=1):
    (move,) = GAME.bot(level).plan(state, state.mover, Rng.seeded(seed))
    return write_move(move)


@pytest.mark.parametrize("level", [1, 5, 7, 10])
def test_every_level_takes_a_win_at_once(level):
    state = fund(position(), red=8, blue=10)
    state.sides[TOP].hp = 10

    assert choice(level, state) == "strike enemy"


@pytest.mark.parametrize("level", [1, 7, 10])
def test_a_bot_cannot_see_future_gems_and_leaves_the_state_alone(level):
    state = fund(new_game(RULES, Rng(5), ("red", "green")), purple=11)
    other, before = state.copy(), state.copy()
    other.rng = Rng(99)

    assert [choice(level, state, seed) for seed in range(4)] == [
        choice(level, other, seed) for seed in range(4)
    ]
    assert state == before


def test_only_levels_1_to_5_misjudge():
    state = fund(position("green"), red=8, blue=5)
    state.racial_cast = True

    assert len({choice(1, state, seed) for seed in range(10)}) > 1
    assert {choice(6, state, seed) for seed in range(10)} == {"strike enemy"}


def test_level_7_is_the_first_to_leave_its_half():
    state = position(red="a8 b8 d8 c9")
    state.racial_cast = True
    put(state, BOTTOM, "tower", "bc8")
    state.wires[8] = points(red=10)

    assert choice(7, state) == "swap c8 c9"
    assert "c8" not in choice(6, state)


def test_level_8_sees_a_setup_that_level_7_misses():
    """A three is worth less than a Heal, but completes the price of a winning Strike."""
    state = fund(position(top="red", red="a1 b1 d1"), red=5, green=9)
    state.sides[BOTTOM].hp = 50
    state.sides[TOP].hp = 10
    state.actions, state.racial_cast = 2, True

    assert choice(7, state) == "heal keep"
    assert choice(8, state) == "swap c1 d1"


def test_a_middling_bot_beats_random_play():
    for seed in range(4):
        state = new_game(RULES, Rng.seeded(seed))
        play_on(GAME, state, [GAME.bot(6), RandomBot(GAME)], Rng.seeded(seed, "bots"))

        assert state.winners == (BOTTOM,)
