"""How a game starts, and how its result is scored."""

from dataclasses import replace
from typing import TYPE_CHECKING

from engine.daybreak import rewards
from engine.daybreak.collection import STYLES
from engine.daybreak.setup import Entrant, new_game
from engine.daybreak.state import State
from engine.daybreak.view import View
from engine.rng import Rng
from gm.content.themes import check_theme
from gm.games.daybreak.config import read_rules
from gm.games.kit import Result, Setup
from gm.games.ladder.matches import Meeting
from gm.games.options import one_of

if TYPE_CHECKING:
    from gm.content.game_content import GameContent


OPTIONS = {
    "deck": "`dawn`, `day` or `dusk`: take that style's decks without being asked",
    "rival_deck": "`dawn`, `day` or `dusk`: the style of the other seat's decks",
    "draw": "`all` (each hand draws every turn) or `cycle` (one hand a round, in turn)",
    "rules": "`standard`, or `classic`: the same creatures for both, no spells or powers, ten slots at most",
}
_RANDOM = "Random"


def start(setup: Setup, content: "GameContent") -> State:
    own, other, *_ = (*setup.themes, None, None)
    # Two people who named one theme both play with it. A bot brings its own.
    entrants = _entrants(setup, own, other or (own if len(setup.people) > 1 else None))
    return new_game(setup.seed, read_rules(setup.config, setup.options), entrants)


def start_rung(meeting: Meeting[State], content: "GameContent") -> State:
    """The player's collection goes up the ladder, and a win adds to it (DB-29)."""
    setup, previous = meeting.setup, meeting.previous
    options = dict(setup.options)
    if previous:  # A climb that began as a classic one stays so.
        options["rules"] = "classic" if previous.rules.classic else "standard"
    if (rules := read_rules(setup.config, options)).classic:
        return start(replace(setup, options=options), content)
    player, rival = _entrants(setup, meeting.player_theme, meeting.rival_theme)
    own, beaten = (side.collection for side in previous.sides) if previous else (None, None)
    state = new_game(setup.seed, rules, (replace(player, collection=own), replace(rival, fixed=True)))
    if previous and own and beaten and previous.winners == (0,):
        state.offers = rewards.offers(own, beaten, Rng.seeded(setup.seed, "rewards"))
    return state


def _entrants(setup: Setup, own_theme: str | None, other_theme: str | None) -> tuple[Entrant, Entrant]:
    first, second, *_ = (*(setup.people or ("Challenger",)), "")
    own, other = (one_of(setup.options, key, STYLES) for key in ("deck", "rival_deck"))
    return (
        Entrant(first, check_theme(own_theme or _RANDOM), own),
        Entrant(second, check_theme(other_theme or _RANDOM), other, fixed=not second),
    )


def result(view: View) -> Result | None:
    if view.winners is None or view.seat is None:
        return None
    won = view.seat in view.winners
    outcome = "Beat" if won else "Lost to" if view.winners else "Drew with"
    # Among wins, the one that kept its Lords healthiest ranks first.
    score = 1 + sum(view.sides[view.seat].lords) if won else 0
    return Result(f"{outcome} {view.sides[1 - view.seat].player.name} in round {view.round}", score)
