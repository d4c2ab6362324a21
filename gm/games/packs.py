"""A pack's mechanics are in Arena's words, so Arena says whether a pack is sound, for every game."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gm.content.packs import Pack


def read_pack(path: Path) -> "Pack":
    from gm.games.arena import library  # too slow an import for the first screen

    return library.read_pack(path)
