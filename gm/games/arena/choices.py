"""From a legal move to a button, or to the words of a hint."""

from engine.arena.cards.model import Card
from engine.arena.cards.vocabulary import MODES
from engine.arena.cards.wording import doctrine_text
from engine.arena.view import View
from engine.game import Move
from gm.games.arena import card_text
from gm.games.arena.faces import face
from gm.games.kit import CardButton, Choice


def choice(view: View, move: Move) -> Choice:
    pieces = {piece.id: piece for piece in view.field.pieces()}
    match move:
        case ("play", int(number), *rest):
            held = view.hand[number - 1]
            mode = next((word for word in MODES if word in rest), "")
            target = next((pieces[id] for id in pieces if id in rest), None)
            way = f" ({mode})" * bool(mode) + (f" on {target.name} {target.id}" if target else "")
            return Choice(
                card_text.card_name(held.card) + way,
                "Play a card",
                f"{held.cost} mana, {card_text.card_summary(held.card.modes[mode])}",
                f"hand:{number}",
                f"piece:{target.id}" if target else None,
                card=CardButton(face(held.card), held.card.name, str(held.cost), way.strip()),
            )
        case ("aim", str(id), str(mark)):
            name, way = f"Aim {pieces[id].name} {id}", f"at {pieces[mark].name} {mark}"
            detail = card_text.piece_summary(view.field, pieces[mark], mine=pieces[mark].seat == view.me)
            button = CardButton("🎯", name, way=way)
            return Choice(f"{name} {way}", "Aim", detail, f"piece:{id}", f"piece:{mark}", card=button)
        case ("upgrade", int(number), "b"):
            fork = view.forks[number - 1]
            detail = doctrine_text(fork.doctrine) if fork.doctrine else card_text.card_summary(fork.card)
            label = card_text.card_name(fork.card) + ", with a doctrine" * bool(fork.doctrine)
            button = _offer(fork.card, "B: ")
            return Choice(label, "Upgrade a card", detail, f"offer:{number}", f"offer:{number}b", card=button)
        case ("pick", int(number)) if scene := view.tale.crossroads:
            return Choice(scene.choices[number - 1].text, source=f"choice:{number}")
        case ("ready", int(number)):
            return Choice(f"Ready {view.hand[number - 1].card.name}", source=f"hand:{number}")
        case (str(verb), int(number)) if view.offers:
            card = view.offers[number - 1]
            return Choice(
                card_text.card_name(card),
                f"{verb.capitalize()} a card",
                card_text.card_summary(card),
                f"offer:{number}",
                card=_offer(card, "A: " * bool(view.forks)),
            )
    return Choice({"end": "End turn", "reroll": "Reroll the deck"}.get(str(move[0]), "Random theme"))


def _offer(card: Card, tag: str) -> CardButton:
    return CardButton(face(card), tag + card_text.card_name(card), str(card.cost))


def extras(view: View) -> list[Move]:
    return [("reroll",)] if view.may_redeal else []
