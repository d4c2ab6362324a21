"""Taking back a line."""

from collections.abc import Sequence
from dataclasses import replace

from engine.game import read_move
from gm.errors import BadInput
from gm.store.logs import Entry
from gm.table.pending import PendingMoves
from gm.table.save import Save


def without_last_line(save: Save, seat: int, undoable: Sequence[Entry]) -> Save:
    """The save as it was before the seat's last line, not yet stored. `undoable` is the end of its log."""
    row, game = save.row, save.kit.game
    if row.checkpoint is None or not undoable or undoable[-1].seat != seat:
        raise BadInput(
            "There is nothing to undo: a move stands once something hidden has been revealed, "
            "as by a draw, a battle or another player's move."
        )
    start = replace(row, snapshot=row.checkpoint, length=row.length - row.undoable, undoable=0)
    kept, line = PendingMoves(Save.open(start), idle_limit=None), undoable[-1].revision
    for entry in undoable[:-1]:
        if line is None or entry.revision != line:  # a move of an unknown line counts as a line by itself
            kept.move(seat, read_move(entry.move or ""))
    # Decisions never run backwards, or an old button would come to life again.
    moved = game.phase(kept.state) != game.phase(save.state)
    after = replace(
        kept.row(undoable=bool(kept.entries), continues=False),
        decisions=tuple(number + (moved or n == seat) for n, number in enumerate(row.decisions)),
        deadline=row.deadline,
        undone_at=row.revision + 1,
    )
    return Save(after, save.kit, kept.state)
