import pytest

from engine.arena.bots import search
from engine.arena.cards.model import OPEN_GROUND, Card, Effect, Filter, Tell
from engine.arena.design.reference import plain_deck
from engine.arena.match import turns
from engine.rng import Rng
from tests.engine.arena.builders import creature, field, spell, trigger, unit_card


@pytest.mark.parametrize("level", [1, 3, 5, 10])
@pytest.mark.parametrize("steps", [3, 4, 5], ids=["choosing", "first seat", "following through"])
def test_hidden_cards_and_draw_order_change_no_move(level, steps):
    match = turns.begin_match([plain_deck("swarm", 5), plain_deck("trickery", 5)], OPEN_GROUND, Rng(3), None)
    while steps:
        for move in search.plan(match, match.actor, 1, Rng(1)):
            turns.apply(match, move, None)
            steps -= move == turns.END
    seat, other = match.actor, match.copy()
    rival = other.sides[1 - seat]
    unseen = plain_deck("giants", 9)
    rival.deck = tuple(card if rival.seen >> n & 1 else unseen[n] for n, card in enumerate(rival.deck))
    rival.mana, rival.readied, other.rng = 99, rival.readied and (0, 1, 2), Rng(77)
    rival.hand, rival.draw_pile = rival.draw_pile, rival.hand
    other.sides[seat].draw_pile.reverse()
    before = match.copy()

    assert search.plan(match, seat, level, Rng(1)) == search.plan(other, seat, level, Rng(1))
    assert match == before


@pytest.mark.parametrize("level", [5, 10])
def test_it_finds_a_win_that_greedy_play_misses(level):
    hand = [unit_card("Titan", 10, "9/3/9/1"), spell("damage", "enemy_fortress", 2, cost=3)]
    match = field(hand=[*hand, hand[1]], hp=(20, 4))

    assert search.plan(match, 0, 1, Rng(1))[0] == ("play", 1)
    for move in search.plan(match, 0, level, Rng(1)):
        turns.apply(match, move, None)
    assert match.winner == 0


def test_the_weaker_a_level_the_more_cards_it_forgets():
    match = field(["5/0/9/5"], ["5/0/9/5"], hand=[unit_card(f"Imp {n}", 1, "6/0/6/6") for n in range(4)])

    def cards_played(level):
        plans = [search.plan(match, 0, level, Rng.seeded(seed)) for seed in range(150)]
        assert all(plan[0] != turns.END and plan[-1] == turns.END for plan in plans)
        return sum(len(plan) - 1 for plan in plans)

    assert cards_played(1) < cards_played(3) < cards_played(4)


def test_its_work_is_capped_on_the_largest_fields():
    match = field(
        ["3/1/30/4"] * 12,
        ["3/1/30/4"] * 12,
        hand=[spell("damage", "enemy_unit", n) for n in range(1, 7)],
        mana=200,
    )
    thinking = search.Search(search.EFFORTS[10], 0, Rng(1))

    thinking.best_line(search.imagine(match, 0, Rng(1)))

    assert thinking.work < 1.2 * search.EFFORTS[10].work


KNIGHT = creature("9/1/12/5", name="Knight")
SNIPER = creature("0/0/9/1", "passive", trigger("on_battle", "damage", "enemy_unit", 4, pick="aimed"))
FORK = Card(
    "Fork",
    1,
    effects=(Effect("heal", "own_fortress", 3, mode="a"), Effect("damage", "enemy_unit", 4, mode="b")),
)
COMBO = [
    spell("damage", "all_enemy_units", 9, when="after", about=Filter(label="Oil")),
    unit_card("Oil", 3, "5/0/6/5"),
]
TOAD = creature("1/0/1/1", name="Toad")
TOADING = spell("transform", "enemy_unit", 9, token=TOAD)
FOES = ["2/0/30/4", "9/0/4/6"]


@pytest.mark.parametrize("level", [4, 5])
@pytest.mark.parametrize(
    ("hand", "own", "foes", "moves"),
    [
        pytest.param([FORK], [], FOES, [("play", 1, "b", "u2")], id="the better mode"),
        pytest.param([], [SNIPER], FOES, [("aim", "u1", "u3")], id="aims at what it can kill"),
        pytest.param(COMBO, [], FOES, [("play", 2), ("play", 1)], id="a combo in its order"),
        pytest.param(
            [spell("copy", "enemy_unit", 9)], [], ["1/0/4/4", "5/0/9/6"], [("play", 1, "u2")], id="copies"
        ),
        pytest.param(
            [spell("promote", "ally_unit", token=KNIGHT)], ["8/1/12/5", "1/0/1/5"], FOES, [("play", 1, "u2")],
            id="promotes the least",
        ),
        pytest.param(
            [spell("silence", "enemy_unit")], [], ["5/0/9/5", creature("7/0/9/5", "double_strike")],
            [("play", 1, "u2")], id="silences what has abilities",
        ),
        pytest.param([TOADING], [], [TOAD], [], id="makes no toad of a toad"),
        pytest.param([spell("backlash", "own_fortress", 20)], [], [], [], id="does not ruin itself"),
        pytest.param([spell("recall", "ally_unit", 2, cost=3)], ["9/2/60/5"], FOES, [], id="keeps a giant"),
    ],
)  # fmt: skip
def test_it_uses_the_language_sensibly(level, hand, own, foes, moves):
    match = field(own, foes, hand=hand)
    match.sides[1].tell = Tell("nothing", "light")

    assert search.plan(match, 0, level, Rng(1)) == [*moves, turns.END]
