"""Words in a form that ignores case, accents, plurals and spacing, so that a theme can meet an alias."""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple

# These scripts have no spaces to go by, so each of their characters is a word, as is each emoji.
_UNSPACED = "\u3041-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7af"
_EMOJI = "\u2190-\u2bff\U0001f000-\U0001f3fa\U0001f400-\U0001faff"
_WORD = re.compile(rf"[{_UNSPACED}{_EMOJI}]|[^\W_{_UNSPACED}]+(?:['’][^\W_]+)*")
_ACCENTS = re.compile("[\u0300-\u036f]")
_NOT_LETTERS = re.compile(r"['’]s\b|[\s.'’-]+")
_ARTICLES = frozenset({"a", "an", "the"})

FILLER = _ARTICLES | {
    "and", "with", "for", "my", "our", "some", "very", "really", "that", "who", "are", "is", "me", "give",
    "deck", "theme", "face", "sign", "symbol",
}  # fmt: skip
LINKS = frozenset({
    "of", "from", "in", "on", "at", "under", "vs", "versus", "against",
    "de", "del", "des", "du", "da", "do", "di", "der", "von", "aus", "im", "en",
})  # fmt: skip
"""What follows one of these describes the subject, and is not the subject itself."""

_IRREGULAR = {
    "men": "man", "women": "woman", "mice": "mouse", "geese": "goose", "children": "child", "teeth": "tooth",
    "fungi": "fungus", "cacti": "cactus", "octopi": "octopus", "heroes": "hero", "potatoes": "potato",
    "tomatoes": "tomato", "volcanoes": "volcano", "knives": "knife", "thieves": "thief", "leaves": "leaf",
    "dwarves": "dwarf", "superheroes": "superhero", "mosquitoes": "mosquito", "buses": "bus",
}  # fmt: skip
_ENDS_IN_IE = (
    "zomb", "cook", "pix", "mov", "brown", "gen", "valkyr", "hipp", "p", "selk", "kelp", "barb", "smooth",
    "vegg", "plush", "self", "aunt", "budg", "magp", "coll",
)  # fmt: skip


class Word(NamedTuple):
    typed: str
    plain: str
    """In small letters, without accents or a possessive."""

    @property
    def stem(self) -> str:
        """Without the plural that `singular` spares, as in `gatos`."""
        stem = singular(self.plain)
        return stem.removesuffix("s") if len(stem) > 3 else stem


def singular(word: str) -> str:
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if word.endswith("ies"):
        return word[:-1] if word[:-3] in _ENDS_IN_IE else word[:-3] + "y"
    if word.endswith("lves"):
        return word[:-3] + "f"
    if word.endswith(("sses", "shes", "ches", "xes", "uses")) and not word.endswith("ouses"):
        return word[:-2]
    is_plural = len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is", "os"))
    return word[:-1] if is_plural else word


def squeezed(text: str) -> str:
    """In small letters, without accents, spaces or hyphens."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return _NOT_LETTERS.sub("", unicodedata.normalize("NFC", bare))


def words_of(text: str) -> list[Word]:
    return [Word(word, squeezed(word)) for word in _WORD.findall(unicodedata.normalize("NFKC", text))]


def key_of(words: Iterable[Word]) -> str:
    """The same for `Spider-Man` and `spiderman`, and for `the wolves` and `wolf`."""
    return "".join(word.stem for word in words if word.plain not in _ARTICLES)


def phrase_key(text: str) -> str:
    return key_of(words_of(text))
