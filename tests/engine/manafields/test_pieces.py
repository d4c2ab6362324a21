"""Ground, units and blows (MF-40 to MF-53)."""

import pytest

from engine.manafields.damage import weaken
from engine.manafields.events import Bombed, Cancelled, Fell, PieceHit
from engine.manafields.grid import BOTTOM, TOP
from engine.rng import Rng
from tests.engine.manafields.positions import (
    GRID,
    RULES,
    Rainbow,
    fund,
    legal,
    node_of,
    of,
    owner_of,
    play,
    points,
    position,
    put,
)

FULL = RULES.keep.hp
PIECES = RULES.pieces


def hits(log):
    return [(hit.piece.id, hit.damage) for hit in of(PieceHit, log)]


def test_at_first_each_side_has_its_home_rows():
    state = position()

    assert [owner_of(state, f"c{row}") for row in range(1, 15)] == [BOTTOM] * 5 + [None] * 4 + [TOP] * 5


def test_influence_covers_the_ring_and_runs_back_to_the_edge():
    state = position()
    put(state, BOTTOM, "ranger", "bc9")

    assert state.ground[BOTTOM] == GRID.nearest(BOTTOM, 5) | GRID.block(range(4), range(1, 12))


def test_a_tie_goes_to_the_hero_at_home_and_to_nobody_in_the_middle():
    state = position()
    put(state, BOTTOM, "ranger", "ab9")
    put(state, TOP, "ranger", "ab8")

    assert [owner_of(state, cell) for cell in ("a6", "a7", "a9", "a10")] == [BOTTOM, None, None, TOP]


def test_ground_goes_with_the_unit_that_held_it():
    state = fund(position())
    ranger = put(state, TOP, "ranger", "bc8", hp=1)
    assert owner_of(state, "b7") == TOP

    play(state, f"strike {ranger.id}")

    assert owner_of(state, "b7") is None


def test_where_pieces_may_go():
    state = fund(position())
    put(state, BOTTOM, "tower", "bc1")
    put(state, BOTTOM, "shield", 1)

    assert legal(state, "ranger")[:4] == ["ab1", "de1", "ef1", "ab2"]
    assert legal(state, "ranger")[-1] == "ef4"
    assert legal(state, "tower")[:2] == ["de1", "ab2"]
    assert legal(state, "shield") == ["2", "3", "4"]


def test_pieces_are_numbered_from_one_counter_and_enter_whole():
    state = fund(position())

    play(state, "shield 2", "tower ab1")

    assert [(piece.id, piece.hp, piece.charge) for piece in state.pieces] == [
        (1, 12, 0),
        (2, PIECES.tower.hp, 0),
    ]


def test_a_ranger_walks_on_the_turn_it_arrives_and_the_others_stay():
    state = fund(position())

    play(state, "ranger ab4", "bombarder ef4", "tower bc2")

    assert [(node_of(unit), unit.charge) for unit in state.pieces] == [("ab5", 1), ("ef4", 1), ("bc2", 1)]


@pytest.mark.parametrize(("owner", "node"), [(BOTTOM, "bc10"), (TOP, "bc4")])
def test_a_ranger_stops_at_its_last_line(owner, node):
    state = position()
    state.mover = owner
    ranger = put(state, owner, "ranger", node)

    play(state, "end")

    assert node_of(ranger) == node


@pytest.mark.parametrize(
    ("way", "node"), [("forward", "cd11"), ("back", "cd13"), ("left", "bc12"), ("right", "de12")]
)
def test_tops_steps(way, node):
    state = position()
    state.mover = TOP
    unit = put(state, TOP, "bombarder", "cd12")

    play(state, f"step 1 {way}")

    assert (node_of(unit), state.actions) == (node, 2)


def test_a_unit_attacks_when_full_and_starts_again():
    state = position()
    tower = put(state, BOTTOM, "tower", "ab1")

    play(state, *["end"] * 4)
    assert (tower.charge, state.sides[TOP].hp) == (2, FULL)

    play(state, "end")
    assert (tower.charge, state.sides[TOP].hp) == (0, FULL - PIECES.tower.damage)


@pytest.mark.parametrize(
    ("enemies", "target"),
    [
        pytest.param([("shield", 10), ("ranger", "ef13")], 3, id="any unit before a building"),
        pytest.param([("shield", 12), ("shield", 10)], 3, id="the nearest building"),
        pytest.param([("ranger", "ef10"), ("ranger", "ab12")], 3, id="columns count as steps"),
        pytest.param([("ranger", "bc11"), ("ranger", "ab11")], 2, id="from either node, then the oldest"),
    ],
)
def test_what_a_tower_shoots(enemies, target):
    state = position()
    put(state, BOTTOM, "tower", "ab1", charge=2)
    for kind, at in enemies:
        put(state, TOP, kind, at, hp=1)

    log = play(state, "end")

    assert hits(log) == [(target, PIECES.tower.damage)]
    assert state.sides[TOP].hp == FULL


def bombarding(draw):
    state = position()
    put(state, BOTTOM, "bombarder", "ab1", charge=2)
    state.rng = Rainbow(draw)
    return state


def test_bombs_have_31_targets_with_the_keep_last():
    targets = [of(Bombed, play(bombarding(draw), "end"))[0].node for draw in range(32)]

    assert targets[:2] == ["ab8", "bc8"]
    assert targets[29:] == ["ef13", None, "ab8"]


def test_a_bomb_hits_the_enemy_pieces_it_touches_and_destroys_four_gems():
    state = bombarding(draw=11)  # bc10
    for owner, kind, at in [
        (TOP, "tower", "cd11"),
        (TOP, "shield", 9),
        (TOP, "ranger", "de10"),
        (TOP, "shield", 12),
        (BOTTOM, "tower", "ab10"),
    ]:
        put(state, owner, kind, at)

    log = play(state, "end")

    first, second = (log.index(bomb) for bomb in of(Bombed, log))
    assert hits(log[first:second]) == [(2, PIECES.bombarder.damage), (3, PIECES.bombarder.damage)]
    assert of(Fell, log)[0] == Fell(BOTTOM, 4, matched=False)


def test_a_bombarder_destroyed_by_its_own_first_bomb_throws_no_more():
    state = position(red="c8 d8 b10")  # the bomb on ab8 drops b10 to b8
    put(state, BOTTOM, "bombarder", "ef7", hp=1, charge=2)
    state.wires[8] = points(blue=14)

    log = play(state, "end")

    assert (len(of(Bombed, log)), state.pieces) == (1, [])


@pytest.mark.parametrize(
    ("before", "amount", "after"),
    [
        (points(red=10, blue=5), 8, points(red=3, blue=4)),
        (points(green=2, purple=2), 1, points(green=1, purple=2)),
        (points(red=1), 5, points()),
    ],
)
def test_points_are_lost_from_the_largest_colour(before, amount, after):
    assert weaken(before, amount) == after


def test_a_blow_meets_the_shield_then_units_by_age_and_skips_the_rest():
    state = fund(position())
    state.wires[3] = points(red=14)
    put(state, TOP, "ranger", "cd12", hp=4)
    put(state, TOP, "ranger", "cd11", hp=3)
    put(state, TOP, "tower", "ab11", hp=2)
    put(state, TOP, "shield", 11, charge=1)
    put(state, TOP, "ranger", "de10")
    put(state, BOTTOM, "ranger", "cd4")

    log = play(state, "charge c3")

    assert isinstance(log[2], Cancelled)
    assert hits(log) == [(2, 3), (3, 2), (1, 4)]
    assert state.sides[TOP].hp == FULL - (14 - 1 - 3 - 2 - 4) // 2


@pytest.mark.parametrize(("cell", "struck"), [("c4", True), ("c5", False)])
def test_a_blow_does_not_hit_what_is_behind_its_cell(cell, struck):
    state = fund(position())
    state.wires[4] = points(red=2)
    put(state, BOTTOM, "tower", "bc3")
    put(state, TOP, "ranger", "cd4")

    assert bool(hits(play(state, f"charge {cell}"))) == struck


def test_a_shield_drains_first_the_row_that_the_blow_reaches_first():
    state = fund(position())
    put(state, TOP, "shield", 11)
    state.wires[3], state.wires[11], state.wires[12] = points(red=4), points(green=3), points(green=3)

    play(state, "charge c3")

    assert (state.wires[11], state.wires[12], state.sides[TOP].hp) == (points(), points(green=2), FULL)


def test_a_shields_own_charge_cannot_be_released():
    state = fund(position())
    state.rng = Rng(1)
    shield = put(state, BOTTOM, "shield", 3, charge=10)

    play(state, "charge c3")

    assert (shield.charge, state.sides[TOP].hp) == (10, FULL)
