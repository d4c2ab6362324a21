"""A ladder's file, `campaigns/GAME/NAME.toml`."""

from pathlib import Path
from typing import Annotated

from pydantic import Field

from engine.game import LEVELS, S, V
from engine.ladder import Climb, Rung
from gm import validation
from gm.errors import BadInput
from gm.files.finding import find, slug
from gm.games.kit import MAX_RUNGS, Kit
from gm.text import clean


class _RungFile(validation.Written):
    name: validation.Name
    greeting: validation.Sentence
    level: int = Field(ge=LEVELS[0], le=LEVELS[-1])
    theme: validation.Name | None = None
    options: Annotated[dict[str, validation.Sentence], validation.AnyKeys] = Field(default_factory=dict)


class _CampaignFile(validation.Written):
    title: validation.Name
    lives: int = Field(default=3, ge=1, le=99)
    rungs: list[_RungFile] = Field(min_length=1, max_length=MAX_RUNGS)


def load_campaign(kit: Kit[S, V], name: str, home: Path) -> Climb:
    """The foot of a ladder."""
    path = find(home, f"campaigns/{kit.name}", ".toml", name, f"{kit.title} campaign")
    file = validation.load(_CampaignFile, path)
    rungs = []
    for rung in file.rungs:
        if unknown := sorted(rung.options.keys() - kit.rules.options.keys()):
            raise BadInput(f"{path}: {rung.name} sets “{clean(unknown[0], 40)}”, which {kit.title} lacks.")
        rungs.append(Rung(rung.name, rung.greeting, rung.level, rung.theme, rung.options))
    return Climb(slug(name), file.title, tuple(rungs), file.lives)
