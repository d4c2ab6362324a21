from engine.arena.cards.model import Effect, Filter, Structure, TerrainEffect
from engine.arena.events import Hit
from engine.arena.match import turns
from engine.arena.match.state import income
from gm.games.arena.log import arithmetic
from tests.engine.arena.builders import battle, creature, field, health, hits


def test_1_base_damage_is_at_least_one_but_armor_takes_it():
    assert hits(battle(["2/0/5/5"], ["1/6/4/1"])[1], "u1") == [("u2", 1)]
    assert hits(battle(["2/0/5/5"], [creature("1/6/4/1", "armor 2")])[1], "u1") == [("u2", 0)]


def test_2_fortress_defense_is_read_for_every_hit():
    match, log = battle(["8/0/5/5"] * 3)

    assert [event.left for event in log if isinstance(event, Hit)] == [
        20 - (8 - 3),
        15 - (8 - 5),
        12 - (8 - 5),
    ]
    assert income(match.sides[1].fortress) == 18


def test_3_the_older_unit_wins_a_tie_in_speed():
    match, _ = battle(["5/0/4/3"], ["5/0/4/3"])

    assert (health(match, 0), health(match, 1)) == ([4], [])


def test_4_terrain_and_resistance_follow_the_base():
    dragon = creature("6/0/5/5", race="Dragon", damage_type="fire")
    target = creature("1/2/9/1", resistances={"fire": 3})

    match, log = battle([dragon], [target], terrain=[TerrainEffect("damage_dealt", 2, Filter(race="dragon"))])

    assert health(match, 1) == [9 - (4 + 2 - 3)]
    assert arithmetic(log[1]) == "6 − 2 Defense + 2 Ash Flats − 3 fire resistance = 3"


def test_5_pierce_adds_to_the_minimum():
    match, _ = battle([creature("3/0/5/5", "pierce 2")], hp=(20, 10))

    assert match.sides[1].fortress == 10 - (1 + 2)


def test_6_trample():
    match, _ = battle([creature("12/0/5/5", "trample")], ["1/1/4/1"])

    assert match.sides[1].fortress == 20 - (11 - 4 - 3)


def test_7_buildings_act_before_units():
    match, _ = battle(["9/5/3/9"], [Structure(6, each_battle=(Effect("damage", "enemy_unit", 3),))])

    assert health(match, 0) == []
    assert match.sides[1].buildings[0].health == 6


def test_8_mana_carries_over_and_income_follows_hp():
    match = field(hp=(15, 20), mana=3)

    turns.end_phase(match, None)
    turns.end_phase(match, None)

    assert (match.turn, match.sides[0].mana) == (2, 3 + 14)
