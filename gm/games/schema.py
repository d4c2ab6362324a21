"""What the stored format says of the engine's classes: each record's tag, and each field's bounds.

The classes of `engine.NAME` are described by the `SCHEMA` in `gm.games.NAME.stored`.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from typing import Any, TypeAlias

from engine.game import LEVELS, Event
from engine.rng import Rng


@dataclass(frozen=True, slots=True)
class Bound:
    """The limits of a field and of all within it, unless a field within has limits of its own."""

    numbers: range = range(-999_999, 1_000_000)
    characters: int = 2000


Limit: TypeAlias = Bound | int | tuple[int, ...]
"""A number is the most items of a list or a mapping; for lists within lists, there is one for each depth."""

TUNED = Bound(numbers=range(-1000, 1001))
LEVEL = Bound(numbers=LEVELS)
SEED = Bound(numbers=range(-(2**64), 2**64))


@dataclass(frozen=True, slots=True)
class Schema:
    tags: Mapping[type, str]
    """What events and content are called in saves and in JSON output. A tag outlives its class's name."""
    limits: Mapping[type, Mapping[str, Limit]]
    """What an import may hold. Every list needs a limit, high enough for any game that can be played."""
    stand_ins: Mapping[type, Any] = field(default_factory=dict)
    """The type to read in place of a class whose own annotations will not do."""


_SHARED = Schema(tags={}, limits={Rng: {"state": Bound(numbers=range(2**64))}, Event: {"only": 8}})


@cache
def _schema_of(module: str) -> Schema:
    if module.startswith("engine.") and module not in (Rng.__module__, Event.__module__):
        schema: Schema = import_module(f"gm.games.{module.split('.')[1]}.stored").SCHEMA
        return schema
    return _SHARED


def _schemas(kind: type) -> Iterator[tuple[type, Schema]]:
    """The class and its bases, each with the schema that describes it."""
    return ((base, _schema_of(base.__module__)) for base in kind.__mro__)


def tag_of(kind: type) -> str:
    for base, schema in _schemas(kind):
        if base in schema.tags:
            return schema.tags[base]
    raise LookupError(f"{kind.__name__} has no tag")


def read_as(kind: type) -> Any:
    return _schema_of(kind.__module__).stand_ins.get(kind, kind)


def limits_of(kind: type) -> dict[str, Limit]:
    return {
        name: limit for base, schema in _schemas(kind) for name, limit in schema.limits.get(base, {}).items()
    }
