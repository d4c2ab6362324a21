"""The rules of a playable deck, and how one is put together from concepts."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from engine.arena.cards.model import Card
from engine.arena.design.concepts import Concept, Signature, Word, flaw, is_keyword, tidy
from engine.arena.design.forge import BUILDS, forge
from engine.arena.design.prices import appraise, budget
from engine.arena.design.trim import trim
from engine.numerals import add_up
from engine.rng import Rng

DECK_SIZE = 12
MIN_UNITS = 7
SIGNATURE_CARDS = 3
_REACHERS = 3
_CHEAP_CARDS = 3
_BURNERS = 2


def playable(concepts: Iterable[Concept]) -> list[Concept]:
    """The first twelve that make a card, each name once, leaving room for enough units."""
    by_name: dict[str, Concept] = {}
    for concept in concepts:
        room = concept.is_unit or sum(not kept.is_unit for kept in by_name.values()) < DECK_SIZE - MIN_UNITS
        if room and flaw(concept) is None and len(by_name) < DECK_SIZE:
            by_name.setdefault(concept.name.casefold(), tidy(concept))
    return list(by_name.values())


def shortcomings(concepts: Sequence[Concept]) -> list[str]:
    """Why these concepts are not enough for a deck."""
    if (count := len(playable(concepts))) == DECK_SIZE:
        return []
    flaws = [f"{concept.name}: {reason}" for concept in concepts if (reason := flaw(concept))]
    need = f"a deck needs {DECK_SIZE} cards with different names, {MIN_UNITS} or more of them units"
    return [f"{need}, and only {count} can be used", *flaws[:4]]


def assemble(
    candidates: Iterable[Concept], signature: Signature, bearers: int = SIGNATURE_CARDS
) -> list[Concept]:
    """A deck with its signature, a mana curve, ways to the fortress and, by AR-28, effect damage.

    What the candidates lack is added to the cards best suited, so that every name stays.
    """
    deck = playable(candidates)

    def ensure(
        count: int, has: Callable[[Concept], bool], give: Callable[[Concept], Concept], heavy: bool
    ) -> None:
        def suitability(place: int) -> tuple[bool, bool, bool, int, int]:
            concept = deck[place]
            cost = _least_cost(concept)
            return (
                not all(map(is_keyword, concept.abilities)),
                concept.has("siege") and give(concept).has("on_kill"),  # it would hardly ever kill
                BUILDS[concept.role].amount > 1,  # each of a crowd would pay for the ability
                -cost if heavy else cost,
                len(concept.abilities),
            )

        lacking = [n for n, c in enumerate(deck) if c.is_unit and not has(c) and has(tidy(give(c)))]
        for place in sorted(lacking, key=suitability)[: max(0, count - sum(map(has, deck)))]:
            deck[place] = tidy(give(deck[place]))

    def triggered(concept: Concept, words: tuple[Word, ...]) -> Concept:
        return replace(concept, abilities=(*words, *filter(is_keyword, concept.abilities)))

    def signed(concept: Concept) -> Concept:
        token = signature.token or concept.token
        return replace(triggered(concept, signature.abilities), signature=signature.name, token=token)

    def burning(concept: Concept) -> Concept:
        # A burn for each of a crowd on arrival would leave no points for its bodies.
        return triggered(concept, ("on_summon" if BUILDS[concept.role].amount == 1 else "on_death", "burn"))

    ensure(_CHEAP_CARDS, lambda c: _least_cost(c) <= 3, lambda c: replace(c, role="soldier"), heavy=False)
    ensure(1, lambda c: c.role in ("swarm", "brute", "titan"), lambda c: replace(c, role="brute"), heavy=True)
    ensure(bearers, lambda c: bool(c.signature), signed, heavy=False)
    ensure(1, _strikes, lambda c: c if c.signature else triggered(c, ("on_summon", "strike")), heavy=False)
    ensure(_BURNERS, _burns, lambda c: c if c.signature or _strikes(c) else burning(c), heavy=False)
    ensure(_REACHERS, _reaches, lambda c: replace(c, abilities=("trample", *c.abilities)), heavy=True)
    return deck


def _strikes(concept: Concept) -> bool:
    return concept.has("strike", "storm") and not concept.has("below_half", "on_kill")


def _burns(concept: Concept) -> bool:
    """A fortress near its end has 9 Defense, so without this a match drags on."""
    return concept.has("burn") and not concept.has("below_half", "on_kill")


def _reaches(concept: Concept) -> bool:
    return concept.has("trample", "siege", "burn")


def _least_cost(concept: Concept) -> int:
    return BUILDS[concept.role].costs[0]


def forge_deck(concepts: Sequence[Concept], seed: int, strength: float = 1) -> tuple[Card, ...]:
    """The cards, cheapest first, and together worth `strength` times their budgets.

    The two lightest take their role's least cost.
    """
    lightest = sorted(concepts, key=lambda concept: (_least_cost(concept), len(concept.abilities)))[:2]
    deck = in_order(
        forge(
            concept, Rng.seeded(seed, place), strength, _least_cost(concept) if concept in lightest else None
        )
        for place, concept in enumerate(concepts)
    )
    return trim(deck, add_up(strength * budget(card.cost) - appraise(card) for card in deck))


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=lambda card: (card.cost, card.name)))
