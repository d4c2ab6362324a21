"""The spells and the races, worded from the numbers of the game in play."""

from engine.manafields.rules import KINDS, RACES, RACIAL_SPELL, Kind, Rules
from engine.manafields.state import Title
from engine.manafields.view import View
from gm.games.blocks import Block, bold, icon, paragraph, spans, typing_advice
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


def hero_face(view: View, seat: int) -> str:
    """A hero without a face of their own wears their race's."""
    side = view.sides[seat]
    return side.hero.emoji or (face(view.setting.title(side.race)) if side.race else "")


def _burns(rows: int) -> str:
    return "burns your row" if rows == 1 else f"burns {rows} of your rows"


def _unit(rules: Rules, kind: Kind, habit: str) -> str:
    unit = rules.pieces.unit(kind)
    attacks = plural(unit.attacks, "bomb" if kind == "bombarder" else "shot")
    period = plural(unit.full_charge, "turn")
    return f"{unit.hp} HP, power {unit.power}, {habit}; {attacks} of {unit.damage} every {period}"


def effects(rules: Rules) -> dict[str, str]:
    """What each spell does, in a line."""
    spells, races = rules.spells, rules.races
    taps = [f"{tap} for a {kind}" for kind in KINDS if (tap := rules.pieces.taps.of(kind))]
    tapping = f"; if a wire there holds enough ({', '.join(taps)}), it taps that and attacks" * bool(taps)
    frozen = "one" if spells.frost.rows == 1 else spells.frost.rows
    stormed = "a home row" if races.blue.rows_burned == 1 else f"{races.blue.rows_burned} rows at home"
    return {
        "step": f"moves a unit one node forward, back, left or right{tapping}",
        "ranger": _unit(rules, "ranger", "walks forward"),
        "tower": _unit(rules, "tower", "3 columns wide"),
        "bombarder": _unit(rules, "bombarder", "aims at random"),
        "shield": f"{rules.pieces.shield.hp} HP; cancels blows with its charge and the two wires beside it",
        "strike": f"{spells.strike.amount} damage to any keep or piece, which nothing blocks",
        "heal": f"up to {spells.heal.amount} HP for your keep or a piece of yours",
        "load": f"{spells.load.amount} charge for a shield of yours",
        "hammer": "removes a gem of yours; what falls may match",
        "charge": f"sends the {plural(spells.charge.rows, 'wire')} around your cell at the enemy, as a blow",
        "collect": f"the charge of {plural(spells.collect.rows, 'wire')} becomes your mana",
        "frost": f"the enemy cannot swap in {frozen} of their rows next turn",
        "rewire": "mends a torn wire",
        "killer": (
            f"{races.red.killer_damage} damage to the enemy keep and each enemy piece; "
            + _burns(races.red.rows_burned)
        ),
        "storm": (
            f"burns the blue gems of {stormed}; each deals {races.blue.storm_damage} damage "
            f"and {races.blue.storm_mana_damage} blue mana damage"
        ),
        "armor": (
            f"+{races.green.armor_hp} HP for your keep and each unit, even past full; "
            + _burns(races.green.rows_burned)
        ),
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
        name = (
            gem(race),
            bold((f" {race}: ", icon(face(title)), title.name)),
            f" ({listing(players)})" if players else "",
        )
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
