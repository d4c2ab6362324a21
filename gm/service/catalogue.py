"""What there is to choose from. None of it needs the database."""

from dataclasses import dataclass
from pathlib import Path

from gm.files.finding import layered
from gm.games import GAMES, kit_for
from gm.service.rulebook import look_up
from gm.service.updates import Blocks

DEFAULT_GAME = GAMES[0]


@dataclass(frozen=True, slots=True, kw_only=True)
class GameInfo:
    name: str
    title: str
    seats: int
    default_campaign: str | None
    welcome: Blocks
    """One screen for a player's first game."""


def game_info(game: str) -> GameInfo:
    kit = kit_for(game)
    return GameInfo(
        name=kit.name,
        title=kit.title,
        seats=kit.seats,
        default_campaign=kit.default_campaign,
        welcome=tuple(kit.presenter.welcome),
    )


def games() -> list[GameInfo]:
    return list(map(game_info, GAMES))


def rules(game: str, topic: str) -> Blocks:
    return tuple(look_up(kit_for(game).name, topic))


def campaigns(home: Path, game: str) -> list[str]:
    return list(layered(home, f"campaigns/{kit_for(game).name}", ".toml"))


def voices(home: Path) -> list[str]:
    from gm.content.voices import FOLDER

    return list(layered(home, FOLDER, ".md"))


def packs(home: Path) -> list[str]:
    from gm.content.library import Library

    return Library(home).pack_names()
