"""The search bot: it tries lines of play on the real rules, in worlds that it imagines."""

from dataclasses import dataclass
from typing import Final, TypeAlias

from engine.arena.bots.greedy import Greedy, aim_all, play_phase, ranked_targets
from engine.arena.bots.worlds import imagine
from engine.arena.bots.worth import worth
from engine.arena.match import commitment
from engine.arena.match.plays import affordable, cast, obstacle, play_move
from engine.arena.match.state import Match, Side, income, price_change
from engine.arena.match.turns import END, end_phase
from engine.game import Move
from engine.rng import Rng

Option: TypeAlias = tuple[int, str, str]
"""An index in the hand, a target's id and a mode."""

_WIN: Final = 300.0
_FRESH_CARD: Final = 2.3
"""A card that is played makes room for a draw, which one turn's outlook does not show."""


@dataclass(frozen=True, slots=True)
class Effort:
    lapse: float = 0
    """The chance, after each card, of ending the phase too soon."""
    work: int = 0
    """Its limit, counted in units fought over. 0: greedy play alone."""
    targets: int = 1
    finalists: int = 0
    """How many of the best lines are followed further, in more worlds."""
    turns: int = 1
    follow_through: int = 0
    """Its work on the order and targets of cards that it has committed to."""


# Greedy play values decks otherwise than search does, so most weak levels search, then forget a card.
EFFORTS = {
    1: Effort(lapse=0.3),
    2: Effort(lapse=0.24, work=40),
    3: Effort(lapse=0.16, work=70),
    4: Effort(work=70),
    5: Effort(work=250, targets=2),
    6: Effort(work=600, targets=2, finalists=3, turns=1),
    7: Effort(work=1200, targets=3, finalists=4, turns=2),
    8: Effort(work=2200, targets=3, finalists=6, turns=2, follow_through=200),
    9: Effort(work=3600, targets=4, finalists=8, turns=2, follow_through=200),
    10: Effort(work=6000, targets=4, finalists=12, turns=2, follow_through=200),
}


def _standing(side: Side) -> float:
    # The first HP are cheap to lose, since that raises the income; the last are dear.
    hp = side.fortress
    total: float = hp + 5 * min(hp, 10) + 3.5 * min(hp, 5) + income(hp) + 2 * min(side.mana, 30)
    for unit in side.units:
        total += worth(unit)
    for building in side.buildings:
        total += 14 if building.battles_left is None else 4 * building.battles_left
    for pending in side.pending:
        total += 3 * (pending.card.cost + 2) if pending.card else 9
    for effect in side.discounts:
        total -= 1.8 * price_change(effect)
    return total


def score(match: Match, seat: int) -> float:
    """How well the seat stands as a turn opens."""
    if match.over:
        return (
            0.0 if match.winner is None else _WIN - match.turn if match.winner == seat else match.turn - _WIN
        )
    return max(-250.0, min(250.0, _standing(match.sides[seat]) - _standing(match.sides[1 - seat])))


class Line:
    """Some plays, and where they lead."""

    def __init__(
        self,
        match: Match,
        moves: tuple[Move, ...] = (),
        cards: frozenset[Option] = frozenset(),
        sure: int = 0,
    ) -> None:
        self.match, self.moves, self.cards = match, moves, cards
        """Lines with the same `cards` count as one, so those note a combo's place in the order."""
        self.sure = sure
        """If not 0, how many of the moves come before a draw or a chance, after which the rest is a guess."""
        self.total = 0.0

    def fork(self) -> "Line":
        return Line(self.match.copy(), self.moves, self.cards, self.sure)

    def extend(self, index: int, target: str, mode: str) -> None:
        match = self.match
        own = match.sides[match.actor]
        undrawn, luck = len(own.draw_pile), match.rng.state
        self.moves += (play_move(index + 1, mode, target),)
        place = own.hand[index]
        moment = str(len(self.moves)) if own.deck[place].is_combo else ""
        self.cards = self.cards | {(place, target, mode + moment)}
        cast(match, index, match.piece(target) if target else None, None, mode)
        if not self.sure and (len(own.draw_pile) != undrawn or match.rng.state != luck):
            self.sure = len(self.moves)

    def finish_greedily(self) -> None:
        greedy = Greedy(self.match)
        while (play := greedy.next_play()) is not None:
            target = play[1]
            self.extend(play[0], target.id if target else "", play[2])
        self.keep_promises()

    def keep_promises(self) -> None:
        match = self.match
        while not match.over and (number := commitment.owed(match)):
            own = match.sides[match.actor]
            mode, face = next(iter(own.deck[own.hand[number - 1]].modes.items()))
            aims = ranked_targets(match, face)
            self.extend(number - 1, aims[0].id if aims else "", mode)

    def places(self) -> list[int]:
        """Its cards' places in the deck, in the order played."""
        return self.match.sides[self.match.actor].played

    def plan(self) -> list[Move]:
        if self.sure:
            return list(self.moves[: self.sure])
        if self.match.over:
            return list(self.moves)
        aims: list[Move] = [("aim", piece.id, target.id) for piece, target in aim_all(self.match)]
        return [*self.moves, *aims, END]


class Search:
    """One decision. Each possible play is judged by finishing the turn greedily after it."""

    def __init__(self, effort: Effort, seat: int, rng: Rng, opening: Match | None = None) -> None:
        self.effort, self.seat, self.rng = effort, seat, rng
        self.opening = opening
        """The turn as it opens, if the cards must be chosen before the other seat's are seen."""
        self.work = 0
        self.lines: dict[frozenset[Option], Line] = {}

    def best_line(self, world: Match) -> Line:
        limit = self.effort.work // (3 if self.effort.finalists else 1)
        stem = Line(world)
        self._judge(stem, finish=True)
        while self.work < limit and not stem.match.over:
            self._judge(stem, finish=False)
            branches = []
            for play in self._options(stem.match):
                if self.work < limit:
                    branch = stem.fork()
                    branch.extend(play[0], play[1], play[2])
                    branches.append((self._judge(branch, finish=True), branch))
            if not branches:
                break
            stem = max(branches, key=lambda pair: pair[0])[1]
        ranked = sorted(self.lines.values(), key=lambda line: -line.total)
        return self._run_off(ranked[: self.effort.finalists or 1])

    def _options(self, match: Match) -> list[Option]:
        options: list[Option] = []
        for number, card, _ in affordable(match):
            for mode, face in card.modes.items():
                if obstacle(match, self.seat, face) is None:
                    aims = [piece.id for piece in ranked_targets(match, face)] if face.aim else []
                    options += [(number - 1, id, mode) for id in aims[: self.effort.targets] or [""]]
        return options

    def _judge(self, stem: Line, *, finish: bool) -> float:
        line = stem.fork()
        self.work += 2
        if finish:
            line.finish_greedily()
        else:
            line.keep_promises()
        if line.cards not in self.lines:
            line.total = self._outlook(line.match.copy(), 1) + _FRESH_CARD * len(line.cards)
            self.lines[line.cards] = line
        return self.lines[line.cards].total

    def _run_off(self, lines: list[Line]) -> Line:
        """Follow the lines in the same new worlds, dropping the worst as the work is spent."""
        if lines[0].match.winner == self.seat and self.opening is None:
            return lines[0]
        start, entrants = self.work, len(lines)
        while len(lines) > 1 and self.work < self.effort.work:
            world = self.rng.fork()
            for line in lines:
                line.total += self._outlook(self._anew(line, world.copy()), self.effort.turns)
            lines.sort(key=lambda line: -line.total)
            left = (self.effort.work - self.work) / (self.effort.work - start)
            del lines[max(2, round(entrants * left * left)) :]
        return lines[0]

    def _anew(self, line: Line, rng: Rng) -> Match:
        """Where the line leads in another world."""
        if self.opening is None:
            return imagine(line.match, self.seat, rng)
        other = Line(_after_a_guess(self.opening, self.seat, rng))
        other.match.sides[self.seat].readied = tuple(line.places())
        other.finish_greedily()
        self.work += 4
        return other.match

    def _outlook(self, match: Match, turns: int) -> float:
        horizon = match.turn + turns
        self.work += turns * (6 + len(match.sides[0].units) + len(match.sides[1].units))
        if not match.over:
            aim_all(match)
            end_phase(match, None)
        while not match.over and match.turn < horizon:
            play_phase(match)
        return score(match, self.seat)


def _world(match: Match, seat: int, rng: Rng) -> Match:
    """In the turns to come, which are played greedily, sight makes little difference and saves a step."""
    world = imagine(match, seat, rng)
    world.sight = True
    return world


def _after_a_guess(match: Match, seat: int, rng: Rng) -> Match:
    """The seat's own phase, after one that the first seat might play."""
    world = _world(match, seat, rng)
    world.readying, world.actor, world.sides[seat].readied = False, world.first, None
    guess = world.copy()
    play_phase(guess)
    if guess.over:  # then nothing matters, so it hopes for better
        world.actor = seat
    return world if guess.over else guess


def _best_line(world: Match, effort: Effort, rng: Rng, opening: Match | None) -> Line:
    if effort.work:
        return Search(effort, world.actor, rng, opening).best_line(world)
    line = Line(world)
    line.finish_greedily()
    return line


def _forgetful(moves: list[Move], effort: Effort, rng: Rng) -> list[Move]:
    for made, move in enumerate(moves[1:], 1):
        if effort.lapse and move[0] in ("play", "ready") and rng.fraction() < effort.lapse:
            return [*moves[:made], END]
    return moves


def _choose(match: Match, effort: Effort, rng: Rng) -> list[Move]:
    """AR-16. A card that is drawn on the way cannot be chosen."""
    seat, trial = match.actor, match.copy()
    hand, moves = match.sides[seat].hand, list[Move]()
    for place in _best_line(_after_a_guess(match, seat, rng), effort, rng, match).places():
        if place in hand and (move := ("ready", hand.index(place) + 1)) in commitment.choices(trial):
            commitment.ready(trial, move)
            moves.append(move)
    return [*moves, END]


def plan(match: Match, seat: int, level: int, rng: Rng) -> list[Move]:
    effort = EFFORTS[level]
    if match.readying:
        return _forgetful(_choose(match, effort, rng), effort, rng)
    if match.sides[seat].readied is not None:  # only their order and targets are left to find
        effort = Effort(work=effort.follow_through, targets=effort.targets)
    return _forgetful(_best_line(_world(match, seat, rng), effort, rng, None).plan(), effort, rng)
