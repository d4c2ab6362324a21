"""Reading JSON and TOML within limits, with errors that name the slip."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gm.errors import BadInput
from gm.files.reading import MAX_BYTES, NOT_PLAIN, RICH_TEXT, read_text
from gm.text import clean

MAX_DEPTH = 32
_BYTES_AN_ITEM = 16
_MAX_BITS = 1024  # enough for a board as bits, and few enough for Python to print
# tomllib takes quadratic time and memory over a key such as a.b.c…, so it must not see a long one.
_DEEP_KEY = re.compile(rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{MAX_DEPTH}}}""")
_SLIPS = {
    ("```",): "Remove the ``` lines around it.",
    ("//", "/*"): "Remove that comment.",
    tuple("“”‘’"): "Use straight quotes.",
    tuple("\xa0\u200b\u202f\u3000"): "That is a no-break or other special space; type a plain one.",
}


def no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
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
    return parse(read_text(path, limit), path, limit, toml=path.suffix.casefold() == ".toml")


def parse(text: str, origin: Path | str, limit: int, *, toml: bool = False) -> Any:
    """`limit` is the most bytes that a file of its kind may have."""
    import tomllib  # a resumed game's first screen reads no such file

    # Counted before parsing: an item of three bytes can cost a thousand, as an object and its errors.
    if sum(map(text.count, ",=[{")) > (most := limit // _BYTES_AN_ITEM):
        raise BadInput(f"{origin} has too many items, or is nested too deeply. The limit is {most:,} items.")
    too_deep = BadInput(f"{origin} is nested too deeply. The limit is {MAX_DEPTH} levels.")
    if toml and _DEEP_KEY.search(text):
        raise too_deep
    try:
        data = tomllib.loads(text) if toml else json.loads(text, object_pairs_hook=no_repeats)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        cause = f"{clean(str(error), 200)}. {_slip(text, str(error))}".rstrip()
        raise BadInput(f"{origin} is not valid {'TOML' if toml else 'JSON'}: {cause}") from None
    for depth, value in _values(data):
        if depth > MAX_DEPTH:
            raise too_deep
        if isinstance(value, int) and value.bit_length() > _MAX_BITS:
            raise BadInput(f"{origin} has a number that is far too large.")
    return data


def _values(data: Any) -> Iterator[tuple[int, Any]]:
    """Every value within the data, with its depth."""
    level, depth = [data], 0
    while level:
        yield from ((depth, value) for value in level)
        nests = (nest for nest in level if isinstance(nest, dict | list))
        level = [value for nest in nests for value in (nest.values() if isinstance(nest, dict) else nest)]
        depth += 1


def _slip(text: str, error: str) -> str:
    """The usual causes of a syntax error that its position alone does not give away."""
    if not text.strip():
        return "It is empty."
    if text.startswith(RICH_TEXT):
        return NOT_PLAIN
    if not (place := re.search(r"line (\d+),? column (\d+)", error)):
        return ""
    *above, line = text.split("\n")[: int(place[1])]
    column = int(place[2]) - 1
    before, after = "".join([*above, line[:column]]).rstrip(), line[column:]
    if before.endswith(",") and after.startswith(("}", "]")):
        return "Remove the comma before that bracket."
    if error.startswith(r"Illegal character '\n'"):
        return 'Close the quotes on that line. Text of several lines goes between """ and """.'
    if line[:column].endswith('"') and after[:1].isalnum():
        return r"Within quotes, write a quote as \"."
    if before.endswith("=") and after[:1].isalpha():
        return "Put words in quotes, and write true and false in small letters."
    return next((advice for starts, advice in _SLIPS.items() if after.startswith(starts)), "")
