"""Which cards work together, and new cards that feed what a deck already does (AR-5)."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.arena.cards.model import Card, Filter
from engine.arena.cards.vocabulary import KEYWORDS
from engine.arena.design.concepts import Concept, Rule
from engine.arena.design.decks import friends
from engine.rng import Rng

A_THEME = 3
"""So many cards of a kind are something that the deck does."""


def feeds_on(card: Card, other: Card) -> bool:
    """Whether a card's abilities do more for having the other in the deck."""
    for ability in card.abilities:
        named = [only for only, _ in friends(ability) if only and only != Filter()]
        effect = ability.effect
        by_numbers = effect and (
            effect.target == "all_ally_units" or (effect.per and effect.count == "allies")
        )
        if named:
            if any(only.fits_card(other) for only in named):
                return True
        elif ability.id == "on_spell":
            if other.kind == "spell":
                return True
        elif (by_numbers or ability.id in ("aura", "on_ally_death", "on_ally_summon")) and other.is_crowd:
            return True
    return False


def partners(card: Card, deck: Sequence[Card]) -> list[Card]:
    return [o for o in deck if o.name != card.name and (feeds_on(card, o) or feeds_on(o, card))]


def labels(deck: Sequence[Card]) -> Counter[str]:
    """How many unit cards have each race, class and keyword."""
    bodies = [card.creature for card in deck if card.creature]
    words = (
        dict.fromkeys((body.race, body.class_, *(id for id in body.has if id in KEYWORDS))) for body in bodies
    )
    return Counter(word for each in words for word in each if word and "_" not in word)


def _for_kin(kin: str) -> Iterator[Concept]:
    def building(rule: Rule) -> Concept:
        return Concept("", "building", rules=(rule,))

    banner = Rule("buff", "all_ally_units", "attack", "always", match=kin)
    yield building(banner)
    yield Concept("", "defender", rules=(banner,))
    yield building(Rule("buff", "that_ally", "health", "on_ally_summon", about=kin))
    yield building(Rule("damage", "enemy_unit", None, "on_ally_summon", about=kin, twists=("aimed",)))
    yield building(Rule("summon", when="on_ally_death", about=kin))
    yield Concept(
        "", "soldier", rules=(Rule("damage", "enemy_unit", about=kin, twists=("aimed", "per_ally")),)
    )
    yield Concept("", "brute", rules=(Rule("buff", "self", "attack", "on_ally_death", about=kin),))
    yield Concept("", "soldier", rules=(Rule("buff", "all_ally_units", "health", match=kin),))


_FOR_CROWDS = (
    Concept("", "building", ("on_ally_death", "strike")),
    Concept("", "building", ("on_ally_death", "rally")),
    Concept("", "building", ("war_aura", "haste_aura")),
    Concept("", "mystic", ("on_summon", "storm", "per_ally")),
)
_FOR_SPELLS = (
    Concept("", "building", ("on_spell", "summon")),
    Concept("", "building", ("on_spell", "storm")),
    Concept("", "mystic", ("on_spell", "strike")),
)


def payoffs(deck: Sequence[Card], rng: Rng) -> list[Concept]:
    """Nameless concepts, each of which makes more of something that the deck has plenty of."""
    common = labels(deck).most_common(3)
    kins = [kin for kin, count in common if count >= A_THEME] or [kin for kin, _ in common[:1]]
    concepts = [concept for kin in kins for concept in _for_kin(kin)]
    if sum(card.is_crowd for card in deck) >= A_THEME:
        concepts += _FOR_CROWDS * 2
    if sum(card.kind == "spell" for card in deck) >= A_THEME:
        concepts += _FOR_SPELLS * 2
    return rng.shuffled(concepts)
