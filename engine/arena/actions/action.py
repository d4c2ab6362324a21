"""What each action must say of itself, and how its module is found."""

from collections.abc import Mapping
from importlib import import_module
from keyword import iskeyword
from typing import ClassVar, Final, Literal

from engine.arena.bots.worth import worth
from engine.arena.cards.model import Effect
from engine.arena.cards.vocabulary import Do, Target
from engine.arena.match.damage import Source
from engine.arena.match.pieces import Building, Unit
from engine.arena.match.state import Match, Side
from engine.game import Log


class Action:
    meaning: str = ""
    """For authors: it stands in the prompt and in the rules."""
    text: str = ""
    """On a card. It may use `value`, `s`, `whom`, `kind`, `stat`, `ability`, `token`, `card` and `a_card`."""
    targets: ClassVar[tuple[Target, ...]] = ()
    """The first is what an author gets by naming none."""
    needs: ClassVar[Literal["stat", "ability", "token"] | None] = None
    least: int = 1
    most: int = 1
    """The range in which the engine sets its value."""
    first_price: float = 0
    """Points for each of its value, until a fit has measured them. A drawback's are negative."""
    may_fade: bool = False
    """True if it can last for one turn only."""
    takes_fallen: bool = False
    """True if it works on a unit that has just been destroyed."""

    def on_unit(
        self, match: Match, seat: int, unit: Unit, effect: Effect, value: int, source: Source, log: Log
    ) -> None:
        raise NotImplementedError

    def on_building(
        self, match: Match, building: Building, effect: Effect, value: int, source: Source, log: Log
    ) -> None:
        """Most actions do nothing to a building."""

    def on_side(self, match: Match, seat: int, effect: Effect, value: int, source: Source, log: Log) -> None:
        """On a fortress, on a hand, or with no target."""
        raise NotImplementedError

    def accepts(self, effect: Effect, unit: Unit) -> bool:
        """Whether it may be aimed at this unit."""
        return True

    def can_act(self, own: Side) -> bool:
        """Whether a spell that does only this, with no unit as its target, may be played."""
        return True

    def wording(self, effect: Effect) -> str:
        return self.text

    def limit(self, effect: Effect) -> int:
        return self.most

    def price(self, effect: Effect, prices: Mapping[str, float]) -> float:
        return prices.get(effect.do, self.first_price)

    def use_on(self, effect: Effect, unit: Unit) -> float:
        """To a bot: how much of its card's cost it would earn on this unit. 1 is the usual."""
        return 0.5

    def use(self, effect: Effect, own: Side, enemy: Side) -> float:
        """The same, when its target is no unit."""
        return 1

    def appeal(self, effect: Effect, unit: Unit) -> float:
        """A bot aims at the unit with the most."""
        return worth(unit)


_LOADED: Final[dict[str, Action]] = {}


def action_of(do: Do) -> Action:
    """Imported on first use, since actions set off effects, and effects are actions."""
    action = _LOADED.get(do)
    if action is None:
        action = _LOADED[do] = import_module(f"engine.arena.actions.{do}{'_' * iskeyword(do)}").ACTION
    return action
