"""From a legal move to a button, or to the words of a hint."""

from engine.arena.view import View
from engine.game import Move
from gm.games.arena import card_text
from gm.games.kit import Choice


def choice(view: View, move: Move) -> Choice:
    match move:
        case ("play", int(number), *target):
            held = view.hand[number - 1]
            pieces = {piece.id: piece.who.name for piece in view.field.pieces()}
            aim = "".join(f" on {pieces[str(id)]} {id}" for id in target)
            label = f"{card_text.card_name(held.card)}{aim}"
            detail = f"{held.cost} mana, {card_text.card_summary(held.card)}"
            return Choice(
                label, "Play a card", detail, f"hand:{number}", f"piece:{target[0]}" if target else None
            )
        case (str(verb), int(number)) if view.offers:
            card = view.offers[number - 1]
            return Choice(
                card_text.card_name(card),
                f"{verb.capitalize()} a card",
                card_text.card_summary(card),
                f"offer:{number}",
            )
    return Choice({"end": "End turn", "reroll": "Reroll the deck"}.get(str(move[0]), "Random theme"))


def extras(view: View) -> list[Move]:
    return [("reroll",)] if view.may_redeal else []
