import pytest

from engine.arena.cards.model import Ability, Aura, Effect, Filter, Structure, TerrainEffect
from engine.arena.events import Hit
from engine.arena.match.battle import fight
from engine.arena.match.state import fortress_defense, income
from tests.engine.arena.builders import battle, creature, field, health, hits, trigger

WALL = "0/0/50/0"
BURN = Effect("damage", "enemy_fortress", 2)


@pytest.mark.parametrize(
    ("hp", "defense", "mana"),
    [(20, 3, 10), (16, 3, 10), (15, 5, 14), (11, 5, 14), (10, 7, 18), (6, 7, 18), (5, 9, 22), (1, 9, 22)],
)
def test_a_fortress_by_its_hp(hp, defense, mana):
    assert (fortress_defense(hp), income(hp)) == (defense, mana)


@pytest.mark.parametrize(
    ("abilities", "enemies", "target"),
    [
        pytest.param([], [WALL, "0/0/2/0"], "u2", id="the oldest unit"),
        pytest.param([], [Structure(9), WALL], "u3", id="units before buildings"),
        pytest.param([], [Structure(9, False), Structure(9)], "b3", id="an attackable building"),
        pytest.param([], [Structure(9, False)], "fortress", id="a ward screens nothing"),
        pytest.param([], [WALL, creature(WALL, "guard")], "u3", id="guard"),
        pytest.param(["hunter"], [WALL, "0/0/9/0", "0/0/9/0"], "u3", id="hunter, oldest in a tie"),
        pytest.param(["hunter"], ["0/0/1/0", creature(WALL, "guard")], "u3", id="guard stops hunter"),
        pytest.param(["siege"], [WALL], "fortress", id="siege"),
        pytest.param(["siege"], [WALL, Structure(9)], "b3", id="siege takes buildings first"),
        pytest.param(["siege"], [Structure(9), creature(WALL, "guard")], "u3", id="guard stops siege"),
    ],
)
def test_choice_of_target(abilities, enemies, target):
    _, log = battle([creature("5/0/50/9", *abilities)], enemies)

    assert [id for id, _ in hits(log, "u1")] == [target]


@pytest.mark.parametrize(
    ("attacker", "target", "damage"),
    [
        pytest.param(creature("6/0/9/9", "pierce 9"), creature("0/2/50/0"), 6, id="pierce only wins back"),
        pytest.param(
            creature("6/0/9/9", "pierce 1", "pierce 1"), creature("0/5/50/0"), 1 + 2, id="values add"
        ),
        pytest.param(creature("0/0/9/9", "pierce 3"), creature(WALL), 1, id="no attack, base 1"),
        pytest.param(
            creature("4/0/9/9", Ability("slayer", 3, Filter(class_="KNIGHT"))),
            creature(WALL, class_="Knight"),
            4 + 3,
            id="slayer",
        ),
        pytest.param(
            creature("4/0/9/9", Ability("slayer", 3, Filter("Elf", "Knight"))),
            creature(WALL, class_="Knight"),
            4,
            id="slayer needs all that it names",
        ),
        pytest.param(creature("4/0/9/9"), creature(WALL, resistances={"physical": -2}), 4 + 2, id="weakness"),
        pytest.param(creature("4/0/9/9"), creature(WALL, resistances={"physical": 9}), 0, id="never below 0"),
        pytest.param(creature("4/0/9/9"), creature(WALL, resistances={"fire": 9}), 4, id="another type"),
    ],
)
def test_damage_of_an_attack(attacker, target, damage):
    _, log = battle([attacker], [target])

    assert hits(log, "u1") == [("u2", damage)]
    assert all(e.start + sum(t.value for t in e.terms) == e.damage for e in log if isinstance(e, Hit))


def test_a_shield_is_spent_only_by_real_damage():
    _, log = battle(["1/0/9/9", "5/0/9/8", "5/0/9/7"], [creature(WALL, "shield", "armor 1")])

    assert hits(log)[:3] == [("u4", 0), ("u4", 0), ("u4", 5 - 1)]


def test_double_strike_picks_again_but_not_once_dead():
    striker = creature("5/0/3/9", "double_strike")

    assert hits(battle([striker], ["0/0/5/0"])[1]) == [("u2", 5), ("fortress", 5 - 3)]
    assert hits(battle([striker], [creature(WALL, "thorns 3")])[1], "u1") == [("u2", 5)]


def test_trample_needs_damage_to_spare_and_then_does_at_least_one():
    assert battle([creature("4/0/9/9", "trample")], ["0/0/4/0"])[0].sides[1].fortress == 20
    assert battle([creature("5/0/9/9", "trample")], [Structure(4)])[0].sides[1].fortress == 20 - 1


def test_lifesteal_heals_what_was_really_lost():
    match = field([creature("9/0/20/9", "lifesteal")], ["0/0/3/0"])
    match.sides[0].units[0].health = 5

    fight(match, None)

    assert health(match, 0) == [5 + 3]


def test_cleave_ignores_defense_and_skips_its_own_target():
    match, _ = battle(
        [creature("5/0/50/9", "cleave 2")], ["0/9/9/0", creature("0/0/9/0", "guard"), "0/0/9/0"]
    )

    assert health(match, 1) == [9 - 2, 9 - 5, 9]


def test_thorns_answer_even_from_the_dead():
    assert health(battle([creature("9/9/9/9")], [creature("0/0/1/0", "thorns 4")])[0], 0) == [9 - 4]


def test_trample_and_cleave_go_on_after_on_death_kills_the_attacker():
    bomb = creature("0/0/1/0", trigger("on_death", "damage", "enemy_unit", 9))

    match, _ = battle([creature("9/0/2/9", "trample", "cleave 3")], [bomb, WALL])

    assert (health(match, 0), health(match, 1), match.sides[1].fortress) == ([], [50 - 3], 20 - (8 - 3))


def test_poison_is_raised_not_added_and_comes_before_regeneration():
    poisoners = [creature("2/0/50/9", "poison 3"), creature("2/0/50/8", "poison 2")]

    match, _ = battle(poisoners, [creature("0/0/20/0", "armor 1", "regenerate 1")])

    assert health(match, 1) == [20 - 1 - 1 - 3 + 1]


def test_no_poison_without_damage():
    assert health(battle([creature("1/0/9/9", "poison 3")], [creature(WALL, "armor 1")])[0], 1) == [50]


def test_a_fallen_fortress_stops_everything():
    match, log = battle([Structure(5, each_battle=(BURN,))], [Structure(5, each_battle=(BURN,))], hp=(2, 2))

    assert (match.winner, match.sides[0].fortress, len(hits(log))) == (0, 2, 1)


def test_a_destroyed_building_does_not_act():
    wrecker = Structure(5, each_battle=(Effect("damage", "enemy_building", 5),))

    match, _ = battle([wrecker], [Structure(5, False, 3, (BURN,))])

    assert (match.sides[0].fortress, match.sides[1].buildings) == (20, [])


def test_a_ward_leaves_after_its_battles():
    match = field([Structure(5, False, 2, (BURN,))])
    for _ in range(3):
        fight(match, None)

    assert (match.sides[1].fortress, match.sides[0].buildings) == (20 - 2 * 2, [])


def test_auras_and_terrain_set_the_order_of_attack():
    beacon = Structure(5, aura=Aura("speed", 2, Filter(race="Golem")))
    golem = creature("5/0/5/3", race="Golem")

    assert health(battle(["5/0/5/4"], [beacon, golem])[0], 0) == []
    assert health(battle(["5/0/5/4"], [beacon, golem], terrain=[TerrainEffect("speed", -9)])[0], 1) == []


def test_a_token_from_a_building_fights_at_once_and_one_from_a_death_does_not():
    token = creature("5/0/1/5", trigger("on_death", "damage", "enemy_fortress", 9))
    nest = Structure(5, each_battle=(Effect("summon", token=token),))
    mother = creature("0/0/1/0", trigger("on_death", "summon", token=token))

    assert battle([nest])[0].sides[1].fortress == 20 - (5 - 3)
    match, log = battle([mother], ["3/0/9/9", "3/0/9/1"])
    assert hits(log, "u4") == []
    assert match.sides[1].fortress == 20, "a token has no triggers"


def test_terrain_effects_go_in_their_listed_order():
    hazard, mend = TerrainEffect("hazard", 3, damage_type="fire"), TerrainEffect("mend", 2)

    assert health(battle(["1/0/5/1"], terrain=[hazard, mend])[0], 0) == [5 - 3 + 2]
    assert health(battle(["1/0/5/1"], terrain=[mend, hazard, TerrainEffect("damage_taken", 1)])[0], 0) == [
        5 - 4
    ]


def test_a_stun_lasts_one_combat():
    match = field(["5/0/5/5"])
    match.sides[0].units[0].stunned = True

    fight(match, None)
    assert match.sides[1].fortress == 20
    fight(match, None)
    assert match.sides[1].fortress == 20 - (5 - 3)


@pytest.mark.parametrize(
    ("turn", "hp", "duel", "left", "over", "winner"),
    [
        (14, (9, 9), False, [9, 9], False, None),
        (17, (9, 9), False, [6, 6], False, None),
        (17, (3, 9), False, [0, 6], True, 1),
        (20, (2, 3), False, [0, 0], True, 1),
        (20, (3, 3), False, [0, 0], True, 0),
        (20, (3, 3), True, [0, 0], True, None),
    ],
)
def test_the_collapse(turn, hp, duel, left, over, winner):
    match = field(hp=hp, turn=turn)
    match.duel = duel

    fight(match, [])

    assert ([side.fortress for side in match.sides], match.over, match.winner) == (left, over, winner)


def test_on_kill_and_on_attack():
    reaper = creature("5/0/9/9", trigger("on_kill", "buff", "self", 2), trigger("on_attack", "mana", value=3))

    killed, spared = (battle([reaper], [target], mana=0)[0].sides[0] for target in ("0/0/5/0", WALL))

    assert (killed.units[0].attack, killed.mana) == (5 + 2, 3)
    assert (spared.units[0].attack, spared.mana) == (5, 3)


def test_on_ally_death_fires_for_allies_only():
    mourner = creature(WALL, trigger("on_ally_death", "damage", "enemy_fortress", 2))

    match, _ = battle(["0/0/1/0", mourner], ["5/0/50/9", mourner])

    assert [side.fortress for side in match.sides] == [20, 20 - 2]


def test_triggers_that_feed_each_other_stop_at_the_loop_limit():
    touchy = creature("1/0/50/1", trigger("on_hurt", "damage", "all_enemy_units", 1))

    match, _ = battle([touchy], [touchy])

    assert health(match, 0) == health(match, 1) == [50 - 1 - 2]


def test_the_deepest_chain_on_full_fields_ends():
    storm = [trigger(id, "damage", "all_enemy_units", 1) for id in ("on_hurt", "on_death", "on_ally_death")]

    match, _ = battle([creature("1/0/9/1", *storm)] * 12, [creature("1/0/9/1", *storm)] * 12)

    assert not (health(match, 0) and health(match, 1))
