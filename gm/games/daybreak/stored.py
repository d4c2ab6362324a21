"""The tags and limits of Daybreak's stored classes."""

from engine.daybreak import events, rules, state
from gm.games.schema import TUNED, Schema

_AGES = len(rules.AGES)
_DECK = 12
"""Three costs, with at most four cards of each."""
_CARDS = _AGES * _DECK
_CREATURES = _AGES * 4
"""A lane has room for four at most."""

SCHEMA = Schema(
    tags={
        events.Names: "Names",
        events.Recharged: "Recharged",
        events.Ripened: "Ripened",
        events.Drew: "Drew",
        events.Cast: "Cast",
        events.Mended: "Mended",
        events.Moved: "Moved",
        events.Attacked: "Attacked",
        events.Fought: "Fought",
        events.LordHit: "LordHit",
        events.NightFell: "NightFell",
        events.Ended: "Ended",
    },
    limits={
        rules.Rules: {"prices": 5},
        state.State: {
            "rules": TUNED,
            "cards": _CARDS,
            "sides": 2,
            "deck_personas": _AGES,
            "attackers": _CREATURES,
            "blocks": _CREATURES,
            "winners": 2,
        },
        state.Side: {
            "decks": (_AGES, _DECK),
            "hands": (_AGES, _DECK),
            "mana": _AGES,
            "lords": _AGES,
            "lord_personas": _AGES,
            "creatures": _CREATURES,
        },
        events.Names: {"lords": 2 * _AGES, "decks": _AGES, "cards": _CARDS},
        events.Recharged: {"unspent": _AGES, "mana": _AGES},
        events.Drew: {"cards": _CARDS},
        events.Attacked: {"attackers": _CREATURES},
        events.Fought: {"blows": _CREATURES},
        events.NightFell: {"lords": (2, _AGES)},
        events.Ended: {"winners": 2},
    },
)
