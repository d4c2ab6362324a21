"""One side of the Battlefield: nine positions, numbered lane by lane from Front to Back (AM-26)."""

from engine.animagica.cards.vocabulary import Group, Kind

FRONT, MIDDLE, BACK = range(3)
ROWS = ("front", "middle", "back")
POSITIONS = range(9)
LANES = {1: (0, 1, 2), 2: (3, 4, 5), 3: (6, 7, 8)}
OPENS_ON = (1, 1, 3, 2, 2, 4, 3, 3, 5)
"""The turn on which each position opens (AM-27)."""
BEST_ROW = {Kind.MELEE: FRONT, Kind.SHOOTER: MIDDLE, Kind.SPELLCASTER: BACK}


def lane_of(position: int) -> int:
    return position // 3 + 1


def row_of(position: int) -> int:
    return position % 3


def spot(position: int) -> tuple[int, str]:
    """A position as a move names it: `(2, "back")`."""
    return lane_of(position), ROWS[row_of(position)]


def open_lanes(turn: int) -> range:
    return range(1, min(turn, len(LANES)) + 1)


def open_positions(turn: int) -> list[int]:
    return [position for position in POSITIONS if OPENS_ON[position] <= turn]


def best_position(kind: Kind, lane: int, turn: int) -> int:
    """The type's best row, or Middle while that is closed (AM-28, AM-29)."""
    position = LANES[lane][BEST_ROW[kind]]
    return position if OPENS_ON[position] <= turn else LANES[lane][MIDDLE]


def around(group: Group, position: int | None) -> tuple[int, ...]:
    """The positions that a friendly group covers, seen from its bearer, who may be off the field (AM-49)."""
    if group is Group.ALLIES or group is Group.CLAN:
        return tuple(POSITIONS)
    if position is None:
        return ()
    row = row_of(position)
    if group is Group.AHEAD:
        return () if row == FRONT else (position - 1,)
    if group is Group.BEHIND:
        return () if row == BACK else (position + 1,)
    return LANES[lane_of(position)] if group is Group.LANE else (row, row + 3, row + 6)
