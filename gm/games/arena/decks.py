"""A deck for a theme: the model's concepts where they are sound, and offline ones for the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.arena.campaign.state import DeckNeed, Summoner
from engine.arena.cards.model import Card
from engine.arena.design.concepts import Concept, Signature
from engine.arena.design.decks import DECK_SIZE, SIGNATURE_CARDS, assemble, forge_deck, playable
from engine.arena.design.playtest import correction
from engine.arena.design.trim import trim
from engine.rng import Rng
from gm.content.game_content import GameContent
from gm.content.naming import Source, source_of
from gm.content.random_theme import settle_theme
from gm.games.arena.answers import DeckAnswer, RevisionAnswer
from gm.games.arena.deck_request import ask, ask_for_deck
from gm.games.arena.drafting import Drafter
from gm.games.arena.wishes import Wishes
from gm.text import listing

_BOSS_BEARERS = 5


@dataclass(frozen=True, slots=True)
class Draft:
    concepts: tuple[Concept, ...]
    source: Source

    def cards(self, seed: int, strength: float = 1) -> tuple[Card, ...]:
        return trim(forge_deck(self.concepts, seed, strength), correction(self.concepts, seed))


def draft(
    drafter: Drafter, answer: DeckAnswer | None, wishes: Wishes | None = None, boss: Signature | None = None
) -> Draft:
    wishes = wishes or Wishes()
    own = playable(filter(wishes.allow, answer.concepts())) if answer else []
    spares = drafter.concepts()
    signature = (answer and answer.signature()) or drafter.signature()
    if boss:
        signature = replace(boss, name=signature.name, token="") if own else boss
    # What is banned comes last of all, for a wish that would leave too few cards.
    candidates = [*own, *wishes.grant(spares, drafter.name_card), *spares]
    concepts = assemble(candidates, signature, _BOSS_BEARERS if boss else SIGNATURE_CARDS)
    return Draft(tuple(concepts), source_of(len(own), DECK_SIZE, drafter.source))


def starting_deck(content: GameContent, need: DeckNeed) -> Summoner:
    theme = settle_theme(content, need.summoner.theme, need.seat)
    rng = Rng.seeded(content.seed, "deck", need.seat, theme.casefold(), need.redeals)
    drafter, wishes = Drafter(content, theme, rng), Wishes.read(need.wish)
    answer = (
        _revise(content, theme, need.wish, need.summoner.deck)
        if need.wish
        else ask_for_deck(content, drafter)
    )
    made = draft(drafter, answer, wishes)
    unmet = (
        answer.impossible if isinstance(answer, RevisionAnswer) else listing(f"“{w}”" for w in wishes.unmet)
    )
    if unmet:
        content.remark(
            f"The rules cannot express this wish: {unmet.rstrip('.')}. The engine sets every number; "
            "you can ask for more or no cards of a race, kind, ability or damage type."
        )
    return Summoner(need.summoner.name, drafter.theme, made.cards(rng.below(1 << 32)), made.source)


def _revise(content: GameContent, theme: str, wish: str, old: Sequence[Card]) -> DeckAnswer | None:
    cards = [f"{card.name} ({card.kind})" for card in old]
    return ask(content, "arena/revise", {"theme": theme, "wish": wish, "cards": cards}, RevisionAnswer)
