"""The Refuge, what outlasts a duel, the ladder and the hourglass."""

import pytest

from engine.animagica.cards.vocabulary import Trait
from engine.animagica.events import Finished, Judged
from engine.animagica.game import GAME
from engine.animagica.rules import STANDARD
from engine.game import IllegalMove
from tests.engine.animagica.positions import give, next_turn, only, play, spell, table, unit


def names(state):
    return [piece.card.name for piece in state.players[0].refuge]


@pytest.mark.parametrize(("coins", "then"), [(0, 9), (1, 9), (5, 9 + 4)])
def test_unspent_coins_carry_over_less_a_fee(coins, then):
    state = table()
    state.players[0].coins = coins
    next_turn(state)

    assert state.players[0].coins == then


def test_only_a_rested_egg_layer_lays_and_its_egg_gives_health():
    state = table()
    give(state, unit(traits="egg_layer"), "front1")
    hen = give(state, unit("melee 1/1/0", traits="egg_layer", element="wind", name="Hen"))
    next_turn(state)
    assert names(state) == ["Hen", "Egg"]

    play(state, "cast s3 u2")
    assert (hen.health, state.graveyard) == (1 + 2, [])


def test_a_unit_that_was_only_just_exiled_has_not_rested():
    state = table()
    hen = give(state, unit(traits="egg_layer", name="Hen", fatigue=4), "front1")
    give(state, unit("melee 6"), "front1", seat=1)
    next_turn(state)

    assert (names(state), hen.fatigue) == (["Hen"], 9)


def test_exhaustion_ends_only_by_resting():
    state = table()
    tired = give(state, unit(traits="exhausted", fatigue=9))
    give(state, spell("cast boost(fatigue) 9 self"))
    play(state, "cast s2 u1")

    assert (tired.fatigue, tired.fit) == (0, False)


@pytest.mark.parametrize(
    ("layers", "young"),
    [(0, ["Old Jr."]), (1, ["Egg", "Fertilized Egg"]), (2, ["Egg", "Egg", "Old Jr.", "Fertilized Egg"])],
)
def test_mating(layers, young):
    state = table()
    for index, name in enumerate(["Old", "Young"]):
        give(state, unit(name=name, element="fire", traits="mating" + " egg_layer" * (index < layers)))
    give(state, unit(name="Stranger", element="earth", traits="mating"))
    next_turn(state)

    assert names(state)[3:] == young


def test_a_fertilized_egg_hatches_with_base_stats_and_one_level():
    state = table()
    give(state, unit("shooter 2", "hurt heal 1 self", traits="mating egg_layer", attack=50, number=1))
    give(state, unit("melee 5", traits="mating"))
    next_turn(state)
    with pytest.raises(IllegalMove, match="hatches"):
        play(state, "cast s4 u1")
    next_turn(state)

    young = next(piece for piece in state.players[0].refuge if piece.card.name == "shooter 2 Jr.")
    assert (young.level, young.attack, young.health) == (3, 6 + 1, 7 + 1)
    assert (young.charms, young.traits, young.card.number) == ([], (), None)


@pytest.mark.parametrize(
    ("third", "spot"),
    [({"number": 7}, "front1"), ({"number": 8}, None), ({"number": 7, "traits": "merged"}, None)],
    ids=["one fought", "another card", "already merged"],
)
def test_what_does_not_merge(third, spot):
    state = table()
    give(state, unit(number=7))
    give(state, unit(number=7))
    give(state, unit(**third), spot)
    next_turn(state)

    assert len(state.players[0].units()) == 3


def test_tokens_never_merge():
    state = table()
    for _ in range(3):
        give(state, unit())
    next_turn(state)

    assert len(state.players[0].refuge) == 3


def test_the_oldest_of_equals_is_kept_and_its_rest_trigger_fires_doubled():
    state = table()
    oldest, *_ = (give(state, unit("melee 1/5/0", "rest boost(health) 1 self", number=7)) for _ in range(3))
    next_turn(state)

    assert state.players[0].refuge == [oldest]
    assert (oldest.health, oldest.traits) == (2 * 5 + 2, (Trait.MERGED,))


def test_combat_effects_last_only_in_the_refuge():
    state = table()
    charms = "combat_start boost(attack) 2 self", "combat_start boost(attack) 3 refuge"
    fighter, resting = give(state, unit("melee 1/9/0", *charms), "front1"), give(state, unit("melee 1/9/0"))
    next_turn(state)

    assert (fighter.attack, resting.attack) == (1, 1 + 3)


def test_a_delay_runs_down_from_duel_to_duel():
    state, seen = table(), []
    give(state, unit("melee 1", "combat_start boost(attack) 1 refuge delay 1"), "front1")
    resting = give(state, unit("melee 1/9/0"))
    for _ in range(2):
        next_turn(state)
        seen.append(resting.attack)

    assert seen == [1, 2]


def test_the_odd_player_fights_a_copy_whose_owner_is_unaffected():
    state = table(seats=3)
    units = [give(state, unit("melee 1/5/0"), "front1", seat) for seat in range(3)]
    real, ghostly = (event.verdict for event in only(next_turn(state), Judged))

    assert (real.ghost, ghostly.ghost, ghostly.seats[1]) == (False, True, real.seats[0])
    assert [piece.fatigue for piece in units] == [5, 5, 5]
    assert state.duel_of(real.seats[0]).verdict == real


def test_the_ladder_places_those_who_fall_together():
    state = table(seats=6, tolls=(9,))
    for seat, sizes in enumerate([[], [], ["1/1/0"], ["1/2/0"], ["2/1/0"], ["1/1/0", "1/1/0"]]):
        for size in sizes:
            give(state, unit(f"melee {size}", number=seat), seat=seat)
    log = next_turn(state)

    assert [row.seat for row in state.ladder] == [5, 4, 3, 2, 0, 1]
    assert [(event.seat, event.place) for event in only(log, Finished)][-2:] == [(4, 2), (5, 1)]
    assert (GAME.winners(state), sorted(state.graveyard)) == ((5, 4, 3, 2), [2, 3, 4, 5, 5])


def test_conceding_takes_effect_after_the_combat_even_when_ready():
    state = table(seats=4)
    play(state, "ready", "concede")
    assert state.players[0].place is None

    next_turn(state)
    assert (state.players[0].place, GAME.actors(state), GAME.legal(state, 0)) == (4, [1, 2, 3], [])


def test_the_hourglass_grows_and_can_be_scaled_or_stopped():
    assert [table(hourglass=share).rules.seconds(3) for share in (100, 50, 0)] == [120, 60, None]


def test_a_player_who_slept_through_a_turn_is_not_waited_for_until_it_acts():
    state = table(seats=3)
    state.people = 2
    play(state, "doze", seat=1)
    next_turn(state)

    play(state, "ready", seat=2)
    assert GAME.actors(state) == [0, 1]
    play(state, "ready")
    assert state.turn == 3

    play(state, "refresh", seat=1)
    play(state, "ready", seat=2)
    play(state, "ready")
    assert (state.turn, GAME.actors(state)) == (3, [1])


def test_bots_do_not_rush_an_absent_player_through_the_game():
    state = table()
    state.people = 1
    play(state, "doze")
    play(state, "ready", seat=1)
    play(state, "ready", seat=1)

    assert (state.turn, GAME.actors(state)) == (2, [0])


def test_running_out_of_time_fields_bought_units_but_spares_a_placement():
    state = table()
    for seat, lines in enumerate([["refresh"], ["place u1 1 middle"]]):
        give(state, unit(), seat=seat)
        play(state, *lines, "doze", seat=seat)

    assert [[bool(piece) for piece in player.army.units[:2]] for player in state.players] == [
        [True, False],
        [False, True],
    ]


def test_a_lost_duel_costs_one_vitality_a_lane_and_no_more():
    state = table(turn=12, tolls=STANDARD.tolls)
    give(state, unit(), "front1")
    give(state, unit(), "front2")
    next_turn(state)

    assert [player.vitality for player in state.players] == [9, 9 - 2]


def test_even_a_game_without_a_blow_ends():
    state = table(tolls=STANDARD.tolls)
    while GAME.actors(state):
        next_turn(state)

    assert state.turn == 19 + 4  # tolls of 1, 2, 5 and 9
