from contextlib import suppress
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.daybreak.events import Drew
from engine.daybreak.legality import attack_move, block_move
from engine.daybreak.rules import AGES, DAY
from engine.game import IllegalMove, seen_by
from engine.rng import Rng
from tests.engine.daybreak.positions import GAME, play, put, started, table

seeded = settings(max_examples=6, derandomize=True, deadline=None, database=None)
games = given(st.integers(0, 10**6), st.sampled_from(["all", "cycle"]))


def random_play(state, seed):
    """Each move and its events, just after it is made."""
    rng = Rng.seeded(seed)
    while actors := GAME.actors(state):
        move, log = rng.choice(GAME.legal(state, actors[0])), []
        GAME.apply(state, actors[0], move, log)
        yield actors[0], move, log


@seeded
@games
def test_cards_are_conserved_and_the_game_ends(seed, draw):
    state = started(seed, draw=draw)
    dealt = [sorted(card for pile in side.hands + side.decks for card in pile) for side in state.sides]
    assert list(map(len, dealt)) == [36, 36]
    for _ in random_play(state, seed):
        for side, cards in zip(state.sides, dealt, strict=True):
            piles = [side.hands[age] + side.decks[age] for age in AGES]
            in_play = [creature.card for creature in side.creatures]
            assert sorted([*piles[0], *piles[1], *piles[2], *in_play]) == cards
            assert all(state.cards[card].age == age for age in AGES for card in piles[age])
            assert all(len(side.hands[age]) <= 6 and len(side.lane(age)) <= 4 for age in AGES)
        assert state.round <= 29
    assert GAME.winners(state) is not None


@seeded
@games
def test_every_slot_is_full_or_was_spent_since_the_last_recharge(seed, draw):
    state = started(seed, draw=draw)
    slots, spent = {state.first: 2, 1 - state.first: 1}, [0, 0]
    spent[1 - state.first] = 1 - sum(state.enemy.mana)  # The extra slot may start empty (DB-5).
    promised = None
    for seat, move, log in random_play(state, seed):
        if move[0] == "cast":
            spent[seat] += next(event.card.cost for event in log if hasattr(event, "card"))
        elif move[0] == "power":
            spent[seat] += log[0].lord.cost
        elif move[0] == "end" and state.winners is None:
            slots[1 - seat], spent[1 - seat] = slots[1 - seat] + 2, 0
            assert promised is None or tuple(state.own.mana) == promised[1 - seat]
        promised = [side.next_mana for side in GAME.view(state, None).sides]
        for index, side in enumerate(state.sides):
            assert min(side.mana) >= 0
            assert sum(side.mana) + spent[index] == side.slots == slots[index]


@seeded
@games
def test_hidden_hands_stay_hidden(seed, draw):
    state, rng = started(seed, draw=draw), Rng.seeded(seed)
    redealt = False
    for seat, _, log in random_play(state, seed):
        other = GAME.imagine(state, seat, rng)
        redealt |= other.sides[1 - seat].hands != state.sides[1 - seat].hands
        assert GAME.view(other, seat) == GAME.view(state, seat)
        assert GAME.imagine(other, seat, Rng(1)) == GAME.imagine(state, seat, Rng(1))
        assert all(event.seat == seat for event in seen_by(log, seat) if isinstance(event, Drew))
        assert not any(isinstance(event, Drew) for event in seen_by(log, None))
    assert redealt
    assert GAME.view(state, None).hands is None


@seeded
@games
def test_replay_equals_state(seed, draw):
    state, again = started(seed, draw=draw), started(seed, draw=draw)
    for seat, move, _ in list(random_play(state, seed)):
        GAME.apply(again, seat, move, None)
    assert again == state


words = st.sampled_from(["dawn", "dusk", "none", "3:1", "3:", ":", "1:2:3", "²", ""]) | st.integers(-1, 4)


@settings(seeded, max_examples=150)
@given(
    st.sampled_from(["cast", "power", "recall", "move", "send", "attack", "guard", "block", "end", 7]),
    st.lists(words, max_size=3),
    st.booleans(),
)
def test_any_words_are_either_a_move_or_refused_without_a_trace(verb, rest, blocking):
    state = started()
    for seat in (state.active, state.active, 1 - state.active):
        put(state, seat, "2/2")
    play(state, *["attack 1 2"] * blocking)
    before = GAME.copy(state)
    try:
        GAME.apply(state, GAME.actors(state)[0], (verb, *rest), None)
    except IllegalMove as error:
        assert "(DB-" in str(error)
        assert state == before
    else:
        assert state != before


def declarations(state, step, verb):
    """Every declaration that `legal` leads to."""
    found = set()
    for move in GAME.legal(state, GAME.actors(state)[0]):
        if move[0] == verb:
            found.add(move)
        elif move[0] == step:
            after = GAME.copy(state)
            GAME.apply(after, GAME.actors(state)[0], move, None)
            found |= declarations(after, step, verb)
    return found


def accepted(state, moves):
    found = set()
    for move in moves:
        with suppress(IllegalMove):
            GAME.apply(GAME.copy(state), GAME.actors(state)[0], move, None)
            found.add(move)
    return found


def test_steps_reach_exactly_the_declarations_that_one_line_can_make():
    state = table()
    put(state, 0, "1/1")
    put(state, 0, "1/1 flying")
    put(state, 0, "1/1", DAY)
    put(state, 0, "1/1", just_cast=True)
    put(state, 1, "1/1")
    put(state, 1, "1/1 flying")
    put(state, 1, "1/1", DAY)

    parties = product(*((0, attacker) for attacker in (1, 2, 3, 4)))
    attacks = accepted(state, (attack_move(filter(None, party)) for party in parties))
    assert len(attacks) == 2**3
    assert declarations(state, "send", "attack") == attacks

    play(state, "attack 1 2 3")
    lineups = (zip((5, 6, 7), targets, strict=True) for targets in product(range(4), repeat=3))
    blocks = accepted(state, (block_move(pair for pair in lineup if pair[1]) for lineup in lineups))
    assert len(blocks) == 2 * 3 * 2
    assert declarations(state, "guard", "block") == blocks
