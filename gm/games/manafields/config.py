"""Reads the game's numbers: the packaged `config.json`, and a user's changes to it (MF-2)."""

import json
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from engine.manafields.grid import COLOURS
from engine.manafields.rules import Rules
from gm import validation
from gm.errors import BadInput
from gm.files.parsing import read_data
from gm.text import clean, listing

PACKAGED = Path(__file__).with_name("config.json")
CLASSIC = Path(__file__).with_name("classic.json")
"""The changes that bring back the first release's rules."""


def home_copy(home: Path) -> Path:
    return home / "manafields" / "config.json"


@cache
def packaged_rules() -> Rules:
    return _checked(read_data(PACKAGED))


def load_rules(chosen: Path | None, home: Path, *, classic: bool = False) -> Rules:
    """The numbers for a new game. A user's file need hold only those that it changes."""
    path = chosen or home_copy(home)
    is_changed = chosen is not None or path.exists()
    if not (is_changed or classic):
        return packaged_rules()
    numbers = _merged(read_data(PACKAGED), read_data(CLASSIC) if classic else {}, "")
    try:
        return _checked(_merged(numbers, _with_reach(_folded(read_data(path))) if is_changed else {}, ""))
    except ValidationError as error:
        raise BadInput(f"{path}: " + "\n  ".join(validation.describe(error.errors()))) from None
    except ValueError as error:
        raise BadInput(f"{path}: {clean(str(error), 300)}.") from None


def _folded(data: object) -> object:
    """The same data in plain words. A truth value becomes one too, or it would pass for 0 or 1."""
    if isinstance(data, dict):
        return {key: _folded(value) for key, value in validation.folded(data).items()}
    if isinstance(data, list):
        return [_folded(item) for item in data]
    return clean(str(data)).casefold() if isinstance(data, str | bool) else data


def _with_reach(own: object) -> object:
    """A file that changes the home rows and says nothing of the hero's reach means both."""
    match own:
        case {"board": {"home_rows": _}} if isinstance(own, dict) and isinstance(own.get("hero", {}), dict):
            return own | {"hero": {"reach": None} | own.get("hero", {})}
    return own


def _merged(packaged: object, own: object, prefix: str) -> object:
    if not isinstance(packaged, dict) or not isinstance(own, dict):
        return own
    # A price is replaced whole, or `{"blue": 8}` would be added to the packaged colour.
    merged = dict.fromkeys(COLOURS, 0) if prefix.endswith("price.") else dict(packaged)
    for key, value in own.items():
        if key not in merged:
            close = get_close_matches(key, list(merged), 1)
            advice = f"try `{close[0]}`" if close else f"the keys there are {listing(merged)}"
            raise ValueError(f"`{prefix}{key}` is not a setting; {advice}")
        merged[key] = _merged(merged[key], value, f"{prefix}{key}.")
    return merged


def _checked(numbers: object) -> Rules:
    # By way of JSON, so that an error speaks of objects and arrays, not of Python's classes.
    return TypeAdapter(Rules).validate_json(json.dumps(numbers, default=str), extra="forbid")
