"""States, events and content as JSON, and back."""

import json
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json, to_jsonable_python

from engine.game import Content, Event, Game, S

_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def dump_state(state: object) -> str:
    return to_json(state).decode()


def load_state(game: Game[S, Any], snapshot: str) -> S:
    """Raises ValueError if the snapshot is not a state of this game."""
    state: S = _adapter(game.state_type).validate_json(snapshot)
    return state


def record_json(record: Event | Content) -> dict[str, Any]:
    return {"type": type(record).__name__, **to_jsonable_python(record)}


def dump_records(records: Iterable[Event | Content]) -> str:
    return to_json([record_json(record) for record in records]).decode()


def load_records(game: Game[Any, Any], text: str) -> list[Any]:
    """Raises ValueError if the text is not a list of this game's events or content."""
    kinds = {kind.__name__: kind for kind in game.records}
    try:
        return [_adapter(kinds[record["type"]]).validate_python(record) for record in json.loads(text)]
    except (KeyError, TypeError) as error:
        raise ValueError(f"unknown record {error}") from None
