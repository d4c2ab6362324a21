"""The names that writers give to packs and campaigns."""

from collections.abc import Iterable
from difflib import get_close_matches

from gm.errors import BadInput
from gm.files.finding import slug
from gm.text import clean, listing

MAX_NAME = 60
_LISTED, _NEAREST = 40, 5


def file_stem(name: str) -> str:
    if not slug(name) or len(name) > MAX_NAME:
        raise BadInput(f"A name takes 1 to {MAX_NAME} characters, with a letter or a digit among them.")
    return slug(name)


def unknown(what: str, name: str, known: Iterable[str]) -> BadInput:
    names = list(dict.fromkeys(known))
    nearest = get_close_matches(slug(name[:MAX_NAME]), names, _NEAREST, 0)
    choices = listing(names if len(names) <= _LISTED else [*nearest, "another"], "or")
    return BadInput(f"There is no {what} called “{clean(name, MAX_NAME)}”. Choose {choices}.")
