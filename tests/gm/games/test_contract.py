"""What the service relies on, checked by random play in every game."""

import json
import re

import pytest
from pydantic import TypeAdapter

from engine.game import CONCEDE, IllegalMove, read_move, seen_by, write_move
from engine.rng import Rng
from gm.cli.layout import WIDTH, lay_out
from gm.games import GAMES, kit_for
from gm.games.blocks import Block
from gm.games.bounds import check_bounds
from gm.games.kit import Setup
from gm.games.records import dump_records, dump_state, load_records, load_state
from gm.table import archive
from gm.table.replay import replayed
from tests.gm.player import Player

BLOCKS = TypeAdapter(list[Block])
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
PLACE = re.compile(r"(hand|offer|piece|lane|lord|area|race|spell|cell|node|line|row|keep)(:\w+)+")
BUTTONS_ONLY = ("attack", "block", "theme")
"""The verbs with arguments that name nothing to pick up."""
DRESSINGS = ["{}.", "{}!!", "Please {}", "{}, please", "OK, {}. Thank you!", "“{}”", "`{}`", " {} pls… "]


def positions(table, game, seed):
    """Each decision of a random game: the kit, the state, the seat, and the events that led there."""
    kit, rng, content = kit_for(game), Rng.seeded(seed), table.content_services.for_game(seed)
    state, log = kit.rules.start(Setup(seed, themes=("Alley Cats",)), content), []
    while kit.game.winners(state) is None:
        if need := kit.game.need(state):
            assert not kit.game.actors(state)
            kit.game.supply(state, kit.content.invent(need, content), log)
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
            assert [read_move(write_move(move))] == kit.input.parse(view, write_move(move)) == [move]
            assert kit.input.choice(view, move).label
            kit.game.apply(kit.game.copy(state), seat, move, [])
        for move in NONSENSE:
            with pytest.raises(IllegalMove):
                kit.game.apply(state, seat, move, [])
        assert dump_state(state) == before
        assert CONCEDE not in kit.game.legal(state, seat)


@pytest.mark.parametrize("game", GAMES)
def test_a_move_is_understood_however_it_is_dressed(table, game):
    for kit, state, seat, _ in sampled(table, game, 1):
        view = kit.game.view(state, seat)
        for move in {move[0]: move for move in kit.game.legal(state, seat)}.values():
            line = write_move(move)
            full_width = "".join(chr(ord(c) + 0xFEE0) if c != " " else "\u3000" for c in line) + "。"
            for dressed in line.upper(), full_width, *(form.format(line) for form in DRESSINGS):
                assert kit.input.parse(view, dressed) == [move], dressed


@pytest.mark.parametrize("game", GAMES)
def test_a_click_or_a_drag_names_one_move(table, game):
    for kit, state, seat, _ in sampled(table, game, 1):
        view, drags = kit.game.view(state, seat), []
        for move in kit.game.legal(state, seat):
            choice = kit.input.choice(view, move)
            assert (choice.source is not None) == (len(move) > 1 and move[0] not in BUTTONS_ONLY), move
            assert choice.target or len(move) < 3 or not choice.source, move
            assert all(PLACE.fullmatch(end) for end in (choice.source, choice.target) if end), choice
            drags += [(choice.source, choice.target)] if choice.source else []
        assert len(set(drags)) == len(drags)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_states_and_events_survive_json_and_screens_fit(table, game):
    for kit, state, seat, log in sampled(table, game, 2):
        assert load_state(kit, dump_state(state)) == state
        assert load_records(kit, dump_records(log)) == log
        check_bounds([state, log])
        for viewer in seat, None:
            view = kit.game.view(state, viewer)
            json.dumps(kit.presenter.view_json(view))
            lines = kit.presenter.board(view) + kit.presenter.tell(seen_by(log, viewer), view)
            assert BLOCKS.validate_json(BLOCKS.dump_json(lines)) == lines
            assert max(len(line.plain.rstrip()) for line in lay_out(lines)) <= WIDTH


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_decides_from_its_view_alone(table, game):
    for kit, state, seat, _ in sampled(table, game, 3):
        other, bot = kit.game.imagine(state, seat, Rng(9)), kit.game.bot(4)

        assert kit.game.view(other, seat) == kit.game.view(state, seat)
        assert bot.plan(other, seat, Rng(1)) == bot.plan(state, seat, Rng(1))


@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_a_script_finishes_and_the_save_replays_and_travels(table, game, people):
    setup = Setup(4, ("Ann", "Bo")[:people], level=None if game == "arena" else 1)
    player, rng = Player(table, table.create("game", game, setup).save), Rng(4)
    player.open()
    assert player.handle("rules").error is player.handle("help").error is None
    assert (player.handle("hint").error is None) == (len(setup.people) == 1)
    while player.legal:
        assert player.handle(rng.choice(player.legal)).error is None

    save = table.load("game")
    copy = archive.restore(table, json.loads(archive.export(table, save)), "file", "copy")
    assert save.row.over and copy.state == save.state
    assert len(list(replayed(table, table.load("copy")))) == save.row.length
    assert len(table.store.results.history("local")) == people
