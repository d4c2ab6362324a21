"""What the library knows of a theme: the packs that it leads to, and the words that go with them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Generic, TypeVar

from gm.content.lexicon import Lexicon, read_theme
from gm.content.matching import Matched, match_theme
from gm.content.naming import Source
from gm.content.packs import Pack
from gm.content.qualities import Qualities
from gm.content.sources import Sources
from gm.content.wordbook import Motif
from gm.errors import BadInput
from gm.files.finding import slug

P = TypeVar("P", bound=Pack)
W = TypeVar("W", bound=Motif)


@dataclass(frozen=True, slots=True)
class Known(Generic[P]):
    theme: str
    packs: tuple[P, ...]
    """None, one, or two to blend."""
    stems: tuple[str, ...]
    """Of the files that it leads to."""
    is_named: bool
    """True if the theme is a pack's very name."""
    is_shipped: bool
    """True if no writer's file is among the packs."""
    qualities: tuple[str, ...]
    adjectives: tuple[str, ...]
    """Those of the qualities."""
    legends: tuple[str, ...]

    @property
    def source(self) -> Source:
        return "pack" if self.is_named else "offline"

    @property
    def subjects(self) -> tuple[str, ...]:
        return tuple(pack.name for pack in self.packs)

    def lexicon(self, motifs: Mapping[str, W], own: Sequence[W]) -> Lexicon[W]:
        """`own` holds the packs' words, as the game reads them."""
        folk = self.packs[0].words.folk if self.packs else ()
        lexicon = read_theme(self.theme, motifs, own)
        if folk and (self.is_shipped or not self.is_named):
            return replace(lexicon, subject=folk[0], qualities=self.adjectives)
        return lexicon


def look_up(
    content: Sources, theme: str, read: Callable[[Path], P], book: Callable[[], Qualities]
) -> Known[P]:
    """Packs are read anew each time, so a writer's edit shows at once."""
    library, packs = content.library, list[P]()
    files = library.pack_files()
    is_named = slug(theme) in files
    matched = Matched((slug(theme),)) if is_named else match_theme(theme, library, book())
    for stem in filter(files.__contains__, matched.subjects):
        try:
            packs.append(read(files[stem]))
        except BadInput as problem:
            content.warn(f"This theme's pack is broken, so it is not used. {problem}")
    is_named = is_named and bool(packs)
    return Known(
        packs[0].name if is_named else theme,
        tuple(packs),
        matched.subjects,
        is_named,
        not packs or library.own_files().keys().isdisjoint(matched.subjects),
        matched.qualities,
        tuple(word for name in matched.qualities for word in book().qualities[name].adjectives),
        matched.legends,
    )
