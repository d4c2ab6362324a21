"""The spell book and the races, worded from the numbers of the game in play."""

import re

from engine.manafields.grid import COLOURS
from engine.manafields.rules import KINDS, RACES, RACIAL_SPELL, SPELLS, Kind, Rules
from engine.manafields.state import NOTHING, Setting
from engine.manafields.view import View
from gm.games.blocks import (
    Block,
    Card,
    bold,
    cell,
    grid,
    joined,
    paragraph,
    spans,
    typing_advice,
)
from gm.games.kit import Deck
from gm.games.manafields.marks import called, gem, in_danger, points, spells_of
from gm.text import listing, plural

_USAGE = 15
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


def book(view: View, rest: str = "") -> list[Block]:
    castable = {move[0] for move in view.moves if view.seat == view.mover}
    shown: list[Block] = []
    for verb in spells_of(view, view.mover if view.seat is None else view.seat):
        price = view.rules.spells.price(verb) if verb in SPELLS else ()
        facts = (
            points(price) if any(price) else "free",
            called(view, verb),
            spans("ready" * (verb in castable), "green"),
        )
        shown.append(paragraph(joined(" · ", facts), label=bold(f"{verb} {ARGUMENTS[verb]}".ljust(_USAGE))))
        shown.append(paragraph(effect(view, verb), "dim", depth=2))
    return [
        *shown,
        paragraph("A NODE is a corner: bc4 is where b4, c4, b5 and c5 meet. LINE 4 lies above row 4."),
    ]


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


def wires(view: View, rest: str = "") -> list[Block]:
    rows = (
        (
            cell(end=str(row.number)),
            cell(end=str(sum(row.wire))),
            (
                "torn" if row.torn else points(row.wire),
                spans("  a three here overloads it" * in_danger(view, row), "red"),
            ),
        )
        for row in reversed(view.rows)
    )
    return [paragraph(bold(f"A wire overloads at {view.rules.wires.overload}.")), grid(rows, 2, 3)]


def deck(setting: Setting, source: str, rules: Rules) -> Deck:
    """A setting's races, pieces and spells, as cards."""
    texts = passives(rules) | effects(rules)
    cards, lines = [], list[Block]()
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
        cost = points(price) if any(price) else ()
        lines.append(
            Card(title.name, cost=cost, kind=title.key, rules=spans(texts[title.key]), flavor=title.flavor)
        )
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
