"""Reading a model's words: without its reasoning, and as much of its JSON as is sound."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from langchain_core.utils.json import parse_partial_json
from pydantic import ValidationError

from gm.llm.brief import A
from gm.written import describe

_TAG = "(?:think|thinking|reasoning)"
_REASONING = re.compile(rf"<{_TAG}>(?:[^<]++|<(?!/{_TAG}>))*+(?:</{_TAG}>)?", re.IGNORECASE)
# Some servers put the opening tag in the prompt, so that only the closing one comes back.
_UNOPENED = re.compile(rf".*</{_TAG}>", re.DOTALL | re.IGNORECASE)
_STARTS_TRIED = 20
_SALVAGED = 12_000
MAX_CHARACTERS = 40_000


def without_reasoning(text: str) -> str:
    text = _REASONING.sub("", text)
    unopened = _UNOPENED.match(text)
    return text[unopened.end() :] if unopened else text


def spoken(pieces: Iterable[str]) -> Iterator[str]:
    """The whole text so far, after each piece of a stream. A tag that is still arriving is held back."""
    text = ""
    for piece in pieces:
        text += piece
        yield re.sub(r"</?\w{0,9}$", "", without_reasoning(text))


def find_json(text: str, *, cut_off: bool) -> Any:
    """The first JSON object in the text, whatever prose or fence is around it. None if there is none."""
    text = without_reasoning(text)
    try:
        if cut_off:
            return _whole_items(parse_partial_json(_until_a_flaw(text[text.index("{") :][:_SALVAGED])))
        for _, start in zip(range(_STARTS_TRIED), re.finditer(r"\{", text), strict=False):
            try:
                return json.JSONDecoder(strict=False).raw_decode(text, start.start())[0]
            except json.JSONDecodeError as error:
                if error.pos - start.start() > 40:  # real JSON with a flaw, not a brace in prose
                    return None
    except (ValueError, RecursionError):
        return None
    return None


def _until_a_flaw(text: str) -> str:
    """`parse_partial_json` would get there too, but by parsing it all again for each character it drops."""
    try:
        return text[: json.JSONDecoder(strict=False).raw_decode(text)[1]]
    except json.JSONDecodeError as error:
        return text if error.msg.startswith("Unterminated") else text[: error.pos]


def _whole_items(data: Any) -> Any:
    """Without the list item in which the answer broke off."""
    if isinstance(data, dict) and data and isinstance(last := data[next(reversed(data))], list):
        del last[-1:]
    return data


def sound_part(schema: type[A], data: Any, *, salvage: bool) -> tuple[A | None, list[str]]:
    """The validated answer, and its errors. To `salvage` is to drop the list items that are at fault."""
    try:
        return schema.model_validate(data), []
    except ValidationError as error:
        errors = error.errors()
    problems = describe(errors[:8])
    if not salvage or not isinstance(data, dict):
        return None, problems
    bad = {error["loc"][:2] for error in errors}
    kept = {
        key: [item for n, item in enumerate(value) if (key, n) not in bad]
        if isinstance(value, list)
        else value
        for key, value in data.items()
        if (key,) not in bad
    }
    return sound_part(schema, kept, salvage=False)[0], problems
