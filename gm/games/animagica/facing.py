"""A duel on two grids that face each other: the rival's above, with the two Fronts meeting in the middle."""

from collections.abc import Callable, Sequence

from engine.animagica.duel.field import LANES, ROWS, open_lanes, row_of
from engine.animagica.duel.replay import Replay, Status
from gm.games.animagica import card_text
from gm.games.blocks import Block, Cell, Inline, Spans, bold, cell, grid, paragraph, spans

_COLUMNS = (6, 23, 23, 23)

LEGEND = paragraph("M Melee · S Shooter · C Caster", "dim", minor=True)


def facing(
    replay: Replay,
    reader: int,
    statuses: Sequence[Status],
    figures: Callable[[Status], Inline],
    between: Callable[[int], Inline],
    *,
    rows_in_use: Sequence[Status] = (),
) -> Block:
    """`between` labels a lane where the Fronts meet. Rows that nobody uses are left out."""
    lanes = open_lanes(replay.duel.verdict.turn)
    places = {(each.who.side, each.who.position): each for each in sorted(statuses, key=lambda s: s.health)}
    used = {(each.who.side, row_of(each.who.position)) for each in (*statuses, *rows_in_use)}

    def row(side: int, depth: int) -> list[Cell]:
        units = (places.get((side, LANES[lane][depth])) for lane in lanes)
        label = cell(ROWS[depth], "green" if side == reader else "red")
        return [
            label,
            *(Cell(_name(replay, u), spans((figures(u), " "))) if u else cell("–", "dim") for u in units),
        ]

    theirs, mine = (
        [row(side, depth) for depth in range(len(ROWS)) if (side, depth) in used]
        for side in (1 - reader, reader)
    )
    return grid([*theirs[::-1], [Cell(), *(cell(between(lane)) for lane in lanes)], *mine], *_COLUMNS)


def _name(replay: Replay, status: Status) -> Spans:
    unit = replay.unit(status.who)
    letter = card_text.KINDS[unit.card.kind][0] + (f"›{unit.aim}" if unit.aim else "")
    name = spans(unit.card.name, card_text.COLOURS[unit.card.element] if status.health else "dim")
    return spans((bold(letter, "" if status.health else "dim"), " ", name))
