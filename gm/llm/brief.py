"""What is asked of a model, and the shapes that its answers must have."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Generic, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from gm.text import clean


def _bare(schema: dict[str, Any]) -> None:
    """Words for the model belong in templates, so no docstring or title travels with a schema."""
    schema.pop("description", None)
    for field in schema.get("properties", {}).values():
        field.pop("title", None)
        field.pop("default", None)
    schema["required"] = list(schema.get("properties", {}))


class Answer(BaseModel):
    """Keys that were not asked for, such as a card's numbers, are dropped."""

    model_config = ConfigDict(extra="ignore", frozen=True, defer_build=True, json_schema_extra=_bare)


def _prose(limit: int, *, needed: bool, is_name: bool = False) -> Callable[[str], str]:
    def tidy(text: str) -> str:
        # Small models write a name as Void_Fox.
        text = clean(text.replace("_", " ") if is_name else text, limit).strip('"* ')
        if needed and not any(map(str.isalnum, text)):
            raise ValueError("it must not be empty")
        return text

    return tidy


# A schema's limit stops a small model that rambles, but cuts mid-word. So it is wider than ours.
Title = Annotated[
    str, AfterValidator(_prose(32, needed=True, is_name=True)), Field(json_schema_extra={"maxLength": 44})
]
Label = Annotated[
    str, AfterValidator(_prose(20, needed=False, is_name=True)), Field(json_schema_extra={"maxLength": 28})
]
Phrase = Annotated[str, AfterValidator(_prose(60, needed=True)), Field(json_schema_extra={"maxLength": 80})]
Line = Annotated[str, AfterValidator(_prose(140, needed=False)), Field(json_schema_extra={"maxLength": 160})]

A = TypeVar("A", bound=Answer)


@dataclass(frozen=True, slots=True)
class Prompt:
    """A request for prose."""

    template: str
    variables: Mapping[str, Any]
    max_tokens: int = 400


@dataclass(frozen=True, slots=True)
class Brief(Generic[A]):
    """A request for a structured answer."""

    prompt: Prompt
    schema: type[A]
    review: Callable[[A], list[str]] = lambda answer: []
    """What is wrong with a well-formed answer, by the game's rules."""
    merge: Callable[[A, A], A] | None = None
    """Joins two attempts. With it, the good items of a partly bad answer are kept."""
    key: str | None = None
    """Names the answer within a game, so that it is asked for once and can be prefetched."""
