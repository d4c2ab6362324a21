import pytest

from engine.arena.bots.greedy import play_phase
from engine.arena.cards.model import (
    OPEN_GROUND,
    Ability,
    Card,
    Effect,
    Filter,
    Gear,
    Structure,
    TerrainEffect,
)
from engine.arena.cards.wording import card_text
from engine.arena.match import turns
from engine.arena.match.plays import plays
from engine.game import IllegalMove
from engine.rng import Rng
from tests.engine.arena.builders import cast, creature, field, health, spell, trigger, unit_card

MAIL = Card("Mail", 1, gear=Gear(2, 3, 4, 0, (Ability("armor", 2),)))


@pytest.mark.parametrize(
    ("card", "pieces", "target", "reason"),
    [
        (unit_card("Dear", 11), {}, None, "costs 11 mana, and you have 10"),
        (unit_card("Extra"), {"player": ["1/0/1/1"] * 12}, None, "no room"),
        (Card("Hut", 1, structure=Structure(3)), {"player": [Structure(3)] * 4}, None, "no room"),
        (spell("damage", "enemy_unit", 3), {"player": ["1/0/1/1"]}, "u1", "no target"),
        (
            spell("damage", "enemy_unit", 3),
            {"player": ["1/0/1/1"], "opponent": ["1/0/1/1"]},
            "u1",
            "one of these",
        ),
        (spell("steal", "enemy_unit", 3), {"opponent": ["1/0/4/1"]}, "u1", "no target"),
        (spell("revive", value=3), {}, None, "nothing to act on"),
        (unit_card("Plain"), {}, "u1", "takes no target"),
    ],
)
def test_a_refused_card_costs_nothing(card, pieces, target, reason):
    match = field(hand=[card], **pieces)
    before = match.copy()

    with pytest.raises(IllegalMove, match=reason):
        turns.play(match, 1, target, [])

    assert match == before


def test_a_card_summons_as_many_as_fit_and_each_arrival_triggers():
    swarm = unit_card("Swarm", 1, "1/0/1/1", trigger("on_summon", "damage", "enemy_fortress", 1), amount=3)

    match = cast(swarm, ["1/0/1/1"] * 10)

    assert (len(match.sides[0].units), match.sides[1].fortress) == (12, 20 - 2)


def test_equipment_is_capped():
    match = field(["1/0/5/1"], hand=[MAIL] * 3)
    turns.play(match, 1, "u1", [])
    turns.play(match, 1, "u1", [])

    unit = match.sides[0].units[0]
    assert (unit.attack, unit.defense, unit.max_health, unit.has["armor"]) == (1 + 2 * 2, 4, 5 + 2 * 4, 2)
    assert plays(match) == []


def test_terrain_changes_costs_but_never_below_one():
    hand = [unit_card("Elf", 2, race="Elf"), unit_card("Orc", 2), spell("mana", cost=2)]
    match = field(hand=hand, terrain=[TerrainEffect("cost", -3, Filter(race="elf"))])

    assert [match.cost_of(card, 0) for card in hand] == [1, 2, 2]


def test_heal_and_weaken_stop_at_their_bounds():
    assert cast(spell("heal", "own_fortress", 9), hp=(15, 20)).sides[0].fortress == 20
    assert cast(spell("weaken", "all_enemy_units", 9), [], ["4/0/5/1"]).sides[1].units[0].attack == 0


def test_steal_takes_a_unit_as_it_is_without_a_death():
    bomb = creature("7/0/3/1", trigger("on_death", "damage", "enemy_fortress", 5))

    match = cast(spell("steal", "enemy_unit", 3), ["1/0/9/1"], [bomb], target="u2")

    assert [(u.id, u.attack) for u in match.sides[0].units] == [("u1", 1), ("u3", 7)]
    assert (health(match, 1), match.sides[0].fortress) == ([], 20)


def test_transform_leaves_only_the_token():
    match = cast(spell("transform", "enemy_unit", 9, token=creature("1/0/1/1")), [], ["9/9/9/9"], target="u1")

    assert [(u.attack, u.health) for u in match.sides[1].units] == [(1, 1)]


def test_return_sends_the_card_back_to_the_hand():
    match = field(hand=[spell("return", "enemy_unit", 9)])
    enemy = match.sides[1]
    enemy.deck, enemy.discards = (unit_card("Drake"),), [0]
    match.place(1, enemy.deck[0].creature, 0)

    turns.play(match, 1, "u1", [])

    assert (enemy.units, enemy.hand, enemy.discards) == ([], [0], [])


def test_sacrifice_then_revive_once():
    revive = spell("revive", value=2)
    match = field(["6/0/9/1"], ["0/9/20/1"], hand=[spell("sacrifice", "ally_unit", 3), revive, revive])

    turns.play(match, 1, "u1", [])
    turns.play(match, 1, None, [])

    assert (health(match, 0), health(match, 1)) == ([2], [20 - (6 + 3)])
    assert plays(match) == []


@pytest.mark.parametrize(
    ("details", "pieces", "damage"),
    [
        ({"per": Filter(race="Cat")}, {"player": [creature("1/0/1/1", race="Cat")] * 2 + ["1/0/1/1"]}, 2 * 2),
        ({"per": Filter()}, {"player": ["1/0/1/1"] * 7}, 2 * 4),
        ({"when": "below_half"}, {"hp": (11, 20)}, 0),
        ({"when": "below_half"}, {"hp": (10, 20)}, 2),
        ({"when": "outnumbered"}, {}, 0),
        ({"when": "outnumbered"}, {"opponent": ["1/0/1/1"]}, 2),
    ],
)
def test_conditions_and_scaling(details, pieces, damage):
    assert cast(spell("damage", "enemy_fortress", 2, **details), **pieces).sides[1].fortress == 20 - damage


def test_a_cheap_card_that_draws_and_gives_mana_runs_out():
    engine = Card("Engine", 1, effects=(Effect("mana", value=3), Effect("draw", value=2)))
    match = turns.begin_match([(engine,) * 12] * 2, OPEN_GROUND, Rng(1), None, sight=True)

    for _ in range(12):
        turns.play(match, 1, None, None)

    assert plays(match) == []


def test_two_decks_that_only_heal_still_end():
    match = turns.begin_match(
        [(spell("heal", "own_fortress", 20),) * 12] * 2, OPEN_GROUND, Rng(1), None, sight=True
    )
    while not match.over:
        play_phase(match)

    assert (match.turn, match.winner) == (34, 0)


def test_in_a_duel_the_seed_picks_who_starts_and_it_alternates():
    decks = [(unit_card("Dear", 99),) * 12] * 2
    assert {
        turns.begin_match(decks, OPEN_GROUND, Rng.seeded(n), None, duel=True).actor for n in range(9)
    } == {0, 1}
    match, actors = turns.begin_match(decks, OPEN_GROUND, Rng(1), None, duel=True), []
    first = match.actor
    for _ in range(4):
        actors.append(match.actor)
        turns.end_phase(match, None)

    assert actors == [first, 1 - first, 1 - first, first]


def test_text_is_written_from_the_mechanics():
    both = Card("Hex", 1, effects=(Effect("stun", "enemy_unit"), Effect("damage", "enemy_unit", 3, "frost")))
    drake = unit_card("Drake", 1, "1/0/1/1", "pierce 2", trigger("on_death", "damage", "enemy_unit", 2))

    assert card_text(both) == "Stun an enemy unit. Deal 3 frost to it."
    assert card_text(drake) == "Pierce 2. On death: deal 2 physical to the oldest enemy unit."
    assert card_text(unit_card("Asp", 1, "1/0/1/1", "poison 2", "poison 2")) == "Poison 4."
    assert card_text(MAIL) == "Equip a unit: +2 Attack, +3 Defense, +4 Health. Armor 2."
