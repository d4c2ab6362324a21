"""The tags and limits of Daybreak's stored classes."""

from engine.daybreak import collection, events, rules, state
from gm.games.kit import MAX_RUNGS
from gm.games.schema import TUNED, Schema

_AGES = len(rules.AGES)
_DECK = 12
"""Three costs, with at most four cards of each."""
_CARDS = _AGES * _DECK
_COLLECTED = 45 + MAX_RUNGS
"""A theme's cards, and a reward for every rung."""
_LORDS = 9 + MAX_RUNGS
_CREATURES = _AGES * 4
"""A lane has room for four at most."""

SCHEMA = Schema(
    tags={
        events.Names: "Names",
        events.Rewarded: "Rewarded",
        events.DecksDealt: "DecksDealt",
        events.Replaced: "Replaced",
        events.SpellCast: "SpellCast",
        events.PowerUsed: "PowerUsed",
        events.Grew: "Grew",
        events.Faded: "Faded",
        events.Struck: "Struck",
        events.Scorched: "Scorched",
        events.Dazzled: "Dazzled",
        events.Hastened: "Hastened",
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
        rules.Rules: {"prices": 9, "spell_strengths": 9, "powers": 9},
        collection.Collection: {
            "cards": _COLLECTED,
            "lords": _LORDS,
            "suits": _COLLECTED,
            "copies": _COLLECTED,
            "seated": _AGES,
        },
        state.State: {
            "rules": TUNED,
            "cards": 2 * _CARDS,
            "offers": _AGES + 1,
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
            "leaders": _AGES,
            "used": _AGES,
        },
        events.Names: {"lords": _LORDS, "decks": _AGES, "cards": _COLLECTED},
        events.DecksDealt: {"styles": 2},
        events.Hastened: {"mana": _AGES},
        events.Recharged: {"unspent": _AGES, "mana": _AGES},
        events.Drew: {"cards": _CARDS},
        events.Attacked: {"attackers": _CREATURES},
        events.Fought: {"blows": _CREATURES},
        events.NightFell: {"lords": (2, _AGES), "fallen": 2 * _AGES},
        events.Ended: {"winners": 2},
    },
)
