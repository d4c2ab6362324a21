"""Arena's cards, fields and views as the JSON that scripts rely on. `card_files.py` reads the same shapes."""

from typing import TYPE_CHECKING

from engine.arena.actions.action import action_of
from engine.arena.cards.model import (
    Ability,
    Card,
    Creature,
    Doctrine,
    Effect,
    Filter,
    Pending,
    Structure,
    Terrain,
)
from engine.arena.cards.terrain_wording import terrain_text
from engine.arena.cards.wording import card_text, doctrine_text
from engine.arena.match.pieces import Building, Unit
from engine.arena.match.state import Side, fortress_defense
from engine.arena.view import View
from gm.games.arena.faces import face
from gm.games.arena.tells import tell_text
from gm.games.kit import Json

if TYPE_CHECKING:
    from pydantic import JsonValue


def _given(**fields: "JsonValue") -> Json:
    return {key.rstrip("_"): value for key, value in fields.items() if value is not None}


def _filter(match: Filter | None) -> Json | None:
    if match is None:
        return None
    return _given(race=match.race, class_=match.class_, damage_type=match.damage_type, label=match.label)


def _effect(effect: Effect) -> Json:
    return _given(
        do=effect.do,
        target=effect.target,
        value=effect.value,
        damage_type=effect.damage_type if effect.do in ("damage", "sacrifice", "backlash") else None,
        stat=effect.stat if action_of(effect.do).needs == "stat" else None,
        ability=_ability(effect.ability) if effect.ability else None,
        token=_creature(effect.token) if effect.token else None,
        per=_filter(effect.per),
        when=effect.when,
        about=_filter(effect.about),
        count=effect.count if effect.per and effect.count != "allies" else None,
        match=_filter(effect.match),
        pick=effect.pick,
        chance=effect.chance if effect.chance < 100 else None,
        delay=effect.delay or None,
        lasts=effect.lasts if effect.lasts != "match" else None,
        mode=effect.mode,
    )


def _ability(ability: Ability) -> Json:
    return _given(
        id=ability.id,
        value=ability.value or None,
        stat=ability.stat if ability.id == "aura" else None,
        match=_filter(ability.match),
        effect=_effect(ability.effect) if ability.effect else None,
    )


def _creature(creature: Creature) -> Json:
    return _given(
        name=creature.name,
        emoji=face(creature),
        attack=creature.attack,
        defense=creature.defense,
        health=creature.health,
        max_health=creature.health,
        speed=creature.speed,
        race=creature.race,
        class_=creature.class_,
        damage_type=creature.damage_type,
        resistances={str(kind): value for kind, value in creature.resistances.items()},
        abilities=[_ability(ability) for ability in creature.abilities],
    )


def _structure(structure: Structure, health: int, duration: int | None) -> Json:
    aura = structure.aura
    return _given(
        health=health,
        attackable=structure.attackable,
        duration=duration,
        each_battle=[_effect(effect) for effect in structure.each_battle],
        aura=_given(stat=aura.stat, value=aura.value, match=_filter(aura.match)) if aura else None,
        abilities=[_ability(ability) for ability in structure.abilities] or None,
    )


def card_json(card: Card) -> Json:
    shown: Json = {"name": card.name, "kind": card.kind, "cost": card.cost, "rarity": card.rarity}
    shown |= _given(
        emoji=face(card),
        text=card_text(card),
        flavor=card.flavor,
        upgrades=card.upgrades,
        signature=card.signature or None,
        class_=card.class_ or None,
        title=card.title or None,
        answers=card.answers or None,
    )
    if card.creature:
        return _creature(card.creature) | shown | {"amount": card.amount}
    if card.structure:
        return shown | _structure(card.structure, card.structure.health, card.structure.duration)
    if gear := card.gear:
        bonuses: Json = {
            "attack": gear.attack,
            "defense": gear.defense,
            "health": gear.health,
            "speed": gear.speed,
        }
        return shown | bonuses | {"abilities": [_ability(ability) for ability in gear.abilities]}
    return shown | {"effects": [_effect(effect) for effect in card.effects]}


def _unit(unit: Unit) -> Json:
    now = {stat: getattr(unit, stat) for stat in ("attack", "defense", "health", "max_health", "speed")}
    marks = _given(
        poison=unit.poison or None,
        stunned=unit.stunned or None,
        token=unit.token or None,
        equipment=list(unit.gear) or None,
        added_defense=unit.added_defense or None,
        mark=unit.mark or None,
        fired=unit.fired or None,
        fading=[_effect(effect) for effect in unit.fading] or None,
        heirlooms=[card_json(card) for card in unit.heirlooms] or None,
    )
    abilities: Json = {"abilities": [_ability(ability) for ability in unit.abilities]}
    names: Json = {"id": unit.id, "order": unit.order}
    return names | _creature(unit.creature) | now | abilities | marks


def _building(building: Building) -> Json:
    names: Json = {"id": building.id, "order": building.order, "name": building.name, "emoji": face(building)}
    structure = building.structure.with_abilities(building.abilities)
    marks = _given(mark=building.mark or None, fired=building.fired or None)
    return names | _structure(structure, building.health, building.battles_left) | marks


def _pending(pending: Pending) -> Json:
    return _given(
        name=pending.name,
        due=pending.due,
        effect=_effect(pending.effect) if pending.effect else None,
        card=card_json(pending.card) if pending.card else None,
        source=pending.source or None,
        mark=pending.mark or None,
    )


def side_json(side: Side) -> Json:
    return _given(
        fortress=side.fortress,
        units=[_unit(unit) for unit in side.units],
        buildings=[_building(building) for building in side.buildings],
        units_lost=side.losses or None,
        pending=[_pending(pending) for pending in side.pending] or None,
        discounts=[_effect(effect) for effect in side.discounts] or None,
    )


def terrain_json(terrain: Terrain) -> Json:
    effects: list[JsonValue] = [
        _given(
            id=e.id,
            value=e.value,
            match=_filter(e.match),
            damage_type=e.damage_type if e.id == "hazard" else None,
            against=e.against,
        )
        for e in terrain.effects
    ]
    return _given(
        name=terrain.name,
        emoji=face(terrain),
        effects=effects,
        abilities=[_ability(ability) for ability in terrain.abilities] or None,
        breach=terrain.breach or None,
        prize=terrain.prize or None,
        text=terrain_text(terrain),
        flavor=terrain.flavor,
    )


def _doctrine(doctrine: Doctrine | None) -> Json | None:
    if doctrine is None:
        return None
    return {"kin": doctrine.kin, "ability": _ability(doctrine.ability), "text": doctrine_text(doctrine)}


def view_json(view: View) -> Json:
    def side(seat: int) -> Json:
        hp = view.field.sides[seat].fortress
        names: Json = {"name": view.names[seat], "theme": view.themes[seat]}
        return (
            names
            | side_json(view.field.sides[seat])
            | {"defense": fortress_defense(hp), "income": view.field.income_of(seat)}
        )

    hand: list[JsonValue] = [card_json(held.card) | {"cost": held.cost} for held in view.hand]
    began = bool(view.field.terrain.effects or view.records)
    return {
        "phase": view.stage if view.actor is not None or view.stage == "over" else "theme",
        "match": view.number,
        "turn": view.field.turn if began else 0,
        "wins": sum(record.winner == view.me for record in view.records),
        "losses": sum(record.winner == 1 - view.me for record in view.records),
        "deck": [card_json(card) for card in view.deck],
        "source": view.source,
        "terrain": terrain_json(view.field.terrain) if began else None,
        "player": side(view.me) | {"mana": view.mana, "hand": hand},
        "opponent": side(1 - view.me)
        | {"tell": tell_text(view) or None, "emoji": face(view.rival) if view.rival else None},
        "offers": [card_json(card) for card in view.offers],
        "forks": [card_json(fork.card) | _given(doctrine=_doctrine(fork.doctrine)) for fork in view.forks],
        "doctrines": [_doctrine(doctrine) for doctrine in view.doctrines],
        "ladder": view.ladder,
        "legacy": view.tale.title or None,
        "choices": [choice.text for choice in view.tale.crossroads.choices] if view.tale.crossroads else [],
    }
