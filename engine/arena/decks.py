"""The rules of a playable deck, and how one is put together from concepts."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from engine.arena.cards import Card
from engine.arena.concepts import Concept, Signature, flaw, is_keyword, tidy
from engine.arena.forge import BUILDS, forge
from engine.rng import Rng

DECK_SIZE = 12
SIGNATURE_CARDS = 3


@dataclass(frozen=True, slots=True)
class Requirement:
    what: str
    count: int
    met_by: Callable[[Concept], bool]


def _strikes(concept: Concept) -> bool:
    return concept.has("strike", "storm") and not concept.has("below_half")


REQUIREMENTS = (
    Requirement("card with strike or storm", 1, _strikes),  # AR-28
    Requirement("cards with trample, siege or burn", 2, lambda c: c.has("trample", "siege", "burn")),
    Requirement("brute, titan or swarm", 1, lambda c: c.role in ("brute", "titan", "swarm")),
    Requirement("cheap cards (no squad, swarm, brute, titan or building)", 3, lambda c: _least_cost(c) <= 3),
    Requirement("units", 7, lambda c: c.is_unit),
    Requirement("cards that are not units", 2, lambda c: not c.is_unit),
)


def _least_cost(concept: Concept) -> int:
    return BUILDS[concept.role].costs[0]


def playable(concepts: Iterable[Concept]) -> list[Concept]:
    """The concepts that make a card, each name once."""
    by_name: dict[str, Concept] = {}
    for concept in concepts:
        if flaw(concept) is None:
            by_name.setdefault(concept.name.casefold(), tidy(concept))
    return list(by_name.values())


def shortcomings(concepts: Sequence[Concept]) -> list[str]:
    """What these playable concepts lack for a deck."""
    lacks = [
        f"a deck needs at least {need.count} {need.what}, and has {found}"
        for need in REQUIREMENTS
        if (found := sum(map(need.met_by, concepts))) < need.count
    ]
    if len(concepts) < DECK_SIZE:
        lacks.insert(0, f"a deck needs {DECK_SIZE} cards with different names, and has {len(concepts)}")
    return lacks


def assemble(candidates: Iterable[Concept]) -> list[Concept]:
    """A deck that meets every requirement, from as early in the candidates as it can."""
    pool = playable(candidates)
    deck, spares = pool[:DECK_SIZE], pool[DECK_SIZE:]

    def missing(cards: list[Concept]) -> int:
        return sum(max(0, need.count - sum(map(need.met_by, cards))) for need in REQUIREMENTS)

    while gap := missing(deck):
        swaps = (
            [*deck[:place], *deck[place + 1 :], spare]
            for spare in spares
            if spare not in deck
            for place in reversed(range(len(deck)))
        )
        better = next((swapped for swapped in swaps if missing(swapped) < gap), None)
        if better is None:
            raise ValueError("; ".join(shortcomings(deck)))
        deck = better
    return deck


def with_signature(concepts: Sequence[Concept], signature: Signature) -> list[Concept]:
    """Put the signature on three units, sparing the triggers that they already have where it can."""

    def unfit(place: int) -> tuple[bool, bool, bool]:
        concept = concepts[place]
        triggered = not all(map(is_keyword, concept.abilities))
        needed = triggered and (_strikes(concept) or concept.has("burn"))
        return needed, triggered, concept.role == "swarm"

    deck = list(concepts)
    for place in sorted((n for n, c in enumerate(deck) if c.is_unit), key=unfit)[:SIGNATURE_CARDS]:
        concept = deck[place]
        words = (*signature.abilities, *filter(is_keyword, concept.abilities))
        token = signature.token or concept.token
        deck[place] = replace(concept, abilities=words, signature=signature.name, token=token)
    return deck


def forge_deck(concepts: Sequence[Concept], seed: int, strength: float = 1) -> tuple[Card, ...]:
    """The cards, cheapest first. The two lightest take their role's least cost, for a mana curve."""
    lightest = sorted(concepts, key=lambda concept: (_least_cost(concept), len(concept.abilities)))[:2]
    cards = [
        forge(
            concept, Rng.seeded(seed, place), strength, _least_cost(concept) if concept in lightest else None
        )
        for place, concept in enumerate(concepts)
    ]
    return in_order(cards)


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: (card.cost, card.name)))
