"""The reasons behind a hint, found by trying its moves."""

from collections.abc import Sequence

from engine.arena.campaign.state import Arena
from engine.arena.game import GAME
from engine.arena.match.turns import END
from engine.arena.view import forecast
from engine.game import Move
from gm.games.arena.board import forecast_line


def explain(state: Arena, seat: int, plan: Sequence[Move]) -> str:
    if state.stage != "action":
        reasons = {
            "theme": "Any theme gives a fair deck.",
            "remove": "By the price list, it gives the least for its mana.",
        }
        return reasons.get(state.stage, "By the price list, it gives the most for its mana.")
    world, idle = state.copy(), GAME.view(state, seat)
    for move in plan:
        if move != END:
            GAME.apply(world, seat, move, None)
    if world.stage != "action":
        return "That ends the match at once."
    view = GAME.view(world, seat)
    if plan[-1][0] == "play":
        return "See what comes of it, then ask again."
    if len(GAME.legal(state, seat)) == 1:
        return "You cannot play anything now."
    if len(plan) == 1:
        return f"No card would gain enough now, and your {view.mana} mana carries over."
    reason = f"After those plays, if no other card were played: {forecast_line(view)}"
    if forecast(idle)[0].over or idle.field.units():
        reason += f" Without them: {forecast_line(idle)}"
    return f"{reason} You keep {view.mana} mana."
