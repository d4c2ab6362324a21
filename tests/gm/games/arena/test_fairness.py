"""Prices, playtests and what is corrected ahead of time."""

from typing import get_args

import pytest

from engine.arena.cards.vocabulary import AbilityId, Do, Stat, Target
from engine.arena.design import corrections, fairness, playtest_weights
from engine.arena.design.fairness import lead
from engine.arena.design.price_list import PRICES
from engine.arena.design.prices import FIRST_PRICES, appraise
from engine.arena.design.reference import plain_deck
from engine.arena.design.styles import STYLES
from engine.arena.design.subject_edges import SUBJECT_EDGES
from engine.arena.design.trim import trim
from engine.rng import Rng
from gm.content.game_content import ContentServices
from gm.games.arena.drafting import PACK_LINEUPS, STYLE_LINEUPS
from gm.settings import load_settings
from tests.engine.arena.builders import spell, unit_card
from tests.gm.games.arena.dealing import deal
from tests.gm.llm.server import Say, deck


@pytest.fixture
def leading_by(monkeypatch):
    """Sets what every playtest finds. Returns the decks that were playtested."""

    def lead_by(hp):
        tested = []
        fairness.playtested_edge.cache_clear()
        monkeypatch.setattr(fairness, "lead", lambda deck, *_: tested.append(deck) or hp)
        return tested

    yield lead_by
    fairness.playtested_edge.cache_clear()


def test_a_playtest_finds_an_outlier_the_same_way_each_time():
    def found(points):
        return lead(trim(plain_deck("trickery", 1), points), Rng(1), 300)

    assert found(100) == found(100) > 8
    assert found(-100) < -8


def test_an_authors_deck_is_corrected_by_its_playtest(server, leading_by):
    def worth(hp):
        leading_by(hp)
        server.script.append(Say(deck()))
        return sum(map(appraise, deal("muses")[0].deck))

    assert worth(-5) - worth(5) == pytest.approx(
        10 * (playtest_weights.FIRST + playtest_weights.SECOND), abs=6
    )


@pytest.mark.parametrize("theme", ["Ancient Dragons", "angry pirate cats", "zzz"])
def test_a_shipped_deck_is_corrected_with_no_playtest(monkeypatch, leading_by, theme):
    def worth(edge):
        monkeypatch.setattr(corrections, "STYLE_EDGES", dict.fromkeys(corrections.STYLE_EDGES, edge))
        monkeypatch.setattr(fairness, "SUBJECT_EDGES", dict.fromkeys(SUBJECT_EDGES, edge))
        return sum(map(appraise, deal(theme)[0].deck))

    tested = leading_by(0)

    assert worth(-15) - worth(15) == pytest.approx(30, abs=5)
    assert tested == []


def test_everything_shipped_has_been_measured():
    packs = ContentServices(load_settings(), None).library.pack_names()

    subjects = {f"{pack} {n}" for pack in packs for n in range(PACK_LINEUPS)}
    styles = {f"{style} {n}" for style in STYLES for n in range(STYLE_LINEUPS)}

    assert set(SUBJECT_EDGES) == subjects, "run benchmarks/arena_fit_subjects.py"
    assert set(corrections.STYLE_EDGES) == styles, "run benchmarks/arena_fit_corrections.py"


def test_a_subject_deals_only_the_decks_that_were_measured():
    assert len({deal("Dogs", seed)[0].deck for seed in range(24)}) == PACK_LINEUPS


def test_a_blind_spot_counts_for_each_card_that_has_it():
    def misjudged(*cards):
        return fairness.misjudged(cards, {"damage enemy_fortress": 2})

    burn = spell("damage", "enemy_fortress", 1)

    assert misjudged(burn, unit_card("Imp", 3), burn) == pytest.approx(2 * misjudged(burn)) != 0


def test_every_factor_of_the_price_list_can_be_met():
    """A renamed ability would leave its factors behind, and silently lose them."""
    words = {*get_args(AbilityId), *get_args(Do), *get_args(Target), *get_args(Stat)}
    words |= {word for name in FIRST_PRICES for word in name.split()}
    words |= {"curve", "spell", "ward", "crowd", "walled", "swift", "slow"}

    factors = [name for name in PRICES | corrections.SHIPPED_BIAS if ":" in name]

    assert factors and {word for name in factors for word in name.replace(":", "").split()} <= words
