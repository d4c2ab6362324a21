"""Following a game by its revisions, and taking lines back."""

import pytest

from gm.errors import BadInput
from gm.games import GAMES
from gm.games.kit import Setup
from gm.table.replay import replayed
from gm.table.save import Save

BUY, PLACE, BENCH = ("buy", 1), ("place", "u1", 1, "front"), ("bench", "u1")


@pytest.fixture
def start(table):
    table.create("game", "animagica", Setup(1))
    return table.advance("game").save


def test_undo_takes_back_the_whole_last_line(table, start):
    first = table.play(table.load("game"), 0, [BUY, PLACE]).save
    table.play(table.load("game"), 0, [BENCH, PLACE])

    assert table.undo("game", 0).save.state == first.state
    assert table.undo("game", 0).save.state == start.state
    with pytest.raises(BadInput, match="nothing to undo"):
        table.undo("game", 0)
    assert list(replayed(table, table.load("game")))


def test_moves_of_unknown_lines_are_taken_back_one_by_one(table, start):
    table.play(table.load("game"), 0, [BUY, PLACE])
    table.store.db.write("UPDATE log SET revision = NULL")
    table.play(table.load("game"), 0, [BENCH, PLACE])

    lengths = [table.undo("game", 0).save.row.length - start.row.length for _ in range(3)]

    assert lengths == [2, 1, 0]


def test_a_reader_gets_what_its_seat_may_see_since_a_revision(table, start):
    first, second = table.play(table.load("game"), 0, [BUY]), table.play(table.load("game"), 0, [PLACE])
    both, now = first.then(second), second.save

    assert table.events_since(now, 0, start.row.revision) == both.events(0) != both.events(1)
    assert table.events_since(now, 1, start.row.revision) == both.events(1)
    assert table.events_since(now, 0, first.save.row.revision) == second.events(0)
    assert table.events_since(first.save, 0, start.row.revision) == first.events(0)
    assert table.events_since(now, 0, now.row.revision) == []
    assert table.events_since(now, 0, now.row.revision + 1) is table.events_since(now, 0, -1) is None


def test_an_undo_is_a_gap_only_for_those_who_saw_what_it_took_back(table, start):
    played = table.play(table.load("game"), 0, [BUY]).save
    undone = table.undo("game", 0).save
    after = table.play(table.load("game"), 0, [BUY])

    assert table.events_since(after.save, 0, played.row.revision) is None
    assert table.events_since(played, 0, start.row.revision) is None
    assert table.events_since(after.save, 0, undone.row.revision) == after.events(0)
    assert table.events_since(after.save, 0, start.row.revision) == after.events(0)


def test_a_move_in_flight_keeps_a_new_voice(table, start, monkeypatch):
    update = table.store.games.update

    def update_after_a_change_of_voice(*move, **options):
        table.set_voice(start, "noir")
        return update(*move, **options)

    monkeypatch.setattr(table.store.games, "update", update_after_a_change_of_voice)

    reported = table.play(table.load("game"), 0, [BUY]).save.row

    assert reported == table.load("game").row
    assert (reported.voice, reported.length) == ("noir", start.row.length + 1)


@pytest.mark.parametrize("game", GAMES)
def test_nothing_changes_the_state_that_readers_share(table, game):
    table.create("any", game, Setup(1, themes=("cats",), level=1))
    for _ in range(8):
        table.advance("any")
        save = table.load("any")
        moves, _ = table.hint(save, 0)
        save.kit.presenter.picture(save.view(0))
        table.play(save, 0, moves[:1])

        assert save.state == Save.open(save.row).state
