"""From a legal move to a button, or to the words of a hint."""

from engine.daybreak import preparation
from engine.daybreak.cards import Card, Lord
from engine.daybreak.collection import Collection
from engine.daybreak.moves import read_pair
from engine.daybreak.rules import AGE_NAMES, AGE_WORDS
from engine.daybreak.view import View
from engine.game import Move
from gm.games.daybreak import forecast, words
from gm.games.daybreak.card_text import (
    STYLE_NAMES,
    STYLE_PLANS,
    face,
    magic_name,
    magic_rule,
    power_text,
    price,
    stats,
)
from gm.games.kit import CardButton, Choice


def extras(view: View) -> list[Move]:
    """Changes of mind, which `legal` leaves out so that a script cannot go round in circles."""
    if view.phase == "decks" and view.collection:
        return preparation.edits(view.collection)
    picked = dict(view.blocks) if view.phase == "block" else view.attackers
    return [("recall", creature) for creature in picked]


def choice(view: View, move: Move) -> Choice:
    if view.preparing and view.collection:
        return _preparing(view, view.collection, move)
    match move:
        case ("cast", str(hand), int(number), *where) if view.hands:
            card = view.hands[AGE_WORDS.index(hand)][number - 1]
            target, place = _target(view, where)
            how = "at" if card.spell else "into" if len(where) == 1 else "in place of"
            menu, detail = f"Cast from the {hand.title()} hand", f"{stats(card)}, for {price(card)} mana"
            button = CardButton(face(card), card.name, price(card), f"{how} {target}" if place else "")
            label, source = f"{card.name} {button.way}".strip(), f"hand:{hand}:{number}"
            return Choice(label, menu, detail, source, place, card=button)
        case ("power", str(lane), *where):
            lord = view.sides[view.active].leaders[AGE_WORDS.index(lane)]
            target, place = _target(view, where)
            label = magic_name(lord.power) + (f" at {target}" if place else "")
            detail = f"{magic_rule(lord.power)} For {price(lord)} mana"
            button = CardButton("👑", magic_name(lord.power), price(lord), f"at {target}" if place else "")
            return Choice(label, "Use a Lord's power", detail, f"spell:{lane}", place, card=button)
        case ("recall", int(creature)):
            label = words.creature_words(view, view.creature(creature))
            return Choice(
                label,
                "Take back a pick",
                source=f"piece:{creature}",
                card=_piece(view, creature, "call back"),
            )
        case ("move", int(creature), str(lane)):
            label = f"{words.creature_words(view, view.creature(creature))} to {lane.title()}"
            button = _piece(view, creature, f"move to {lane.title()}")
            return Choice(label, "Move", source=f"piece:{creature}", target=f"lane:{lane}", card=button)
        case ("send", int(creature)):
            attacker = view.creature(creature)
            detail = f"in the {AGE_NAMES[attacker.lane]} lane"
            return Choice(
                words.creature_words(view, attacker),
                "Add an attacker",
                detail,
                f"piece:{creature}",
                f"lord:{AGE_WORDS[attacker.lane]}",
                card=_piece(view, creature, "attack"),
            )
        case ("guard", str(pair)):
            blocker, foe = read_pair(pair)
            label = f"{words.creature_words(view, view.creature(blocker))} blocks #{foe}"
            return Choice(
                label,
                "Add a blocker",
                forecast.if_joined(view, blocker, foe),
                f"piece:{blocker}",
                f"piece:{foe}",
                card=_piece(view, blocker, f"block #{foe}"),
            )
        case ("attack", "none"):
            return Choice("Skip the attack")
        case ("attack", *attackers):
            everyone = len(attackers) == len(view.ready) > 1
            return Choice("Attack with all" if everyone else f"Attack with {words.ids(map(int, attackers))}")
        case ("block", "none"):
            return Choice("Do not block")
        case ("block", *pairs):
            return Choice(f"Block with {words.ids(blocker for blocker, _ in map(read_pair, pairs))}")
        case ("end",):
            return Choice("End turn")
    return Choice(str(move[0]).title())


def _piece(view: View, creature: int, way: str) -> CardButton:
    return CardButton(face(view.cards[view.creature(creature).card]), f"#{creature}", way=way)


def _target(view: View, where: list[str | int]) -> tuple[str, str | None]:
    """In words, and as a place to drop on."""
    match where:
        case [*_, int(creature)]:
            return words.creature_words(view, view.creature(creature)), f"piece:{creature}"
        case [str(lane)]:
            return lane.title(), f"lane:{lane}"
    return "", None


def _preparing(view: View, collection: Collection, move: Move) -> Choice:
    match move:
        case ("take", int(number)):
            label, detail = _described(offer := view.offers[number - 1])
            button = CardButton(face(offer) if isinstance(offer, Card) else "👑", label, price(offer))
            return Choice(f"Take {label}", None, detail, f"offer:{number}", card=button)
        case ("pick", "dawn" | "day" | "dusk" as style):
            return Choice(f"Play {STYLE_NAMES[style]}", None, STYLE_PLANS[style], f"offer:pick:{style}")
        case ("load", "dawn" | "day" | "dusk" as style):
            label = f"Start from {STYLE_NAMES[style]}"
            return Choice(label, "Change your Lords or style", STYLE_PLANS[style], f"offer:load:{style}")
        case ("lord", int(number)):
            label, detail = _described(collection.lords[number - 1])
            return Choice(label, "Change your Lords or style", detail, f"offer:lord:{number}")
        case ("add" | "drop" as verb, int(number)):
            card, count = collection.cards[number - 1], collection.copies[number - 1]
            menu, detail = (
                f"Change your {AGE_NAMES[card.age]} deck",
                f"{_described(card)[1]}; you have {count}",
            )
            return Choice(f"{verb.title()} {card.name}", menu, detail, f"offer:{verb}:{number}")
    return Choice("Play these decks" if move == preparation.READY else str(move[0]).title())


def _described(thing: Card | Lord) -> tuple[str, str]:
    if isinstance(thing, Card):
        return thing.name, f"{stats(thing)}, for {price(thing)}"
    return thing.persona.name, f"{AGE_NAMES[thing.lane]} Lord: {power_text(thing)}"
