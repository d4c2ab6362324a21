"""What a theme gives to a game: names and flavour, and never a number."""

from typing import TYPE_CHECKING

from engine.game import Content, Need
from engine.manafields.events import Unnamed
from engine.manafields.grid import COLOURS
from engine.manafields.rules import RACES
from gm.games.blocks import Block, Card, spans
from gm.games.kit import Deck, Json
from gm.games.manafields.card_text import effects, face, passives
from gm.games.manafields.config import load_rules
from gm.games.manafields.faces import card_face, price_of
from gm.games.manafields.settings import make_setting
from gm.games.manafields.words import points
from gm.portraits import CardFace

if TYPE_CHECKING:
    from gm.content.game_content import GameContent


def deck(theme: str, content: "GameContent") -> Deck:
    """A setting's races, pieces and spells, as cards."""
    made, naming = make_setting(Unnamed(theme, wants_rival=False), content)
    setting, rules = made.setting, load_rules(None, content.home)
    texts = passives(rules) | effects(rules)
    cards, lines, faces = list[Json](), list[Block](), list[CardFace]()
    for title in setting.titles:
        price = price_of(title.key, rules)
        faces.append(card_face(title, rules, setting.theme))
        cards.append(
            {
                "name": title.name,
                "emoji": face(title),
                "key": title.key,
                "kind": "race" if title.key in RACES else faces[-1].shape,
                "cost": sum(price),
                "price": {colour: due for colour, due in zip(COLOURS, price, strict=True) if due},
                "text": texts[title.key],
                "flavor": title.flavor,
            }
        )
        cost = points(price) if any(price) else ()
        lines.append(
            Card(
                title.name,
                cost=cost,
                kind=title.key,
                rules=spans(texts[title.key]),
                flavor=title.flavor,
                emoji=face(title),
            )
        )
    return Deck(setting.theme, naming.source, cards, lines, faces, naming.subjects)


def invent(need: Need, content: "GameContent") -> Content:
    assert isinstance(need, Unnamed)
    return make_setting(need, content)[0]
