"""Reading as much of a model's answer as is whole and sound."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

import json_repair
from pydantic import BaseModel, ValidationError

from gm.llm.answer import A, plain_keys
from gm.validation import describe

MAX_CHARACTERS = 40_000
_MOST_MARKS = {r"[{\[]": 300, r"[:(]": 1000}
"""A repair may read ahead from each of these, so its time grows with the square of their number."""
_JSON_START = re.compile(r"""(?:\[\s*)?\{\s*(?:["'“]|\w+\s*:|/[/*])""")
# A quote ends a string only where JSON could go on from it, since models leave quotes within unescaped.
_STRING_OR_BRACE = re.compile(
    r"""(?<=[{\[,:])\s*+(["'])(?:\\.|(?!\1\s*+[,:}\]]).)*+|(?P<brace>[{}])""", re.DOTALL
)
_SENTENCE_END = re.compile(r"""[.!?…؟।]["”’'»)*_]*(?=\s|\Z)|[。！？][”」』）]*""")


def whole_sentences(text: str, limit: int) -> str:
    """Up to the last sentence that ends within a number of characters."""
    return text[: max((end.end() for end in _SENTENCE_END.finditer(text) if end.end() <= limit), default=0)]


def find_json(text: str, schema: type[BaseModel], items: str | None = None) -> tuple[Any, bool]:
    """The answer within a text, or None; and whether it was whole.

    json-repair would also complete an answer that broke off. Of such a one, only what had ended is kept.
    `items` names the list that a bare list stands for.
    """
    if not (start := _JSON_START.search(text := text[:MAX_CHARACTERS])):
        return None, True
    ended, whole = _ended_part(_within_limits(text[start.start() :]))
    try:
        found = json_repair.loads(ended)
    except (ValueError, RecursionError):
        return None, whole
    data = max(_fitting(found, set(schema.model_fields)), key=lambda each: len(str(each)), default=None)
    if data is None and items and isinstance(found, list):
        data = {items: found}
    return data or found or None, whole


def _within_limits(text: str) -> str:
    for marks, most in _MOST_MARKS.items():
        if too_many := next(islice(re.finditer(marks, text), most, None), None):
            text = text[: too_many.start()]
    return text


def _ended_part(text: str) -> tuple[str, bool]:
    """The text up to the last item that closed, and whether that is all of the JSON in it."""
    depth = end = 0
    outside_an_item = 0 if text.startswith("[") else 1
    for token in _STRING_OR_BRACE.finditer(text):
        depth = max(0, depth + {"{": 1, "}": -1, None: 0}[token["brace"]])
        if token["brace"] == "}" and depth <= outside_an_item:
            end = token.end()
    return text[:end], depth == 0


def _fitting(data: Any, fields: set[str]) -> Iterator[dict[str, Any]]:
    """The objects that have a field of the answer, whatever is wrapped around them."""
    if isinstance(data, dict) and fields & set(plain_keys(data)):
        yield data
    elif isinstance(data, dict | list):
        for inner in data.values() if isinstance(data, dict) else data:
            yield from _fitting(inner, fields)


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
        for key, value in plain_keys(data).items()
    }
    return sound_part(schema, kept, salvage=False)[0], problems
