"""The offline generator's reading of a theme: the player's own words, and others that go with them."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from gm.content.wordbook import Motif

M_co = TypeVar("M_co", bound=Motif, covariant=True)

_FILLER = frozenset({
    "a", "an", "and", "the", "with", "for", "my", "some", "very", "really", "that", "who", "are", "is", "me",
    "give", "deck", "theme", "face", "sign", "symbol",
})  # fmt: skip
# What follows one of these describes the subject, and is not the subject itself.
_LINKS = frozenset({"of", "from", "in", "on", "at", "under", "vs", "versus", "against"})
_IRREGULAR = {
    "men": "man", "women": "woman", "mice": "mouse", "geese": "goose", "children": "child", "teeth": "tooth",
    "fungi": "fungus", "cacti": "cactus", "octopi": "octopus", "heroes": "hero", "potatoes": "potato",
    "tomatoes": "tomato", "volcanoes": "volcano", "knives": "knife", "thieves": "thief", "leaves": "leaf",
    "dwarves": "dwarf",
}  # fmt: skip
_ENDS_IN_IE = ("zomb", "cook", "pix", "mov", "brown", "gen", "valkyr", "hipp", "p", "selk", "kelp")
_MAX_WORD = 14


def singular(word: str) -> str:
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if word.endswith("ies"):
        return word[:-1] if word[:-3] in _ENDS_IN_IE else word[:-3] + "y"
    if word.endswith("lves"):
        return word[:-3] + "f"
    if word.endswith(("sses", "shes", "ches", "xes", "uses")) and not word.endswith("ouses"):
        return word[:-2]
    return (
        word[:-1]
        if len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is", "os"))
        else word
    )


def _words(theme: str) -> list[str]:
    """An emoji stands for its name. Japanese and Chinese part at their joining particles."""
    spelled = "".join(
        f" {unicodedata.name(char, '')} " if unicodedata.category(char) == "So" else char for char in theme
    )
    pieces = "".join(
        c if unicodedata.category(c)[0] in "LMN" or c in "'-" else " " for c in spelled.casefold()
    )
    words = [word.strip("'-")[:_MAX_WORD] for word in re.split(r"[\sのと的之]+", pieces)]
    return [word for word in words if word and word not in _FILLER]


@dataclass(frozen=True, slots=True)
class Lexicon(Generic[M_co]):
    subject: str
    """What the theme is about: "Librarian"."""
    qualities: tuple[str, ...]
    """The theme's other words: "Angry"."""
    adjectives: tuple[str, ...]
    folk: tuple[str, ...]
    things: tuple[str, ...]
    places: tuple[str, ...]
    motifs: tuple[M_co, ...]
    """Those that the theme called up."""


def read_theme(theme: str, known: Mapping[str, M_co], own: M_co | None = None) -> Lexicon[M_co]:
    """`own` is a pack's words, which come before any motif's."""
    words = _words(theme)
    link = next((place for place, word in enumerate(words) if place and word in _LINKS), len(words))
    subject = words[link - 1] if words else theme[:_MAX_WORD]
    others = [word for word in dict.fromkeys(words) if word != subject and word not in _LINKS][:4]
    motifs = [own] if own else []
    for word in (subject, *others):
        motifs += [motif for motif in known.values() if _calls_up(word, motif) and motif not in motifs]
    motifs = motifs[:2]
    plain = known["plain"]

    def gather(field: str) -> tuple[str, ...]:
        found = [word for motif in motifs for word in getattr(motif, field)]
        return tuple(dict.fromkeys(found if len(found) >= 4 else [*found, *getattr(plain, field)]))

    return Lexicon(
        singular(subject).capitalize(),
        tuple(singular(word).capitalize() for word in others),
        gather("adjectives"),
        gather("folk"),
        gather("things"),
        gather("places"),
        tuple(motifs),
    )


def _calls_up(word: str, motif: Motif) -> bool:
    stem = singular(word)
    return any(
        stem == cue or (len(cue) > 4 and word.startswith(cue)) or (not cue.isascii() and cue in word)
        for cue in motif.cues
    )
