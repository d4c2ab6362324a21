"""The reasons behind a hint, found by trying its moves."""

from collections.abc import Sequence
from operator import attrgetter

from engine.arena.campaign.state import Arena
from engine.arena.game import GAME
from engine.arena.match.turns import END
from engine.arena.view import forecast
from engine.game import Move
from gm.games.arena.forecast import outcome
from gm.games.arena.tells import meaning

_BY_NAME = attrgetter("name")
"""A card that is only advised has no id on the board."""


def explain(state: Arena, seat: int, plan: Sequence[Move]) -> str:
    if state.stage == "story":
        return "A story has no best move. This one was picked at random."
    if state.stage != "action":
        reasons = {
            "theme": "Any theme gives a fair deck.",
            "remove": "It does the least for its mana, and for your other cards.",
        }
        return reasons.get(
            state.stage, "It adds the most to your deck, counting the cards that it works with."
        )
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
    tell = idle.field.sides[1 - seat].tell
    reading = f"I read their tell as {meaning(tell)}. " if tell else ""
    if len(plan) == 1:
        return f"{reading}No card would gain enough now, and your {view.mana} mana carries over."
    reason = f"{reading}After those plays, if no other card were played: {outcome(view, _BY_NAME)}"
    if forecast(idle)[0].over or idle.field.units():
        reason += f" Without them: {outcome(idle, _BY_NAME)}"
    return f"{reason} You keep {view.mana} mana."
