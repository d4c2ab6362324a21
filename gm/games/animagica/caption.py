"""What goes with the picture: why each lane went as it did, and the latest of the log."""

from collections.abc import Sequence

from engine.animagica import events as ev
from engine.animagica.view import View
from engine.game import Event
from gm.games.animagica import card_text
from gm.games.animagica.duel_log import Retelling
from gm.games.animagica.log import sentence
from gm.games.blocks import Block, ending, paragraph


def caption(events: Sequence[Event], view: View) -> list[Block]:
    me, shown = view.me, list[Block]()
    if me is None:
        return ending([paragraph(told) for event in events if (told := sentence(event, view))])
    if fought := [number for number, event in enumerate(events) if isinstance(event, ev.Fought)]:
        events = events[fought[-1] :]
    if fought and view.duel and (me.place or not me.actions):
        shown += Retelling.of(view.duel, view).outcome()
    own = (event for event in events if not isinstance(event, ev.Judged | ev.Moved))
    shown += ending([paragraph(told) for event in own if (told := sentence(event, view))], 200)
    if me.place:
        return shown
    return [
        *shown,
        *map(paragraph, card_text.standing_spells(me.army)),
        *map(paragraph, card_text.banked(me)),
    ]
