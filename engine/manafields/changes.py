"""What the latest move changed, for a board to point out."""

from engine.game import Move
from engine.manafields import gems
from engine.manafields.state import Change, State


def change_by(move: Move, before: State, after: State) -> Change:
    """A bot's turn counts as one change, since nobody looks at the board between its moves."""
    grid = before.rules.grid
    by_bot = before.sides[before.mover].hero.level is not None
    earlier = before.change if by_bot and before.actions < before.rules.turn.actions else Change()
    aimed = sum(1 << grid.cells[word] for word in move if isinstance(word, str) and word in grid.cells)
    stood = {piece.id: (piece.line, piece.column, piece.hp) for piece in before.pieces}
    pieces = (
        piece.id
        for piece in after.pieces
        if piece.id in earlier.pieces or stood.get(piece.id) != (piece.line, piece.column, piece.hp)
    )
    return Change(
        earlier.aimed | aimed, earlier.gems | gems.flatten(grid, before.gems ^ after.gems), tuple(pieces)
    )
