"""What decided a lost match. It plays the whole log again, so it is work for the pool."""

from collections.abc import Sequence

from gm.games.blocks import Block
from gm.store.games import GameRow
from gm.store.logs import Entry
from gm.table.replay import retrace
from gm.table.save import Save


def post_mortem(row: GameRow, opening: str, log: Sequence[Entry], seat: int) -> list[Block]:
    save = Save.open(row)
    assert save.kit.coach
    return save.kit.coach.post_mortem((state for state, _ in retrace(save, opening, log)), seat)
