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
    # A theme's folk may be krakens.
    "small": ("{subject} {noun}", "{quality} {noun}", "{adjective} {noun}", "{adjective} {subject} {noun}"),
    "crowd": ("{subject} {noun}", "{adjective} {subject} {noun}", "{quality} {folk} {noun}"),
    "giant": ("{subject} {noun}", "{quality} {subject} {noun}", "{subject} of the {place}"),
    "spell": ("{subject}'s {noun}", "{quality} {noun}", "{thing} {noun}"),
    "structure": ("{subject} {noun}", "{quality} {place}", "{adjective} {subject} {noun}"),
    "gear": ("{subject}'s {thing}", "{quality} {thing}", "{adjective} {thing}"),
    "place": ("The {adjective} {place}", "The {quality} {place}", "{subject}'s {place}"),
    "faction": ("The {subject} {noun}", "The {quality} {noun}", "The {adjective} {noun}"),
    "champion": ("{given} the {quality}", "{given}, {subject} {noun}", "{given} of the {place}"),
}  # fmt: skip
MAX_NAME = 27
_NO_PREFIX = re.compile(
    r"\b(?:the|an?|my|your|our|el|la|le|sir|lady|don|one|two|three|it|me|up|off|out)\b|[!?,.:]"
)
_FACES = {
    "scout": "👀 🔭 🧭",
    "soldier": "⚔️ 🪓 🏹",
    "assassin": "🗡️ 🥷 🎯",
    "mystic": "🧙 🔮 🕯️",
    "defender": "🛡️ 🧱 🚧",
    "squad": "🤺 💂 🏇",
    "swarm": "👤 👊 🚩",
    "brute": "💪 🔨 🦍",
    "titan": "🗿 🦣 👑",
    "building": "🏰 🗼 ⛺",
    "ward": "🧿 🪬 🏮",
    "equipment": "🧤 🥾 💍",
}


def takes_a_prefix(name: str, word: str) -> bool:
    """Whether the two read well together, and fit a screen. A longer name is often a phrase, or a joke."""
    is_new, is_short = word.casefold()[:5] not in name.casefold(), name.count(" ") < 2
    return (
        is_new and is_short and len(f"{word} {name}") <= MAX_NAME and not _NO_PREFIX.search(name.casefold())
    )


class Namer:
    """Makes names and flavour from a lexicon, and never the same name twice."""

    def __init__(self, lexicon: Lexicon[Motif], book: Wordbook, rng: Rng, taken: Sequence[str] = ()) -> None:
        self.lexicon, self._book, self._rng = lexicon, book, rng
        self._used = {name.casefold() for name in taken}

    def noun(self, topic: str) -> str:
        return self._rng.choice(self._book.nouns.get(topic) or self._book.nouns["soldier"])

    def face(self, role: str) -> str:
        """An emoji, or nothing for a spell."""
        return self._rng.choice(_FACES.get(role, "").split() or [""])

    def given_name(self) -> str:
        names = self._rng.shuffled(self._book.given_names)
        return next(filter(self.claim, names), names[0])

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
            if len(name) <= MAX_NAME and len(set(words)) == len(words) and self.claim(name):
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
