"""Properties of any card that the language can express."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.arena.campaign.state import Pairing, Summoner
from engine.arena.cards.wording import card_text
from engine.arena.design.decks import forge_deck
from engine.arena.design.forge import forge
from engine.arena.design.grammar import abilities_of
from engine.arena.design.terrains import any_terrain
from engine.arena.design.upgrades import upgrade
from engine.arena.events import CardPlayed
from engine.arena.game import GAME, new_game
from engine.arena.match.state import MAX_BUILDINGS, MAX_UNITS
from engine.game import read_move, seen_by, write_move
from engine.rng import Rng
from gm.cli.layout import as_text
from gm.games.arena.choices import choice
from gm.games.arena.kit import KIT
from gm.games.arena.parse import parse
from gm.games.arena.pinned import PINNED_CARD, card_of
from gm.games.arena.position import Position
from gm.games.arena.wire import card_json, side_json, terrain_json
from gm.games.bounds import check_bounds
from gm.games.records import dump_records, dump_state, load_records, load_state
from tests.engine.arena.builders import without_numbers
from tests.engine.arena.wild import wild_concept, wild_concepts

seeds = st.integers(0, 10**9)


def wild_game(seed):
    rng = Rng.seeded(seed)
    decks = [forge_deck(wild_concepts(rng, prefix), seed) for prefix in ("Mine", "Secret")]
    state = new_game(seed, tuple(Summoner(f"Seat {n}", "wild", deck) for n, deck in enumerate(decks)), None)
    GAME.supply(state, Pairing(1, any_terrain(decks, rng)), None)
    return state


def played_out(state, seed):
    """Each move and its events. The first seat plays at random, and a bot the second."""
    rng = Rng.seeded(seed, "moves")
    while actors := GAME.actors(state):
        seat = actors[0]
        for move in GAME.bot(4).plan(state, 1, rng) if seat else [rng.choice(GAME.legal(state, 0))]:
            assert move in GAME.legal(state, seat)
            GAME.apply(state, seat, move, log := [])
            yield seat, move, log


@given(seeds)
def test_a_card_does_what_was_written_and_says_so_and_reads_back_from_its_json(seed):
    rng = Rng.seeded(seed)
    for number in range(12):
        concept = wild_concept(rng, "Card", unit=number % 2)
        card = forge(concept, rng)
        better, text = upgrade(card), card_text(card)

        assert without_numbers(card.abilities) == without_numbers(abilities_of(concept))
        assert without_numbers(better.abilities)[: len(card.abilities)] == without_numbers(card.abilities)
        assert text.endswith((".", "”")) and not any(stray in text for stray in ("{", "None", "  ", " ."))
        assert (text == "No abilities.") <= (not card.abilities)
        assert card_json(card_of(PINNED_CARD.validate_python(card_json(better)), 1)) == card_json(better)


@settings(max_examples=60)
@given(seeds)
def test_every_match_ends_within_its_limits_and_loses_no_card(seed):
    state = wild_game(seed)

    for _ in played_out(state, seed):
        assert state.match.turn < 40
        for side in state.match.sides:
            assert sorted(side.hand + side.draw_pile + side.discards + side.played) == list(range(12))
            assert len(side.units) <= MAX_UNITS and len(side.buildings) <= MAX_BUILDINGS and side.mana >= 0
            assert all(0 < unit.health <= unit.max_health for unit in side.units) or state.match.over

    check_bounds([state])
    assert state.stage == "over"


@given(seeds)
@pytest.mark.slow
def test_a_replay_from_saves_equals_the_state_with_or_without_a_log(seed):
    state = wild_game(seed)
    saved, silent = dump_state(state), state.copy()

    for seat, move, log in played_out(state, seed):
        again = load_state(KIT, saved)
        GAME.apply(again, seat, read_move(write_move(move)), events := [])
        GAME.apply(silent, seat, move, None)
        saved = dump_state(again)

        assert saved == dump_state(state) == dump_state(silent)
        assert load_records(KIT, dump_records(events)) == log


@settings(max_examples=12)
@given(seeds)
@pytest.mark.slow
def test_nothing_hidden_leaks(seed):
    state, shown = wild_game(seed), set()
    secrets = {card.name for card in state.summoners[1].deck}

    for _, _, log in played_out(state, seed):
        shown |= {event.card.name for event in log if isinstance(event, CardPlayed)}
        view, seen = GAME.view(state, 0), seen_by(log, 0)
        told = as_text(KIT.presenter.tell(seen, view) + KIT.presenter.board(view))
        everything = told + json.dumps(KIT.presenter.view_json(view)) + dump_records(seen) + repr(view)
        other = state.copy()
        rival = other.match.sides[1]
        rival.mana, rival.hand, rival.draw_pile, other.match.rng = 99, [], [], Rng(7)

        assert [name for name in secrets - shown if name in everything] == []
        assert repr(GAME.view(other, 0)) == repr(view)


@given(seeds)
@pytest.mark.slow
def test_every_legal_move_can_be_typed_and_pressed_and_every_field_is_a_position(seed):
    state = wild_game(seed)

    for _ in played_out(state, seed):
        view = GAME.view(state, 0)
        for move in GAME.legal(state, 0):
            assert parse(view, write_move(move)) == [move]
            assert choice(view, move).label
        if not state.match.over:
            sides = list(map(side_json, view.field.sides))
            read = Position(
                player=sides[0], opponent=sides[1], terrain=terrain_json(view.field.terrain)
            ).match()
            assert list(map(side_json, read.sides)) == sides


def pinned(**fields):
    return card_of(PINNED_CARD.validate_python({"name": "Odd", "cost": 1, **fields}), 1)


def test_a_writers_giant_is_upgraded_in_a_bounded_number_of_steps():
    giant = pinned(kind="unit", attack=9999, defense=0, health=9999, speed=1)

    assert upgrade(giant).creature.health == 9999 + 500


def test_a_writers_card_with_no_number_to_raise_can_be_upgraded():
    folly = pinned(kind="building", health=6, attackable=False, duration=3)

    assert upgrade(folly).upgrades == 1
