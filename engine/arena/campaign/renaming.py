"""`rename`: a card called what its player likes. It changes words, and never what any card does."""

from collections.abc import Sequence
from dataclasses import replace

from engine.arena.campaign.state import Arena
from engine.arena.cards.model import Card, Filter, relabelled
from engine.arena.design.concepts import with_name
from engine.arena.events import DeckChanged
from engine.arena.match.state import Match, Side
from engine.game import IllegalMove, Log, Move, write_move

MAX_NAME = 27
MAX_RENAMES = 100


def rename(state: Arena, match: Match, move: Move, log: Log) -> None:
    """The move gives the card's place in the deck, from 1, and then its new name."""
    seat = match.actor
    summoner, side, new = state.summoners[seat], match.sides[seat], write_move(move[2:])
    if len(move) < 3 or not isinstance(move[1], int) or not 1 <= move[1] <= len(summoner.deck):
        raise IllegalMove("Name one of your cards, and what to call it: `rename 2 to Sir Biscuit`.")
    card = summoner.deck[move[1] - 1]
    _check(state, match, card, new)
    deck, concepts = _renamed(summoner.deck, card.name, new), with_name(summoner.concepts, card.name, new)
    state.set_summoner(seat, replace(summoner, deck=deck, concepts=tuple(concepts)))
    _rename_in_play(side, card.name, new)
    if seat == 0:
        state.plays = {new if name == card.name else name: count for name, count in state.plays.items()}
        state.rename_kills(card.name, new)
    foe = match.sides[1 - seat]
    foe.slayers = tuple(new if name == card.name else name for name in foe.slayers)
    state.renames += 1
    if log is not None:
        log.append(DeckChanged(card, deck[move[1] - 1], only=(seat,)))


def _check(state: Arena, match: Match, card: Card, new: str) -> None:
    side = match.sides[match.actor]
    if len(new) > MAX_NAME or not any(map(str.isalpha, new)):
        raise IllegalMove(f"A name takes a letter or more, and at most {MAX_NAME} characters.")
    if state.renames >= MAX_RENAMES:
        raise IllegalMove(f"A game allows {MAX_RENAMES} new names.")
    # A name is a label, so this one would let the card join in what was not meant for it.
    spoken = {
        effect.match.label.casefold()
        for effect in match.terrain.effects
        if effect.match and effect.match.label
    }
    others = [other for other in side.deck if other.name != card.name]
    if (
        _is_label(others, new)
        or new.casefold() in spoken
        or any(relabelled(c, new, "") != c for c in side.deck)
    ):
        raise IllegalMove(f"“{new}” already means something here. Choose another name.")
    if side.seen and _renamed(side.deck, card.name, new) != _named(side.deck, card.name, new):
        raise IllegalMove(
            f"Other cards speak of {card.name}, so rename it before you play a card in a match."
        )


def _is_label(deck: Sequence[Card], word: str) -> bool:
    return any(map(Filter(label=word).fits_card, deck))


def _named(deck: Sequence[Card], old: str, new: str) -> tuple[Card, ...]:
    return tuple(
        replace(card, name=new, creature=card.creature and replace(card.creature, name=new))
        if card.name == old
        else card
        for card in deck
    )


def _renamed(deck: Sequence[Card], old: str, new: str) -> tuple[Card, ...]:
    """Its combos follow it, unless they meant a race or a class of that name."""
    named = _named(deck, old, new)
    return named if _is_label(named, old) else tuple(relabelled(card, old, new) for card in named)


def _rename_in_play(side: Side, old: str, new: str) -> None:
    side.deck, side.shown = _renamed(side.deck, old, new), _named(side.shown, old, new)
    for unit in side.units:
        if unit.name == old:
            unit.creature = replace(unit.creature, name=new)
    for building in side.buildings:
        if building.name == old:
            building.name = new
    side.pending = tuple(
        replace(pending, name=new, card=pending.card and _named([pending.card], old, new)[0])
        if pending.name == old
        else pending
        for pending in side.pending
    )
