"""The worked examples of the rules reference. Bottom moves, and Top's keep is blue."""

import pytest

from engine.manafields.events import BlowSent, Cancelled, Matched, Overloaded
from engine.manafields.grid import BOTTOM, TOP
from tests.engine.manafields.positions import (
    GRID,
    RULES,
    fund,
    node_of,
    of,
    owner_of,
    play,
    points,
    position,
    put,
    tuned,
)

FULL = RULES.keep.hp


def test_a_three_at_home_and_a_cascade_on_neutral_ground():
    # Column b drops by three rows, which brings b11 between a8 and c8.
    state = position(red="b2 b3 a4 b8 d8 b10 b12", green="a8 c8 b11")

    log = play(state, "swap a4 b4")

    assert [(shape.cells, shape.falls, shape.owned) for shape in of(Matched, log)] == [
        (("b2", "b3", "b4"), 0, True),
        (("a8", "b8", "c8"), 1, False),
    ]
    assert tuple(state.sides[BOTTOM].mana) == points(red=3, green=1)
    assert state.wires[2:5] == [points(red=1)] * 3
    assert state.wires[8] == points(green=3)


def four_into_c3(top="blue"):
    state = position(top=top, red="b3 d3 e3 c2")
    state.wires[3] = points(red=2, blue=5)
    return state


@pytest.mark.parametrize(("keep", "loss"), [("blue", 10 // 2), ("red", 5 // 2), ("green", 15 // 2)])
def test_a_four_releases_its_wire(keep, loss):
    state = four_into_c3(keep)

    log = play(state, "swap c2 c3")

    assert of(BlowSent, log) == [BlowSent(BOTTOM, "c3", 4, (3,), points(red=2 + 4 + 4, blue=5))]
    assert tuple(state.sides[BOTTOM].mana) == points(red=2)
    assert state.wires[3] == points()
    assert state.sides[TOP].hp == FULL - loss


def test_the_blow_destroys_a_ranger_and_flies_on():
    state = four_into_c3()
    put(state, TOP, "ranger", "cd9", hp=8)

    play(state, "swap c2 c3")

    assert state.pieces == []
    assert state.sides[TOP].hp == FULL - 3 // 2


def shield_on_line_11(state):
    state.wires[11], state.wires[12] = points(green=3), points(yellow=2)
    return put(state, TOP, "shield", 11, charge=4)


def test_a_shield_cancels_with_its_own_charge_and_its_wires():
    state = four_into_c3()
    shield = shield_on_line_11(state)

    (cancelled,) = of(Cancelled, play(state, "swap c2 c3"))

    assert (cancelled.own_charge, cancelled.wire_charge, cancelled.left) == (4, 3 + 2, 3 + 3)
    assert (shield.hp, shield.charge, state.wires[11], state.wires[12]) == (12, 0, points(), points())
    assert state.sides[TOP].hp == FULL - 3 // 2


def test_the_same_blow_on_a_pad_destroys_the_shield_and_spends_no_charge():
    state = fund(position())
    shield_on_line_11(state)
    state.wires[3] = points(red=10, blue=5)

    log = play(state, "charge a3")

    assert state.pieces == []
    assert (state.wires[11], state.wires[12]) == (points(green=3), points(yellow=2))
    assert [event.points for event in log if getattr(event, "seat", None) == TOP] == [points(red=1, blue=2)]
    assert state.sides[TOP].hp == FULL


def test_a_tower_outweighs_a_ranger():
    state = position()
    ranger = put(state, BOTTOM, "ranger", "bc6")
    put(state, TOP, "tower", "de9")

    assert [owner_of(state, cell) for cell in ("b8", "c8", "e7")] == [BOTTOM, TOP, None]
    play(state, "end")
    assert node_of(ranger) == "bc6"


def test_an_overload_hits_the_movers_own_ranger():
    state = position(red="a6 b6 c5")
    ranger = put(state, BOTTOM, "ranger", "bc6")
    state.wires[6] = points(blue=13)

    log = play(state, "swap c5 c6")

    assert of(Overloaded, log) == [Overloaded(6, 16, 8, torn=False)]
    assert (ranger.hp, state.wires[6], state.torn) == (16 - 8, points(), 0)


def test_an_overload_beside_no_piece_tears_the_wire():
    state = position(red="a6 b6 c5")
    put(state, BOTTOM, "ranger", "bc4")
    state.wires[6] = points(blue=13)

    play(state, "swap c5 c6")

    assert (state.wires[6], state.torn) == (points(), GRID.row[6])


@pytest.mark.parametrize(("keep", "loss"), [("red", 3 + 1), ("green", 3 + 1), ("blue", 3)])
def test_storm_on_three_blue_gems(keep, loss):
    state = position(top=keep)

    play(state, "storm 1")

    assert state.sides[TOP].hp == FULL - loss


@pytest.mark.parametrize(("rules", "red"), [(RULES, 23), (tuned("mana", cap_cuts_collect=True), 20)])
def test_collect_pays_first_and_is_not_cut_by_the_cap_unless_that_is_asked_for(rules, red):
    state = fund(position(rules=rules), red=18, purple=8)
    state.wires[1:5] = [points(red=5), points(), points(purple=4), points(green=9)]

    play(state, "collect 1")

    assert tuple(state.sides[BOTTOM].mana) == points(red=red, purple=4)
    assert state.wires[1:5] == [points(), points(), points(), points(green=9)]


def test_mana_that_was_collected_past_the_cap_is_kept_though_a_match_adds_none():
    state = fund(position(red="a1 b1 d1"), red=23)

    play(state, "swap c1 d1")

    assert state.sides[BOTTOM].mana[0] == 23
