"""How a game starts, and how its result is scored."""

from dataclasses import replace
from typing import TYPE_CHECKING

from engine.manafields.rules import RACES
from engine.manafields.state import Hero, Setting, State
from engine.manafields.turns import new_game
from engine.manafields.view import View
from engine.rng import Rng
from gm.errors import BadInput
from gm.games.kit import DEFAULT_LEVEL, Result, Setup
from gm.games.manafields.config import load_rules
from gm.games.manafields.positions import load_position
from gm.games.manafields.settings import DEFAULT_THEME, setting_file
from gm.games.options import is_on, one_of
from gm.text import clean

if TYPE_CHECKING:
    from gm.content.game_content import GameContent

OPTIONS = {
    "race": "Bottom's race: red, blue or green",
    "rival": "Top's race: red, blue or green",
    "rules": "current, or classic: the cap cuts Collect, and steps tap no wires",
    "sandbox": "on: set gems, mana, charge and units as you like; never ranked",
    "position": "start a sandbox from `set` lines, or from manafields/positions/NAME.txt in the home folder",
}


def start(setup: Setup, content: "GameContent") -> State:
    theme = clean(setup.themes[0] if setup.themes else "") or DEFAULT_THEME
    setting_file(theme, content.home)  # a faulty file is refused before a save is made
    rng, rival = Rng.seeded(setup.seed, "manafields"), one_of(setup.options, "rival", RACES)
    bottom, top, *_ = (*(setup.people or ("Challenger",)), "")
    level = None
    if len(setup.people) == 1 or setup.campaign:
        # The bot shows its race first, so that the player can answer it.
        level, rival = setup.level or DEFAULT_LEVEL, rival or rng.choice(RACES)
    heroes = Hero(bottom), Hero(top, level)
    is_classic = one_of(setup.options, "rules", ("current", "classic")) == "classic"
    rules, race = (
        load_rules(setup.config, content.home, classic=is_classic),
        one_of(setup.options, "race", RACES),
    )
    position = setup.options.get("position", "").strip()
    is_sandbox = is_on(setup.options, "sandbox") or bool(position)
    if is_sandbox and setup.campaign:
        raise BadInput("A sandbox is a single game, and no part of a campaign.")
    if not position:
        return replace(new_game(rules, rng, (race, rival), heroes, Setting(theme)), sandbox=is_sandbox)
    # Dealt at once, so that a faulty position is refused before a save is made. The names can follow.
    state = new_game(rules, rng, (race or rng.choice(RACES), rival or rng.choice(RACES)), heroes)
    state.sandbox = True
    load_position(state, position, content.home)
    return replace(state, setting=Setting(theme))


def result(view: View) -> Result | None:
    """A win ranks by the level beaten, and then by the HP that was left."""
    if view.winners is None or view.seat is None:
        return None
    rival = view.sides[1 - view.seat].hero
    against = f"{rival.name} (level {rival.level})" if rival.level else rival.name
    if view.sandbox:
        return Result(f"Ended a sandbox against {against} in round {view.round}", 0)
    if view.seat not in view.winners:
        return Result(f"{'Lost to' if view.winners else 'Drew with'} {against} in round {view.round}", 0)
    hp = view.sides[view.seat].hp
    score = 100 * (rival.level or 0) + min(99, 100 * hp // view.rules.keep.hp)
    return Result(f"Beat {against} in round {view.round}, with {hp} HP left", score)
