import pytest

from engine.animagica.game import GAME
from engine.bots import RandomBot, play_on
from engine.game import LEVELS
from engine.rng import Rng
from tests.engine.animagica.positions import at_turn, dealt, give, next_turn, play, spell, table, unit


def prepare(state, level=10):
    """Let the bot take seat 0 as far as `ready`."""
    moves, rng = [], Rng(1)
    while not state.players[0].ready:
        for move in GAME.bot(level).plan(state, 0, rng):
            GAME.apply(state, 0, move, None)
            moves.append(move)
    return moves


def broke(turn):
    state = table(turn)
    state.players[0].coins = 0
    return state


def test_it_buys_the_best_pair_that_can_share_the_only_lane():
    state = table()
    offers = [("melee 1", "fire"), ("melee 3", "water"), ("shooter 2", "fire"), ("shooter 1", "wind")]
    state.players[0].market = [unit(what, element=element) for what, element in offers]

    assert prepare(state) == [("buy", 2), ("buy", 4), ("auto",), ("ready",)]


@pytest.mark.parametrize(("level", "tier"), [(10, 2), (1, 1)])
def test_good_bots_upgrade_sooner(level, tier):
    state = table()
    next_turn(state)
    prepare(state, level)

    assert state.players[0].tier == tier


def test_it_buys_a_third_copy_and_benches_all_three():
    state = table(turn=1)
    me = state.players[0]
    give(state, unit(number=7), "front1")
    give(state, unit(number=7), "middle1")
    me.coins, me.market = 4, [unit("melee 2"), unit(number=7)]
    prepare(state)
    next_turn(state)

    assert [(piece.attack, piece.traits) for piece in me.units()] == [(6, ("merged",))]


@pytest.mark.parametrize("deployed", [(), (1,), (4,), (1, 4), (2, 3, 4), (1, 2, 3, 4)])
def test_hints_taken_one_at_a_time_merge_three_of_four_copies_and_reach_ready(deployed):
    state = broke(3)
    spots = ["front1", "front2", "front3", "middle1"]
    copies = [give(state, unit(number=7), spot if n in deployed else None) for n, spot in enumerate(spots, 1)]
    for _ in range(3 + 1 + 1):  # at most three to bench, `auto` and `ready`
        if not state.players[0].ready:
            GAME.apply(state, 0, GAME.bot(10).plan(state, 0, Rng(1))[0], None)

    assert state.players[0].ready
    assert state.players[0].refuge == copies[:3]


def test_it_does_not_stop_to_merge_when_one_loss_would_end_its_game():
    state = broke(3)
    state.players[0].vitality = 1
    for lane in 1, 2, 3:
        give(state, unit(number=7), f"front{lane}")
    prepare(state)

    assert len(state.players[0].army.deployed()) == 3


def test_it_rests_a_tired_unit_when_it_has_a_spare():
    state = broke(1)
    tired = give(state, unit(fatigue=5), "front1")
    give(state, unit())
    give(state, unit("shooter 2"))
    prepare(state)

    assert state.players[0].refuge == [tired]


def test_it_casts_on_its_strongest_unit_and_uses_powers():
    state = broke(2)
    give(state, unit("melee 1", "manual boost(health) 1 self"))
    give(state, unit("melee 3"))
    give(state, spell())

    assert prepare(state) == [("auto",), ("cast", "s3", "u2"), ("use", "u1"), ("ready",)]


def facing_last_turns(rival):
    """Turn 5, after a duel in which the only rival fielded this."""
    state = broke(4)
    for spot, what in rival.items():
        give(state, unit(what), spot, seat=1)
    next_turn(state)
    state.players[0].coins = 0
    return state


@pytest.mark.parametrize(("guard", "aims"), [("melee 6/22/0", [("aim", "u3", 2)]), ("melee 1/1/0", [])])
def test_it_gives_up_a_hopeless_lane_only_to_win_another(guard, aims):
    state = facing_last_turns({"front1": "melee 1/1/0", "front2": guard, "front3": "melee 9/90/0"})
    for what in "melee 9/20/0", "melee 6/20/0", "caster 8/4/0":
        give(state, unit(what))

    assert [move for move in prepare(state, level=3) if move[0] == "aim"] == aims


@pytest.mark.parametrize(("owned", "slot"), [("death damage 6 target", 2), ("hurt damage 2 target", 1)])
def test_it_buys_a_repeater_only_if_it_has_something_to_repeat(owned, slot):
    state = table(turn=2)
    me = state.players[0]
    give(state, unit("melee 2", owned))
    me.coins, me.upgrade_price = 4, 9
    me.market = [unit("caster 5/8/0"), unit("caster 5/6/0", "combat_start repeat(death) 2 lane")]

    assert prepare(state)[0] == ("buy", slot)


def test_it_lays_an_egg_and_amplifies_it_before_casting_it():
    state = broke(1)
    hen = give(state, unit("melee 3/6/0", "manual pull(egg) 1 owner"), "front1")
    give(state, spell("cast amplify(health) 3 owner"))
    prepare(state)

    assert hen.health == 6 + 2 + 3


def test_its_plan_stops_at_the_last_action_allowed():
    state = table()
    state.players[0].actions = 99

    assert len(prepare(state)) == 1


@pytest.mark.parametrize("level", [1, 5, 10])
def test_hidden_cards_do_not_change_its_plan(level):
    state = at_turn(4)
    other = state.copy()
    play(other, "refresh", "buy 1", "auto", seat=1)
    before = state.copy()

    assert GAME.bot(level).plan(state, 0, Rng(3)) == GAME.bot(level).plan(other, 0, Rng(3))
    assert state == before


def test_higher_levels_finish_higher():
    places = dict.fromkeys((1, 10), 0)
    for seed in range(3):
        state, levels = dealt(seed), [1, 1, 10, 10] * 2
        play_on(GAME, state, [*map(GAME.bot, levels)], Rng(seed))
        for level, player in zip(levels, state.players, strict=True):
            places[level] += player.place

    assert places[10] < 0.7 * places[1]


@pytest.mark.parametrize("level", LEVELS[::3])
def test_any_level_finishes_in_the_top_four_among_random_seats(level):
    state = dealt(level)
    play_on(GAME, state, [GAME.bot(level)] + [RandomBot(GAME)] * 7, Rng(level))

    assert 0 in GAME.winners(state)
