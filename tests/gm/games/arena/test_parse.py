from dataclasses import replace

import pytest

from engine.arena.campaign.state import Summoner
from engine.arena.cards.model import Card, Effect, Gear
from engine.arena.game import GAME, new_game
from engine.game import write_move
from gm.errors import BadInput, NotUnderstood
from gm.games.arena.parse import in_sequence, parse
from tests.engine.arena.builders import creature, field, spell, trigger, unit_card

HAND = [
    unit_card("Drake Rider", 2),
    unit_card("Drake", 2),
    spell("damage", "enemy_unit", 3, name="Fire and Ice"),
    Card("The End", 1, gear=Gear(2)),
    unit_card("Me, Myself and I", 9),
]


def view_of(hand=HAND, own=()):
    state = new_game(1, (Summoner("You", "a", tuple(HAND)), Summoner("Foe", "b", tuple(HAND))), None)
    enemies = [creature("1/0/9/1", name="Bog Troll"), creature("1/0/9/1", name="Bog Witch")]
    return GAME.view(replace(state, stage="action", match=field(own, enemies, hand=hand)), 0)


def read(line, *table):
    return "; ".join(map(write_move, parse(view_of(*table), line)))


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ("play 2", "play 2"),
        ("DRAKE", "play 2"),
        ("  drake   rider ", "play 1"),
        ("rider", "play 1"),
        ("1 2", "play 1; play 1"),
        ("2, 1 end", "play 2; play 1; end"),
        ("drake rider and drake then end of turn", "play 1; play 1; end"),
        ("play 3 u2", "play 3 u2"),
        ("cast fire and ice on the witch", "play 3 u2"),
        ("fire troll, drake", "play 3 u1; play 2"),
        ("drake, the end", "play 2; play 3 u3"),
        ("me, myself and i", "play 5"),
        ("end", "end"),
        ("Done.", "end"),
        ("End of Turn", "end"),
        ("play the drake please", "play 2"),
        ("Drake, then end my turn. Thanks!", "play 2; end"),
    ],
)
def test_lines(line, moves):
    assert read(line) == moves


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("dra", r"Drake Rider \(1\) or Drake \(2\)"),
        ("3", r"on which: Bog Troll \(u1\) or Bog Witch \(u2\)"),
        ("3 on bog", "Which do you mean"),
        ("1 1", "named twice"),
        ("9", "no card 9"),
        ("1 5", "costs 9 mana, and you have 8.*Nothing on this line"),
        ("play", "Name a card"),
        ("", "Name a card"),
    ],
)
def test_refusals_ask_and_never_go_to_a_model(line, message):
    with pytest.raises(BadInput, match=message) as refusal:
        read(line)

    assert not isinstance(refusal.value, NotUnderstood)


def test_a_typo_gets_a_suggestion():
    with pytest.raises(NotUnderstood, match="Did you mean Drake Rider"):
        read("darke ridder")


def test_proposed_plays_are_renumbered():
    assert in_sequence(view_of(), [("play", 2), ("play", 4, "u1"), ("play", 1), ("end",)]) == [
        ("play", 2),
        ("play", 3, "u1"),
        ("play", 1),
        ("end",),
    ]


TRICKS = [
    Card("Fork", 1, effects=(Effect("damage", "enemy_unit", mode="a"), Effect("mana", mode="b"))),
    spell("damage", "all_enemy_units", 9, name="Dice", chance=50),
    Card("Purge", 1, effects=(Effect("discard", "own_hand"),)),
    unit_card("Drake", 2),
]
SNIPER = [creature("1/0/9/1", trigger("on_battle", "damage", "enemy_unit", pick="aimed"), name="Old Sniper")]


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ("1 b", "play 1 b"),
        ("1A u3", "play 1 a u3"),
        ("fork (a) on witch, drake", "play 1 a u3; play 3"),
        ("aim u1 u3", "aim u1 u3"),
        ("aim the sniper at troll, 4, end", "aim u1 u2; play 4; end"),
        ("aim at witch", "aim u1 u3"),
        ("dice drake end", "play 2; play 3; end"),
        ("purge, 4", "play 3; play 2"),
    ],
)
def test_modes_and_aims(line, moves):
    assert read(line, TRICKS, SNIPER) == moves


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("fork", "type `1 a` or `1 b`"),
        ("1 a", "For example, `1 a u2`"),
        ("aim", "For example, `aim u1 u2`"),
        ("aim u1 u2, aim u1 u3", "aimed this turn"),
        ("dice, 1 a u2", "Dice takes a chance"),
        ("purge, 1 b", "Card 1 is discarded by then"),
    ],
)
def test_a_mode_or_an_aim_that_will_not_do(line, cause):
    with pytest.raises(BadInput, match=cause):
        read(line, TRICKS, SNIPER)


def test_proposed_plays_stop_where_a_discard_would_change_their_numbers():
    moves = [("aim", "u1", "u2"), ("play", 3), ("play", 4)]

    assert in_sequence(view_of(TRICKS, SNIPER), moves) == moves[:2]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("how do I win", "To ask a question"),
        ("attack", "Units fight by themselves"),
        ("upgrade 1", "after a win"),
        ("paly 1", "Did you mean play"),
    ],
)
def test_a_newcomers_slip_gets_advice_and_may_still_go_to_a_model(line, advice):
    with pytest.raises(NotUnderstood, match=advice):
        read(line)


def test_advice_never_hides_a_card():
    assert read("attack", [unit_card("Attack Dog", 2)]) == "play 1"
