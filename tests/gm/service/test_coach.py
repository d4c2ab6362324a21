"""`finish` and `why`."""

from dataclasses import replace

import pytest

from engine.arena.bots.post_mortem import Turn, examine
from gm.errors import BadInput
from gm.games.blocks import plain
from gm.service import LOCAL_USER, Action, GameService, NewGame
from gm.settings import load_settings
from tests.engine.arena.builders import field, spell, unit_card


class Player:
    def __init__(self, service, **wishes):
        self.service = service
        self.settle(service.start(LOCAL_USER, NewGame(game="arena", save="run", seed=4, **wishes)))

    def settle(self, update):
        self.update = [update, *self.service.until_ready(update)][-1]

    def type(self, line):
        self.settle(update := self.service.act(LOCAL_USER, "run", Action(line=line, watch=True)))
        return update

    def read(self, line):
        return " ".join(plain(self.type(line).reply.blocks))


@pytest.fixture
def service(home):
    return GameService(load_settings())


@pytest.fixture
def player(service):
    return Player(service, themes=("Ancient Dragons",))


def test_an_open_match_is_not_finished_and_a_decided_one_is(player):
    with pytest.raises(BadInput, match="not decided"):
        player.type("finish")
    assert player.update.view["turn"] == 1

    update = None
    while update is None:
        number = player.update.view["match"]
        try:
            update = player.type("finish")
        except BadInput:
            player.type(player.update.choices[0].line)

    assert [event["number"] for event in update.events if event["type"] == "MatchEnded"] == [number]


def test_no_bot_finishes_a_game_between_people(service):
    with pytest.raises(BadInput, match="between people"):
        Player(service, themes=("cats", "dogs"), players=2).type("finish")


def test_a_loss_is_explained_and_nothing_changes(player):
    assert "no match" in player.read("why")
    while player.update.view["match"] == 1:
        update = player.type("end")
    revision = player.update.revision

    words = player.read("Why did I lose?")

    assert update.show.afterword == "why"
    assert "decided match 1. You played nothing" in words and "Better was" in words
    assert player.update.revision == revision


def test_the_post_mortem_finds_the_win_that_was_passed_up():
    def turn(number, *hand):
        match = field([], ["30/0/99/9"], hp=(3, 4), turn=number, hand=hand)
        return Turn(match, match.copy())

    idle = replace(unit_card("Titan"), cost=99)

    verdict = examine([turn(1, idle), turn(2, spell("damage", "enemy_fortress", 4)), turn(3, idle)], 0)

    assert (verdict.turn.start.turn, verdict.chance, verdict.other_chance) == (2, 0, 1)
    assert verdict.better == [("play", 1)]
