"""Cards in words. Every description is written from the enchantment, so it cannot be wrong (AM-44)."""

from engine.animagica.cards.model import Card, Enchantment
from engine.animagica.cards.vocabulary import REPEATS, Effect, Element, Group, Kind, Scope, Trait, Trigger
from engine.animagica.rules import EXHAUSTION, EXPERIENCE_PER_LEVEL
from engine.animagica.state import Army, Piece, Player
from gm.games.animagica.words import ordinal, where
from gm.games.blocks import Block, Style, heading, icon, paragraph
from gm.text import plural

COLOURS: dict[Element, Style] = {
    Element.NEUTRAL: "",
    Element.EARTH: "green",
    Element.WATER: "blue",
    Element.FIRE: "red",
    Element.WIND: "magenta",
}
TRAITS = {
    Trait.EGG_LAYER: "lays an Egg after each turn in the Refuge",
    Trait.MATING: "resting with another Mating unit of its element, it has young",
    Trait.VENOMOUS: "whom it wounds is poisoned",
    Trait.POISONED: "loses a tenth of its Health each round",
    Trait.SHIELDED: "the first attack to wound it in each duel does nothing",
    Trait.SNIPER: "shoots at the rearmost enemy",
    Trait.FLANKER: "aims at other lanes without penalty",
    Trait.EXHAUSTED: "must spend this turn in the Refuge",
    Trait.MERGED: "three copies made it, and it cannot merge again",
}
_WHEN = {
    Trigger.CAST: "",
    Trigger.BUY: "When bought",
    Trigger.SELL: "When sold",
    Trigger.TURN_START: "Each turn",
    Trigger.PREP_END: "When you are ready",
    Trigger.REST: "After resting",
    Trigger.LEVEL_UP: "On each Level",
    Trigger.MANUAL: "Use, once a turn",
    Trigger.UNIT_BOUGHT: "You buy a unit",
    Trigger.SPELL_CAST: "You cast a spell",
    Trigger.COMBAT_START: "Duel starts",
    Trigger.DEATH: "On death",
    Trigger.KILL: "On a kill",
    Trigger.ROUND_START: "Each round",
    Trigger.ATTACK: "On attack",
    Trigger.HURT: "When hurt",
    Trigger.ALLY_DEATH: "A lane-mate dies",
}
_WHOM = {
    Group.SELF: "",
    Group.OWNER: "",
    Group.AHEAD: "the ally ahead",
    Group.BEHIND: "the ally behind",
    Group.LANE: "its lane",
    Group.ROW: "its row",
    Group.CLAN: "its clan",
    Group.ALLIES: "all your fighters",
    Group.REFUGE: "your Refuge",
    Group.MARKET: "the units on offer",
    Group.TARGET: "its target",
    Group.FACING: "the enemy opposite",
    Group.ENEMY_LANE: "the enemy lane",
    Group.ENEMY_FRONT: "each foremost enemy",
}
_TIMES = {1: "twice", 2: "three times"}
KINDS = {Kind.MELEE: "Melee", Kind.SHOOTER: "Shooter", Kind.SPELLCASTER: "Caster", Kind.SPELL: "spell"}


def title(word: str) -> str:
    return word.replace("_", " ").title()


def deed(enchantment: Enchantment) -> str:
    """What an enchantment does, without when or to whom."""
    subject, value = enchantment.subject, enchantment.value
    match enchantment.effect:
        case Effect.BOOST:
            return f"{'−' if subject == 'fatigue' else '+'}{value} {title(subject)}"
        case Effect.WEAKEN:
            return f"−{value} {title(subject)}"
        case Effect.HEAL:
            return f"{value} healing"
        case Effect.DAMAGE:
            return f"{value} damage"
        case Effect.GRANT:
            return title(subject)
        case Effect.DISCOUNT:
            return f"{value} off your next {subject}"
        case Effect.STOCK:
            return f"{plural(value, 'more unit')} on offer"
        case Effect.PULL:
            return f"get {plural(value, 'Egg' if subject == 'egg' else f'random {subject}')}"
        case Effect.REPEAT:
            return f"“{_WHEN[Trigger(subject)] or 'Cast'}” fires {_TIMES[min(value, REPEATS)]}"
        case Effect.AMPLIFY:
            return f"your later {title(subject)} spells give {value} more"


def preposition(enchantment: Enchantment) -> str:
    """What joins its deed to whom it reaches."""
    return "for" if enchantment.effect is Effect.REPEAT else "to"


def describe(enchantment: Enchantment) -> str:
    when, whom = _WHEN[enchantment.trigger], _WHOM[enchantment.group]
    text = deed(enchantment) + (f" {preposition(enchantment)} {whom}" if whom else "")
    if enchantment.delay:
        text += f" (from the {ordinal(enchantment.delay + 1)} time on)"
    if enchantment.duration:
        text += f" ({'this turn only' if enchantment.duration == 1 else f'for {enchantment.duration} turns'})"
    if when:
        return f"{when}: {text}."
    is_gift = enchantment.group is not Group.OWNER and enchantment.effect is not Effect.REPEAT
    return f"Gives {text}." if is_gift else f"{text[0].upper()}{text[1:]}."


def rules_text(piece: Piece) -> str:
    if piece.hatchling:
        return f"Hatches next turn into {piece.hatchling.name}"
    traits = [f"{title(trait)}." for trait in piece.traits if trait is not Trait.EXHAUSTED]
    live = (
        c.enchantment for c in piece.charms if not (piece.serial and c.enchantment.trigger is Trigger.BUY)
    )
    return " ".join([*traits, *map(describe, live)])


def type_line(piece: Piece) -> str:
    card = piece.card
    return f"{title(card.element if card.scope is Scope.UNIT else card.scope)} {KINDS[card.kind]}"


def stats(piece: Piece) -> str:
    return f"{piece.attack}/{piece.health}/{piece.defense}"


def condition(unit: Piece) -> str:
    if Trait.EXHAUSTED in unit.traits:
        return "exhausted"
    return "tired" if unit.tired else ""


def remark(unit: Piece) -> str:
    """What most needs saying about a deployed unit."""
    return f"aims {unit.aim}" if unit.aim else condition(unit)


def standing_spells(army: Army) -> list[str]:
    """Those on positions, and then the global ones."""
    bearers = [(f"On {where(position)}", charms) for position, charms in enumerate(army.ground)]
    bearers.append(("Global", army.blessings))
    return [f"{bearer}: {describe(charm.enchantment)}" for bearer, charms in bearers for charm in charms]


def banked(me: Player) -> list[str]:
    """The discounts and amplifiers that wait to be used."""
    amplifiers = (f"{title(stat)} spells give {value} more" for stat, value in me.amplifiers.items())
    return [*(f"{value} off your next {what}" for what, value in me.discounts.items()), *amplifiers]


def face(card: Card) -> str:
    return card.emoji or ("✨" if card.kind is Kind.SPELL else "🐾")


def portrait(piece: Piece) -> list[Block]:
    card = piece.card
    about = [f"Tier {card.tier} {type_line(piece)}", card.clan, card.animal]
    lines = [" · ".join(filter(None, about))]
    if piece.is_unit:
        lines.append(
            f"Attack {piece.attack}, Health {piece.health}, Defense {piece.defense}. Level {piece.level}, "
            f"Experience {piece.experience}/{EXPERIENCE_PER_LEVEL}, Fatigue {piece.fatigue}/{EXHAUSTION}."
        )
    elif piece.hatchling:
        lines.append(rules_text(piece))
    elif card.scope is not Scope.GLOBAL:
        target = f"one of your {title(card.element)} units"
        lines.append(
            f"Cast on {target if card.scope is Scope.UNIT else 'a position, for whoever stands there'}."
        )
    lines += [f"{title(trait)}: {TRAITS[trait]}." for trait in piece.traits]
    lines += [describe(charm.enchantment) for charm in piece.charms]
    flavour = card.character + (f" “{card.cry}” ({card.language})" if card.cry else "")
    return [
        heading((icon(face(card)), card.name), COLOURS[card.element]),
        *map(paragraph, lines),
        paragraph(flavour, "italic"),
    ]
