"""A bot's turn as something to watch: the board at each action, match and attack."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.game import Event
from engine.manafields import events as ev
from engine.manafields.grid import BOTTOM, TOP
from engine.manafields.view import LastChange, View
from gm.games.blocks import Frame, Paragraph, Show, bold, grid, joined, paragraph
from gm.games.manafields import board, log
from gm.games.manafields.following import followed

_WIDTH = 80
_ACTION_BEATS, _CASCADE_BEATS = 2, 0.8


def show(before: View, events: Sequence[Event], after: View) -> Show | None:
    """A person's own moves are not slowed down, so there is a show only if a bot's turn began."""
    bots = (e for e in events if isinstance(e, ev.TurnBegan) and after.sides[e.seat].hero.level is not None)
    if not before.rows or next(bots, None) is None or any(isinstance(e, ev.Edited) for e in events):
        return None
    return Show(tuple(_frames(before, events)), tuple(log.tell(events, after)))


def _frames(view: View, events: Sequence[Event]) -> Iterator[Frame]:
    for step in _steps(events):
        view = replace(view, last=LastChange())
        for event in step:
            view = followed(view, event)
        if told := [block for block in log.tell(step, view) if isinstance(block, Paragraph)]:
            caption = grid([[joined(" ", (block.text for block in told))]], _WIDTH)
            blocks = (paragraph(bold(board.turn(view))), caption, board.keep_line(view, TOP))
            beats = _CASCADE_BEATS if isinstance(step[0], ev.Fell) else _ACTION_BEATS
            yield Frame((*blocks, board.field(view, rulers=1), board.keep_line(view, BOTTOM)), beats)


def _steps(events: Sequence[Event]) -> Iterator[list[Event]]:
    """A step ends before its gems fall, so that its frame shows the match that was made."""
    step: list[Event] = []
    for event in events:
        if step and isinstance(event, ev.Fell | log.Deed | ev.TurnBegan):
            yield step
            step = []
        step.append(event)
    yield step
