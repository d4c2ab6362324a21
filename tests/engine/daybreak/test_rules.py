import pytest

from engine.daybreak.cards import make_cards, splits
from engine.daybreak.combat import fight
from engine.daybreak.events import LordHit
from engine.daybreak.rules import AGES, CLASSIC, DAWN, DAY, DUSK, Rules
from engine.daybreak.state import Body
from engine.game import CONCEDE, IllegalMove, read_move
from engine.rng import Rng
from tests.engine.daybreak.positions import GAME, alive, give_mana, hold, play, put, started, table


def test_the_classic_deal():
    state = started(3, CLASSIC, draw="cycle")
    state.own.decks[DAWN].append(state.own.hands[DAWN].pop())
    for side in state.sides:
        assert side.lords == [10, 10, 10]
        for age in AGES:
            cards = [state.cards[card] for card in side.hands[age] + side.decks[age]]
            assert len(side.hands[age]) == 3
            assert sorted((card.age, card.cost) for card in cards) == [(age, 1 + n // 4) for n in range(12)]
    assert state.sides[0].decks != state.sides[1].decks
    assert {started(seed, CLASSIC).first for seed in range(10)} == {0, 1}


@pytest.mark.parametrize(
    ("numbers", "slots"), [({}, 2 * 20), ({"max_slots": 12}, 12), ({"rules": CLASSIC}, 10)]
)
def test_slots_grow_for_ever_unless_they_are_capped(numbers, slots):
    state = table(**numbers)
    play(state, *["end"] * 2 * 20)
    assert sum(state.own.mana) == slots


@pytest.mark.parametrize(("percent", "mana"), [(100, [2, 1, 0]), (0, [3, 0, 0])])
def test_the_second_player_has_an_extra_slot_whose_mana_ages(percent, mana):
    state = started(head_start_percent=percent)
    play(state, "end")
    assert state.own.mana == mana


def test_the_draw_cycle_follows_the_round_for_both_players():
    state = started(draw="cycle")
    sizes = []
    for _ in range(8):
        sizes.append([len(hand) for hand in state.own.hands])
        play(state, "end")
    assert sizes[::2] == sizes[1::2] == [[4, 3, 3], [4, 4, 3], [4, 4, 4], [5, 4, 4]]


def test_every_card_spends_its_budget_exactly():
    rules = Rules()
    cards = [card for seed in range(60) for card in make_cards(rules, Rng.seeded(seed))]
    for card in cards:
        price = rules.prices.get(card.keyword, 0)
        assert card.attack + card.defense + price == rules.budgets[card.age][card.cost - 1]
        assert 1 <= card.attack <= min(14, 2 * card.defense + 1)
        assert 1 <= card.defense <= 2 * card.attack + 1
        assert (
            card.attack <= rules.max_flying_attack
            if card.keyword == "flying"
            else card.attack >= card.defense
        )
    assert {card.keyword for card in cards} == {None, *rules.prices}
    dusk = [card for card in cards if card.age == DUSK]
    assert sum(bool(card.keyword) for card in dusk) / len(dusk) == pytest.approx(1 / 2, abs=0.06)


def test_splits():
    assert splits(9, None, Rules()) == [(5, 4), (6, 3)]
    assert splits(9, "flying", Rules()) == [(2, 4), (3, 3), (4, 2)]
    assert splits(2, "mend", Rules()) == []


@pytest.mark.parametrize(
    ("attacker", "blockers", "dealt", "attacker_dies", "to_lord"),
    [
        pytest.param((5, 4, None), [], [], False, 5, id="unblocked"),
        pytest.param((9, 4, None), [(1, 1, None)], [1], False, 0, id="excess is lost"),
        pytest.param((4, 9, None), [(1, 5, None), (1, 3, None)], [1, 3], False, 0, id="lowest defense first"),
        pytest.param((4, 9, None), [(1, 3, None), (2, 3, None)], [3, 1], False, 0, id="then lowest id"),
        pytest.param((1, 4, None), [(2, 2, None)] * 2, [1, 0], True, 0, id="survivors hit together"),
        pytest.param((3, 9, "pierce"), [(1, 4, None)], [3], False, 0, id="pierce needs an excess"),
        pytest.param((2, 1, "venom"), [(9, 9, None)] * 2, [1, 1], False, 0, id="venom needs 1 each"),
        pytest.param((1, 1, "venom"), [(9, 9, None)] * 2, [1, 0], True, 0, id="venom needs a hit"),
        pytest.param((1, 9, None), [(1, 2, "venom")], [1], True, 0, id="venom hits back"),
        pytest.param((2, 9, None), [(1, 2, "venom")], [2], False, 0, id="dead venom does not"),
        pytest.param((2, 1, "venom"), [], [], False, 2, id="venom does not slay lords"),
    ],
)
def test_a_fight(attacker, blockers, dealt, attacker_dies, to_lord):
    outcome = fight(Body(*attacker), [Body(*blocker) for blocker in blockers])
    assert (outcome.dealt, outcome.attacker_dies, outcome.to_lord) == (dealt, attacker_dies, to_lord)


def test_the_defender_acts_in_the_attackers_turn_and_a_new_creature_blocks():
    state = table()
    put(state, 1, "1/1")
    give_mana(state, 0, 1, 0, 0)
    hold(state, 0, "2/2")
    play(state, "cast dawn 1 dawn", "end", "attack 1")
    assert (state.active, GAME.actors(state)) == (1, (0,))
    play(state, "block 2:1")
    assert (alive(state), GAME.actors(state)) == ([2], (1,))


def test_fatigue_lasts_through_the_enemys_turn_and_blocking_is_then_skipped():
    state = table()
    tired = put(state, 0, "1/1")
    put(state, 1, "3/3")
    play(state, "attack 1", "block none", "end", "attack 2")
    assert (state.phase, state.sides[0].lords[DAWN]) == ("closing", 10 - 3)
    play(state, "end")
    assert not tired.fatigued


def test_attackers_resolve_by_lane_then_id_and_a_win_is_immediate():
    state = table()
    state.enemy.lords = [2, 0, 1]
    for lane in (DUSK, DAWN, DAWN, DUSK):
        put(state, 0, "1/1", lane)
    log = play(state, "attack 4 3 2 1")
    assert [event.attacker.id for event in log if isinstance(event, LordHit)] == [2, 3, 1]
    assert GAME.winners(state) == (0,)
    assert not state.own.find(4).fatigued


def test_ripen_grows_three_times_and_the_dead_return_as_printed():
    state = table()
    plant = put(state, 0, "2/1 ripen", lane=DUSK, age=DAY)
    put(state, 1, "9/9", DUSK)
    play(state, *["end"] * 10)
    assert (plant.attack, plant.defense) == (2 + 3, 1 + 3)
    play(state, "attack 1", "block 2:1")
    assert state.own.decks == [[], [plant.card], []]
    give_mana(state, 0, 1, 0, 0)
    play(state, "end", "end", "cast day 1 dawn")
    assert state.own.find(3).body == (2, 1, "ripen")


@pytest.mark.parametrize(("before", "round_", "after"), [(5, 19, 7), (9, 1, 10), (0, 1, 0), (5, 20, 5)])
def test_mend(before, round_, after):
    state = table()
    state.round, state.own.lords = round_, [3, before, 3]
    give_mana(state, 0, 1, 0, 0)
    hold(state, 0, "1/1 mend")
    play(state, "cast dawn 1 day")
    assert state.own.lords == [3, after, 3]


def test_a_flier_blocks_fliers_and_walkers():
    state = table()
    put(state, 0, "1/1 flying")
    put(state, 0, "1/1")
    put(state, 1, "1/1 flying")
    put(state, 1, "1/1")
    play(state, "attack 1 2")
    assert GAME.view(state, 1).possible_blocks == ((3, 1), (3, 2), (4, 2))


def test_a_creature_that_moved_attacks_next_turn():
    state = table()
    state.enemy.lords[DAWN] = 0
    put(state, 0, "4/4")
    play(state, "attack none", "move 1 day", "end", "end", "attack 1")
    assert state.enemy.lords == [0, 10 - 4, 10]


def test_a_creature_cast_into_a_full_lane_replaces_the_one_chosen():
    state = crowded()
    replaced = state.own.find(3)
    play(state, "send 1", "send 3", "cast dawn 1 dawn 3")
    assert [creature.id for creature in state.own.lane(DAWN)] == [1, 2, 4, 11]
    assert (state.own.decks[DAWN], state.attackers) == ([replaced.card], (1,))


def test_in_the_classic_game_a_full_lane_takes_nobody():
    state = table(rules=CLASSIC, lane_room=1)
    give_mana(state, 0, 1, 0, 0)
    hold(state, 0, "2/2")
    put(state, 0, "1/1")
    assert [move[3:] for move in GAME.legal(state, 0) if move[0] == "cast"] == [("day",), ("dusk",)]
    with pytest.raises(IllegalMove):
        play(state, "cast dawn 1 dawn 1")


def test_a_pick_can_be_recalled():
    state = crowded()
    play(state, "send 1", "send 3", "send 4", "recall 3")
    assert state.attackers == (1, 4)
    play(state, "attack 1 4", "guard 8:1", "recall 8")
    assert (state.attackers, state.blocks) == ((1, 4), ())


def test_nightfall_ends_an_idle_game_in_round_29_with_a_draw():
    state = table()
    play(state, *["end"] * 2 * 29)
    assert (state.round, GAME.winners(state), state.ending) == (29, (), "nightfall")


def test_conceding_out_of_turn():
    state = table()
    GAME.apply(state, 1, CONCEDE, None)
    assert GAME.winners(state) == (0,)


def crowded():
    """Seat 0 has ids 1 to 7, and faces a dead Dusk Lord; seat 1 has 8 to 10."""
    state = table()
    state.enemy.lords[DUSK] = 0
    give_mana(state, 0, 1, 0, 0)
    hold(state, 0, "1/1")
    hold(state, 0, "3/2", DAY)
    for text in ("1/1", "1/1 flying", "1/1", "1/1"):
        put(state, 0, text)
    put(state, 0, "1/1", DUSK)
    put(state, 0, "1/1", DUSK, fatigued=True)
    put(state, 0, "1/1", DUSK, just_cast=True)
    put(state, 1, "1/1")
    put(state, 1, "1/1", fatigued=True)
    put(state, 1, "1/1", DAY)
    return state


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("cast day 1 day", "own age .DB-12"),
        ("cast dawn 1 dawn", "full .DB-13.*to replace: 1, 2, 3, 4"),
        ("cast dawn 1 dawn 5", "its own lane.*DB-13"),
        ("cast dawn 1 dusk 5", "when that is full .DB-13"),
        ("power dawn day", "costs 99 Dawn mana and you have 1 .DB-27"),
        ("recall 1", "not picked.*DB-25"),
        ("cast dawn 2 day", "no card 2 .DB-25"),
        ("cast dawn 0 day", "no card 0 .DB-25"),
        ("cast noon 1 day", "noon.*DB-1"),
        ("cast dawn 1 day; attack 1 11", "cast this turn .DB-14"),
        ("attack 5", "fallen.*DB-19"),
        ("attack 8", "no creature .8.*DB-13"),
        ("attack 1 1", "already .DB-17"),
        ("send 1; send 1", "already .DB-17"),
        ("attack none; attack 1", "one attack.*DB-17"),
        ("move 1 day", "fallen Lord.*DB-19"),
        ("move 5 dawn", "full .DB-13"),
        ("move 5 dusk", "alive .DB-19"),
        ("move 6 day", "attacked this turn .DB-19"),
        ("move 7 day", "cast this turn .DB-19"),
        ("move 5 day; attack 5", "changed lanes.*DB-19"),
        ("block none", "no attack.*DB-11"),
        ("attack 1; end", "under attack.*DB-11"),
        ("attack 1; block 9:1", "Fatigued .DB-14"),
        ("attack 1; block 10:1", "own lane .DB-14"),
        ("attack 1 2; block 8:2", "Flying.*DB-21"),
        ("attack 1 3; block 8:1 8:3", "only once .DB-17"),
        ("attack 1; block 8:3", "not attacking.*DB-25"),
        ("attack 1; block 8", "BLOCKER:ATTACKER.*DB-25"),
        ("attack", "attack none.*DB-25"),
        ("dance", "not a move.*DB-25"),
    ],
)
def test_an_illegal_move_names_its_rule_and_changes_nothing(lines, reason):
    state = crowded()
    *earlier, last = lines.split("; ")
    play(state, *earlier)
    before, log = GAME.copy(state), []

    with pytest.raises(IllegalMove, match=reason):
        GAME.apply(state, GAME.actors(state)[0], read_move(last), log)

    assert (state, log) == (before, [])


def test_the_waiting_seat_cannot_move():
    with pytest.raises(IllegalMove, match="not your move"):
        GAME.apply(table(), 1, ("end",), None)
