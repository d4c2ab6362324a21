"""A position as text: the sandbox's `set` lines that would make it."""

import re
from pathlib import Path

from engine.game import IllegalMove, Move, read_move, write_move
from engine.manafields.game import GAME
from engine.manafields.grid import BOTTOM
from engine.manafields.sandbox import SIDES
from engine.manafields.state import State
from engine.manafields.view import View
from gm.errors import BadInput
from gm.files.finding import listed, slug
from gm.files.reading import read_text
from gm.games.manafields.words import place_of
from gm.games.typed import folded
from gm.text import clean

_ROWS_A_LINE = 7
_MOST_EDITS = 500
_NEXT_EDIT = re.compile(r"[;\n]|(?=\bset\b)")


def edits_of(view: View) -> list[Move]:
    """The turn comes last, so that a bot does not move before the rest has been pasted."""
    rows = ["".join(colour[0] for colour in row.gems) for row in view.rows]
    edits: list[Move] = [("clear",)]
    edits += [("row", n + 1, *rows[n : n + _ROWS_A_LINE]) for n in range(0, len(rows), _ROWS_A_LINE)]
    for row in view.rows:
        if row.torn or any(row.wire):
            edits.append(("wire", row.number, *(("torn",) if row.torn else row.wire)))
        edits += [("frost", SIDES[seat], row.number) for seat in row.frozen_for]
    for name, side in zip(SIDES, view.sides, strict=True):
        assert side.race
        edits += [("race", name, side.race), ("keep", name, max(1, side.hp))]
        edits.append(("mana", name, *side.mana.values()))
    edits += [(p.kind, SIDES[p.owner], place_of(p), p.hp, p.charge) for p in view.pieces]
    edits.append(("round", view.round, SIDES[view.first]))
    edits.append(("turn", SIDES[view.mover], max(1, view.actions), *["cast"] * view.racial_cast))
    return [("set", *edit) for edit in edits]


def read_edits(text: str) -> list[Move]:
    """Each begins with `set` or follows a semicolon, so lines that were pasted as one still come apart."""
    lines = (read_move(folded(line)) for line in _NEXT_EDIT.split(text.casefold()))
    return [("set", *words[words[0] == "set" :]) for words in lines if words]


def load_position(state: State, option: str, home: Path) -> None:
    """`option` is the edits themselves, or the name of a file of them.

    It is never a path, since an option may come from a player on another machine.
    """
    text, origin = option, "The position"
    if not option.casefold().lstrip().startswith(("set ", "#")):
        folder = home / "manafields" / "positions"
        if not (path := listed(folder, ".txt").get(slug(option.removesuffix(".txt")))):
            raise BadInput(
                f"There is no position called “{clean(option, 60)}”. Give its `set` lines, "
                "or save them as manafields/positions/NAME.txt in the home folder."
            )
        text, origin = read_text(path), path.name
    edits = read_edits(re.sub("#.*", "", text))
    if len(edits) > _MOST_EDITS:
        raise BadInput(f"{origin} has more than {_MOST_EDITS} edits.")
    for edit in edits:
        try:
            GAME.apply(state, BOTTOM, edit, None)
        except IllegalMove as error:
            raise BadInput(f"{origin}, at `{clean(write_move(edit), 60)}`: {clean(str(error))}") from None
