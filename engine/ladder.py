"""A ladder of opponents around any game for two seats.

Without a `Climb` it is one plain match, and everything passes through. With one, seat 0
meets the rungs in turn: a win leads up, and anything else costs a life and a rematch.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, make_dataclass, replace
from typing import Any, ClassVar, Generic, cast

from engine.game import CONCEDE, Bot, Content, Event, Game, IllegalMove, Log, Move, Need, S, V
from engine.rng import Rng

PLAYER, OPPONENT = 0, 1
NEXT: Move = ("next",)


@dataclass(frozen=True, slots=True)
class Rung:
    name: str
    greeting: str
    level: int
    theme: str | None = None
    options: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Climb:
    """How far the player has come. All of it is public."""

    campaign: str
    title: str
    rungs: tuple[Rung, ...]
    lives: int
    number: int = 1
    """The rung of the match on the table, counted from 1."""
    bouts: tuple[tuple[bool | None, int], ...] = ()
    """Each finished match: whether the player won it (None: a draw), and its turns."""
    won_last: bool | None = None
    """None while a match is being played."""

    @property
    def rung(self) -> Rung:
        return self.rungs[self.number - 1]

    @property
    def wins(self) -> int:
        return sum(bool(won) for won, _ in self.bouts)

    @property
    def losses(self) -> int:
        return len(self.bouts) - self.wins

    @property
    def at_top(self) -> bool:
        return bool(self.won_last) and self.number == len(self.rungs)

    @property
    def over(self) -> bool:
        return self.at_top or not self.lives

    @property
    def resting(self) -> bool:
        return self.won_last is not None and not self.over

    def onward(self) -> "Climb":
        """The climb as its next match begins."""
        return replace(self, number=self.number + bool(self.won_last), won_last=None)


@dataclass(frozen=True, slots=True)
class Terms:
    """What the player asked for at the start, kept for every later match."""

    seed: int
    player: str
    themes: tuple[str, ...]
    options: dict[str, str]
    config: tuple[str, str] | None = None
    """The name and the text of their file of tunable numbers."""


@dataclass(slots=True)
class LadderState(Generic[S]):
    match: S
    climb: Climb | None = None
    terms: Terms | None = None
    dealing: bool = False
    """True from `next` until the new match is supplied."""


@dataclass(frozen=True, slots=True)
class LadderView(Generic[V]):
    match: V
    climb: Climb | None
    seat: int | None
    turn: int


@dataclass(frozen=True, slots=True)
class NextMatch(Need):
    climb: Climb
    terms: Terms
    previous: Any
    """The match that has just ended."""


@dataclass(frozen=True, slots=True)
class MatchDealt(Content):
    match: Any


@dataclass(frozen=True, slots=True)
class RungBegan(Event):
    reveals: ClassVar[bool] = True
    number: int
    opponent: str


@dataclass(frozen=True, slots=True)
class RungEnded(Event):
    reveals: ClassVar[bool] = True
    opponent: str
    won: bool
    lives: int


@dataclass(frozen=True, slots=True)
class LadderBot(Generic[S]):
    inner: Bot[S]

    def plan(self, state: LadderState[S], seat: int, rng: Rng) -> list[Move]:
        if state.climb and state.climb.resting:
            return [NEXT]
        return self.inner.plan(state.match, seat, rng)


class Ladder(Game[LadderState[S], LadderView[V]]):
    def __init__(self, inner: Game[S, V]) -> None:
        self.inner = inner
        self.rules_version = inner.rules_version
        # Saves are read back by their declared types, so these two must name the inner state's.
        self.state_type = cast(Any, LadderState)[inner.state_type]
        self.dealt: type[MatchDealt] = make_dataclass(
            MatchDealt.__name__, [("match", inner.state_type)], bases=(MatchDealt,), frozen=True
        )
        self.records = (*inner.records, self.dealt, RungBegan, RungEnded)

    def actors(self, state: LadderState[S]) -> Sequence[int]:
        if state.climb and state.climb.resting:
            return () if state.dealing else (PLAYER,)
        return self.inner.actors(state.match)

    def legal(self, state: LadderState[S], seat: int) -> list[Move]:
        if state.climb and state.climb.resting:
            return [NEXT] if seat in self.actors(state) else []
        return self.inner.legal(state.match, seat)

    def apply(self, state: LadderState[S], seat: int, move: Move, log: Log) -> None:
        """Conceding gives up the match on the table or, between matches, the whole climb."""
        if not (state.climb and state.climb.resting):
            self.inner.apply(state.match, seat, move, log)
            self._settle(state, log)
        elif seat == PLAYER and move == CONCEDE:
            state.climb, state.dealing = replace(state.climb, lives=0), False
        elif move in self.legal(state, seat):
            state.dealing = True
        else:
            raise IllegalMove("This match is over. `next` starts another, and `concede` ends the climb.")

    def _settle(self, state: LadderState[S], log: Log) -> None:
        climb, winners = state.climb, self.inner.winners(state.match)
        if climb is None or winners is None:
            return
        won = PLAYER in winners
        bouts = (*climb.bouts, (won if winners else None, self.inner.turn(state.match)))
        state.climb = replace(climb, bouts=bouts, won_last=won, lives=climb.lives - (not won))
        if log is not None:
            log.append(RungEnded(climb.rung.name, won, state.climb.lives))

    def view(self, state: LadderState[S], seat: int | None) -> LadderView[V]:
        return LadderView(self.inner.view(state.match, seat), state.climb, seat, self.turn(state))

    def copy(self, state: LadderState[S]) -> LadderState[S]:
        return replace(state, match=self.inner.copy(state.match))

    def imagine(self, state: LadderState[S], seat: int, rng: Rng) -> LadderState[S]:
        match = self.inner.imagine(state.match, seat, rng)
        return replace(
            state, match=match, terms=state.terms and replace(state.terms, seed=rng.below(1 << 31))
        )

    def winners(self, state: LadderState[S]) -> tuple[int, ...] | None:
        if state.climb is None:
            return self.inner.winners(state.match)
        if not state.climb.over:
            return None
        return (PLAYER if state.climb.at_top else OPPONENT,)

    def turn(self, state: LadderState[S]) -> int:
        return self.inner.turn(state.match)

    def phase(self, state: LadderState[S]) -> str:
        phase = self.inner.phase(state.match)
        return f"{len(state.climb.bouts)}/{phase}" if state.climb else phase

    def bot(self, level: int) -> LadderBot[S]:
        return LadderBot(self.inner.bot(level))

    def level(self, state: LadderState[S], seat: int) -> int | None:
        if state.climb and seat == OPPONENT:
            return state.climb.rung.level
        return self.inner.level(state.match, seat)

    def first_seat(self, state: LadderState[S]) -> int:
        return self.inner.first_seat(state.match)

    def need(self, state: LadderState[S]) -> Need | None:
        if state.dealing and state.climb and state.terms:
            return NextMatch(state.climb.onward(), state.terms, state.match)
        return self.inner.need(state.match)

    def supply(self, state: LadderState[S], content: Content, log: Log) -> None:
        if not state.dealing:
            self.inner.supply(state.match, content, log)
            self._settle(state, log)
        elif state.climb and isinstance(content, MatchDealt):
            # A copy, so that play does not alter the record that is about to be logged.
            state.match, state.climb, state.dealing = (
                self.inner.copy(content.match),
                state.climb.onward(),
                False,
            )
            if log is not None:
                log.append(RungBegan(state.climb.number, state.climb.rung.name))
        else:
            raise IllegalMove("The ladder is waiting for its next match.")
