"""A newcomer's help: the welcome, how to type each move, and a tip for each rule when it first matters."""

from collections.abc import Iterator, Sequence

from engine.animagica import events as ev
from engine.animagica.bots.formation import CAMPS
from engine.animagica.shop.maintenance import mergeable
from engine.animagica.view import View
from engine.game import Event
from gm.games.blocks import Inline, prose, typing_advice

WELCOME = prose(
    "Eight trainers hire animal champions, and the last one standing reunites the twelve clans. Each turn "
    "you shop, and then your units fight a rival's by themselves. Lose the duel and you lose Vitality. The "
    "top four of a ranked game gain Rank.",
    (
        typing_advice(
            "Two words are enough: `buy 1 2` hires offers 1 and 2, and `fight` places your units and starts "
            "the duel. "
        ),
        "Coins hardly keep, so spend them.",
    ),
    ("Elements, fatigue and aiming can wait until you are curious.", typing_advice(" `hint` advises.")),
)
MOVE_HELP = {
    "buy SLOT...": "buy offers: `buy 1 3`, `buy NAME`, or just `1 3`",
    "fight": "have your units placed and their powers used, and start the duel",
    "upgrade": "raise your market's tier, and see new offers",
    "refresh": "see new offers, for 1 coin",
    "sell CARD": "sell a unit or spell, by id or name",
    "cast SPELL [TARGET]": "`cast s3 u1` or `cast s3 2 front`; without a target, a good one is picked",
    "use UNIT": "use a deployed unit's power",
    "auto": "have your units placed, and go on preparing",
    "place UNIT LANE [ROW]": "put a unit in a lane: `place u1 2`, `place u1 2 back`",
    "bench UNIT": "send a unit to the Refuge, to rest, lay, mate or merge",
    "aim UNIT LANE": "point a Shooter or Caster at another lane",
    "ready": "fight with your units exactly as they stand",
}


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
    if view.turn >= 4:
        yield (
            "scout",
            ("Any rival's last board can be scouted.", typing_advice(" Try `ladder`, then `scout 1`.")),
        )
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
