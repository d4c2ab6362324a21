"""Lines of several moves, for what is one gesture in a browser."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.animagica.shop.market import affordable
from engine.animagica.shop.moves import casts, placements
from engine.animagica.state import Player
from engine.animagica.view import View
from engine.game import write_move
from gm.games.animagica.choices import target_of


@dataclass(frozen=True, slots=True, kw_only=True)
class AnimagicaShortcut:
    source: str
    target: str
    line: str


def straight_from_the_market(view: View, me: Player) -> Iterator[AnimagicaShortcut]:
    """Buying an offer, and placing or casting it at once."""
    for slot, offer in affordable(me).items() if len(me.refuge) < view.rules.refuge else ():
        bought = offer.copy()
        bought.serial = me.serial + 1
        for move in (placements if bought.is_unit else casts)(me, bought, view.turn):
            if target := target_of(move):
                yield AnimagicaShortcut(
                    source=f"offer:{slot}", target=target, line=f"buy {slot}; {write_move(move)}"
                )


def as_they_stand(me: Player) -> str:
    """To fight without moving anybody, and without wasting a power."""
    return "; ".join([*(f"use {unit.id}" for unit in me.army.deployed() if unit.has_power()), "ready"])
