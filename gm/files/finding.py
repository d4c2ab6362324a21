"""Finding a file by name, among the packaged ones and the user's own."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

from gm.errors import BadInput
from gm.text import clean, listing

_PACKAGE = Path(__file__).parents[1]
_MAX_NAME = 60
_LISTED, _NEAREST = 40, 5
_LITTER = re.compile(r"(\.|~\$).*|.*(~|\.bak)|#.*#|thumbs\.db|desktop\.ini", re.IGNORECASE)


def packaged(folder: str) -> Path:
    """A folder of data: inside the installed package, or beside it in a checkout."""
    inside = _PACKAGE / "data" / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder


def slug(name: str) -> str:
    """A name as a file's stem: `Ancient Dragons` is `ancient-dragons`."""
    return re.sub(r"[\W_]+", "-", unicodedata.normalize("NFKC", name).casefold()).strip("-")


def new_stem(name: str) -> str:
    """For a file that is to be made."""
    if not slug(name) or len(name) > _MAX_NAME:
        raise BadInput(f"A name takes 1 to {_MAX_NAME} characters, with a letter or a digit among them.")
    return slug(name)


def is_litter(name: str) -> bool:
    """Whether an editor or a system left it, as Word leaves `~$noir.md` while `noir.md` is open."""
    return _LITTER.fullmatch(name) is not None


def _files(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.iterdir()) if not is_litter(path.name)] if folder.is_dir() else []


def listed(folder: Path, suffix: str) -> dict[str, Path]:
    """A folder's files of one kind, by slug."""
    found = {slug(path.stem): path for path in _files(folder) if path.suffix.casefold() == suffix}
    found.pop("", None)  # a name without letters would answer to every other such name
    return found


def layered(home: Path, folder: str, suffix: str) -> dict[str, Path]:
    """The packaged files of a folder, overridden by the user's own."""
    return listed(packaged(folder), suffix) | listed(home / folder, suffix)


def find(home: Path, folder: str, suffix: str, name: str, what: str) -> Path:
    files = layered(home, folder, suffix)
    if slug(name) not in files:
        raise misnamed(home, folder, suffix, name) or unknown(what, name, files)
    return files[slug(name)]


def misnamed(home: Path, folder: str, suffix: str, name: str) -> BadInput | None:
    """For a file that is there with another ending: Notepad adds `.txt`, and Windows hides that."""
    for path in _files(home / folder):
        if path.is_file() and slug(name) in (slug(path.stem), slug(Path(path.stem).stem)):
            place = path.relative_to(home)  # the reader may be a guest on this machine
            return BadInput(f"{place} is not read. Rename it to {slug(name)}{suffix}, with no other ending.")
    return None


def unknown(what: str, name: str, known: Iterable[str]) -> BadInput:
    names = list(dict.fromkeys(known))
    nearest = get_close_matches(slug(name[:_MAX_NAME]), names, _NEAREST, 0)
    choices = listing(names if len(names) <= _LISTED else [*nearest, "another"], "or")
    return BadInput(f"There is no {what} called “{clean(name, _MAX_NAME)}”. Choose {choices}.")
