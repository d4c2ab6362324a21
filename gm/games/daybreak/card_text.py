"""How cards and creatures read."""

from engine.daybreak.cards import Card
from engine.daybreak.rules import AGE_NAMES, Keyword, Rules
from engine.daybreak.state import Creature
from gm.portraits import CardFace, portrait

_OF_AGE = "🐣", "🌞", "🦉"


def face(card: Card) -> str:
    return card.emoji or _OF_AGE[card.age]


def stats(piece: Card | Creature) -> str:
    """Such as `5/4 Pierce`."""
    return f"{piece.attack}/{piece.defense} {(piece.keyword or '').title()}".rstrip()


def price(card: Card) -> str:
    return f"{card.cost} {AGE_NAMES[card.age]}"


def keyword_rule(keyword: Keyword, rules: Rules) -> str:
    return {
        "mend": f"Mend: when cast, your Lord in that lane gains {rules.mend_health} health.",
        "pierce": "Pierce: damage that its blockers do not soak up hits the Lord.",
        "ripen": f"Ripen: +1/+1 at the start of each of your turns, {rules.ripen_times} times at most.",
        "venom": "Venom: any damage from it kills a creature.",
        "flying": "Flying: only Flying creatures can block it.",
    }[keyword]


def rules_text(card: Card, rules: Rules) -> str:
    return keyword_rule(card.keyword, rules) if card.keyword else ""


def card_face(card: Card, rules: Rules, theme: str) -> CardFace:
    return CardFace(
        portrait=portrait(card.name, face(card), "unit", theme, card.flavor),
        shape="unit",
        element=AGE_NAMES[card.age].casefold(),
        cost=str(card.cost),
        kind=f"{AGE_NAMES[card.age]} creature",
        figures=(("ATK", card.attack), ("DEF", card.defense)),
        rules=rules_text(card, rules),
        flavor=card.flavor,
    )
