"""How a game starts, and how its result is scored."""

from typing import TYPE_CHECKING

from engine.daybreak.state import State, new_game
from engine.daybreak.view import View
from gm.content.themes import check_theme
from gm.games.daybreak.config import read_rules
from gm.games.kit import Result, Setup

if TYPE_CHECKING:
    from gm.content.game_content import GameContent


OPTIONS = {"draw": "`all` (each hand draws every turn) or `cycle` (one hand a round, in turn)"}


def start(setup: Setup, content: "GameContent") -> State:
    # Both players hold the same cards, so the first theme serves for the whole table.
    theme = check_theme(setup.themes[0]) if setup.themes else "Random"
    first, second, *_ = (*(setup.people or ("Challenger",)), "")
    return new_game(setup.seed, read_rules(setup.config, setup.options.get("draw")), theme, (first, second))


def result(view: View) -> Result | None:
    if view.winners is None or view.seat is None:
        return None
    won = view.seat in view.winners
    outcome = "Beat" if won else "Lost to" if view.winners else "Drew with"
    # Among wins, the one that kept its Lords healthiest ranks first.
    score = 1 + sum(view.sides[view.seat].lords) if won else 0
    return Result(f"{outcome} {view.sides[1 - view.seat].player.name} in round {view.round}", score)
