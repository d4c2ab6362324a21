"""Finding and reading the files that people write, however their editor saved them."""

import codecs
import json
import re
import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

from gm.errors import BadInput, Failure
from gm.text import clean, listing

M = TypeVar("M", bound=BaseModel)

MAX_BYTES = 1 << 20
_ERRORS_SHOWN = 6
_PACKAGE = Path(__file__).parent


def packaged(folder: str) -> Path:
    """A folder of data: inside the installed package, or beside it in a checkout."""
    inside = _PACKAGE / "data" / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder


def slug(name: str) -> str:
    """A name as a file's stem: `Ancient Dragons` is `ancient-dragons`."""
    return re.sub(r"[\W_]+", "-", name.casefold()).strip("-")


def listed(folder: Path, suffix: str) -> dict[str, Path]:
    """A folder's files of one kind, by slug, without the hidden files that editors leave."""
    paths = sorted(folder.iterdir()) if folder.is_dir() else []
    return {slug(p.stem): p for p in paths if p.suffix.casefold() == suffix and not p.name.startswith(".")}


def layered(home: Path, folder: str, suffix: str) -> dict[str, Path]:
    """The packaged files of a folder, overridden by the user's own."""
    return listed(packaged(folder), suffix) | listed(home / folder, suffix)


def find(home: Path, folder: str, suffix: str, name: str, what: str) -> Path:
    files = layered(home, folder, suffix)
    if slug(name) not in files:
        raise BadInput(f"There is no {what} called “{clean(name, 60)}”. Choose {listing(files, 'or')}.")
    return files[slug(name)]


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > limit:
        raise BadInput(f"{path} is larger than the limit of {limit // 1024:,} KiB.")
    encoding = "utf-16" if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{path}, line {line}: this is not UTF-8 text. Save the file as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_new(path: Path, text: str) -> None:
    """Write a file that must not exist yet."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise BadInput(f"{path} already exists, and was left as it is.") from None
    except OSError as error:
        raise Failure(f"Cannot write {path}: {error.strerror}.") from None


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result = dict(pairs)
    if len(result) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise ValueError(f"the key “{clean(key, 40)}” is given twice")
            seen.add(key)
    return result


def read_data(path: Path, limit: int = MAX_BYTES) -> Any:
    """A TOML file if it is named so, and otherwise JSON."""
    text, toml = read_text(path, limit), path.suffix.casefold() == ".toml"
    try:
        return tomllib.loads(text) if toml else json.loads(text, object_pairs_hook=_no_repeats)
    except RecursionError:
        raise BadInput(f"{path} is nested too deeply.") from None
    except ValueError as error:
        raise BadInput(f"{path} is not valid {'TOML' if toml else 'JSON'}: {error}.") from None


def describe(errors: Iterable[Mapping[str, Any]]) -> list[str]:
    """Validation errors as a person reads them, with list items counted from 1."""
    lines = []
    for error in errors:
        place = ".".join(str(part + 1) if isinstance(part, int) else part for part in error["loc"])
        message = error["msg"].removeprefix("Value error, ")
        if error["type"] == "extra_forbidden":
            message = "no such key"
        elif isinstance(error["input"], str | int | float):
            message = f"{clean(repr(error['input']), 40)} is refused: {message}"
        lines.append(clean(f"{place}: {message}" if place else message, 700))
    return lines


def validate(model: type[M], data: Any, origin: Path | str) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        lines = describe(error.errors()[:_ERRORS_SHOWN])
        if (more := error.error_count() - _ERRORS_SHOWN) > 0:
            lines.append(f"and {more} more")
        raise BadInput(f"{origin}: " + "\n  ".join(lines)) from None


def load(model: type[M], path: Path) -> M:
    return validate(model, read_data(path), path)


def _as_word(value: Any) -> Any:
    return re.sub(r"[ -]+", "_", value.strip().casefold()) if isinstance(value, str) else value


AnyCase = BeforeValidator(_as_word)
"""For a word from a closed list: `Double Strike` reads as `double_strike`."""
Name = Annotated[str, Field(max_length=60, pattern=r"\S"), AfterValidator(clean)]
Sentence = Annotated[str, Field(max_length=400), AfterValidator(clean)]


class Written(BaseModel):
    """A table in a file: its keys may come in any letter case, and an unknown one is an error."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        return _no_repeats([(_as_word(key), value) for key, value in data.items()])
