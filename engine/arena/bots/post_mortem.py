"""Finding the turn that decided a lost match, and a better way to have played it."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.arena.bots import odds, search
from engine.arena.match import turns
from engine.arena.match.state import Match
from engine.game import Move
from engine.rng import Rng

WORTH_SAYING = 0.1
_ADVISER = 7
_GLANCE, _CLOSE_LOOK = 12, 60
_SUSPECTS = 2


@dataclass(frozen=True, slots=True)
class Turn:
    """A seat's phase: as it began, and as the seat left it."""

    start: Match
    end: Match


@dataclass(frozen=True, slots=True)
class Verdict:
    turn: Turn
    chance: float
    """Of winning, as the seat left the turn."""
    better: list[Move]
    """Empty if no play would have done much better. Then `turn` is the one in which the most was lost."""
    other_chance: float
    """After the better play; or else a turn earlier."""


def advised(start: Match, level: int, rng: Rng) -> tuple[list[Move], Match]:
    """A bot's moves for a whole phase, from what the seat could see, and the match just before its `end`."""
    match, made = start.copy(), list[Move]()
    while not match.over:
        for move in search.plan(match, start.actor, level, rng):
            if move == turns.END:
                return [*made, move], match
            turns.apply(match, move, None)
            made.append(move)
    return made, match


def chance_after(phase: Match, seat: int, playouts: int, seed: int = 0) -> float:
    """If the seat ends its phase here. Lines that are compared meet the same luck."""
    if phase.over:
        return float(phase.winner == seat)
    return odds.in_hindsight(phase, seat, Rng.seeded("post-mortem", phase.turn, seed), playouts, passes=True)


def examine(played: Sequence[Turn], seat: int) -> Verdict:
    """A glance at every turn finds the suspects, and new playouts judge them, so that luck is not blamed."""
    rng = Rng.seeded("post-mortem")
    chances = [chance_after(turn.end, seat, _GLANCE) for turn in played]
    lines = [advised(turn.start, _ADVISER, rng) for turn in played]
    gains = [chance_after(end, seat, _GLANCE) - had for (_, end), had in zip(lines, chances, strict=True)]

    def look(phase: Match) -> float:
        return chance_after(phase, seat, _CLOSE_LOOK, seed=1)

    suspects = sorted(range(len(played)), key=lambda n: -gains[n])[:_SUSPECTS]
    verdicts = [Verdict(played[n], look(played[n].end), lines[n][0], look(lines[n][1])) for n in suspects]
    best = max(verdicts, key=lambda verdict: verdict.other_chance - verdict.chance)
    if best.other_chance - best.chance >= WORTH_SAYING:
        return best
    falls = [had - now for had, now in zip([chances[0], *chances], [*chances[:-1], 0], strict=False)]
    worst = falls.index(max(falls))
    before = look(played[worst - 1].end) if worst else odds.as_seen(played[0].start, seat, rng)
    return Verdict(played[worst], look(played[worst].end) if worst + 1 < len(played) else 0, [], before)
