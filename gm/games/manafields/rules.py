"""How a game starts, and how its result is scored."""

from typing import TYPE_CHECKING

from engine.manafields.rules import RACES, Race
from engine.manafields.state import Hero, Setting, State
from engine.manafields.turns import new_game
from engine.manafields.view import View
from engine.rng import Rng
from gm.errors import BadInput
from gm.games.kit import DEFAULT_LEVEL, Result, Setup
from gm.games.manafields.config import load_rules
from gm.games.manafields.settings import DEFAULT_THEME, setting_file
from gm.text import clean

if TYPE_CHECKING:
    from gm.content.game_content import GameContent


OPTIONS = {
    "race": "Bottom's race: red, blue or green",
    "rival": "Top's race: red, blue or green",
}


def _race(setup: Setup, option: str) -> Race | None:
    if option not in setup.options:
        return None
    for race in RACES:
        if race == setup.options[option].strip().casefold():
            return race
    raise BadInput(f"The option `{option}` is red, blue or green, not “{clean(setup.options[option], 30)}”.")


def start(setup: Setup, content: "GameContent") -> State:
    theme = clean(setup.themes[0] if setup.themes else "") or DEFAULT_THEME
    setting_file(theme, content.home)  # a faulty file is refused before a save is made
    rng, rival = Rng.seeded(setup.seed, "manafields"), _race(setup, "rival")
    bottom, top, *_ = (*(setup.people or ("Challenger",)), "")
    level = None
    if len(setup.people) == 1 or setup.campaign:
        # The bot shows its race first, so that the player can answer it.
        level, rival = setup.level or DEFAULT_LEVEL, rival or rng.choice(RACES)
    heroes = Hero(bottom), Hero(top, level)
    rules = load_rules(setup.config, content.home)
    return new_game(rules, rng, (_race(setup, "race"), rival), heroes, Setting(theme))


def result(view: View) -> Result | None:
    """A win ranks by the level beaten, and then by the HP that was left."""
    if view.winners is None or view.seat is None:
        return None
    rival = view.sides[1 - view.seat].hero
    against = f"{rival.name} (level {rival.level})" if rival.level else rival.name
    if view.seat not in view.winners:
        return Result(f"{'Lost to' if view.winners else 'Drew with'} {against} in round {view.round}", 0)
    hp = view.sides[view.seat].hp
    score = 100 * (rival.level or 0) + min(99, 100 * hp // view.rules.keep.hp)
    return Result(f"Beat {against} in round {view.round}, with {hp} HP left", score)
