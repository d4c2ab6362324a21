from typing import Final

from engine.arena.actions.action import Action
from engine.arena.cards.model import Effect
from engine.arena.events import Drew, Rolled
from engine.arena.match.damage import Source, who
from engine.arena.match.state import HAND_SIZE, Match, Side
from engine.game import Log


class Search(Action):
    meaning = (
        "takes a random matching card from your piles into your hand; if that is full, it is your next draw"
    )
    text = "search your deck for {a_card}"
    first_price = 3.0

    def on_side(self, match: Match, seat: int, effect: Effect, value: int, source: Source, log: Log) -> None:
        side, only = match.sides[seat], effect.match
        found = sorted(
            n for n in side.draw_pile + side.discards if only is None or only.fits_card(side.deck[n])
        )
        if not found:
            return
        place = match.rng.choice(found)
        (side.discards if place in side.discards else side.draw_pile).remove(place)
        (side.hand if len(side.hand) < HAND_SIZE else side.draw_pile).append(place)
        if log is not None:
            log.append(Rolled(who(source), only=(seat,)))
            if place in side.hand:
                log.append(Drew((side.deck[place].name,), only=(seat,)))

    def use(self, effect: Effect, own: Side, enemy: Side) -> float:
        return 0.4


ACTION: Final = Search()
