"""What the service relies on, checked by random play in every game."""

import json

import pytest

from engine.game import CONCEDE, IllegalMove, read_move, seen_by, write_move
from engine.rng import Rng
from gm.cli.layout import WIDTH, lay_out
from gm.games import GAMES, kit_for
from gm.games.bounds import check_bounds
from gm.games.kit import Setup
from gm.games.records import dump_records, dump_state, load_records, load_state
from gm.session.session import Session
from gm.table import archive
from gm.table.replay import replayed

NONSENSE = [
    (),
    ("play",),
    ("play", 0),
    ("play", 10**8, "u1"),
    (1, 2),
    ("end", "end"),
    ("swap", "z9", 3),
    ("buy", -1),
]


def positions(table, game, seed):
    """Each decision of a random game: the kit, the state, the seat, and the events that led there."""
    kit, rng, content = kit_for(game), Rng.seeded(seed), table.content_services.for_game(seed)
    state, log = kit.start(Setup(seed, themes=("Alley Cats",)), content), []
    while kit.game.winners(state) is None:
        if need := kit.game.need(state):
            assert not kit.game.actors(state)
            kit.game.supply(state, kit.invent(need, content), log)
            continue
        seat = kit.game.actors(state)[0]
        yield kit, state, seat, log
        log = []
        kit.game.apply(state, seat, rng.choice(kit.game.legal(state, seat)), log)
    assert not any(kit.game.legal(state, seat) for seat in range(kit.seats))


def sampled(table, game, seed):
    return (position for number, position in enumerate(positions(table, game, seed)) if number % 17 == 0)


@pytest.mark.parametrize("game", GAMES)
def test_every_listed_move_is_accepted_as_typed_and_nonsense_changes_nothing(table, game):
    for kit, state, seat, _ in sampled(table, game, 1):
        before, view = dump_state(state), kit.game.view(state, seat)
        for move in kit.game.legal(state, seat):
            assert [read_move(write_move(move))] == kit.parse(view, write_move(move)) == [move]
            assert kit.choice(view, move).label
            kit.game.apply(kit.game.copy(state), seat, move, [])
        for move in NONSENSE:
            with pytest.raises(IllegalMove):
                kit.game.apply(state, seat, move, [])
        assert dump_state(state) == before
        assert CONCEDE not in kit.game.legal(state, seat)


@pytest.mark.parametrize("game", GAMES)
def test_states_and_events_survive_json_and_screens_fit(table, game):
    for kit, state, seat, log in sampled(table, game, 2):
        assert load_state(kit, dump_state(state)) == state
        assert load_records(kit, dump_records(log)) == log
        check_bounds([state, log])
        for viewer in seat, None:
            view = kit.game.view(state, viewer)
            json.dumps(kit.view_json(view))
            lines = kit.board(view) + kit.tell(seen_by(log, viewer), view)
            assert max(len(line.plain.rstrip()) for line in lay_out(lines)) <= WIDTH


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_decides_from_its_view_alone(table, game):
    for kit, state, seat, _ in sampled(table, game, 3):
        other, bot = kit.game.imagine(state, seat, Rng(9)), kit.game.bot(4)

        assert kit.game.view(other, seat) == kit.game.view(state, seat)
        assert bot.plan(other, seat, Rng(1)) == bot.plan(state, seat, Rng(1))


@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("game", GAMES)
def test_a_script_finishes_and_the_save_replays_and_travels(table, game, people):
    setup = Setup(4, ("Ann", "Bo")[:people], level=None if game == "arena" else 1)
    session, rng = Session(table, table.create("game", game, setup).save), Rng(4)
    session.open()
    assert (
        session.handle("hint").error is session.handle("rules").error is session.handle("help").error is None
    )
    while session.legal:
        assert session.handle(rng.choice(session.legal)).error is None

    save = table.load("game")
    copy = archive.restore(table, json.loads(archive.export(table, save)), "file", "copy")
    assert save.row.over and copy.state == save.state
    assert len(list(replayed(table, table.load("copy")))) == save.row.length
    assert len(table.store.results.history("local")) == people
