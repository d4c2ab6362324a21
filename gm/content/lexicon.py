"""The offline generator's reading of a theme: the player's own words, and others that go with them."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from engine.arena.cards.vocabulary import DamageType
from engine.arena.design.styles import Style
from engine.rng import Rng
from gm.content.library import Motif, Wordbook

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
class Lexicon:
    subject: str
    """What the theme is about: "Librarian"."""
    qualities: tuple[str, ...]
    """The theme's other words: "Angry"."""
    adjectives: tuple[str, ...]
    folk: tuple[str, ...]
    things: tuple[str, ...]
    places: tuple[str, ...]
    damage_types: tuple[DamageType, ...]
    styles: tuple[Style, ...]


def read_theme(theme: str, book: Wordbook, own: Motif | None = None) -> Lexicon:
    """`own` is a pack's words, which come before any motif's."""
    words = _words(theme)
    link = next((place for place, word in enumerate(words) if place and word in _LINKS), len(words))
    subject = words[link - 1] if words else theme[:_MAX_WORD]
    others = [word for word in dict.fromkeys(words) if word != subject and word not in _LINKS][:4]
    motifs = [own] if own else []
    for word in (subject, *others):
        motifs += [motif for motif in book.motifs.values() if _calls_up(word, motif) and motif not in motifs]
    motifs = motifs[:2]
    plain = book.motifs["plain"]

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
        tuple(motif.damage_type for motif in motifs),
        tuple(style for motif in motifs for style in motif.styles),
    )


def _calls_up(word: str, motif: Motif) -> bool:
    stem = singular(word)
    return any(
        stem == cue or (len(cue) > 4 and word.startswith(cue)) or (not cue.isascii() and cue in word)
        for cue in motif.cues
    )


_PATTERNS = {
    "creature": (
        "{subject} {noun}", "{quality} {noun}", "{adjective} {subject}", "{subject} {folk}",
        "{quality} {folk}",
    ),
    "crowd": ("{subject} {noun}", "{adjective} {subject} {noun}", "{quality} {folk} {noun}"),
    "giant": ("{subject} {noun}", "{quality} {subject} {noun}", "{subject} of the {place}"),
    "spell": ("{subject}'s {noun}", "{quality} {noun}", "{thing} {noun}"),
    "structure": ("{subject} {noun}", "{quality} {place}", "{adjective} {subject} {noun}"),
    "gear": ("{subject}'s {thing}", "{quality} {thing}", "{adjective} {thing}"),
    "place": ("The {adjective} {place}", "The {quality} {place}", "{subject}'s {place}"),
    "faction": ("The {subject} {noun}", "The {quality} {noun}", "The {adjective} {noun}"),
    "champion": ("{given} the {quality}", "{given}, {subject} {noun}", "{given} of the {place}"),
}  # fmt: skip
_MAX_NAME = 28


class Namer:
    """Makes names and flavour from a lexicon, and never the same name twice."""

    def __init__(self, lexicon: Lexicon, book: Wordbook, rng: Rng, taken: Sequence[str] = ()) -> None:
        self.lexicon, self._book, self._rng = lexicon, book, rng
        self._used = {name.casefold() for name in taken}

    def noun(self, topic: str) -> str:
        return self._rng.choice(self._book.nouns.get(topic) or self._book.nouns["soldier"])

    def _fill(self, pattern: str, noun: str = "") -> str:
        lexicon, pick = self.lexicon, self._rng.choice
        words = {
            "subject": lexicon.subject,
            "quality": pick(lexicon.qualities or lexicon.adjectives),
            "adjective": pick(lexicon.adjectives),
            "folk": pick(lexicon.folk),
            "thing": pick(lexicon.things),
            "place": pick(lexicon.places),
            "given": pick(self._book.given_names),
            "noun": noun,
        }
        return re.sub(r"\{(\w+)\}", lambda found: words.get(found[1], found[0]), pattern)

    def name(self, shape: str, topic: str) -> str:
        """`shape` picks the pattern, and `topic` the noun: a role or an ability."""
        for _ in range(30):
            name = self._fill(self._rng.choice(_PATTERNS[shape]), self.noun(topic))
            words = name.casefold().replace("'s", "").split()
            if len(name) <= _MAX_NAME and len(set(words)) == len(words) and self.claim(name):
                return name
        number = 2
        while not self.claim(f"{name} {number}"):
            number += 1
        return f"{name} {number}"

    def claim(self, name: str) -> bool:
        """True if the name was free."""
        free = name.casefold() not in self._used
        self._used.add(name.casefold())
        return free

    def flavor(self, topic: str) -> str:
        lines = self._rng.shuffled(self._book.flavors.get(topic) or self._book.flavors["unit"])
        line = self._fill(next((line for line in lines if self.claim(line)), lines[0]))
        return re.sub(r"\b([Aa]) (?=[AEIOU])", r"\1n ", line)
