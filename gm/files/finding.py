"""Finding a file by name, among the packaged ones and the user's own."""

import re
import unicodedata
from pathlib import Path

from gm.errors import BadInput
from gm.text import clean, listing

_PACKAGE = Path(__file__).parents[1]


def packaged(folder: str) -> Path:
    """A folder of data: inside the installed package, or beside it in a checkout."""
    inside = _PACKAGE / "data" / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder


def slug(name: str) -> str:
    """A name as a file's stem: `Ancient Dragons` is `ancient-dragons`."""
    return re.sub(r"[\W_]+", "-", unicodedata.normalize("NFKC", name).casefold()).strip("-")


def listed(folder: Path, suffix: str) -> dict[str, Path]:
    """A folder's files of one kind, by slug, without the hidden files that editors leave."""
    paths = sorted(folder.iterdir()) if folder.is_dir() else []
    found = {slug(p.stem): p for p in paths if p.suffix.casefold() == suffix and not p.name.startswith(".")}
    found.pop("", None)  # a name without letters would answer to every other such name
    return found


def layered(home: Path, folder: str, suffix: str) -> dict[str, Path]:
    """The packaged files of a folder, overridden by the user's own."""
    return listed(packaged(folder), suffix) | listed(home / folder, suffix)


def find(home: Path, folder: str, suffix: str, name: str, what: str) -> Path:
    files = layered(home, folder, suffix)
    if slug(name) not in files:
        raise BadInput(f"There is no {what} called “{clean(name, 60)}”. Choose {listing(files, 'or')}.")
    return files[slug(name)]
