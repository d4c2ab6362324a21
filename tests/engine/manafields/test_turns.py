"""Turns, spells and races (MF-6 to MF-12, MF-60 to MF-73)."""

import pytest

from engine.game import CONCEDE, IllegalMove
from engine.manafields.events import DuelEnded, Fell, Matched, Shot
from engine.manafields.game import GAME
from engine.manafields.grid import BOTTOM, TOP
from engine.manafields.turns import new_game
from engine.rng import Rng
from tests.engine.manafields.positions import (
    GRID,
    RULES,
    fund,
    legal,
    of,
    paint,
    play,
    points,
    position,
    put,
    refused,
)

FULL = RULES.keep.hp


def test_the_game_begins_once_both_have_picked_a_race():
    state = new_game(RULES, Rng(1))
    assert "pick a race" in refused(state, "end")

    GAME.apply(state, BOTTOM, ("pick", "red"), None)
    assert (GAME.actors(state), state.gems) == ((TOP,), 0)

    GAME.apply(state, TOP, ("pick", "red"), None)
    assert (state.round, state.actions, GAME.actors(state)) == (1, RULES.turn.first_actions, (state.first,))


def test_only_the_second_mover_starts_with_mana():
    state = new_game(RULES, Rng(1), ("red", "red"))

    assert (state.sides[state.first].mana, state.sides[1 - state.first].mana) == ([0] * 5, [1] * 5)


def test_either_side_may_be_drawn_to_move_first():
    assert {new_game(RULES, Rng.seeded(seed), ("red", "red")).first for seed in range(10)} == {BOTTOM, TOP}


def test_the_last_action_ends_the_turn_and_unspent_ones_are_lost():
    state = fund(position())

    play(state, "frost 10", "frost 11", "frost 12")
    assert (state.mover, state.round, state.actions) == (TOP, 1, 3)

    play(state, "end")
    assert (state.mover, state.round, state.actions) == (BOTTOM, 2, 3)


def test_only_conceding_is_open_out_of_turn():
    state = position()
    with pytest.raises(IllegalMove, match="not your turn"):
        GAME.apply(state, TOP, ("end",), None)

    GAME.apply(state, TOP, CONCEDE, None)

    assert state.winners == (BOTTOM,)


def test_a_win_is_immediate():
    state = position("red")
    state.sides[TOP].hp = 1
    put(state, BOTTOM, "tower", "ab1", charge=2)
    put(state, BOTTOM, "tower", "ab2", charge=2)

    log = play(state, "end")

    assert (len(of(Shot, log)), log[-1]) == (1, DuelEnded((BOTTOM,), "keep", 1))


@pytest.mark.parametrize(
    ("hp", "winners"), [((11, 11), None), ((11, 10), (BOTTOM,)), ((3, 4), (TOP,)), ((4, 4), ())]
)
def test_the_blackout_strikes_both_keeps_as_the_round_ends(hp, winners):
    state = position("green", "green")
    state.round = RULES.blackout.round
    state.sides[BOTTOM].hp, state.sides[TOP].hp = hp

    play(state, "armor 1", "end", "end")

    assert state.winners == winners
    assert [side.hp for side in state.sides] == [max(0, before - 10) for before in hp]


@pytest.mark.parametrize(
    ("line", "price"),
    [
        ("strike enemy", points(red=8)),
        ("ranger ab1", points(green=10)),
        ("tower ab1", points(blue=10)),
        ("bombarder ab1", points(red=10)),
        ("heal keep", points(green=9)),
        ("collect 1", points(purple=8)),
        ("hammer a1", points(purple=11)),
        ("frost 11", points(blue=5)),
        ("charge a1", points(yellow=11)),
        ("shield 2", points(blue=8, yellow=8)),
        ("load 1", points(yellow=9)),
    ],
)
def test_a_spell_needs_and_takes_its_price(line, price):
    state = position()
    state.sides[BOTTOM].hp = 50
    put(state, BOTTOM, "shield", 1)
    state.sides[BOTTOM].mana = [max(0, amount - 1) for amount in price]
    assert "costs" in refused(state, line)

    state.sides[BOTTOM].mana = list(price)
    play(state, line)

    assert (state.sides[BOTTOM].mana, state.actions) == ([0] * 5, 2)


def test_strike_is_never_intercepted_or_resisted_and_may_hit_your_own():
    state = fund(position(top="red"))
    shield = put(state, TOP, "shield", 11, charge=20)

    play(state, "strike enemy", "strike 1")
    play(fund(state), "strike keep")

    assert (state.sides[TOP].hp, shield.hp, shield.charge) == (FULL - 10, 12 - 10, 20)
    assert state.sides[BOTTOM].hp == FULL - 10


def test_heal_and_load_stop_at_their_maximum():
    state = fund(position())
    state.sides[BOTTOM].hp = 50
    shield = put(state, BOTTOM, "shield", 1, hp=9, charge=15)

    play(state, "heal keep", "heal 1", "load 1")

    assert (state.sides[BOTTOM].hp, shield.hp, shield.charge) == (60, 12, 20)


def test_what_falls_after_a_hammer_may_match():
    state = fund(position(red="a2 b2 c3"), purple=11)

    log = play(state, "hammer c2")

    assert of(Matched, log)[0].cells == ("a2", "b2", "c2")
    assert tuple(state.sides[BOTTOM].mana) == points(red=3)


def test_frost_stops_swaps_in_a_row_for_the_enemys_next_turn():
    state = fund(position(red="a1 b1 d1 a11 b11 c12"))

    play(state, "frost 11", "end")
    assert "frozen" in refused(state, "swap c12 c11")

    play(state, "end", "end")
    assert "c12 c11" in legal(state, "swap")


def test_frost_needs_a_row_that_the_enemy_holds():
    state = fund(position())
    put(state, TOP, "ranger", "ab9")  # three cells of rows 8 and 9
    put(state, TOP, "ranger", "bc10")  # four of row 9

    assert legal(state, "frost") == ["9", "10", "11", "12", "13", "14"]


def test_reds_passive_spares_buildings_and_killer_does_not():
    state = position("red", "red")
    ranger, shield = put(state, TOP, "ranger", "ab13"), put(state, TOP, "shield", 11, charge=20)

    log = play(state, "killer 2")
    assert (state.sides[TOP].hp, ranger.hp, shield.hp) == (FULL - 2, 16 - 2, 12 - 2)
    assert of(Fell, log)[0] == Fell(BOTTOM, 6, matched=False)

    play(state, "end")
    assert (state.sides[TOP].hp, ranger.hp, shield.hp) == (FULL - 4, 16 - 4, 12 - 2)


def test_blue_gains_mana_as_its_turn_starts():
    state = position("green", "blue")

    play(state, "end")

    assert tuple(state.sides[TOP].mana) == points(red=1, blue=1, green=1)


def test_storm_burns_only_the_blue_gems():
    assert of(Fell, play(position(), "storm 1"))[0] == Fell(BOTTOM, 3, matched=False)


def test_green_heals_up_to_the_maximum_and_armor_past_it():
    state = position("green")
    state.sides[BOTTOM].hp = FULL - 5
    whole, hurt = put(state, BOTTOM, "ranger", "ab1"), put(state, BOTTOM, "ranger", "ef1", hp=5)
    shield = put(state, BOTTOM, "shield", 1, hp=5)

    play(state, "armor 1", "end", "end")

    assert (state.sides[BOTTOM].hp, whole.hp, hurt.hp, shield.hp) == (FULL - 5 + 1 + 3, 16 + 1, 5 + 1 + 2, 5)


def test_a_racial_spell_works_once_each_turn():
    state = position("red")

    play(state, "killer 1")
    assert "once a turn" in refused(state, "killer 2")

    play(state, "end", "end")
    assert legal(state, "killer") == ["1", "2", "3", "4", "5"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("dance", "not a move"),
        ("", "not a move"),
        ("swap c3", "`swap c3 c4`"),
        ("end now", "`end`"),
        ("swap c3 z9", "z9 is not a cell"),
        ("swap c3 d4", "do not share a side"),
        ("swap f3 a4", "do not share a side"),
        ("swap a8 a9", "a8, a9 are not your ground"),
        ("swap a1 a2", "lines up no three"),
        ("step 9 left", "No piece has the number 9"),
        ("step 1 left", "tower never moves"),
        ("step 4 left", "not yours"),
        ("step 2 up", "forward, back, left or right"),
        ("step 2 left", "leave the board"),
        ("step 2 right", "already stands on bc4"),
        ("ranger b4", "b4 is not a node"),
        ("ranger ef7", "e7, f7, e8, f8 are not your ground"),
        ("ranger ab11", "no further than line 10"),
        ("tower ef1", "ef1 has none"),
        ("tower ab3", "already stands on bc3"),
        ("shield 14", "14 is not a line"),
        ("shield 6", "needs all of rows 6 and 7"),
        ("shield 1", "already holds a shield"),
        ("strike 9", "9 is not a target"),
        ("heal keep", "keep is unhurt"),
        ("heal 1", "Piece 1 is unhurt"),
        ("heal 4", "only your own"),
        ("load 1", "a shield of yours"),
        ("hammer a9", "a9 is not your ground"),
        ("charge 3", "3 is not a cell"),
        ("collect 9", "you own none in row 9"),
        ("collect 15", "15 is not a row"),
        ("rewire 2", "not torn"),
        ("frost 1", "In row 1 they own 0"),
        ("killer 2", "Yours is `storm`"),
        ("storm 2", "row 2 has none"),
        ("storm 6", "wholly yours"),
    ],
)
def test_a_refusal_says_why_and_costs_nothing(line, reason):
    state = fund(position())
    put(state, BOTTOM, "tower", "bc4")
    put(state, BOTTOM, "ranger", "ab4")
    put(state, BOTTOM, "shield", 1)
    put(state, TOP, "ranger", "ab13")
    put(state, TOP, "ranger", "bc3").hp = 1

    assert reason in refused(state, line)


def test_the_limits_on_pieces():
    state = fund(position())
    for line in (1, 2):
        put(state, BOTTOM, "shield", line)
        put(state, BOTTOM, "ranger", f"ab{line}")
        put(state, BOTTOM, "tower", f"cd{line}")

    assert "at most 4 units" in refused(state, "ranger ab4")
    assert "at most 2 shields" in refused(state, "shield 4")


def test_storm_needs_a_home_row():
    state = position()
    put(state, BOTTOM, "tower", "bc4")
    put(state, BOTTOM, "tower", "de4")
    paint(state, "blue", "a6")
    assert state.ground[BOTTOM] & GRID.row[6] == GRID.row[6]

    assert "5 rows nearest to your keep" in refused(state, "storm 6")
