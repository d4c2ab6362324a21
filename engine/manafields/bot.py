"""Bots that try every action on the real engine and score the result (MF-80 to MF-82)."""

from dataclasses import dataclass

from engine.bots import best
from engine.game import Move
from engine.manafields.actions import perform
from engine.manafields.grid import SEATS
from engine.manafields.moves import END, legal_moves
from engine.manafields.rules import RACES, Level
from engine.manafields.state import State
from engine.manafields.waves import ensure_swap
from engine.rng import Rng

WIN = 1e9


def imagine(state: State, rng: Rng) -> State:
    """Only future draws are hidden, so a copy with a generator of its own hides everything (MF-82)."""
    imagined = state.copy()
    imagined.rng = rng.fork()
    return imagined


@dataclass(slots=True)
class Trial:
    move: Move
    after: State
    score: float


class Search:
    """One decision of the mover's. Plans stop before the units act (MF-81)."""

    def __init__(self, state: State, level: Level) -> None:
        grid = state.rules.grid
        self.seat = state.mover
        self.level = level
        self.area = grid.all if level.whole_board else grid.half[self.seat]
        self.weights = state.rules.bots.weights
        self.homes = [grid.nearest(seat, state.rules.board.home_rows) for seat in SEATS]
        self.columns = grid.columns

    def choose(self, state: State, rng: Rng) -> Move:
        depth = self.level.depth
        trials = self._options(state, depth)
        return best(trials, lambda trial: self._outlook(trial, depth - 1), rng, self.level.error).move

    def moves(self, state: State) -> list[Move]:
        return legal_moves(state, state.ground[self.seat] & self.area)

    def _options(self, state: State, depth: int) -> list[Trial]:
        """Every move tried, or only the best few if they are to be followed up."""
        trials = []
        for move in self.moves(state):
            after = state
            if move != END:
                after = state.copy()
                perform(after, move, None)
            trials.append(Trial(move, after, self.score(after)))
        if depth == 1 or state.actions == 1:
            return trials
        ranked = sorted(range(len(trials)), key=lambda index: -trials[index].score)
        return [trials[index] for index in sorted(ranked[: self.level.breadth])]

    def _outlook(self, trial: Trial, depth: int) -> float:
        """The best score within `depth` more actions."""
        if not depth or trial.move == END or trial.after.over or not trial.after.actions:
            return trial.score
        ensure_swap(trial.after, None)
        return max(self._outlook(option, depth - 1) for option in self._options(trial.after, depth))

    def score(self, state: State) -> float:
        """Own worth minus the enemy's. A win outranks all, and a sooner win a later one."""
        seat, enemy, weights = self.seat, 1 - self.seat, self.weights
        if state.winners is not None:
            return WIN + state.actions if seat in state.winners else -WIN
        own, other = state.sides[seat], state.sides[enemy]
        piece_hp = load = 0
        for piece in state.pieces:
            sign = 1 if piece.owner == seat else -1
            piece_hp += sign * piece.hp
            if piece.kind == "shield":
                load += sign * piece.charge
        frozen = own.frozen.bit_count() - other.frozen.bit_count()
        torn = (state.torn & self.homes[seat]).bit_count() - (state.torn & self.homes[enemy]).bit_count()
        return (
            weights.keep_hp * (own.hp - other.hp)
            + weights.piece_hp * piece_hp
            + weights.mana * (sum(own.mana) - sum(other.mana))
            + weights.cell * (state.ground[seat].bit_count() - state.ground[enemy].bit_count())
            + weights.load * load
            - (weights.frozen_row * frozen + weights.torn_wire * torn) / self.columns
        )


@dataclass(frozen=True, slots=True)
class ManaFieldsBot:
    level: int

    def plan(self, state: State, seat: int, rng: Rng) -> list[Move]:
        """One move at a time: the gems that really fall decide the next."""
        if not state.round:
            return [("pick", rng.choice(RACES))]
        search = Search(state, state.rules.bots.levels[self.level - 1])
        return [search.choose(imagine(state, rng), rng)]
