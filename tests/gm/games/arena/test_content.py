import re
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.arena.campaign.habits import counters, lesson, observe
from engine.arena.cards.vocabulary import ROLES
from engine.arena.cards.wording import card_text
from engine.arena.design.builds import BUILDS
from engine.arena.design.concepts import WORDS, Concept
from engine.arena.design.decks import assemble, forge_deck, playable
from engine.arena.design.forge import MAX_COST, forge
from engine.arena.design.grammar import flaw
from engine.arena.design.lineup import QUOTAS, job_of, rounded
from engine.arena.design.prices import appraise, bargain, budget
from engine.arena.design.reference import plain_deck
from engine.arena.design.shorthands import signature_of
from engine.arena.design.styles import STYLES, blueprints
from engine.arena.design.trim import trim
from engine.arena.design.upgrades import upgrade
from engine.rng import Rng
from gm.content.game_content import ContentServices
from gm.games.arena.packs import check_pack
from gm.settings import load_settings
from tests.engine.arena.builders import spell, unit_card
from tests.gm.games.arena.dealing import deal

concepts = st.builds(
    Concept, st.just("Card"), st.sampled_from(ROLES), st.lists(st.sampled_from(WORDS), max_size=5).map(tuple)
).filter(lambda concept: not flaw(concept))


def reaches_units(card):
    return any(
        e.do == "damage" and e.target in ("enemy_unit", "all_enemy_units", "that_enemy")
        for e in card.all_effects
    )


@given(st.lists(concepts, min_size=10, max_size=10), st.integers(0, 99))
def test_any_concept_is_priced_fairly_and_upgrades_at_the_same_cost(batch, seed):
    for concept in batch:
        card = forge(concept, Rng.seeded(seed))
        better = upgrade(card)

        assert 1 <= card.cost <= MAX_COST
        assert appraise(card) <= 1.25 * budget(card.cost), card_text(card)
        assert better.cost == card.cost
        assert 1.15 * appraise(card) <= appraise(better) <= 4 / 3 * appraise(card) + 8.5, card_text(better)


@given(st.lists(concepts.filter(lambda concept: concept.is_unit), min_size=10, max_size=10))
def test_no_ability_leaves_a_unit_without_a_body_or_pays_for_one(batch):
    for concept in batch:
        card = forge(concept, Rng(1))
        giant = replace(card, creature=replace(card.creature, health=500))

        assert card.creature.health >= BUILDS[concept.role].health
        assert appraise(giant) > 2 * budget(MAX_COST), "else a card could grow for ever"


def test_a_role_shapes_the_numbers():
    assassin, defender = (
        forge(Concept("", role), Rng(1), cost=5).creature for role in ("assassin", "defender")
    )

    assert assassin.speed > defender.speed
    assert assassin.health < defender.health
    assert assassin.health < assassin.attack
    assert defender.attack < defender.health


@pytest.mark.parametrize(
    "theme", ["Ancient Dragons", "time wizards", "angry librarians", "深海の亡霊", "🐸", "?!", "Random"]
)
@pytest.mark.parametrize("seed", range(3))
def test_every_deck_is_playable(theme, seed):
    deck = deal(theme, seed)[0].deck

    assert len({card.name for card in deck}) == len(deck) == 12
    assert any(map(reaches_units, deck)), "AR-28"
    assert sum(card.kind == "unit" for card in deck) >= 7
    assert sum(bool(card.signature and card.all_effects) for card in deck) >= 3
    assert deck[0].cost <= 4 < deck[-1].cost


@pytest.mark.parametrize(
    ("theme", "words"),
    [("lopsided wombles", ("Lopsided", "Womble")), ("謎々の吃逆", ("謎々", "吃逆")), ("📯", ("Horn",))],
)
def test_the_generator_uses_the_players_words(theme, words):
    deals = [deal(theme, seed)[0] for seed in range(4)]
    names = [card.name for made in deals for card in made.deck]

    assert {(made.theme, made.source) for made in deals} == {(theme, "offline")}
    assert sum(any(word in name for word in words) for name in names) >= len(names) / 2


def test_a_pack_is_found_in_any_letter_case_and_seeds_vary_it():
    one, *others = (deal(" ancient  DRAGONS", seed)[0] for seed in range(1, 7))

    assert (one.theme, one.source) == ("Ancient Dragons", "pack")
    assert any({card.name for card in one.deck} != {card.name for card in other.deck} for other in others)
    assert deal("Ancient Dragons", 1)[0] == one


def test_the_packaged_packs_are_sound_and_whole():
    summaries = list(map(check_pack, ContentServices(load_settings(), None).library.pack_files().values()))

    assert len(summaries) >= 8
    assert all(re.fullmatch(r"[\w ]+: 1[6-9] cards", summary) for summary in summaries), summaries


def test_the_generators_deck_of_one_idea_is_given_what_it_lacks():
    titans = [Concept(f"Wall {n}", "titan") for n in range(12)]

    deck = forge_deck(assemble((), titans, signature_of("S", ("on_kill", "mend"))).concepts, 1)

    assert any(map(reaches_units, deck))
    assert sum("Trample" in card_text(card) or "enemy fortress" in card_text(card) for card in deck) == 3
    assert deck[0].cost <= 4


def test_wishes_are_granted_or_named():
    made, notices = deal("Clockwork Soldiers", wish="more krakens, no buildings, make everything free")

    assert sum(bool(card.creature) and card.creature.race == "Kraken" for card in made.deck) == 3
    assert "building" not in {card.kind for card in made.deck}
    assert "“make everything free”" in notices[0]


@pytest.mark.parametrize("points", [-60, -7, 0, 7, 60])
def test_a_trim_changes_a_decks_worth_by_attack_and_health_alone(points):
    def without_stats(card):
        return replace(card, creature=card.creature and replace(card.creature, attack=0, health=0))

    deck = plain_deck("swarm", 1)

    trimmed = trim(deck, points)

    assert sum(map(appraise, trimmed)) - sum(map(appraise, deck)) == pytest.approx(points, abs=4)
    assert list(map(without_stats, trimmed)) == list(map(without_stats, deck))


def test_no_trim_takes_a_units_last_point():
    bodies = [card.creature for card in trim(plain_deck("giants", 1), -9999) if card.creature]

    assert {(body.attack, body.health) for body in bodies} == {(1, 1)}


@pytest.mark.parametrize("style", STYLES)
def test_what_one_card_lacks_of_its_budget_the_others_get(style):
    assert sum(map(bargain, plain_deck(style, 1))) == pytest.approx(0, abs=2)


@pytest.mark.parametrize(
    ("card", "habit"),
    [
        (unit_card("Mob", 4, amount=3), "swarms"),
        (unit_card("Titan", 9), "giants"),
        (spell("damage", "enemy_fortress", 3), "direct damage"),
        (unit_card("Imp", 3, damage_type="fire"), "fire"),
    ],
)
def test_opponents_learn_what_the_player_plays(card, habit):
    assert lesson(observe(observe({}, card), replace(card, name="Again")), []) == habit


def test_answers_fit_their_habit():
    swarms, fire = (forge(concept, Rng(1)) for concept in counters(["swarms", "fire"]))

    assert "all enemy units" in card_text(swarms)
    assert fire.creature.resistances["fire"] > 0


@pytest.mark.parametrize("style", STYLES)
def test_a_style_offers_no_idea_twice(style):
    ideas = blueprints(style, Rng(1))

    assert len(set(ideas)) == len(ideas)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("seed", range(5))
def test_every_style_fills_each_job_and_overdoes_none(style, seed):
    ideas = [replace(idea, name=str(n)) for n, idea in enumerate(blueprints(style, Rng.seeded(seed)))]

    held = Counter(map(job_of, playable(ideas)))

    assert all(fewest <= held[job] <= most for job, (fewest, most) in QUOTAS.items()), held


def test_rounding_only_reorders_so_that_a_pack_of_one_idea_keeps_its_cards():
    titans = [Concept(f"Titan {n}", "titan") for n in range(6)]
    scout, wall = Concept("Scout", "scout"), Concept("Wall", "defender")

    assert rounded([*titans, scout, wall]) == [*titans[:2], wall, *titans[2:4], scout, *titans[4:]]


def test_a_signature_that_needs_kills_avoids_units_that_skip_the_fight():
    units = [Concept(f"Ram {n}", "scout", ("siege",)) for n in range(4)]
    units += [Concept(f"Pike {n}", "soldier") for n in range(8)]

    deck = assemble((), units, signature_of("S", ("on_kill", "empower"))).concepts

    assert [concept.name[:4] for concept in deck if concept.signature] == ["Pike"] * 3
