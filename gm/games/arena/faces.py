"""The emoji of a card, a piece, a terrain or a rival: its author's, or else one for what it is."""

from engine.arena.campaign.state import Persona
from engine.arena.cards.model import Card, Creature, Pending, Structure, Terrain
from engine.arena.cards.vocabulary import DamageType
from engine.arena.match.pieces import Building, Piece, Unit
from engine.arena.view import View

OF_DAMAGE: dict[DamageType, str] = {
    "physical": "👊", "fire": "🔥", "frost": "🧊", "lightning": "⚡", "poison": "🧪", "arcane": "🔮",
    "holy": "🌞", "shadow": "🌑",
}  # fmt: skip


def face(thing: Card | Creature | Structure | Piece | Pending | Terrain | Persona) -> str:
    match thing:
        case Unit():
            return face(thing.creature)
        case Building():
            return face(thing.structure)
        case Pending():
            return face(thing.card) if thing.card else "⏳"
        case Card():
            body = thing.creature or thing.structure
            return thing.emoji or (face(body) if body else "🧤" if thing.gear else "✨")
        case Creature():
            return thing.emoji or OF_DAMAGE[thing.damage_type]
        case Structure():
            return thing.emoji or "🏰"
        case Terrain():
            return thing.emoji or "🌄"
        case Persona():
            return thing.emoji or "🎭"


def emblem(view: View, seat: int) -> str:
    """A rival's own face, or else that of the side's last known card."""
    known = view.deck if seat == view.me and view.deck else view.field.sides[seat].deck
    return face(view.rival) if seat and view.rival else face(known[-1]) if known else "🏰"
