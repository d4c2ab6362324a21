"""Words that every game's account is made of."""

from collections import Counter
from collections.abc import Iterable

from gm.text import YOU, listing

_NAMED = 5


def called(name: str) -> str:
    """A side, in the third person."""
    return "the player" if name == YOU else name


def owned(name: str, thing: str) -> str:
    return f"{called(name)}'s {thing}"


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


def roll_call(names: Iterable[str]) -> str:
    """What stands, in few words however many there are."""
    counts = Counter(names)
    named = [name + f" ×{count}" * (count > 1) for name, count in counts.items()][:_NAMED]
    others = sum(list(counts.values())[_NAMED:])
    return listing([*named, *[f"{others} more"] * bool(others)]) or "nothing"


def flavor_of(name: str, flavor: str) -> str:
    return f"{name}: {flavor}" if flavor else ""
