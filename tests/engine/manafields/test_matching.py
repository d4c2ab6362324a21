"""Swaps, shapes, gravity and wires (MF-20 to MF-32)."""

import pytest

from engine.manafields import gems
from engine.manafields.events import BlowSent, Dealt, Fell, Matched, Overloaded
from engine.manafields.grid import BOTTOM, TOP, rows_around
from engine.manafields.waves import settle
from tests.engine.manafields.positions import (
    GRID,
    RULES,
    colour_at,
    fund,
    legal,
    of,
    play,
    points,
    position,
    put,
    tuned,
)


def settled(state):
    log = []
    settle(state, log)
    return log


@pytest.mark.parametrize(
    ("cells", "form", "mana", "damage", "rows"),
    [
        pytest.param("a2 b2 c2", "three", 3, None, None, id="three"),
        pytest.param("a1 a2 a3 a4", "four", 2, 4, (1,), id="four"),
        pytest.param("a2 b2 c2 a3 a4", "cross", 2, 7, (2, 3), id="L"),
        pytest.param("a2 b2 c2 b3 b4", "cross", 2, 7, (2, 3), id="T"),
        pytest.param("a3 b3 c3 b2 b4", "cross", 2, 7, (2, 3), id="plus"),
        pytest.param("a2 b2 c2 d2 b3 b4", "cross", 2, 7, (2, 3), id="a four in a cross is a cross"),
        pytest.param("a2 b2 c2 d2 e2", "five", 1, 10, (1, 2, 3), id="five"),
        pytest.param("a2 b2 c2 d2 e2 c3 c4", "five", 1, 10, (1, 2, 3), id="a five in a cross is a five"),
    ],
)
def test_what_a_shape_pays(cells, form, mana, damage, rows):
    log = settled(position(red=cells))

    shape = of(Matched, log)[0]
    assert (shape.form, shape.gained, set(shape.cells)) == (form, mana, set(cells.split()))
    assert [(blow.damage, blow.rows) for blow in of(BlowSent, log)] == ([(damage, rows)] if damage else [])


def test_runs_that_touch_but_share_no_cell_are_two_shapes():
    log = settled(position(red="a2 b2 c2 a3 b3 c3"))

    assert [shape.form for shape in of(Matched, log) if shape.colour == "red"] == ["three", "three"]


@pytest.mark.parametrize(("cells", "owned"), [("a3 a4 a5 a6", True), ("a4 a5 a6 a7", False)])
def test_a_shape_is_owned_by_more_than_half_of_its_cells(cells, owned):
    state = position(red=cells)

    log = settled(state)

    assert state.sides[BOTTOM].mana[0] == (2 if owned else 2 // 2)
    assert bool(of(BlowSent, log)) == owned
    assert state.wires[5] == points(red=1)


def test_a_blow_starts_at_the_swapped_cell_but_after_a_fall_at_the_first():
    assert of(BlowSent, play(position(red="b3 c3 e3 d2"), "swap d2 d3"))[0].cell == "d3"
    assert of(BlowSent, settled(position(red="b3 c3 d3 e3")))[0].cell == "b3"


def test_shapes_are_paid_in_the_movers_board_order():
    state = position(red="a10 b10 c10 d13 e13 f13")
    state.mover = TOP

    assert [shape.cells[0] for shape in of(Matched, settled(state))[:2]] == ["d13", "a10"]


@pytest.mark.parametrize(("mover", "cell", "lands_on"), [(BOTTOM, "a3", "a6"), (TOP, "a12", "a8")])
def test_gems_fall_toward_the_mover(mover, cell, lands_on):
    state = position(red="a7")
    state.mover = mover

    log = play(fund(state), f"hammer {cell}")

    assert colour_at(state, lands_on) == "red"
    assert of(Fell, log) == [Fell(mover, 1, matched=False)]
    assert not any(map(any, state.wires))


@pytest.mark.parametrize(
    ("row", "count", "seat", "rows"),
    [(4, 2, BOTTOM, (4, 5)), (4, 2, TOP, (3, 4)), (1, 3, BOTTOM, (1, 2, 3)), (14, 2, BOTTOM, (13, 14))],
)
def test_the_rows_around_a_row(row, count, seat, rows):
    assert rows_around(14, row, count, seat) == rows


def test_mana_stops_at_the_cap():
    state = fund(position(red="a2 b2 c2"), red=19)

    shape = of(Matched, settled(state))[0]

    assert (shape.pay, shape.gained, state.sides[BOTTOM].mana[0]) == (3, 1, 20)


def test_an_endless_cascade_is_ended_by_a_deal():
    state = position(rules=tuned("board", max_waves=1), red="a1 a2 a3", green="a4 b1 c1")

    log = settled(state)

    assert log[-1] == Dealt(BOTTOM, "endless cascade")
    assert not gems.in_runs(GRID, state.gems)


def test_a_mover_without_a_swap_is_dealt_new_gems_on_their_own_ground_only():
    state = fund(position())
    before, elsewhere = state.gems, (GRID.all ^ state.ground[BOTTOM]) * GRID.every_colour
    assert legal(state, "swap") == []

    log = play(state, "strike enemy")

    assert Dealt(BOTTOM, "no swap") in log
    assert legal(state, "swap")
    assert (state.gems & elsewhere, state.actions) == (before & elsewhere, 2)


def test_frost_does_not_earn_a_deal():
    state = fund(position(red="a1 b1 d1"))
    state.sides[BOTTOM].frozen = GRID.nearest(BOTTOM, 5)

    assert of(Dealt, play(state, "strike enemy")) == []
    assert legal(state, "swap") == []


@pytest.mark.parametrize(("held", "overloads"), [(11, False), (12, True)])
def test_a_wire_overloads_at_the_limit(held, overloads):
    state = position(red="a2 b2 c2")
    state.wires[2] = points(blue=held)

    assert bool(of(Overloaded, settled(state))) == overloads


def test_a_release_comes_before_the_overload_check():
    state = position(red="a2 b2 c2 d2")
    state.wires[2] = points(green=14)

    assert of(Overloaded, settled(state)) == []
    assert state.sides[TOP].hp == RULES.keep.hp - (14 + 4 + 4) // 2


def test_an_overload_hits_every_piece_beside_the_row_and_no_other():
    state = position(red="a3 b3 c3")
    pieces = [
        put(state, BOTTOM, "shield", 2),
        put(state, TOP, "ranger", "ef3"),
        put(state, BOTTOM, "ranger", "ab4"),
    ]
    state.wires[3] = points(blue=14)

    settled(state)

    assert [piece.hp for piece in pieces] == [12 - 17 // 2, 16 - 17 // 2, 16]


def test_a_torn_wire_takes_no_charge_until_it_is_mended():
    state = position(red="a2 b2 c2")
    state.torn = GRID.row[2] | GRID.row[9]

    settled(state)
    assert state.wires[2] == points()
    assert legal(state, "rewire") == ["2"]

    play(state, "rewire 2")
    assert (state.torn, state.actions) == (GRID.row[9], 2)
