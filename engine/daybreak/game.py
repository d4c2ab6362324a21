"""Daybreak behind the protocol that all games share."""

from collections.abc import Sequence
from dataclasses import replace

from engine.daybreak.bot import STYLES, DaybreakBot
from engine.daybreak.events import RECORDS, Names, Unnamed
from engine.daybreak.legality import legal_moves
from engine.daybreak.moves import make_move
from engine.daybreak.rules import AGES
from engine.daybreak.state import State
from engine.daybreak.turn import begin_turn, finish
from engine.daybreak.view import View, view_of
from engine.game import CONCEDE, Content, Game, IllegalMove, Log, Move
from engine.rng import Rng


class Daybreak(Game[State, View]):
    state_type = State
    records = RECORDS

    def actors(self, state: State) -> Sequence[int]:
        if state.phase in ("naming", "over"):
            return ()
        return (1 - state.active if state.phase == "block" else state.active,)

    def legal(self, state: State, seat: int) -> list[Move]:
        return legal_moves(state) if seat in self.actors(state) else []

    def apply(self, state: State, seat: int, move: Move, log: Log) -> None:
        if state.phase == "over":
            raise IllegalMove("The game is over (DB-2).")
        if move == CONCEDE:
            finish(state, (1 - seat,), "concession", log)
        elif seat in self.actors(state):
            make_move(state, move, log)
        else:
            raise IllegalMove("It is not your move (DB-11).")

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def copy(self, state: State) -> State:
        return state.copy()

    def imagine(self, state: State, seat: int, rng: Rng) -> State:
        imagined = state.copy()
        imagined.rng = rng.fork()
        own, other = imagined.sides[seat], imagined.sides[1 - seat]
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
        return DaybreakBot(STYLES[level])

    def first_seat(self, state: State) -> int:
        return state.first

    def need(self, state: State) -> Unnamed | None:
        return Unnamed(state.theme, state.cards) if state.phase == "naming" else None

    def supply(self, state: State, content: Content, log: Log) -> None:
        if state.phase != "naming" or not isinstance(content, Names):
            raise IllegalMove("This game is not waiting for that.")
        state.cards = tuple(
            replace(card, name=persona.name, flavor=persona.words, emoji=persona.emoji)
            for card, persona in zip(state.cards, content.cards, strict=True)
        )
        state.theme, state.deck_personas = content.theme, content.decks
        for seat, side in enumerate(state.sides):
            side.lord_personas = content.lords[seat * len(AGES) : (seat + 1) * len(AGES)]
            if not side.player.name:
                side.player = content.rival
        begin_turn(state, log)
