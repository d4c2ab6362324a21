"""A line as people type it: whatever their keyboard or their manners add, it means the same."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import TypeVar

K = TypeVar("K")

_PLAIN_MARKS = str.maketrans(
    dict.fromkeys("‘’‚ʼ´", "'")
    | dict.fromkeys("“”„«»「」", '"')
    | dict.fromkeys("‐‑–—", "-")
    | {"。": ".", "、": ","}
)
_FULL_WIDTH = re.compile("[\uff01-\uffee]+")
"""Only these are normalised: a ² is no 2."""
_MANNERS = r"(?:please|pls|plz|kindly|thanks|thank you|thx|ok|okay)"
_MARKS = ' .…,;:!¡¿"`'
_LEADING = re.compile(rf"^{_MANNERS}[ ,.!]+", re.IGNORECASE)
_TRAILING = re.compile(rf"[ ,.!]{_MANNERS}$", re.IGNORECASE)
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "æ": "ae", "œ": "oe", "đ": "d", "ð": "d", "þ": "th", "ł": "l", "ı": "i", "'": ""}
)
"""Those that Unicode does not take apart into a letter and an accent."""
_HYPHEN = re.compile(r"(?<=\w)-(?=[^\W\d])|(?<=[^\W\d])-(?=\d)")
"""Within a name. A minus sign and a range are something else."""
_END_OF_TURN = re.compile(r"end(?: (?:of |my |the )?turn)?|done|pass")


def _plain_marks(text: str) -> str:
    """Full-width letters and curly quotes as a plain keyboard has them."""
    narrow = _FULL_WIDTH.sub(lambda run: unicodedata.normalize("NFKC", run[0]), text)
    return narrow.translate(_PLAIN_MARKS)


def undressed(line: str, names: Iterable[str] = ()) -> str:
    """The line without manners, quotes around it or end punctuation. A final `?` stays: it asks.

    A polite word also stays if it is part of one of `names`, as in "play Pretty Please".
    """
    line = " ".join(_plain_marks(line).split())
    named = [name for name in names if mentions(line, name)]
    bare = line.strip(f"{_MARKS}?'")
    for manners in _LEADING, _TRAILING:
        while (plainer := manners.sub("", bare).strip(f"{_MARKS}?'")) != bare:
            if not all(mentions(plainer, name) for name in named):
                break
            bare = plainer
    return bare + "?" * line.rstrip(_MARKS).endswith("?") or line


def own_words(line: str, verb: str) -> str:
    """What follows the verb, just as it was typed."""
    words = line.split()
    after = next((place for place, word in enumerate(words, 1) if _key(word) == verb), len(words))
    return " ".join(words[after:])


def ends_turn(words: Iterable[str | int]) -> bool:
    return _END_OF_TURN.fullmatch(" ".join(map(str, words))) is not None


@lru_cache(4096)  # each line is held against every name in sight
def folded(text: str) -> str:
    """In small letters, without accents or apostrophes, and with a space for each hyphen."""
    letters = unicodedata.normalize("NFD", _plain_marks(text).casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(_HYPHEN.sub(" ", bare.translate(_PLAIN_LETTERS)).split())


def _words(text: str) -> list[str]:
    return "".join(" " if unicodedata.category(mark)[0] == "P" else mark for mark in folded(text)).split()


def _key(text: str) -> str:
    return "".join(_words(text))


def mentions(text: str, name: str) -> bool:
    return bool(words := _words(name)) and " ".join(words) in " ".join(_words(text))


def spelled_by(typed: Sequence[str], name: Sequence[str]) -> int:
    """How many of the first typed words spell a name, wherever either has its spaces. 0: none do."""
    whole = "".join(name)
    return next((count for count, start in enumerate(accumulate(typed), 1) if start == whole), 0)


def after_name(line: str, name: str) -> str | None:
    """The rest of a line that starts with this name. Either may have a "the" before it."""
    typed, wanted = folded(line).removeprefix("the ").split(), _key(folded(name).removeprefix("the "))
    count = spelled_by(list(map(_key, typed)), [wanted])
    return " ".join(typed[count:]) if count else None


def meant(typed: str, names: Mapping[K, str]) -> list[K]:
    """Whose name was typed whole, or else whose has words that begin as typed."""
    if whole := [key for key, name in names.items() if after_name(typed, name) == ""]:
        return whole
    start = " ".join(_words(folded(typed).removeprefix("the ")))
    return [key for key, name in names.items() if start and f" {start}" in f" {' '.join(_words(name))}"]
