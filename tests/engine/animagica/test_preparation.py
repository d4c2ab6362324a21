"""The market, placing, spells, and enchantments outside combat."""

from collections import Counter

import pytest

from engine.animagica.events import Crowded, Readied
from engine.animagica.game import GAME
from engine.animagica.shop.market import draw, offer_price, refresh_price, upgrade_price
from engine.game import IllegalMove
from tests.engine.animagica.positions import give, next_turn, only, play, position, spell, table, unit


@pytest.fixture
def state():
    return table(turn=5)


@pytest.fixture
def me(state):
    state.players[0].coins = 50
    return state.players[0]


def test_each_tier_offers_its_slots_and_nothing_above_it(state, me):
    for tier, stall in enumerate(state.rules.stalls, 1):
        assert [offer.is_unit for offer in me.market] == [True] * stall.units + [False] * stall.spells
        assert max(offer.card.tier for offer in me.market) <= tier == me.tier
        if tier < 6:
            assert upgrade_price(me) == stall.upgrade
            play(state, "upgrade")
    assert upgrade_price(me) is None


def test_draws_follow_the_odds(state):
    tiers = Counter()
    for _ in range(2000):
        card = draw(state, 3, spell=False).card
        state.shoe.put(card)
        tiers[card.tier] += 1

    assert [tiers[tier] / 20 for tier in (1, 2, 3)] == pytest.approx(state.rules.stalls[2].odds, abs=3)


def test_an_empty_tier_falls_back_to_a_lower_one_and_then_to_nothing(state):
    state.shoe.units[:2] = [state.shoe.units[0][:20], []]

    assert {draw(state, 2, spell=False).card.tier for _ in range(20)} == {1}
    assert draw(state, 2, spell=False) is None


def test_the_upgrade_gets_cheaper_down_to_one():
    state, prices = table(), []
    for _ in range(7):
        prices.append(upgrade_price(state.players[0]))
        next_turn(state)

    assert prices == [5, 4, 3, 2, 1, 1, 1]


def test_earned_cards_sell_for_two_then_one_and_have_no_cap(state, me):
    for _ in range(3):
        give(state, spell(tier=1))
    play(state, "sell s1", "sell s2", "sell s3")

    assert me.coins == 50 + 2 + 1 + 1


@pytest.mark.parametrize(
    ("kind", "turn", "spot"),
    [("melee", 1, "front1"), ("shooter", 1, "middle1"), ("caster", 1, "middle1"), ("caster", 3, "back1")],
)
def test_a_unit_takes_its_best_open_row(kind, turn, spot):
    state = table(turn)
    piece = give(state, unit(f"{kind} 1"))
    play(state, "place u1 1")

    assert state.players[0].army.position_of(piece) == position(spot)


@pytest.mark.parametrize(("occupant", "lands"), [("shooter 1", position("middle1")), ("melee 1", None)])
def test_a_displaced_unit_goes_to_its_best_row_or_the_refuge(state, me, occupant, lands):
    displaced = give(state, unit(occupant), "front1")
    give(state, unit("melee 1"))
    play(state, "place u2 1")

    assert (me.army.position_of(displaced), displaced in me.refuge) == (lands, lands is None)


def test_elements_are_checked_on_the_result(state, me):
    give(state, unit(element="fire"), "front1")
    water = give(state, unit(element="water"))
    play(state, "place u2 1")

    assert me.army.deployed() == [water]


@pytest.mark.parametrize("line", ["place u1 3", "bench u1", "aim u1 1"])
def test_aim_lasts_until_the_unit_moves(state, line):
    archer = give(state, unit("shooter 1"), "middle1")
    play(state, "aim u1 2")
    next_turn(state)
    assert archer.aim == 2

    play(state, line)
    assert archer.aim is None


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("buy 1", "costs 4, and you have 0"),
        ("buy 2", "empty"),
        ("buy 99", "no offer"),
        ("buy", "buy SLOT"),
        ("refresh", "costs 1"),
        ("upgrade", "costs 5"),
        ("sell u99", "no card"),
        ("place u2 1", "will not share a lane"),
        ("place u2 3", "opens on turn 3"),
        ("place u2 1 back", "opens on turn 3"),
        ("place u2 2 side", "no row"),
        ("place u2 0", "no lane"),
        ("place u3 2", "exhausted"),
        ("place s4 2", "not a unit"),
        ("place u1 1", "already"),
        ("bench u2", "in the Refuge"),
        ("aim u1 2", "only its own lane"),
        ("cast s4 u1", "only on Water units"),
        ("cast s4", "one of your units"),
        ("cast s5 u1", "on a position"),
        ("cast s5 3 front", "opens on turn 3"),
        ("cast s6 u1", "no target"),
        ("cast u1", "is a unit"),
        ("use u1", "no power"),
        ("dance", "no such action"),
        ("", "no such action"),
    ],
)
def test_an_illegal_action_says_why_and_changes_nothing(line, reason):
    state = table(turn=2)
    me = state.players[0]
    me.coins, me.market[1] = 0, None
    give(state, unit(element="fire"), "front1")
    give(state, unit("shooter 1", element="water"))
    give(state, unit(traits="exhausted"))
    give(state, spell(element="water"))
    give(state, spell("combat_start heal 1 self", scope="position"))
    give(state, spell("cast stock 1 owner", scope="global"))
    before = state.copy()

    with pytest.raises(IllegalMove, match=reason):
        play(state, line)
    assert state == before


def test_a_full_refuge_refuses_purchases_and_earnings_but_takes_units_back(state, me):
    give(state, unit("melee 1", "manual pull(unit) 1 owner"), "front1")
    for _ in range(10):
        give(state, unit())

    with pytest.raises(IllegalMove, match="full"):
        play(state, "buy 1")
    assert only(play(state, "use u1", "bench u1"), Crowded)
    assert len(me.refuge) == 11


def test_ready_is_final_and_a_hundred_actions_force_it(state):
    assert only(play(state, *["auto"] * 100), Readied, forced=True)
    with pytest.raises(IllegalMove, match="final"):
        play(state, "refresh")


def test_a_power_works_once_a_turn(state):
    tinker = give(state, unit("melee 1/9/0", "manual boost(attack) 2 self"), "front1")
    play(state, "use u1")
    with pytest.raises(IllegalMove, match="has used"):
        play(state, "use u1")
    next_turn(state)
    play(state, "fight")

    assert tinker.attack == 1 + 2 + 2


@pytest.mark.parametrize(
    ("trigger", "lines"),
    [("unit_bought", ["buy 1"]), ("spell_cast", ["cast s3 u1"]), ("prep_end", []), ("turn_start", [])],
)
def test_the_owners_triggers_fire_on_the_field_and_not_in_the_refuge(state, me, trigger, lines):
    deployed, resting = (
        give(state, unit("melee 1/9/0", f"{trigger} boost(defense) 3 self"), spot)
        for spot in ("front1", None)
    )
    give(state, spell())
    me.market = [unit()]
    play(state, *lines)
    next_turn(state)

    assert (deployed.defense, resting.defense) == (3, 0)


def test_buy_and_sell_triggers_fire_in_the_refuge(state, me):
    friend = give(state, unit("melee 1/9/0"), "front1")
    me.market = [unit("melee 1", "buy boost(attack) 1 allies", "sell boost(health) 2 allies")]
    play(state, "buy 1")
    assert (friend.attack, friend.health) == (2, 9)

    play(state, "sell u2")
    assert (friend.attack, friend.health) == (2, 11)


def test_discounts_have_floors_and_last_one_purchase(state, me):
    for what in "unit", "refresh":
        play(state, f"cast {give(state, spell(f'cast discount({what}) 9 owner', scope='global')).id}")
    me.market = [unit(), unit()]
    assert (offer_price(me, me.market[0]), refresh_price(me)) == (1, 0)

    play(state, "buy 1", "buy 2", "refresh", "refresh")
    assert me.coins == 50 - 1 - 4 - 0 - 1


def test_stock_adds_offers_and_pulls_stay_within_the_tier(state, me):
    offers = len(me.market)
    give(state, unit("melee 1", "manual stock 2 owner", "manual pull(unit) 3 owner"), "front1")
    play(state, "use u1")

    assert (len(me.market), [piece.card.tier for piece in me.refuge]) == (offers + 2, [1, 1, 1])


def test_a_market_boost_stays_only_with_what_is_bought(state, me):
    give(state, spell("cast boost(attack) 50 market", scope="global"))
    play(state, "cast s1", "buy 1", "refresh")

    assert me.refuge[0].attack > 50 > max(offer.attack for offer in me.market)


def test_amplifiers_stack_on_later_spells_of_their_stat(state):
    target = give(state, unit("melee 1/1/0"))
    for notation in ["cast amplify(attack) 2 owner"] * 2 + [
        "cast boost(attack) 1 self",
        "cast boost(health) 1 self",
    ]:
        play(state, f"cast {give(state, spell(notation)).id} u1")

    assert (target.attack, target.health) == (1 + 1 + 2 + 2, 1 + 1)


@pytest.mark.parametrize(
    ("timing", "gains"), [("", [1, 2, 3, 4]), ("delay 2", [0, 0, 1, 2]), ("duration 2", [1, 2, 2, 2])]
)
def test_delay_and_duration(state, timing, gains):
    bearer, seen = give(state, unit("melee 1/9/0"), "front1"), []
    give(state, spell(f"prep_end boost(defense) 1 self {timing}"))
    play(state, "cast s2 u1")
    for _ in gains:
        next_turn(state)
        seen.append(bearer.defense)

    assert seen == gains


def test_a_repeat_lasts_for_the_turn(state):
    bearer = give(state, unit("melee 1/9/0", "prep_end boost(defense) 1 self"), "front1")
    give(state, spell("cast repeat(prep_end) 1 self"))
    play(state, "cast s2 u1")
    next_turn(state)
    next_turn(state)

    assert bearer.defense == 2 + 1


def test_levels_that_give_experience_stop_after_four_waves(state):
    prodigy = give(state, unit("caster 1", "level_up boost(experience) 2 self"))
    give(state, spell("cast boost(experience) 2 self"))
    play(state, "cast s2 u1")

    assert (prodigy.level, prodigy.attack, prodigy.health) == (1 + 4, 3 + 4 * 2, 4 + 4)


def test_auto_separates_reacting_elements_and_puts_melee_in_front(state, me):
    for element in "fire", "water":
        for kind in "caster", "shooter", "melee":
            give(state, unit(f"{kind} 2", element=element))
    state.turn = 2
    play(state, "auto")

    lanes = [me.army.units[:2], me.army.units[3:5]]
    assert sorted(sorted({piece.card.element for piece in lane}) for lane in lanes) == [["fire"], ["water"]]
    assert [lane[0].card.kind for lane in lanes] == ["melee", "melee"]
    assert ("auto",) not in GAME.legal(state, 0)


def test_auto_leaves_the_exhausted_and_three_copies_in_the_refuge(state, me):
    for piece in unit(traits="exhausted"), *(unit(number=3) for _ in range(3)):
        give(state, piece)
    other = give(state, unit())
    play(state, "auto")

    assert me.army.deployed() == [other]
