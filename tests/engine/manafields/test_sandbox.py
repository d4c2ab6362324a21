"""A designer's edits (MF-90)."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.game import IllegalMove
from engine.manafields.events import Matched
from engine.manafields.game import GAME
from engine.manafields.grid import BOTTOM, TOP
from engine.manafields.sandbox import FORMS
from tests.engine.manafields.positions import (
    GRID,
    colour_at,
    node_of,
    of,
    owner_of,
    play,
    points,
    position,
    refused,
)
from tests.engine.manafields.test_properties import examples, random_moves


def sandbox(*edits):
    state = position()
    state.sandbox = True
    play(state, *(f"set {edit}" for edit in edits))
    return state


def test_an_ordinary_game_cannot_be_edited():
    assert "only in a sandbox" in refused(position(), "set keep top 1")


def test_edits_cost_no_action_and_draw_nothing():
    state = sandbox("gem c3 red", "row 13 rbgypr pygbrr", "mana top 4", "mana top blue 30", "keep top 40")

    assert [colour_at(state, cell) for cell in ("c3", "b13", "a14")] == ["red", "blue", "purple"]
    assert (state.sides[TOP].mana, state.sides[TOP].hp) == ([4, 30, 4, 4, 4], 40)
    assert (state.actions, state.rng.state) == (3, 0)


def test_a_wire_is_charged_torn_and_mended():
    state = sandbox("wire 3 2 5 0 0 0", "wire 3 green 1", "wire 4 red 9", "wire 4 torn")
    assert (state.wires[3], state.wires[4], state.torn) == (
        points(red=2, blue=5, green=1),
        points(),
        GRID.row[4],
    )

    play(state, "set wire 4 0")

    assert not state.torn


def test_a_unit_may_stand_on_any_ground_and_takes_it_at_once():
    state = sandbox("tower top bc3 5 2")
    (tower,) = state.pieces
    assert (node_of(tower), tower.hp, tower.charge, owner_of(state, "a2")) == ("bc3", 5, 2, TOP)

    play(state, "set hp 1 0")

    assert (state.pieces, owner_of(state, "a2")) == ([], BOTTOM)


def test_the_turn_can_be_handed_over_and_taken_back_by_one_seat():
    state = sandbox("turn top 1 cast")
    assert (GAME.actors(state), state.actions, state.racial_cast) == ((TOP,), 1, True)

    GAME.apply(state, BOTTOM, ("set", "turn", "bottom"), None)

    assert (GAME.actors(state), state.actions, state.racial_cast) == ((BOTTOM,), 3, False)


def test_a_painted_run_stands_until_gems_next_move():
    state = sandbox("row 9 rrrbyb", "mana bottom purple 11")
    assert state.wires[9] == points()

    assert ("a9", "b9", "c9") in [shape.cells for shape in of(Matched, play(state, "hammer f1"))]


def test_ground_without_a_swap_is_dealt_though_a_painted_run_stands_elsewhere():
    state = sandbox("row 7 rrrbyb")

    play(state, "end")

    assert any(move[0] == "swap" for move in GAME.legal(state, TOP))


@pytest.mark.parametrize(
    ("edit", "reason"),
    [
        ("gem z9 red", "z9 is not a cell"),
        ("row 1 rrrrrr rbgyp", "takes 6 letters"),
        ("row 14 rrrrrr rrrrrr", "15 is not a number from 1 to 14"),
        ("row 1 rbgypx", "x is not one of r, b, g, y, p"),
        ("mana left 3", "left is not one of bottom, top"),
        ("mana top 1 2", "one for each"),
        ("keep top 0", "from 1 to 999"),
        ("ranger top de4", "no room on de4"),
        ("tower top ef9", "no room on ef9"),
        ("shield top 14", "from 1 to 13"),
        ("charge 1 3", "from 0 to 2"),
        ("hp 7 1", "No piece has the number 7"),
        ("round 3 middle", "middle is not one of"),
        ("tower top", "`set ranger top cd9`"),
        ("", "`sandbox` lists"),
    ],
)
def test_a_bad_edit_is_explained_and_changes_nothing(edit, reason):
    assert reason in refused(sandbox("tower bottom cd4"), f"set {edit}")


def test_a_side_is_held_to_its_number_of_units():
    state = sandbox(*(f"ranger top ab{line}" for line in range(1, 5)))

    assert "at most 4" in refused(state, "set ranger top ab9")


def test_every_example_is_an_edit():
    for example in FORMS:
        state = sandbox("ranger top ab9", "ranger top ab8", "round 2")

        before = state.copy()
        play(state, example)

        assert (state.gems, state.sides, state.pieces, state.wires, state.round, state.mover) != (
            (before.gems, before.sides, before.pieces, before.wires, before.round, before.mover)
        ), example


WORDS = st.sampled_from(
    ["top", "bottom", "red", "torn", "none", "cast", "c3", "ab1", "cd9", "ef13", "rrrrrr", 0, 1, 2, 14, 99]
)
EDITS = st.tuples(st.sampled_from([form.split()[1] for form in FORMS]), st.lists(WORDS, max_size=3))


@examples(8)
@given(st.lists(EDITS, min_size=150, max_size=150))
def test_whatever_is_set_the_game_can_be_played_to_its_end(edits):
    state = sandbox("keep top 20", "keep bottom 20")
    for what, words in edits:
        try:
            GAME.apply(state, BOTTOM, ("set", what, *words), [])
        except IllegalMove as error:
            assert "(MF-" in str(error)

    for move in random_moves(state, 1):
        GAME.apply(state, state.mover, move, [])

    assert state.gems.bit_count() == 6 * 14
