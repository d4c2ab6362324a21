"""The names that writers give to packs and campaigns."""

from collections.abc import Iterable

from gm.errors import BadInput
from gm.files.finding import slug
from gm.text import clean, listing

MAX_NAME = 60


def file_stem(name: str) -> str:
    if not slug(name) or len(name) > MAX_NAME:
        raise BadInput(f"A name takes 1 to {MAX_NAME} characters, with a letter or a digit among them.")
    return slug(name)


def unknown(what: str, name: str, known: Iterable[str]) -> BadInput:
    choices = listing(dict.fromkeys(known), "or")
    return BadInput(f"There is no {what} called “{clean(name, MAX_NAME)}”. Choose {choices}.")
