"""What there is to choose from. None of it needs the database."""

import random
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from gm.errors import BadInput
from gm.files.finding import layered
from gm.games import GAMES, kit_for
from gm.games.kit import Campaign
from gm.service.rulebook import look_up
from gm.service.updates import Blocks

DEFAULT_GAME = GAMES[0]
_SUGGESTED = 11


@dataclass(frozen=True, slots=True, kw_only=True)
class GameInfo:
    name: str
    title: str
    seats: int
    default_campaign: str | None
    welcome: Blocks
    """One screen for a player's first game."""
    options: Mapping[str, str]


@dataclass(frozen=True, slots=True, kw_only=True)
class Suggestion:
    theme: str
    emoji: str
    blurb: str


def game_info(game: str) -> GameInfo:
    kit = kit_for(game)
    return GameInfo(
        name=kit.name,
        title=kit.title,
        seats=kit.seats,
        default_campaign=kit.default_campaign,
        welcome=tuple(kit.presenter.welcome),
        options=kit.rules.options,
    )


def games() -> list[GameInfo]:
    return list(map(game_info, GAMES))


def rules(game: str, topic: str) -> Blocks:
    return tuple(look_up(kit_for(game).name, topic))


def campaigns(home: Path, game: str) -> list[str]:
    return list(layered(home, f"campaigns/{kit_for(game).name}", ".toml"))


def campaign_menu(home: Path, game: str, unlocked: Collection[str]) -> list[Campaign]:
    """Easiest first. A file that is broken hides no other."""
    found = []
    for name in campaigns(home, game):
        with suppress(BadInput):
            each = kit_for(game).content.campaign(name, home)
            found.append(replace(each, is_locked=each.is_locked and name not in unlocked))
    return sorted(found, key=lambda each: each.rank)


def tableau_types() -> list[type]:
    """Of the games that have a board in the browser."""
    modules = (f"gm.games.{game}.tableau" for game in GAMES)
    return [import_module(module).TABLEAU for module in modules if find_spec(module)]


def voices(home: Path) -> list[str]:
    from gm.content.voices import FOLDER

    return list(layered(home, FOLDER, ".md"))


def suggestions(home: Path) -> list[Suggestion]:
    """Some of the library's subjects, and others each time."""
    from gm.content.library import Library

    library = Library(home)
    heads = {stem: library.head(stem) for stem in random.sample(library.sound_stems(), _SUGGESTED)}
    return [
        Suggestion(theme=library.pack_name(stem), emoji=head.emoji, blurb=head.blurb)
        for stem, head in heads.items()
    ]


def packs(home: Path) -> list[str]:
    from gm.content.library import Library

    return Library(home).pack_names()
