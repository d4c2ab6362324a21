"""Reads the game's numbers: the packaged `config.json`, and a user's changes to it (MF-2)."""

import json
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from engine.manafields.grid import COLOURS
from engine.manafields.rules import Rules
from gm.errors import BadInput

PACKAGED = Path(__file__).with_name("config.json")


def home_copy(home: Path) -> Path:
    return home / "manafields" / "config.json"


@cache
def packaged_rules() -> Rules:
    return _checked(_read(PACKAGED), PACKAGED)


def load_rules(chosen: Path | None, home: Path) -> Rules:
    """The numbers for a new game. A user's file need hold only those that it changes."""
    path = chosen or home_copy(home)
    if chosen is None and not path.exists():
        return packaged_rules()
    return _checked(_merged(_read(PACKAGED), _read(path), path, ""), path)


def _read(path: Path) -> Any:
    try:
        return json.loads(path.read_text("utf-8-sig"), object_pairs_hook=_folded)
    except json.JSONDecodeError as error:
        raise BadInput(f"{path}, line {error.lineno}: not valid JSON ({error.msg}).") from error
    except (ValueError, RecursionError) as error:
        raise BadInput(f"{path}: {error}.") from error


def _folded(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Letter case does not matter, and a repeated key must not silently replace the first."""
    folded: dict[str, Any] = {}
    for key, value in pairs:
        if key.casefold() in folded:
            raise ValueError(f"the key `{key}` appears twice")
        if isinstance(value, list):
            value = [item.casefold() if isinstance(item, str) else item for item in value]
        folded[key.casefold()] = value
    return folded


def _merged(packaged: Any, own: Any, path: Path, prefix: str) -> Any:
    if not isinstance(packaged, dict) or not isinstance(own, dict):
        return own
    # A price is replaced whole, or `{"blue": 8}` would be added to the packaged colour.
    merged = dict.fromkeys(COLOURS, 0) if prefix.endswith("price.") else dict(packaged)
    for key, value in own.items():
        if key not in merged:
            close = get_close_matches(key, list(merged), 1)
            advice = f"Did you mean `{close[0]}`?" if close else f"The keys there are: {', '.join(merged)}."
            raise BadInput(f"{path}: `{prefix}{key}` is not a setting. {advice}")
        merged[key] = _merged(merged[key], value, path, f"{prefix}{key}.")
    return merged


def _checked(numbers: Any, path: Path) -> Rules:
    try:
        return TypeAdapter(Rules).validate_json(json.dumps(numbers), strict=True, extra="forbid")
    except ValidationError as error:
        faults = []
        for fault in error.errors():
            key = ".".join(map(str, fault["loc"]))
            reason = fault["msg"].removeprefix("Value error, ")
            value = "" if isinstance(fault["input"], dict | list) else f" is {json.dumps(fault['input'])}"
            faults.append(f"`{key}`{value}: {reason}" if key else reason)
        raise BadInput(f"{path}: {'; '.join(faults)}.") from error
