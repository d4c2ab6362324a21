"""The shapes that a model's answers must have."""

import re
from collections.abc import Callable
from typing import Annotated, Any, ClassVar, TypeVar, cast

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)
from pydantic.config import JsonDict
from pydantic.fields import FieldInfo
from pydantic_core import PydanticUseDefault

from gm.emoji import check_emoji
from gm.text import clean
from gm.validation import as_word

_NOTHING: tuple[object, ...] = (None, "", "none", "None", "null", {})


def sized(least: int, most: int) -> JsonDict:
    """For the schema alone: a list of another length is still worth reading."""
    return {"minItems": least, "maxItems": most}


def plain_keys(data: dict[str, Any]) -> dict[str, Any]:
    """`Damage Type` reads as `damage_type`."""
    return {as_word(key): value for key, value in data.items()}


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

    exact: ClassVar[tuple[str, ...]] = ()
    """Optional fields in which a slip is a fault, since their default would change what was meant."""

    @model_validator(mode="before")
    @classmethod
    def _any_spelling(cls, data: Any) -> Any:
        return plain_keys(data) if isinstance(data, dict) else data

    @field_validator("*", mode="wrap")
    @classmethod
    def _default_for_a_slip(cls, given: Any, read: ValidatorFunctionWrapHandler, info: ValidationInfo) -> Any:
        try:
            return read(given)
        except ValidationError:
            name = info.field_name or ""
            if cls.model_fields[name].is_required() or (name in cls.exact and given not in _NOTHING):
                raise
            raise PydanticUseDefault from None


def _prose(limit: int, *, needed: bool, is_name: bool = False) -> Callable[[str], str]:
    def tidy(text: str) -> str:
        if is_name:  # small models write Void_Fox, and pass a second one off as Void Fox (2)
            text = re.sub(r"\(\d+\)\Z", "", text.replace("_", " "))
        text = clean(text, limit).strip('"* ')
        if needed and not any(map(str.isalnum, text)):
            raise ValueError("it must not be empty")
        return text

    return tidy


def _within(limit: int) -> FieldInfo:
    """Only for the schema, since a longer answer is still worth cutting. `_limits.j2` tells the model."""
    return cast(FieldInfo, Field(json_schema_extra={"maxLength": limit}))


LIMITS = {"name": 32, "label": 20, "theme": 60, "line": 160, "paragraph": 900}
Title = Annotated[
    str, AfterValidator(_prose(LIMITS["name"], needed=True, is_name=True)), _within(LIMITS["name"])
]
Label = Annotated[
    str, AfterValidator(_prose(LIMITS["label"], needed=False, is_name=True)), _within(LIMITS["label"])
]
Phrase = Annotated[str, AfterValidator(_prose(LIMITS["theme"], needed=True)), _within(LIMITS["theme"])]
Line = Annotated[str, AfterValidator(_prose(LIMITS["line"], needed=False)), _within(LIMITS["line"])]
Paragraph = Annotated[
    str, AfterValidator(_prose(LIMITS["paragraph"], needed=True)), _within(LIMITS["paragraph"])
]
Face = Annotated[str, AfterValidator(check_emoji), Field(json_schema_extra={"maxLength": 8})]

A = TypeVar("A", bound=Answer)
