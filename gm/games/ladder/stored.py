"""The tags and limits of the ladder's stored classes."""

from engine import ladder
from gm.files.reading import MAX_BYTES
from gm.games.kit import MAX_RUNGS
from gm.games.schema import LEVEL, SEED, Bound, Schema

_LIVES = 99
_OPTIONS = 100

SCHEMA = Schema(
    tags={
        ladder.MatchDealt: "MatchDealt",
        ladder.RungBegan: "RungBegan",
        ladder.RungEnded: "RungEnded",
    },
    limits={
        ladder.Climb: {"rungs": MAX_RUNGS, "bouts": MAX_RUNGS + _LIVES},
        ladder.Rung: {"level": LEVEL, "options": _OPTIONS},
        ladder.Terms: {"seed": SEED, "themes": 8, "options": _OPTIONS, "config": Bound(characters=MAX_BYTES)},
    },
)
