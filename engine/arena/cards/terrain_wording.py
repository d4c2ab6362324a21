"""A terrain's rules text."""

from dataclasses import replace

from engine.arena.cards.model import Ability, Effect, Filter, Terrain, TerrainEffect
from engine.arena.cards.wording import abilities_text, filter_text, keyword_text, sentence
from engine.numerals import signed


def _ground_text(terrain: Terrain) -> str:
    """What sets a terrain apart. Effects that differ only in whom they touch share a sentence."""
    groups: dict[TerrainEffect, list[Filter | None]] = {}
    for effect in terrain.effects:
        groups.setdefault(replace(effect, match=None), []).append(effect.match)
    sentences = [_terrain_sentence(effect, matches) for effect, matches in groups.items()]
    reacts = any(
        ability.id in ("on_ally_summon", "on_ally_death", "on_spell") for ability in terrain.abilities
    )
    lead = "For each side, up to twice a turn" if reacts else "For each side"
    standing = {ability: text for ability in terrain.abilities if (text := _standing_gift(ability))}
    rest = [ability for ability in terrain.abilities if ability not in standing]
    return " ".join([*sentences, *standing.values(), *abilities_text(rest, lead, None)])


def _standing_gift(ability: Ability) -> str:
    """What a terrain lends for every battle is shorter said as a fact."""
    effect = ability.effect
    if not (effect and ability.id == "on_battle" and effect.do in ("grant", "buff")):
        return ""
    plain = Effect(
        effect.do, effect.target, effect.value, stat=effect.stat, ability=effect.ability, pick=effect.pick
    )
    if effect != replace(plain, lasts="turn") or effect.pick == "random":
        return ""
    gift = keyword_text(effect.ability) if effect.ability else f"{signed(effect.value)} {effect.stat.title()}"
    whom = (
        f"each side's {effect.pick or 'oldest'} unit has"
        if effect.target == "ally_unit"
        else "all units have"
    )
    return f"In battle, {whom} {gift}."


def terrain_text(terrain: Terrain) -> str:
    breach = f"Breach {terrain.breach}." * bool(terrain.breach)
    prize = f"First blood wins {terrain.prize} mana." * bool(terrain.prize)
    return " ".join(filter(None, (_ground_text(terrain), breach, prize)))


def _terrain_sentence(effect: TerrainEffect, matches: list[Filter | None]) -> str:
    everyone = "all cards" if effect.id == "cost" else "all units"
    units = " and ".join(filter_text(match) if match else everyone for match in matches)
    size, more = abs(effect.value), "more" if effect.value > 0 else "less"
    damage = f"{effect.against} damage" if effect.against else "damage"
    text = {
        "damage_dealt": f"{units} deal {size} {more} with attacks",
        "damage_taken": f"{units} take {size} {more} {damage}",
        "speed": f"{units} have {signed(effect.value)} Speed",
        "cost": f"{units} cost {size} {more}",
        "mana": f"both sides gain {size} {more} mana a turn",
        "hazard": f"{units} take {size} {effect.damage_type} damage before each battle",
        "mend": f"{units} heal {size} before each battle",
    }[effect.id]
    return sentence(text.replace(" units and ", " and "))
