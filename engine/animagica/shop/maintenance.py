"""The start of a turn: growth, the Refuge, Fatigue and income (AM-19 to AM-25)."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from engine.animagica.cards.model import egg, fertilized_egg, offspring
from engine.animagica.cards.vocabulary import CAP, Effect, Element, Trait, Trigger
from engine.animagica.events import Exhausted, Merged, Paid, Recovered, TurnBegan
from engine.animagica.rules import EXHAUSTION, FIRST_INCOME
from engine.animagica.shop.charms import Chain, gain_level, raised_in_army, raised_on
from engine.animagica.shop.market import restock
from engine.animagica.state import Charm, Piece, Player, State
from engine.game import Log

Strain: TypeAlias = list[tuple[Piece, int]]
"""The Fatigue that each of a player's units took from the last duel."""


def begin_turn(state: State, strains: Mapping[int, Strain], log: Log) -> None:
    state.turn += 1
    if log is not None:
        log.append(TurnBegan(state.turn))
    for player in state.living():
        _maintain(Chain(state, player, log), strains.get(player.seat, []))
    for player in state.living():
        Chain(state, player, log).run(raised_in_army(player, Trigger.TURN_START))


def _maintain(chain: Chain, strain: Strain) -> None:
    """AM-19 from (d). Steps (a) to (c) are already done, for a duel only ever touches copies."""
    state, player, log = chain.state, chain.player, chain.log
    _expire(player)
    rested = [piece for piece in player.refuge if piece.is_unit]
    for unit in player.army.deployed():
        unit.experience += 1
    chain.run(chain.level_up())
    _rest(chain, rested)
    for unit, fatigue in strain:
        unit.fatigue += fatigue
        if unit.fatigue >= EXHAUSTION:
            unit.traits += (Trait.EXHAUSTED,)
            player.lift(unit)
            player.shelter(unit)
            if log is not None:
                log.append(Exhausted(unit.card.name, unit.fatigue, only=chain.only))
    income, kept = FIRST_INCOME + state.turn - 1, max(0, player.coins - 1)
    player.coins = income + kept
    if log is not None:
        log.append(Paid(income, kept, only=chain.only))
    if state.turn > 1:
        player.upgrade_price = max(1, player.upgrade_price - 1)
    player.sales, player.actions, player.ready = 0, 0, False
    restock(state, player)


def _expire(player: Player) -> None:
    """End what lasted only through the last turn (AM-46, AM-47)."""
    army = player.army
    for unit in player.units():
        unit.charms, unit.repeats = _aged(unit.charms), ()
    army.ground, army.blessings = [_aged(charms) for charms in army.ground], _aged(army.blessings)


def _aged(charms: list[Charm]) -> list[Charm]:
    for charm in charms:
        charm.used = False
        if duration := charm.enchantment.duration:
            charm.enchantment = charm.enchantment._replace(duration=duration - 1)
    return [charm for charm in charms if charm.enchantment.duration != 0]


def _rest(chain: Chain, rested: list[Piece]) -> None:
    """Step (f), for the units that spent the last Combat in the Refuge (AM-23)."""
    player = chain.player
    for unit in rested:
        if Trait.EXHAUSTED in unit.traits and chain.log is not None:
            chain.log.append(Recovered(unit.card.name, only=chain.only))
        unit.fatigue = 0
        unit.traits = tuple(trait for trait in unit.traits if trait is not Trait.EXHAUSTED)
    _hatch(chain)
    for unit in rested:
        if Trait.EGG_LAYER in unit.traits and chain.has_room():
            chain.earn(Piece.of(egg(unit.card.element)), "laid", [unit])
    for couple in couples(rested):
        _mate(chain, couple)
    for triple in triples(rested):
        _merge(chain, triple)
    kept = [unit for unit in rested if unit in player.refuge]
    chain.run([raised for unit in kept for raised in raised_on(player, unit, Trigger.REST)])


def _hatch(chain: Chain) -> None:
    for shell in list(chain.player.refuge):
        if shell.hatchling:
            chain.player.lift(shell)
            young = Piece.of(shell.hatchling)
            gain_level(young)
            chain.earn(young, "hatched")


def couples(units: Iterable[Piece]) -> list[tuple[Piece, Piece]]:
    """Mating units of one element, paired in the order given (AM-24)."""
    pairs = []
    waiting: dict[Element, Piece] = {}
    for unit in units:
        if Trait.MATING in unit.traits:
            if older := waiting.pop(unit.card.element, None):
                pairs.append((older, unit))
            else:
                waiting[unit.card.element] = unit
    return pairs


def _mate(chain: Chain, couple: tuple[Piece, Piece]) -> None:
    layers = sum(Trait.EGG_LAYER in parent.traits for parent in couple)
    child = offspring(couple[0].card)
    if layers != 1 and chain.has_room():
        chain.earn(Piece.of(child), "born", couple)
    if layers and chain.has_room():
        shell = Piece.of(fertilized_egg(child.element))
        shell.hatchling = child
        chain.earn(shell, "laid", couple)


def can_merge(piece: Piece) -> bool:
    return piece.is_unit and piece.card.number is not None and Trait.MERGED not in piece.traits


def mergeable(pieces: Iterable[Piece]) -> Counter[int | None]:
    """How many copies of each card, by its number, count towards a merge."""
    return Counter(unit.card.number for unit in filter(can_merge, pieces))


def triples(pieces: Iterable[Piece]) -> list[list[Piece]]:
    """Sets of three unmerged copies of a card, taken in the order given (AM-25)."""
    found = []
    copies: dict[int | None, list[Piece]] = {}
    for unit in filter(can_merge, pieces):
        copies.setdefault(unit.card.number, []).append(unit)
        if len(copies[unit.card.number]) == 3:
            found.append(copies.pop(unit.card.number))
    return found


def _merge(chain: Chain, triple: list[Piece]) -> None:
    kept = max(triple, key=lambda unit: unit.attack + unit.health)
    for unit in triple:
        if unit is not kept:
            chain.player.lift(unit)
            chain.state.bury(unit)
    kept.attack, kept.health, kept.defense = (
        min(CAP, 2 * n) for n in (kept.attack, kept.health, kept.defense)
    )
    kept.traits += (Trait.MERGED,)
    for charm in kept.charms:
        if charm.enchantment.effect is not Effect.GRANT:  # AM-50: traits never stack
            charm.enchantment = charm.enchantment._replace(value=min(CAP, 2 * charm.enchantment.value))
    if chain.log is not None:
        chain.log.append(Merged(kept.card.name, kept.attack, kept.health, kept.defense, only=chain.only))
