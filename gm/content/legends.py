"""The proper names in a theme: `my cats Luna and Milo`, `Kevin the duck`."""

from collections.abc import Collection, Sequence
from itertools import takewhile

from gm.content.phrases import FILLER, LINKS, Word

_MOST, _LONGEST = 4, 14
_NAMING = frozenset({"named", "called"})
_OWNING = frozenset({"my", "our"})
_COMPANIONS = frozenset({
    "dog", "puppy", "cat", "kitten", "hamster", "rabbit", "bunny", "horse", "pony", "parrot",
    "brother", "sister",
})  # fmt: skip
"""After `my dog` comes its name, even if that is Biscuit."""
_NO_NAMES = FILLER | LINKS | _NAMING | _OWNING


def places_of_names(words: Sequence[Word], subjects: Collection[int], known: Collection[int]) -> list[int]:
    """`subjects` are the places of the words that name one, and `known` of all that the library knows."""
    plain = [word.plain for word in words]
    first = min(subjects, default=len(words))

    def list_from(start: int) -> list[int]:
        rest = takewhile(lambda n: plain[n] == "and" or plain[n] not in _NO_NAMES, range(start, len(words)))
        return [n for n in rest if plain[n] != "and" and plain[n].isalpha() and 1 < len(plain[n]) <= _LONGEST]

    if naming := next((n for n, word in enumerate(plain) if n and word in _NAMING), None):
        return list_from(naming + 1)[:_MOST]
    if "the" in plain[1:first]:
        return [n for n in list_from(0) if n not in known][:_MOST]
    is_owned = not _OWNING.isdisjoint(plain[:first])
    # In a title, every word has a capital.
    capitals_tell = first < len(words) and words[first].typed.islower()

    def is_name(place: int) -> bool:
        if capitals_tell and words[place].typed[0].isupper():
            return is_owned or place not in known
        is_free = place not in known or (place == first + 1 and plain[first] in _COMPANIONS)
        return is_owned and is_free and not plain[place].endswith(("ing", "s"))

    return list(filter(is_name, list_from(first + 1)))[:_MOST]
