"""What goes with the picture: the latest of the log, and any danger."""

from collections.abc import Sequence

from engine.game import Event
from engine.manafields.view import View
from gm.games.blocks import Block, ending, heading, paragraph
from gm.games.manafields import board, log


def caption(events: Sequence[Event], view: View) -> list[Block]:
    news = ending(log.tell(events, view))
    if not view.rows:
        return news
    if view.winners is not None:
        return [*news, heading(board.verdict(view))]
    return [*news, paragraph(board.warnings(view))]
