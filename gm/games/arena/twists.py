"""What the rest of a theme does to its subject's cards: a second subject, qualities, and proper names."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from engine.arena.design.builds import BUILDS
from engine.arena.design.concepts import Concept, with_label, with_name
from engine.arena.design.decks import SIGNATURE_CARDS, playable
from engine.arena.design.grammar import abilities_of, flaw
from engine.arena.design.lineup import rounded, sound_order
from engine.rng import Rng
from gm.content.namer import MAX_NAME, takes_a_prefix
from gm.games.arena.library import ArenaPack, ArenaQuality

_GUESTS = 5
"""The cards of a blend that come from its second subject."""
_AN_ADJECTIVE = re.compile(r"(?:ed|ing|ous|ful|less|ic|ant|y) ")
_TWISTED_UNITS, _TWISTED_OTHERS = 3, 2


def _main_race(concepts: Iterable[Concept]) -> str:
    races = Counter(concept.race for concept in concepts if concept.is_unit)
    return max(races, key=races.__getitem__, default="")


def guests(host: ArenaPack, guest: ArenaPack) -> list[Concept]:
    """The second subject's cards, as the first one's people. They bear no second signature."""
    taken = {card.name.casefold() for card in host.cards}
    cards = [replace(card, signature="") for card in guest.concepts() if card.name.casefold() not in taken]
    old, new = _main_race(cards), _main_race(host.concepts())
    return [with_label(card, old, new) for card in cards] if old and new else cards


def blended(host: ArenaPack, guest: ArenaPack, rng: Rng) -> list[Concept]:
    """Cards of both, each named with a word of the other."""
    own, others = host.concepts(), guests(host, guest)

    def short_units_first(cards: Iterable[Concept]) -> list[Concept]:
        return sorted(cards, key=lambda card: not (card.is_unit and card.name.count(" ") < 2))

    def draw(rng: Rng) -> list[Concept]:
        spells = rng.shuffled([card for card in others if not card.is_unit])[:1]
        invited = [*short_units_first(rng.shuffled(others))[: _GUESTS - len(spells)], *spells]
        hosts = sorted(rng.shuffled(own), key=lambda card: not card.signature)
        return rounded([*hosts[:SIGNATURE_CARDS], *dict.fromkeys(invited), *hosts[SIGNATURE_CARDS:]])

    deck = sound_order(draw, rng)
    dealt = playable(deck)
    for pack, cards in (host, others), (guest, own):
        units = [card for card in dealt if card in cards and card.is_unit]
        # A noun reads well only before a noun: Pirate Mouser, but not Cat Borrowed Galleon.
        nouns = [card for card in units if not _AN_ADJECTIVE.search(card.name)]
        deck = _prefixed(deck, nouns, pack.words.folk[:1])
        deck = _prefixed(deck, [card for card in units if card in deck], rng.shuffled(pack.words.adjectives))
    return deck


def _prefixed(deck: Sequence[Concept], cards: Iterable[Concept], words: Sequence[str]) -> list[Concept]:
    """Each word is used once."""
    result, unused = list(deck), list(words)
    for card in cards:
        if word := next((word for word in unused if takes_a_prefix(card.name, word)), None):
            unused.remove(word)
            result = with_name(result, card.name, f"{word} {card.name}")
    return result


def with_quality(deck: Sequence[Concept], quality: ArenaQuality, plain: set[str], rng: Rng) -> list[Concept]:
    """A few cards take its gift, and say so in their names. `plain` are the names that have no prefix yet."""
    words = [quality.adjectives[0], *rng.shuffled(quality.adjectives[1:])]

    def suitability(card: Concept) -> tuple[bool, bool, int]:
        fits = any(takes_a_prefix(card.name, word) for word in words)
        return not fits, card.name not in plain, len(abilities_of(card))

    dealt = sorted(rng.shuffled(playable(deck)), key=suitability)
    units = [card for card in dealt if card.is_unit and _gifted(card, quality) != card][:_TWISTED_UNITS]
    others = [card for card in dealt if not card.is_unit][:_TWISTED_OTHERS]
    twisted = [_gifted(card, quality) if card in units + others else card for card in deck]
    return _prefixed(twisted, [card for card in units + others if card.name in plain], words)


def _gifted(card: Concept, quality: ArenaQuality) -> Concept:
    new = replace(card, damage_type=quality.damage_type or card.damage_type)
    if not card.is_unit:
        return new
    if "passive" in card.abilities or quality.keyword in card.abilities:
        return card
    if quality.keyword:
        new = replace(new, abilities=(*card.abilities, quality.keyword))
    if quality.rule:
        new = replace(new, rules=(*card.rules, quality.rule.rule()))
    return card if flaw(new) else new


def is_one_unit(card: Concept) -> bool:
    return card.is_unit and BUILDS[card.role].amount == 1 and "passive" not in card.abilities


def with_legends(deck: Sequence[Concept], legends: Sequence[str], heroes: Sequence[str]) -> list[Concept]:
    """`Luna` becomes `Luna the Mouser`, if Mouser is among the `heroes`."""
    result = list(deck)
    suited = sorted(filter(is_one_unit, playable(deck)), key=lambda card: card.name not in heroes)
    taken = {card.name.casefold() for card in deck}
    for legend, card in zip([name for name in legends if name.casefold() not in taken], suited, strict=False):
        full = f"{legend} the {card.name}"
        result = with_name(
            result, card.name, full if card.name in heroes and len(full) <= MAX_NAME else legend
        )
    return result


def with_names(
    deck: Sequence[Concept], names: Sequence[str], suits: Callable[[Concept], bool]
) -> list[Concept]:
    """The first cards that suit take the names, just as they are."""
    result, taken = list(deck), {card.name.casefold() for card in deck}
    fresh = [name for name in names if name.casefold() not in taken]
    for name, card in zip(fresh, filter(suits, playable(deck)), strict=False):
        result = with_name(result, card.name, name)
    return result
