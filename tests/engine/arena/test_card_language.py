"""Each part of the card language, in a tiny match. The older parts are in test_battle.py."""

from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest

from engine.arena import actions, events
from engine.arena.cards.model import Ability, Card, Effect, Filter, Gear, Structure, Terrain, TerrainEffect
from engine.arena.cards.vocabulary import Do
from engine.arena.match import turns
from engine.arena.match.battle import fight
from engine.arena.match.plays import plays
from engine.arena.match.state import MAX_DISCOUNTS, MAX_PENDING, Match
from engine.game import IllegalMove, seen_by
from engine.rng import Rng
from tests.engine.arena.builders import battle, cast, creature, field, health, hits, spell, trigger, unit_card

WALL = creature("0/0/50/0", "passive")
ELVES = Filter(label="elf")
ELF = creature("2/0/9/1", "passive", name="Archer", race="Elf")
BURN = ("damage", "enemy_fortress")


def next_turn(match):
    log = []
    turns.end_phase(match, log)
    turns.end_phase(match, log)
    return log


def names(match, seat=0):
    return [unit.name for unit in match.sides[seat].units]


def held(match, seat=0):
    side = match.sides[seat]
    return [side.deck[place].name for place in side.hand]


def test_each_action_has_its_module():
    modules = {path.stem.rstrip("_") for path in Path(actions.__file__).parent.glob("[a-z]*.py")}

    assert modules - {"action", "capture"} == set(get_args(Do))


def test_a_leaders_aura_reaches_its_kin_and_not_itself_and_falls_with_it():
    leader = creature("3/0/1/1", Ability("aura", 2, ELVES), race="Elf")
    match = field([leader, ELF, "2/0/9/1"], ["9/0/99/9"])
    assert list(map(match.attack_of, match.sides[0].units)) == [3, 4, 2]

    fight(match, None)

    assert list(map(match.attack_of, match.sides[0].units)) == [2, 2]


def test_the_moments_of_a_turn_come_in_order():
    moments = {"on_turn_start": 1, "on_turn_end": 2, "on_battle": 3}
    clock = creature("7/0/9/1", *(trigger(id, *BURN, value) for id, value in moments.items()))

    assert hits(next_turn(field([clock], [WALL]))) == [
        ("fortress", 3),
        ("u2", 7),
        ("fortress", 2),
        ("fortress", 1),
    ]


def test_a_countdown_fires_once_and_only_if_it_still_stands():
    bomb = creature("0/0/5/1", "passive", Ability("countdown", 2, effect=Effect(*BURN, 4)))
    safe, doomed = field([bomb]), field([bomb], ["3/0/9/1"])

    assert [next_turn(safe) and safe.sides[1].fortress for _ in range(4)] == [20, 16, 16, 16]
    assert [next_turn(doomed) and doomed.sides[1].fortress for _ in range(3)] == [20, 20, 20]


def test_a_delayed_unit_arrives_as_its_turn_opens_with_its_trigger():
    match = cast(unit_card("Late", 1, "1/0/9/1", "delayed 2", trigger("on_summon", *BURN, 2)))

    next_turn(match)
    assert names(match) == []
    next_turn(match)
    assert (names(match), match.sides[1].fortress, match.sides[0].pending) == (["Late"], 18, ())


def test_a_delayed_effect_keeps_its_aim_or_else_takes_the_oldest():
    late = spell("damage", "enemy_unit", 5, delay=1)
    kept, lost = (cast(late, [], [WALL, WALL], target="u2") for _ in range(2))
    lost.remove(lost.piece("u2"))

    next_turn(kept), next_turn(lost)

    assert (health(kept, 1), health(lost, 1)) == ([50, 45], [45])


def test_what_is_on_its_way_has_a_limit():
    match = field([creature("0/0/9/1", *[trigger("on_battle", *BURN, 1, delay=9)] * 8)])

    next_turn(match), next_turn(match)

    assert len(match.sides[0].pending) == MAX_PENDING


def test_a_promoted_unit_is_healed_and_keeps_its_place_and_bonuses():
    knight = creature("6/1/12/3", "guard", name="Knight")
    match = field([creature("1/0/4/5", "thorns 1"), WALL], hand=[spell("promote", "ally_unit", token=knight)])
    squire = match.piece("u1")
    squire.attack, squire.health = 1 + 2, 1

    turns.play(match, 1, "u1", None)

    assert (names(match)[0], squire.attack, squire.health, squire.speed) == ("Knight", 6 + 2, 12, 3)
    assert set(squire.has) == {"guard"}


def test_a_copy_is_a_token_as_printed_with_limited_health():
    original = creature("7/1/9/4", "flying", trigger("on_death", *BURN), name="Drake")

    copy = cast(spell("copy", "enemy_unit", 3), [], [original], target="u1").sides[0].units[0]

    assert (copy.name, copy.attack, copy.health, copy.token, set(copy.has)) == (
        "Drake",
        7,
        3,
        True,
        {"flying"},
    )


def test_a_rewind_undoes_harm_and_keeps_gains():
    match = field([creature("5/0/9/3", "shield")], hand=[spell("rewind", "ally_unit")])
    unit = match.piece("u1")
    unit.attack, unit.speed, unit.health, unit.poison, unit.stunned = 1, 7, 2, 3, True
    unit.abilities, unit.has = (), {}

    turns.play(match, 1, "u1", None)

    assert (unit.attack, unit.speed, unit.health, unit.poison, unit.stunned) == (5, 7, 9, 0, False)
    assert "shield" in unit.has


def test_a_recalled_unit_is_cheaper_once_but_not_played_twice_in_a_turn():
    scout, back = unit_card("Scout", 4), spell("recall", "ally_unit", 3)
    match = field(hand=[scout, back])
    turns.play(match, 1, None, None)
    turns.play(match, 1, "u1", None)
    assert (names(match), held(match), match.cost_of(scout, 0)) == ([], [], 1)

    next_turn(match)
    turns.play(match, held(match).index("Scout") + 1, None, None)

    assert match.cost_of(scout, 0) == 4


def test_a_change_of_speed_changes_who_strikes_first():
    match = cast(spell("weaken", "enemy_unit", 3, stat="speed"), ["5/0/5/4"], ["5/0/5/6"], target="u2")

    fight(match, None)

    assert (health(match, 0), health(match, 1)) == ([5], [])


@pytest.mark.parametrize(
    "effect",
    [
        Effect("buff", "all_ally_units", 3, lasts="turn"),
        Effect("buff", "all_ally_units", 3, stat="health", lasts="turn"),
        Effect("buff", "all_ally_units", 3, stat="defense", lasts="turn"),
        Effect("weaken", "all_enemy_units", 9, stat="speed", lasts="turn"),
        Effect("grant", "all_ally_units", ability=Ability("flying"), lasts="turn"),
        Effect("summon", token=ELF, lasts="turn"),
    ],
)
def test_what_lasts_one_turn_leaves_no_trace(effect):
    match = cast(Card("Whim", 1, effects=(effect,)), [ELF], [ELF])
    before = field([ELF], [ELF]).units()
    assert match.units() != before

    next_turn(match)

    assert (match.units(), match.sides[0].losses) == (before, 0)


def test_chance_follows_the_seed_and_is_told():
    def works(seed):
        match, log = field(hand=[spell(*BURN, 3, chance=25)]), []
        match.rng = Rng.seeded(seed)
        turns.play(match, 1, None, log)
        assert log[1] == events.Rolled(events.Who("Spell"), 25, match.sides[1].fortress == 17)
        return log[1].success

    assert list(map(works, range(400))) == list(map(works, range(400)))
    assert 70 < sum(map(works, range(400))) < 130


def test_drawbacks_fall_on_their_owner():
    hurt = cast(spell("backlash", "own_fortress", 2), hp=(2, 20))
    weak = cast(spell("wane", "all_ally_units", 2), ["5/0/5/5"])
    tired = battle([creature("9/0/5/5", trigger("on_battle", "exhaust", "self"))])[0]
    gone = battle([creature("9/0/5/5", trigger("on_attack", "perish", "self"))])[0]

    assert (hurt.winner, weak.piece("u1").attack, tired.sides[1].fortress) == (1, 3, 20)
    assert (names(gone), gone.sides[1].fortress) == ([], 14)


def test_stealth_is_attacked_last_and_cannot_be_aimed_at():
    hidden = creature("0/0/50/0", "stealth")
    match = field([], [hidden, WALL], hand=[spell("damage", "enemy_unit", 3)])

    assert plays(match) == [("play", 1, "u2")]
    assert hits(battle(["5/0/5/5"], [hidden, WALL])[1], "u1") == [("u3", 5)]
    assert hits(battle(["5/0/5/5"], [hidden])[1], "u1") == [("u2", 5)]


def test_flying_halves_attacks_from_the_ground_and_nothing_else():
    bird = creature("0/0/50/0", "flying")
    attackers = [
        "7/0/5/5",
        creature("7/0/5/4", "flying"),
        Structure(5, each_battle=(Effect("damage", "enemy_unit", 6),)),
    ]

    assert [damage for id, damage in hits(battle(attackers, [bird])[1]) if id == "u4"] == [6, 4, 7]


def test_a_choice_of_modes_does_one_and_all_that_has_no_mode():
    effects = Effect("damage", "enemy_unit", 3, mode="a"), Effect("mana", value=5, mode="b"), Effect(*BURN, 1)
    match = field([], [WALL], hand=[Card("Fork", 1, effects=effects)])
    assert plays(match) == [("play", 1, "a", "u1"), ("play", 1, "b")]
    with pytest.raises(IllegalMove, match="needs a mode"):
        turns.apply(match, ("play", 1), None)

    turns.apply(match, ("play", 1, "b"), None)

    assert (match.sides[0].mana, health(match, 1), match.sides[1].fortress) == (14, [50], 19)


@pytest.mark.parametrize(("label", "damage"), [("ELF", 8), ("archer", 8), ("passive", 8), ("orc", 5)])
def test_a_slayer_knows_its_prey_by_any_label(label, damage):
    slayer = creature("5/0/5/5", Ability("slayer", 3, Filter(label=label)))

    assert hits(battle([slayer], [ELF])[1], "u1") == [("u2", damage)]


def test_a_discount_waits_for_its_card_and_a_tax_falls_on_the_enemy():
    elf, song = unit_card("Archer", 3, race="Elf"), replace(spell("mana", cost=4), class_="Song")
    effects = Effect("discount", value=5, match=ELVES), Effect("tax", value=2, match=Filter(label="song"))
    match = field(hand=[Card("Deal", 1, effects=effects), unit_card("Orc", 3), elf])
    turns.play(match, 1, None, None)
    turns.play(match, 1, None, None)
    assert [match.cost_of(card, seat) for seat in (0, 1) for card in (elf, song)] == [1, 4, 3, 6]

    turns.play(match, 1, None, None)

    assert (match.sides[0].mana, match.cost_of(elf, 0)) == (10 - 1 - 3 - 1, 3)


def test_discounts_do_not_pile_up_without_end():
    match = cast(Card("Sale", 1, effects=(Effect("discount"),) * 9))

    assert len(match.sides[0].discounts) == MAX_DISCOUNTS


def test_a_search_finds_its_card_in_secret():
    match, log = (
        field(hand=[spell("search", match=ELVES), unit_card("Orc"), unit_card("Archer", race="Elf")]),
        [],
    )
    match.sides[0].hand, match.sides[0].draw_pile = [0], [2, 1]

    turns.play(match, 1, None, log)

    assert held(match) == ["Archer"]
    assert "Archer" in repr(seen_by(log, 0)) and "Archer" not in repr(seen_by(log, 1))


def test_a_discard_takes_their_dearest_or_your_cheapest_and_only_its_owner_learns_which():
    cards, log = (unit_card("Mouse", 1), unit_card("Lion", 9)), []
    effects = Effect("discard", "enemy_hand"), Effect("discard", "own_hand")
    match = field(hand=[Card("Purge", 1, effects=effects), *cards])
    match.sides[1].deck, match.sides[1].hand = cards, [0, 1]

    turns.play(match, 1, None, log)

    assert (held(match, 0), held(match, 1)) == (["Lion"], ["Mouse"])
    assert "Mouse" in repr(seen_by(log, 0)) and "Lion" not in repr(seen_by(log, 0))


def test_equipment_gives_its_bearer_a_trigger_and_an_heirloom_passes_on():
    sword = Card("Sword", 1, gear=Gear(2, abilities=(Ability("heirloom"), trigger("on_death", *BURN, 3))))
    match = cast(sword, ["0/0/1/0", "1/0/9/0"], ["9/0/99/9"], target="u1")

    fight(match, None)

    heir = match.piece("u2")
    assert (match.sides[1].fortress, heir.gear, heir.attack, "on_death" in heir.has) == (
        17,
        ("Sword",),
        3,
        True,
    )


@pytest.mark.parametrize(
    ("condition", "pieces", "holds"),
    [
        ("with", {"player": [ELF]}, True),
        ("with", {"opponent": [ELF]}, False),
        ("without", {"player": [ELF]}, False),
        ("without", {"player": [WALL]}, True),
        ("against", {"opponent": [ELF]}, True),
        ("against", {"player": [ELF]}, False),
        ("alone", {}, True),
        ("alone", {"player": [WALL]}, False),
        ("outnumbering", {}, True),
        ("outnumbering", {"opponent": [WALL]}, False),
        ("enemy_below_half", {"hp": (20, 10)}, True),
        ("enemy_below_half", {"hp": (10, 11)}, False),
        ("late", {"turn": 5}, True),
        ("late", {"turn": 4}, False),
        ("wounded", {}, False),
        ("after", {"player": [ELF]}, False),
    ],
)
def test_conditions(condition, pieces, holds):
    deed = trigger("on_summon", "mana", value=5, when=condition, about=Filter(label="Archer"))

    assert cast(unit_card("Imp", 1, "1/0/1/1", deed), **pieces).sides[0].mana == 9 + 5 * holds


def test_a_combo_needs_its_partner_played_first_in_the_same_turn():
    def burned(*order):
        match = field(
            hand=[spell("mana", name="Oil"), spell(*BURN, 5, when="after", about=Filter(label="oil"))]
        )
        for number in order:
            turns.play(match, number, None, None)
        return 20 - match.sides[1].fortress

    assert (burned(1, 1), burned(2, 1)) == (5, 0)


@pytest.mark.parametrize(
    ("count", "times"), [("allies", 1), ("enemies", 2), ("fallen", 3), ("turns", 4), ("cards", 0)]
)
def test_counts(count, times):
    match = field([WALL], [WALL, WALL], turn=7, hand=[spell(*BURN, 2, per=Filter(), count=count)])
    match.sides[0].losses = 3

    turns.play(match, 1, None, None)

    assert match.sides[1].fortress == 20 - 2 * times


@pytest.mark.parametrize(
    ("pick", "id"), [("oldest", "u2"), ("weakest", "u3"), ("strongest", "u4"), ("newest", "u5")]
)
def test_picks(pick, id):
    enemies = [creature(stats, "passive") for stats in ("1/0/9/1", "1/0/4/1", "8/0/9/1", "1/0/9/1")]
    sniper = creature("0/0/9/1", "passive", trigger("on_battle", "damage", "enemy_unit", 1, pick=pick))

    assert hits(battle([sniper], enemies)[1]) == [(id, 1)]


def test_a_building_is_aimed_as_it_is_played_and_again_once_a_turn():
    ballista = Structure(5, each_battle=(Effect("damage", "enemy_unit", 4, pick="aimed"),))
    match = cast(Card("Ballista", 1, structure=ballista), [], [WALL] * 3, target="u2")
    next_turn(match)
    turns.apply(match, ("aim", "b4", "u3"), None)
    with pytest.raises(IllegalMove, match="aimed this turn"):
        turns.apply(match, ("aim", "b4", "u1"), None)

    next_turn(match), next_turn(match)

    assert health(match, 1) == [50, 46, 42]


def test_a_unit_that_is_aimed_can_still_be_played_at_an_empty_field():
    archer = unit_card("Archer", 1, "1/0/1/1", trigger("on_summon", "damage", "enemy_unit", 2, pick="aimed"))

    assert plays(field(hand=[archer])) == [("play", 1)]
    assert health(cast(archer, [], [WALL, WALL], target="u2"), 1) == [50, 48]


def test_a_trigger_can_be_narrowed_and_can_reach_the_other_unit_in_it():
    welcome = Ability("on_ally_summon", match=ELVES, effect=Effect("buff", "that_ally", 3, stat="health"))
    match = field([creature("1/0/1/1", welcome)], hand=[unit_card("Orc"), unit_card("Archer", race="Elf")])

    turns.play(match, 1, None, None), turns.play(match, 1, None, None)

    assert health(match, 0) == [1, 9, 12]


def test_a_spell_trigger_can_ask_for_a_class():
    fan = creature("1/0/1/1", Ability("on_spell", match=Filter(label="Song"), effect=Effect(*BURN, 1)))
    match = field([fan], hand=[spell("mana"), replace(spell("mana"), class_="Song")])

    assert [turns.play(match, 1, None, None) or match.sides[1].fortress for _ in range(2)] == [20, 19]


def test_silence_infection_and_retreat():
    guard = creature("0/0/50/0", "guard", "armor 2", name="Guard")
    effects = [Effect(do, "enemy_unit", 3) for do in ("silence", "infect", "retreat")]
    match = cast(Card("Hex", 1, effects=tuple(effects)), ["5/0/9/5"], [guard, WALL], target="u2")

    fight(match, None)

    assert (names(match, 1), health(match, 1)) == (["Unit", "Guard"], [45, 47])


def test_units_that_summon_at_each_others_summons_stop_at_the_loop_limit():
    echo = creature("1/0/9/1", trigger("on_enemy_summon", "summon", token=ELF))

    match = cast(unit_card("Spark"), [echo], [echo])

    assert (len(names(match, 0)), len(names(match, 1))) == (2 + 2, 1 + 2)


def test_a_terrain_acts_for_each_side_and_stops_at_the_loop_limit():
    ground = Terrain(
        "Nest", abilities=(trigger("on_ally_summon", "summon", token=ELF), trigger("on_turn_end", *BURN))
    )
    match = Match(field(hand=[unit_card("Egg", 1, "0/0/1/1", "passive")]).sides, ground, Rng(1))

    turns.play(match, 1, None, None)
    next_turn(match)

    assert (names(match), [side.fortress for side in match.sides]) == (["Egg", "Archer", "Archer"], [19, 19])


def test_a_terrain_can_expose_to_one_damage_type():
    attackers = [creature("5/0/9/5", damage_type="fire"), "5/0/9/4"]

    log = battle(attackers, [WALL], terrain=[TerrainEffect("damage_taken", 2, against="fire")])[1]

    assert hits(log) == [("u3", 7), ("u3", 5)]
