"""How cards, units and buildings read."""

from collections.abc import Sequence
from dataclasses import replace

from engine.arena.cards.glossary import KEYWORD_RULES
from engine.arena.cards.model import Ability, Card, Creature, Filter, Pending
from engine.arena.cards.wording import (
    abilities_text,
    as_theirs,
    card_text,
    effect_text,
    filter_text,
    resistances_text,
    stats_text,
)
from engine.arena.match.boons import VANISH
from engine.arena.match.pieces import Building, Piece, Unit
from engine.arena.match.state import Match
from engine.arena.view import View
from gm.games import blocks
from gm.games.arena.faces import face
from gm.games.blocks import Block, Style, spans
from gm.text import plural

_RARITY_STYLES: dict[str, Style] = {
    "uncommon": "green",
    "rare": "blue",
    "epic": "magenta",
    "legendary": "yellow",
}


def card_name(card: Card) -> str:
    return card.name + f" “{card.title}”" * bool(card.title) + f" +{card.upgrades}" * bool(card.upgrades)


def kin_text(body: Creature) -> str:
    return ", ".join(filter(None, (body.damage_type, f"{body.race} {body.class_}".strip())))


def card_stats(card: Card) -> str:
    if card.creature:
        return (f"{card.amount} × " if card.amount > 1 else "") + stats_text(card.creature)
    return f"building, {card.structure.health} HP" if card.structure else card.kind


def card_rules(card: Card) -> str:
    plain_unit = card.creature and not (card.creature.abilities or card.creature.resistances)
    return "" if plain_unit else card_text(card)


def card_summary(card: Card) -> str:
    return ". ".join(filter(None, (card_stats(card), card_rules(card))))


def card_block(
    card: Card,
    label: str = "",
    cost: int | None = None,
    *,
    dim: bool = False,
    flavor: str = "",
    note: str = "",
) -> blocks.Card:
    return blocks.Card(
        card_name(card),
        _RARITY_STYLES.get(card.rarity, ""),
        label,
        cost=spans(f"{card.cost if cost is None else cost} mana", "cyan"),
        stats=card_stats(card),
        kind=kin_text(card.creature) if card.creature else card.class_,
        rules=spans((note + card_rules(card)).rstrip()),
        flavor=flavor,
        dim=dim,
        emoji=face(card),
    )


def deck_blocks(cards: Sequence[Card], *, flavor: bool = False) -> list[Block]:
    return [
        card_block(card, str(number), flavor=card.flavor * flavor) for number, card in enumerate(cards, 1)
    ]


def glossary(text: str) -> list[str]:
    """The meaning of each keyword in a rules text."""
    names = {word: word.replace("_", " ").capitalize() for word in KEYWORD_RULES}
    return [f"{name}: {KEYWORD_RULES[word]}" for word, name in names.items() if name in text]


def _to_come(piece: Piece) -> list[Ability]:
    return [ability for ability in piece.abilities if ability.id not in ("on_summon", "delayed")]


def _aim_text(piece: Piece) -> list[str]:
    return [f"Aimed at {piece.mark}."] if piece.mark and "aimed" in piece.has else []


def unit_gist(unit: Unit) -> str:
    """What most changes how it fights. `unit_text` starts with it."""
    keywords = abilities_text([a for a in _to_come(unit) if not a.effect and a.id != "aura"])
    return " ".join(
        [*["Stunned."] * unit.stunned, *[f"Poisoned {unit.poison}."] * bool(unit.poison), *keywords]
    )


def unit_text(unit: Unit) -> str:
    fading = ["Leaves after this battle." if VANISH in unit.fading else "Changed for this battle."]
    rules = abilities_text([a for a in _to_come(unit) if a.effect or a.id == "aura"])
    gear = [f"Carries {' and '.join(unit.gear)}."] * bool(unit.gear)
    rest = *fading * bool(unit.fading), *_aim_text(unit), *rules, *resistances_text(unit.creature), *gear
    return " ".join(filter(None, (unit_gist(unit), *rest)))


def building_text(building: Building) -> str:
    left = [] if building.battles_left is None else [f"{plural(building.battles_left, 'battle')} left."]
    rules = abilities_text(_to_come(building), holder="building")
    safe = ["Cannot be attacked."] * (not building.structure.attackable)
    return " ".join([*left, *_aim_text(building), *rules, *safe])


def pending_text(pending: Pending) -> str:
    if pending.effect is None:
        return f"{card_stats(pending.card)} arrives" if pending.card else ""
    return effect_text(replace(pending.effect, delay=0), pending.mark or None)


def repricing(only: Filter | None, change: int) -> str:
    return f"{filter_text(only, 'card')} costs {abs(change)} {'more' if change > 0 else 'less'}"


def unit_stats(match: Match, unit: Unit) -> str:
    return "/".join(map(str, match.stats_of(unit)))


def piece_summary(match: Match, piece: Piece, *, mine: bool = True) -> str:
    if not mine:
        return as_theirs(piece_summary(match, piece))
    if isinstance(piece, Building):
        return f"building, {piece.health} HP. {building_text(piece)}"
    stats = f"Attack {match.attack_of(piece)}, Defense {match.defense_of(piece)}, "
    stats += f"Health {piece.health} of {piece.max_health}, Speed {match.speed_of(piece)}"
    return f"{kin_text(piece.creature)}. {stats}. {unit_text(piece)}".rstrip()


def summaries(view: View) -> dict[str, tuple[str, str]]:
    """The name and summary of all that the seat can ask about."""
    field = view.field
    cards = {card.name: (card.name, card_summary(card)) for card in (*view.deck, *view.offers)}
    theirs = {c.name: (c.name, as_theirs(card_summary(c))) for c in field.sides[1 - view.me].deck}
    pieces = {p.id: (p.name, piece_summary(field, p, mine=p.seat == view.me)) for p in field.pieces()}
    return theirs | cards | pieces
