"""Worked examples, with each expected value summed from the rules."""

import pytest

from engine.animagica.cards.model import Card
from engine.animagica.cards.pricing import BadCard, priced, read_enchantment
from engine.animagica.cards.vocabulary import Kind, Trait
from engine.animagica.duel.beats import Fell, Stepped, Struck
from engine.animagica.duel.combat import judge
from engine.animagica.duel.fighters import Fighter, blow
from engine.animagica.rules import Rules
from tests.engine.animagica.positions import army, duel, give, next_turn, only, play, spell, table, unit


def figures(piece):
    return piece.attack, piece.health, piece.defense


def test_coins_and_sales():
    state = table()
    me = state.players[0]

    def coins_after(line):
        play(state, line)
        return me.coins

    me.market = [unit(), spell(), unit()]
    assert me.coins == 8
    assert [*map(coins_after, ["buy 1", "buy 2", "sell s2", "sell u1", "buy 3"])] == [4, 3, 4, 6, 2]
    next_turn(state)
    me.market = [unit(), unit()]
    assert me.coins == 2 - 1 + 9
    assert [*map(coins_after, ["buy 1", "buy 2", "sell u4", "sell u3", "upgrade"])] == [6, 2, 5, 6, 2]


def test_fatigue_and_levels():
    state = table()
    hero = give(state, unit("melee 1"), "front1")
    rival = state.players[1].army.units
    for _ in range(2):
        rival[0] = unit("melee 2/1/0", serial=1)
        next_turn(state)
    assert (hero.fatigue, hero.level, figures(hero)) == (4, 2, (4, 8, 1))

    rival[0] = unit("melee 6", serial=1)
    next_turn(state)
    assert (hero.fatigue, hero.experience, hero.fit, state.players[0].refuge) == (9, 1, False, [hero])

    next_turn(state)
    assert (state.turn, hero.fatigue, hero.experience, hero.fit) == (5, 0, 1, True)


@pytest.mark.parametrize(
    ("shooter", "element", "distance", "loss"),
    [
        ("shooter 3", "water", 2, 8 + 2 - 2),
        ("shooter 3", "water", 4, 7 - 2),
        ("shooter 3", "water", 1, 5 - 2),
        ("shooter 3", "neutral", 2, 8 - 2),
        ("shooter 3/1/0", "water", 2, 3 + 1 - 2),
    ],
)
def test_surge_and_range(shooter, element, distance, loss):
    attacker, target = (
        Fighter(unit(shooter, element=element), 0, 0),
        Fighter(unit("melee 3", element="fire"), 1, 0),
    )

    assert blow(attacker, target, distance).loss == loss


def test_aiming():
    _, beats = duel(army(back1=unit("caster 3", aim=2)), army(front1=unit("melee 2"), front2=unit("melee 2")))

    hits = {hit.who.side: (hit.blow.distance, hit.blow.loss) for hit in only(beats, Struck, round=1)}
    assert hits == {0: (1 + 2 + 0 + 1, 7 - 1), 1: (3, 3 + 1)}


def test_simultaneous_rounds():
    a = army(front1=unit("melee 5/10/1"), middle1=unit("shooter 4/4/0"))
    battle, beats = duel(a, army(front1=unit("melee 3/6/1"), back1=unit("caster 5/6/0")))

    def losses(round, side):
        return sorted(hit.blow.loss for hit in only(beats, Struck, round=round) if hit.whom.side == side)

    assert (losses(1, 1), losses(1, 0)) == ([4 - 1, 5 - 1], [3 - 1, 5 - 1])
    assert (losses(2, 1), losses(2, 0)) == ([3, 3], [5])
    assert [(fall.round, fall.who.side) for fall in only(beats, Fell)] == [(1, 1), (2, 0), (2, 1)]
    assert battle.lanes(1) == (0,)
    assert [[fighter.fatigue() for fighter in side.roster] for side in battle.sides] == [[5, 0], [5, 5]]


def test_movement():
    battle, beats = duel(army(front1=unit("shooter 6/7/0")), army(middle1=unit("melee 3/6/1")))

    assert [(step.round, step.who.side, step.to) for step in only(beats, Stepped)] == [(1, 1, 0), (2, 0, 1)]
    assert [(hit.round, hit.whom.side, hit.health_left) for hit in only(beats, Struck)] == [
        (1, 1, 1),
        (2, 0, 4),
        (3, 1, 0),
        (3, 0, 1),
    ]
    assert [side.roster[0].fatigue() for side in battle.sides] == [2, 5]


@pytest.mark.parametrize(
    ("lanes", "turn", "winner", "losses"),
    [
        ((0, 0, 1), 3, 0, (0, 2)),
        ((0, 0, 1), 5, 0, (0, 2 + 2)),
        ((0, 1, None), 3, None, (1, 1)),
        ((0, 1, None), 6, None, (1 + 4, 1 + 4)),
    ],
)
def test_lanes_and_vitality(lanes, turn, winner, losses):
    assert judge(lanes, Rules(tolls=(0, 0, 0, 0, 2, 4, 6, 9)).toll(turn)) == (winner, losses)


def test_a_lane_still_contested_goes_to_more_health():
    two = army(front1=unit("melee 1/4/99"), middle1=unit("melee 1/3/99"))
    battle, _ = duel(two, army(front1=unit("melee 1/6/99")))

    assert (battle.round, battle.health(1), battle.lanes(1)) == (30, (4 + 3, 6), (0,))


def test_merging():
    state = table(turn=5)
    charm = "combat_start boost(attack) 3 self"
    copies = [give(state, unit(size, charm, number=7)) for size in ("melee 2", "melee 6/12/1", "melee 2")]

    next_turn(state)

    assert state.players[0].refuge == [copies[1]]
    assert (figures(copies[1]), state.graveyard) == ((12, 24, 2), [7, 7])
    assert duel(army(front1=copies[1]), army())[0].sides[0].roster[0].attack == 12 + 6


@pytest.mark.parametrize(
    ("kind", "tier", "trait", "notation", "value", "health"),
    [
        (Kind.SPELLCASTER, 3, Trait.EGG_LAYER, "turn_start boost(attack) self", 12 // 6, 8),
        (Kind.SPELLCASTER, 3, Trait.EGG_LAYER, "turn_start boost(attack) self delay 2", 18 // 6, 8),
        (Kind.MELEE, 4, Trait.VENOMOUS, "attack boost(attack) self", 6 // 4, 18 + 1),
        (Kind.SPELL, 2, None, "cast boost(attack) self", 8 // 2, 0),
        (Kind.SPELL, 2, None, "turn_start boost(health) self", 8 // 3, 0),
        (Kind.SPELL, 2, None, "turn_start boost(health) self duration 2", 12 // 3, 0),
    ],
)
def test_pricing(kind, tier, trait, notation, value, health):
    card = priced(Card("", kind, tier, trait=trait, enchantment=read_enchantment(notation)))

    assert (card.enchantment.value, card.health) == (value, health)


def test_a_spell_beyond_its_budget_is_illegal():
    with pytest.raises(BadCard, match="costs 30"):
        priced(Card("", Kind.SPELL, 2, enchantment=read_enchantment("turn_start boost(attack) allies")))
