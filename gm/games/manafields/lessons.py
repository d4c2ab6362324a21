"""A newcomer's tips, each when its rule first matters."""

from collections.abc import Iterator, Sequence

from engine.game import Event
from engine.manafields import events as ev
from engine.manafields.view import View
from gm.games.blocks import (
    Inline,
    typing_advice,
)
from gm.games.manafields.marks import in_danger


def lessons(events: Sequence[Event], view: View) -> Iterator[tuple[str, Inline]]:
    for event in events:
        match event:
            case ev.Matched(owned=False):
                yield "away", "(away) marks a shape mostly off the mover's ground: less mana, and no blow."
            case ev.Matched() if event.gained < event.pay:
                yield (
                    "full",
                    (
                        f"(full): each colour holds {view.rules.mana.cap} mana.",
                        typing_advice(" `book` shows what it buys."),
                    ),
                )
            case ev.BlowSent():
                yield "blow", "A blow flies along its column. Enemy units in that column soak it up first."
            case ev.Placed(piece=piece) if piece.kind != "shield":
                yield "unit", "Units take the ground around and behind them, and attack when fully charged."
            case ev.Overloaded(torn=True):
                yield (
                    "torn",
                    ("A torn wire stores nothing.", typing_advice(" `rewire ROW` mends it for an action.")),
                )
    if view.phase != "play" or view.seat != view.mover:
        return
    if any(in_danger(view, row) and view.seat in row.owners for row in view.rows):
        yield (
            "danger",
            "A wire marked ! is about to overload. A four in its row fires it at the enemy instead.",
        )
    if any(move[0] in ("ranger", "tower", "bombarder") for move in view.moves):
        yield "node", "You can summon a unit. It stands on a corner: bc4 is where b4, c4, b5 and c5 meet."
