"""Combat, its traits and its triggers (AM-33 to AM-52)."""

import pytest

from engine.animagica.duel.beats import Fell, Sickened, Stepped, Struck, Triggered
from engine.animagica.rules import CLASSIC
from engine.animagica.state import Charm
from tests.engine.animagica.positions import army, duel, enchantment, only, position, unit


def post(health=50, *charms, **more):
    """A unit that takes blows and gives none."""
    return unit(f"melee 0/{health}/0", *charms, **more)


@pytest.mark.parametrize(
    ("attacker", "target", "surge"),
    [
        *[(*pair.split(), 2) for pair in ("wind earth", "earth water", "water fire", "fire wind")],
        *[
            (*pair.split(), 0)
            for pair in ("earth wind", "earth fire", "fire fire", "neutral fire", "fire neutral")
        ],
    ],
)
def test_surge(attacker, target, surge):
    _, beats = duel(army(front1=unit("melee 8/9/0", element=attacker)), army(front1=post(element=target)))

    assert beats[0].blow.loss == 8 + surge


def test_defense_wears_down_by_one_for_each_attacker():
    attackers = army(front1=unit("melee 4/9/0"), middle1=unit("shooter 4/9/0"))
    _, beats = duel(attackers, army(front1=unit("melee 0/50/5")))

    assert [hit.blow.loss for hit in only(beats, Struck)][:8] == [0, 0, 1, 1, 3, 3, 4, 4]


def test_melee_behind_melee_waits_until_the_front_is_free():
    _, beats = duel(army(front1=post(1), middle1=unit("melee 9/9/0")), army(front1=unit("melee 1/9/0")))

    assert [(step.round, step.to) for step in only(beats, Stepped)] == [(2, 0)]


def test_a_retreat_wins_the_place_that_melee_wanted():
    _, beats = duel(army(front1=unit("shooter 1"), back1=unit("melee 1")), army(front1=post()))

    assert [(step.who.name, step.to) for step in only(beats, Stepped, round=1)] == [("shooter 1", 1)]


def test_a_shooter_that_cannot_retreat_fights_at_half_strength():
    _, beats = duel(army(front1=unit("shooter 8/9/0"), middle1=post()), army(front1=post()))

    assert beats[0].blow.loss == 4


def test_lanes_are_judged_only_at_the_end():
    """Lane 2 is theirs unopposed, until its guard is shot from lane 1."""
    mine = army(middle1=unit("shooter 9/9/0", aim=2), front3=unit("melee 1/9/0"))
    battle, _ = duel(mine, army(front2=post(5), front3=post(3)))

    assert battle.lanes(3) == (0, None, 0)


@pytest.mark.parametrize("bystanders", [False, True])
def test_a_fight_next_door_does_not_decide_a_lane(bystanders):
    """The Melee falls in round 1, and the Shooter then has the rounds it needs for the last 10 Health."""
    third = {"front3": unit("melee 1/10/0")} if bystanders else {}
    mine = army(middle1=unit("shooter 6/7/0", aim=2), front2=unit("melee 3/3/0"), **third)
    battle, _ = duel(mine, army(front2=unit("melee 5/18/0"), **third))

    assert battle.lanes(2) == (0, None)


def test_time_stands_still_in_a_lane_that_is_decided():
    victor = unit("melee 9/3/0", "round_start boost(health) 1 self", traits="poisoned")
    mine = army(front1=victor, front3=unit("melee 1/20/0"))
    mine.blessings.append(Charm(enchantment("round_start boost(health) 2 allies")))
    battle, _ = duel(mine, army(front1=post(1), front3=post(10)))

    assert (battle.round, battle.health(1)) == (10, (3 + 1 + 2 - 1, 0))


def test_a_classic_duel_stops_when_no_lane_holds_both_sides():
    battle, beats = duel(army(middle1=unit("shooter 3", aim=2)), army(front2=post(1)), CLASSIC)

    assert (beats, battle.lanes(2)) == ([], (0, 1))


def test_a_duel_stops_when_nobody_is_active():
    battle, _ = duel(army(front1=post(3)), army(front1=post(3)))

    assert (battle.round, battle.lanes(1)) == (0, (None,))


@pytest.mark.parametrize(("kind", "victim"), [("shooter", "back1"), ("melee", "front1")])
def test_a_sniper_picks_the_rearmost_unless_it_is_melee(kind, victim):
    sniper = unit(f"{kind} 5/9/0", traits="sniper")
    _, beats = duel(army(front1=sniper), army(front1=post(), back1=post()))

    assert beats[0].whom.position == position(victim)


def test_a_flanker_has_no_distance_or_exposure_across_lanes():
    flanker = unit("shooter 8/50/0", traits="flanker", aim=2)
    _, beats = duel(army(middle1=flanker), army(front1=unit("melee 4/9/0"), front2=post()))

    assert [(hit.blow.distance, hit.blow.loss) for hit in only(beats, Struck, round=1)] == [(2, 8), (2, 4)]


def test_a_shield_stops_the_largest_blow_once():
    attackers = army(front1=unit("melee 2/9/0"), middle1=unit("shooter 7/9/0"))
    _, beats = duel(attackers, army(front1=post(traits="shielded")))

    assert [hit.health_left for hit in only(beats, Struck)][:4] == [50, 48, 41, 39]


def test_a_shield_is_not_spent_on_a_blow_that_would_not_wound():
    _, beats = duel(army(front1=unit("melee 1/9/0")), army(front1=unit("melee 0/9/1", traits="shielded")))

    assert [hit.shielded for hit in only(beats, Struck)][:3] == [False, True, False]


def test_venom_poisons_only_once_it_wounds():
    _, beats = duel(army(front1=unit("melee 1/9/0", traits="venomous")), army(front1=unit("melee 0/25/1")))

    assert [(beat.round, beat.loss) for beat in only(beats, Sickened)][:2] == [(2, 2), (3, 2)]


@pytest.mark.parametrize(
    ("group", "spots"),
    [
        ("self", "middle2"),
        ("ahead", "front2"),
        ("behind", "back2"),
        ("lane", "front2 middle2 back2"),
        ("row", "middle1 middle2"),
        ("clan", "front1 middle2"),
        ("allies", "front1 middle1 front2 middle2 back2"),
    ],
)
def test_friendly_groups(group, spots):
    bearer = post(9, f"combat_start boost(health) 1 {group}", clan="Bears")
    mine = army(front1=post(clan="Bears"), middle1=post(), front2=post(), middle2=bearer, back2=post())
    _, (fired,) = duel(mine, army())

    assert [who.position for who in fired.targets] == [position(spot) for spot in spots.split()]


@pytest.mark.parametrize(
    ("group", "spots"),
    [
        ("target", "middle1"),
        ("facing", "middle2"),
        ("enemy_lane", "middle1 back1"),
        ("enemy_front", "middle1 front2"),
    ],
)
def test_enemy_groups_follow_the_aim(group, spots):
    bearer = unit("shooter 0/9/0", f"combat_start damage 1 {group}", aim=1)
    _, (fired,) = duel(
        army(middle2=bearer), army(middle1=post(), back1=post(), front2=post(), middle2=post())
    )

    assert [who.position for who in fired.targets] == [position(spot) for spot in spots.split()]


@pytest.mark.parametrize(
    ("trigger", "rounds"),
    [
        ("combat_start", [0]),
        ("round_start", [1, 2, 3, 4]),
        ("attack", [1, 2, 3, 4]),
        ("hurt", [3, 4]),
        ("ally_death", [2]),
        ("kill", [1]),
        ("death", [4]),
    ],
)
def test_when_each_combat_trigger_fires(trigger, rounds):
    """The archer kills a post in round 1, loses its guard in round 2, and falls in round 4."""
    archer = unit("shooter 4/8/0", f"{trigger} grant(flanker) 1 row")
    mine = army(front1=post(8), middle1=archer, middle2=post())
    _, beats = duel(mine, army(front1=post(1), middle1=unit("shooter 4/99/0")))

    assert [beat.round for beat in only(beats, Triggered)] == rounds


def test_help_comes_before_harm():
    healthy = post(3, "combat_start boost(health) 5 self")
    battle, _ = duel(army(front1=post(9, "combat_start damage 4 target")), army(front1=healthy))

    assert battle.health(1) == (9, 3 + 5 - 4)


def test_a_unit_at_zero_health_cannot_be_saved():
    battle, _ = duel(army(front1=unit("melee 5/9/0")), army(front1=post(5, "hurt heal 9 self")))

    assert battle.health(1) == (9, 0)


def test_healing_stops_at_the_maximum_that_a_boost_has_raised():
    patient = post(10, "combat_start boost(health) 2 self", "hurt heal 9 self")
    battle, _ = duel(army(front1=unit("melee 3/9/0")), army(front1=patient))

    assert battle.health(1) == (9, 12)


def test_stats_stay_between_zero_and_the_cap():
    hexer = post(9, "combat_start weaken(attack) 9 target", "combat_start boost(health) 999 self")
    battle, _ = duel(army(front1=hexer), army(front1=unit("melee 3/9/0")))

    assert (battle.health(1), battle.sides[1].roster[0].attack) == ((999, 9), 0)


def test_repeats_add_at_most_two_firings():
    echo = "combat_start repeat(attack) 2 self"
    _, beats = duel(army(front1=unit("melee 1/9/0", echo, echo, "attack heal 1 self")), army(front1=post()))

    assert len(only(beats, Triggered, round=1)) == 1 + 2


def test_an_enchantment_fires_at_most_five_times_a_round():
    victim = post(99, "combat_start repeat(hurt) 2 self", "hurt heal 1 self")
    _, beats = duel(army(front1=unit("melee 1/9/0"), middle1=unit("shooter 1/9/0")), army(front1=victim))

    assert len(only(beats, Triggered, round=1)) == 5


def test_a_chain_of_deaths_is_cut_after_four_waves():
    def dominoes(*charms):
        bombs = [
            post(1, "death damage 1 target", *charms),
            *(post(1, "death damage 1 target") for _ in range(2)),
        ]
        return army(front1=bombs[0], middle1=bombs[1], back1=bombs[2])

    battle, beats = duel(dominoes("combat_start damage 1 target"), dominoes())

    assert (len(only(beats, Fell)), battle.health(1)) == (4, (1, 1))


def test_a_position_spell_belongs_to_whoever_stands_there():
    mine = army(middle1=unit("melee 1/9/0"))
    mine.ground[0].append(Charm(enchantment("round_start boost(attack) 2 self")))
    _, beats = duel(mine, army(front1=post(8)))

    assert [(hit.round, hit.blow.loss) for hit in only(beats, Struck)] == [(2, 3), (3, 5)]


@pytest.mark.parametrize(
    ("mine", "theirs", "fatigue"),
    [
        pytest.param(
            {"front1": "melee 9/9/0"}, {"front1": "melee 0/1/0"}, 1, id="unhurt Melee in close combat"
        ),
        pytest.param({"middle1": "shooter 9/9/0"}, {"middle1": "shooter 1/1/0"}, 1, id="wounded at range"),
        pytest.param({"middle1": "shooter 9/9/0"}, {"front1": "melee 1/1/0"}, 2, id="wounded by Melee"),
        pytest.param({"middle1": "shooter 9/9/5"}, {"front1": "melee 1/1/0"}, 0, id="unhurt Shooter"),
        pytest.param({"front1": "melee 9/9/0"}, {}, 0, id="Melee with nobody to fight"),
    ],
)
def test_fatigue(mine, theirs, fatigue):
    one, other = (army(**{spot: unit(what) for spot, what in side.items()}) for side in (mine, theirs))

    assert duel(one, other)[0].sides[0].roster[0].fatigue() == fatigue
