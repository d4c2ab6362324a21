"""How cards, units and buildings read."""

from collections.abc import Sequence

from engine.arena.cards.model import Card, Creature
from engine.arena.cards.wording import (
    KEYWORD_RULES,
    abilities_text,
    card_text,
    resistances_text,
    stats_text,
    structure_text,
)
from engine.arena.match.state import Building, Match, Unit
from engine.arena.view import View
from gm.games import blocks
from gm.games.blocks import Block, Style, spans
from gm.text import plural

_RARITY_STYLES: dict[str, Style] = {
    "uncommon": "green",
    "rare": "blue",
    "epic": "magenta",
    "legendary": "yellow",
}


def card_name(card: Card) -> str:
    return card.name + (f" +{card.upgrades}" if card.upgrades else "")


def _kin(body: Creature) -> str:
    return ", ".join(filter(None, (body.damage_type, f"{body.race} {body.class_}".strip())))


def card_stats(card: Card) -> str:
    if card.creature:
        return (f"{card.amount} × " if card.amount > 1 else "") + stats_text(card.creature)
    return f"building, {card.structure.health} HP" if card.structure else card.kind


def _rules(card: Card) -> str:
    plain_unit = card.creature and not (card.creature.abilities or card.creature.resistances)
    return "" if plain_unit else card_text(card)


def card_summary(card: Card) -> str:
    return ". ".join(filter(None, (card_stats(card), _rules(card))))


def card_block(
    card: Card, label: str = "", cost: int | None = None, *, dim: bool = False, flavor: str = ""
) -> Block:
    return blocks.Card(
        card_name(card),
        _RARITY_STYLES.get(card.rarity, ""),
        label,
        cost=spans(f"{card.cost if cost is None else cost} mana", "cyan"),
        stats=card_stats(card),
        kind=_kin(card.creature) if card.creature else "",
        rules=spans(_rules(card)),
        flavor=flavor,
        dim=dim,
    )


def deck_blocks(cards: Sequence[Card], *, flavor: bool = False) -> list[Block]:
    return [
        card_block(card, str(number), flavor=card.flavor * flavor) for number, card in enumerate(cards, 1)
    ]


def glossary(text: str) -> list[str]:
    """The meaning of each keyword in a rules text."""
    names = {word: word.replace("_", " ").capitalize() for word in KEYWORD_RULES}
    return [f"{name}: {KEYWORD_RULES[word]}" for word, name in names.items() if name in text]


def unit_text(unit: Unit) -> str:
    marks = ["Stunned."] * unit.stunned + [f"Poisoned {unit.poison}."] * bool(unit.poison)
    gear = [f"Carries {' and '.join(unit.gear)}."] * bool(unit.gear)
    to_come = tuple(ability for ability in unit.abilities if ability.id != "on_summon")
    return " ".join([*marks, *abilities_text(to_come), *resistances_text(unit.creature), *gear])


def building_text(building: Building) -> str:
    left = [] if building.battles_left is None else [f"{plural(building.battles_left, 'battle')} left."]
    return " ".join([*left, *structure_text(building.structure)])


def unit_stats(match: Match, unit: Unit) -> str:
    return f"{match.attack_of(unit)}/{match.defense_of(unit)}/{unit.health}/{match.speed_of(unit)}"


def piece_summary(match: Match, piece: Unit | Building) -> str:
    if isinstance(piece, Building):
        return f"building, {piece.health} HP. {building_text(piece)}"
    stats = f"Attack {match.attack_of(piece)}, Defense {match.defense_of(piece)}, "
    stats += f"Health {piece.health} of {piece.max_health}, Speed {match.speed_of(piece)}"
    return f"{_kin(piece.creature)}. {stats}. {unit_text(piece)}".rstrip()


def summaries(view: View) -> dict[str, tuple[str, str]]:
    """The name and summary of all that the seat can ask about."""
    field = view.field
    cards = {card.name: (card.name, card_summary(card)) for card in (*view.deck, *view.offers)}
    return cards | {p.id: (p.who.name, piece_summary(field, p)) for p in field.pieces()}
