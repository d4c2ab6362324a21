"""A step that taps a wire (MF-47)."""

from dataclasses import replace

import pytest

from engine.manafields.events import Bombed, Shot, Tapped
from engine.manafields.grid import BOTTOM, TOP
from tests.engine.manafields.positions import RULES, of, play, points, position, put, tuned
from tests.engine.manafields.test_bots import choice

RANGER, TAPS = RULES.pieces.ranger, RULES.pieces.taps


def with_unit(kind, rules=RULES, **wires):
    """Bottom's unit on bc3, with charge on wires such as `row4`."""
    state = position(rules=rules)
    for name, charge in wires.items():
        state.wires[int(name.removeprefix("row"))] = points(red=charge)
    return state, put(state, BOTTOM, kind, "bc3", charge=1)


def test_a_ranger_taps_the_fuller_wire_beside_its_new_node_and_keeps_its_own_charge():
    state, ranger = with_unit("ranger", row3=14, row4=TAPS.ranger + 1, row5=TAPS.ranger)

    play(state, "step 1 forward")

    assert [sum(state.wires[row]) for row in (3, 4, 5)] == [14, 1, TAPS.ranger]
    assert (state.sides[TOP].hp, ranger.charge, state.actions) == (100 - RANGER.damage, 1, 2)


def test_of_two_equal_wires_the_forward_one_is_tapped():
    state, _ = with_unit("ranger", row3=9, row4=9)

    assert of(Tapped, play(state, "step 1 left"))[0].wire.row == 4


@pytest.mark.parametrize(("charge", "bombs"), [(TAPS.bombarder - 1, 0), (TAPS.bombarder, 2)])
def test_one_wire_must_hold_all_that_the_unit_takes(charge, bombs):
    state, _ = with_unit("bombarder", row2=TAPS.bombarder - 1, row3=charge)

    assert len(of(Bombed, play(state, "step 1 back"))) == bombs


def test_a_rangers_own_walk_taps_nothing():
    state, ranger = with_unit("ranger", row4=9)
    ranger.charge = 0

    assert not of(Tapped | Shot, play(state, "end"))


def test_a_unit_without_a_tap_only_moves():
    state, _ = with_unit("ranger", tuned("pieces", taps=replace(TAPS, ranger=0)), row4=9)

    assert not of(Tapped | Shot, play(state, "step 1 forward"))


def test_a_bot_steps_toward_the_charge():
    state, _ = with_unit("ranger", row2=TAPS.ranger)
    state.racial_cast = True

    assert choice(7, state) == "step 1 back"
