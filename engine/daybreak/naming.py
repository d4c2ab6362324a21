"""Giving a new game the names that it waits for (DB-22)."""

from collections.abc import Sequence
from dataclasses import replace

from engine.daybreak import preparation
from engine.daybreak.cards import Card, Persona
from engine.daybreak.collection import Collection
from engine.daybreak.events import Names, Unnamed
from engine.daybreak.rules import AGES
from engine.daybreak.state import State
from engine.daybreak.turn import begin_turn
from engine.game import Log


def need(state: State) -> Unnamed:
    for seat, side in enumerate(state.sides):
        if (collection := side.collection) and not collection.named:
            other = preparation.collection_of(state.sides[1 - seat])
            taken = (*(card.name for card in other.cards), *(lord.persona.name for lord in other.lords))
            return Unnamed(collection.theme, collection.cards, collection.lords, seat, taken)
    return Unnamed(state.theme, state.cards)


def supply(state: State, names: Names, log: Log) -> None:
    seat = need(state).seat
    side = state.sides[seat]
    if side.collection is None:
        _name_table(state, names)
        begin_turn(state, log)
        return
    side.collection = named(side.collection, names)
    if not side.player.name:
        side.player = names.rival
    if seat == 0:
        state.theme = names.theme
        _share(state, side.collection)
    if all(side.collection and side.collection.named for side in state.sides):
        preparation.go_on(state, log)


def named(collection: Collection, names: Names) -> Collection:
    lords = zip(collection.lords, names.lords, strict=True)
    return replace(
        collection,
        theme=names.theme,
        cards=_named_cards(collection.cards, names.cards),
        lords=tuple(replace(lord, persona=persona) for lord, persona in lords),
        named=True,
    )


def _share(state: State, collection: Collection) -> None:
    """Two people with one theme pick from the same cards."""
    other = state.sides[1].collection
    if other and not other.fixed and other.style and other.theme.casefold() == collection.theme.casefold():
        state.sides[1].collection = replace(collection.suggested(other.style, state.rules), ready=other.ready)


def _name_table(state: State, names: Names) -> None:
    state.cards = _named_cards(state.cards, names.cards)
    state.theme, state.deck_personas = names.theme, names.decks
    for seat, side in enumerate(state.sides):
        side.lord_personas = names.lords[seat * len(AGES) : (seat + 1) * len(AGES)]
        if not side.player.name:
            side.player = names.rival


def _named_cards(cards: Sequence[Card], personas: Sequence[Persona]) -> tuple[Card, ...]:
    return tuple(
        replace(card, name=persona.name, flavor=persona.words, emoji=persona.emoji)
        for card, persona in zip(cards, personas, strict=True)
    )
