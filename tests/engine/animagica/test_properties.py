"""What must hold in every game and every duel."""

from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.animagica.cards.vocabulary import FIRINGS, IN_COMBAT, react
from engine.animagica.duel.battle import ROUNDS
from engine.animagica.duel.beats import Triggered
from engine.animagica.duel.field import LANES, OPENS_ON, lane_of
from engine.animagica.events import Conceded, Finished, Fought, Judged, Readied, TurnBegan
from engine.animagica.game import GAME
from engine.animagica.state import Army, Charm
from engine.bots import RandomBot
from engine.game import IllegalMove, seen_by
from engine.rng import Rng
from tests.engine.animagica.positions import (
    at_turn,
    dealt,
    duel,
    enchantment,
    give,
    next_turn,
    only,
    play,
    playout,
    table,
    unit,
)

BOTS = [pytest.param(RandomBot(GAME), id="random"), pytest.param(GAME.bot(10), id="level 10")]
HELP = [
    "boost(attack)",
    "boost(health)",
    "boost(defense)",
    "heal",
    "grant(shielded)",
    "repeat(hurt)",
    "repeat(death)",
]
HARM = ["damage", "weaken(attack)", "weaken(defense)", "grant(poisoned)"]
FRIENDS = ["self", "ahead", "behind", "lane", "row", "clan", "allies"]
FOES = ["target", "facing", "enemy_lane", "enemy_front"]

ACROSS = ["row", "clan", "allies", "enemy_front"]

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def wild_army(rng):
    """Far more charms than any real board has, so that they set each other off."""

    def charm():
        effects, groups = rng.choice([(HELP, FRIENDS), (HARM, FOES)])
        return f"{rng.choice(IN_COMBAT)} {rng.choice(effects)} {rng.between(1, 6)} {rng.choice(groups)}"

    army = Army()
    for position in rng.sample(range(9), rng.between(0, 9)):
        kind = rng.choice(["melee", "shooter", "caster"])
        army.units[position] = unit(
            f"{kind} {rng.between(1, 6)}",
            *(charm() for _ in range(rng.below(4))),
            element=rng.choice(["neutral", "earth", "water", "fire", "wind"]),
            traits=" ".join(rng.sample(["venomous", "shielded", "sniper", "flanker"], rng.below(3))),
            clan=rng.choice(["Bears", "Fish"]),
            aim=None if kind == "melee" else rng.choice([None, 1, 2, 3]),
        )
    army.ground[rng.below(9)].append(Charm(enchantment(charm())))
    return army


armies = st.integers(0, 2**32).map(lambda seed: wild_army(Rng.seeded(seed)))


def aftermath(side):
    return [(f.position, f.attack, f.health, f.defense, f.fatigue()) for f in side.roster]


@seeded
@given(armies, armies)
def test_swapping_the_sides_mirrors_a_duel(one, other):
    battle, swapped = duel(one, other)[0], duel(other, one)[0]

    assert [*map(aftermath, battle.sides)] == [*map(aftermath, reversed(swapped.sides))]
    assert battle.lanes(5) == tuple(None if side is None else 1 - side for side in swapped.lanes(5))


@seeded
@given(armies, armies)
def test_trigger_chains_end(one, other):
    battle, beats = duel(one, other)

    assert battle.round <= ROUNDS
    assert (
        max(Counter((b.round, id(b.enchantment)) for b in only(beats, Triggered)).values(), default=0)
        <= FIRINGS
    )


def alone_in(lane, army):
    """That lane's units, without their aims and whatever else reaches across."""
    kept = Army()
    for position in LANES[lane]:
        if piece := army.units[position]:
            charms = [charm for charm in piece.charms if charm.enchantment.group not in ACROSS]
            kept.units[position] = replace(piece, aim=None, charms=charms)
    return kept


@settings(seeded, max_examples=60)
@given(armies, armies)
def test_lanes_that_do_not_touch_end_as_they_would_alone(one, other):
    apart = {lane: (alone_in(lane, one), alone_in(lane, other)) for lane in LANES}
    together = (Army([apart[lane_of(n)][side].units[n] for n in range(9)]) for side in (0, 1))
    battle, _ = duel(*together)

    assert {lane: battle.health(lane) for lane in LANES} == {
        lane: duel(*pair)[0].health(lane) for lane, pair in apart.items()
    }


def test_a_duel_uses_no_randomness_and_leaves_its_armies_alone(monkeypatch):
    pairs = list(combinations([wild_army(Rng.seeded(seed)) for seed in range(8)], 2))
    monkeypatch.delattr(Rng, "below")
    for one, other in pairs:
        before = one.copy(), other.copy()

        assert duel(one, other)[1] == duel(one, other)[1]
        assert (one, other) == before


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("seed", range(2))
def test_each_card_is_in_exactly_one_place_and_every_field_is_legal(bot, seed):
    state = dealt(seed)
    whole = Counter(dict.fromkeys(range(260), state.rules.copies))
    for seat, _, _ in playout(state, bot, seed):
        held = [piece for player in state.players for piece in (*player.pieces(), *player.market) if piece]
        found = Counter(piece.card.number for piece in held if piece.card.number is not None)
        for pile in (*state.shoe.units, *state.shoe.spells, state.graveyard):
            found.update(pile)
        assert found == whole
        assert len(set(map(id, held))) == len(held)

        player = state.players[seat]
        units = player.army.units
        assert player.coins >= 0
        assert all(piece.fit and OPENS_ON[n] <= state.turn for n, piece in enumerate(units) if piece)
        for lane in LANES.values():
            assert not any(
                react(*pair) for pair in combinations([units[n].card.element for n in lane if units[n]], 2)
            )
    assert sorted(player.place for player in state.players) == list(range(1, 9))
    assert state.turn <= 10


@pytest.mark.parametrize("bot", BOTS)
def test_replay_equals_state(bot):
    state, again = dealt(5), dealt(5)
    for seat, move, _ in list(playout(state, bot)):
        GAME.apply(again, seat, move, None)

    assert again == state


def test_no_event_tells_one_seat_of_anothers_preparation():
    for seat, _, log in playout(dealt(2), GAME.bot(10)):
        public = {type(event) for event in seen_by(log, None)}
        assert public <= {Readied, Conceded, Judged, Finished, TurnBegan}
        for event in log:
            if isinstance(event, Fought):
                assert event.only == event.duel.verdict.duellists
            elif event.only and not only(log, Judged):
                assert event.only == (seat,)


def test_a_rivals_preparation_changes_no_view_but_its_own():
    state = at_turn(4)
    before = [GAME.view(state, seat) for seat in (0, None)]
    own = GAME.view(state, 1)
    play(state, "refresh", "buy 1", "auto", seat=1)
    state.rng.below(2)

    assert [GAME.view(state, seat) for seat in (0, None)] == before
    assert GAME.view(state, 1) != own
    assert (before[1].me, before[1].duel) == (None, None)


def test_anyone_can_scout_the_last_board_and_tier_but_not_the_next():
    state = table(turn=2)
    give(state, unit(name="Veteran"), "front1", seat=1)
    state.players[1].tier = 2
    next_turn(state)
    give(state, unit(name="Surprise"), "front2", seat=1)
    play(state, "upgrade", seat=1)

    for view in GAME.view(state, 0), GAME.view(state, None):
        assert [piece.card.name for piece in view.board_of(1).deployed()] == ["Veteran"]
        assert {row.seat: row.tier for row in view.ladder} == {0: 1, 1: 2}


def test_a_player_who_is_out_sees_no_later_duel():
    state = dealt(3)
    list(playout(state, GAME.bot(10)))
    last = state.ladder[-1].seat

    assert GAME.view(state, last).duel.verdict.turn < state.turn
    assert all(seat in GAME.view(state, seat).duel.verdict.duellists for seat in range(8))


def test_an_imagined_game_depends_only_on_the_view():
    state = at_turn(4)
    other = state.copy()
    play(other, "refresh", "buy 1", "auto", seat=1)

    assert GAME.imagine(state, 0, Rng(1)) == GAME.imagine(other, 0, Rng(1))
    assert GAME.view(GAME.imagine(state, 0, Rng(1)), 0) == GAME.view(state, 0)


MIDGAME = at_turn(5)
WORDS = [0, 1, 2, 3, 9, "u1", "u2", "u5", "s4", "front", "back", "", "1"]
VERBS = ["buy", "sell", "refresh", "upgrade", "place", "bench", "aim", "cast", "use", 7]


@seeded
@given(st.sampled_from(VERBS), st.lists(st.sampled_from(WORDS), max_size=4))
def test_any_move_is_made_or_refused_without_a_trace(verb, rest):
    state = MIDGAME.copy()
    try:
        GAME.apply(state, 0, (verb, *rest), None)
    except IllegalMove:
        assert state == MIDGAME
        assert (verb, *rest) not in GAME.legal(state, 0)
    else:
        assert state.players[0].actions == 1


@pytest.mark.parametrize("end", [0, -1])
def test_always_taking_one_end_of_the_list_needs_few_moves(end):
    state, moves = dealt(4), 0
    while actors := GAME.actors(state):
        GAME.apply(state, actors[0], GAME.legal(state, actors[0])[end], None)
        moves += 1

    assert moves < 8 * 10 * 20
