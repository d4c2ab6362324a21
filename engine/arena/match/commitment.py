"""A rival chooses its cards before the player acts, gives a tell, and is held to its choice (AR-16)."""

from typing import Final

from engine.arena.cards.model import Card, Tell
from engine.arena.cards.vocabulary import Force
from engine.arena.events import Told
from engine.arena.match.plays import affordable, obstacle
from engine.arena.match.state import Match
from engine.game import IllegalMove, Log, Move

LIGHT: Final = 0.6
HEAVY: Final = 1.25
"""Shares of its income. To spend no more than the first is a light turn, and more than the second a heavy."""


def _saving(card: Card) -> int:
    """The mana that a card may free for those that follow it."""
    total = 0
    for ability in card.abilities:
        effect = ability.effect
        if effect and ability.id == "on_summon" and effect.do in ("mana", "discount") and not effect.delay:
            total += effect.value * card.amount
    return total


def choices(match: Match) -> list[Move]:
    """The cards that it could pay for, beside those that it has chosen."""
    side = match.sides[match.actor]
    readied, purse = side.readied or (), side.mana
    for place in readied:
        purse += _saving(side.deck[place]) - match.cost_of(side.deck[place], match.actor)
    return [
        ("ready", number)
        for number, place in enumerate(side.hand, 1)
        if place not in readied and match.cost_of(side.deck[place], match.actor) <= purse
    ]


def ready(match: Match, move: Move) -> None:
    if move not in choices(match):
        raise IllegalMove("Now you can `ready` a card that you can pay for, or `end` your choice (AR-16).")
    side = match.sides[match.actor]
    side.readied = (*(side.readied or ()), side.hand[int(move[1]) - 1])


def tell_of(cards: list[Card], income: int) -> Tell:
    """It speaks of a sweep if there is one, and otherwise of the dearest card."""
    if not cards:
        return Tell("nothing", "light")
    chief, spent = cards[0], 0
    for card in cards:
        spent += card.cost
        if chief.sign != "sweep" and (card.sign == "sweep" or card.cost > chief.cost):
            chief = card
    force: Force = "light" if spent <= LIGHT * income else "heavy" if spent > HEAVY * income else "usual"
    return Tell(chief.sign, force)


def seal(match: Match, log: Log) -> None:
    seat = match.actor
    side = match.sides[seat]
    side.tell = tell = tell_of([side.deck[place] for place in side.readied or ()], match.income_of(seat))
    match.readying, match.actor = False, match.first
    if log is not None:
        log.append(Told(seat, tell))


def owed(match: Match) -> int:
    """The number of a chosen unit or building that can still be played, and so must be; or 0."""
    if match.sides[match.actor].readied:
        for number, card, _ in affordable(match):
            if (card.creature or card.structure) and obstacle(match, match.actor, card) is None:
                return number
    return 0
