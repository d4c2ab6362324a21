"""Checking what people write against its shape, and saying plainly what is wrong."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    field_validator,
    model_validator,
)

from gm.emoji import check_emoji
from gm.errors import BadInput
from gm.files.parsing import no_repeats, read_data
from gm.text import clean

M = TypeVar("M", bound=BaseModel)

_ERRORS_SHOWN = 6


def describe(errors: Iterable[Mapping[str, Any]]) -> list[str]:
    """Validation errors as a person reads them, with list items counted from 1."""
    lines = []
    for error in errors:
        place = ".".join(str(part + 1) if isinstance(part, int) else part for part in error["loc"])
        message = error["msg"].removeprefix("Value error, ")
        if error["type"] == "extra_forbidden":
            message = f"no such key{error.get('advice', '')}"
        elif isinstance(error["input"], str | int | float):
            message = f"{clean(repr(error['input']), 40)} is refused: {message}"
        lines.append(clean(f"{place}: {message}" if place else message, 700))
    return lines


def _keys_at(shape: Any, path: Sequence[str]) -> list[str]:
    """The keys of the table that these keys lead to."""
    if not (isinstance(shape, type) and issubclass(shape, BaseModel)):
        return [key for part in get_args(shape) for key in _keys_at(part, path)]
    fields = {field.alias or name: field.annotation for name, field in shape.model_fields.items()}
    return _keys_at(fields.get(path[0]), path[1:]) if path else list(fields)


def _key_advice(model: type[BaseModel], data: Any, location: Sequence[str | int]) -> str:
    """In TOML, a key belongs to the last table above it, however far above that is."""
    *path, key = (part for part in location if isinstance(part, str))
    if key in model.model_fields and key not in data:
        return " here. It belongs at the top of the file, above any table"
    guesses = get_close_matches(key[:60], _keys_at(model, path), 1, 0.75)
    return f". Did you mean `{guesses[0]}`?" if guesses else ""


def _in_plain_words(
    errors: Sequence[Mapping[str, Any]], model: type[BaseModel], data: Any
) -> list[Mapping[str, Any]]:
    """For a person, who would not know a tuple, and is helped more by a guess than by a long list."""
    kept: list[Mapping[str, Any]] = []
    for place, error in enumerate(errors):
        kind, given, facts = error["type"], error["input"], error.get("ctx", {})
        message, advice = error["msg"], ""
        if kind == "too_short" and len(given) >= facts["min_length"]:
            continue  # short only of the entries whose own faults are listed
        if kind == "too_short":
            message = f"it needs at least {facts['min_length']}, and has {len(given)}"
        elif kind == "too_long":
            message = f"it takes at most {facts['max_length']}, and has {len(given)}"
        elif kind in ("tuple_type", "list_type"):
            message = "it must be a list"
        elif kind in ("model_type", "dict_type"):
            message = "it must be a table of keys and values"
        elif kind == "missing":
            message = "it is missing"
        elif kind == "extra_forbidden" and place < _ERRORS_SHOWN:
            advice = _key_advice(model, data, error["loc"])
        elif kind == "literal_error" and place < _ERRORS_SHOWN:
            for guess in get_close_matches(
                str(given)[:60], re.findall(r"'(\w+)'", facts["expected"]), 1, 0.75
            ):
                message = f"did you mean `{guess}`?"
        kept.append({**error, "msg": message, "advice": advice})
    return kept


def validate(model: type[M], data: Any, origin: Path | str) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        errors = _in_plain_words(error.errors(include_url=False), model, data)
        lines = describe(errors[:_ERRORS_SHOWN])
        if (more := len(errors) - _ERRORS_SHOWN) > 0:
            lines.append(f"and {more} more")
        raise BadInput(f"{origin}: " + "\n  ".join(lines)) from None


def load(model: type[M], path: Path) -> M:
    return validate(model, read_data(path), path)


def as_word(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    return re.sub(r"[ -]+", "_", unicodedata.normalize("NFKC", clean(value, 60)).casefold())


def _visible(text: str) -> str:
    if not (text := clean(text)):
        raise ValueError("it must not be empty")
    return text


def folded(data: Any) -> Any:
    """A table with its keys as plain words. Two that differ only in spelling are an error."""
    if not isinstance(data, dict):
        return data
    return no_repeats([(as_word(key), value) for key, value in data.items()])


AnyKeys = BeforeValidator(folded)
AnyCase = BeforeValidator(as_word)
"""For a word from a closed list: `Double Strike` reads as `double_strike`."""
Visible = AfterValidator(_visible)
"""For text that must still be there once it is plain."""
Name = Annotated[str, Field(max_length=60), Visible]
Sentence = Annotated[str, Field(max_length=400), AfterValidator(clean)]
Emoji = Annotated[str, AfterValidator(check_emoji)]


class Written(BaseModel):
    """A table in a file: its keys may come in any letter case, and an unknown one is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, data: Any) -> Any:
        return folded(data)

    @field_validator("*", mode="wrap")
    @classmethod
    def _true_is_no_number(cls, given: Any, read: ValidatorFunctionWrapHandler) -> Any:
        value = read(given)
        if isinstance(given, bool) and not isinstance(value, bool):
            raise ValueError("it must be a number")
        return value
