"""What the ladder shows of a rival: its clans, its tier and the board that it last fought with (AM-56)."""

from collections import Counter

from engine.animagica.state import Standing
from engine.animagica.view import View
from gm.errors import BadInput
from gm.games.typed import meant
from gm.text import clean, listing


def clans_of(view: View, seat: int) -> list[tuple[str, int]]:
    """How many of each clan it fielded, the most first."""
    board = view.board_of(seat)
    return Counter(unit.card.clan or "Neutral" for unit in (board.deployed() if board else ())).most_common()


def clans_line(view: View, seat: int, most: int | None = None) -> str:
    return ", ".join(f"{count} {clan}" for clan, count in clans_of(view, seat)[:most])


def find_rival(view: View, typed: str) -> Standing:
    """By its place on the ladder, or its name."""
    rows = {str(rank): row for rank, row in enumerate(view.ladder, 1)}
    found = [typed] if typed in rows else meant(typed, {rank: row.name for rank, row in rows.items()})
    if len(found) > 1:
        raise BadInput(f"Which: {listing((f'{rows[rank].name} ({rank})' for rank in found), 'or')}?")
    if not found:
        raise BadInput(f"Nobody here is called “{clean(typed, 40)}”. Give a name, or a place on the ladder.")
    return rows[found[0]]
