"""Rank in a game between two people, by Elo's method."""

from collections.abc import Sequence
from dataclasses import replace

from gm.store.results import ResultRow, Results
from gm.table.save import Save

BOARD = "duels"
_STAKE, _SPREAD = 32, 400


def is_rated(save: Save) -> bool:
    return save.row.ranked and save.is_shared and save.kit.seats == 2


def rated(results: Sequence[ResultRow], winners: Sequence[int], earlier: Results) -> list[ResultRow]:
    """What one gains the other loses, and a win always gains something."""
    first, second = results
    lead = earlier.rating(second.member, second.game) - earlier.rating(first.member, first.game)
    score = 0.5 if not winners else float(first.seat in winners)
    gain = round(_STAKE * (score - 1 / (1 + 10 ** (lead / _SPREAD)))) or round(2 * score - 1)
    return [
        replace(each, board=BOARD, score=int(each.seat in winners), rating_change=change)
        for each, change in ((first, gain), (second, -gain))
    ]
