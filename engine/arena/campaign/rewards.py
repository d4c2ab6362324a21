"""The three steps of a victory's reward (AR-5). Each step's verb is its stage."""

from dataclasses import replace

from engine.arena.campaign.state import Arena, Fork, Summoner
from engine.arena.cards.model import Card, in_order, relabelled
from engine.arena.events import DeckChanged
from engine.game import IllegalMove, Move


def offers(state: Arena) -> tuple[Card, ...]:
    player, spoils = state.summoners[0], state.spoils
    if spoils is None:
        return ()
    if state.stage == "choose":
        return tuple(_taught(card, player) for card in spoils.cards)
    return player.deck if state.stage == "remove" else spoils.upgrades


def _taught(card: Card, player: Summoner) -> Card:
    for doctrine in player.doctrines:
        card = doctrine.teach(card)
    return card


def forks(state: Arena) -> tuple[Fork, ...]:
    return state.spoils.forks if state.spoils and state.stage == "upgrade" else ()


def moves(state: Arena) -> list[Move]:
    plain: list[Move] = [(state.stage, number + 1) for number in range(len(offers(state)))]
    return plain + [("upgrade", number + 1, "b") for number in range(len(forks(state)))]


def outcome(state: Arena, move: Move) -> tuple[Summoner, DeckChanged]:
    """The player as a move would leave them."""
    options = offers(state)
    if move not in moves(state):
        raise IllegalMove(f"Now you must {state.stage} a card: pick 1 to {len(options)} (AR-5).")
    place, player = int(move[1]) - 1, state.summoners[0]
    if state.stage == "upgrade":
        way = forks(state)[place] if len(move) == 3 else Fork(options[place])
        return _upgraded(player, state.offered[place], way)
    deck = list(player.deck)
    if state.stage == "remove":
        change = DeckChanged(deck.pop(place), None, only=(0,))
    else:
        change = DeckChanged(None, options[place], only=(0,))
        deck.append(options[place])
    return replace(player, deck=in_order(deck)), change


def _upgraded(player: Summoner, place: int, way: Fork) -> tuple[Summoner, DeckChanged]:
    old, new, doctrine = player.deck[place], way.card, way.doctrine
    deck = [doctrine.teach(card) if doctrine else card for card in player.deck]
    deck[place] = new
    if old.name != new.name:
        deck = [relabelled(card, old.name, new.name) for card in deck]
    doctrines = (*player.doctrines, doctrine) if doctrine else player.doctrines
    return replace(player, deck=in_order(deck), doctrines=doctrines), DeckChanged(
        old, new, doctrine, only=(0,)
    )
