"""What goes with the picture: the latest of the log, and how an attack would end."""

from collections.abc import Sequence

from engine.daybreak import events as ev
from engine.daybreak.view import View
from engine.game import Event
from gm.games.blocks import Block, bold, ending, paragraph
from gm.games.daybreak import forecast, log, preparation, words


def caption(events: Sequence[Event], view: View) -> list[Block]:
    if view.phase == "decks" and view.seat is not None:
        return [*preparation.rival(view, view.seat), *preparation.recap(view)]
    news = ending(
        log.tell([event for event in events if not isinstance(event, ev.Drew | ev.Recharged)], view)
    )
    if view.phase == "over":
        return [*news, paragraph(bold(words.verdict(view)))]
    attackers = view.attackers if view.phase == "block" else ()
    return [
        *news,
        *(paragraph((bold(f"#{each}"), f", {forecast.as_picked(view, each)}")) for each in attackers),
    ]
