"""How a run is judged when it ends (AR-7)."""

from collections.abc import Sequence

from engine.arena.campaign.state import Arena, Record

LOSSES_THAT_END = 3
_GREAT, _FAIR = 7, 4
"""Wins in ten."""


def wins(records: Sequence[Record]) -> int:
    return sum(record.winner == 0 for record in records)


def losing_streak(records: Sequence[Record]) -> int:
    return next((count for count, record in enumerate(reversed(records)) if record.winner == 0), len(records))


def beat_boss(records: Sequence[Record], length: int) -> bool:
    return bool(records) and (records[-1].number, records[-1].winner) == (length, 0)


def opens_next_ladder(records: Sequence[Record], length: int) -> bool:
    return beat_boss(records, length) and 10 * wins(records) >= _GREAT * length


def title(records: Sequence[Record], length: int) -> str:
    won = wins(records)
    if won == length:
        return "Conqueror of the Arena"
    if beat_boss(records, length):
        return "Champion of the Arena" if opens_next_ladder(records, length) else "The Unlikely Giant-Slayer"
    if 10 * won >= _GREAT * length:
        return "The Uncrowned"
    if 10 * won >= _FAIR * length:
        return "Veteran of the Sands"
    return "Bold Challenger" if won else "A Cautionary Tale"


def length_of(state: Arena) -> int:
    """A story is as long as the way that was taken through it."""
    return len(state.ladder.rungs) if state.ladder and not state.story else state.number


def title_of(state: Arena) -> str:
    return state.title or title(state.records, length_of(state))


def margin(record: Record) -> int | None:
    """The HP that kept the winner from losing."""
    if record.conceded or record.winner is None:
        return None
    if record.winner:
        return record.their_fortress
    return record.fortress if record.lowest is None else record.lowest


def closest_call(records: Sequence[Record]) -> Record | None:
    """The narrowest victory, or without one the narrowest defeat."""
    known = [record for record in records if margin(record) is not None]
    return min(known, key=lambda record: (record.winner, margin(record), -record.turns), default=None)


def standing(rank: int, records: Sequence[Record]) -> int:
    """One number that orders runs by ladder, then wins, then fewest turns."""
    return (rank * 100 + wins(records)) * 1000 + max(0, 999 - sum(record.turns for record in records))
