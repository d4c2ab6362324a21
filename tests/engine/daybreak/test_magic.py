"""Spells, powers, and the keywords that turn on age."""

import pytest

from engine.daybreak.rules import CLASSIC, DAWN, DAY, DUSK
from engine.game import IllegalMove, read_move
from tests.engine.daybreak.positions import GAME, alive, crown, give_mana, hold, play, put, table


def casting(text, *mana, age=DAWN, cost=1):
    state = table()
    give_mana(state, 0, *(mana or (1, 0, 0)))
    hold(state, 0, text, age, cost)
    return state


@pytest.mark.parametrize(("spent_before", "bonus"), [(0, 0), (1, 1), (4, 2), (20, 4)])
def test_kindle_counts_the_mana_spent_this_turn_with_its_own(spent_before, bonus):
    state = casting("2/1 kindle")
    state.own.slots += spent_before
    play(state, "cast dawn 1 day")
    assert state.own.find(1).body == (2 + bonus, 1 + bonus, "kindle")


@pytest.mark.parametrize(("dusk", "bonus"), [(2, 0), (5, 5 - 2), (9, 4)])
def test_hoard_counts_the_dusk_mana_that_is_left(dusk, bonus):
    state = casting("6/5 hoard", 3, 3, dusk, age=DUSK, cost=2)
    play(state, "cast dusk 1 day")
    assert state.own.find(1).body == (6 + bonus, 5 + bonus, "hoard")


@pytest.mark.parametrize(("dawn_left", "bonus"), [(0, 0), (3, 3), (7, 4)])
def test_bask_counts_the_day_mana_for_its_own_turn_alone(dawn_left, bonus):
    state = table()
    give_mana(state, 0, dawn_left, 5, 5)
    basker = put(state, 0, "2/1 bask")
    play(state, "end", "end")
    assert basker.body == (2 + bonus, 1, "bask")
    play(state, "end")
    assert basker.attack == 2


def test_fade_spares_the_turn_of_its_casting_and_ends_in_the_deck():
    state = casting("3/2 fade")
    play(state, "cast dawn 1 day", "end", "end")
    fader = state.own.find(1)
    assert fader.body == (3, 2, "fade")
    play(state, "end", "end")
    assert fader.body == (2, 1, "fade")
    play(state, "end")
    assert (alive(state), state.sides[0].decks[DAWN]) == ([], [fader.card])


def test_a_spell_is_paid_for_and_goes_back_to_its_deck():
    state = casting("scorch 3", 1, 2, 1, age=DAY, cost=2)
    (card,) = state.own.hands[DAY]
    play(state, "cast day 1 dusk")
    assert (state.own.mana, state.own.decks[DAY], state.enemy.lords) == ([1, 0, 1], [card], [10, 10, 10 - 3])


def test_scorch_can_win_and_a_lord_that_it_kills_is_attacked_no_more():
    state = casting("scorch 3", 2, 0, 0)
    hold(state, 0, "scorch 3")
    state.enemy.lords = [2, 3, 0]
    put(state, 0, "1/1")
    play(state, "send 1", "cast dawn 1 dawn")
    assert state.attackers == ()
    play(state, "cast dawn 1 day")
    assert GAME.winners(state) == (0,)


def test_a_strike_wounds_until_the_end_step_and_an_attacker_finishes_the_job():
    state = casting("strike 3")
    put(state, 0, "2/1")
    guard = put(state, 1, "6/5")
    play(state, "cast dawn 1 2")
    healed = GAME.copy(state)
    play(healed, "end")
    assert (guard.body.defense, healed.sides[1].find(2).body.defense) == (5 - 3, 5)
    play(state, "attack 1", "block 2:1")
    assert alive(state) == [1]


def test_eclipse_hits_the_enemies_of_one_lane():
    state = casting("eclipse 3")
    for seat, text, lane in (
        (0, "1/1", DAY),
        (1, "3/3", DAY),
        (1, "4/4", DAY),
        (1, "1/1", DAY),
        (1, "1/1", DUSK),
    ):
        put(state, seat, text, lane)
    play(state, "cast dawn 1 day")
    assert alive(state) == [1, 3, 5]


def test_rally_lasts_for_the_turn_and_bless_for_good():
    state = casting("rally 2", 2, 0, 0)
    hold(state, 0, "bless 1")
    blessed, _, elsewhere = put(state, 0, "1/1"), put(state, 0, "1/1"), put(state, 0, "1/1", DAY)
    play(state, "cast dawn 1 dawn", "cast dawn 1 1", "attack 1 2")
    assert (state.enemy.lords[DAWN], elsewhere.attack) == (10 - (1 + 2 + 1) - (1 + 2), 1)
    play(state, "end")
    assert blessed.body == (2, 2, None)


def test_a_dazzled_creature_cannot_block_but_attacks_in_its_own_turn():
    state = casting("dazzle 1")
    put(state, 0, "1/1")
    put(state, 1, "5/5")
    play(state, "cast dawn 1 2", "attack 1", "end", "attack 2")
    assert [side.lords[DAWN] for side in state.sides] == [10 - 5, 10 - 1]


@pytest.mark.parametrize(
    ("before", "after"), [((3, 3, 0), [2, 1, 2]), ((3, 1, 0), [1, 1, 1]), ((2, 0, 0), [0, 1, 0])]
)
def test_hasten_ages_day_mana_first_and_each_mana_once(before, after):
    state = table()
    give_mana(state, 0, *before)
    crown(state, 0, "hasten 2")
    play(state, "power dawn")
    assert state.own.mana == after


@pytest.mark.parametrize(("held", "after"), [(0, 2), (5, 6)])
def test_muster_draws_up_to_the_hand_limit(held, after):
    state = table()
    give_mana(state, 0, 0, 0, 1)
    crown(state, 0, "muster 2", DUSK)
    state.own.hands[DAWN], state.own.decks[DAWN] = [0] * held, [0] * 3
    play(state, "power dusk")
    assert len(state.own.hands[DAWN]) == after


def test_a_power_works_once_a_turn_while_its_lord_lives():
    state = table()
    give_mana(state, 0, 4, 4, 0)
    state.own.lords = [10, 3, 9]
    crown(state, 0, "mend 2", DAY, cost=2)
    play(state, "power day dusk")
    assert (state.own.mana, state.own.lords) == ([4, 2, 0], [10, 3, 10])
    with pytest.raises(IllegalMove, match="once a turn"):
        play(state, "power day day")
    play(state, "end", "end")
    assert ("power", "day", "day") in GAME.legal(state, 0)
    state.own.lords[DAY] = 0
    with pytest.raises(IllegalMove, match="has fallen"):
        play(state, "power day day")


def test_classic_lords_have_no_powers():
    with pytest.raises(IllegalMove, match="classic"):
        play(table(rules=CLASSIC), "power dawn day")


@pytest.mark.parametrize(
    ("spell", "lines", "reason"),
    [
        ("strike 2", "cast dawn 1 1", "an enemy creature"),
        ("strike 2", "cast dawn 1 day", "an enemy creature"),
        ("bless 2", "cast dawn 1 2", "no creature .2"),
        ("scorch 2", "cast dawn 1", "a lane"),
        ("scorch 2", "cast dawn 1 dusk", "has fallen"),
        ("mend 2", "cast dawn 1 day", "wounded"),
        ("eclipse 2", "cast dawn 1 day", "no enemy creature"),
        ("dazzle 1", "cast dawn 1 2", "Fatigued already"),
        ("rally 2", "cast dawn 1 day", "no creature of yours can attack"),
        ("rally 2", "attack none; cast dawn 1 dawn", "attack is past"),
    ],
)
def test_a_spell_that_could_do_nothing_is_refused_and_not_offered(spell, lines, reason):
    state = casting(spell)
    state.enemy.lords[DUSK] = 0
    put(state, 0, "1/1")
    put(state, 1, "1/1", fatigued=True)
    *earlier, last = lines.split("; ")
    play(state, *earlier)
    before = GAME.copy(state)

    with pytest.raises(IllegalMove, match=reason):
        play(state, last)

    assert state == before and read_move(last) not in GAME.legal(state, 0)
