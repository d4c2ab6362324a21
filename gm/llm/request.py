"""What is asked of a model."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from gm.llm.answer import A, Answer


@dataclass(frozen=True, slots=True)
class Prompt:
    """A request for prose."""

    template: str
    variables: Mapping[str, Any]
    max_tokens: int = 400


@dataclass(frozen=True, slots=True)
class Gap:
    """What a list still lacks."""

    wanted: Sequence[str]
    """A few words for each missing item."""
    schema: type[Answer]
    """The shape of an answer that holds only those."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Items(Generic[A]):
    """For an answer that is a list: its sound items are kept, and a repair asks only for the rest."""

    field: str
    count: int
    names: Callable[[A], list[str]]
    """Of the items that can be used."""
    gap: Callable[[A], Gap]
    join: Callable[[A, A], A]
    title: str
    """What a waiting player is told is being made."""
    secret: bool = False
    """True if that player must not see the names."""


@dataclass(frozen=True, slots=True)
class Request(Generic[A]):
    """A request for a structured answer."""

    prompt: Prompt
    schema: type[A]
    review: Callable[[A], list[str]] = lambda answer: []
    """What is wrong with a well-formed answer, by the game's rules."""
    items: Items[A] | None = None
    key: str | None = None
    """Names the answer within a game, so that it is asked for once and can be prefetched."""
    part: str = ""
    """What a chat assistant is to call it. Without a name, it is not asked of one."""
