"""Daybreak behind the protocol that all games share."""

from collections.abc import Sequence

from engine.daybreak import naming, preparation
from engine.daybreak.bot import SKILLS, DaybreakBot
from engine.daybreak.collection import STYLES
from engine.daybreak.events import RECORDS, Names, Unnamed
from engine.daybreak.legality import legal_moves
from engine.daybreak.moves import make_move
from engine.daybreak.rules import AGES
from engine.daybreak.state import State
from engine.daybreak.turn import finish
from engine.daybreak.view import View, view_of
from engine.game import CONCEDE, Content, Game, IllegalMove, Log, Move
from engine.rng import Rng


class Daybreak(Game[State, View]):
    state_type = State
    records = RECORDS

    def actors(self, state: State) -> Sequence[int]:
        if state.phase in ("naming", "over"):
            return ()
        if state.phase in preparation.PHASES:
            return preparation.actors(state)
        return (1 - state.active if state.phase == "block" else state.active,)

    def legal(self, state: State, seat: int) -> list[Move]:
        if seat not in self.actors(state):
            return []
        return preparation.legal(state, seat) if state.phase in preparation.PHASES else legal_moves(state)

    def apply(self, state: State, seat: int, move: Move, log: Log) -> None:
        if state.phase == "over":
            raise IllegalMove("The game is over (DB-2).")
        if move == CONCEDE:
            finish(state, (1 - seat,), "concession", log)
        elif seat not in self.actors(state):
            raise IllegalMove("It is not your move (DB-11).")
        elif state.phase in preparation.PHASES:
            preparation.make_move(state, seat, move, log)
        else:
            make_move(state, move, log)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def copy(self, state: State) -> State:
        return state.copy()

    def imagine(self, state: State, seat: int, rng: Rng) -> State:
        imagined = state.copy()
        imagined.rng = rng.fork()
        own, other = imagined.sides[seat], imagined.sides[1 - seat]
        if other.collection and not (other.collection.fixed or other.leaders):
            other.collection = other.collection.suggested(rng.choice(STYLES), state.rules)
        for age in AGES:
            # Sorted first, so that no trace of the true order survives the shuffle.
            own.decks[age] = rng.shuffled(sorted(own.decks[age]))
            unseen, held = rng.shuffled(sorted(other.decks[age] + other.hands[age])), len(other.hands[age])
            other.hands[age], other.decks[age] = unseen[:held], unseen[held:]
        return imagined

    def winners(self, state: State) -> tuple[int, ...] | None:
        return state.winners

    def turn(self, state: State) -> int:
        return state.round

    def phase(self, state: State) -> str:
        return f"{state.round}.{state.active}.{state.phase}"

    def bot(self, level: int) -> DaybreakBot:
        return DaybreakBot(SKILLS[level])

    def first_seat(self, state: State) -> int:
        return state.first

    def need(self, state: State) -> Unnamed | None:
        return naming.need(state) if state.phase == "naming" else None

    def supply(self, state: State, content: Content, log: Log) -> None:
        if state.phase != "naming" or not isinstance(content, Names):
            raise IllegalMove("This game is not waiting for that.")
        naming.supply(state, content, log)
