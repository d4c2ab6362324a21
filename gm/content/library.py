"""Finding the offline library's files: the user's copy, or else the packaged one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import cast

from gm.content.packs import Pack
from gm.content.wordbook import Wordbook
from gm.errors import BadInput
from gm.files.finding import layered, packaged, slug
from gm.validation import M, load


class Library:
    def __init__(self, home: Path, read_pack: Callable[[Path], Pack] | None = None) -> None:
        self._home = home
        self.read_pack = read_pack or partial(load, Pack)
        self._loaded: dict[type, object] = {}

    def pack_files(self) -> dict[str, Path]:
        return layered(self._home, "themes", ".toml")

    def pack_file(self, theme: str) -> Path | None:
        return self.pack_files().get(slug(theme))

    def is_own_pack(self, theme: str) -> bool:
        """True for a writer's pack, and for their copy of one of ours."""
        path = self.pack_file(theme)
        return path is not None and not path.is_relative_to(packaged("themes"))

    def pack_names(self) -> list[str]:
        """Of the packs that load: one that is broken hides no other."""
        names = []
        for stem, path in self.pack_files().items():
            try:
                name = self.read_pack(path).name
            except BadInput:
                continue
            names.append(name if slug(name) == stem else stem)
        return names

    @property
    def wordbook(self) -> Wordbook:
        return self.offline(Wordbook, "words")

    def offline(self, shape: type[M], stem: str) -> M:
        """A file of `themes/offline`. These are large, so each is read once."""
        if shape not in self._loaded:
            own = self._home / "themes" / "offline" / f"{stem}.toml"
            self._loaded[shape] = load(
                shape, own if own.exists() else packaged("themes") / "offline" / own.name
            )
        return cast(M, self._loaded[shape])
