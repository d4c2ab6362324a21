"""Marks on what changed, and a bot's turn played out."""

from dataclasses import replace

import pytest

from engine.manafields.game import GAME
from engine.manafields.grid import BOTTOM, TOP
from engine.manafields.state import Hero
from gm.cli.layout import as_text
from gm.games.blocks import plain
from gm.games.manafields import frames
from gm.games.manafields.following import followed
from gm.games.manafields.kit import MATCH
from gm.service import LOCAL_USER, Action
from tests.engine.manafields.positions import colour_at, fund, play, position, put
from tests.engine.manafields.test_properties import random_moves, start
from tests.gm.games.manafields.test_positions import begin


def drawn(view):
    return view.rows, view.pieces, [(side.hp, side.mana) for side in view.sides], view.mover, view.actions


def against_a_bot(**colours):
    state = position(**colours)
    state.sides[TOP].hero = Hero("Bot", level=3)
    return state


@pytest.mark.parametrize("seed", range(3))
def test_the_events_alone_lead_from_one_board_to_the_next(seed):
    state = start(seed)
    view = GAME.view(state, None)
    for move in random_moves(state, seed):
        GAME.apply(state, state.mover, move, log := [])
        for event in log:
            view = followed(view, event)

        assert state.over or drawn(view) == drawn(GAME.view(state, None))


def test_the_board_marks_the_swap_and_exactly_the_gems_that_changed():
    state = position(red="a1 b1 d1")
    before = state.copy()

    play(state, "swap c1 d1")

    view = GAME.view(state, BOTTOM)
    cells = state.rules.grid.cells
    assert set(view.last.gems) == {
        cell for cell in cells if colour_at(state, cell) != colour_at(before, cell)
    }
    assert " 1  [★]' [♣]' [★]* [♦]* [♦]  [■]  " in as_text(MATCH.presenter.board(view))


def test_a_persons_move_replaces_the_marks_and_a_bots_turn_gathers_them():
    state = fund(against_a_bot())
    for node in "ab12", "cd12", "ef12":
        put(state, TOP, "bombarder", node)

    play(state, "strike 1", "strike 2")
    assert state.change.pieces == (2,)

    play(state, "end")
    play(fund(state), "heal 1", "strike 3")
    assert state.change.pieces == (1, 3)


def test_a_bots_turn_is_shown_a_step_at_a_time_with_each_match_before_it_falls():
    state = against_a_bot(red="a14 b14 d14")
    before = GAME.view(state, BOTTOM)
    events = play(state, "end")
    events += play(fund(state, red=8), "swap c14 d14", "strike enemy", "end")
    after = GAME.view(state, BOTTOM)

    show = frames.show(before, events, after)

    swap, strike = (next(f for f in show.frames if verb in plain(f.blocks)[1]) for verb in ("swap", "strike"))
    assert "14  (▲)* (▲)* (▲)* (★)* (★)  (♣)   3" in as_text(swap.blocks)
    assert [plain(frame.blocks)[-1].split()[0] for frame in (swap, strike)] == ["100", "90"]
    assert list(show.recap) == MATCH.presenter.tell(events, after)


def test_a_persons_own_moves_and_a_hot_seat_are_not_slowed_down():
    for state, line in (against_a_bot(red="a1 b1 d1"), "swap c1 d1"), (position(), "end"):
        before, events = GAME.view(state, BOTTOM), play(state, line)

        assert frames.show(before, events, GAME.view(state, BOTTOM)) is None


def test_the_service_gives_the_show_to_whoever_watches(table):
    service, update = begin(table, position="set turn bottom")
    end = Action(line="end")

    assert service.act(LOCAL_USER, update.save, end).show is None
    assert len(service.act(LOCAL_USER, update.save, replace(end, watch=True)).show.frames) > 3
