"""The offline generator's names and flavour."""

import re
from collections.abc import Sequence

from engine.rng import Rng
from gm.content.lexicon import Lexicon
from gm.content.wordbook import Motif, Wordbook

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

    def __init__(self, lexicon: Lexicon[Motif], book: Wordbook, rng: Rng, taken: Sequence[str] = ()) -> None:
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
