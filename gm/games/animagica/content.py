"""What a theme gives to a game: names and flavour, and never a number."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.animagica.cards.model import Card
from engine.animagica.events import Renaming, Unnamed
from engine.animagica.state import Piece
from engine.game import Content, Need
from engine.rng import Rng
from gm.content.naming import Naming, Sort, Wanted
from gm.games.animagica import board, card_text
from gm.games.animagica.cardset import load_cards
from gm.games.animagica.portraits import Portraits
from gm.games.animagica.wire import card_json
from gm.games.blocks import Block, heading
from gm.games.kit import Deck

if TYPE_CHECKING:
    from gm.content.game_content import GameContent


def _rename(cards: Sequence[Card], theme: str, content: "GameContent") -> tuple[Renaming, Naming]:
    wanted = []
    for card in cards:
        piece = Piece.of(card)
        what = f"{card.animal}, " if piece.is_unit else ""
        brief = (
            f"{what}a tier {card.tier} {card_text.type_line(piece)}. {card_text.rules_text(piece)}".strip()
        )
        sort: Sort = "creature" if piece.is_unit else "spell"
        wanted.append(Wanted(sort, brief, (card.tier - 1) // 2, met_at=card.tier))
    naming = content.name("animagica/names", theme, wanted)
    pairs = list(zip(naming.names, cards, strict=True))
    names = tuple((new.name, new.flavor or card.character) for new, card in pairs)
    return Renaming(naming.theme, names, tuple(new.emoji or card.emoji for new, card in pairs)), naming


def invent(need: Need, content: "GameContent") -> Content:
    assert isinstance(need, Unnamed)
    return _rename(need.cards, need.theme, content)[0]


def deck(theme: str, content: "GameContent") -> Deck:
    """Players start with no cards (AM-2), so this is one clan, renamed."""
    cards = load_cards(content.home)
    clan = Rng.seeded(content.seed, "animagica", "deck").choice(cards.clans)
    members = [card for card in cards.cards if card.clan == clan.name]
    renaming, naming = _rename(members, theme, content)
    pieces = [
        Piece.of(card._replace(name=name, character=character, emoji=emoji))
        for card, (name, character), emoji in zip(members, renaming.names, renaming.emoji, strict=True)
    ]
    lines: list[Block] = [
        heading(f"The {clan.name}, as {naming.theme}"),
        *(board.card_row(f"T{p.card.tier}", p) for p in pieces),
    ]
    faces = list(map(Portraits(content.home).face, pieces))
    return Deck(naming.theme, naming.source, list(map(card_json, pieces)), lines, faces, naming.subjects)
