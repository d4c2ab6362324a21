"""A game's tunable numbers, from the defaults, the user's file and the options."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from engine.animagica.cards.model import TIERS
from engine.animagica.rules import SEATS, STANDARD, Rules, Stall
from gm.errors import BadInput
from gm.text import clean
from gm.validation import Written, load

_DEFAULT = STANDARD
_TIMERS = {"off": 0, "on": 100}
_PERCENTAGES = range(10, 1001)
_Count = Annotated[int, Field(ge=0, le=100)]


class _StallFile(Written):
    units: int = Field(ge=1, le=12)
    spells: int = Field(ge=0, le=6)
    upgrade: _Count
    odds: tuple[_Count, ...]


class _RulesFile(Written):
    copies: int = Field(_DEFAULT.copies, ge=1, le=20)
    refuge: int = Field(_DEFAULT.refuge, ge=1, le=20)
    stalls: tuple[_StallFile, ...] = Field(
        default_factory=lambda: tuple(_StallFile(**asdict(stall)) for stall in _DEFAULT.stalls),
        min_length=len(TIERS),
        max_length=len(TIERS),
    )
    tolls: tuple[_Count, ...] = Field(_DEFAULT.tolls, min_length=1, max_length=30)
    rank_changes: tuple[Annotated[int, Field(ge=-1000, le=1000)], ...] = Field(
        _DEFAULT.rank_changes, min_length=SEATS, max_length=SEATS
    )

    @model_validator(mode="after")
    def _playable(self) -> Self:
        if not self.tolls[-1]:
            raise ValueError("the last toll must be above 0, or a game might never end (AM-43)")
        for tier, stall in zip(TIERS, self.stalls, strict=True):
            if len(stall.odds) != tier or sum(stall.odds) != 100:
                raise ValueError(
                    f"the odds of tier {tier} must be {tier} percentages that add up to 100 (AM-18)"
                )
        return self


def read_rules(config: Path | None, timer: str = "off", usual: Rules = STANDARD) -> Rules:
    rules = usual
    if config:
        file = load(_RulesFile, config)
        stalls = tuple(Stall(**dict(stall)) for stall in file.stalls)
        tolls = file.tolls if "tolls" in file.model_fields_set else usual.tolls
        rules = replace(
            usual,
            copies=file.copies,
            refuge=file.refuge,
            stalls=stalls,
            tolls=tolls,
            rank_changes=file.rank_changes,
        )
    return replace(rules, hourglass=_hourglass(timer))


def _hourglass(timer: str) -> int:
    word = timer.strip().casefold().removesuffix("%")
    if word in _TIMERS:
        return _TIMERS[word]
    if word in map(str, _PERCENTAGES):
        return int(word)
    raise BadInput(f"`timer` is on, off, or a percentage from 10 to 1000, not “{clean(timer, 30)}” (AM-27).")
