"""Reading a game's `--option KEY=VALUE`."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from gm.errors import BadInput
from gm.text import clean, listing

Word = TypeVar("Word", bound=str)

_SWITCH = dict.fromkeys(("on", "yes", "true", "1"), True) | dict.fromkeys(("off", "no", "false", "0"), False)


def one_of(options: Mapping[str, str], key: str, words: Sequence[Word]) -> Word | None:
    if key not in options:
        return None
    for word in words:
        if word == options[key].strip().casefold():
            return word
    raise BadInput(f"The option `{key}` is {listing(words, 'or')}, not “{clean(options[key], 30)}”.")


def is_on(options: Mapping[str, str], key: str) -> bool:
    word = options.get(key, "off").strip().casefold()
    if word not in _SWITCH:
        raise BadInput(f"The option `{key}` is on or off, not “{clean(word, 30)}”.")
    return _SWITCH[word]
