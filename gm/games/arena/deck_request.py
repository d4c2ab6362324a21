"""Asking a model for a deck, and then for whatever that deck still lacks."""

from functools import cache
from typing import Annotated

from pydantic import Field, create_model

from engine.arena.cards.vocabulary import DECK_SIZE, UnitRole
from engine.arena.design.concepts import Concept
from engine.arena.design.decks import MIN_UNITS, is_aimed, playable, shortcomings
from engine.arena.design.styles import PLAYBOOKS
from gm.content.game_content import GameContent
from gm.games.arena import language
from gm.games.arena.answers import CardAnswer, DeckAnswer, FullDeckAnswer
from gm.games.arena.drafting import Drafter
from gm.llm.answer import A, Answer, sized
from gm.llm.request import Gap, Items, Prompt, Request

SIMPLE_DECK_TOKENS = 1500
FULL_DECK_TOKENS = 4000
_A_STRIKER = "a card that deals damage to enemy units"
_ONE_TO_AIM = "a card whose target the player aims"


def ask(
    content: GameContent, template: str, variables: dict[str, object], rival_key: str | None = None
) -> DeckAnswer | None:
    """A rival's deck has a key, so that it can be prefetched, and its cards are secret."""
    simple = language.is_simple(content, template)
    cards: Items[DeckAnswer] = Items(
        field="cards",
        count=DECK_SIZE,
        names=lambda deck: [card.name for card in _usable(deck)],
        gap=_gap,
        join=DeckAnswer.joined,
        title="Your rival's deck" if rival_key else "Your deck",
        secret=rival_key is not None,
    )
    tokens = SIMPLE_DECK_TOKENS if simple else FULL_DECK_TOKENS
    prompt = Prompt(template, variables | language.variables(simple=simple), tokens)
    schema = DeckAnswer if simple else FullDeckAnswer
    return content.ask(Request(prompt, schema, problems, cards, rival_key, part="deck"))


def ask_for_deck(content: GameContent, drafter: Drafter, rival_key: str | None = None) -> DeckAnswer | None:
    """None for a writer's own pack, whose cards no model replaces."""
    if drafter.is_own_pack:
        return None
    theme = f"{drafter.theme}, with {drafter.lesson}" if drafter.lesson else drafter.theme
    variables: dict[str, object] = {"theme": theme, "style": PLAYBOOKS[drafter.style].summary}
    return ask(content, "arena/deck", variables, rival_key=rival_key)


def _usable(deck: DeckAnswer) -> list[Concept]:
    return playable(deck.concepts())


def problems(deck: DeckAnswer) -> list[str]:
    """Told what is wrong with a second card of some name, a small model sends that name yet again."""
    usable = _usable(deck)
    taken = {card.name.casefold() for card in usable}
    faults = shortcomings([*usable, *(card for card in deck.concepts() if card.name.casefold() not in taken)])
    return faults or ["a deck needs two cards that the player aims"] * (deck.lack() is is_aimed)


def _gap(deck: DeckAnswer) -> Gap:
    cards = _usable(deck)
    count, units = DECK_SIZE - len(cards), max(0, MIN_UNITS - sum(card.is_unit for card in cards))
    if not count:
        lacking = _ONE_TO_AIM if deck.lack() is is_aimed else _A_STRIKER
        return Gap(
            [f"{lacking}; this once, name it after the card that it replaces"],
            more_cards(1, deck.card, only_units=False),
        )
    wanted = ["a unit"] * units + ["a card of any role"] * (count - units)
    return Gap(wanted, more_cards(count, deck.card, only_units=units == count))


@cache
def more_cards(count: int, card: type[CardAnswer], *, only_units: bool) -> type[Answer]:
    if only_units:
        card = create_model("UnitAnswer", __base__=card, role=UnitRole)
    return with_cards(Answer, "MoreCards", card, count)


@cache
def with_cards(base: type[A], name: str, card: type[CardAnswer], count: int) -> type[A]:
    """An answer whose schema asks for exactly that many."""
    cards = Annotated[list[card], Field(json_schema_extra=sized(count, count))]  # type: ignore[valid-type]
    return create_model(name, __base__=base, cards=cards)
