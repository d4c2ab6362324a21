"""Collections, picking decks, and rewards."""

from collections import Counter
from dataclasses import replace

import pytest

from engine.daybreak import preparation, rewards
from engine.daybreak.collection import STYLES, make_collection
from engine.daybreak.rules import AGES, DAY, DUSK, STANDARD
from engine.daybreak.setup import Entrant, new_game
from engine.game import IllegalMove
from engine.rng import Rng
from tests.engine.daybreak.positions import GAME, named, play


def picking(rival=None):
    return named(new_game(1, STANDARD, (Entrant("Ann", "Bees"), rival or Entrant("", "Moths", fixed=True))))


def decks_of(state, seat):
    side = state.sides[seat]
    return Counter(state.cards[index] for pile in side.hands + side.decks for index in pile)


@pytest.mark.parametrize("cards_per_cost", [1, 4])
@pytest.mark.parametrize("style", STYLES)
def test_every_suggestion_is_a_legal_set_of_decks(style, cards_per_cost):
    rules = replace(STANDARD, cards_per_cost=cards_per_cost)
    collection = make_collection("", rules, Rng(1)).suggested(style, rules)
    assert [collection.deck_size(age) for age in AGES] == [3 * cards_per_cost] * 3
    assert max(collection.copies) <= 2 and [lord.lane for lord in collection.leaders] == list(AGES)


def test_every_creature_of_a_collection_spends_its_budget():
    cards = [card for seed in range(20) for card in make_collection("", STANDARD, Rng.seeded(seed)).cards]
    for card in (card for card in cards if not card.spell):
        price = STANDARD.prices.get(card.keyword, 0)
        assert card.attack + card.defense + price == STANDARD.budgets[card.age][card.cost - 1]
    assert {card.keyword for card in cards} == {None, *STANDARD.prices}


def test_the_decks_and_lords_that_were_picked_are_dealt():
    state = picking()
    collection = state.sides[0].collection.suggested("dusk", STANDARD)
    out, into = collection.copies.index(2), collection.copies.index(0)
    play(state, "load dusk", f"drop {out + 1}", f"add {into + 1}", "lord 1", "ready")

    dealt = decks_of(state, 0)
    assert (dealt[collection.cards[out]], dealt[collection.cards[into]], dealt.total()) == (1, 1, 36)
    assert [lord.power.effect for lord in state.sides[0].leaders] == ["scorch", "mend", "eclipse"]
    assert not dealt.keys() & decks_of(state, 1).keys()


def test_a_deck_holds_twelve_cards_and_two_copies():
    state = picking()
    copies = state.sides[0].collection.copies
    for line, reason in (f"add {copies.index(2) + 1}", "every"), (f"drop {copies.index(0) + 1}", "not in"):
        with pytest.raises(IllegalMove, match=reason):
            play(state, line)
    play(state, f"add {copies.index(0) + 1}")
    with pytest.raises(IllegalMove, match="Dawn deck has 13 cards"):
        play(state, "ready")
    assert GAME.legal(state, 0) == [("pick", style) for style in STYLES]
    for move in preparation.edits(state.sides[0].collection):
        GAME.apply(GAME.copy(state), 0, move, None)


def test_two_people_pick_at_once_and_in_secret():
    state = picking(Entrant("Bo", "Moths"))
    assert GAME.actors(state) == (0, 1)
    other = GAME.copy(state)
    GAME.apply(state, 1, ("pick", "dusk"), None)
    GAME.apply(other, 1, ("pick", "dawn"), None)

    assert GAME.view(state, 0) == GAME.view(other, 0)
    assert GAME.imagine(state, 0, Rng(1)) == GAME.imagine(other, 0, Rng(1))
    play(state, "ready")
    assert GAME.view(state, 0).sides[1].style == "dusk"


def offered():
    state = picking()
    state.offers = rewards.offers(state.sides[0].collection, state.sides[1].collection, Rng(1))
    preparation.go_on(state, None)
    return state


def test_a_reward_is_a_stronger_card_that_keeps_its_place_in_any_style_and_is_dealt_first():
    state = offered()
    reward = state.offers[DUSK]
    (plain,) = (card for card in state.sides[1].collection.cards if card.name == reward.name)
    assert reward.attack > plain.attack and reward.defense > plain.defense
    play(state, "take 3")
    assert state.sides[0].collection.deck_size(DUSK) == 12
    play(state, "pick dawn")
    assert GAME.view(state, 0).hands[DUSK][0] == reward


def test_a_lord_as_a_reward_takes_the_lane_with_a_better_power():
    state = offered()
    reward = state.offers[-1]
    plain = state.sides[1].collection.leaders[reward.lane]
    assert reward.power.amount / reward.cost > plain.power.amount / plain.cost
    play(state, "take 4", "pick day")
    assert state.sides[0].leaders[reward.lane] == reward


def test_more_rewards_than_a_deck_holds_still_make_a_deck():
    state = offered()
    collection = state.sides[0].collection
    for number in range(14):
        collection = rewards.with_reward(collection, replace(state.offers[DAY], name=str(number)))
    assert collection.deck_size(DAY) == collection.suggested("dawn", STANDARD).deck_size(DAY) == 12
