"""The tags and limits of Arena's stored classes."""

from engine.arena import events
from engine.arena.campaign import state as campaign
from engine.arena.campaign import story
from engine.arena.cards import model
from engine.arena.design import concepts
from engine.arena.match import pieces
from engine.arena.match import state as match
from gm.games.arena.stored_match import StoredArena
from gm.games.schema import LEVEL, Bound, Schema

_DECK = 30 + campaign.MAX_OPPONENTS
"""A rival gains a card for each victory."""
PARAGRAPHS, SCENES, CHOICES, LORE, KEYWORDS = 40, 200, 9, 100, 20
_WORDS = 100
"""A list of damage types, habits or lines."""
_EFFECTS = 12
_PHASES = 3
_STATS = 4
_DEATHS = 10_000
_ABILITIES = 50
_GRANTED = 1000
"""A unit may gain abilities in every battle."""

SCHEMA = Schema(
    tags={
        events.Hit: "Hit",
        events.Healed: "Healed",
        events.StatChanged: "StatChanged",
        events.Granted: "Granted",
        events.Befell: "Befell",
        events.Poisoned: "Poisoned",
        events.Skipped: "Skipped",
        events.Arrived: "Arrived",
        events.Expired: "Expired",
        events.CardPlayed: "CardPlayed",
        events.ManaGained: "ManaGained",
        events.Drew: "Drew",
        events.PhaseEnded: "PhaseEnded",
        events.BattleBegan: "BattleBegan",
        events.BattleEnded: "BattleEnded",
        events.DeckDealt: "DeckDealt",
        events.MatchBegan: "MatchBegan",
        events.MatchEnded: "MatchEnded",
        events.Offered: "Offered",
        events.DeckChanged: "DeckChanged",
        events.CampaignEnded: "CampaignEnded",
        events.Rolled: "Rolled",
        events.Postponed: "Postponed",
        events.Repriced: "Repriced",
        events.Discarded: "Discarded",
        events.Told: "Told",
        events.PhaseBegan: "PhaseBegan",
        events.Titled: "Titled",
        events.FirstBlood: "FirstBlood",
        events.SceneTold: "SceneTold",
        events.Chose: "Chose",
        campaign.StartingDeck: "StartingDeck",
        campaign.Pairing: "Pairing",
        campaign.Spoils: "Spoils",
    },
    stand_ins={campaign.Arena: StoredArena},
    limits={
        campaign.Arena: {
            "records": campaign.MAX_OPPONENTS,
            "kills": 1000,
            "prologue": PARAGRAPHS,
            "decisions": SCENES,
            "spent": _WORDS,
            "plays": 1000,
            "learned": _WORDS,
            "offered": _DECK,
            "passed_over": 3 * campaign.MAX_OPPONENTS,
        },
        campaign.Summoner: {"deck": _DECK, "concepts": _DECK, "doctrines": _DECK, "subjects": 2},
        concepts.Concept: {"abilities": _WORDS, "rules": _EFFECTS},
        concepts.Rule: {"twists": _WORDS},
        concepts.Token: {"keywords": _WORDS},
        campaign.Ladder: {"rungs": campaign.MAX_OPPONENTS, "lore": LORE},
        story.Story: {"episodes": campaign.MAX_OPPONENTS, "scenes": SCENES}
        | dict.fromkeys(("prologue", "epilogue", "defeat"), PARAGRAPHS),
        story.Episode: dict.fromkeys(("before", "won", "lost"), PARAGRAPHS),
        story.Scene: {"text": PARAGRAPHS, "choices": CHOICES},
        story.Hero: {"cards": _DECK},
        story.Lore: {"keywords": KEYWORDS},
        events.SceneTold: {"text": PARAGRAPHS},
        campaign.Rung: {"level": LEVEL, "persona": (_WORDS, _WORDS), "cards": _DECK},
        campaign.Persona: {"lines": _WORDS, "tells": _WORDS},
        campaign.Spoils: {"upgrades": _DECK, "forks": _DECK},
        campaign.StartingDeck: {"learned": _WORDS},
        campaign.Pairing: {"deck": _DECK, "answers": _DECK, "phases": _PHASES, "scene": PARAGRAPHS},
        model.Card: {"effects": _EFFECTS},
        model.Creature: {"resistances": _WORDS, "abilities": _ABILITIES},
        model.Structure: {"each_battle": _EFFECTS, "abilities": _ABILITIES},
        model.Gear: {"abilities": _ABILITIES},
        model.Terrain: {"effects": _EFFECTS, "abilities": _ABILITIES},
        match.Match: {"phases": _PHASES},
        match.Side: {
            "readied": match.HAND_SIZE,
            "seen": Bound(numbers=range(2**_DECK)),
            "slayers": _DEATHS,
            "deck": _DECK,
            "hand": match.HAND_SIZE,
            "draw_pile": _DECK,
            "discards": _DECK,
            "played": _DECK,
            "units": match.MAX_UNITS,
            "buildings": match.MAX_BUILDINGS,
            "shown": _DECK,
            "pending": match.MAX_PENDING,
            "discounts": match.MAX_DISCOUNTS,
        },
        pieces.Unit: {"abilities": _GRANTED, "gear": match.MAX_GEAR, "fading": _GRANTED, "heirlooms": _WORDS},
        pieces.Building: {"abilities": _ABILITIES},
        events.Hit: {"terms": _GRANTED},
        events.Arrived: {"pieces": match.MAX_UNITS, "stats": _STATS},
        events.Befell: {"stats": _STATS},
        events.Drew: {"cards": match.HAND_SIZE},
        events.Discarded: {"cards": match.HAND_SIZE},
        events.DeckDealt: {"cards": _DECK},
        events.MatchBegan: {"learned": _WORDS, "phases": _PHASES},
        events.Offered: {"cards": _DECK},
    },
)
