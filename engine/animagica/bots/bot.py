"""A bot that plays from its own cards, its own market and the public ladder."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from engine.animagica.bots.aiming import aims, scouted
from engine.animagica.bots.formation import arranged
from engine.animagica.bots.shopping import Shopper
from engine.animagica.bots.worth import might, worth_on
from engine.animagica.cards.vocabulary import Effect, Group, Kind, Scope, Trigger
from engine.animagica.duel.field import LANES, MIDDLE, open_positions, row_of, spot
from engine.animagica.shop.maintenance import triples
from engine.animagica.shop.market import fill_shoe
from engine.animagica.shop.preparation import act
from engine.animagica.state import Army, Piece, Player, State
from engine.game import Move
from engine.rng import Rng

_TAKES_BLOWS = (Trigger.HURT, Trigger.DEATH)


@dataclass(frozen=True, slots=True)
class Trainer:
    """Low levels misjudge offers and upgrade late. From 4 up, it also sells, refreshes and merges.

    The higher the level, the more rivals it scouts before it aims.
    """

    level: int

    def plan(self, state: State, seat: int, rng: Rng) -> list[Move]:
        """Its moves, rehearsed without rivals or Shoe, as far as the first that would draw a card."""
        player = state.players[seat].copy()
        stage = replace(state, rng=Rng(0), shoe=fill_shoe((), 0), players=[], graveyard=[], duels=[])
        plan, rivals = [], partial(scouted, state, seat, 1 + self.level // 3)
        for move in self._turn(stage, player, rivals, rng):
            act(stage, player, move, None)
            plan.append(move)
            if player.ready or stage.rng.state:
                break
        return plan

    def _turn(
        self, stage: State, player: Player, rivals: Callable[[], list[Army]], rng: Rng
    ) -> Iterator[Move]:
        """Each move is made before the next is asked for."""
        turn, thrifty = stage.turn, self.level >= 4
        error, lag = 0.1 * (10 - self.level), (10 - self.level) // 3
        shopper = Shopper(player, turn, stage.rules, rng, error, lag, thrifty)
        yield from _powers(player, _helps_shopping)
        while move := shopper.next_move():
            yield move
            yield from (("cast", spell.id) for spell in list(player.refuge) if _is_for_the_shop(spell))
        if thrifty:
            yield from _gather_copies(stage, player)
        if arranged(player, turn) != player.army.units:
            yield ("auto",)
        yield from _powers(player, _helps_shopping)
        for spell in sorted(player.refuge, key=_is_boost):  # an amplifier counts only for later spells
            if move := best_cast(player, spell):
                yield move
        yield from _powers(player, lambda unit: True)
        yield from aims(player, rivals(), turn, stage.rules)
        yield ("ready",)


def _powers(player: Player, wanted: Callable[[Piece], bool]) -> Iterator[Move]:
    """Those that make others fire again come first."""
    units = [unit for unit in player.army.deployed() if unit.has_power() and wanted(unit)]
    return (("use", unit.id) for unit in sorted(units, key=lambda unit: not _does(unit, Effect.REPEAT)))


def _does(piece: Piece, effect: Effect) -> bool:
    return any(charm.enchantment.effect is effect for charm in piece.charms)


def _is_boost(spell: Piece) -> bool:
    return _does(spell, Effect.BOOST)


def _helps_shopping(piece: Piece) -> bool:
    return any(charm.enchantment.group in (Group.OWNER, Group.MARKET) for charm in piece.charms)


def _is_for_the_shop(spell: Piece) -> bool:
    return spell.card.scope is Scope.GLOBAL and _helps_shopping(spell)


def _gather_copies(stage: State, player: Player) -> Iterator[Move]:
    """Bench three copies to merge them, if that leaves few gaps or it can afford to lose this duel."""
    spare = sum(unit.fit for unit in player.units()) - len(open_positions(stage.turn))
    safe = player.vitality > len(LANES) + stage.rules.toll(stage.turn)
    # The oldest three, whom `auto` leaves in the Refuge. Any others it would put back on the field.
    for triple in triples(sorted(player.units(), key=lambda unit: unit.serial)):
        if safe or sum(unit.fit for unit in triple) <= max(0, spare) + 1:
            yield from (("bench", unit.id) for unit in triple if player.army.position_of(unit) is not None)


def best_cast(player: Player, spell: Piece) -> Move | None:
    """Cast on the strongest unit that can profit, or where it stands."""
    card, enchantment = spell.card, spell.card.enchantment
    if spell.is_unit or enchantment is None:
        return None
    if card.scope is Scope.GLOBAL:
        return ("cast", spell.id)

    def profit(bearer: tuple[int, Piece]) -> float:
        position, unit = bearer
        if enchantment.subject == "fatigue":
            return unit.fatigue
        if enchantment.effect is Effect.REPEAT and enchantment.group is Group.SELF:
            return worth_on(Trigger(enchantment.subject), unit)
        if enchantment.subject in unit.traits:
            return 0
        in_front = row_of(position) < MIDDLE
        if enchantment.trigger in _TAKES_BLOWS or enchantment.group is Group.BEHIND:
            return might(unit) * (1 + in_front)
        if enchantment.trigger is Trigger.ALLY_DEATH or enchantment.group is Group.AHEAD:
            return might(unit) * (2 - in_front)
        return might(unit) * (1 if in_front or unit.card.kind is not Kind.MELEE else 0.6)

    bearers = [
        (position, unit)
        for position, unit in enumerate(player.army.units)
        if unit and (card.scope is Scope.POSITION or unit.card.element is card.element)
    ]
    if not bearers:
        return None
    position, unit = max(bearers, key=profit)
    return (
        ("cast", spell.id, *spot(position)) if card.scope is Scope.POSITION else ("cast", spell.id, unit.id)
    )
