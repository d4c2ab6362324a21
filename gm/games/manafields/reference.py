"""The spell book and the races, worded from the numbers of the game in play."""

import re

from rich.text import Text

from engine.manafields.grid import COLOURS
from engine.manafields.rules import KINDS, RACES, RACIAL_SPELL, SPELLS, Kind, Rules
from engine.manafields.state import NOTHING, Setting
from engine.manafields.view import View
from gm.games.kit import Deck
from gm.games.manafields.marks import called, gem, in_danger, points, spells_of
from gm.text import listing, plural, wrap

ARGUMENTS = {
    "step": "UNIT WAY",
    **dict.fromkeys(("ranger", "tower", "bombarder"), "NODE"),
    "shield": "LINE",
    **dict.fromkeys(("strike", "heal"), "TARGET"),
    "load": "SHIELD",
    **dict.fromkeys(("hammer", "charge"), "CELL"),
    **dict.fromkeys(("collect", "frost", "rewire", *RACIAL_SPELL.values()), "ROW"),
}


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


def book(view: View, rest: str = "") -> list[Text]:
    ready = {move[0] for move in view.moves}
    lines = []
    for verb in spells_of(view, view.mover if view.seat is None else view.seat):
        price = view.rules.spells.price(verb) if verb in SPELLS else ()
        lines += wrap(
            Text.assemble(
                (f"{verb} {ARGUMENTS[verb]}".ljust(16), "bold"),
                points(price) if any(price) else "free",
                f"  {called(view, verb)}",
                ("  ready", "green") if verb in ready and view.seat == view.mover else "",
            )
        )
        lines += wrap(Text(effect(view, verb), "dim"), 4)
    return [
        *lines,
        *wrap("A NODE is a corner: bc4 is where b4, c4, b5 and c5 meet. LINE 4 lies above row 4."),
    ]


def races(view: View, rest: str = "") -> list[Text]:
    lines = []
    for race in RACES:
        title, spell = view.setting.title(race), RACIAL_SPELL[race]
        players = [side.hero.name for side in view.sides if side.race == race]
        heading = Text.assemble(gem(race), (f" {race}: {title.name}", "bold"))
        lines += wrap(heading + (f" ({listing(players)})" if players else ""))
        lines += wrap(Text(title.flavor, "italic"), 2) if title.flavor else []
        lines += wrap(f"{passive(view, race)} Ignores {race} blows.", 2)
        lines += wrap(f"`{spell}`, free once a turn: {effect(view, spell)}.", 2)
    return lines


def wires(view: View, rest: str = "") -> list[Text]:
    lines = [Text(f"A wire overloads at {view.rules.wires.overload}.", "bold")]
    for row in reversed(view.rows):
        charge = Text("torn") if row.torn else points(row.wire)
        danger = ("  a three here overloads it", "red") if in_danger(view, row) else ""
        lines.append(Text.assemble(f"{row.number:2}  {sum(row.wire):2}  ", charge, danger))
    return lines


def deck(setting: Setting, source: str, rules: Rules) -> Deck:
    """A setting's races, pieces and spells, as cards."""
    texts = passives(rules) | effects(rules)
    cards, lines = [], []
    for title in setting.titles:
        price = rules.spells.price(title.key) if title.key in SPELLS else NOTHING
        kind = "building" if title.key == "shield" else "unit" if title.key in KINDS else "spell"
        cards.append(
            {
                "name": title.name,
                "key": title.key,
                "kind": "race" if title.key in RACES else kind,
                "cost": sum(price),
                "price": {colour: due for colour, due in zip(COLOURS, price, strict=True) if due},
                "text": texts[title.key],
                "flavor": title.flavor,
            }
        )
        lines += wrap(Text.assemble((title.name, "bold"), f" ({title.key}): {texts[title.key]}"), 2, "")
        lines += wrap(Text(title.flavor, "italic"), 2) if title.flavor else []
    return Deck(setting.theme, source, cards, lines)


def notes(view: View, question: str) -> list[str]:
    """What each race or spell that a question names does, by this game's numbers."""
    texts, asked = passives(view.rules) | effects(view.rules), question.casefold()
    verbs = {word.removesuffix("s") for word in re.findall(r"\w+", asked)} - set(RACES)  # "red" is also a gem
    return [
        f"{title.name} (`{title.key}`): {texts[title.key]}"
        for title in view.setting.titles
        if title.name.casefold() in asked or title.key in verbs
    ]
