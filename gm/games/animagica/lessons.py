"""A newcomer's tips, each when its rule first matters."""

from collections.abc import Iterator, Sequence

from engine.animagica import events as ev
from engine.animagica.bots.formation import CAMPS
from engine.animagica.shop.maintenance import mergeable
from engine.animagica.view import View
from engine.game import Event
from gm.games.blocks import (
    Inline,
    typing_advice,
)


def lessons(events: Sequence[Event], view: View) -> Iterator[tuple[str, Inline]]:
    me = view.me
    if me is None or me.place or not view.turn:
        return
    if any(isinstance(event, ev.Bought) for event in events):
        yield (
            "stats",
            ("Stats read Attack/Health/Defense.", typing_advice(" `card u1` tells you all about a card.")),
        )
    if view.duel:
        yield (
            "upgrade",
            typing_advice("`upgrade` brings stronger cards, and costs 1 less for each turn you wait."),
        )
        yield "log", typing_advice("`log` shows both boards of your last duel, and `log 1` lane 1's blows.")
    if any(not piece.is_unit for piece in me.refuge):
        yield (
            "spell",
            ("A spell works only on units of its own element.", typing_advice(" `cast` picks a target.")),
        )
    if {CAMPS.get(unit.card.element) for unit in me.units()} >= {0, 1}:
        yield (
            "elements",
            ("Earth shares a lane only with Fire, Water with Wind.", typing_advice(" `fight` sees to that.")),
        )
    if any(unit.tired for unit in me.units()):
        yield "fatigue", "The fallen return tired. Falling again costs them a turn, so keep a spare."
    if 2 in mergeable(me.units()).values():
        yield "merge", "Three copies that sit out a duel merge into one of double strength."
    if view.rules.toll(view.turn + 1) and not view.rules.toll(view.turn):
        yield "toll", "From next turn, all who fail to win pay a growing toll. Spend your coins."
    if view.turn >= 3:
        yield (
            "place",
            typing_advice("To place by hand: `auto`, then `place u1 2 back` or `bench`, then `ready`."),
        )
