"""Rules text, written from the mechanics so that text and behaviour cannot differ."""

from dataclasses import replace

from engine.arena.cards.model import (
    Ability,
    Card,
    Creature,
    Effect,
    Filter,
    Gear,
    Structure,
    Terrain,
    TerrainEffect,
)
from engine.arena.match.effects import MAX_COUNTED
from engine.numerals import signed

KEYWORD_RULES = {
    "guard": "Enemies must attack your guards before anything else.",
    "siege": "Skips units to attack a building, else the fortress. Guards still stop it.",
    "hunter": "Attacks the unit with the least Health.",
    "pierce": "Gets that much of its damage past Defense.",
    "slayer": "Deals that much more damage to the units it names.",
    "armor": "Takes that much less from all damage.",
    "shield": "Ignores the first damage it would take.",
    "double_strike": "Attacks twice in a row.",
    "trample": "Damage to spare from a kill goes on to the fortress, less its Defense.",
    "cleave": "After attacking a unit, deals that much to the oldest other enemy unit.",
    "lifesteal": "Heals itself by what its attack takes.",
    "thorns": "Deals that much to any unit that attacks it.",
    "poison": "A unit it damages loses that much Health after every battle.",
    "regenerate": "Heals that much after every battle.",
}
_TRIGGERS = {
    "on_summon": "On arrival",
    "on_death": "On death",
    "on_attack": "After it attacks",
    "on_kill": "After a kill",
    "on_hurt": "When hurt",
    "on_ally_death": "When an ally dies",
}
_TARGETS = {
    "enemy_unit": "the oldest enemy unit",
    "ally_unit": "your oldest unit",
    "enemy_building": "the oldest enemy building",
    "all_enemy_units": "all enemy units",
    "all_ally_units": "all your units",
    "enemy_fortress": "the enemy fortress",
    "own_fortress": "your fortress",
    "self": "itself",
}
_CHOSEN = {
    "enemy_unit": "an enemy unit",
    "ally_unit": "a unit of yours",
    "enemy_building": "an enemy building",
}
_CONDITIONS = {"below_half": "if your fortress is at 10 HP or less", "outnumbered": "if you have fewer units"}


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def filter_text(match: Filter | None, noun: str = "units") -> str:
    words = (match.damage_type, match.race, match.class_) if match else ()
    return " ".join([*filter(None, words), noun])


def stats_text(creature: Creature) -> str:
    return f"{creature.attack}/{creature.defense}/{creature.health}/{creature.speed}"


def effect_text(effect: Effect, *, chosen: bool = False, again: bool = False) -> str:
    """`chosen`: a spell's owner picks the target. `again`: the text has just named it."""
    value, stat = effect.value, effect.stat.title()
    target = _TARGETS[effect.target] if effect.target else ""
    if chosen and effect.target:
        target = "it" if again else _CHOSEN[effect.target]
    token = f"{effect.token.name} ({stats_text(effect.token)})" if effect.token else ""
    if effect.token and (keywords := [keyword_text(a) for a in effect.token.abilities if not a.effect]):
        token += f" with {', '.join(keywords)}"
    text = {
        "damage": f"deal {value} {effect.damage_type} to {target}",
        "heal": f"heal {target} by {value}",
        "buff": f"give {target} +{value} {stat}",
        "weaken": f"give {target} −{value} {stat}",
        "grant": f"give {target} {keyword_text(effect.ability) if effect.ability else ''}",
        "stun": f"stun {target}",
        "summon": f"summon {value} × {token}",
        "draw": f"draw {value} card{'s' * (value != 1)}",
        "mana": f"gain {value} mana",
        "steal": f"take control of {target}",
        "transform": f"turn {target} into {token}",
        "return": f"send {target} back to its owner's hand",
        "revive": f"revive your last fallen unit with up to {value} Health",
        "sacrifice": f"sacrifice {target} to deal its Attack + {value} as {effect.damage_type} "
        "to the oldest enemy unit",
    }[effect.do]
    if effect.do in ("steal", "transform", "return"):
        text += f", if it has {value} Health or less"
    if effect.per:
        text += f" for each {filter_text(effect.per, 'unit')} of yours (up to {MAX_COUNTED})"
    return f"{_CONDITIONS[effect.when]}, {text}" if effect.when else text


def keyword_text(ability: Ability) -> str:
    text = ability.id.replace("_", " ").capitalize()
    if ability.value:
        text += f" {ability.value}"
    return f"{text} against {filter_text(ability.match)}" if ability.match else text


def abilities_text(abilities: tuple[Ability, ...], signature: str = "") -> list[str]:
    totals: dict[Ability, int] = {}
    for ability in abilities:
        bare = replace(ability, value=0)
        totals[bare] = totals.get(bare, 0) + ability.value
    keywords = [keyword_text(replace(bare, value=total)) for bare, total in totals.items() if not bare.effect]
    label = f"{signature} – " if signature else ""
    triggers = [f"{label}{_TRIGGERS[a.id]}: {effect_text(a.effect)}." for a in abilities if a.effect]
    return [_sentence(", ".join(keywords)), *triggers] if keywords else triggers


def resistances_text(creature: Creature) -> list[str]:
    return [
        f"Resists {kind} {value}." if value > 0 else f"Weak to {kind} {-value}."
        for kind, value in creature.resistances.items()
        if value
    ]


def structure_text(structure: Structure) -> list[str]:
    parts = []
    if structure.each_battle:
        parts.append(f"Each battle: {', then '.join(map(effect_text, structure.each_battle))}.")
    if aura := structure.aura:
        parts.append(f"Your {filter_text(aura.match)} have {signed(aura.value)} {aura.stat.title()}.")
    if not structure.attackable:
        parts.append("Cannot be attacked.")
    return parts


def _gear_text(gear: Gear) -> list[str]:
    stats = {"Attack": gear.attack, "Defense": gear.defense, "Health": gear.health, "Speed": gear.speed}
    bonuses = ", ".join(f"{signed(value)} {stat}" for stat, value in stats.items() if value)
    return [f"Equip a unit: {bonuses}." if bonuses else "Equip a unit.", *abilities_text(gear.abilities)]


def _spell_text(card: Card) -> list[str]:
    parts, named = [], False
    for effect in card.effects:
        chosen = effect.target is not None and effect.target == card.aim
        parts.append(_sentence(effect_text(effect, chosen=chosen, again=named)))
        named = chosen
    return parts


def card_text(card: Card) -> str:
    if card.creature:
        parts = abilities_text(card.creature.abilities, card.signature) + resistances_text(card.creature)
    elif card.structure:
        parts = structure_text(card.structure)
        if card.structure.duration:
            parts.append(f"Lasts {card.structure.duration} battles.")
    else:
        parts = _gear_text(card.gear) if card.gear else _spell_text(card)
    return " ".join(parts) or "No abilities."


def terrain_text(terrain: Terrain) -> str:
    """Effects that differ only in whom they touch share a sentence."""
    groups: dict[TerrainEffect, list[Filter | None]] = {}
    for effect in terrain.effects:
        groups.setdefault(replace(effect, match=None), []).append(effect.match)
    return " ".join(_terrain_sentence(effect, matches) for effect, matches in groups.items())


def _terrain_sentence(effect: TerrainEffect, matches: list[Filter | None]) -> str:
    everyone = "all cards" if effect.id == "cost" else "all units"
    units = " and ".join(filter_text(match) if match else everyone for match in matches)
    size, more = abs(effect.value), "more" if effect.value > 0 else "less"
    text = {
        "damage_dealt": f"{units} deal {size} {more} with attacks",
        "damage_taken": f"{units} take {size} {more} damage",
        "speed": f"{units} have {signed(effect.value)} Speed",
        "cost": f"{units} cost {size} {more}",
        "mana": f"both sides gain {size} {more} mana a turn",
        "hazard": f"{units} take {size} {effect.damage_type} damage before each battle",
        "mend": f"{units} heal {size} before each battle",
    }[effect.id]
    return _sentence(text.replace(" units and ", " and "))
