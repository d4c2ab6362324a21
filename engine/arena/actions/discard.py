from collections.abc import Mapping
from typing import Final

from engine.arena.actions.action import Action
from engine.arena.cards.model import Effect
from engine.arena.events import Discarded
from engine.arena.match.damage import Source, who
from engine.arena.match.state import Match, Side
from engine.game import Log


class Discard(Action):
    meaning = "the enemy discards the dearest card in hand; or, as a drawback, you discard your cheapest"
    targets = ("enemy_hand", "own_hand")

    def on_side(self, match: Match, seat: int, effect: Effect, value: int, source: Source, log: Log) -> None:
        own = effect.target == "own_hand"
        owner = seat if own else 1 - seat
        side = match.sides[owner]
        lost = sorted(side.hand, key=lambda place: side.deck[place].cost, reverse=not own)[:value]
        side.hand = [place for place in side.hand if place not in lost]
        side.discards += lost
        if log is not None:
            names = tuple(side.deck[place].name for place in lost)
            log.append(Discarded(who(source), owner, len(lost)))
            log.append(Discarded(who(source), owner, len(lost), names, only=(owner,)))

    def wording(self, effect: Effect) -> str:
        cards = "{value} {rank} cards" if effect.value != 1 else "{rank} card"
        if effect.target == "own_hand":
            return "discard your " + cards.replace("{rank}", "cheapest")
        return "the enemy discards their " + cards.replace("{rank}", "dearest")

    def limit(self, effect: Effect) -> int:
        return 1 if effect.target == "own_hand" else 2

    def price(self, effect: Effect, prices: Mapping[str, float]) -> float:
        return prices.get(f"discard {effect.target}", -1.5 if effect.target == "own_hand" else 2.0)

    def use(self, effect: Effect, own: Side, enemy: Side) -> float:
        return 0 if effect.target == "own_hand" else 0.4


ACTION: Final = Discard()
