"""How cards, creatures and Lords read."""

from engine.daybreak.cards import Card, Lord, Magic
from engine.daybreak.collection import Style
from engine.daybreak.keywords import SLOTS_TO_KINDLE
from engine.daybreak.rules import AGE_NAMES, AGE_WORDS, Effect, Keyword, Rules
from engine.daybreak.state import Creature
from gm.portraits import CardFace, Shape, portrait
from gm.text import plural

STYLE_NAMES: dict[Style, str] = {"dawn": "First Light", "day": "High Noon", "dusk": "Long Shadows"}
STYLE_PLANS: dict[Style, str] = {
    "dawn": "Spend it all, every turn. Swarm, fly and scorch before their giants wake.",
    "day": "Wait one turn, no more. Bask in Day mana, clear a lane and break through.",
    "dusk": "Mend, hold on and hoard. Then eclipse their army, and send in giants.",
}
EFFECT_FACES: dict[Effect, str] = {
    "scorch": "🔥", "rally": "📯", "dazzle": "✨", "strike": "⚡", "bless": "🌻",
    "mend": "💚", "eclipse": "🌑", "hasten": "⏳", "muster": "🐓",
}  # fmt: skip
KEYWORD_FACES: dict[Keyword, str] = {
    "mend": "💚", "pierce": "🏹", "ripen": "🌱", "venom": "🐍", "flying": "🪽",
    "kindle": "🔥", "fade": "🍂", "bask": "☀️", "hoard": "💎",
}  # fmt: skip
RADIANT = "Radiant: Won on the ladder, and stronger than it was."
_OF_AGE = "🐣", "🌞", "🦉"


def style_name(style: Style | None) -> str:
    return STYLE_NAMES[style] if style else "decks of their own"


def name_of(thing: Card | Lord) -> str:
    return thing.name if isinstance(thing, Card) else thing.persona.name


def face(card: Card) -> str:
    return card.emoji or (EFFECT_FACES[card.spell.effect] if card.spell else _OF_AGE[card.age])


def magic_name(magic: Magic) -> str:
    """Such as `Scorch 2`."""
    return "Dazzle" if magic.effect == "dazzle" else f"{magic.effect.title()} {magic.amount}"


def stats(piece: Card | Creature) -> str:
    """Such as `5/4 Pierce`, or a spell's `Scorch 2`."""
    if isinstance(piece, Card) and piece.spell:
        return magic_name(piece.spell)
    defense = piece.defense if isinstance(piece, Card) else piece.body.defense
    return f"{piece.attack}/{defense} {(piece.keyword or '').title()}".rstrip()


def price(paid_for: Card | Lord) -> str:
    return f"{paid_for.cost} {AGE_NAMES[paid_for.age if isinstance(paid_for, Card) else paid_for.lane]}"


def keyword_rule(keyword: Keyword, rules: Rules) -> str:
    most = f"up to +{rules.age_bonus}"
    return {
        "mend": f"Mend: when cast, your Lord in that lane gains {rules.mend_health} health.",
        "pierce": "Pierce: damage that its blockers do not soak up hits the Lord.",
        "ripen": f"Ripen: +1/+1 at the start of each of your turns, {rules.ripen_times} times at most.",
        "venom": "Venom: any damage from it kills a creature.",
        "flying": "Flying: only Flying creatures can block it.",
        "kindle": f"Kindle: enters with +1/+1 for every {SLOTS_TO_KINDLE} mana spent this turn, {most}.",
        "fade": "Fade: -1/-1 as each of your later turns ends.",
        "bask": f"Bask: in your turn, +1 Attack for each Day mana that you began it with, {most}.",
        "hoard": f"Hoard: enters with +1/+1 for each Dusk mana that you have left, {most}.",
    }[keyword]


def magic_rule(magic: Magic) -> str:
    amount = magic.amount
    return {
        "scorch": f"Deal {amount} damage to an enemy Lord.",
        "rally": f"Your creatures in a lane get +{amount} Attack this turn.",
        "dazzle": "An enemy creature is Fatigued: it cannot block this turn.",
        "strike": f"Deal {amount} damage to an enemy creature.",
        "bless": f"A creature of yours gets +{amount}/+{amount}.",
        "mend": f"A Lord of yours gains {amount} health.",
        "eclipse": f"Deal {amount} damage to each enemy creature in a lane.",
        "hasten": f"{amount} of your mana ages at once, Day before Dawn.",
        "muster": f"Draw {plural(amount, 'Dawn card')}.",
    }[magic.effect]


def rules_text(card: Card, rules: Rules) -> str:
    if card.spell:
        return magic_rule(card.spell)
    return keyword_rule(card.keyword, rules) if card.keyword else ""


def power_text(lord: Lord) -> str:
    return f"{magic_name(lord.power)}, for {price(lord)}"


def card_face(card: Card, rules: Rules, theme: str) -> CardFace:
    shape: Shape = "spell" if card.spell else "unit"
    return CardFace(
        portrait=portrait(card.name, face(card), shape, theme, card.flavor),
        shape=shape,
        element=AGE_WORDS[card.age],
        cost=str(card.cost),
        kind=f"{AGE_NAMES[card.age]} {'spell' if card.spell else 'creature'}",
        rarity="radiant" if card.radiant else "",
        figures=() if card.spell else (("ATK", card.attack), ("DEF", card.defense)),
        rules=rules_text(card, rules),
        flavor=card.flavor,
        notes=(f"{RADIANT} It starts in your hand.",) * card.radiant,
    )


def lord_face(lord: Lord, theme: str) -> CardFace:
    persona = lord.persona
    return CardFace(
        portrait=portrait(persona.name, persona.emoji or "👑", "unit", theme, persona.words),
        shape="unit",
        element=AGE_WORDS[lord.lane],
        cost=str(lord.cost),
        kind=f"{AGE_NAMES[lord.lane]} Lord",
        rarity="radiant" if lord.radiant else "",
        rules=f"{magic_name(lord.power)}, once a turn. {magic_rule(lord.power)}",
        flavor=persona.words,
        notes=(RADIANT,) * lord.radiant,
    )
