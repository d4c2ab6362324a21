"""A game's tunable numbers, from the defaults, the user's file and the `draw` option."""

from dataclasses import fields
from pathlib import Path
from typing import Any

from pydantic import create_model

from engine.daybreak.rules import Rules
from gm import validation
from gm.errors import BadInput
from gm.text import clean


def read_rules(config: Path | None, draw: str | None) -> Rules:
    numbers: dict[str, Any] = {}
    if config:
        defaults = Rules()
        keys: dict[str, Any] = {key.name: (key.type, getattr(defaults, key.name)) for key in fields(Rules)}
        numbers = dict(validation.load(create_model("Numbers", __base__=validation.Written, **keys), config))
    if draw is not None:
        numbers["draw"] = draw.strip().casefold()
        if numbers["draw"] not in ("all", "cycle"):
            raise BadInput(f"The option `draw` is `all` or `cycle`, not “{clean(draw, 30)}” (DB-10).")
    try:
        return Rules(**numbers)
    except ValueError as error:
        raise BadInput(f"{config}: {error}.") from None
