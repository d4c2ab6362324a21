"""The moves that are open to a player."""

from engine.animagica.bots.formation import arranged
from engine.animagica.cards.vocabulary import Kind, Scope
from engine.animagica.duel.field import lane_of, open_lanes, open_positions, spot
from engine.animagica.rules import Rules
from engine.animagica.shop.market import affordable, refresh_price, upgrade_price
from engine.animagica.shop.preparation import placed, quarrel
from engine.animagica.state import Piece, Player
from engine.game import Move


def legal_moves(player: Player, turn: int, rules: Rules) -> list[Move]:
    """What builds an army comes before `ready` and what undoes one last, so both ends of the list run out."""
    army, moves = player.army, list[Move]()
    if len(player.refuge) < rules.refuge:
        moves += [("buy", slot) for slot in affordable(player)]
    untidy = arranged(player, turn) != army.units
    if untidy:
        moves.append(("auto",))
    moves += [cast for spell in player.refuge for cast in casts(player, spell, turn)]
    powers: list[Move] = [("use", unit.id) for unit in army.deployed() if unit.has_power()]
    moves += powers
    upgrade = upgrade_price(player)
    if upgrade is not None and upgrade <= player.coins:
        moves.append(("upgrade",))
    moves += [("fight",), ("ready",)] if untidy or powers else [("ready",)]
    moves += [move for unit in player.units() if unit.fit for move in placements(player, unit, turn)]
    moves += _aims(player, turn)
    moves += [("bench", unit.id) for unit in army.deployed()]
    if refresh_price(player) <= player.coins:
        moves.append(("refresh",))
    return moves + [("sell", piece.id) for piece in player.pieces()]


def casts(player: Player, spell: Piece, turn: int) -> list[Move]:
    card = spell.card
    if spell.is_unit or card.enchantment is None:
        return []
    if card.scope is Scope.GLOBAL:
        return [("cast", spell.id)]
    if card.scope is Scope.POSITION:
        return [("cast", spell.id, *spot(position)) for position in open_positions(turn)]
    return [("cast", spell.id, unit.id) for unit in player.units() if unit.card.element is card.element]


def placements(player: Player, unit: Piece, turn: int) -> list[Move]:
    units = player.army.units
    return [
        ("place", unit.id, *spot(position))
        for position in open_positions(turn)
        if units[position] is not unit and not quarrel(placed(units, unit, position, turn), unit, position)
    ]


def _aims(player: Player, turn: int) -> list[Move]:
    return [
        ("aim", unit.id, lane)
        for position, unit in enumerate(player.army.units)
        if unit and unit.card.kind is not Kind.MELEE
        for lane in open_lanes(turn)
        if lane != (unit.aim or lane_of(position))
    ]
