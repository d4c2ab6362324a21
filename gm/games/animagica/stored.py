"""The tags and limits of AniMagica's stored classes."""

from engine.animagica import events, rules, state
from engine.animagica.cards.model import TIERS
from engine.animagica.rules import SEATS
from gm.games.schema import LEVEL, TUNED, Schema

_CARDS = 5000
"""Writers may add clans."""
_COPIES = 20 * _CARDS
_PIECES = 50
"""In a market, in a refuge or on the field."""
_CHARMS = 1000
_WORDS = 100

SCHEMA = Schema(
    tags={
        events.Renaming: "Renaming",
        events.Bought: "Bought",
        events.Sold: "Sold",
        events.Refreshed: "Refreshed",
        events.Upgraded: "Upgraded",
        events.Stocked: "Stocked",
        events.Moved: "Moved",
        events.Aimed: "Aimed",
        events.Cast: "Cast",
        events.Fired: "Fired",
        events.Earned: "Earned",
        events.Crowded: "Crowded",
        events.Levelled: "Levelled",
        events.Recovered: "Recovered",
        events.Exhausted: "Exhausted",
        events.Merged: "Merged",
        events.Paid: "Paid",
        events.Readied: "Readied",
        events.Conceded: "Conceded",
        events.Fought: "Fought",
        events.Judged: "Judged",
        events.Finished: "Finished",
        events.TurnBegan: "TurnBegan",
    },
    limits={
        rules.Rules: {"stalls": len(TIERS), "tolls": 30, "rank_changes": SEATS},
        rules.Stall: {"odds": len(TIERS)},
        state.State: {
            "rules": TUNED,
            "clans": 250,
            "cards": _CARDS,
            "players": SEATS,
            "unnamed": _CARDS,
            "graveyard": _COPIES,
            "ladder": SEATS,
            "verdicts": 1000,
            "duels": SEATS,
            "ranks": SEATS,
            "level": LEVEL,
        },
        state.Shoe: {"units": (len(TIERS), _COPIES), "spells": (len(TIERS), _COPIES)},
        state.Player: {"market": _PIECES, "refuge": _PIECES, "discounts": _WORDS, "amplifiers": _WORDS},
        state.Piece: {"traits": _WORDS, "charms": _CHARMS, "repeats": _CHARMS},
        state.Army: {"units": _PIECES, "ground": (_PIECES, _CHARMS), "blessings": _CHARMS},
        state.Verdict: {"lanes": _PIECES},
        events.Renaming: {"names": _CARDS, "emoji": _CARDS},
        events.Stocked: {"names": _PIECES},
        events.Fired: {"targets": 2 * _PIECES},
        events.Earned: {"parents": 2},
    },
)
