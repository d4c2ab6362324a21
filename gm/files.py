"""Finding and reading the files that people write, however their editor saved them."""

import codecs
import json
import re
import tomllib
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from gm.errors import BadInput, Failure
from gm.text import clean, listing

MAX_BYTES = 1 << 20
MAX_DEPTH = 32
_BYTES_AN_ITEM = 16
_MAX_BITS = 1024  # enough for a board as bits, and few enough for Python to print
# tomllib takes quadratic time and memory over a key such as a.b.c…, so it must not see a long one.
_DEEP_KEY = re.compile(rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{MAX_DEPTH}}}""")
_SLIPS = {
    ("```",): "Remove the ``` lines around it.",
    ("//", "/*"): "Remove that comment.",
    tuple("“”‘’"): "Use straight quotes.",
    tuple("\xa0\u200b\u202f\u3000"): "That is a no-break or other special space; type a plain one.",
}
_PACKAGE = Path(__file__).parent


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


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise BadInput(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > limit:
        raise BadInput(f"{path} is larger than the limit of {limit // 1024:,} KiB.")
    return decode(data, path)


def decode(data: bytes, origin: Path | str) -> str:
    encoding = "utf-16" if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInput(f"{origin}, line {line}: this is not UTF-8 text. Save the file as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_new(path: Path, text: str) -> None:
    """Write a file that must not exist yet."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise BadInput(f"{path} already exists, and was left as it is.") from None
    except OSError as error:
        raise Failure(f"Cannot write {path}: {error.strerror}.") from None


def write_private(path: Path, text: str) -> None:
    """Replace a file, whole or not at all, with one that only its owner can read."""
    path = path.resolve()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as folder:
            (new := Path(folder, path.name)).touch(0o600)
            new.write_text(text, encoding="utf-8")
            new.replace(path)
    except OSError as error:
        raise Failure(f"Cannot write {path}: {error.strerror}.") from None


def no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result = dict(pairs)
    if len(result) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise ValueError(f"the key “{clean(key, 40)}” is given twice")
            seen.add(key)
    return result


def read_data(path: Path, limit: int = MAX_BYTES) -> Any:
    """A TOML file if it is named so, and otherwise JSON."""
    return parse(read_text(path, limit), path, limit, toml=path.suffix.casefold() == ".toml")


def parse(text: str, origin: Path | str, limit: int, *, toml: bool = False) -> Any:
    """`limit` is the most bytes that a file of its kind may have."""
    # Counted before parsing: an item of three bytes can cost a thousand, as an object and its errors.
    if sum(map(text.count, ",=[{")) > (most := limit // _BYTES_AN_ITEM):
        raise BadInput(f"{origin} has too many items, or is nested too deeply. The limit is {most:,} items.")
    too_deep = BadInput(f"{origin} is nested too deeply. The limit is {MAX_DEPTH} levels.")
    if toml and _DEEP_KEY.search(text):
        raise too_deep
    try:
        data = tomllib.loads(text) if toml else json.loads(text, object_pairs_hook=no_repeats)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        cause = f"{clean(str(error), 200)}. {_slip(text, str(error))}".rstrip()
        raise BadInput(f"{origin} is not valid {'TOML' if toml else 'JSON'}: {cause}") from None
    for depth, value in _values(data):
        if depth > MAX_DEPTH:
            raise too_deep
        if isinstance(value, int) and value.bit_length() > _MAX_BITS:
            raise BadInput(f"{origin} has a number that is far too large.")
    return data


def _values(data: Any) -> Iterator[tuple[int, Any]]:
    """Every value within the data, with its depth."""
    level, depth = [data], 0
    while level:
        yield from ((depth, value) for value in level)
        nests = (nest for nest in level if isinstance(nest, dict | list))
        level = [value for nest in nests for value in (nest.values() if isinstance(nest, dict) else nest)]
        depth += 1


def _slip(text: str, error: str) -> str:
    """The usual causes of a syntax error that its position alone does not give away."""
    if not text.strip():
        return "It is empty."
    if not (place := re.search(r"line (\d+),? column (\d+)", error)):
        return ""
    *above, line = text.split("\n")[: int(place[1])]
    column = int(place[2]) - 1
    before, after = "".join([*above, line[:column]]).rstrip(), line[column:]
    if before.endswith(",") and after.startswith(("}", "]")):
        return "Remove the comma before that bracket."
    return next((advice for starts, advice in _SLIPS.items() if after.startswith(starts)), "")
