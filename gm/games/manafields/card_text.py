"""The spells and the races, worded from the numbers of the game in play."""

from engine.manafields.rules import RACES, RACIAL_SPELL, Kind, Rules
from engine.manafields.state import Title
from engine.manafields.view import View
from gm.games.blocks import Block, bold, paragraph, spans, typing_advice
from gm.games.manafields.words import gem
from gm.text import listing, plural

ARGUMENTS = {
    "step": "UNIT WAY",
    **dict.fromkeys(("ranger", "tower", "bombarder"), "NODE"),
    "shield": "LINE",
    **dict.fromkeys(("strike", "heal"), "TARGET"),
    "load": "SHIELD",
    **dict.fromkeys(("hammer", "charge"), "CELL"),
    **dict.fromkeys(("collect", "frost", "rewire", *RACIAL_SPELL.values()), "ROW"),
}

_FACES = {
    "red": "🔴", "blue": "🔵", "green": "🟢", "ranger": "🏹", "tower": "🗼", "bombarder": "💣",
    "shield": "🚧", "strike": "💥", "heal": "💚", "load": "🔋", "hammer": "🔨", "charge": "⚡",
    "collect": "🧲", "frost": "🧊", "rewire": "🔌", "killer": "💀", "storm": "🌀", "armor": "🦺",
}  # fmt: skip


def face(title: Title) -> str:
    return title.emoji or _FACES[title.key]


def _unit(rules: Rules, kind: Kind, habit: str) -> str:
    unit = rules.pieces.unit(kind)
    attacks = plural(unit.attacks, "bomb" if kind == "bombarder" else "shot")
    period = plural(unit.full_charge, "turn")
    return f"{unit.hp} HP, power {unit.power}, {habit}; {attacks} of {unit.damage} every {period}"


def effects(rules: Rules) -> dict[str, str]:
    """What each spell does, in a line."""
    spells, races = rules.spells, rules.races
    return {
        "step": "moves a unit one node forward, back, left or right",
        "ranger": _unit(rules, "ranger", "walks forward"),
        "tower": _unit(rules, "tower", "3 columns wide"),
        "bombarder": _unit(rules, "bombarder", "aims at random"),
        "shield": f"{rules.pieces.shield.hp} HP; cancels blows with its charge and the two wires beside it",
        "strike": f"{spells.strike.amount} damage to the `enemy` keep or to a piece, by its number",
        "heal": f"up to {spells.heal.amount} HP for your `keep` or a piece, by its number",
        "load": f"{spells.load.amount} charge for your shield, by its number",
        "hammer": "removes a gem of yours; what falls may match",
        "charge": f"sends the {plural(spells.charge.rows, 'wire')} around your cell at the enemy, as a blow",
        "collect": f"the charge of {plural(spells.collect.rows, 'wire')} becomes your mana",
        "frost": "the enemy cannot swap in one of their rows next turn",
        "rewire": "mends a torn wire",
        "killer": f"{races.red.killer_damage} damage to the enemy keep and each enemy piece; burns your row",
        "storm": (
            f"burns the blue gems of a home row; each deals {races.blue.storm_damage} damage "
            f"and {races.blue.storm_mana_damage} blue mana damage"
        ),
        "armor": f"+{races.green.armor_hp} HP for your keep and each unit, even past full; burns your row",
    }


def passives(rules: Rules) -> dict[str, str]:
    red, blue, green = rules.races.red, rules.races.blue, rules.races.green
    return {
        "red": f"Each turn: {red.passive_damage} damage to the enemy keep and each enemy unit.",
        "blue": f"Each turn: +{blue.passive_mana} {listing(blue.passive_colours)} mana.",
        "green": f"Each turn: your keep heals {green.passive_keep_hp}, each unit {green.passive_unit_hp}.",
    }


def effect(view: View, verb: str) -> str:
    return effects(view.rules)[verb]


def passive(view: View, race: str) -> str:
    return passives(view.rules)[race]


def races(view: View, rest: str = "") -> list[Block]:
    shown: list[Block] = []
    for race in RACES:
        title, spell = view.setting.title(race), RACIAL_SPELL[race]
        players = [side.hero.name for side in view.sides if side.race == race]
        name = (gem(race), bold(f" {race}: {title.name}"), f" ({listing(players)})" if players else "")
        about = (
            spans(title.flavor, "italic"),
            f"{passive(view, race)} Ignores {race} blows.",
            typing_advice(f"`{spell}`, free once a turn: {effect(view, spell)}."),
        )
        shown += [
            paragraph(name, gap=race == RACES[0]),
            *(paragraph(text, depth=1) for text in about if text),
        ]
    return shown
