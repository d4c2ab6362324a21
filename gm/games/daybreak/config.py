"""A game's tunable numbers, from the defaults, the user's file and the options."""

from collections.abc import Mapping
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from pydantic import create_model

from engine.daybreak.rules import CLASSIC, STANDARD, Rules
from gm import validation
from gm.errors import BadInput
from gm.games.options import one_of

_TABLES = ("spell_strengths", "powers")
"""A file gives only the entries of these that it changes."""


def read_rules(config: Path | None, options: Mapping[str, str]) -> Rules:
    defaults = CLASSIC if one_of(options, "rules", ("standard", "classic")) == "classic" else STANDARD
    numbers: dict[str, Any] = {}
    if config:
        keys: dict[str, Any] = {key.name: (key.type, getattr(defaults, key.name)) for key in fields(Rules)}
        del keys["classic"]
        numbers = dict(validation.load(create_model("Numbers", __base__=validation.Written, **keys), config))
        numbers |= {table: getattr(defaults, table) | numbers[table] for table in _TABLES}
    if draw := one_of(options, "draw", ("all", "cycle")):
        numbers["draw"] = draw
    try:
        return replace(defaults, **numbers)
    except ValueError as error:
        raise BadInput(f"{config}: {error}.") from None
