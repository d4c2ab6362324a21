"""A ladder's file, `campaigns/GAME/NAME.toml`."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from engine.game import LEVELS
from engine.ladder import (
    Climb,
    Rung,
)
from gm import files, written
from gm.errors import BadInput
from gm.games.kit import MAX_RUNGS, Kit
from gm.text import clean


class _RungFile(written.Written):
    name: written.Name
    greeting: written.Sentence
    level: int = Field(ge=LEVELS[0], le=LEVELS[-1])
    theme: written.Name | None = None
    options: Annotated[dict[str, written.Sentence], written.AnyKeys] = Field(default_factory=dict)


class _CampaignFile(written.Written):
    title: written.Name
    lives: int = Field(default=3, ge=1, le=99)
    rungs: list[_RungFile] = Field(min_length=1, max_length=MAX_RUNGS)


def load_campaign(kit: Kit[Any, Any], name: str, home: Path) -> Climb:
    """The foot of a ladder."""
    path = files.find(home, f"campaigns/{kit.name}", ".toml", name, f"{kit.title} campaign")
    file = written.load(_CampaignFile, path)
    rungs = []
    for rung in file.rungs:
        if unknown := sorted(rung.options.keys() - kit.options.keys()):
            raise BadInput(f"{path}: {rung.name} sets “{clean(unknown[0], 40)}”, which {kit.title} lacks.")
        rungs.append(Rung(rung.name, rung.greeting, rung.level, rung.theme, rung.options))
    return Climb(files.slug(name), file.title, tuple(rungs), file.lives)
