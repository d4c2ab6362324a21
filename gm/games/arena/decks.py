"""A deck for a theme: its author's concepts where they are sound, and offline ones for the rest."""

from dataclasses import dataclass

from engine.arena.campaign.state import DeckNeed, Summoner
from engine.arena.cards.model import Card
from engine.arena.cards.vocabulary import DECK_SIZE
from engine.arena.design import fairness
from engine.arena.design.concepts import Concept, Signature
from engine.arena.design.decks import assemble, forge_deck, playable
from engine.arena.design.trim import trim
from engine.rng import Rng
from gm.content.game_content import GameContent
from gm.content.naming import Source, source_of
from gm.content.random_theme import settle_theme
from gm.games.arena.answers import DeckAnswer
from gm.games.arena.deck_request import ask_for_deck
from gm.games.arena.drafting import Drafter
from gm.games.arena.revisions import revised


@dataclass(frozen=True, slots=True)
class Draft:
    concepts: tuple[Concept, ...]
    source: Source
    shipped: str | None = None
    """Which lineup it is, of a packaged theme or of a style. Such a deck needs no playtest."""
    additions: tuple[str, ...] = ()

    def cards(self, seed: int, strength: float = 1) -> tuple[Card, ...]:
        deck = forge_deck(self.concepts, seed, strength)
        if self.shipped:
            return trim(deck, -fairness.shipped_edge(deck, self.shipped))
        return trim(
            deck, -fairness.playtested_edge(deck if strength == 1 else forge_deck(self.concepts, seed))
        )


def draft(drafter: Drafter, answer: DeckAnswer | None, boss: Signature | None = None) -> Draft:
    own = playable(answer.concepts()) if answer else []
    signature = answer.signature() if answer and own else drafter.signature()
    made = assemble([*own, *drafter.written()], drafter.generated(), signature, boss)
    shipped = None if own or drafter.is_own_pack else drafter.origin
    additions = () if shipped else made.additions
    return Draft(made.concepts, source_of(len(own), DECK_SIZE, drafter.source), shipped, additions)


def starting_deck(content: GameContent, need: DeckNeed) -> Summoner:
    theme = settle_theme(content, need.summoner.theme, need.seat)
    rng = Rng.seeded(content.seed, "deck", need.seat, theme.casefold(), need.redeals)
    drafter = Drafter(content, theme, rng)
    if need.wish and need.summoner.concepts:
        return revised(content, need.summoner, need.wish, drafter, rng)
    made = draft(drafter, ask_for_deck(content, drafter))
    for addition in made.additions:
        content.remark(addition)
    summoner = Summoner(
        need.summoner.name, drafter.theme, made.cards(rng.below(1 << 32)), made.source, made.concepts
    )
    # A deck from before concepts were kept can only be dealt anew, and then revised.
    return revised(content, summoner, need.wish, drafter, rng) if need.wish else summoner
