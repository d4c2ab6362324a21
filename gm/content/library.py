"""Finding the offline library's files: the user's copy, or else the packaged one."""

from collections.abc import Callable, Collection
from contextlib import suppress
from copy import copy
from functools import cache, cached_property, partial
from pathlib import Path
from typing import cast

from gm.content.packs import Pack, PackHead
from gm.content.phrases import phrase_key, squeezed
from gm.content.wordbook import Wordbook
from gm.errors import BadInput
from gm.files.finding import layered, listed, packaged, slug
from gm.files.parsing import parse
from gm.files.reading import MAX_BYTES, read_text
from gm.validation import M, load, validate

OFFLINE_FOLDER = "themes/offline"


class _Cover:
    """What a pack's file says before its first table. Parsing every one would delay the first screen."""

    def __init__(self, path: Path) -> None:
        self._path, self._text = path, read_text(path).partition("\n[")[0]
        self.letters = squeezed(self._text)

    @cached_property
    def head(self) -> PackHead:
        return validate(PackHead, parse(self._text, self._path, MAX_BYTES, toml=True), self._path)

    @cached_property
    def keys(self) -> list[str]:
        return [phrase_key(alias) for alias in (self.head.name, *self.head.aliases)]


_shipped_cover = cache(_Cover)


@cache
def _shipped() -> dict[str, Path]:
    return listed(packaged("themes"), ".toml") | listed(packaged("themes") / "subjects", ".toml")


class Library:
    def __init__(self, home: Path, read_pack: Callable[[Path], Pack] | None = None) -> None:
        self._home = home
        self._layers = [home]
        self.read_pack = read_pack or partial(load, Pack)
        self._loaded: dict[type, object] = {}

    def with_folder(self, folder: Path) -> "Library":
        """The same library, under a campaign's own packs."""
        library = copy(self)
        library._layers = [self._home, folder]
        return library

    def own_files(self) -> dict[str, Path]:
        """A writer's packs, and their copies of ours, by stem."""
        folders = (layer / part for layer in self._layers for part in ("themes/subjects", "themes"))
        return {stem: path for folder in folders for stem, path in listed(folder, ".toml").items()}

    def pack_files(self) -> dict[str, Path]:
        return _shipped() | self.own_files()

    def pack_file(self, theme: str) -> Path | None:
        return self.pack_files().get(slug(theme))

    def sound_stems(self) -> list[str]:
        """Of the packs that load: one that is broken hides no other."""
        broken = set()
        for stem, path in self.own_files().items():
            try:
                self.read_pack(path)
            except BadInput:
                broken.add(stem)
        return [stem for stem in self.pack_files() if stem not in broken]

    def head(self, stem: str) -> PackHead:
        own = self.own_files().get(stem)
        return self.read_pack(own) if own else _shipped_cover(_shipped()[stem]).head

    def pack_name(self, stem: str) -> str:
        """What a player types for it."""
        name = self.head(stem).name
        return name if slug(name) == stem else stem

    def pack_names(self) -> list[str]:
        return list(map(self.pack_name, self.sound_stems()))

    def aliases(self, clues: Collection[str]) -> dict[str, str]:
        """A pack's stem for each alias's key, from the packs that hold a clue. A writer's aliases win."""
        found: dict[str, str] = {}
        for files, open_cover in (_shipped(), _shipped_cover), (self.own_files(), _Cover):
            for stem, path in files.items():
                with suppress(BadInput):  # `themes check` reports it, as does typing the pack's name
                    cover = open_cover(path)
                    if any(clue in cover.letters for clue in clues):
                        found |= dict.fromkeys(cover.keys, stem)
        return found

    @property
    def wordbook(self) -> Wordbook:
        return self.offline(Wordbook, "words")

    def offline(self, shape: type[M], stem: str) -> M:
        """A file of `themes/offline`. These are large, so each is read once."""
        if shape not in self._loaded:
            self._loaded[shape] = load(shape, layered(self._home, OFFLINE_FOLDER, ".toml")[stem])
        return cast(M, self._loaded[shape])
