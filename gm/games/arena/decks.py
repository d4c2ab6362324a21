"""A deck for a theme: its author's concepts where they are sound, and offline ones for the rest."""

from copy import copy
from dataclasses import dataclass, replace

from engine.arena.campaign.state import DeckNeed, Summoner
from engine.arena.campaign.story import Hero
from engine.arena.cards.model import Card, in_order
from engine.arena.cards.vocabulary import DECK_SIZE
from engine.arena.design import fairness
from engine.arena.design.concepts import Concept, Signature
from engine.arena.design.decks import assemble, forge_deck, playable, unsigned
from engine.arena.design.trim import trim
from engine.rng import Rng
from gm import pool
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
    shipped: tuple[str, ...] = ()
    """Which lineups it is made of, if we ship them. Such a deck needs no playtest."""
    additions: tuple[str, ...] = ()
    numbers: int | None = None
    """The seed that a subject's lineup is always forged with, since that very deck was measured."""

    def cards(self, seed: int, strength: float = 1) -> tuple[Card, ...]:
        deck = forge_deck(self.concepts, seed if self.numbers is None else self.numbers, strength)
        if self.shipped:
            return trim(deck, -fairness.shipped_edge(deck, self.shipped))
        even = deck if strength == 1 else forge_deck(self.concepts, seed)
        return trim(deck, -pool.run(fairness.playtested_edge, even))


def draft(drafter: Drafter, answer: DeckAnswer | None, boss: Signature | None = None) -> Draft:
    own = playable(answer.concepts()) if answer else []
    signature = answer.signature() if answer and own else drafter.signature()
    # A deck has one signature: its boss's, or else its first author's.
    written = [unsigned(card) if boss or own else card for card in drafter.written()]
    if own:  # a subject only fills a model's gaps, and is not there to displace its cards
        written = playable([*own, *written])[len(own) :]
    is_whole = len(playable([*own, *written])) == DECK_SIZE
    made = assemble([*own, *written], () if is_whole else drafter.generated(), signature, boss)
    shipped = drafter.origins if drafter.known.is_shipped and not own else ()
    additions = () if shipped else made.additions
    numbers = Rng.seeded(*shipped).below(1 << 32) if len(shipped) == len(drafter.packs) == 1 else None
    source = source_of(len(own), DECK_SIZE, drafter.known.source)
    return Draft(made.concepts, source, shipped, additions, numbers)


def starting_deck(content: GameContent, need: DeckNeed) -> Summoner:
    theme = settle_theme(content, need.summoner.theme, need.seat)
    rng = Rng.seeded(content.seed, "deck", need.seat, theme.casefold(), need.redeals)
    drafter = Drafter(content, theme, rng, lesson=need.summoner.lesson, redeals=need.redeals)
    if need.wish and need.summoner.concepts:
        return revised(content, need.summoner, need.wish, drafter, rng)
    made = draft(drafter, ask_for_deck(content, drafter))
    for addition in made.additions:
        content.remark(addition)
    legends = drafter.known.legends
    deck = tuple(
        replace(card, rarity="legendary") if card.name.partition(" the ")[0] in legends else card
        for card in made.cards(rng.below(1 << 32))
    )
    summoner = Summoner(
        need.summoner.name, drafter.theme, deck, made.source, made.concepts,
        subjects=drafter.known.subjects, lesson=drafter.lesson,
    )  # fmt: skip
    # A deck from before concepts were kept can only be dealt anew, and then revised.
    return revised(content, summoner, need.wish, drafter, rng) if need.wish else summoner


def hero_deck(content: GameContent, player: Summoner, hero: Hero) -> Summoner:
    """The same in every run, with or without a model. The theme's cards fill up the pinned ones."""
    fixed = copy(content)
    fixed.seed = 0
    drafter = Drafter(fixed, hero.theme, Rng.seeded("hero"))
    pinned = {card.name for card in hero.cards}
    others = [] if len(pinned) == DECK_SIZE else draft(drafter, None).cards(0)
    spare = sorted((card for card in others if card.name not in pinned), key=lambda card: not card.signature)
    return Summoner(player.name, hero.theme, in_order([*hero.cards, *spare][:DECK_SIZE]), "pack")
