from dataclasses import replace

import pytest

from engine.arena.campaign.state import Summoner
from engine.arena.cards.model import Card, Gear
from engine.arena.game import GAME, new_game
from engine.game import write_move
from gm.errors import BadInput, NotUnderstood
from gm.games.arena.parse import in_sequence, parse
from tests.engine.arena.builders import creature, field, spell, unit_card

HAND = [
    unit_card("Drake Rider", 2),
    unit_card("Drake", 2),
    spell("damage", "enemy_unit", 3, name="Fire and Ice"),
    Card("The End", 1, gear=Gear(2)),
    unit_card("Me, Myself and I", 9),
]


def read(line):
    state = new_game(1, (Summoner("You", "a", tuple(HAND)), Summoner("Foe", "b", tuple(HAND))), None)
    enemies = [creature("1/0/9/1", name="Bog Troll"), creature("1/0/9/1", name="Bog Witch")]
    view = GAME.view(replace(state, stage="action", match=field([], enemies, hand=HAND)), 0)
    return "; ".join(map(write_move, parse(view, line)))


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
    assert in_sequence(None, [("play", 2), ("play", 4, "u1"), ("play", 1), ("end",)]) == [
        ("play", 2),
        ("play", 3, "u1"),
        ("play", 1),
        ("end",),
    ]
