"""Small positions, built in the game's own coordinates."""

from dataclasses import replace

import pytest

from engine.game import IllegalMove, read_move, write_move
from engine.manafields import gems
from engine.manafields.game import GAME
from engine.manafields.grid import BOTTOM, COLOURS, TOP
from engine.manafields.ground import survey
from engine.manafields.state import Piece
from engine.manafields.turns import new_game
from engine.rng import Rng
from gm.games.manafields.config import packaged_rules

RULES = packaged_rules()
GRID = RULES.grid


class Rainbow(Rng):
    """Draws 0, 1, 2…, so that the gems that fall in seldom match."""

    def below(self, bound):
        self.state += 1
        return (self.state - 1) % bound


def position(bottom="blue", top="blue", rules=RULES, **colours):
    """Bottom to move, without mana, on a board where nothing matches but what `colours` places."""
    state = new_game(rules, Rng(0), (bottom, top))
    state.first = state.mover = BOTTOM
    state.actions = 3
    state.rng = Rainbow(0)
    for side in state.sides:
        side.mana = [0] * 5
    for name, cell in GRID.cells.items():
        row, column = divmod(cell, GRID.stride)
        paint(state, (("yellow", "purple"), ("green", "blue"))[column % 2][row % 2], name)
    for colour, names in colours.items():
        paint(state, colour, names)
    return state


def paint(state, colour, names):
    for name in names.split():
        state.gems &= ~(GRID.every_colour << GRID.cells[name])
        state.gems |= 1 << GRID.cells[name] + COLOURS.index(colour) * GRID.plane


def colour_at(state, name):
    return COLOURS[gems.colour_at(GRID, state.gems, GRID.cells[name])]


def owner_of(state, name):
    return next((seat for seat in (BOTTOM, TOP) if state.ground[seat] >> GRID.cells[name] & 1), None)


def points(**amounts):
    return tuple(amounts.get(colour, 0) for colour in COLOURS)


def fund(state, **amounts):
    """Give the mover this mana, or else a full pool."""
    state.sides[state.mover].mana = list(points(**amounts)) if amounts else [RULES.mana.cap] * 5
    return state


def put(state, owner, kind, at, hp=None, charge=0):
    line, column = (at, 0) if kind == "shield" else divmod(GRID.nodes[at], GRID.stride)
    state.last_id += 1
    piece = Piece(state.last_id, owner, kind, line, column, hp or RULES.pieces.max_hp(kind), charge)
    state.pieces.append(piece)
    survey(state, None)
    return piece


def node_of(piece):
    return GRID.node_names[GRID.cell(piece.column, piece.line)]


def tuned(section, **numbers):
    return replace(RULES, **{section: replace(getattr(RULES, section), **numbers)})


def play(state, *lines):
    log = []
    for line in lines:
        GAME.apply(state, state.mover, read_move(line), log)
    return log


def of(kind, log):
    return [event for event in log if isinstance(event, kind)]


def legal(state, verb):
    return [write_move(move[1:]) for move in GAME.legal(state, state.mover) if move[0] == verb]


def refused(state, line):
    """Why a line is refused. It must cost nothing (MF-10)."""
    before, log = state.copy(), []
    before.rng = type(state.rng)(state.rng.state)
    with pytest.raises(IllegalMove) as refusal:
        GAME.apply(state, state.mover, read_move(line), log)
    assert (state, log) == (before, [])
    return str(refusal.value)
