"""What has been found out about a model on a server. It expires, since servers change and errors stray."""

import json
import time
from typing import Any, Protocol

from gm.llm.features import Feature

USUAL_ROOM = 1500
_HOUR = 60 * 60
# Finding a refusal again costs nothing, while finding the room again costs an answer's tokens.
_LASTS = {"refuses": _HOUR, "room": 7 * 24 * _HOUR, "opens_unmarked": 7 * 24 * _HOUR}


class Memory(Protocol):
    def fact(self, owner: str, key: str) -> str | None: ...

    def set_fact(self, owner: str, key: str, value: str) -> None: ...


class Traits:
    def __init__(self, memory: Memory, owner: str) -> None:
        self._memory, self._owner = memory, owner

    @property
    def refuses(self) -> frozenset[Feature]:
        return frozenset(feature for feature in Feature if feature in self._get("refuses", ()))

    @refuses.setter
    def refuses(self, features: frozenset[Feature]) -> None:
        self._set("refuses", sorted(features))

    @property
    def room(self) -> int:
        """The tokens that are allowed for thinking, beyond those for the answer."""
        return int(self._get("room", USUAL_ROOM))

    @room.setter
    def room(self, tokens: int) -> None:
        self._set("room", tokens)

    @property
    def opens_unmarked(self) -> bool | None:
        """Whether its prose may begin with reasoning that only a closing mark gives away. None: unknown."""
        known: bool | None = self._get("opens_unmarked", None)
        return known

    @opens_unmarked.setter
    def opens_unmarked(self, it_does: bool) -> None:
        self._set("opens_unmarked", it_does)

    def forget(self) -> None:
        for trait in _LASTS:
            self._memory.set_fact(self._owner, trait, "")

    def _get(self, trait: str, default: Any) -> Any:
        found, value = json.loads(self._memory.fact(self._owner, trait) or "[0, null]")
        return value if time.time() < found + _LASTS[trait] else default

    def _set(self, trait: str, value: object) -> None:
        self._memory.set_fact(self._owner, trait, json.dumps([time.time(), value]))
