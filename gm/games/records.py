"""States, events and content as versioned JSON, and back."""

from collections.abc import Callable, Iterable
from dataclasses import fields
from functools import cache
from typing import Any, TypeAlias

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json, to_jsonable_python

from engine.game import Content, Event
from gm.games.kit import AnyKit
from gm.games.schema import read_as, tag_of

Record: TypeAlias = Event | Content
Document: TypeAlias = dict[str, Any]
"""A state or a record as JSON. Its `type` is its tag, and `format` its version."""


def _card_language(game: str, document: Document) -> Document:
    """Version 2 only adds, and what it adds has defaults."""
    return document


STEPS: tuple[Callable[[str, Document], Document], ...] = (_card_language,)
"""Each takes a game's name and a document of one version, and gives it in the next. Only ever append."""

STATE = "State"
"""The tag of every game's state."""

_UNMARKED: Document = {"type": STATE, "format": 1}
"""The first release wrote no version, and no tag on a state."""


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(read_as(kind))


class NewerFormat(ValueError):
    def __init__(self) -> None:
        super().__init__("a newer gamemaster wrote it")


def prepare_to_load(kit: AnyKit) -> None:
    """Build the reader of a game's states now, which is slow, and not in the middle of a move."""
    kind: type = kit.game.state_type
    _adapter(kind)


def record_json(record: Record) -> Document:
    return {"type": tag_of(type(record)), **to_jsonable_python(record)}


def dump_state(state: object) -> str:
    return to_json(_document(STATE, state)).decode()


def dump_records(records: Iterable[Record]) -> str:
    return to_json([_document(tag_of(type(record)), record) for record in records]).decode()


def load_state(kit: AnyKit, snapshot: str) -> object:
    """Raises ValueError if the snapshot is not a state of this game."""
    return _load(kit, from_json(snapshot), {STATE: kit.game.state_type})


def load_records(kit: AnyKit, text: str) -> list[Any]:
    """Raises ValueError if the text is not a list of this game's events or content."""
    if not isinstance(documents := from_json(text), list):
        raise ValueError("it is not a list of records")
    kinds = {tag_of(kind): kind for kind in kit.game.records}
    return [_load(kit, document, kinds) for document in documents]


def _document(tag: str, value: Any) -> Document:
    return {"type": tag, "format": len(STEPS) + 1} | {f.name: getattr(value, f.name) for f in fields(value)}


def _load(kit: AnyKit, document: Document, kinds: dict[str, Any]) -> object:
    try:
        document = _UNMARKED | document
        if document["format"] > len(STEPS) + 1:
            raise NewerFormat
        for step in STEPS[document["format"] - 1 :]:
            document = step(kit.name, document)
        return _adapter(kinds[document["type"]]).validate_python(document)
    except (KeyError, TypeError) as error:
        raise ValueError(f"unknown record {error}") from None
