"""The worked examples of the rules reference."""

import pytest

from engine.daybreak.events import Ended
from engine.daybreak.rules import DAWN, DAY, DUSK
from engine.daybreak.turn import draw, drawing_ages
from engine.game import IllegalMove
from tests.engine.daybreak.positions import alive, give_mana, hold, play, put, started, table


def test_mana_that_is_never_spent():
    state = started()
    seen = []
    for _ in range(6):
        seen.append(state.own.mana)
        play(state, "end", "end")
    assert seen == [[2, 0, 0], [2, 2, 0], [2, 2, 2], [2, 2, 4], [2, 2, 6], [2, 2, 8]]


def test_spent_slots_start_again_as_dawn():
    state = table()
    give_mana(state, 0, 2, 2, 2)
    hold(state, 0, "1/1", DAWN, cost=1)
    hold(state, 0, "5/4", DAY, cost=2)
    hold(state, 0, "12/9", DUSK, cost=3)

    with pytest.raises(IllegalMove, match="costs 3 Dusk mana and you have 2"):
        play(state, "cast dusk 1 dawn")
    play(state, "cast dawn 1 dawn", "cast day 1 dawn")
    assert state.own.mana == [1, 0, 2]
    play(state, "end", "end")
    assert state.own.mana == [5, 1, 2]


@pytest.mark.parametrize(
    ("mode", "round_", "sizes"), [("all", 5, [6, 6, 2]), ("cycle", 5, [6, 6, 2]), ("cycle", 4, [6, 5, 2])]
)
def test_full_hands_and_empty_decks_draw_nothing(mode, round_, sizes):
    state = table(draw=mode)
    state.round = round_
    state.own.hands = [[0] * 6, [12] * 5, [24] * 2]
    state.own.decks = [[0] * 4, [12] * 3, []]

    draw(state, drawing_ages(state), None)

    assert [len(hand) for hand in state.own.hands] == sizes


def test_a_dead_blocker_does_not_hit_back():
    state = table()
    attacker = put(state, 0, "3/1")
    put(state, 1, "6/3")

    play(state, "attack 1", "block 2:1")

    assert alive(state) == [1]
    assert attacker.fatigued


def test_two_blockers_and_healing_at_the_end_step():
    state = table()
    put(state, 0, "5/4")
    put(state, 1, "2/2")
    survivor = put(state, 1, "4/5")

    play(state, "attack 1", "block 2:1 3:1")
    assert alive(state) == [3]
    assert survivor.body.defense == 5 - (5 - 2)
    play(state, "end")
    assert survivor.body.defense == 5


def test_pierce_carries_the_excess_to_the_lord():
    state = table()
    state.enemy.lords[DAWN] = 4
    put(state, 0, "7/6 pierce")
    put(state, 1, "1/2")

    *_, hit = play(state, "attack 1", "block 2:1")

    assert (hit.damage, state.enemy.lords[DAWN]) == (7 - 2, 0)


def test_nightfall_kills_everyone_and_the_healthier_side_wins():
    state = table()
    state.round = 20
    state.sides[0].lords, state.sides[1].lords = [1, 1, 0], [0, 0, 1]

    *_, end = play(state, "end", "end")

    assert [side.lords for side in state.sides] == [[0, 0, 0], [0, 0, 0]]
    assert end == Ended((0,), "nightfall")
