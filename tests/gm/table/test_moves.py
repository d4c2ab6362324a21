"""What holds for any move: all or nothing, no going back on luck, and no advice from secrets."""

import json
from dataclasses import replace

import pytest

from engine.rng import Rng
from gm.errors import BadInput
from gm.games import GAMES
from gm.games.kit import Setup
from gm.table import archive
from gm.table.hints import advise


def start(table, game):
    table.create("game", game, Setup(1, themes=("Alley Cats",), level=1))
    return table.advance("game").save


def test_a_line_with_one_refused_move_makes_none(table):
    before = start(table, "animagica")

    with pytest.raises(BadInput):
        table.play(table.load("game"), 0, [("buy", 1), ("buy", 99)])

    assert table.load("game") == before


def test_a_move_that_showed_something_hidden_stands_and_so_do_those_before_it(table):
    start(table, "animagica")
    table.play(table.load("game"), 0, [("buy", 1)])
    after = table.play(table.load("game"), 0, [("refresh",)]).save

    with pytest.raises(BadInput, match="something hidden has been revealed"):
        table.undo("game", 0)

    assert table.load("game") == after


def test_an_edited_event_is_found_though_the_state_is_the_same(table):
    start(table, "animagica")
    export = json.loads(archive.export(table, table.play(table.load("game"), 0, [("buy", 1)]).save))
    export["log"][-1]["events"] *= 2

    with pytest.raises(BadInput, match="plays out differently"):
        archive.restore(table, export, "the export", "copy")


@pytest.mark.parametrize("game", GAMES)
def test_a_hint_is_made_from_an_imagined_world(table, monkeypatch, game):
    save, explained = start(table, game), []
    lookalike = replace(save, state=save.kit.game.imagine(save.state, 0, Rng(9)))
    monkeypatch.setattr(type(save.kit.presenter), "explain", lambda _, world, *__: explained.append(world))

    assert advise(save, 0) == advise(lookalike, 0)
    assert explained[0] == explained[1] != save.state
