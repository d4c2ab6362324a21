"""The default placement: what `auto` does for a beginner, and where the bots start from (AM-57)."""

from itertools import product
from typing import TypeAlias

from engine.animagica.bots.worth import might, worth_on
from engine.animagica.cards.vocabulary import Element, Kind, Trait, Trigger
from engine.animagica.duel.field import BEST_ROW, LANES, OPENS_ON, POSITIONS, open_lanes
from engine.animagica.shop.maintenance import triples
from engine.animagica.state import Piece, Player
from engine.numerals import add_up

Layout: TypeAlias = list[Piece | None]

CAMPS = {Element.EARTH: 0, Element.FIRE: 0, Element.WATER: 1, Element.WIND: 1}
"""Elements of one camp never react, and those of different camps always do (AM-10)."""

_SECOND_MELEE = 0.6
"""A Melee unit behind another only waits its turn."""
_NO_MELEE = 0.65
"""Without one, somebody has to shoot from Front."""
_TIRED = 0.95


def eagerness(unit: Piece) -> float:
    """Its might, less what it would gain by resting, so that a spare unit relieves a tired one."""
    points = might(unit) - worth_on(Trigger.REST, unit) - (2 if Trait.EGG_LAYER in unit.traits else 0)
    return max(1, points * _TIRED if unit.tired else points)


def arranged(player: Player, turn: int) -> Layout:
    """The strongest units, spread evenly over lanes that they can share, each in a row that suits it.

    Three copies that are all in the Refuge stay there, to merge. The result does not depend
    on where the others stand, so arranging twice changes nothing.
    """
    merging = {unit.serial for triple in triples(player.refuge) for unit in triple}
    rated = [(eagerness(unit), unit) for unit in player.pieces() if unit.fit and unit.serial not in merging]
    rated.sort(key=lambda pair: (-pair[0], pair[1].serial))
    lanes = open_lanes(turn)
    room = [sum(OPENS_ON[position] <= turn for position in LANES[lane]) for lane in lanes]
    present = sorted({CAMPS[unit.card.element] for _, unit in rated if unit.card.element in CAMPS}) or [0]
    options = (_share_out(rated, camps, room) for camps in product(present, repeat=len(lanes)))
    _, squads = max(options, key=lambda option: option[0])
    layout: Layout = [None for _ in POSITIONS]
    for lane, squad, rows in zip(lanes, squads, room, strict=True):
        # Melee first, and among equals the toughest. With nobody to hide behind, Front is best left empty.
        squad.sort(key=lambda unit: (BEST_ROW[unit.card.kind], -unit.health - 2 * unit.defense, unit.serial))
        hang_back = bool(squad) and len(squad) < rows and squad[0].card.kind is not Kind.MELEE
        for position, unit in zip(LANES[lane][hang_back:], squad, strict=False):
            layout[position] = unit
    return layout


def _share_out(
    rated: list[tuple[float, Piece]], camps: tuple[int, ...], room: list[int]
) -> tuple[float, list[list[Piece]]]:
    """A score and the squads, if each unit in turn joins the lane of its camp that gains most."""
    squads: list[list[Piece]] = [[] for _ in camps]
    totals, guarded = [0.0 for _ in camps], [False for _ in camps]
    for points, unit in rated:
        camp, melee = CAMPS.get(unit.card.element), unit.card.kind is Kind.MELEE
        chosen, most, added = None, 0.0, 0.0
        for index, squad in enumerate(squads):
            if len(squad) == room[index] or camp not in (None, camps[index]):
                continue
            if melee:
                useful = points * _SECOND_MELEE if guarded[index] else points
            else:
                useful = (
                    points * _NO_MELEE if not guarded[index] and len(squad) + 1 == room[index] else points
                )
            gain = _strength(totals[index] + useful) - _strength(totals[index])
            if gain > most:
                chosen, most, added = index, gain, useful
        if chosen is not None:
            squads[chosen].append(unit)
            totals[chosen] += added
            guarded[chosen] |= melee
    return add_up(map(_strength, totals)), squads


def _strength(points: float) -> float:
    """Each point counts for less than the last, for a lane can be won only once."""
    return points / (points + 150)
