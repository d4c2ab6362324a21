"""The tags and limits of Mana Fields' stored classes."""

from engine.game import LEVELS
from engine.manafields import events, rules, state
from engine.manafields.grid import COLOURS, LETTERS
from gm.games.schema import LEVEL, TUNED, Bound, Schema

_COLOURS = len(COLOURS)
_ROWS = 16
_CELLS = _ROWS * len(LETTERS)
_PIECES = 2 * (8 + 4)
"""Each side has at most eight units and four shields."""
_BOARD_AS_BITS = Bound(numbers=range(2**1024))

SCHEMA = Schema(
    tags={
        events.SettingMade: "SettingMade",
        events.RivalCame: "RivalCame",
        events.RacePicked: "RacePicked",
        events.Dealt: "Dealt",
        events.TurnBegan: "TurnBegan",
        events.TurnEnded: "TurnEnded",
        events.Swapped: "Swapped",
        events.Cast: "Cast",
        events.Matched: "Matched",
        events.Fell: "Fell",
        events.BlowSent: "BlowSent",
        events.Cancelled: "Cancelled",
        events.PieceHit: "PieceHit",
        events.KeepHit: "KeepHit",
        events.Overloaded: "Overloaded",
        events.Placed: "Placed",
        events.Moved: "Moved",
        events.Tapped: "Tapped",
        events.GroundShifted: "GroundShifted",
        events.Shot: "Shot",
        events.Bombed: "Bombed",
        events.Healed: "Healed",
        events.ManaGained: "ManaGained",
        events.Loaded: "Loaded",
        events.BlackoutStruck: "BlackoutStruck",
        events.DuelEnded: "DuelEnded",
        events.Edited: "Edited",
    },
    limits={
        rules.Blue: {"passive_colours": _COLOURS},
        rules.Bots: {"levels": len(LEVELS)},
        state.State: {
            "rules": TUNED,
            "wires": (_ROWS + 1, _COLOURS),
            "gems": _BOARD_AS_BITS,
            "torn": _BOARD_AS_BITS,
            "ground": _BOARD_AS_BITS,
            "pieces": _PIECES,
            "winners": 2,
        },
        state.Change: {"aimed": _BOARD_AS_BITS, "gems": _BOARD_AS_BITS, "pieces": _PIECES},
        state.Setting: {"titles": 100},
        state.Side: {"mana": _COLOURS, "frozen": _BOARD_AS_BITS},
        state.Hero: {"level": LEVEL},
        events.Cast: {"price": _COLOURS},
        events.Matched: {"cells": _CELLS, "wires": _ROWS},
        events.Wire: {"points": _COLOURS},
        events.Dealt: {"gems": _ROWS},
        events.Fell: {"cells": _CELLS, "gems": _ROWS},
        events.Cancelled: {"wires": 2},
        events.GroundShifted: {"owners": _ROWS},
        events.BlowSent: {"rows": _ROWS, "points": _COLOURS},
        events.KeepHit: {"points": _COLOURS},
        events.ManaGained: {"offered": _COLOURS, "gained": _COLOURS, "rows": _ROWS},
        events.DuelEnded: {"winners": 2},
    },
)
