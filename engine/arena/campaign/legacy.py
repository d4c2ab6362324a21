"""How a run is judged when it ends (AR-7)."""

from collections.abc import Sequence

from engine.arena.campaign.state import MATCHES, Record

LOSSES_THAT_END = 3
WINS_THAT_OPEN = 7


def wins(records: Sequence[Record]) -> int:
    return sum(record.winner == 0 for record in records)


def losing_streak(records: Sequence[Record]) -> int:
    return next((count for count, record in enumerate(reversed(records)) if record.winner == 0), len(records))


def beat_boss(records: Sequence[Record]) -> bool:
    return bool(records) and (records[-1].number, records[-1].winner) == (MATCHES, 0)


def opens_next_ladder(records: Sequence[Record]) -> bool:
    return beat_boss(records) and wins(records) >= WINS_THAT_OPEN


def title(records: Sequence[Record]) -> str:
    won = wins(records)
    if won == MATCHES:
        return "Conqueror of the Arena"
    if beat_boss(records):
        return "Champion of the Arena" if won >= WINS_THAT_OPEN else "The Unlikely Giant-Slayer"
    if won >= WINS_THAT_OPEN:
        return "The Uncrowned"
    return "Veteran of the Sands" if won >= 4 else "Bold Challenger" if won else "A Cautionary Tale"


def standing(rank: int, records: Sequence[Record]) -> int:
    """One number that orders runs by ladder, then wins, then fewest turns."""
    return (rank * 100 + wins(records)) * 1000 + 999 - sum(record.turns for record in records)
