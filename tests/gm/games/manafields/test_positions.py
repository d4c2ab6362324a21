"""Sandboxes, and positions as text."""

from dataclasses import replace

import pytest

from engine.manafields.game import GAME
from engine.manafields.view import LastChange
from gm.errors import BadInput
from gm.games.blocks import plain
from gm.games.manafields.kit import MATCH
from gm.service import LOCAL_USER, Action, GameService, NewGame
from tests.engine.manafields.test_properties import LARGE, RULES, random_moves, start


def begin(table, **options):
    service = GameService(table.settings)
    update = service.start(LOCAL_USER, NewGame(game="manafields", options=options))
    *_, update = update, *service.until_ready(update)
    return service, update


def comparable(state):
    """Pieces are numbered afresh when a position is loaded."""
    view = GAME.view(state, None)
    pieces = tuple(replace(piece, id=0) for piece in view.pieces)
    return replace(view, pieces=pieces, moves=len(view.moves), forecasts=(), sandbox=True, last=LastChange())


@pytest.mark.parametrize("rules", [RULES, LARGE])
def test_any_position_can_be_written_out_and_pasted_into_a_sandbox_as_one_line(rules):
    state, sandbox = start(1, rules), replace(start(2, rules), sandbox=True)
    for number, move in enumerate(random_moves(state, 1)):
        if number % 7 == 0:
            lines = plain(MATCH.presenter.commands["position"].show(GAME.view(state, None), ""))
            for edit in MATCH.input.parse(GAME.view(sandbox, None), " ".join(lines)):
                GAME.apply(sandbox, 0, edit, None)

            assert comparable(sandbox) == comparable(state)
            assert max(map(len, lines)) <= 80
        GAME.apply(state, state.mover, move, None)


@pytest.mark.parametrize(
    ("options", "ranked"),
    [({"sandbox": "off"}, True), ({"sandbox": " On"}, False), ({"position": "set keep top 1"}, False)],
    ids=str,
)
def test_a_sandbox_is_never_ranked(table, options, ranked):
    save = table.load(begin(table, **options)[1].save)

    assert (save.row.ranked, save.state.match.sandbox) == (ranked, not ranked)


def test_a_line_of_edits_is_made_and_undone_whole(table):
    service, update = begin(table, position="set turn bottom")

    def keeps(line):
        view = service.act(LOCAL_USER, update.save, Action(line=line)).view
        return [side["hp"] for side in view["sides"]]

    start = keeps("board")
    with pytest.raises(BadInput, match="0 is not a number"):
        keeps("set keep top 7; keep bottom 0")
    assert keeps("Set keep top 7; keep bottom 8.") == [8, 7]
    assert keeps("undo") == start


def test_a_position_file_starts_a_game_that_can_be_won_and_scores_nothing(table):
    path = table.settings.home / "manafields/positions/Last Stand.txt"
    path.parent.mkdir(parents=True)
    path.write_text("# one blow; set to win\nset keep top 3\nset mana bottom red 8\nset turn bottom\n")
    service, update = begin(table, position="last stand")

    update = service.act(LOCAL_USER, update.save, Action(line="strike enemy"))

    assert update.over and update.people[0].verdict.startswith("Ended a sandbox")


@pytest.mark.parametrize(
    ("options", "campaign", "complaint"),
    [
        ({"position": "../../settings.toml"}, None, "no position called"),
        ({"position": "set gem z9 red"}, None, "at `set gem z9 red`: z9 is not a cell"),
        ({"sandbox": "on"}, "ladder", "no part of a campaign"),
    ],
)
def test_a_bad_start_is_refused(table, options, campaign, complaint):
    with pytest.raises(BadInput, match=complaint):
        GameService(table.settings).start(
            LOCAL_USER, NewGame(game="manafields", options=options, campaign=campaign)
        )
