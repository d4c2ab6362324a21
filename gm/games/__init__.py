"""Each game's words and views. A game is a package here whose `kit` module holds a `KIT`."""

from importlib import import_module

from gm.errors import BadInput
from gm.games.kit import AnyKit
from gm.text import clean, listing

GAMES = ("arena", "daybreak", "manafields", "animagica")


def kit_for(game: str) -> AnyKit:
    name = "".join(filter(str.isalpha, game.casefold()))
    if name not in GAMES:
        raise BadInput(f"There is no game called “{clean(game, 40)}”. Choose {listing(GAMES, 'or')}.")
    kit: AnyKit = import_module(f"gm.games.{name}.kit").KIT
    return kit
