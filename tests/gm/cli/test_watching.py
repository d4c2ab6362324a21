"""A turn on a small screen, and a battle against the clock."""

import pytest

from engine.arena.game import GAME
from engine.game import seen_by
from engine.rng import Rng
from gm.cli import output, pager
from gm.cli.fitting import fit
from gm.cli.layout import lay_out
from gm.cli.playback import Playback
from gm.games.arena.kit import KIT
from gm.games.blocks import Card, Frame, heading, paragraph, plain, prose
from tests.engine.arena.runs import Campaign

pytestmark = pytest.mark.slow


def screens(home, seed):
    """Each board and frame of three matches and their rewards, and each log."""
    game, rng = Campaign(home, seed, "Time Wizards"), Rng(seed)
    while game.state.number <= 3 and GAME.actors(game.state):
        before = game.view
        yield KIT.presenter.board(before), KIT.presenter.tell(seen_by(game.log, 0), before), before
        game.log.clear()
        for move in GAME.bot(5).plan(game.state, 0, rng):
            game.move(move)
        if show := KIT.presenter.show(before, seen_by(game.log, 0), game.view):
            yield from ((frame.blocks, show.recap, None) for frame in show.frames[::5])


@pytest.mark.parametrize("seed", [1, 2])
def test_a_turn_fits_80_by_24_and_no_line_is_wider_than_the_screen(home, seed):
    for board, log, view in screens(home, seed):
        fitted = fit(board, 80, 23)
        assert len(lay_out(fitted)) <= 23 or view.stage == "upgrade", "which is shown in pages"
        text = " ".join(line.plain for line in lay_out(fitted))
        if view and view.stage == "action":
            assert all(held.card.name in text for held in view.hand)
            assert all(f"{piece.id} " in text for piece in view.field.pieces())
        for width in 40, 57, 110:
            assert (
                max(line.cell_len for line in lay_out([*board, *log, *fit(board, width, 23)], width)) <= width
            )


def test_a_screen_with_room_gives_up_nothing(home):
    board = KIT.presenter.board(Campaign(home).view)

    assert fit(board, 80, 60) == board


def test_frames_take_their_beats_and_a_long_show_hurries():
    now = [0.0]
    frames = [Frame((paragraph("card"),), 3), Frame((paragraph("blow"),))]

    def at(seconds, frames=frames, pace="normal"):
        now[0] = 0
        playback = Playback(frames, pace, lambda: now[0])
        now[0] = seconds
        return None if playback.is_over() else plain(playback.now())[0]

    assert [at(seconds) for seconds in (0, 1.4, 1.6, 2.1)] == ["card", "card", "blow", None]
    assert (at(2.1, pace="slow"), at(0, pace="instant"), at(15.1, frames * 100)) == ("card", None, None)


def test_the_reader_is_waited_for_after_what_matters_and_between_pages(monkeypatch):
    seen = []
    monkeypatch.setattr(pager.output, "show", lambda blocks: seen.extend(plain(blocks)))
    monkeypatch.setattr(pager, "room", lambda: 5)
    reader = pager.Pager(lambda: seen.append("WAIT"))
    cards = [Card(name, flavor="Hm.") for name in "ABC"]

    reader.log([heading("Battle"), heading("Victory", stop=True), paragraph("Well done.")])
    reader.log([heading("Deck", stop=True), *cards])
    reader.board([paragraph("Board")])

    assert " ".join(seen) == "Battle Victory Well done. WAIT Deck A Hm. B Hm. WAIT C Hm. WAIT Board"


def test_a_frame_is_handed_to_the_prompt_and_not_printed(capsys):
    assert ("blow" in output.in_colour([paragraph("blow")]), capsys.readouterr().out) == (True, "")


def test_a_page_keeps_the_gaps_of_prose_and_does_not_end_with_a_heading(monkeypatch, capsys):
    monkeypatch.setattr(pager, "room", lambda: 6)
    output._console.cache_clear()
    reader = pager.Pager(lambda: print("WAIT"))

    reader.in_pages([heading("I"), *prose("One.", "Two."), heading("II"), *prose("Three.")])

    lines = [line.strip("─ ") for line in capsys.readouterr().out.splitlines()]
    assert lines == ["I", "", "One.", "", "Two.", "WAIT", "II", "", "Three."]


def test_a_watched_defeat_does_not_offer_the_answer_that_follows_it(home):
    game = Campaign(home)
    while not game.state.records:
        before = game.view
        game.log.clear()
        game.move(("end",))

    events = seen_by(game.log, 0)
    show = KIT.presenter.show(before, events, game.view)

    assert show.afterword == "why" and "`why`" not in " ".join(plain(show.recap))
    assert "`why`" in " ".join(plain(KIT.presenter.tell(events, game.view)))
