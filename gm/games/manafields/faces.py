"""A race, a piece or a spell as a card."""

from engine.manafields.grid import COLOURS
from engine.manafields.rules import KINDS, RACES, SPELLS, Rules
from engine.manafields.state import NOTHING, Title
from gm.games.manafields.card_text import effects, face, passives
from gm.portraits import CardFace, Shape, portrait


def price_of(key: str, rules: Rules) -> tuple[int, ...]:
    return rules.spells.price(key) if key in SPELLS else NOTHING


def card_face(title: Title, rules: Rules, theme: str) -> CardFace:
    key, price = title.key, price_of(title.key, rules)
    shape: Shape = "building" if key == "shield" else "unit" if key in KINDS else "spell"
    due = ", ".join(f"{due} {colour}" for colour, due in zip(COLOURS, price, strict=True) if due)
    text = (passives(rules) | effects(rules))[key].rstrip(".")
    return CardFace(
        portrait=portrait(title.name, face(title), shape, theme, title.flavor),
        shape=shape,
        element=max(zip(price, COLOURS, strict=True))[1] if any(price) else key,
        cost=str(sum(price) or ""),
        kind=" · ".join(filter(None, (key.capitalize(), due))),
        rules=f"{text[0].upper()}{text[1:]}.",
        flavor=title.flavor,
        notes=_notes(key, rules),
    )


def _notes(key: str, rules: Rules) -> tuple[str, ...]:
    if key in RACES:
        return (f"Immunity: Its keep ignores the {key} part of every blow.",)
    if key == "shield":
        return ("Pads: A blow in an outer column is not cancelled, and damages it.",)
    if key not in KINDS:
        return () if key in SPELLS else ("Racial: It takes no mana, and works once a turn.",)
    tap = next(rules.pieces.taps.of(kind) for kind in KINDS if kind == key)
    notes = ("Power: The cells around and behind it belong to the side with more power there.",)
    return (
        (*notes, f"Tap: After a step, it takes {tap} from a wire beside it to attack at once.")
        if tap
        else notes
    )
