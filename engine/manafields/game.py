"""Mana Fields behind the protocol that every game implements."""

from collections.abc import Sequence

from engine.game import CONCEDE, Content, Game, IllegalMove, Log, Move
from engine.manafields.actions import perform
from engine.manafields.bot import ManaFieldsBot, imagine
from engine.manafields.changes import change_by
from engine.manafields.events import RECORDS, DuelEnded, SettingMade, Unnamed
from engine.manafields.grid import SEATS, TOP
from engine.manafields.moves import END, VERBS, legal_moves, moves_of
from engine.manafields.refusals import refusal
from engine.manafields.rules import RACES
from engine.manafields.sandbox import edit
from engine.manafields.state import State
from engine.manafields.turns import dress, end_turn, pick_race
from engine.manafields.view import View, stage_of, view_of
from engine.manafields.waves import ensure_swap
from engine.rng import Rng


class ManaFields(Game[State, View]):
    state_type = State
    records = RECORDS

    def actors(self, state: State) -> Sequence[int]:
        if state.over or state.setting.awaited:
            return ()
        if state.round:
            return (state.mover,)
        return next((seat,) for seat in SEATS if state.sides[seat].race is None)

    def legal(self, state: State, seat: int) -> list[Move]:
        if seat not in self.actors(state):
            return []
        return legal_moves(state, state.ground[seat]) if state.round else [("pick", race) for race in RACES]

    def apply(self, state: State, seat: int, move: Move, log: Log) -> None:
        if state.over:
            raise IllegalMove("The game is over.")
        if move == CONCEDE:
            state.winners = (1 - seat,)
            if log is not None:
                log.append(DuelEnded(state.winners, "conceded", state.round))
        elif move[:1] == ("set",):  # from either seat, so that a line may hand the turn over halfway
            before = state.copy()
            edit(state, move, log)
            state.change = change_by(move, before, state)
        elif seat not in self.actors(state):
            raise IllegalMove("It is not your turn (MF-11).")
        elif not state.round:
            race = next((race for race in RACES if move == ("pick", race)), None)
            if race is None:
                raise IllegalMove("First pick a race: `pick red`, `pick blue` or `pick green` (MF-6).")
            pick_race(state, seat, race, log)
        else:
            before = state.copy()
            _act(state, _as_listed(state, move), log)
            state.change = change_by(move, before, state)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def copy(self, state: State) -> State:
        return state.copy()

    def imagine(self, state: State, seat: int, rng: Rng) -> State:
        return imagine(state, rng)

    def winners(self, state: State) -> tuple[int, ...] | None:
        return state.winners

    def turn(self, state: State) -> int:
        return state.round

    def phase(self, state: State) -> str:
        stage = stage_of(state)
        return f"round {state.round}, seat {state.mover}" if stage == "play" else stage

    def bot(self, level: int) -> ManaFieldsBot:
        return ManaFieldsBot(level)

    def level(self, state: State, seat: int) -> int | None:
        return state.sides[seat].hero.level

    def first_seat(self, state: State) -> int:
        return state.first

    def need(self, state: State) -> Unnamed | None:
        if state.over or not state.setting.awaited:
            return None
        return Unnamed(state.setting.theme, wants_rival=not state.sides[TOP].hero.name)

    def supply(self, state: State, content: Content, log: Log) -> None:
        if not (self.need(state) and isinstance(content, SettingMade)):
            raise IllegalMove("The game is not waiting for that.")
        dress(state, content, log)


def _act(state: State, move: Move, log: Log) -> None:
    if move != END:
        perform(state, move, log)
    if state.over:
        return
    if move == END or not state.actions:
        end_turn(state, log)
    else:
        ensure_swap(state, log)


def _as_listed(state: State, move: Move) -> Move:
    """The legal move that `move` stands for. A swap's cells may come in either order."""
    if move and move[0] in VERBS:
        turned = (move[0], *move[:0:-1]) if move[0] == "swap" else move
        for listed in moves_of(state, str(move[0]), state.ground[state.mover]):
            if listed in (move, turned):
                return listed
    raise refusal(state, move)


GAME = ManaFields()
