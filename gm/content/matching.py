"""Which of the library's subjects and qualities a theme speaks of."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gm.content.legends import places_of_names
from gm.content.library import Library
from gm.content.phrases import FILLER, LINKS, Word, key_of, phrase_key, words_of
from gm.content.qualities import Qualities
from gm.files.finding import slug

_LONGEST_PHRASE = 10
_SHORTEST_TYPO, _SURE_LETTERS, _LIKENESS = 6, 3, 0.87


@dataclass(frozen=True, slots=True)
class Matched:
    subjects: tuple[str, ...] = ()
    """The stems of one or two files, the main subject first: `pirate cats` are cats."""
    qualities: tuple[str, ...] = ()
    legends: tuple[str, ...] = ()


class _Phrase(NamedTuple):
    places: range
    key: str


def match_theme(theme: str, library: Library, book: Qualities) -> Matched:
    words = words_of(theme)
    telling = [word for word in words if word.plain not in FILLER | LINKS]
    aliases = library.aliases({spelling for word in telling for spelling in (word.plain, word.stem)})
    cues = {phrase_key(cue): name for name, quality in book.qualities.items() for cue in quality.cues}
    phrases = _phrases(words, aliases.keys() | cues.keys())
    # `fire` and `gods` are subjects when they stand alone, but not in `fire ants` or `Aztec gods`.
    weak = cues.keys() | _vague(book).keys()
    subjects = [p for p in phrases if p.key in aliases and p.key not in weak]
    subjects = subjects or [p for p in phrases if p.key in aliases][-1:]
    if not subjects:
        subjects, aliases = _guess(words, library, book)
    named = places_of_names(words, _places(subjects), _places([*phrases, *subjects]))
    subjects = [phrase for phrase in subjects if phrase.places[0] not in named]
    qualities = [
        cues[p.key] for p in phrases if p.key in cues and p not in subjects and p.places[0] not in named
    ]
    return Matched(
        tuple(dict.fromkeys(aliases[phrase.key] for phrase in _main_first(subjects, words)))[:2],
        tuple(dict.fromkeys(qualities))[:2],
        tuple(dict.fromkeys(words[n].typed[0].upper() + words[n].typed[1:] for n in named)),
    )


def _vague(book: Qualities) -> dict[str, str]:
    return {phrase_key(word): slug(subject) for subject, each in book.last_resort.items() for word in each}


def _places(phrases: Sequence[_Phrase]) -> set[int]:
    return {place for phrase in phrases for place in phrase.places}


def _phrases(words: Sequence[Word], keys: set[str]) -> list[_Phrase]:
    """The known phrases, in order. A longer one takes its words from a shorter."""
    found: list[_Phrase] = []
    for length in range(min(_LONGEST_PHRASE, len(words)), 0, -1):
        for start in range(len(words) - length + 1):
            places, phrase = range(start, start + length), words[start : start + length]
            # An article at either end would leave the key as it is.
            is_whole = all(key_of([end]) for end in (phrase[0], phrase[-1]))
            says_much = any(word.plain not in FILLER | LINKS for word in phrase)
            if is_whole and says_much and key_of(phrase) in keys and _places(found).isdisjoint(places):
                found.append(_Phrase(places, key_of(phrase)))
    return sorted(found, key=lambda phrase: phrase.places[0])


def _guess(words: Sequence[Word], library: Library, book: Qualities) -> tuple[list[_Phrase], dict[str, str]]:
    """A word that is one slip from an alias, or else a vague one."""
    from difflib import get_close_matches

    long = {place: word.stem for place, word in enumerate(words) if len(word.plain) >= _SHORTEST_TYPO}
    aliases = library.aliases({stem[:_SURE_LETTERS] for stem in long.values()})
    vague = _vague(book)
    slips = [
        _Phrase(range(place, place + 1), key)
        for place, stem in long.items()
        if stem not in vague
        for key in get_close_matches(
            stem, [key for key in aliases if key.startswith(stem[:_SURE_LETTERS])], 1, _LIKENESS
        )
    ]
    return (slips, aliases) if slips else (_main_first(_phrases(words, set(vague)), words)[:1], vague)


def _main_first(subjects: Sequence[_Phrase], words: Sequence[Word]) -> list[_Phrase]:
    """The last subject before a word such as `of`, and then the nearest to it."""
    if not subjects:
        return []
    loose = set(range(subjects[0].places[-1] + 1, len(words))) - _places(subjects)
    link = min((n for n in loose if words[n].plain in LINKS | FILLER), default=len(words))
    before = [phrase for phrase in subjects if phrase.places[0] < link]
    return [*reversed(before), *subjects[len(before) :]]
