"""What goes with the picture: the news in brief, and what is to come."""

from collections.abc import Sequence

from engine.arena import events as e
from engine.arena.view import View
from engine.game import Event
from gm.games.arena import board
from gm.games.arena.ceremonies import guesswork
from gm.games.arena.forecast import forecast_line
from gm.games.arena.log import Teller
from gm.games.arena.recap import recap
from gm.games.blocks import Block


def caption(events: Sequence[Event], view: View) -> list[Block]:
    deals = [event for event in events if isinstance(event, e.DeckDealt)]
    events = [event for event in events if not isinstance(event, e.DeckDealt)]  # the picture has the cards
    teller = Teller.before(events, view)
    has_battle = any(isinstance(event, e.BattleBegan) for event in events)
    news = [*guesswork(deals[-1])] if deals else []
    news += recap(events, teller) if has_battle else teller.tell(events)
    if view.tale.crossroads:
        return [*news, *board.board(view)]
    if view.stage == "action" and view.seat is not None and view.field.pieces():
        return [*news, forecast_line(view)]
    return news
